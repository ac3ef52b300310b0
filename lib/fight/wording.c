/* Sums, chances and times in words. Every front end and report takes them from here. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"

typedef struct output {
    srk_writer writer;
    void *user;
} output;

static void put(output out, const char *text) {
    if (*text)
        out.writer(out.user, text, strlen(text));
}

static void put_number(output out, const char *before, int number, const char *after) {
    char text[32];
    (void)snprintf(text, sizeof text, "%s%d%s", before, number, after);
    put(out, text);
}

srk_sum srk_event_sum(const srk_event *event) {
    return (srk_sum){event->start, event->terms, event->term_count, event->origin,
                     event->counts_down};
}

srk_sum srk_choice_sum(const srk_choice *choice) {
    return (srk_sum){choice->sr == SRK_NONE ? SRK_NONE : choice->start, choice->terms,
                     choice->term_count, choice->origin, choice->counts_down};
}

int srk_sum_rank(const srk_sum *sum, int sr) {
    return sr == SRK_NONE ? SRK_NONE : sum->origin + (sum->counts_down ? -sr : sr);
}

int srk_sum_total(const srk_sum *sum) {
    int total = sum->start;
    for (size_t i = 0; total != SRK_NONE && i < sum->term_count; i++)
        total += sum->terms[i].sr;
    return srk_sum_rank(sum, total);
}

static bool shows_start(const srk_sum *sum) {
    return sum->term_count == 0 || srk_sum_rank(sum, sum->start) != 0;
}

static void put_term(output out, const srk_sum *sum, size_t index) {
    const srk_term *term = &sum->terms[index];
    int amount = sum->counts_down ? -term->sr : term->sr;
    if (amount < 0 || (amount == 0 && sum->counts_down && shows_start(sum)))
        put(out, "- ");
    else if (index > 0 || shows_start(sum))
        put(out, "+ ");
    /* "6 m 2" would be hard to read, and so would a number after a whole phrase. */
    if (strpbrk(term->label, "0123456789,")) {
        put_number(out, "", abs(amount), " (");
        put(out, term->label);
        put(out, ")");
    } else {
        put(out, term->label);
        put_number(out, " ", abs(amount), "");
    }
}

void srk_write_sum_part(const srk_sum *sum, size_t part, srk_writer writer, void *user) {
    if (sum->start == SRK_NONE || part > sum->term_count)
        return;
    if (part > 0)
        put_term((output){writer, user}, sum, part - 1);
    else if (shows_start(sum))
        put_number((output){writer, user}, "from ", srk_sum_rank(sum, sum->start), "");
}

void srk_write_sum(const srk_sum *sum, srk_writer writer, void *user) {
    for (size_t part = 0; sum->start != SRK_NONE && part <= sum->term_count; part++) {
        if (part > 1 || (part == 1 && shows_start(sum)))
            put((output){writer, user}, " ");
        srk_write_sum_part(sum, part, writer, user);
    }
}

void srk_write_modifier(const srk_modifier *modifier, srk_writer writer, void *user) {
    const char *sign = modifier->amount < 0 ? "" : "+";
    if (modifier->kind == SRK_MODIFIER_CAP)
        sign = "max ";
    else if (modifier->kind == SRK_MODIFIER_DIVIDE)
        sign = "x1/";
    put_number((output){writer, user}, sign, modifier->amount, " ");
    put((output){writer, user}, srk__or_empty(modifier->label));
}

void srk_write_chance(const srk_chance *chance, srk_writer writer, void *user) {
    output out = {writer, user};
    bool skilled = chance->skill != SRK_NONE;
    if (skilled)
        put_number(out, "", chance->percent, "%");
    if (skilled && chance->modifier_count > 0)
        put_number(out, " = skill ", chance->skill, "");
    for (size_t i = 0; i < chance->modifier_count; i++) {
        if (skilled || i > 0)
            put(out, ", ");
        srk_write_modifier(&chance->modifiers[i], writer, user);
    }
}

void srk_write_time(const char *when, int stage, int sr, srk_writer writer, void *user) {
    output out = {writer, user};
    if (when) {
        put(out, when);
        return;
    }
    if (stage != 0)
        put_number(out, "stage ", stage, ", ");
    put_number(out, "SR ", sr, "");
}
