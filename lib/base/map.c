/* A hash table from strings to numbers. */
#include "base/base.h"

#include <string.h>

/* FNV-1a. */
uint64_t srk__hash(const char *key, size_t size) {
    uint64_t value = 14695981039346656037U;
    for (size_t i = 0; i < size; i++)
        value = (value ^ (unsigned char)key[i]) * 1099511628211U;
    return value ^ value >> 32;
}

/* The entry that holds `key`, or the empty one where it belongs. */
static srk_map_entry *probe(const srk_map *map, const char *key, size_t size) {
    for (size_t at = (size_t)srk__hash(key, size);; at++) {
        srk_map_entry *entry = &map->entries[at & (map->capacity - 1)];
        if (!entry->key || (entry->size == size && memcmp(entry->key, key, size) == 0))
            return entry;
    }
}

const srk_map_entry *srk__map_find(const srk_map *map, const char *key, size_t size) {
    const srk_map_entry *entry = map->count ? probe(map, key, size) : NULL;
    return entry && entry->key ? entry : NULL;
}

static bool grow(srk_map *map) {
    srk_map larger = *map;
    larger.capacity = map->capacity ? map->capacity * 2 : 16;
    larger.entries = srk__arena_allocate(map->arena, larger.capacity * sizeof *larger.entries);
    if (!larger.entries)
        return false;
    for (size_t i = 0; i < map->capacity; i++) {
        const srk_map_entry *entry = &map->entries[i];
        if (entry->key)
            *probe(&larger, entry->key, entry->size) = *entry;
    }
    *map = larger;
    return true;
}

srk_map_entry *srk__map_add(srk_map *map, const char *key, size_t size, int value) {
    if (map->count * 2 >= map->capacity && !grow(map))
        return NULL;
    srk_map_entry *entry = probe(map, key, size);
    if (!entry->key) {
        const char *copy = srk__arena_text(map->arena, key, size);
        if (!copy)
            return NULL;
        *entry = (srk_map_entry){copy, size, value};
        map->count++;
    }
    return entry;
}
