#include "outlook.h"

#include <stdlib.h>

#include "mistakes.h"
#include "view/markers.h"

/* Gives false if the event tells the round afresh, and so has emptied the list. */
static bool add_event(round_events *round, const srk_event *event) {
    if (event->kind != SRK_EVENT_ROUND && event->kind != SRK_EVENT_REWIND) {
        APPEND(&round->events, event);
        return true;
    }
    const srk_field *length = srk_event_detail(event, "length");
    *round = (round_events){.number = event->round,
                            .length = length ? length->number : round->length,
                            .events = {round->events.items, 0, round->events.capacity}};
    return false;
}

round_events gather_round(const srk_fight *fight, int number) {
    round_events round = {.number = number};
    for (size_t i = 0; i < srk_fight_event_count(fight); i++)
        if (srk_fight_event(fight, i)->round == number)
            add_event(&round, srk_fight_event(fight, i));
    return round;
}

srk_clock clock_of(const game *table) {
    srk_clock clock;
    if (srk_fight_clock(fight_of(table), &clock, NULL) != SRK_OK)
        return (srk_clock){.state = SRK_ROUND_NONE};
    return clock;
}

static view view_of(const game *table) {
    const srk_fight *fight = fight_of(table);
    view shown = {.out = wrapping_printer(table->out.stream),
                  .rules = rules_of(table),
                  .tight = true,
                  .fighters = gather_roster(fight)};
    /* So that each action keeps its letter from round to round. */
    for (size_t i = 0; i < srk_fight_event_count(fight); i++)
        if (srk_fight_event(fight, i)->kind == SRK_EVENT_ACT)
            marker_for(&shown, srk_fight_event(fight, i));
    return shown;
}

bool open_outlook(game *table, const char *tried, outlook *ahead) {
    srk_fight *fight = fight_of(table);
    *ahead = (outlook){.clock = clock_of(table)};
    srk_error error;
    srk_status status = SRK_OK;
    if (tried)
        status = srk_forecast_say(fight, tried, &ahead->forecast, &error);
    else if (ahead->clock.state != SRK_ROUND_NONE)
        status = srk_forecast_new(fight, &ahead->forecast, &error);
    if (!went_well(table, status, &error, tried))
        ahead->forecast = NULL;

    ahead->shown = view_of(table);
    ahead->round = gather_round(fight, ahead->clock.round);
    ahead->happened = ahead->round.events.count;
    if (ahead->clock.state == SRK_ROUND_RESOLVING) {
        ahead->round.stage = ahead->clock.stage;
        ahead->round.sr = ahead->clock.sr;
    }
    const srk_event *event;
    for (size_t i = 0; ahead->forecast && (event = srk_forecast_event(ahead->forecast, i)); i++)
        if (!add_event(&ahead->round, event))
            ahead->happened = 0;
    return status == SRK_OK;
}

void close_outlook(outlook *ahead) {
    srk_forecast_free(ahead->forecast);
    free(ahead->round.events.items);
    free_roster(&ahead->shown.fighters);
    close_printer(&ahead->shown.out);
}

const srk_event *next_act(const outlook *ahead) {
    for (size_t i = ahead->happened; i < ahead->round.events.count; i++)
        if (ahead->round.events.items[i]->kind == SRK_EVENT_ACT)
            return ahead->round.events.items[i];
    return NULL;
}

char *landing_time(const round_events *round, const srk_event *event) {
    if (event->kind == SRK_EVENT_CARRIED) {
        int length = larger(round->length, 1), later = event->round + (event->to - 1) / length;
        return event->when
                   ? format_string("round %d", later)
                   : format_string("SR %d of round %d", (event->to - 1) % length + 1, later);
    }
    if (event->when)
        return format_string("%s", event->when);
    if (event->stage != 0)
        return format_string("stage %d, SR %d", event->stage, event->sr);
    return format_string("SR %d", event->sr);
}

char *name_the_time(const game *table) {
    srk_clock clock = clock_of(table);
    if (clock.round == 0)
        return format_string("%s", "");
    if (clock.state == SRK_ROUND_NONE)
        return format_string("after round %d", clock.round);
    if (clock.sr == 0)
        return format_string("round %d", clock.round);
    srk_event now = {.stage = clock.stage, .sr = clock.sr, .when = clock.when};
    char *time = landing_time(NULL, &now);
    char *name = format_string("round %d, %s", clock.round, time);
    free(time);
    return name;
}
