/* A round's events in order: a time, a sentence, and the details beneath. */
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 2, WIDEST_TIME = 20 };

typedef struct event_list {
    fight_view *view;
    printer *out;
    const round_events *round;
    int column; /* On which the sentences begin. */
} event_list;

static bool has_no_marker(const srk_event *event) {
    return event->kind == SRK_EVENT_DECLARED && event->to == SRK_NONE;
}

/* A declaration with a marker is listed when it lands, or when it fails to. */
static bool is_listed(const srk_event *event) {
    if (event->kind == SRK_EVENT_DECLARED)
        return has_no_marker(event);
    if (event->kind == SRK_EVENT_FIGHTER)
        return event->round > 0 || event->ruling;
    return event->kind != SRK_EVENT_WINDOW; /* Those are for the picture. */
}

/* The caller frees it. */
static char *time_of(const srk_event *event) {
    if (event->round == 0)
        return format_string("%s", "");
    if (event->kind == SRK_EVENT_CARRIED || event->kind == SRK_EVENT_END)
        return format_string("end");
    if (event->between_rounds)
        return format_string("after");
    if (event->sr == 0 && event->stage == 0)
        return format_string("start");
    return format_time(event->when, event->stage, event->sr);
}

static void begin_sentence(event_list *list, const srk_event *event) {
    char *time = time_of(event);
    hang_at(list->out, MARGIN, 0);
    put(list->out, event->sr > 0 ? STYLE_ACCENT : STYLE_FAINT, "%s", time);
    if (*time && list->out->column + 2 > list->column)
        end_line(list->out);
    hang_at(list->out, list->column, 4);
    if (event->ruling)
        put(list->out, STYLE_ACCENT, "[ruling] ");
    free(time);
}

static const char *text_of(const srk_event *event) {
    if (event->text)
        return event->text;
    return event->action ? event->action : event->name;
}

static void put_actor(printer *out, const srk_event *event, const char *separator) {
    if (!event->actor)
        return;
    put(out, STYLE_STRONG, "%s", event->actor);
    put(out, STYLE_PLAIN, "%s", separator);
}

/* Adds a remark in brackets, which stays in one piece. */
static void put_remark(printer *out, style look, const char *remark) {
    put(out, STYLE_PLAIN, " ");
    put_together(out, look, "(%s)", remark);
}

static void put_action(event_list *list, const srk_event *event) {
    put_actor(list->out, event, ": ");
    put(list->out, STYLE_PLAIN, "%s", text_of(event));
    if (!list->view->with_ids || event->id == 0)
        return;
    put(list->out, STYLE_PLAIN, " ");
    put_together(list->out, STYLE_FAINT, "(action %d)", event->id);
}

static void print_beneath(event_list *list, style look, const char *lead, const char *reason) {
    hang_at(list->out, list->column + 2, 2);
    put(list->out, look, "%s", lead);
    if (reason) {
        put(list->out, STYLE_PLAIN, ": ");
        put_lines(list->out, STYLE_PLAIN, reason);
    }
    end_line(list->out);
}

static void print_act(event_list *list, const srk_event *event) {
    put_action(list, event);
    if (event->simultaneous)
        put_remark(list->out, STYLE_WARNING, "simultaneous");
    if (event->failed)
        put_remark(list->out, STYLE_BAD, "fails");
    end_line(list->out);
    print_arithmetic(list->view, list->round, event, list->column + 2);
    if (event->reason)
        print_beneath(list, STYLE_WARNING, event->reason, NULL);
    print_defences(list->out, event, list->column + 2);
    print_chances(list->out, event, list->column + 2);
}

/* Prints an action that does not land now, and what becomes of it. */
static void print_not_landed(event_list *list, const srk_event *event, style look,
                             const char *fate) {
    put_action(list, event);
    end_line(list->out);
    print_beneath(list, look, fate, event->reason);
    print_ban(list->view, event, list->column + 2);
    if (event->kind == SRK_EVENT_REFUSED || event->kind == SRK_EVENT_CARRIED)
        print_arithmetic(list->view, list->round, event, list->column + 2);
}

static void print_moved(event_list *list, const srk_event *event) {
    char *from = format_rank(srk_event_sum(event), event->from);
    char *to = format_rank(srk_event_sum(event), event->to);
    char *fate = format_string("moves from %s to %s", from, to);
    print_not_landed(list, event, STYLE_WARNING, fate);
    free(fate);
    free(to);
    free(from);
}

static void print_cancelled(event_list *list, const srk_event *event) {
    if (event->from == SRK_NONE) {
        print_not_landed(list, event, STYLE_BAD, "cancelled");
        return;
    }
    char *due = format_rank(srk_event_sum(event), event->from);
    char *fate = format_string("due on %s, but cancelled", due);
    print_not_landed(list, event, STYLE_BAD, fate);
    free(fate);
    free(due);
}

static void print_carried(event_list *list, const srk_event *event) {
    /* A ruleset that names its times may not call that one by its number. */
    char *fate = event->when ? format_string("carries over to round %d", event->due_round)
                             : format_string("carries over to round %d, SR %d", event->due_round,
                                             event->due_sr);
    print_not_landed(list, event, STYLE_WARNING, fate);
    free(fate);
}

static void print_with_actor(printer *out, const srk_event *event, style look, const char *words) {
    put_actor(out, event, " ");
    put(out, look, "%s", words);
    end_line(out);
}

static void print_remark(printer *out, const char *lead, const char *text) {
    put(out, STYLE_WARNING, "%s: ", lead);
    put_lines(out, STYLE_PLAIN, text);
    end_line(out);
}

static void print_note(printer *out, const srk_event *event) {
    char *lead = event->actor ? format_string("Note on %s", event->actor) : format_string("Note");
    print_remark(out, lead, text_of(event));
    free(lead);
}

static void print_script_output(printer *out, const srk_event *event) {
    const srk_field *place = srk_event_detail(event, "place");
    print_remark(out, place && place->text ? place->text : "print", text_of(event));
}

static void print_report(printer *out, const srk_event *event) {
    const char *words = text_of(event);
    size_t size = event->actor ? strlen(event->actor) : 0;
    bool named = size > 0 && strncmp(words, event->actor, size) == 0 && strchr(" ':", words[size]);
    /* Words that begin in lower case go on from the name: "Rurik rolls". */
    if (!named)
        put_actor(out, event, *words >= 'a' && *words <= 'z' ? " " : ": ");
    put_lines(out, STYLE_PLAIN, words);
    end_line(out);
}

static void print_event(event_list *list, const srk_event *event) {
    printer *out = list->out;
    switch (event->kind) {
    case SRK_EVENT_ACT:
        print_act(list, event);
        break;
    case SRK_EVENT_REFUSED:
        print_not_landed(list, event, STYLE_BAD, "refused");
        break;
    case SRK_EVENT_CANCELLED:
        print_cancelled(list, event);
        break;
    case SRK_EVENT_MOVED:
        print_moved(list, event);
        break;
    case SRK_EVENT_CARRIED:
        print_carried(list, event);
        break;
    case SRK_EVENT_HAPPENING:
        print_with_actor(out, event, STYLE_WARNING, text_of(event));
        break;
    case SRK_EVENT_FIGHTER:
        print_with_actor(out, event, STYLE_PLAIN, "joins the fight");
        break;
    case SRK_EVENT_ASKED:
        print_with_actor(out, event, STYLE_PLAIN, "may declare now");
        break;
    case SRK_EVENT_UNDEFINED:
        print_remark(out, "Undefined", event->reason ? event->reason : text_of(event));
        break;
    case SRK_EVENT_NOTE:
        print_note(out, event);
        break;
    case SRK_EVENT_END:
        put(out, STYLE_STRONG, "The fight ends: %s", text_of(event));
        end_line(out);
        break;
    case SRK_EVENT_PRINT:
        print_script_output(out, event);
        break;
    default:
        print_report(out, event);
    }
}

/* Puts one fighter's markerless actions in one sentence. Returns the index of the last. */
static size_t print_declared(event_list *list, size_t index) {
    const srk_event *const *events = list->round->events.items;
    const srk_event *first = events[index];
    put_actor(list->out, first, " declares ");
    put(list->out, STYLE_PLAIN, "%s", text_of(first));
    for (; index + 1 < list->round->events.count; index++) {
        const srk_event *next = events[index + 1];
        if (next->kind != SRK_EVENT_DECLARED || next->sr != first->sr ||
            next->ruling != first->ruling || strcmp(next->actor, first->actor) != 0)
            break;
        if (has_no_marker(next))
            put(list->out, STYLE_PLAIN, ", %s", text_of(next));
    }
    end_line(list->out);
    return index;
}

/* The width of the column of times, or -1 if there is nothing to list. */
static int widest_time(const round_events *round) {
    int widest = -1;
    for (size_t i = 0; i < round->events.count; i++) {
        if (!is_listed(round->events.items[i]))
            continue;
        char *time = time_of(round->events.items[i]);
        widest = larger(widest, text_width(time));
        free(time);
    }
    return widest;
}

void print_event_list(fight_view *view, const round_events *round) {
    event_list list = {.view = view, .out = &view->out, .round = round, .column = MARGIN};
    int widest = widest_time(round);
    if (widest < 0)
        return;
    if (round->number > 0)
        list.column += smaller(larger(widest, text_width("SR 12")), WIDEST_TIME) + 2;
    if (!view->compact)
        end_line(list.out);
    for (size_t i = 0; i < round->events.count; i++) {
        const srk_event *event = round->events.items[i];
        if (!is_listed(event))
            continue;
        begin_sentence(&list, event);
        if (event->kind == SRK_EVENT_DECLARED)
            i = print_declared(&list, i);
        else
            print_event(&list, event);
    }
}
