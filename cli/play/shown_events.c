/* Remembering what the GM has been shown, so as to show only what is new. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>

bool is_action_result(const srk_event *event) {
    if (!event->actor || !event->text)
        return false;
    if (event->kind == SRK_EVENT_DECLARED)
        return event->to == SRK_NONE;
    return event->kind == SRK_EVENT_ACT || event->kind == SRK_EVENT_CARRIED ||
           event->kind == SRK_EVENT_REFUSED || event->kind == SRK_EVENT_CANCELLED;
}

/* Actions are known by their words, since a replaced statement numbers them afresh. */
static shown_event summarise_event(const srk_event *event) {
    const char *actor = event->actor ? event->actor : "", *text = event->text ? event->text : "";
    bool due_later = event->kind == SRK_EVENT_CARRIED || event->kind == SRK_EVENT_MOVED;
    return (shown_event){.hash =
                             fingerprint(fingerprint(0, actor, strlen(actor)), text, strlen(text)),
                         .kind = event->kind,
                         .id = event->id,
                         .stage = event->stage,
                         .sr = due_later ? event->to : event->sr,
                         .failed = event->failed};
}

void free_shown_events(shown_events *shown) {
    for (size_t i = 0; i < shown->list.count; i++) {
        free(shown->list.items[i].actor);
        free(shown->list.items[i].text);
        free(shown->list.items[i].time);
    }
    free(shown->list.items);
    *shown = (shown_events){0};
}

void remember_shown(shown_events *shown, const round_view *current) {
    shown_events now = {.round = current->round.number,
                        .under_way = current->clock.state != SRK_ROUND_NONE,
                        .decided = current->clock.decided};
    for (size_t i = 0; i < current->round.events.count; i++) {
        const srk_event *event = current->round.events.items[i];
        shown_event made = summarise_event(event);
        now.renamings += is_renaming(event);
        made.happened = i < current->happened;
        if (is_action_result(event)) {
            made.actor = format_string("%s", event->actor);
            made.text = format_string("%s", event->text);
            made.time = format_landing_time(event);
        }
        APPEND(&now.list, made);
    }
    free_shown_events(shown);
    *shown = now;
}

void remember_happened(shown_events *shown, const srk_event *event) {
    shown_event made = summarise_event(event);
    made.happened = true;
    APPEND(&shown->list, made);
    shown->early++;
}

void forget_shown_early(shown_events *shown) {
    shown->list.count -= shown->early;
    shown->early = 0;
}

/* The shown events of another round are all as good as used up. A new name changes the words of
 * what is to come, but not its ids. */
static void begin_matching(shown_events *shown, const round_events *round) {
    size_t renamings = 0;
    for (size_t i = 0; i < round->events.count; i++)
        renamings += is_renaming(round->events.items[i]);
    shown->match_ids = renamings > shown->renamings;
    for (size_t i = 0; i < shown->list.count; i++)
        shown->list.items[i].matched = shown->round != round->number;
}

typedef bool event_matcher(const shown_event *old, const shown_event *now);

static bool is_unchanged(const shown_event *old, const shown_event *now) {
    return old->kind == now->kind && old->stage == now->stage && old->sr == now->sr &&
           old->failed == now->failed;
}

static bool had_happened(const shown_event *old, const shown_event *now) {
    return old->happened && is_unchanged(old, now);
}

static bool is_same_result(const shown_event *old, const shown_event *now) {
    return old->actor && is_unchanged(old, now);
}

static bool was_forecast(const shown_event *old, const shown_event *now) {
    (void)now;
    return old->actor && !old->happened;
}

/* Uses up the first shown event of the same action that is `alike`. */
static const shown_event *match(shown_events *shown, const srk_event *event, event_matcher *alike) {
    shown_event now = summarise_event(event);
    for (size_t i = 0; i < shown->list.count; i++) {
        shown_event *old = &shown->list.items[i];
        bool same = old->hash == now.hash || (shown->match_ids && now.id && old->id == now.id);
        if (same && !old->matched && alike(old, &now)) {
            old->matched = true;
            return old;
        }
    }
    return NULL;
}

/* What comes of taking the statements is shown when they are made, and need not be again. */
static bool was_shown_as_forecast(const srk_event *event) {
    return event->kind == SRK_EVENT_REFUSED ||
           (event->sr == 0 &&
            (event->kind == SRK_EVENT_MOVED || event->kind == SRK_EVENT_CANCELLED));
}

round_events find_new_events(shown_events *shown, const round_events *round, size_t happened) {
    round_events new_events = {.number = round->number, .length = round->length};
    begin_matching(shown, round);
    for (size_t i = 0; i < happened; i++) {
        const srk_event *event = round->events.items[i];
        event_matcher *earlier = was_shown_as_forecast(event) ? is_unchanged : had_happened;
        if (event->kind != SRK_EVENT_DECLARED && !match(shown, event, earlier))
            APPEND(&new_events.events, event);
    }
    return new_events;
}

static bool is_covered_by(const round_events *new_events, const srk_event *event) {
    for (size_t i = 0; new_events && i < new_events->events.count; i++) {
        const srk_event *earlier = new_events->events.items[i];
        if (earlier == event || (earlier->kind == SRK_EVENT_MOVED && earlier->id == event->id &&
                                 event->kind == SRK_EVENT_ACT && earlier->to == event->sr))
            return true;
    }
    return false;
}

static int compare_changes(const void *first, const void *second) {
    const action_change *a = first, *b = second;
    if (a->fighter != b->fighter)
        return a->fighter - b->fighter;
    return a->order < b->order ? -1 : 1;
}

void sort_action_changes(action_changes *found) {
    SORT(found, compare_changes);
}

static void add_dropped(action_changes *found, const shown_events *shown,
                        const round_view *current) {
    for (size_t i = 0; i < shown->list.count; i++) {
        const shown_event *old = &shown->list.items[i];
        if (!old->matched && was_forecast(old, NULL) && old->kind != SRK_EVENT_REFUSED &&
            old->kind != SRK_EVENT_CANCELLED)
            APPEND(found,
                   (action_change){NULL, old, fighter_number(&current->view.fighters, old->actor),
                                   current->round.events.count + i});
    }
}

action_changes find_action_changes(shown_events *shown, const round_view *current,
                                   const round_events *new_events) {
    action_changes found = {0};
    begin_matching(shown, &current->round);
    for (size_t i = 0; i < current->round.events.count; i++) {
        const srk_event *event = current->round.events.items[i];
        if (is_action_result(event) && !match(shown, event, is_same_result))
            APPEND(&found,
                   (action_change){event, NULL,
                                   fighter_number(&current->view.fighters, event->actor), i});
    }
    /* Only now, so that of two like attacks the one that stayed is not taken for the other. */
    size_t kept = 0;
    for (size_t i = 0; i < found.count; i++) {
        found.items[i].was = match(shown, found.items[i].event, was_forecast);
        if (!is_covered_by(new_events, found.items[i].event))
            found.items[kept++] = found.items[i];
    }
    found.count = kept;
    add_dropped(&found, shown, current);
    sort_action_changes(&found);
    return found;
}
