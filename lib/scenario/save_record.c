/* What came of a fight, in words that a save can hold and a later replay be checked against. Their
 * spelling is part of the format, so it rests only on what events promise to keep. */
#include "scenario/save.h"

#include <string.h>

/* Names come from scripts and users, and must not pass for the record's own punctuation. */
static const char *plain(srk_string_pool *pool, const char *text, const char *barred) {
    if (!strpbrk(text, barred) && !strstr(text, "\u2028") && !strstr(text, "\u2029"))
        return text;
    char *copy = srk__arena_string(&pool->arena, text);
    pool->failed |= !copy;
    for (char *at = copy; at && *at; at++) {
        if (strncmp(at, "\u2028", 3) == 0 || strncmp(at, "\u2029", 3) == 0)
            memset(at, '_', 3);
        else if (strchr(barred, *at))
            *at = '_';
    }
    return srk__or_empty(copy);
}

static const char *add_fact(srk_string_pool *pool, const char *facts, const char *fact) {
    return srk__pool_join(pool, facts, "; ", plain(pool, fact, ";=\r\n"));
}

static const char *format_when(srk_string_pool *pool, const srk_event *event) {
    const char *when = event->sr ? srk__pool_format(pool, "SR %d", event->sr) : "at the start";
    if (event->stage)
        when = srk__pool_format(pool, "%s of stage %d", when, event->stage);
    return event->failed ? srk__pool_format(pool, "%s, failing", when) : when;
}

static const char *format_landing(srk_string_pool *pool, const srk_event *event) {
    const char *facts = format_when(pool, event);
    for (size_t i = 0; i < event->defence_count; i++) {
        const srk_defence *defence = &event->defences[i];
        facts = add_fact(
            pool, facts,
            srk__pool_format(pool, "%s %s", defence->closed ? "no" : "may", defence->name));
    }
    for (size_t i = 0; i < event->chance_count; i++) {
        const srk_chance *chance = &event->chances[i];
        if (chance->percent != SRK_NONE)
            facts = add_fact(pool, facts,
                             srk__pool_format(pool, "%s %d%%", chance->name, chance->percent));
    }
    return facts;
}

/* Only its numbers, since the wording of the rest may change. */
static const char *format_report(srk_string_pool *pool, const srk_event *event) {
    const char *facts = format_when(pool, event);
    for (size_t i = 0; i < event->detail_count; i++) {
        const srk_field *detail = &event->details[i];
        if (detail->type == SRK_TYPE_NUMBER)
            facts =
                add_fact(pool, facts, srk__pool_format(pool, "%s %d", detail->key, detail->number));
    }
    return facts;
}

/* NULL for an event that is not recorded. */
static const char *format_facts(srk_string_pool *pool, const srk_event *event) {
    switch (event->kind) {
    case SRK_EVENT_ACT:
        return format_landing(pool, event);
    case SRK_EVENT_HAPPENING:
        return format_when(pool, event);
    case SRK_EVENT_REPORT:
        return format_report(pool, event);
    case SRK_EVENT_REFUSED:
        return "refused";
    case SRK_EVENT_CANCELLED:
        return "cancelled";
    case SRK_EVENT_CARRIED:
        return srk__pool_format(pool, "carried over to SR %d", event->to);
    default:
        return NULL;
    }
}

static void add_event(srk_string_pool *pool, const srk_event *event, srk_save_record *record) {
    const char *facts = format_facts(pool, event);
    if (!facts)
        return;
    const char *what = event->kind == SRK_EVENT_REPORT ? event->name : event->action;
    what = srk__pool_join(pool, srk__or_empty(event->actor), " ", srk__or_empty(what));
    what = srk__pool_join(pool, what, " ", srk__or_empty(event->spell));
    what = srk__pool_join(pool, what, " on ", srk__or_empty(event->target));
    what = srk__pool_format(pool, "%s", plain(pool, what, "\r\n"));
    SRK_POOL_PUSH(pool, record, (srk_record_entry){event->round, what, facts});
}

srk_status srk__record_fight(srk_string_pool *pool, srk_fight *fight, srk_save_record *record,
                             srk_error *error) {
    for (int round = 0; round <= srk_fight_last_round(fight); round++) {
        srk_event_list events = srk_fight_round_events(fight, round);
        for (size_t i = 0; i < events.count; i++)
            add_event(pool, events.items[i], record);
    }
    /* A script that fails in what has yet to happen is no reason not to save what has. */
    srk_forecast *forecast;
    const srk_event *event;
    pool->failed |= srk_forecast_new(fight, &forecast, NULL) == SRK_ERROR_MEMORY;
    for (size_t i = 0; forecast && (event = srk_forecast_event(forecast, i)); i++)
        add_event(pool, event, record);
    srk_forecast_free(forecast);
    return pool->failed ? srk__fail_memory(error) : SRK_OK;
}
