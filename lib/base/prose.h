/* Making many small strings, with one check for memory at the end. */
#ifndef SRK_BASE_PROSE_H
#define SRK_BASE_PROSE_H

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

/* Either may be NULL. */
bool srk_same_text(const char *a, const char *b);

static inline const char *srk_or_empty(const char *text) {
    return text ? text : "";
}

#endif
