/* The present round: what has happened, and what the forecast says will. */
#include "play/play.h"

#include <stdlib.h>

srk_clock clock_of(const play_state *play) {
    srk_clock clock;
    if (srk_fight_clock(fight_of(play), &clock, NULL) != SRK_OK)
        return (srk_clock){.state = SRK_ROUND_NONE};
    return clock;
}

static fight_view view_of(const play_state *play, const srk_forecast *forecast) {
    const srk_fight *fight = fight_of(play);
    fight_view view = {.out = wrapping_printer(play->out.stream),
                       .rules = rules_of(play),
                       .compact = true,
                       .fighters = collect_roster(fight, forecast)};
    /* So that each action keeps its letter from round to round. */
    for (size_t i = 0; i < srk_fight_event_count(fight); i++)
        if (srk_fight_event(fight, i)->kind == SRK_EVENT_ACT)
            marker_for(&view, srk_fight_event(fight, i));
    return view;
}

bool open_round_view(play_state *play, const char *tried, round_view *current) {
    srk_fight *fight = fight_of(play);
    *current = (round_view){.clock = clock_of(play)};
    srk_error error;
    srk_status status = SRK_OK;
    if (tried)
        status = srk_forecast_say(fight, tried, &current->forecast, &error);
    else if (current->clock.state != SRK_ROUND_NONE)
        status = srk_forecast_new(fight, &current->forecast, &error);
    if (!ok_or_print_error(play, status, &error, tried))
        current->forecast = NULL;

    current->view = view_of(play, current->forecast);
    current->round = collect_round(fight, current->clock.round);
    current->happened = current->round.events.count;
    if (current->clock.state == SRK_ROUND_RESOLVING) {
        current->round.stage = current->clock.stage;
        current->round.sr = current->clock.sr;
    }
    const srk_event *event;
    for (size_t i = 0; current->forecast && (event = srk_forecast_event(current->forecast, i)); i++)
        if (!add_round_event(&current->round, event))
            current->happened = 0;
    return status == SRK_OK;
}

void close_round_view(round_view *current) {
    srk_forecast_free(current->forecast);
    free(current->round.events.items);
    free_roster(&current->view.fighters);
    close_printer(&current->view.out);
}

const srk_event *next_act(const round_view *current) {
    for (size_t i = current->happened; i < current->round.events.count; i++)
        if (current->round.events.items[i]->kind == SRK_EVENT_ACT)
            return current->round.events.items[i];
    return NULL;
}

char *format_landing_time(const srk_event *event) {
    if (event->kind != SRK_EVENT_CARRIED)
        return format_time(event->when, event->stage, event->sr);
    return event->when ? format_string("round %d", event->due_round)
                       : format_string("SR %d of round %d", event->due_sr, event->due_round);
}

char *format_current_time(const play_state *play) {
    srk_clock clock = clock_of(play);
    if (clock.round == 0)
        return format_string("%s", "");
    if (clock.state == SRK_ROUND_NONE)
        return format_string("after round %d", clock.round);
    if (clock.sr == 0)
        return format_string("round %d", clock.round);
    char *time = format_time(clock.when, clock.stage, clock.sr);
    char *name = format_string("round %d, %s", clock.round, time);
    free(time);
    return name;
}
