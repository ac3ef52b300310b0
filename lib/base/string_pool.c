/* Making many small strings, with one check for memory at the end. */
#include "base/base.h"

#include <string.h>

const char *srk__pool_format(srk_string_pool *pool, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = pool->failed ? NULL : srk__arena_vformat(&pool->arena, format, arguments);
    va_end(arguments);
    pool->failed = !text;
    return srk__or_empty(text);
}

const char *srk__pool_join(srk_string_pool *pool, const char *list, const char *joint,
                           const char *item) {
    if (!*list || !*item)
        return *list ? list : item;
    return srk__pool_format(pool, "%s%s%s", list, joint, item);
}

void *srk__pool_allocate(srk_string_pool *pool, size_t count, size_t item_size) {
    bool possible = !pool->failed && count <= SIZE_MAX / item_size;
    void *block = possible ? srk__arena_allocate(&pool->arena, count * item_size) : NULL;
    pool->failed = !block;
    return block;
}

int *srk__pool_entry(srk_string_pool *pool, srk_map *map, const char *key, int value) {
    srk_map_entry *entry = pool->failed ? NULL : srk__map_add(map, key, strlen(key), value);
    pool->failed = !entry;
    return entry ? &entry->value : NULL;
}

size_t srk__pool_chain(srk_string_pool *pool, srk_map *lasts, const char *key, size_t index) {
    int *last = srk__pool_entry(pool, lasts, key, (int)index);
    size_t before = last ? (size_t)*last : index;
    if (last)
        *last = (int)index;
    return before;
}

bool srk__same_text(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}
