/* Cards under one ruleset or several, as tables to be read. */
#include <string.h>

#include "rules/rules.h"
#include "study/study.h"

/* What one ruleset says in a row. It is a line or a fact, or neither if the ruleset lacks it. */
typedef struct source {
    const srk_card_line *line;
    const srk_card_fact *fact;
} source;

typedef struct table_row {
    srk_handout_row shown;
    source *sources;
} table_row;

typedef struct table {
    srk_handout_card card;
    SRK_VECTOR(table_row) rows;
    SRK_VECTOR(const char *) notes;
} table;

struct srk_handout {
    srk_string_pool pool;
    srk_words columns;
    const char *key;
    table *tables;
    size_t count;
};

/* The row for a name, if `column` has yet to fill it. A new one goes after the last of its section.
 * NULL if memory ran out. */
static source *find_source(srk_handout *self, table *own, size_t column, const char *section,
                           const char *name) {
    size_t place = own->rows.count;
    for (size_t i = 0; i < own->rows.count && !self->pool.failed; i++) {
        table_row *other = &own->rows.items[i];
        if (strcmp(other->shown.section, section) != 0)
            continue;
        if (strcmp(other->shown.name, name) == 0)
            return &other->sources[column];
        place = i + 1;
    }
    table_row added = {{.section = section, .name = name},
                       srk__pool_allocate(&self->pool, self->columns.count, sizeof(source))};
    SRK_POOL_PUSH(&self->pool, &own->rows, added);
    if (self->pool.failed)
        return NULL;
    memmove(own->rows.items + place + 1, own->rows.items + place,
            (own->rows.count - 1 - place) * sizeof added);
    own->rows.items[place] = added;
    return &added.sources[column];
}

static void gather(srk_handout *self, const srk_cards *const *cards, size_t card) {
    table *own = &self->tables[card];
    source *found;
    for (size_t column = 0; column < self->columns.count; column++) {
        const srk_card_line *line;
        for (size_t i = 0; (line = srk_cards_line(cards[column], card, i)); i++) {
            if ((found = find_source(self, own, column, line->section, line->name)))
                found->line = line;
        }
    }
    for (size_t column = 0; column < self->columns.count; column++) {
        const srk_card_fact *fact;
        for (size_t i = 0; (fact = srk_cards_fact(cards[column], card, i)); i++) {
            if ((found = find_source(self, own, column, fact->section, fact->name)))
                found->fact = fact;
        }
    }
}

static const char *plain_text(const source *from) {
    return from->line ? from->line->outcome->summary : from->fact ? from->fact->text : "undefined";
}

static bool is_alike(const source *a, const source *b) {
    if (a->line && b->line &&
        !(srk__same_text(a->line->outcome->reason, b->line->outcome->reason) &&
          srk__same_text(a->line->improved->summary, b->line->improved->summary)))
        return false;
    return strcmp(plain_text(a), plain_text(b)) == 0;
}

static bool differs(const srk_handout *self, const table_row *own) {
    for (size_t column = 1; column < self->columns.count; column++) {
        if (!is_alike(own->sources, &own->sources[column]))
            return true;
    }
    return false;
}

static size_t note_number(srk_handout *self, table *own, const char *reason) {
    for (size_t i = 0; i < own->notes.count; i++) {
        if (strcmp(own->notes.items[i], reason) == 0)
            return i + 1;
    }
    SRK_POOL_PUSH(&self->pool, &own->notes, reason);
    return own->notes.count;
}

static void fill_cells(srk_handout *self, table *own, table_row *filled) {
    srk_string_pool *pool = &self->pool;
    const char **cells = srk__pool_allocate(pool, self->columns.count, sizeof *cells);
    bool *fits = srk__pool_allocate(pool, self->columns.count, sizeof *fits);
    for (size_t i = 0; cells && fits && i < self->columns.count; i++) {
        const srk_card_line *line = filled->sources[i].line;
        cells[i] = plain_text(&filled->sources[i]);
        fits[i] = !line || line->outcome->fits;
        if (line && line->outcome->reason)
            cells[i] = srk__pool_format(pool, "%s [%zu]", cells[i],
                                        note_number(self, own, line->outcome->reason));
        if (line && strcmp(line->outcome->summary, line->improved->summary) != 0)
            cells[i] = srk__pool_format(pool, "%s (%s)", cells[i], line->improved->summary);
    }
    filled->shown.cells = cells;
    filled->shown.fits = fits;
}

static void lay_out(srk_handout *self, const srk_cards *const *cards, size_t card, bool all) {
    table *own = &self->tables[card];
    gather(self, cards, card);
    size_t kept = 0;
    for (size_t i = 0; i < own->rows.count && !self->pool.failed; i++) {
        if (all || differs(self, &own->rows.items[i])) {
            own->rows.items[kept] = own->rows.items[i];
            fill_cells(self, own, &own->rows.items[kept++]);
        }
    }
    own->card.fighter = srk_cards_card(cards[0], card)->fighter;
    own->card.notes = (srk_words){own->notes.items, own->notes.count};
    if (kept == 0)
        own->card.remark = own->rows.count ? "nothing differs" : "has no weapons or spells";
    own->rows.count = kept;
}

static void fill(srk_handout *self, const srk_cards *const *cards, size_t count, bool all) {
    const char **names = srk__pool_allocate(&self->pool, count, sizeof *names);
    const char *improvement = NULL;
    size_t fighters = 0;
    for (size_t column = count; names && column-- > 0;) {
        names[column] = srk__cards_rules(cards[column])->info.name;
        const srk_card *card;
        for (fighters = 0; (card = srk_cards_card(cards[column], fighters)); fighters++)
            improvement = card->improvement ? card->improvement : improvement;
    }
    self->columns = (srk_words){names, count};
    self->tables = srk__pool_allocate(&self->pool, fighters, sizeof *self->tables);
    self->count = self->tables ? fighters : 0;
    for (size_t card = 0; card < self->count; card++)
        lay_out(self, cards, card, all);
    self->key = srk__pool_join(
        &self->pool,
        all ? "When each thing lands." : "When each thing lands, and only what differs.", " ",
        improvement ? srk__pool_format(&self->pool, "In brackets: with %s.", improvement) : "");
}

static bool are_of_the_same_fighters(const srk_cards *first, const srk_cards *other) {
    for (size_t i = 0;; i++) {
        const srk_card *a = srk_cards_card(first, i), *b = srk_cards_card(other, i);
        if (!a || !b || strcmp(a->fighter, b->fighter) != 0)
            return !a && !b;
    }
}

srk_status srk_handout_new(const srk_cards *const *cards, size_t count, bool all,
                           srk_handout **handout, srk_error *error) {
    if (handout)
        *handout = NULL;
    bool given = cards && handout && count > 0;
    for (size_t i = 0; given && i < count; i++)
        given = cards[i] != NULL;
    if (!given)
        return srk__fail_null(error, __func__);
    for (size_t i = 1; i < count; i++) {
        if (!are_of_the_same_fighters(cards[0], cards[i]))
            return srk__fail(error, SRK_ERROR_USAGE, "the cards are not of the same fighters");
    }
    const srk_allocator *allocator = &srk__cards_rules(cards[0])->context->allocator;
    srk_handout *made = srk__allocate(allocator, sizeof *made);
    if (!made)
        return srk__fail_memory(error);
    made->pool.arena.allocator = allocator;
    fill(made, cards, count, all || count == 1);
    if (made->pool.failed) {
        srk_handout_free(made);
        return srk__fail_memory(error);
    }
    *handout = made;
    return SRK_OK;
}

void srk_handout_free(srk_handout *handout) {
    if (!handout)
        return;
    const srk_allocator *allocator = handout->pool.arena.allocator;
    for (size_t i = 0; i < handout->count; i++) {
        srk__release(allocator, handout->tables[i].rows.items);
        srk__release(allocator, (void *)handout->tables[i].notes.items);
    }
    srk__arena_clear(&handout->pool.arena);
    srk__release(allocator, handout);
}

const char *srk_handout_key(const srk_handout *handout) {
    return handout->key;
}

const srk_handout_card *srk_handout_get(const srk_handout *handout, size_t card) {
    return card < handout->count ? &handout->tables[card].card : NULL;
}

const srk_handout_row *srk_handout_get_row(const srk_handout *handout, size_t card, size_t row) {
    if (card >= handout->count || row >= handout->tables[card].rows.count)
        return NULL;
    return &handout->tables[card].rows.items[row].shown;
}

srk_words srk__handout_columns(const srk_handout *handout) {
    return handout->columns;
}
