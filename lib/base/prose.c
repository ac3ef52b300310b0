#include "base/prose.h"

#include <string.h>

const char *srk_say(srk_prose *prose, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = prose->failed ? NULL : srk_arena_vformat(&prose->arena, format, arguments);
    va_end(arguments);
    prose->failed = !text;
    return srk_or_empty(text);
}

const char *srk_say_more(srk_prose *prose, const char *list, const char *joint, const char *item) {
    if (!*list || !*item)
        return *list ? list : item;
    return srk_say(prose, "%s%s%s", list, joint, item);
}

void *srk_prose_allocate(srk_prose *prose, size_t count, size_t item_size) {
    bool possible = !prose->failed && count <= SIZE_MAX / item_size;
    void *block = possible ? srk_arena_allocate(&prose->arena, count * item_size) : NULL;
    prose->failed = !block;
    return block;
}

int *srk_prose_entry(srk_prose *prose, srk_map *map, const char *key, int value) {
    srk_map_entry *entry = prose->failed ? NULL : srk_map_add(map, key, strlen(key), value);
    prose->failed = !entry;
    return entry ? &entry->value : NULL;
}

size_t srk_prose_chain(srk_prose *prose, srk_map *lasts, const char *key, size_t index) {
    int *last = srk_prose_entry(prose, lasts, key, (int)index);
    size_t before = last ? (size_t)*last : index;
    if (last)
        *last = (int)index;
    return before;
}

bool srk_same_text(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}
