#include "format/save/record.h"

#include <string.h>

/* Names come from scripts and users, and must not pass for the record's own punctuation. */
static const char *plain(srk_prose *prose, const char *text, const char *barred) {
    if (!strpbrk(text, barred) && !strstr(text, "\u2028") && !strstr(text, "\u2029"))
        return text;
    char *copy = srk_arena_string(&prose->arena, text);
    prose->failed |= !copy;
    for (char *at = copy; at && *at; at++) {
        if (strncmp(at, "\u2028", 3) == 0 || strncmp(at, "\u2029", 3) == 0)
            memset(at, '_', 3);
        else if (strchr(barred, *at))
            *at = '_';
    }
    return srk_or_empty(copy);
}

static const char *add_fact(srk_prose *prose, const char *facts, const char *fact) {
    return srk_say_more(prose, facts, "; ", plain(prose, fact, ";=\r\n"));
}

static const char *say_when(srk_prose *prose, const srk_event *event) {
    const char *when = event->sr ? srk_say(prose, "SR %d", event->sr) : "at the start";
    if (event->stage)
        when = srk_say(prose, "%s of stage %d", when, event->stage);
    return event->failed ? srk_say(prose, "%s, failing", when) : when;
}

static const char *say_landing(srk_prose *prose, const srk_event *event) {
    const char *facts = say_when(prose, event);
    for (size_t i = 0; i < event->defence_count; i++) {
        const srk_defence *defence = &event->defences[i];
        facts = add_fact(prose, facts,
                         srk_say(prose, "%s %s", defence->closed ? "no" : "may", defence->name));
    }
    for (size_t i = 0; i < event->chance_count; i++) {
        const srk_chance *chance = &event->chances[i];
        if (chance->percent != SRK_NONE)
            facts =
                add_fact(prose, facts, srk_say(prose, "%s %d%%", chance->name, chance->percent));
    }
    return facts;
}

/* Only its numbers, since the wording of the rest may change. */
static const char *say_report(srk_prose *prose, const srk_event *event) {
    const char *facts = say_when(prose, event);
    for (size_t i = 0; i < event->detail_count; i++) {
        const srk_field *detail = &event->details[i];
        if (detail->type == SRK_TYPE_NUMBER)
            facts = add_fact(prose, facts, srk_say(prose, "%s %d", detail->key, detail->number));
    }
    return facts;
}

/* NULL for an event that is not recorded. */
static const char *say_facts(srk_prose *prose, const srk_event *event) {
    switch (event->kind) {
    case SRK_EVENT_ACT:
        return say_landing(prose, event);
    case SRK_EVENT_HAPPENING:
        return say_when(prose, event);
    case SRK_EVENT_REPORT:
        return say_report(prose, event);
    case SRK_EVENT_REFUSED:
        return "refused";
    case SRK_EVENT_CANCELLED:
        return "cancelled";
    case SRK_EVENT_CARRIED:
        return srk_say(prose, "carried over to SR %d", event->to);
    default:
        return NULL;
    }
}

static void add_event(srk_prose *prose, const srk_event *event, srk_record *record) {
    while (event->kind == SRK_EVENT_REWIND && record->count > 0 &&
           record->items[record->count - 1].round == event->round)
        record->count--;
    const char *facts = say_facts(prose, event);
    if (!facts)
        return;
    const char *what = event->kind == SRK_EVENT_REPORT ? event->name : event->action;
    what = srk_say_more(prose, srk_or_empty(event->actor), " ", srk_or_empty(what));
    what = srk_say_more(prose, what, " ", srk_or_empty(event->spell));
    what = srk_say_more(prose, what, " on ", srk_or_empty(event->target));
    what = srk_say(prose, "%s", plain(prose, what, "\r\n"));
    SRK_PROSE_PUSH(prose, record, (srk_entry){event->round, what, facts});
}

srk_status srk_record_fight(srk_prose *prose, srk_fight *fight, srk_record *record,
                            srk_error *error) {
    const srk_event *event;
    for (size_t i = 0; (event = srk_fight_event(fight, i)); i++)
        add_event(prose, event, record);
    /* A script that fails in what has yet to happen is no reason not to save what has. */
    srk_forecast *forecast;
    prose->failed |= srk_forecast_new(fight, &forecast, NULL) == SRK_ERROR_MEMORY;
    for (size_t i = 0; forecast && (event = srk_forecast_event(forecast, i)); i++)
        add_event(prose, event, record);
    srk_forecast_free(forecast);
    return prose->failed ? srk_fail_memory(error) : SRK_OK;
}
