/* Telling how two records of one fight differ. */
#include <string.h>

#include "scenario/save.h"

enum { MOST_SENTENCES = 100, NO_ENTRY = -1 };

typedef struct comparer {
    srk_string_pool *pool;
    const srk_save_record *before, *now;
    int *partner; /* For each entry of `now`: the same thing's entry in `before`, or NO_ENTRY. */
    bool *paired; /* For each entry of `before`. */
    srk_sentences *sentences;
    size_t untold;
} comparer;

static size_t fact_size(const char *facts) {
    return strcspn(facts, ";");
}

static const char *next_fact(const char *facts) {
    facts += fact_size(facts);
    return facts + strspn(facts, "; ");
}

/* Whether `list` has the first fact of `wanted`. */
static bool has_fact(const char *list, const char *wanted) {
    size_t size = fact_size(wanted);
    for (; *list; list = next_fact(list)) {
        if (fact_size(list) == size && strncmp(list, wanted, size) == 0)
            return true;
    }
    return false;
}

static const char *facts_lacking(srk_string_pool *pool, const char *facts, const char *other) {
    const char *list = "";
    for (; *facts; facts = next_fact(facts)) {
        if (!has_fact(other, facts))
            list = srk__pool_join(pool, list, ", ",
                                  srk__pool_format(pool, "%.*s", (int)fact_size(facts), facts));
    }
    return list;
}

static const char *key_of(srk_string_pool *pool, const srk_record_entry *entry, bool exact) {
    return srk__pool_format(pool, "%d %s=%.*s", entry->round, entry->what,
                            exact ? (int)fact_size(entry->facts) : 0, entry->facts);
}

/* Pairs the unpaired entries that are about one thing, in order; if `exact`, at one time too. */
static void pair_off(comparer *self, bool exact) {
    srk_string_pool *pool = self->pool;
    srk_map firsts = {.arena = &pool->arena};
    int *later = srk__pool_allocate(pool, self->before->count, sizeof *later);
    for (size_t i = self->before->count; i-- > 0 && !pool->failed;) {
        if (self->paired[i])
            continue;
        int *first =
            srk__pool_entry(pool, &firsts, key_of(pool, &self->before->items[i], exact), NO_ENTRY);
        if (first) {
            later[i] = *first;
            *first = (int)i;
        }
    }
    for (size_t i = 0; i < self->now->count && !pool->failed; i++) {
        if (self->partner[i] != NO_ENTRY)
            continue;
        int *first =
            srk__pool_entry(pool, &firsts, key_of(pool, &self->now->items[i], exact), NO_ENTRY);
        if (first && *first != NO_ENTRY) {
            self->partner[i] = *first;
            self->paired[*first] = true;
            *first = later[*first];
        }
    }
}

static void tell(comparer *self, const srk_record_entry *entry, const char *change) {
    if (self->sentences->count >= MOST_SENTENCES)
        self->untold++;
    else
        SRK_POOL_PUSH(
            self->pool, self->sentences,
            srk__pool_format(self->pool, "Round %d, %s: %s", entry->round, entry->what, change));
}

static const char *first_fact(srk_string_pool *pool, const srk_record_entry *entry) {
    return srk__pool_format(pool, "%.*s", (int)fact_size(entry->facts), entry->facts);
}

/* Tells of the entries of `before` from `*next` on that are gone, as far as a round. */
static void tell_gone(comparer *self, size_t *next, int until) {
    for (; *next < self->before->count && self->before->items[*next].round <= until; ++*next) {
        const srk_record_entry *entry = &self->before->items[*next];
        if (!self->paired[*next])
            tell(self, entry,
                 srk__pool_format(self->pool, "was %s, and now does not arise",
                                  first_fact(self->pool, entry)));
    }
}

/* `*latest` is the last entry of `before` that has so far come again at the same time. */
static void tell_change(comparer *self, const srk_record_entry *entry, int partner, int *latest) {
    srk_string_pool *pool = self->pool;
    const srk_record_entry *old = &self->before->items[partner];
    /* A later release may know more facts, which is no change. */
    const char *lost = facts_lacking(pool, old->facts, entry->facts);
    const char *gained = facts_lacking(pool, entry->facts, old->facts);
    if (*lost)
        tell(self, entry, srk__pool_format(pool, "was %s; now %s", lost, *gained ? gained : "not"));
    if (strncmp(entry->facts, "SR ", 3) != 0 || !has_fact(entry->facts, old->facts))
        return;
    if (partner < *latest)
        tell(self, entry,
             srk__pool_format(pool, "now comes after %s", self->before->items[*latest].what));
    else
        *latest = partner;
}

static void compare(srk_string_pool *pool, const srk_save_record *before,
                    const srk_save_record *now, int until, srk_sentences *sentences) {
    comparer self = {pool, before, now, NULL, NULL, sentences, 0};
    self.partner = srk__pool_allocate(pool, now->count, sizeof *self.partner);
    self.paired = srk__pool_allocate(pool, before->count, sizeof *self.paired);
    if (pool->failed)
        return;
    for (size_t i = 0; i < now->count; i++)
        self.partner[i] = NO_ENTRY;
    pair_off(&self, true);
    pair_off(&self, false);

    size_t next_gone = 0;
    int latest = NO_ENTRY;
    for (size_t i = 0; i < now->count && now->items[i].round <= until; i++) {
        const srk_record_entry *entry = &now->items[i];
        tell_gone(&self, &next_gone, entry->round - 1);
        if (self.partner[i] != NO_ENTRY)
            tell_change(&self, entry, self.partner[i], &latest);
        else
            tell(&self, entry,
                 srk__pool_format(pool, "did not arise; now %s", first_fact(pool, entry)));
    }
    tell_gone(&self, &next_gone, until);
    if (self.untold)
        SRK_POOL_PUSH(pool, sentences, srk__pool_format(pool, "There are %zu more.", self.untold));
}

srk_status srk__record_check(srk_string_pool *pool, const srk_save_record *before, srk_fight *fight,
                             int until, srk_sentences *sentences, srk_error *error) {
    srk_save_record now = {0};
    if (srk__record_fight(pool, fight, &now, error) == SRK_OK)
        compare(pool, before, &now, until, sentences);
    srk__release(pool->arena.allocator, now.items);
    return pool->failed ? srk__fail_memory(error) : SRK_OK;
}
