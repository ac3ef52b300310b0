#include "intents.h"

#include <stdlib.h>

enum { MARGIN = 2, BENEATH = 4 };

static bool had_time(const sighting *was) {
    return was && (was->kind == SRK_EVENT_ACT || was->kind == SRK_EVENT_CARRIED);
}

/* It needs no reasons, and so shares a line with the fighter's others. */
static bool is_plain(const shift *change) {
    const srk_event *event = change->event;
    return event && !had_time(change->was) &&
           (event->kind == SRK_EVENT_ACT || event->kind == SRK_EVENT_DECLARED);
}

static void begin_deed(printer *out, const char *actor, const char *words) {
    hang_at(out, MARGIN, 4);
    put(out, STYLE_STRONG, "%s", actor);
    put(out, STYLE_PLAIN, ": %s", words);
}

static void put_time(outlook *ahead, const char *lead, const srk_event *event) {
    printer *out = &ahead->shown.out;
    char *time = landing_time(&ahead->round, event);
    put(out, STYLE_PLAIN, " ");
    put_together(out, STYLE_PLAIN, "%s ", lead);
    put_together(out, STYLE_ACCENT, "%s", time);
    if (event->failed)
        put(out, STYLE_BAD, " (will fail)");
    if (event->ruling)
        put(out, STYLE_WARNING, " [ruling]");
    free(time);
}

static void put_plain(outlook *ahead, const shift *first, const shift *end, srk_event_kind kind) {
    printer *out = &ahead->shown.out;
    for (const shift *change = first; change < end; change++) {
        if (!is_plain(change) || change->event->kind != kind)
            continue;
        if (out->column == 0)
            begin_deed(out, change->event->actor, change->event->text);
        else
            put(out, STYLE_PLAIN, ", %s", change->event->text);
        if (kind == SRK_EVENT_ACT)
            put_time(ahead, "on", change->event);
    }
}

static void put_dropped(printer *out, const shift *first, const shift *end) {
    for (const shift *change = first; change < end; change++) {
        if (change->event)
            continue;
        if (out->column == 0) {
            begin_deed(out, change->was->actor, "");
            put(out, STYLE_FAINT, "no longer %s", change->was->words);
        } else {
            put(out, STYLE_FAINT, ", %s", change->was->words);
        }
    }
}

/* What the forecast gives as the last cause of an action's moving, or NULL. */
static const char *cause_of_move(const outlook *ahead, const srk_event *event) {
    for (size_t i = ahead->round.events.count; i-- > ahead->happened;) {
        const srk_event *move = ahead->round.events.items[i];
        if (move->kind == SRK_EVENT_MOVED && move->id == event->id)
            return move->reason;
    }
    return NULL;
}

static void print_explained(outlook *ahead, const shift *change) {
    printer *out = &ahead->shown.out;
    const srk_event *event = change->event;
    const char *reason = event->reason;
    begin_deed(out, event->actor, event->text);
    if (event->kind == SRK_EVENT_REFUSED) {
        put(out, STYLE_BAD, " is refused");
    } else if (event->kind == SRK_EVENT_CANCELLED) {
        put(out, STYLE_BAD, " will be cancelled");
    } else if (had_time(change->was) && change->was->failed == event->failed) {
        put(out, STYLE_WARNING, " moves");
        put(out, STYLE_PLAIN, " from %s", change->was->time);
        put_time(ahead, "to", event);
        reason = cause_of_move(ahead, event);
    } else if (event->kind == SRK_EVENT_CARRIED) {
        put(out, STYLE_WARNING, " carries over");
        put_time(ahead, "to", event);
    } else if (event->kind == SRK_EVENT_ACT) {
        put_time(ahead, "on", event);
    }
    if (reason) {
        put(out, STYLE_PLAIN, ": ");
        put_lines(out, STYLE_PLAIN, reason);
    }
    end_line(out);
    if (event->kind != SRK_EVENT_CANCELLED && !event->failed)
        print_arithmetic(&ahead->shown, &ahead->round, event, BENEATH);
}

static void print_fighter(outlook *ahead, const shift *first, const shift *end) {
    printer *out = &ahead->shown.out;
    put_plain(ahead, first, end, SRK_EVENT_ACT);
    put_plain(ahead, first, end, SRK_EVENT_DECLARED);
    if (out->column > 0)
        end_line(out);
    for (const shift *change = first; change < end; change++)
        if (change->event && !is_plain(change))
            print_explained(ahead, change);
    put_dropped(out, first, end);
    if (out->column > 0)
        end_line(out);
}

void print_shifts(outlook *ahead, const shifts *found) {
    for (size_t first = 0, end = 0; first < found->count; first = end) {
        while (end < found->count && found->items[end].fighter == found->items[first].fighter)
            end++;
        print_fighter(ahead, found->items + first, found->items + end);
    }
}
