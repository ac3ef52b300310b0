/* Findings about what has no row of its own: the rolls that the rules call for, and the order in
 * which statements are made. */
#include <string.h>

#include "study/compare/comparison.h"

/* One round, in column 0 and in another. */
typedef struct rounds {
    srk_comparison *comparison;
    srk_string_pool *pool;
    srk_event_list events[2];
    const char *label[2];
    const srk_matched_row **rows; /* By fighter: his first of the round, or NULL. */
    const srk_matched_row *first_row;
} rounds;

static const srk_matched_row *row_of(const rounds *self, const char *name) {
    int fighter = srk__fighter_number(self->comparison, name);
    return fighter < 0 ? NULL : self->rows[fighter];
}

/* NULL unless it is a roll that is left to the table. One that the dice settle is mere luck. */
static const char *roll_name(const srk_event *event) {
    if (event->kind != SRK_EVENT_REPORT || strcmp(event->name, "roll") != 0 || !event->actor ||
        srk_event_detail(event, "rolled"))
        return NULL;
    const srk_field *name = srk_event_detail(event, "roll");
    return name && name->text ? name->text : event->text;
}

static int chance_of(const srk_event *roll) {
    const srk_field *chance = srk_event_detail(roll, "chance");
    return chance ? chance->number : SRK_NONE;
}

/* A fighter's second roll of a name is matched with his second. */
static const char *roll_key(srk_string_pool *pool, srk_map *uses, const srk_event *roll) {
    const char *key = srk__pool_format(pool, "%s\n%s", roll->actor, roll_name(roll));
    int *used = srk__pool_entry(pool, uses, key, 0);
    return used ? srk__pool_format(pool, "%d %s", (*used)++, key) : "";
}

static srk_map index_rolls(const rounds *self, int side) {
    srk_map index = {.arena = &self->pool->arena}, uses = index;
    for (size_t i = 0; i < self->events[side].count; i++) {
        const srk_event *event = self->events[side].items[i];
        if (roll_name(event))
            srk__pool_entry(self->pool, &index, roll_key(self->pool, &uses, event), (int)i);
    }
    return index;
}

static void add_roll(const rounds *self, int side, const srk_event *roll, const char *rest) {
    srk_finding finding = {
        SRK_DIFFERENCE_ROLL,
        row_of(self, roll->actor),
        SRK_ABOUT_ACTOR,
        "",
        rest,
        .cause.text = srk__pool_format(self->pool, "under %s: %s", self->label[side], roll->text)};
    if (!finding.match) {
        finding.match = self->first_row;
        finding.subject = SRK_ABOUT_NOBODY;
        finding.rest = srk__pool_format(self->pool, "%s%s", roll->actor, rest);
    }
    srk__add_finding(self->comparison, finding);
}

static void find_rolls(const rounds *self) {
    srk_string_pool *pool = self->pool;
    srk_map index[2] = {index_rolls(self, 0), index_rolls(self, 1)};
    for (int side = 1; side >= 0 && !pool->failed; side--) {
        srk_map uses = {.arena = &pool->arena};
        for (size_t i = 0; i < self->events[side].count; i++) {
            const srk_event *roll = self->events[side].items[i];
            const char *name = roll_name(roll);
            if (!name)
                continue;
            const char *key = roll_key(pool, &uses, roll);
            const srk_map_entry *twin = srk__map_find(&index[!side], key, strlen(key));
            int is = chance_of(roll);
            int was = twin ? chance_of(self->events[!side].items[twin->value]) : SRK_NONE;
            if (!twin)
                add_roll(self, side, roll,
                         srk__pool_format(pool, " %s roll %s.",
                                          side ? "must now" : "need no longer", name));
            else if (side && is != was && is != SRK_NONE && was != SRK_NONE)
                add_roll(self, side, roll,
                         srk__pool_format(pool, " must now roll %s against %d%%, not %d%%.", name,
                                          is, was));
        }
    }
}

/* Those who declare before time passes, in order, and each once. */
typedef struct speakers {
    const char **names;
    size_t count;
    srk_map seen;
} speakers;

static speakers list_speakers(const rounds *self, int side) {
    srk_event_list events = self->events[side];
    speakers list = {srk__pool_allocate(self->pool, events.count + 1, sizeof *list.names),
                     .seen.arena = &self->pool->arena};
    for (size_t i = 0; list.names && i < events.count; i++) {
        const srk_event *event = events.items[i];
        if (event->sr > 0 || event->clause == 0 || event->ruling ||
            (event->kind != SRK_EVENT_DECLARED && event->kind != SRK_EVENT_REFUSED))
            continue;
        const int *place = srk__pool_entry(self->pool, &list.seen, event->actor, (int)list.count);
        if (place && (size_t)*place == list.count)
            list.names[list.count++] = event->actor;
    }
    return list;
}

static void keep_common(speakers *list, const speakers *other) {
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (srk__map_find(&other->seen, list->names[i], strlen(list->names[i])))
            list->names[kept++] = list->names[i];
    }
    list->count = kept;
}

static void find_statements(const rounds *self) {
    srk_string_pool *pool = self->pool;
    speakers was = list_speakers(self, 0), is = list_speakers(self, 1);
    keep_common(&was, &is);
    keep_common(&is, &was);
    size_t at = 0;
    while (!pool->failed && at < is.count && strcmp(was.names[at], is.names[at]) == 0)
        at++;
    if (pool->failed || at == is.count)
        return;
    srk_finding finding = {
        SRK_DIFFERENCE_STATEMENTS,
        row_of(self, is.names[at]),
        SRK_ABOUT_NOBODY,
        "",
        srk__pool_format(pool, "%s must now declare before %s.", is.names[at], was.names[at]),
        .cause.text =
            srk__pool_format(pool, "the order is %s under %s; %s under %s",
                             srk__format_names(pool, was.names, was.count), self->label[0],
                             srk__format_names(pool, is.names, is.count), self->label[1])};
    srk__add_finding(self->comparison, finding);
}

void srk__find_in_rounds(srk_comparison *self, size_t column) {
    rounds pair = {self, &self->pool,
                   .label = {srk__label_of(self, 0), srk__label_of(self, column)}};
    size_t size = sizeof(const srk_matched_row *), next = 0;
    pair.rows = srk__pool_allocate(&self->pool, self->names.count + 1, size);
    for (int round = 0; round <= self->rounds && !self->pool.failed; round++) {
        memset((void *)pair.rows, 0, self->names.count * size);
        pair.first_row = NULL;
        for (; next < self->matches.count && self->matches.items[next]->row.round == round;
             next++) {
            const srk_matched_row *row = self->matches.items[next];
            pair.first_row = pair.first_row ? pair.first_row : row;
            if (row->fighter >= 0 && !pair.rows[row->fighter])
                pair.rows[row->fighter] = row;
        }
        pair.events[0] = srk__column_round(self, 0, round);
        pair.events[1] = srk__column_round(self, column, round);
        find_rolls(&pair);
        find_statements(&pair);
    }
}
