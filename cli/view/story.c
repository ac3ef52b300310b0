/* What happens in a round, in order: a time, a sentence, and the reasons beneath it. */
#include <stdlib.h>
#include <string.h>

#include "text.h"
#include "view/view.h"

enum { MARGIN = 2, WIDEST_TIME = 20 };

typedef struct story {
    view *shown;
    printer *out;
    const round_events *round;
    int column; /* On which the sentences begin. */
} story;

static bool has_no_marker(const srk_event *event) {
    return event->kind == SRK_EVENT_DECLARED && event->to == SRK_NONE;
}

/* A declaration with a marker is told when it lands, or when it fails to. */
static bool is_told(const srk_event *event) {
    if (event->kind == SRK_EVENT_DECLARED)
        return has_no_marker(event);
    if (event->kind == SRK_EVENT_FIGHTER)
        return event->round > 0;
    return true;
}

/* The caller frees it. */
static char *time_of(const srk_event *event) {
    if (event->round == 0)
        return format_string("%s", "");
    if (event->kind == SRK_EVENT_CARRIED || event->kind == SRK_EVENT_END)
        return format_string("end");
    if (event->when)
        return format_string("%s", event->when);
    if (event->stage != 0)
        return format_string("stage %d, SR %d", event->stage, event->sr);
    return event->sr > 0 ? format_string("SR %d", event->sr) : format_string("start");
}

static void begin_sentence(story *told, const srk_event *event) {
    char *time = time_of(event);
    hang_at(told->out, MARGIN, 0);
    put(told->out, event->sr > 0 ? STYLE_ACCENT : STYLE_FAINT, "%s", time);
    if (*time && told->out->column + 2 > told->column)
        end_line(told->out);
    hang_at(told->out, told->column, 4);
    if (event->ruling)
        put(told->out, STYLE_ACCENT, "[ruling] ");
    free(time);
}

static const char *words_of(const srk_event *event) {
    if (event->text)
        return event->text;
    return event->action ? event->action : event->name;
}

static void put_actor(printer *out, const srk_event *event, const char *joint) {
    if (!event->actor)
        return;
    put(out, STYLE_STRONG, "%s", event->actor);
    put(out, STYLE_PLAIN, "%s", joint);
}

static void put_deed(printer *out, const srk_event *event) {
    put_actor(out, event, ": ");
    put(out, STYLE_PLAIN, "%s", words_of(event));
}

/* Adds a remark in brackets, which stays in one piece. */
static void put_remark(printer *out, style look, const char *remark) {
    put(out, STYLE_PLAIN, " ");
    put_together(out, look, "(%s)", remark);
}

static void print_beneath(story *told, style look, const char *lead, const char *reason) {
    hang_at(told->out, told->column + 2, 2);
    put(told->out, look, "%s", lead);
    if (reason) {
        put(told->out, STYLE_PLAIN, ": ");
        put_lines(told->out, STYLE_PLAIN, reason);
    }
    end_line(told->out);
}

static void tell_act(story *told, const srk_event *event) {
    put_deed(told->out, event);
    if (event->simultaneous)
        put_remark(told->out, STYLE_WARNING, "simultaneous");
    if (event->failed)
        put_remark(told->out, STYLE_BAD, "fails");
    end_line(told->out);
    print_arithmetic(told->shown, told->round, event, told->column + 2);
    print_defences(told->out, event, told->column + 2);
    print_chances(told->out, event, told->column + 2);
}

/* Tells of an action that does not land now, and what becomes of it. */
static void tell_fate(story *told, const srk_event *event, style look, const char *fate) {
    put_deed(told->out, event);
    end_line(told->out);
    print_beneath(told, look, fate, event->reason);
    if (event->kind == SRK_EVENT_REFUSED || event->kind == SRK_EVENT_CARRIED)
        print_arithmetic(told->shown, told->round, event, told->column + 2);
}

static const char *unit_of(const srk_event *event) {
    return event->counts_down ? "rank" : "SR";
}

static void tell_moved(story *told, const srk_event *event) {
    char *fate =
        format_string("moves from %s %d to %s %d", unit_of(event), as_counted(event, event->from),
                      unit_of(event), as_counted(event, event->to));
    tell_fate(told, event, STYLE_WARNING, fate);
    free(fate);
}

static void tell_cancelled(story *told, const srk_event *event) {
    char *fate = event->from == SRK_NONE
                     ? format_string("cancelled")
                     : format_string("due on %s %d, but cancelled", unit_of(event),
                                     as_counted(event, event->from));
    tell_fate(told, event, STYLE_BAD, fate);
    free(fate);
}

static void tell_carried(story *told, const srk_event *event) {
    int length = larger(told->round->length, 1);
    int round = event->round + (event->to - 1) / length;
    /* A ruleset that names its times may not call that one by its number. */
    char *fate = event->when ? format_string("carries over to round %d", round)
                             : format_string("carries over to round %d, SR %d", round,
                                             (event->to - 1) % length + 1);
    tell_fate(told, event, STYLE_WARNING, fate);
    free(fate);
}

static void tell_of_actor(printer *out, const srk_event *event, style look, const char *words) {
    put_actor(out, event, " ");
    put(out, look, "%s", words);
    end_line(out);
}

static void tell_remark(printer *out, const char *lead, const char *text) {
    put(out, STYLE_WARNING, "%s: ", lead);
    put_lines(out, STYLE_PLAIN, text);
    end_line(out);
}

static void tell_note(printer *out, const srk_event *event) {
    char *lead = event->actor ? format_string("Note on %s", event->actor) : format_string("Note");
    tell_remark(out, lead, words_of(event));
    free(lead);
}

static void tell_print(printer *out, const srk_event *event) {
    const srk_field *place = srk_event_detail(event, "place");
    tell_remark(out, place && place->text ? place->text : "print", words_of(event));
}

static void tell_report(printer *out, const srk_event *event) {
    const char *words = words_of(event);
    size_t size = event->actor ? strlen(event->actor) : 0;
    bool named = size > 0 && strncmp(words, event->actor, size) == 0 && strchr(" ':", words[size]);
    /* Words that begin in lower case go on from the name: "Rurik rolls". */
    if (!named)
        put_actor(out, event, *words >= 'a' && *words <= 'z' ? " " : ": ");
    put_lines(out, STYLE_PLAIN, words);
    end_line(out);
}

static void tell(story *told, const srk_event *event) {
    printer *out = told->out;
    switch (event->kind) {
    case SRK_EVENT_ACT:
        tell_act(told, event);
        break;
    case SRK_EVENT_REFUSED:
        tell_fate(told, event, STYLE_BAD, "refused");
        break;
    case SRK_EVENT_CANCELLED:
        tell_cancelled(told, event);
        break;
    case SRK_EVENT_MOVED:
        tell_moved(told, event);
        break;
    case SRK_EVENT_CARRIED:
        tell_carried(told, event);
        break;
    case SRK_EVENT_HAPPENING:
        tell_of_actor(out, event, STYLE_WARNING, words_of(event));
        break;
    case SRK_EVENT_FIGHTER:
        tell_of_actor(out, event, STYLE_PLAIN, "joins the fight");
        break;
    case SRK_EVENT_ASKED:
        tell_of_actor(out, event, STYLE_PLAIN, "may declare now");
        break;
    case SRK_EVENT_UNDEFINED:
        tell_remark(out, "Undefined", event->reason ? event->reason : words_of(event));
        break;
    case SRK_EVENT_NOTE:
        tell_note(out, event);
        break;
    case SRK_EVENT_END:
        put(out, STYLE_STRONG, "The fight ends: %s", words_of(event));
        end_line(out);
        break;
    case SRK_EVENT_PRINT:
        tell_print(out, event);
        break;
    default:
        tell_report(out, event);
    }
}

/* Puts one fighter's markerless actions in one sentence. Returns the index of the last. */
static size_t tell_declared(story *told, size_t index) {
    const srk_event *const *events = told->round->events.items;
    const srk_event *first = events[index];
    put_actor(told->out, first, " declares ");
    put(told->out, STYLE_PLAIN, "%s", words_of(first));
    for (; index + 1 < told->round->events.count; index++) {
        const srk_event *next = events[index + 1];
        if (next->kind != SRK_EVENT_DECLARED || next->sr != first->sr ||
            next->ruling != first->ruling || strcmp(next->actor, first->actor) != 0)
            break;
        if (has_no_marker(next))
            put(told->out, STYLE_PLAIN, ", %s", words_of(next));
    }
    end_line(told->out);
    return index;
}

/* The width of the column of times, or -1 if there is nothing to tell. */
static int widest_time(const round_events *round) {
    int widest = -1;
    for (size_t i = 0; i < round->events.count; i++) {
        if (!is_told(round->events.items[i]))
            continue;
        char *time = time_of(round->events.items[i]);
        widest = larger(widest, text_width(time));
        free(time);
    }
    return widest;
}

void print_story(view *shown, const round_events *round) {
    story told = {.shown = shown, .out = &shown->out, .round = round, .column = MARGIN};
    int widest = widest_time(round);
    if (widest < 0)
        return;
    if (round->number > 0)
        told.column += smaller(larger(widest, text_width("SR 12")), WIDEST_TIME) + 2;
    if (!shown->tight)
        end_line(told.out);
    for (size_t i = 0; i < round->events.count; i++) {
        const srk_event *event = round->events.items[i];
        if (!is_told(event))
            continue;
        begin_sentence(&told, event);
        if (event->kind == SRK_EVENT_DECLARED)
            i = tell_declared(&told, i);
        else
            tell(&told, event);
    }
}
