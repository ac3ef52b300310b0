/* The lines beneath the grid: what is to come, and what has moved. */
#include "play/play.h"

#include <stdlib.h>

enum { MARGIN = 2, BENEATH = 4 };

static bool had_time(const shown_event *was) {
    return was && (was->kind == SRK_EVENT_ACT || was->kind == SRK_EVENT_CARRIED);
}

/* It needs no reasons, and so shares a line with the fighter's others. */
static bool is_plain(const action_change *change) {
    const srk_event *event = change->event;
    return event && !had_time(change->was) &&
           (event->kind == SRK_EVENT_ACT || event->kind == SRK_EVENT_DECLARED);
}

static void begin_action(printer *out, const char *actor, const char *text) {
    hang_at(out, MARGIN, 4);
    put(out, STYLE_STRONG, "%s", actor);
    put(out, STYLE_PLAIN, ": %s", text);
}

static void put_time(round_view *current, const char *lead, const srk_event *event) {
    printer *out = &current->view.out;
    char *time = format_landing_time(event);
    put(out, STYLE_PLAIN, " ");
    put_together(out, STYLE_PLAIN, "%s ", lead);
    put_together(out, STYLE_ACCENT, "%s", time);
    if (event->failed)
        put(out, STYLE_BAD, " (will fail)");
    if (event->ruling)
        put(out, STYLE_WARNING, " [ruling]");
    free(time);
}

static void put_plain(round_view *current, const action_change *first, const action_change *end,
                      srk_event_kind kind) {
    printer *out = &current->view.out;
    for (const action_change *change = first; change < end; change++) {
        if (!is_plain(change) || change->event->kind != kind)
            continue;
        if (out->column == 0)
            begin_action(out, change->event->actor, change->event->text);
        else
            put(out, STYLE_PLAIN, ", %s", change->event->text);
        if (kind == SRK_EVENT_ACT)
            put_time(current, "on", change->event);
    }
}

static void put_dropped(printer *out, const action_change *first, const action_change *end) {
    for (const action_change *change = first; change < end; change++) {
        if (change->event)
            continue;
        if (out->column == 0) {
            begin_action(out, change->was->actor, "");
            put(out, STYLE_FAINT, "no longer %s", change->was->text);
        } else {
            put(out, STYLE_FAINT, ", %s", change->was->text);
        }
    }
}

/* What the forecast gives as the last cause of an action's moving, or NULL. */
static const char *cause_of_move(const round_view *current, const srk_event *event) {
    for (size_t i = current->round.events.count; i-- > current->happened;) {
        const srk_event *move = current->round.events.items[i];
        if (move->kind == SRK_EVENT_MOVED && move->id == event->id)
            return move->reason;
    }
    return NULL;
}

static void print_explained(round_view *current, const action_change *change) {
    printer *out = &current->view.out;
    const srk_event *event = change->event;
    const char *reason = event->reason;
    begin_action(out, event->actor, event->text);
    if (event->kind == SRK_EVENT_REFUSED) {
        put(out, STYLE_BAD, " is refused");
    } else if (event->kind == SRK_EVENT_CANCELLED) {
        put(out, STYLE_BAD, " will be cancelled");
    } else if (had_time(change->was) && change->was->failed == event->failed) {
        put(out, STYLE_WARNING, " moves");
        put(out, STYLE_PLAIN, " from %s", change->was->time);
        put_time(current, "to", event);
        reason = cause_of_move(current, event);
    } else if (event->kind == SRK_EVENT_CARRIED) {
        put(out, STYLE_WARNING, " carries over");
        put_time(current, "to", event);
    } else if (event->kind == SRK_EVENT_ACT) {
        put_time(current, "on", event);
    }
    if (reason) {
        put(out, STYLE_PLAIN, ": ");
        put_lines(out, STYLE_PLAIN, reason);
    }
    end_line(out);
    if (event->kind != SRK_EVENT_CANCELLED && !event->failed)
        print_arithmetic(&current->view, &current->round, event, BENEATH);
}

static void print_fighter(round_view *current, const action_change *first,
                          const action_change *end) {
    printer *out = &current->view.out;
    put_plain(current, first, end, SRK_EVENT_ACT);
    put_plain(current, first, end, SRK_EVENT_DECLARED);
    if (out->column > 0)
        end_line(out);
    for (const action_change *change = first; change < end; change++)
        if (change->event && !is_plain(change))
            print_explained(current, change);
    put_dropped(out, first, end);
    if (out->column > 0)
        end_line(out);
}

void print_action_changes(round_view *current, const action_changes *found) {
    for (size_t first = 0, end = 0; first < found->count; first = end) {
        while (end < found->count && found->items[end].fighter == found->items[first].fighter)
            end++;
        print_fighter(current, found->items + first, found->items + end);
    }
}
