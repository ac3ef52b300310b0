/* A build tool: writes Lua files out as a C table, so that the library works wherever it is copied.
 *
 *     embed OUTPUT.c TABLE_NAME FOLDER FOLDER/NAME.lua...
 */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_FILE = 4 };

static bool write_bytes(FILE *output, const char *path, int index) {
    FILE *input = fopen(path, "rb");
    if (!input) {
        perror(path);
        return false;
    }
    (void)fprintf(output, "static const unsigned char text_%d[] = {", index);
    for (int byte; (byte = fgetc(input)) != EOF;)
        (void)fprintf(output, byte == '\n' ? "%d,\n" : "%d,", byte);
    (void)fputs("0};\n", output);
    bool whole = !ferror(input);
    return fclose(input) == 0 && whole;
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

int main(int count, char **arguments) {
    FILE *output = count > FIRST_FILE ? fopen(arguments[1], "w") : NULL;
    if (!output) {
        (void)fputs("embed: give a file to write, a name, a folder and some files\n", stderr);
        return 1;
    }
    bool written = fputs("#include \"script/embedded.h\"\n", output) >= 0;
    for (int i = FIRST_FILE; written && i < count; i++)
        written = write_bytes(output, arguments[i], i);

    (void)fprintf(output, "const srk_embedded %s[] = {\n", arguments[2]);
    for (int i = FIRST_FILE; i < count; i++) {
        const char *path = below(arguments[i], arguments[3]);
        const char *ending = strstr(path, "/init.lua");
        int name_size = (int)((ending ? ending : strrchr(path, '.')) - path);
        (void)fprintf(output, "{\"%.*s\", \"%s/%s\", (const char *)text_%d, sizeof text_%d - 1},\n",
                      name_size, path, arguments[3], path, i, i);
    }
    (void)fputs("{0}};\n", output);
    written = written && !ferror(output);
    return fclose(output) == 0 && written ? 0 : 1;
}
