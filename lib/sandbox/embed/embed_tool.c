/* A build tool: writes Lua files out as a C table, so that the library works wherever it is copied.
 * Each is there as text and compiled, since compiling them all would be half of a short run. Where
 * size counts for more, SRK_TEXT_ONLY leaves the compiled ones out of what is built from the file.
 *
 *     embed OUTPUT.c TABLE_NAME PREFIX FOLDER FOLDER/NAME.lua...
 *
 * PREFIX is what Lua's name for each begins with: "@", or "=" for the engine's own scripts,
 * which nobody is shown and which therefore lose their comments.
 */
#include <lauxlib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sandbox/embed/embed.h"
#include "sandbox/lua_source.h"

enum { OUTPUT = 1, TABLE_NAME, PREFIX, FOLDER, FIRST_FILE };

static const char PREAMBLE[] = "#include \"sandbox/embed/embed.h\"\n"
                               "#ifdef SRK_TEXT_ONLY\n"
                               "#define CODE(bytes) \"\", 0\n"
                               "#else\n"
                               "#define CODE(bytes) (const char *)bytes, sizeof bytes\n"
                               "#endif\n";

static _Noreturn void give_up(const char *what, const char *why) {
    (void)fprintf(stderr, "embed: %s: %s\n", what, why);
    exit(1);
}

static void push_file(lua_State *lua, const char *path) {
    FILE *input = fopen(path, "rb");
    if (!input)
        give_up(path, "cannot be read");
    luaL_Buffer text;
    luaL_buffinit(lua, &text);
    for (int byte; (byte = fgetc(input)) != EOF;)
        luaL_addchar(&text, (char)byte);
    if (ferror(input) || fclose(input) != 0)
        give_up(path, "cannot be read");
    luaL_pushresult(&text);
}

/* The same tokens on the same lines, without comments or indentation. */
static void push_bare(lua_State *lua, const char *text, size_t size) {
    luaL_Buffer bare;
    luaL_buffinit(lua, &bare);
    srk_lua_lexer lexer = srk__lua_lexer_start(text, size);
    for (;;) {
        srk_lua_lexer before = lexer;
        srk_lua_token token = srk__lua_lexer_next(&lexer);
        if (token.kind == SRK_LUA_END)
            break;
        /* A string's quotes or brackets are as wide before its text as after it. */
        const char *start = token.text - (lexer.at - (token.text + token.size));
        for (int line = before.line; line < token.line; line++)
            luaL_addchar(&bare, '\n');
        if (before.line == token.line && start > before.at)
            luaL_addchar(&bare, ' ');
        luaL_addlstring(&bare, start, (size_t)(lexer.at - start));
    }
    luaL_pushresult(&bare);
}

static int write_bytes(lua_State *lua, const void *bytes, size_t size, void *output) {
    (void)lua;
    for (size_t i = 0; i < size; i++)
        (void)fprintf(output, i % 32 == 31 ? "%d,\n" : "%d,", ((const unsigned char *)bytes)[i]);
    return 0;
}

/* The path from `folder` on, which is the last part of it to have that name. */
static const char *below(const char *path, const char *folder) {
    const char *rest = path;
    for (const char *at = path; (at = strstr(at, folder)); at++) {
        if (at[strlen(folder)] == '/')
            rest = at + strlen(folder) + 1;
    }
    return rest;
}

static void write_script(lua_State *lua, FILE *output, char **arguments, int index) {
    const char *path = arguments[index];
    size_t size;
    push_file(lua, path);
    if (arguments[PREFIX][0] == '=')
        push_bare(lua, lua_tostring(lua, -1), (size_t)lua_rawlen(lua, -1));
    const char *text = lua_tolstring(lua, -1, &size);
    (void)fprintf(output, "static const unsigned char text_%d[] = {", index);
    write_bytes(lua, text, size + 1, output);

    const char *name = lua_pushfstring(lua, "%s%s/%s", arguments[PREFIX], arguments[FOLDER],
                                       below(path, arguments[FOLDER]));
    if (!srk__compile_trusted(lua, name, text, size))
        give_up(path, lua_tostring(lua, -1));
    (void)fprintf(output, "};\n#ifndef SRK_TEXT_ONLY\nstatic const unsigned char code_%d[] = {",
                  index);
    lua_dump(lua, write_bytes, output, false);
    (void)fputs("};\n#endif\n", output);
    lua_settop(lua, 0);
}

static void write_entry(FILE *output, char **arguments, int index) {
    const char *path = below(arguments[index], arguments[FOLDER]);
    const char *ending = strstr(path, "/init.lua");
    int name_size = (int)((ending ? ending : strrchr(path, '.')) - path);
    (void)fprintf(output,
                  "{\"%.*s\", \"%s/%s\", (const char *)text_%d, sizeof text_%d - 1, "
                  "CODE(code_%d)},\n",
                  name_size, path, arguments[FOLDER], path, index, index, index);
}

int main(int count, char **arguments) {
    if (count <= FIRST_FILE)
        give_up("usage", "embed OUTPUT.c TABLE_NAME PREFIX FOLDER FILE...");
    FILE *output = fopen(arguments[OUTPUT], "w");
    lua_State *lua = luaL_newstate();
    if (!output || !lua)
        give_up(arguments[OUTPUT], "cannot be written");

    (void)fputs(PREAMBLE, output);
    for (int i = FIRST_FILE; i < count; i++)
        write_script(lua, output, arguments, i);
    (void)fprintf(output, "const srk_embedded %s[] = {\n", arguments[TABLE_NAME]);
    for (int i = FIRST_FILE; i < count; i++)
        write_entry(output, arguments, i);
    (void)fputs("{0}};\n", output);

    lua_close(lua);
    if (ferror(output) || fclose(output) != 0)
        give_up(arguments[OUTPUT], "cannot be written");
    return 0;
}
