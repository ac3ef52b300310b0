/* What every part of the program needs: exit statuses, memory and strings. */
#ifndef CLI_SUPPORT_H
#define CLI_SUPPORT_H

#include <stdarg.h>
#include <stddef.h>

#if defined(__GNUC__)
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define PRINTF_LIKE(position)
#endif

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* In order of gravity. */
typedef enum outcome {
    OUTCOME_DONE = 0,
    OUTCOME_FAILED = 1, /* A test or a check does not hold. */
    OUTCOME_ERROR = 2,  /* Bad input, a faulty script, or trouble with the system. */
} outcome;

/* Unlike the library, the program just ends when memory runs out. So nothing below gives NULL, and
 * the caller frees what it gives. */
_Noreturn void out_of_memory(void);
void *allocate(size_t count, size_t item_size); /* Zeroed. */
char *format_string(const char *format, ...) PRINTF_LIKE(1);
char *vformat_string(const char *format, va_list values);
char *folder_of(const char *path);

/* The program's folder within the one that an XDG `variable` names, or else within `usual` in the
 * user's home. The caller frees it. NULL if there is neither. */
char *user_folder(const char *variable, const char *usual);

/* A growable array. Start from {0}; free `items` when done. */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

#define RESERVE(list, wanted)                                                                      \
    ((list)->items = reserve((list)->items, &(list)->capacity, (wanted), sizeof *(list)->items))

#define APPEND(list, ...)                                                                          \
    (RESERVE(list, (list)->count + 1), (list)->items[(list)->count] = (__VA_ARGS__),               \
     (void)(list)->count++)

#define SORT(list, compare) sort((list)->items, (list)->count, sizeof *(list)->items, (compare))

void *reserve(void *items, size_t *capacity, size_t wanted, size_t item_size);

/* qsort, but `items` may be NULL when there are none. */
void sort(void *items, size_t count, size_t item_size, int (*compare)(const void *, const void *));

static inline int smaller(int a, int b) {
    return a < b ? a : b;
}

static inline int larger(int a, int b) {
    return a > b ? a : b;
}

#endif
