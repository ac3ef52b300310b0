/* Merging findings into differences: first across fighters, and then across rounds. */
#include <stdlib.h>

#include "study/compare/comparison.h"

static const char *const KIND_NAMES[] = {
    "clock",   "order",   "no_fit",    "fits",  "round",      "cancelled",
    "refused", "allowed", "moved",     "added", "dropped",    "changed",
    "defence", "chance",  "undefined", "roll",  "statements",
};

/* A finding, and its links to those that are like it. Links are indexes, and 0 ends a chain. */
typedef struct link {
    const srk_finding *finding;
    size_t next_fighter; /* In the same round. */
    size_t next_round;   /* Only for the first of a round's fighters. */
    bool follows;        /* It is in another's chain. */
    const char *sentence;
} link;

void srk__add_finding(srk_comparison *self, srk_finding finding) {
    SRK_POOL_PUSH(&self->pool, &self->findings, finding);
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
        return srk__sign((int)a->kind, (int)b->kind);
    if (round_of(a) != round_of(b))
        return srk__sign(round_of(a), round_of(b));
    return a < b ? -1 : 1;
}

/* Fighters who do the same thing are alike, whoever their targets are. */
static const char *likeness(srk_string_pool *pool, const srk_finding *finding) {
    const char *what = "";
    if (finding->subject == SRK_ABOUT_ACTION) {
        const srk_event *event = finding->match->leading->first;
        what = srk__pool_format(pool, "%d %s\n%s\n%s", finding->match->nth,
                                event->target ? event->action : event->text,
                                srk__or_empty(event->weapon), srk__or_empty(event->spell));
    }
    return srk__pool_format(pool, "%d %d\n%s\n%s\n%s\n%s", (int)finding->kind, round_of(finding),
                            what, finding->lead, finding->rest, srk__or_empty(finding->cause.text));
}

static int compare_fighters(const void *first, const void *second) {
    return srk__sign(fighter_of(*(const srk_finding *const *)first),
                     fighter_of(*(const srk_finding *const *)second));
}

/* The sentence for a round's chain of fighters. */
static const char *format_chain(srk_string_pool *pool, const link *links, size_t head) {
    const srk_finding *finding = links[head].finding;
    if (finding->subject == SRK_ABOUT_NOBODY)
        return finding->rest;
    size_t count = 1;
    for (size_t at = links[head].next_fighter; at; at = links[at].next_fighter)
        count++;
    const srk_finding **members = srk__pool_allocate(pool, count, sizeof *members);
    const char **names = srk__pool_allocate(pool, count, sizeof *names);
    if (!members || !names)
        return "";
    for (size_t i = 0, at = head; i < count; i++, at = links[at].next_fighter)
        members[i] = links[at].finding;
    qsort(members, count, sizeof *members, compare_fighters);

    const char *text = finding->match->row.text;
    size_t named = 0;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || fighter_of(members[i]) != fighter_of(members[i - 1]))
            names[named++] = srk__or_empty(members[i]->match->row.actor);
        if (!srk__same_text(members[i]->match->row.text, finding->match->row.text))
            text = srk__or_empty(finding->match->leading->first->action);
    }
    const char *subject = srk__format_names(pool, names, named);
    const char *nth =
        finding->match->nth
            ? srk__pool_format(pool, "%s ", srk__format_ordinal(pool, finding->match->nth))
            : "";
    if (finding->subject == SRK_ABOUT_ACTION && named == 1)
        subject = srk__pool_format(pool, "%s's %s\"%s\"", subject, nth, text);
    else if (finding->subject == SRK_ABOUT_ACTION)
        subject = srk__pool_format(pool, "%s %s\"%s\" of %s", *finding->lead ? "the" : "The", nth,
                                   text, subject);
    return srk__pool_format(pool, "%s%s%s", finding->lead, subject,
                            named > 1 && finding->rest_for_many ? finding->rest_for_many
                                                                : finding->rest);
}

static void chain(srk_string_pool *pool, link *links, size_t count) {
    srk_map fighters = {.arena = &pool->arena}, rounds = {.arena = &pool->arena};
    for (size_t i = 0; i < count; i++) {
        size_t before = srk__pool_chain(pool, &fighters, likeness(pool, links[i].finding), i);
        links[i].follows = before != i;
        if (links[i].follows)
            links[before].next_fighter = i;
    }
    for (size_t i = 0; i < count; i++) {
        if (links[i].follows)
            continue;
        links[i].sentence = format_chain(pool, links, i);
        const char *cause = srk__or_empty(links[i].finding->cause.text);
        size_t before = srk__pool_chain(
            pool, &rounds, srk__pool_format(pool, "%s\n%s", links[i].sentence, cause), i);
        links[i].follows = before != i;
        if (links[i].follows)
            links[before].next_round = i;
    }
}

/* "Round 2: ", or "Rounds 1-3, 5: ". */
static const char *format_rounds(srk_string_pool *pool, const link *links, size_t head) {
    const char *list = "";
    size_t at = head;
    do {
        int first = round_of(links[at].finding), last = first;
        while ((at = links[at].next_round) && round_of(links[at].finding) <= last + 1)
            last = round_of(links[at].finding);
        list = srk__pool_join(pool, list, ", ",
                              first == last ? srk__pool_format(pool, "%d", first)
                                            : srk__pool_format(pool, "%d-%d", first, last));
    } while (at);
    return srk__pool_format(pool, "Round%s %s: ", links[head].next_round ? "s" : "", list);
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

void srk__merge_findings(srk_comparison *self, size_t column) {
    srk_string_pool *pool = &self->pool;
    size_t count = self->findings.count;
    link *links = srk__pool_allocate(pool, count, sizeof *links);
    size_t *rows = srk__pool_allocate(pool, count, sizeof *rows);
    if (!links || !rows)
        return;
    for (size_t i = 0; i < count; i++)
        links[i].finding = &self->findings.items[i];
    qsort(links, count, sizeof *links, compare_links);
    chain(pool, links, count);

    for (size_t i = 0; i < count && !pool->failed; i++) {
        const srk_finding *finding = links[i].finding;
        if (links[i].follows)
            continue;
        bool dated = self->rounds > 1 && round_of(finding) > 0;
        srk_difference difference = {
            .kind = finding->kind,
            .name = KIND_NAMES[finding->kind],
            .column = column,
            .text = srk__pool_format(pool, "%s%s", dated ? format_rounds(pool, links, i) : "",
                                     links[i].sentence),
            .cause = finding->cause.text,
            .terms = finding->cause.terms,
            .rows = rows,
            .row_count = list_rows(links, i, rows),
        };
        rows += difference.row_count;
        SRK_POOL_PUSH(pool, &self->differences, difference);
        self->plays[column].column.difference_count++;
    }
    self->findings.count = 0;
}
