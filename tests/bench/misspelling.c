/* What it costs to find that no ruleset has a word. */
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "strikerank.h"

enum { RUNS = 21 };

typedef struct reading {
    const srk_context *context;
    const char *text;
    srk_status wanted;
} reading;

static void read_text(void *subject) {
    const reading *self = subject;
    srk_scenario *scenario = NULL;
    if (srk_scenario_read(self->context, self->text, strlen(self->text), NULL, &scenario, NULL) !=
        self->wanted)
        give_up("misspelling", "the fight was not read as it should be");
    srk_scenario_free(scenario);
}

void measure_misspelling(void) {
    srk_context *context;
    if (srk_context_new(NULL, &context) != SRK_OK)
        give_up("misspelling", "out of memory");
    reading right = {context, "fighter Asta\nround\nAsta: attack", SRK_OK};
    reading wrong = {context, "fighter Asta\nround\nAsta: atack", SRK_ERROR_INPUT};
    printf("misspelling: reading a fight of three lines, median of %d\n", RUNS);
    printf("  spelt rightly  %5.1f ms\n", median_ms(RUNS, read_text, &right));
    printf("  misspelt       %5.1f ms\n", median_ms(RUNS, read_text, &wrong));
    srk_context_free(context);
}
