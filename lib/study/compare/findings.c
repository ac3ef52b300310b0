/* Merging findings into differences: first across fighters, and then across rounds. */
#include <stdlib.h>

#include "study/compare/comparison.h"

static const char *const KIND_NAMES[] = {
    "clock", "order", "no_fit",  "fits",    "round",   "cancelled", "refused",   "allowed",
    "moved", "added", "dropped", "changed", "defence", "chance",    "undefined",
};

/* A finding, and its links to those that are like it. Links are indexes, and 0 ends a chain. */
typedef struct link {
    const srk_finding *finding;
    size_t next_fighter; /* In the same round. */
    size_t next_round;   /* Only for the first of a round's fighters. */
    bool follows;        /* It is in another's chain. */
    const char *sentence;
} link;

void srk_add_finding(srk_comparison *self, srk_finding finding) {
    SRK_PROSE_PUSH(&self->prose, &self->findings, finding);
}

static int round_of(const srk_finding *finding) {
    return finding->match ? finding->match->row.round : 0;
}

static int fighter_of(const srk_finding *finding) {
    return finding->match ? finding->match->fighter : -1;
}

static int compare_links(const void *first, const void *second) {
    const srk_finding *a = ((const link *)first)->finding, *b = ((const link *)second)->finding;
    if (a->kind != b->kind)
        return srk_sign((int)a->kind, (int)b->kind);
    if (round_of(a) != round_of(b))
        return srk_sign(round_of(a), round_of(b));
    return a < b ? -1 : 1;
}

/* Fighters who do the same thing are alike, whoever their targets are. */
static const char *likeness(srk_prose *prose, const srk_finding *finding) {
    const char *what = "";
    if (finding->subject == SRK_ABOUT_ACTION) {
        const srk_event *event = finding->match->leading->first;
        what = srk_say(prose, "%d %s\n%s\n%s", finding->match->nth,
                       event->target ? event->action : event->text, srk_or_empty(event->weapon),
                       srk_or_empty(event->spell));
    }
    return srk_say(prose, "%d %d\n%s\n%s\n%s\n%s", (int)finding->kind, round_of(finding), what,
                   finding->lead, finding->rest, srk_or_empty(finding->cause.text));
}

static int compare_fighters(const void *first, const void *second) {
    return srk_sign(fighter_of(*(const srk_finding *const *)first),
                    fighter_of(*(const srk_finding *const *)second));
}

/* The sentence for a round's chain of fighters. */
static const char *say_chain(srk_prose *prose, const link *links, size_t head) {
    const srk_finding *finding = links[head].finding;
    if (finding->subject == SRK_ABOUT_NOBODY)
        return finding->rest;
    size_t count = 1;
    for (size_t at = links[head].next_fighter; at; at = links[at].next_fighter)
        count++;
    const srk_finding **members = srk_prose_allocate(prose, count, sizeof *members);
    const char **names = srk_prose_allocate(prose, count, sizeof *names);
    if (!members || !names)
        return "";
    for (size_t i = 0, at = head; i < count; i++, at = links[at].next_fighter)
        members[i] = links[at].finding;
    qsort(members, count, sizeof *members, compare_fighters);

    const char *text = finding->match->row.text;
    size_t named = 0;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || fighter_of(members[i]) != fighter_of(members[i - 1]))
            names[named++] = srk_or_empty(members[i]->match->row.actor);
        if (!srk_same_text(members[i]->match->row.text, finding->match->row.text))
            text = srk_or_empty(finding->match->leading->first->action);
    }
    const char *subject = srk_say_names(prose, names, named);
    const char *nth = finding->match->nth
                          ? srk_say(prose, "%s ", srk_say_ordinal(prose, finding->match->nth))
                          : "";
    if (finding->subject == SRK_ABOUT_ACTION && named == 1)
        subject = srk_say(prose, "%s's %s\"%s\"", subject, nth, text);
    else if (finding->subject == SRK_ABOUT_ACTION)
        subject =
            srk_say(prose, "%s %s\"%s\" of %s", *finding->lead ? "the" : "The", nth, text, subject);
    return srk_say(prose, "%s%s%s", finding->lead, subject,
                   named > 1 && finding->rest_for_many ? finding->rest_for_many : finding->rest);
}

static void chain(srk_prose *prose, link *links, size_t count) {
    srk_map fighters = {.arena = &prose->arena}, rounds = {.arena = &prose->arena};
    for (size_t i = 0; i < count; i++) {
        size_t before = srk_prose_chain(prose, &fighters, likeness(prose, links[i].finding), i);
        links[i].follows = before != i;
        if (links[i].follows)
            links[before].next_fighter = i;
    }
    for (size_t i = 0; i < count; i++) {
        if (links[i].follows)
            continue;
        links[i].sentence = say_chain(prose, links, i);
        const char *cause = srk_or_empty(links[i].finding->cause.text);
        size_t before =
            srk_prose_chain(prose, &rounds, srk_say(prose, "%s\n%s", links[i].sentence, cause), i);
        links[i].follows = before != i;
        if (links[i].follows)
            links[before].next_round = i;
    }
}

/* "Round 2: ", or "Rounds 1-3, 5: ". */
static const char *say_rounds(srk_prose *prose, const link *links, size_t head) {
    const char *list = "";
    size_t at = head;
    do {
        int first = round_of(links[at].finding), last = first;
        while ((at = links[at].next_round) && round_of(links[at].finding) <= last + 1)
            last = round_of(links[at].finding);
        list = srk_say_more(prose, list, ", ",
                            first == last ? srk_say(prose, "%d", first)
                                          : srk_say(prose, "%d-%d", first, last));
    } while (at);
    return srk_say(prose, "Round%s %s: ", links[head].next_round ? "s" : "", list);
}

/* Lists the rows of every finding in a chain of rounds, and returns how many there are. */
static size_t list_rows(const link *links, size_t head, size_t *rows) {
    size_t count = 0, round = head;
    do {
        size_t at = round;
        do {
            if (links[at].finding->match)
                rows[count++] = links[at].finding->match->index;
        } while ((at = links[at].next_fighter));
    } while ((round = links[round].next_round));
    return count;
}

void srk_gather_findings(srk_comparison *self, size_t column) {
    srk_prose *prose = &self->prose;
    size_t count = self->findings.count;
    link *links = srk_prose_allocate(prose, count, sizeof *links);
    size_t *rows = srk_prose_allocate(prose, count, sizeof *rows);
    if (!links || !rows)
        return;
    for (size_t i = 0; i < count; i++)
        links[i].finding = &self->findings.items[i];
    qsort(links, count, sizeof *links, compare_links);
    chain(prose, links, count);

    for (size_t i = 0; i < count && !prose->failed; i++) {
        const srk_finding *finding = links[i].finding;
        if (links[i].follows)
            continue;
        bool dated = self->rounds > 1 && round_of(finding) > 0;
        srk_difference difference = {
            .kind = finding->kind,
            .name = KIND_NAMES[finding->kind],
            .column = column,
            .text =
                srk_say(prose, "%s%s", dated ? say_rounds(prose, links, i) : "", links[i].sentence),
            .cause = finding->cause.text,
            .terms = finding->cause.terms,
            .rows = rows,
            .row_count = list_rows(links, i, rows),
        };
        rows += difference.row_count;
        SRK_PROSE_PUSH(prose, &self->differences, difference);
        self->plays[column].column.difference_count++;
    }
    self->findings.count = 0;
}
