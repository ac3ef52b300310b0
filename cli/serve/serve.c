#include "command.h"
#include "complaint.h"

static outcome perform(const arguments *given) {
    (void)given;
    return complain("'serve' is not written yet");
}

const command serve_command = {
    .name = "serve",
    .operands = "",
    .summary = "Answer JSON requests, for tools",
    .description = "",
    .flags = (const flag *const[]){NULL},
    .examples = (const example[]){{"serve", "Answer JSON requests, for tools."}, {0}},
    .perform = perform,
};
