/* How the cost of a fight grows with its size: reading it, loading its rules, and playing it. */
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"
#include "strikerank.h"

enum { ROUNDS = 10, RUNS = 11 };

typedef struct battle {
    char *text;
    size_t size;
    size_t acts; /* That landed when it was last played. */
} battle;

/* Fighters face each other in pairs. Each has a line of his own in every round, and a third of them
 * cast a spell that retimes their attack. */
static battle write_battle(int fighters) {
    static const char *const openings[] = {"", "move 3, ", "cast Coordination, "};
    battle made = {0};
    FILE *text = open_memstream(&made.text, &made.size);
    if (!text)
        give_up("scaling", "out of memory");
    for (int i = 0; i < fighters; i++)
        fprintf(text, "fighter Warrior %d: DEX %d, SIZ %d\n  weapon sword: SR %d\n", i, 11 + i % 8,
                9 + i % 11, 1 + i % 3);
    for (int round = 0; round < ROUNDS; round++) {
        fputs("round\n", text);
        for (int i = 0; i < fighters; i++)
            fprintf(text, "Warrior %d: %sattack Warrior %d, parry\n", i, openings[(i + round) % 3],
                    i ^ 1);
    }
    if (fclose(text) != 0)
        give_up("scaling", "out of memory");
    return made;
}

static void play(void *subject) {
    battle *played = subject;
    srk_context *context;
    srk_scenario *scenario;
    srk_fight *fight;
    srk_error error;
    if (srk_context_new(NULL, &context) != SRK_OK)
        give_up("scaling", "out of memory");
    if (srk_scenario_read(context, played->text, played->size, NULL, &scenario, &error) != SRK_OK ||
        srk_scenario_play(scenario, NULL, &fight, &error) != SRK_OK)
        give_up("scaling", error.message);
    played->acts = 0;
    for (size_t i = 0; i < srk_fight_event_count(fight); i++)
        played->acts += srk_fight_event(fight, i)->kind == SRK_EVENT_ACT;
    srk_fight_free(fight);
    srk_scenario_free(scenario);
    srk_context_free(context);
}

static double measure(int fighters) {
    battle timed = write_battle(fighters);
    double time = median_ms(RUNS, play, &timed);
    printf("  %4d fighters  %8.1f ms  (%zu actions land)\n", fighters, time, timed.acts);
    free(timed.text);
    return time;
}

void measure_scaling(void) {
    printf("scaling: reading and playing a %d-round fight, median of %d\n", ROUNDS, RUNS);
    double small = measure(100);
    double large = measure(1000);
    printf("  ratio          %8.1f     (target: at most 15)\n", large / small);
}
