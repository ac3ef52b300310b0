/* A hash table from strings to numbers. */
#ifndef SRK_BASE_MAP_H
#define SRK_BASE_MAP_H

#include "base/arena.h"

typedef struct srk_map_entry {
    const char *key;
    size_t size;
    int value;
} srk_map_entry;

/* Start from {.arena = …}. The arena holds the keys and the table, so there is nothing to free. */
typedef struct srk_map {
    srk_arena *arena;
    srk_map_entry *entries;
    size_t count, capacity;
} srk_map;

/* Entries move when another is added; their keys do not. */
const srk_map_entry *srk_map_find(const srk_map *map, const char *key, size_t size);

/* The entry for `key`, added with a copy of the key and `value` if it is new. NULL if memory ran
 * out. */
srk_map_entry *srk_map_add(srk_map *map, const char *key, size_t size, int value);

#endif
