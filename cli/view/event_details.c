/* The lines beneath an event: its arithmetic, defences and chances. */
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

static bool is_shipped(const srk_rules *rules, const char *name) {
    const srk_script_info *script;
    for (size_t i = 0; (script = srk_rules_script(rules, i)); i++)
        if (strcmp(script->name, name) == 0 || strcmp(script->path, name) == 0)
            return script->shipped;
    return false;
}

/* A row may break before a term's sign, but not within the term. */
static void put_term(fight_view *view, const srk_term *term, bool first) {
    printer *out = &view->out;
    (first ? put_together : put)(out, STYLE_PLAIN, " ");
    if (term->sr < 0 || !first)
        put_together(out, STYLE_PLAIN, "%c ", term->sr < 0 ? '-' : '+');
    /* "6 m 2" would be hard to read, and so would a number after a whole phrase. */
    if (strpbrk(term->label, "0123456789,"))
        put_together(out, STYLE_PLAIN, "%d (%s)", abs(term->sr), term->label);
    else
        put_together(out, STYLE_PLAIN, "%s %d", term->label, abs(term->sr));
    if (term->script && (view->all_sources || !is_shipped(view->rules, term->script)))
        put_together(out, STYLE_FAINT, " [%s]", term->script);
}

int as_counted(const srk_event *event, int sr) {
    return event->origin + (event->counts_down ? -sr : sr);
}

/* Counting down, the first term is shown as the rank that it comes down to: "DEX 14 - spell 3". */
static void put_countdown(fight_view *view, const srk_event *event) {
    for (size_t i = 0; i < event->term_count; i++) {
        srk_term term = event->terms[i];
        term.sr = i == 0 ? as_counted(event, event->start + term.sr) : -term.sr;
        put_term(view, &term, i == 0);
    }
}

static void put_sum(fight_view *view, const srk_event *event) {
    int start = as_counted(event, event->start);
    bool shows_start = start != 0 || event->term_count == 0;
    if (shows_start)
        put_together(&view->out, STYLE_PLAIN, " from %d", start);
    for (size_t i = 0; i < event->term_count; i++)
        put_term(view, &event->terms[i], i == 0 && !shows_start);
}

void print_arithmetic(fight_view *view, const round_events *round, const srk_event *event,
                      int indent) {
    printer *out = &view->out;
    if (event->start == SRK_NONE)
        return;
    int total = event->start;
    for (size_t i = 0; i < event->term_count; i++)
        total += event->terms[i].sr;

    pad_to(out, indent);
    put(out, STYLE_ACCENT, "%d", as_counted(event, total));
    put(out, STYLE_PLAIN, " =");
    hang_at(out, out->column, 1);
    if (event->counts_down && event->term_count > 0)
        put_countdown(view, event);
    else
        put_sum(view, event);
    if (event->start < 0 && round->length > 0) {
        int rounds_ago = (round->length - 1 - event->start) / round->length;
        put(out, STYLE_PLAIN, " ");
        put_together(out, STYLE_FAINT, "(begun in round %d)", round->number - rounds_ago);
    }
    end_line(out);
}

static bool same_text(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool same_availability(const srk_defence *a, const srk_defence *b) {
    return same_text(a->closed, b->closed) && same_text(a->by, b->by);
}

/* Puts "parry or dodge": every defence that is as open or closed as `like`. */
static void put_alike(printer *out, const srk_event *event, const srk_defence *like, style look) {
    const char *separator = "";
    for (size_t i = 0; i < event->defence_count; i++) {
        if (!same_availability(&event->defences[i], like))
            continue;
        put(out, look, "%s%s", separator, event->defences[i].name);
        separator = " or ";
    }
}

/* The first defence that is as open or closed as `like`, or NULL. */
static const srk_defence *first_alike(const srk_event *event, const srk_defence *like) {
    for (size_t i = 0; i < event->defence_count; i++)
        if (same_availability(&event->defences[i], like))
            return &event->defences[i];
    return NULL;
}

/* Puts "may parry" or "cannot dodge (why)", after its fighter unless `last` was his as well. */
static void put_availability(printer *out, const srk_event *event, const srk_defence *like,
                             const srk_defence *last) {
    const char *target = event->target ? event->target : "The target";
    if (!last || !same_text(last->by, like->by))
        put(out, STYLE_PLAIN, "%s%s", last ? "; " : "", like->by ? like->by : target);
    else
        put(out, STYLE_PLAIN, ";");
    style look = like->closed ? STYLE_PLAIN : STYLE_GOOD;
    put(out, look, "%s", like->closed ? " cannot " : " may ");
    put_alike(out, event, like, look);
    if (like->closed)
        put(out, STYLE_FAINT, " (%s)", like->closed);
}

void print_defences(printer *out, const srk_event *event, int indent) {
    if (event->defence_count == 0)
        return;
    hang_at(out, indent, 2);
    const srk_defence *last = NULL;
    for (int closed = 0; closed < 2; closed++) {
        for (size_t i = 0; i < event->defence_count; i++) {
            const srk_defence *defence = &event->defences[i];
            if ((defence->closed != NULL) != closed || first_alike(event, defence) != defence)
                continue;
            put_availability(out, event, defence, last);
            last = defence;
        }
    }
    end_line(out);
}

static void put_modifier(printer *out, const srk_modifier *modifier) {
    if (modifier->kind == SRK_MODIFIER_CAP)
        put_together(out, STYLE_PLAIN, "max %d %s", modifier->amount, modifier->label);
    else if (modifier->kind == SRK_MODIFIER_DIVIDE)
        put_together(out, STYLE_PLAIN, "x1/%d %s", modifier->amount, modifier->label);
    else
        put_together(out, STYLE_PLAIN, "%+d %s", modifier->amount, modifier->label);
}

static void print_chance(printer *out, const srk_chance *chance, int indent) {
    bool skilled = chance->skill != SRK_NONE;
    if (!skilled && chance->modifier_count == 0)
        return;
    hang_at(out, indent, 2);
    put(out, STYLE_PLAIN, "%s's %s: ", chance->fighter, chance->name);
    if (skilled)
        put(out, STYLE_STRONG, "%d%%", chance->percent);
    if (skilled && chance->modifier_count > 0)
        put(out, STYLE_PLAIN, " = skill %d", chance->skill);
    for (size_t i = 0; i < chance->modifier_count; i++) {
        if (skilled || i > 0)
            put(out, STYLE_PLAIN, ", ");
        put_modifier(out, &chance->modifiers[i]);
    }
    end_line(out);
}

void print_chances(printer *out, const srk_event *event, int indent) {
    for (size_t i = 0; i < event->chance_count; i++)
        print_chance(out, &event->chances[i], indent);
}
