/* What changes in one fight, from one ruleset to another.
 *
 *     cc compare.c $(pkg-config --cflags --libs strikerank) -o compare && ./compare rqg rq3-house
 */
#include <stdio.h>
#include <strikerank.h>

static const char text[] = "fighter Asta: DEX 13, SIZ 12\n"
                           "  weapon sword: SR 3\n"
                           "fighter Broo: DEX 10, SIZ 16\n"
                           "round\n"
                           "Asta: cast Bladesharp 2, attack Broo\n";

int main(int argc, char **argv) {
    const char *stacks[] = {argc > 1 ? argv[1] : "rqg", argc > 2 ? argv[2] : "rqg-quickstart"};
    srk_context *context = NULL;
    srk_scenario *scenarios[2] = {NULL};
    srk_fight *fights[2] = {NULL};
    srk_comparison *comparison = NULL;
    srk_error error = {.message = "out of memory"};

    int failed = srk_context_new(NULL, &context) ||
                 srk_scenario_read_each(context, text, sizeof text - 1, NULL,
                                        (srk_words){stacks, 2}, scenarios, NULL, &error);
    for (size_t i = 0; i < 2 && !failed; i++)
        failed = srk_scenario_play(scenarios[i], NULL, &fights[i], &error) != SRK_OK;
    const srk_fight *played[] = {fights[0], fights[1]};
    failed = failed || srk_comparison_new(played, 2, &comparison, &error);
    if (failed)
        (void)fprintf(stderr, "%s\n", error.message);

    const srk_difference *difference;
    for (size_t i = 0; !failed && (difference = srk_comparison_difference(comparison, i)); i++)
        printf("%s\n  %s\n", difference->text, difference->cause ? difference->cause : "");

    srk_comparison_free(comparison);
    for (size_t i = 0; i < 2; i++) {
        srk_fight_free(fights[i]);
        srk_scenario_free(scenarios[i]);
    }
    srk_context_free(context);
    return failed;
}
