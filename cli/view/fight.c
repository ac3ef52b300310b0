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

static void print_round(fight_view *view, const round_events *round) {
    if (round->number > 0) {
        end_line(&view->out);
        print_grid(view, round);
    }
    print_event_list(view, round);
}

void print_fight(const srk_rules *rules, const srk_fight *fight, bool all_sources) {
    fight_view view = {.out = wrapping_printer(stdout),
                       .rules = rules,
                       .all_sources = all_sources,
                       .fighters = collect_roster(fight, NULL)};
    print_rules(&view.out, rules);

    round_events round = {0};
    for (size_t i = 0; i < srk_fight_event_count(fight) && !ferror(stdout); i++) {
        const srk_event *event = srk_fight_event(fight, i);
        if (event->kind != SRK_EVENT_ROUND) {
            APPEND(&round.events, event);
            continue;
        }
        print_round(&view, &round);
        const srk_field *length = srk_event_detail(event, "length");
        round.number = event->round;
        round.length = length ? length->number : 0;
        round.events.count = 0;
    }
    print_round(&view, &round);
    if (round.number == 0) {
        end_line(&view.out);
        print_line(&view.out, 0, STYLE_WARNING,
                   "No round is played: the fight has no 'round' line to begin one.");
    }
    free(round.events.items);
    free_roster(&view.fighters);
    close_printer(&view.out);
}
