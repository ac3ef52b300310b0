/* One round, played from C.
 *
 *     cc host.c $(pkg-config --cflags --libs strikerank) -o host && ./host rqg 'Asta "the Red"'
 */
#include <stdio.h>
#include <strikerank.h>

/* Text that you wrote can go in as lines, and what users typed as commands. Gives 0 on success. */
static int set_up(srk_fight *fight, const char *hero, srk_error *error) {
    srk_field stats[] = {{"DEX", SRK_TYPE_NUMBER, 13, NULL}, {"SIZ", SRK_TYPE_NUMBER, 12, NULL}};
    srk_command join = {.kind = SRK_COMMAND_FIGHTER, .name = hero, .stats = stats, .stat_count = 2};
    srk_deed attack = {.verb = "attack"};
    srk_command act = {
        .kind = SRK_COMMAND_STATEMENT, .who = hero, .deeds = &attack, .deed_count = 1};
    return srk_fight_do(fight, &join, error) || srk_fight_say(fight, "weapon sword: SR 3", error) ||
           srk_fight_say(fight, "fighter Broo: DEX 10, SIZ 16", error) ||
           srk_fight_say(fight, "weapon club: SR 4", error) ||
           srk_fight_say(fight, "round", error) || srk_fight_do(fight, &act, error) ||
           srk_fight_say(fight, "Broo: attack, parry", error);
}

int main(int argc, char **argv) {
    srk_context *context = NULL;
    srk_rules *rules = NULL;
    srk_fight *fight = NULL;
    srk_error error = {.message = "out of memory"};
    int failed = srk_context_new(NULL, &context) ||
                 srk_rules_load(context, argc > 1 ? argv[1] : "rqg", &rules, &error) ||
                 srk_fight_new(rules, NULL, &fight, &error) ||
                 set_up(fight, argc > 2 ? argv[2] : "Asta", &error) ||
                 srk_fight_finish_round(fight, &error);
    if (failed)
        (void)fprintf(stderr, "%s\n", error.message);

    const srk_event *event;
    for (size_t i = 0; !failed && (event = srk_fight_event(fight, i)); i++)
        if (event->kind == SRK_EVENT_ACT)
            printf("SR %d  %s: %s\n", event->sr, event->actor, event->text);

    srk_fight_free(fight);
    srk_rules_free(rules);
    srk_context_free(context);
    return failed;
}
