/* The lines beneath an event: its arithmetic, defences and chances. */
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

char *format_time(const char *when, int stage, int sr) {
    char *words = format_string("%s", "");
    srk_write_time(when, stage, sr, write_to_string, &words);
    return words;
}

char *format_rank(srk_sum sum, int sr) {
    return format_string("%s %d", sum.counts_down ? "rank" : "SR", srk_sum_rank(&sum, sr));
}

static bool is_shipped(const srk_rules *rules, const char *name) {
    const srk_script_info *script;
    for (size_t i = 0; (script = srk_rules_script(rules, i)); i++)
        if (strcmp(script->name, name) == 0 || strcmp(script->path, name) == 0)
            return script->shipped;
    return false;
}

/* A row may break before any part but the first, and not within one. */
static void put_sum(fight_view *view, const srk_sum *sum) {
    printer *out = &view->out;
    bool first = true;
    for (size_t part = 0; part <= sum->term_count; part++) {
        char *words = NULL;
        srk_write_sum_part(sum, part, write_to_string, &words);
        if (!words)
            continue;
        (first ? put_together : put)(out, STYLE_PLAIN, " ");
        put_together(out, STYLE_PLAIN, "%s", words);
        free(words);
        first = false;
        const char *script = part > 0 ? sum->terms[part - 1].script : NULL;
        if (script && (view->all_sources || !is_shipped(view->rules, script)))
            put_together(out, STYLE_FAINT, " [%s]", script);
    }
}

void print_arithmetic(fight_view *view, const round_events *round, const srk_event *event,
                      int indent) {
    printer *out = &view->out;
    srk_sum sum = srk_event_sum(event);
    if (sum.start == SRK_NONE)
        return;
    pad_to(out, indent);
    put(out, STYLE_ACCENT, "%d", srk_sum_total(&sum));
    put(out, STYLE_PLAIN, " =");
    hang_at(out, out->column, 1);
    put_sum(view, &sum);
    if (event->start < 0 && round->length > 0) {
        int rounds_ago = (round->length - 1 - event->start) / round->length;
        put(out, STYLE_PLAIN, " ");
        put_together(out, STYLE_FAINT, "(begun in round %d)", round->number - rounds_ago);
    }
    end_line(out);
}

void print_ban(fight_view *view, const srk_event *event, int indent) {
    if (!event->ban || !view->all_sources)
        return;
    hang_at(&view->out, indent, 2);
    put(&view->out, STYLE_FAINT, "by %s [%s]", event->ban, event->ban_script);
    end_line(&view->out);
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

static void put_thresholds(printer *out, srk_thresholds thresholds) {
    for (size_t i = 0; i < thresholds.count; i++) {
        put(out, STYLE_PLAIN, " ");
        put_together(out, STYLE_FAINT, "%s%s %d%s", i == 0 ? "(" : "", thresholds.items[i].name,
                     thresholds.items[i].roll, i + 1 < thresholds.count ? "," : ")");
    }
}

static void print_chance(printer *out, const srk_chance *chance, srk_thresholds thresholds,
                         int indent) {
    char *words = NULL;
    srk_write_chance(chance, write_to_string, &words);
    if (!words)
        return;
    hang_at(out, indent, 2);
    put(out, STYLE_PLAIN, "%s's %s: ", chance->fighter, chance->name);
    /* The percentage stands out, and a row breaks only between modifiers. */
    size_t percentage = chance->skill == SRK_NONE ? 0 : strcspn(words, " ");
    put(out, STYLE_STRONG, "%.*s", (int)percentage, words);
    const char *rest = words + percentage;
    for (const char *comma; (comma = strstr(rest, ", ")); rest = comma + 2) {
        put_together(out, STYLE_PLAIN, "%.*s", (int)(comma - rest), rest);
        put(out, STYLE_PLAIN, ", ");
    }
    put_together(out, STYLE_PLAIN, "%s", rest);
    put_thresholds(out, thresholds);
    end_line(out);
    free(words);
}

void print_chances(printer *out, const srk_event *event, int indent) {
    for (size_t i = 0; i < event->chance_count; i++)
        print_chance(out, &event->chances[i], event->thresholds[i], indent);
}
