#include "command.h"
#include "complaint.h"

static outcome perform(const arguments *given) {
    (void)given;
    return complain("'play' is not written yet");
}

const command play_command = {
    .name = "play",
    .operands = "",
    .summary = "Run a fight at the table",
    .description = "",
    .flags = (const flag *const[]){NULL},
    .examples = (const example[]){{"play", "Run a fight at the table."}, {0}},
    .perform = perform,
};
