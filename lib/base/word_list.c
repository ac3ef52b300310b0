/* Lists of words for messages, cut short if they are long. */
#include "base/base.h"

#include <stdio.h>

void srk__list_add(srk_list *list, const char *format, ...) {
    if (list->full)
        return;
    char item[SRK_LIST_SIZE];
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(item, sizeof item, format, arguments);
    va_end(arguments);
    list->full = size < 0 || list->size + (size_t)size + sizeof ", , …" > sizeof list->text;
    list->size += (size_t)snprintf(list->text + list->size, sizeof list->text - list->size, "%s%s",
                                   list->size ? ", " : "", list->full ? "…" : item);
}

srk_list srk__list_of(srk_words words) {
    srk_list list = {0};
    for (size_t i = 0; i < words.count; i++)
        srk__list_add(&list, "%s", words.items[i]);
    return list;
}
