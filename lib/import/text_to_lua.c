/* Pasted text and JSON, as Lua's values. */
#include "import/text_to_lua.h"

#include <lauxlib.h>
#include <stdlib.h>
#include <string.h>

#include "sandbox/sandbox.h"

/* These keep the work that a script does for one line far below its limits. */
enum { LONGEST_WORD = 60, LONGEST_NUMBER = 9, LONGEST_TEXT = 1000, MOST_TOKENS = 2000 };

enum { TAB_WIDTH = 2, LINE_FIELDS = 10, MOST_RESERVED = 64 };

typedef enum token_kind { WORD, NUMBER, MARK, SPACE, NOTHING, INVALID } token_kind;

static const char *const kind_names[] = {"word", "number", "mark"};

typedef struct character {
    token_kind kind;
    size_t size;    /* In the source. */
    srk_span plain; /* It is never longer. */
} character;

/* Signs, bullets, the lines of boxes, the private characters of rune fonts, and emoji. */
static bool is_sign(uint32_t code) {
    return (code > 0xA0 && code < 0xC0) || code == 0xD7 || (code >= 0x2016 && code < 0x2C00) ||
           (code >= 0xE000 && code < 0xF900) || (code >= 0xFE00 && code < 0xFE10) ||
           code >> 12 == 0x1F;
}

static character peek(srk_span text) {
    uint32_t code = (unsigned char)*text.text;
    size_t size = code < 0x80 ? 1 : srk__utf8_read(text.text, text.size, &code);
    if (size == 0)
        return (character){INVALID, 1, {"", 0}};
    srk_span plain = {text.text, size};
    const char *form = code < ' ' || code > '~' ? srk__plain_form(code) : NULL;
    if (form) {
        plain = srk__span_of(form);
        code = (unsigned char)*form;
    }
    if (plain.size == 0)
        return (character){NOTHING, size, plain};
    if (code <= ' ' || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029)
        return (character){SPACE, size, {" ", 1}};
    srk_token_kind kind = srk__token_kind_of(code);
    if (kind == SRK_TOKEN_DIGITS)
        return (character){NUMBER, size, plain};
    bool letter = kind == SRK_TOKEN_LETTERS && code != '\'' && !is_sign(code);
    return (character){letter ? WORD : MARK, size, plain};
}

static void skip(srk_span *text, size_t size) {
    *text = (srk_span){text->text + size, text->size - size};
}

typedef struct token {
    token_kind kind;
    int gap; /* The spaces before it. */
    size_t size;
    char text[LONGEST_WORD + 1];
} token;

/* A run of one mark, such as "***", is one token. So is a word with an apostrophe inside it. */
static bool continues(const token *so_far, character next, srk_span rest) {
    if (so_far->size + next.plain.size > (so_far->kind == NUMBER ? LONGEST_NUMBER : LONGEST_WORD))
        return false;
    if (so_far->kind == MARK)
        return next.plain.size == 1 && *next.plain.text == so_far->text[0] &&
               !strchr("()", *next.plain.text);
    if (so_far->kind == WORD && *next.plain.text == '\'' && rest.size > next.size) {
        skip(&rest, next.size);
        return peek(rest).kind == WORD;
    }
    return next.kind == so_far->kind || next.kind == NOTHING;
}

/* Its size is 0 if there is none left. */
static token take_token(srk_span *text) {
    token taken = {.kind = NOTHING};
    while (text->size > 0) {
        character next = peek(*text);
        if (taken.size > 0 && !continues(&taken, next, *text))
            break;
        if (next.kind == INVALID)
            return (token){.kind = INVALID};
        if (next.kind == SPACE) {
            taken.gap += *text->text == '\t' ? TAB_WIDTH : 1;
        } else {
            taken.kind = taken.size > 0 ? taken.kind : next.kind;
            memcpy(taken.text + taken.size, next.plain.text, next.plain.size);
            taken.size += next.plain.size;
        }
        skip(text, next.size);
    }
    return taken;
}

static void push_word(lua_State *lua, token *taken) {
    if (taken->kind == NUMBER) {
        lua_pushinteger(lua, strtol(taken->text, NULL, 10));
        return;
    }
    for (size_t i = 0; i < taken->size; i++)
        if (taken->text[i] >= 'A' && taken->text[i] <= 'Z')
            taken->text[i] += 'a' - 'A';
    lua_pushlstring(lua, taken->text, taken->size);
}

void srk__import_push_line(lua_State *lua, srk_span *text, srk_place place) {
    static const char *const lists[] = {"texts", "words", "kinds", "gaps"};
    lua_createtable(lua, 0, LINE_FIELDS);
    int line = lua_gettop(lua);
    size_t likely = text->size / 2 + 1;
    for (size_t i = 0; i < SRK_COUNT(lists); i++)
        lua_createtable(lua, likely < MOST_RESERVED ? (int)likely : MOST_RESERVED, 0);
    int count = 0;
    while (count < MOST_TOKENS) {
        token taken = take_token(text);
        if (taken.kind == INVALID)
            srk__sandbox_fail(lua, SRK_ERROR_INPUT, &place,
                              "a character on this line cannot be read; save the text again with "
                              "the encoding set to UTF-8");
        if (taken.size == 0)
            break;
        lua_pushlstring(lua, taken.text, taken.size);
        lua_rawseti(lua, line + 1, ++count);
        push_word(lua, &taken);
        lua_rawseti(lua, line + 2, count);
        lua_pushstring(lua, kind_names[taken.kind]);
        lua_rawseti(lua, line + 3, count);
        lua_pushinteger(lua, taken.gap);
        lua_rawseti(lua, line + 4, count);
        /* A line that must be cut is best cut where a sentence ends. */
        if (count > MOST_TOKENS / 2 && taken.text[0] == '.')
            break;
    }
    for (size_t i = SRK_COUNT(lists); i > 0; i--)
        lua_setfield(lua, line, lists[i - 1]);
    lua_pushinteger(lua, count);
    lua_setfield(lua, line, "count");
    lua_pushinteger(lua, place.line);
    lua_setfield(lua, line, "number");
}

void srk__import_push_text(lua_State *lua, srk_span text) {
    char plain[LONGEST_TEXT];
    size_t size = 0;
    while (text.size > 0) {
        character next = peek(text);
        if (size + next.plain.size > sizeof plain)
            break;
        if (next.kind != SPACE || (size > 0 && plain[size - 1] != ' ')) {
            memcpy(plain + size, next.plain.text, next.plain.size);
            size += next.plain.size;
        }
        skip(&text, next.size);
    }
    lua_pushlstring(lua, plain, size - (size > 0 && plain[size - 1] == ' '));
}

void srk__import_push_json(lua_State *lua, json_t *value) {
    const char *key;
    size_t index;
    json_t *item;
    luaL_checkstack(lua, 3, NULL);
    if (json_is_object(value)) {
        lua_newtable(lua);
        json_object_foreach(value, key, item) {
            srk__import_push_text(lua, srk__span_of(key));
            srk__import_push_json(lua, item);
            lua_rawset(lua, -3);
        }
    } else if (json_is_array(value)) {
        lua_newtable(lua);
        json_array_foreach(value, index, item) {
            srk__import_push_json(lua, item);
            lua_rawseti(lua, -2, (lua_Integer)index + 1);
        }
    } else if (json_is_string(value)) {
        srk__import_push_text(lua, (srk_span){json_string_value(value), json_string_length(value)});
    } else if (json_is_integer(value)) {
        lua_pushinteger(lua, json_integer_value(value));
    } else if (json_is_real(value)) {
        lua_pushnumber(lua, json_real_value(value));
    } else {
        lua_pushboolean(lua, json_is_true(value));
    }
}
