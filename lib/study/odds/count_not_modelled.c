/* Counting the fights of a simulation in which each thing that is not modelled came up. */
#include "study/odds/odds.h"

#include <stdlib.h>
#include <string.h>

#include "fight/fight.h"

static srk_not_modelled *find(const srk_not_modelled_counts *counts, size_t scenario,
                              const char *what, const char *how) {
    for (size_t i = 0; i < counts->count; i++) {
        srk_not_modelled *counted = &counts->items[i].counted;
        if (counts->items[i].scenario == scenario && strcmp(counted->what, what) == 0 &&
            strcmp(counted->how, how) == 0)
            return counted;
    }
    return NULL;
}

bool srk__count_not_modelled(const srk_allocator *allocator, srk_not_modelled_counts *counts,
                             size_t scenario, const srk_fight *fight) {
    const srk_not_modelled_entry *entry;
    for (size_t i = 0; (entry = srk__fight_not_modelled(fight, i)); i++) {
        srk_not_modelled *counted = find(counts, scenario, entry->what, entry->how);
        srk_not_modelled_count first = {scenario, {entry->what, entry->how, 1, NULL}};
        if (counted)
            counted->fights++;
        else if (!SRK_PUSH(allocator, counts, first))
            return false;
    }
    return true;
}

bool srk__merge_not_modelled(srk_simulation *simulation, const srk_not_modelled_counts *more) {
    for (size_t i = 0; i < more->count; i++) {
        srk_not_modelled_count count = more->items[i];
        srk_not_modelled *counted =
            find(&simulation->not_modelled, count.scenario, count.counted.what, count.counted.how);
        if (counted) {
            counted->fights += count.counted.fights;
            continue;
        }
        count.counted.what = srk__arena_string(&simulation->pool.arena, count.counted.what);
        count.counted.how = srk__arena_string(&simulation->pool.arena, count.counted.how);
        if (!count.counted.what || !count.counted.how ||
            !SRK_PUSH(&simulation->allocator, &simulation->not_modelled, count))
            return false;
    }
    return true;
}

static int compare_counts(const void *first, const void *second) {
    const srk_not_modelled_count *a = first, *b = second;
    if (a->scenario != b->scenario)
        return a->scenario < b->scenario ? -1 : 1;
    if (a->counted.fights != b->counted.fights)
        return a->counted.fights > b->counted.fights ? -1 : 1;
    return strcmp(a->counted.text, b->counted.text);
}

bool srk__finish_not_modelled(srk_simulation *simulation) {
    for (size_t i = 0; i < simulation->not_modelled.count; i++) {
        srk_not_modelled *counted = &simulation->not_modelled.items[i].counted;
        int percent =
            (int)((200 * counted->fights + simulation->fights) / (2 * simulation->fights));
        counted->text =
            srk__arena_format(&simulation->pool.arena, "%s, %s in %s%d%% of fights", counted->what,
                              counted->how, percent ? "" : "under ", percent ? percent : 1);
        if (!counted->text)
            return false;
    }
    if (simulation->not_modelled.count > 1)
        qsort(simulation->not_modelled.items, simulation->not_modelled.count,
              sizeof(srk_not_modelled_count), compare_counts);
    return true;
}
