/* The inside of a scenario. */
#ifndef SRK_FORMAT_TEXT_SCENARIO_H
#define SRK_FORMAT_TEXT_SCENARIO_H

#include "format/text/expect.h"

struct srk_scenario {
    const srk_context *context;
    srk_arena arena;
    srk_rules *rules;
    uint64_t seed;
    srk_instruction *commands; /* In the order that they apply. */
    size_t command_count;
    SRK_VECTOR(srk_check) checks; /* As written, and so by round. */
};

#endif
