/* A whole fight, round by round, as `run` prints it. */
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

void print_rules(printer *out, const srk_rules *rules) {
    const srk_rules_info *about = srk_rules_about(rules);
    hang_at(out, 0, 2);
    put(out, STYLE_PLAIN, "Rules: %s", about->name);
    if (about->title)
        put(out, STYLE_FAINT, " (%s)", about->title);
    const srk_option_info *option;
    for (size_t i = 0; (option = srk_rules_option(rules, i)); i++)
        if (strcmp(option->value, option->default_value) != 0)
            put(out, STYLE_PLAIN, ", %s=%s", option->name, option->value);
    end_line(out);
}

bool add_round_event(round_events *round, const srk_event *event) {
    if (event->kind != SRK_EVENT_ROUND) {
        APPEND(&round->events, event);
        return true;
    }
    *round = (round_events){.number = event->round,
                            .length = srk_event_detail(event, "length")->number,
                            .events = {round->events.items, 0, round->events.capacity}};
    return false;
}

round_events collect_round(const srk_fight *fight, int number) {
    round_events round = {.number = number};
    srk_event_list events = srk_fight_round_events(fight, number);
    for (size_t i = 0; i < events.count; i++)
        add_round_event(&round, events.items[i]);
    return round;
}

void print_fight(const srk_rules *rules, const srk_fight *fight, bool all_sources) {
    fight_view view = {.out = wrapping_printer(stdout),
                       .rules = rules,
                       .all_sources = all_sources,
                       .fighters = collect_roster(fight, NULL)};
    print_rules(&view.out, rules);

    for (int number = 0; number <= srk_fight_last_round(fight) && !ferror(stdout); number++) {
        round_events round = collect_round(fight, number);
        if (number > 0) {
            end_line(&view.out);
            print_grid(&view, &round);
        }
        print_event_list(&view, &round);
        free(round.events.items);
    }
    if (srk_fight_last_round(fight) == 0) {
        end_line(&view.out);
        print_line(&view.out, 0, STYLE_WARNING,
                   "No round is played: the fight has no 'round' line to begin one.");
    }
    free_roster(&view.fighters);
    close_printer(&view.out);
}
