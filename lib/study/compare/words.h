/* Putting times, sums and names into words. */
#ifndef SRK_STUDY_COMPARE_WORDS_H
#define SRK_STUDY_COMPARE_WORDS_H

#include "base/map.h"

/* Memory for a job that makes many small strings. When it runs out, `failed` is set and strings
 * come back as "", so that the job can check once, at its end. */
typedef struct srk_prose {
    srk_arena arena;
    bool failed;
} srk_prose;

const char *srk_say(srk_prose *prose, const char *format, ...) SRK_PRINTF(2);
/* `list`, `joint` and `item`; or just one of them, if the other is "". */
const char *srk_say_more(srk_prose *prose, const char *list, const char *joint, const char *item);
/* Zeroed, or NULL. */
void *srk_prose_allocate(srk_prose *prose, size_t count, size_t item_size);
/* The number kept for `key`, which starts as `value`. NULL if memory ran out. It moves when another
 * key is added. */
int *srk_prose_entry(srk_prose *prose, srk_map *map, const char *key, int value);
/* For chaining things that are alike: the last index given with this key, or else `index`. */
size_t srk_prose_chain(srk_prose *prose, srk_map *lasts, const char *key, size_t index);

/* Appends to a vector that takes its memory from the arena's allocator. */
#define SRK_PROSE_PUSH(prose, vector, ...)                                                         \
    ((void)(SRK_PUSH((prose)->arena.allocator, vector, __VA_ARGS__) || ((prose)->failed = true)))

/* "SR 7", or what the ruleset calls the time of the event. */
const char *srk_say_time(srk_prose *prose, const srk_event *event);
/* "2nd" */
const char *srk_say_ordinal(srk_prose *prose, int number);
/* One of an action's strike ranks, as the ruleset's players count. */
int srk_as_counted(const srk_event *event, int sr);
/* "9 = from 3 + DEX 2 + weapon 4" */
const char *srk_say_arithmetic(srk_prose *prose, const srk_event *event);
/* "Asta", "Asta and Broo 1-20", or "Asta, Bran and 5 others". */
const char *srk_say_names(srk_prose *prose, const char *const *names, size_t count);

/* "-20 down", or "x1/2 crippled". */
const char *srk_say_modifier(srk_prose *prose, const srk_modifier *modifier);

/* Either may be NULL. */
bool srk_same_text(const char *a, const char *b);

static inline const char *srk_or_empty(const char *text) {
    return text ? text : "";
}

static inline int srk_sign(int a, int b) {
    return (a > b) - (a < b);
}

#endif
