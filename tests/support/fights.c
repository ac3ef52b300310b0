/* A fight that is said a line at a time. */
#include <stdlib.h>

#include "support.h"

fixture start_fight(void **state, const char *rules, const srk_fight_settings *settings,
                    const char *lines) {
    fixture made = {.context = *state};
    srk_error error;
    MUST(srk_rules_load(made.context, rules, &made.rules, &error));
    MUST(srk_fight_new(made.rules, settings, &made.fight, &error));
    say(made.fight, lines);
    return made;
}

void end_fight(fixture *played) {
    srk_fight_free(played->fight);
    srk_rules_free(played->rules);
}

void say(srk_fight *fight, const char *lines) {
    srk_error error;
    for (char *line; (line = take_line(&lines)); free(line))
        MUST(srk_fight_say(fight, line, &error));
}

void assert_mistake(srk_fight *fight, const char *line, const char *words) {
    size_t events = srk_fight_event_count(fight);
    srk_error error;
    if (srk_fight_say(fight, line, &error) != SRK_ERROR_INPUT)
        fail_msg("'%s' is no mistake", line);
    assert_contains(error.message, words);
    assert_int_equal(srk_fight_event_count(fight), events);
}
