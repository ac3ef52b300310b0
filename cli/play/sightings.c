#include "sightings.h"

#include <stdlib.h>
#include <string.h>

#include "names.h"

bool is_fate(const srk_event *event) {
    if (!event->actor || !event->text)
        return false;
    if (event->kind == SRK_EVENT_DECLARED)
        return event->to == SRK_NONE;
    return event->kind == SRK_EVENT_ACT || event->kind == SRK_EVENT_CARRIED ||
           event->kind == SRK_EVENT_REFUSED || event->kind == SRK_EVENT_CANCELLED;
}

/* Actions are known by their words, since a replaced statement numbers them afresh. */
static sighting sight(const srk_event *event) {
    const char *actor = event->actor ? event->actor : "", *words = event->text ? event->text : "";
    bool due_later = event->kind == SRK_EVENT_CARRIED || event->kind == SRK_EVENT_MOVED;
    return (sighting){.deed =
                          fingerprint(fingerprint(0, actor, strlen(actor)), words, strlen(words)),
                      .kind = event->kind,
                      .stage = event->stage,
                      .sr = due_later ? event->to : event->sr,
                      .failed = event->failed};
}

void forget(sightings *seen) {
    for (size_t i = 0; i < seen->list.count; i++) {
        free(seen->list.items[i].actor);
        free(seen->list.items[i].words);
        free(seen->list.items[i].time);
    }
    free(seen->list.items);
    *seen = (sightings){0};
}

void remember(sightings *seen, const outlook *ahead) {
    sightings now = {.round = ahead->round.number,
                     .under_way = ahead->clock.state != SRK_ROUND_NONE,
                     .decided = ahead->clock.decided};
    for (size_t i = 0; i < ahead->round.events.count; i++) {
        const srk_event *event = ahead->round.events.items[i];
        sighting made = sight(event);
        made.happened = i < ahead->happened;
        if (is_fate(event)) {
            made.actor = format_string("%s", event->actor);
            made.words = format_string("%s", event->text);
            made.time = landing_time(&ahead->round, event);
        }
        APPEND(&now.list, made);
    }
    forget(seen);
    *seen = now;
}

/* The sightings of another round are all as good as used up. */
static void begin_matching(sightings *seen, int round) {
    for (size_t i = 0; i < seen->list.count; i++)
        seen->list.items[i].matched = seen->round != round;
}

typedef bool likeness(const sighting *old, const sighting *now);

static bool is_unchanged(const sighting *old, const sighting *now) {
    return old->kind == now->kind && old->stage == now->stage && old->sr == now->sr &&
           old->failed == now->failed;
}

static bool had_happened(const sighting *old, const sighting *now) {
    return old->happened && is_unchanged(old, now);
}

static bool is_same_fate(const sighting *old, const sighting *now) {
    return old->actor && is_unchanged(old, now);
}

static bool was_awaited(const sighting *old, const sighting *now) {
    (void)now;
    return old->actor && !old->happened;
}

/* Uses up the first sighting of the same deed that is `alike`. */
static const sighting *match(sightings *seen, const srk_event *event, likeness *alike) {
    sighting now = sight(event);
    for (size_t i = 0; i < seen->list.count; i++) {
        sighting *old = &seen->list.items[i];
        if (old->deed == now.deed && !old->matched && alike(old, &now)) {
            old->matched = true;
            return old;
        }
    }
    return NULL;
}

/* What comes of taking the statements is told when they are made, and need not be again. */
static bool was_shown_as_forecast(const srk_event *event) {
    return event->kind == SRK_EVENT_REFUSED ||
           (event->sr == 0 &&
            (event->kind == SRK_EVENT_MOVED || event->kind == SRK_EVENT_CANCELLED));
}

round_events find_news(sightings *seen, const round_events *round, size_t happened) {
    round_events news = {.number = round->number, .length = round->length};
    begin_matching(seen, round->number);
    for (size_t i = 0; i < happened; i++) {
        const srk_event *event = round->events.items[i];
        likeness *told = was_shown_as_forecast(event) ? is_unchanged : had_happened;
        if (event->kind != SRK_EVENT_DECLARED && !match(seen, event, told))
            APPEND(&news.events, event);
    }
    return news;
}

static bool news_tells_of(const round_events *news, const srk_event *event) {
    for (size_t i = 0; news && i < news->events.count; i++) {
        const srk_event *told = news->events.items[i];
        if (told == event || (told->kind == SRK_EVENT_MOVED && told->id == event->id &&
                              event->kind == SRK_EVENT_ACT && told->to == event->sr))
            return true;
    }
    return false;
}

static int compare_shifts(const void *first, const void *second) {
    const shift *a = first, *b = second;
    if (a->fighter != b->fighter)
        return a->fighter - b->fighter;
    return a->order < b->order ? -1 : 1;
}

void sort_shifts(shifts *found) {
    SORT(found, compare_shifts);
}

static void add_dropped(shifts *found, const sightings *seen, const outlook *ahead) {
    for (size_t i = 0; i < seen->list.count; i++) {
        const sighting *old = &seen->list.items[i];
        if (!old->matched && was_awaited(old, NULL) && old->kind != SRK_EVENT_REFUSED &&
            old->kind != SRK_EVENT_CANCELLED)
            APPEND(found, (shift){NULL, old, fighter_number(&ahead->shown.fighters, old->actor),
                                  ahead->round.events.count + i});
    }
}

shifts find_shifts(sightings *seen, const outlook *ahead, const round_events *news) {
    shifts found = {0};
    begin_matching(seen, ahead->round.number);
    for (size_t i = 0; i < ahead->round.events.count; i++) {
        const srk_event *event = ahead->round.events.items[i];
        if (is_fate(event) && !match(seen, event, is_same_fate))
            APPEND(&found,
                   (shift){event, NULL, fighter_number(&ahead->shown.fighters, event->actor), i});
    }
    /* Only now, so that of two like attacks the one that stayed is not taken for the other. */
    size_t kept = 0;
    for (size_t i = 0; i < found.count; i++) {
        found.items[i].was = match(seen, found.items[i].event, was_awaited);
        if (!news_tells_of(news, found.items[i].event))
            found.items[kept++] = found.items[i];
    }
    found.count = kept;
    add_dropped(&found, seen, ahead);
    sort_shifts(&found);
    return found;
}
