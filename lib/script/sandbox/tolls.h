/* Where a script pays for fuel.
 *
 * Code can run again only by a call, a loop or a goto. So the compiler is given a line or two more
 * at the start of every function's and loop's body, and before every goto, which take that body's
 * length off a counter. Lua's own hook for counting instructions would make rules run 1.7 times as
 * long. */
#ifndef SRK_SCRIPT_SANDBOX_TOLLS_H
#define SRK_SCRIPT_SANDBOX_TOLLS_H

#include <stdint.h>

#include "script/sandbox/lexer.h"

/* The counter, and the function that charges for it when it runs out. Scripts may use neither name.
 * The function is found in their environment, under a key that no name can reach. */
#define SRK_COUNTER_NAME "__fuel"
#define SRK_CHARGER_NAME "__charge"
#define SRK_TOLL_PROLOGUE "local " SRK_COUNTER_NAME "," SRK_CHARGER_NAME "=0,_ENV[1];"
enum { SRK_CHARGER_KEY = 1, SRK_DEEPEST_NESTING = 100, SRK_TOLL_SIZE = 96 };

typedef struct srk_toll {
    const char *before; /* The place in the source. */
    uint32_t fuel;      /* 0 if none is due after all. */
} srk_toll;

/* Start from {.items = …}, with room for srk_most_tolls of them. */
typedef struct srk_tolls {
    srk_toll *items;
    size_t count;

    uint32_t tokens;
    uint32_t last_call; /* The latest token that may begin a call's arguments. */
    bool after_value;
    int depth;
    bool in_heading; /* Between `function` and the end of its parameters. */
    struct {
        srk_toll *toll; /* NULL for a bracket, or a block that needs none. */
        uint32_t first_token;
        bool is_function;
    } open[SRK_DEEPEST_NESTING + 1];
} srk_tolls;

/* No toll is due to fewer than three bytes, as in "do ". */
static inline size_t srk_most_tolls(size_t source_size) {
    return source_size / 3 + 1;
}

/* Takes each token in turn. They must nest no deeper than SRK_DEEPEST_NESTING. */
void srk_tolls_follow(srk_tolls *tolls, const srk_lua_token *token);

/* Writes the code that takes a toll, which is none if it is 0, and returns its size. */
size_t srk_toll_write(const srk_toll *toll, char code[SRK_TOLL_SIZE]);

#endif
