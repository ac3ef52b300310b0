/* How the cost of a card grows with the fighter's weapons. */
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"
#include "strikerank.h"

enum { RUNS = 5 };

static void make_cards(void *scenario) {
    srk_cards *cards;
    srk_error error;
    if (srk_cards_new(scenario, &cards, &error) != SRK_OK)
        give_up("cards", error.message);
    srk_cards_free(cards);
}

static double measure(const srk_context *context, int weapons) {
    char *text;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    if (!file)
        give_up("cards", "out of memory");
    fputs("fighter Asta: DEX 12, SIZ 12\n", file);
    for (int i = 0; i < weapons; i++)
        fprintf(file, "weapon blade%d: SR 2\n", i);
    (void)fclose(file);
    srk_scenario *scenario;
    srk_error error;
    if (srk_scenario_read(context, text, size, NULL, &scenario, &error) != SRK_OK)
        give_up("cards", error.message);
    double time = median_ms(RUNS, make_cards, scenario);
    printf("  %3d weapons  %6.1f ms\n", weapons, time);
    srk_scenario_free(scenario);
    free(text);
    return time;
}

void measure_cards(void) {
    srk_context *context;
    if (srk_context_new(NULL, &context) != SRK_OK)
        give_up("cards", "out of memory");
    printf("cards: one fighter's card, median of %d\n", RUNS);
    double few = measure(context, 20);
    double many = measure(context, 200);
    printf("  ratio        %6.1f\n", many / few);
    srk_context_free(context);
}
