/* Telling how two records of one fight differ. */
#include <string.h>

#include "format/save/record.h"

enum { MOST_SENTENCES = 100, NO_ENTRY = -1 };

typedef struct comparer {
    srk_prose *prose;
    const srk_record *before, *now;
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

static const char *facts_lacking(srk_prose *prose, const char *facts, const char *other) {
    const char *list = "";
    for (; *facts; facts = next_fact(facts)) {
        if (!has_fact(other, facts))
            list = srk_say_more(prose, list, ", ",
                                srk_say(prose, "%.*s", (int)fact_size(facts), facts));
    }
    return list;
}

static const char *key_of(srk_prose *prose, const srk_entry *entry, bool exact) {
    return srk_say(prose, "%d %s=%.*s", entry->round, entry->what,
                   exact ? (int)fact_size(entry->facts) : 0, entry->facts);
}

/* Pairs the unpaired entries that are about one thing, in order; if `exact`, at one time too. */
static void pair_off(comparer *self, bool exact) {
    srk_prose *prose = self->prose;
    srk_map firsts = {.arena = &prose->arena};
    int *later = srk_prose_allocate(prose, self->before->count, sizeof *later);
    for (size_t i = self->before->count; i-- > 0 && !prose->failed;) {
        if (self->paired[i])
            continue;
        int *first = srk_prose_entry(prose, &firsts, key_of(prose, &self->before->items[i], exact),
                                     NO_ENTRY);
        if (first) {
            later[i] = *first;
            *first = (int)i;
        }
    }
    for (size_t i = 0; i < self->now->count && !prose->failed; i++) {
        if (self->partner[i] != NO_ENTRY)
            continue;
        int *first =
            srk_prose_entry(prose, &firsts, key_of(prose, &self->now->items[i], exact), NO_ENTRY);
        if (first && *first != NO_ENTRY) {
            self->partner[i] = *first;
            self->paired[*first] = true;
            *first = later[*first];
        }
    }
}

static void tell(comparer *self, const srk_entry *entry, const char *change) {
    if (self->sentences->count >= MOST_SENTENCES)
        self->untold++;
    else
        SRK_PROSE_PUSH(self->prose, self->sentences,
                       srk_say(self->prose, "Round %d, %s: %s", entry->round, entry->what, change));
}

static const char *first_fact(srk_prose *prose, const srk_entry *entry) {
    return srk_say(prose, "%.*s", (int)fact_size(entry->facts), entry->facts);
}

/* Tells of the entries of `before` from `*next` on that are gone, as far as a round. */
static void tell_gone(comparer *self, size_t *next, int until) {
    for (; *next < self->before->count && self->before->items[*next].round <= until; ++*next) {
        const srk_entry *entry = &self->before->items[*next];
        if (!self->paired[*next])
            tell(self, entry,
                 srk_say(self->prose, "was %s, and now does not arise",
                         first_fact(self->prose, entry)));
    }
}

/* `*latest` is the last entry of `before` that has so far come again at the same time. */
static void tell_change(comparer *self, const srk_entry *entry, int partner, int *latest) {
    srk_prose *prose = self->prose;
    const srk_entry *old = &self->before->items[partner];
    /* A later release may know more facts, which is no change. */
    const char *lost = facts_lacking(prose, old->facts, entry->facts);
    const char *gained = facts_lacking(prose, entry->facts, old->facts);
    if (*lost)
        tell(self, entry, srk_say(prose, "was %s; now %s", lost, *gained ? gained : "not"));
    if (strncmp(entry->facts, "SR ", 3) != 0 || !has_fact(entry->facts, old->facts))
        return;
    if (partner < *latest)
        tell(self, entry, srk_say(prose, "now comes after %s", self->before->items[*latest].what));
    else
        *latest = partner;
}

static void compare(srk_prose *prose, const srk_record *before, const srk_record *now, int until,
                    srk_sentences *sentences) {
    comparer self = {prose, before, now, NULL, NULL, sentences, 0};
    self.partner = srk_prose_allocate(prose, now->count, sizeof *self.partner);
    self.paired = srk_prose_allocate(prose, before->count, sizeof *self.paired);
    if (prose->failed)
        return;
    for (size_t i = 0; i < now->count; i++)
        self.partner[i] = NO_ENTRY;
    pair_off(&self, true);
    pair_off(&self, false);

    size_t next_gone = 0;
    int latest = NO_ENTRY;
    for (size_t i = 0; i < now->count && now->items[i].round <= until; i++) {
        const srk_entry *entry = &now->items[i];
        tell_gone(&self, &next_gone, entry->round - 1);
        if (self.partner[i] != NO_ENTRY)
            tell_change(&self, entry, self.partner[i], &latest);
        else
            tell(&self, entry, srk_say(prose, "did not arise; now %s", first_fact(prose, entry)));
    }
    tell_gone(&self, &next_gone, until);
    if (self.untold)
        SRK_PROSE_PUSH(prose, sentences, srk_say(prose, "There are %zu more.", self.untold));
}

srk_status srk_record_check(srk_prose *prose, const srk_record *before, srk_fight *fight, int until,
                            srk_sentences *sentences, srk_error *error) {
    srk_record now = {0};
    if (srk_record_fight(prose, fight, &now, error) == SRK_OK)
        compare(prose, before, &now, until, sentences);
    srk_release(prose->arena.allocator, now.items);
    return prose->failed ? srk_fail_memory(error) : SRK_OK;
}
