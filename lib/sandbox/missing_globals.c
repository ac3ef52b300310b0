/* The parts of Lua that scripts lack, with the reason and what to use. */
#include <string.h>

#include "sandbox/internal.h"

typedef struct absence {
    const char *library;
    const char *names; /* Each between spaces. */
    const char *why;
} absence;

static const absence absences[] = {
    {"", " io ", "a script cannot reach files; use print to show something"},
    {"", " os ",
     "a script cannot reach files, programs or the clock; use dice.roll for chance, and the "
     "fight's rounds and strike ranks for time"},
    {"", " dofile loadfile package ",
     "a script cannot reach files; use require \"name\" to load another script"},
    {"", " load loadstring ",
     "code cannot be made from text; write a function, or require another script"},
    {"", " setmetatable getmetatable ",
     "metatables could get round the limits on scripts; use plain tables and functions"},
    {"", " rawget rawset rawequal rawlen ",
     "there are no metatables to get round; use t[key], == and #"},
    {"", " coroutine ", "coroutines could get round the limits on scripts; " SRK_STATE_ADVICE},
    {"", " xpcall ", "its handler could get round the limits on scripts; use pcall"},
    {"", " debug ", "it could reach outside the script; use print to see what is going on"},
    {"", " collectgarbage ", "the engine looks after memory; leave the call out"},
    {"", " warn ", "scripts have one way to speak to the GM; use print"},
    {"", " utf8 ", "rules seldom need it; use the string library, which works on bytes"},
    {"", " _G ", "scripts share no globals; use `local`, and require to share between scripts"},
    {"", " unpack ", "it has moved; use table.unpack"},
    {"math", " random randomseed ", "a fight must replay the same from its seed; use dice.roll"},
    {"math", " exp log sin cos tan asin acos atan deg rad pow ",
     "its results differ between machines; use whole numbers, with // to divide, or a table"},
    {"string", " match gmatch gsub ",
     "a pattern can take for ever; use string.find, which looks for plain text, and string.sub"},
    {"string", " dump ", "a script cannot handle compiled code; pass the function itself"},
    {"string", " pack unpack packsize ",
     "its results differ between machines; use string.format or table.concat"},
};

const char *srk__sandbox_why_absent(const char *library, const char *name) {
    size_t size = strlen(name);
    if (size == 0 || strchr(name, ' '))
        return NULL;
    for (size_t i = 0; i < SRK_COUNT(absences); i++) {
        if (strcmp(absences[i].library, library) != 0)
            continue;
        for (const char *at = strstr(absences[i].names, name); at; at = strstr(at + 1, name))
            if (at[-1] == ' ' && at[size] == ' ')
                return absences[i].why;
    }
    return NULL;
}
