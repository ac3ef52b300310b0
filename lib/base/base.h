/* Memory, errors, names and text: what every other folder uses. */
#ifndef SRK_BASE_BASE_H
#define SRK_BASE_BASE_H

#include <stdarg.h>

#include "strikerank.h"

/* ---- memory.c ---- */

#define SRK_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* A copy of `allocator`, or the C library's for NULL. */
srk_allocator srk__allocator_or_default(const srk_allocator *allocator);

/* Zeroed memory, or NULL. */
void *srk__allocate(const srk_allocator *allocator, size_t size);
void srk__release(const srk_allocator *allocator, void *block);

/* A growable array. Start from {0}; release `items` when done. */
#define SRK_VECTOR(type)                                                                           \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* Makes room for `wanted` items in all. False, with the vector intact, if memory ran out. */
#define SRK_RESERVE(allocator, vector, wanted)                                                     \
    ((wanted) <= (vector)->capacity ||                                                             \
     srk__grow((allocator), &(vector)->items, &(vector)->capacity, (wanted),                       \
               sizeof *(vector)->items))

/* Appends an item. False, with the vector intact, if memory ran out. */
#define SRK_PUSH(allocator, vector, ...)                                                           \
    (SRK_RESERVE(allocator, vector, (vector)->count + 1) &&                                        \
     ((vector)->items[(vector)->count] = (__VA_ARGS__), ++(vector)->count))

/* Copies `original`'s items over those of `vector`, which must have room for them. */
#define SRK_COPY_ITEMS(vector, original)                                                           \
    srk__copy_bytes((vector)->items, (original)->items,                                            \
                    ((vector)->count = (original)->count) * sizeof *(vector)->items)

bool srk__grow(const srk_allocator *allocator, void *items_address, size_t *capacity, size_t wanted,
               size_t item_size);

/* memcpy, but null pointers are allowed when `size` is 0. */
void srk__copy_bytes(void *to, const void *from, size_t size);

/* ---- error.c ---- */

#if defined(__MINGW32__) /* Where plain `printf` means Microsoft's. */
#define SRK_PRINTF(position) __attribute__((format(gnu_printf, position, (position) + 1)))
#elif defined(__GNUC__)
#define SRK_PRINTF(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define SRK_PRINTF(position)
#endif

/* Passes a failure up to the caller. */
#define SRK_TRY(call)                                                                              \
    do {                                                                                           \
        srk_status tried = (call);                                                                 \
        if (tried != SRK_OK)                                                                       \
            return tried;                                                                          \
    } while (0)

typedef struct srk_place {
    const char *file; /* May be NULL. */
    int line, column;
    /* If that line is an `include`: the file and line that are meant, which `column` is then in. */
    const struct srk_place *inner;
} srk_place;

/* These return the status, and accept a NULL `error`. Text is cut at a character's edge. */
srk_status srk__fail(srk_error *error, srk_status status, const char *format, ...) SRK_PRINTF(3);
srk_status srk__fail_at(srk_error *error, srk_status status, srk_place place, const char *format,
                        ...) SRK_PRINTF(4);
srk_status srk__vfail_at(srk_error *error, srk_status status, srk_place place, const char *format,
                         va_list arguments);

static inline srk_status srk__fail_memory(srk_error *error) {
    srk__fail(error, SRK_ERROR_MEMORY, "out of memory");
    return SRK_ERROR_MEMORY;
}

/* For a public function that was given NULL for something that it needs. */
static inline srk_status srk__fail_null(srk_error *error, const char *function) {
    srk__fail(error, SRK_ERROR_USAGE, "%s was given NULL for something that it needs", function);
    return SRK_ERROR_USAGE;
}

/* SRK_ERROR_USAGE unless it is all zero. `owner` is the struct that has it: "srk_command". */
srk_status srk__check_reserved(const srk_reserved *reserved, const char *owner, srk_error *error);

/* SRK_ERROR_USAGE if a host's list, or a word in it, is NULL. `member` is what it is called. */
srk_status srk__check_words(srk_words words, const char *member, srk_error *error);

/* Says what kind of mistake an error is, if `status` is SRK_ERROR_INPUT, and passes that on. */
srk_status srk__classify(srk_error *error, srk_mistake mistake, srk_status status);
/* Fails with SRK_ERROR_INPUT, of that kind. */
srk_status srk__fail_input(srk_error *error, srk_mistake mistake, const char *format, ...)
    SRK_PRINTF(3);
/* The names of mistakes, in the order of their enum. */
srk_words srk__mistake_names(void);

/* srk_error cannot grow, so its kind of mistake is in the byte after this much of `traceback`. */
enum { SRK_TRACEBACK_SIZE = sizeof((srk_error *)0)->traceback - 1 };

/* Gives an error a place, unless it has one. */
void srk__error_locate(srk_error *error, srk_place place);

/* Puts a line ahead of those in `printed`, so give the newest first. False if there is no room. */
bool srk__error_add_printed(srk_error *error, const char *line);

/* Adds to the message of an error, which may be NULL. A long message gives way to it. */
void srk__error_append(srk_error *error, const char *format, ...) SRK_PRINTF(2);
/* Adds "; did you mean 'WORD'?" to the message, unless `word` is NULL. */
void srk__error_suggest(srk_error *error, const char *word);

/* ---- arena.c ---- */

/* Start from {.allocator = …}. */
typedef struct srk_arena {
    const srk_allocator *allocator;
    struct srk_arena_block *newest;
    size_t size; /* Bytes handed out. */
} srk_arena;

/* Frees everything. The arena can then be used again. */
void srk__arena_clear(srk_arena *arena);

/* How far an arena had got. Going back to it frees all that has been handed out since. */
typedef struct srk_arena_mark {
    struct srk_arena_block *newest;
    size_t used, size;
} srk_arena_mark;

srk_arena_mark srk__arena_here(const srk_arena *arena);
void srk__arena_go_back(srk_arena *arena, srk_arena_mark mark);

/* Each of these gives NULL if memory ran out. */
void *srk__arena_allocate(srk_arena *arena, size_t size); /* Zeroed. */
void *srk__arena_copy(srk_arena *arena, const void *bytes, size_t size);
char *srk__arena_text(srk_arena *arena, const char *text, size_t size); /* Adds a NUL. */
char *srk__arena_string(srk_arena *arena, const char *string);
char *srk__arena_format(srk_arena *arena, const char *format, ...) SRK_PRINTF(2);
char *srk__arena_vformat(srk_arena *arena, const char *format, va_list arguments);

/* ---- buffer.c ---- */

/* Start from {.allocator = …}. */
typedef struct srk_buffer {
    const srk_allocator *allocator;
    SRK_VECTOR(char) bytes;
    bool failed;
} srk_buffer;

void srk__buffer_free(srk_buffer *buffer);

/* It is an srk_writer, whose `user` is the buffer. */
void srk__buffer_write(void *buffer, const char *text, size_t size);
void srk__buffer_add(srk_buffer *buffer, const char *string);
void srk__buffer_format(srk_buffer *buffer, const char *format, ...) SRK_PRINTF(2);

/* What it holds, ending in NUL. It lasts until the buffer next changes. */
const char *srk__buffer_text(const srk_buffer *buffer);

/* ---- map.c ---- */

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

/* The same on every machine. */
uint64_t srk__hash(const char *key, size_t size);

/* Entries move when another is added; their keys do not. */
const srk_map_entry *srk__map_find(const srk_map *map, const char *key, size_t size);

/* The entry for `key`, added with a copy of the key and `value` if it is new. NULL if memory ran
 * out. */
srk_map_entry *srk__map_add(srk_map *map, const char *key, size_t size, int value);

/* ---- string_pool.c ---- */

/* Memory for a job that makes many small strings. When it runs out, `failed` is set and strings
 * come back as "", so that the job can check once, at its end. */
typedef struct srk_string_pool {
    srk_arena arena;
    bool failed;
} srk_string_pool;

const char *srk__pool_format(srk_string_pool *pool, const char *format, ...) SRK_PRINTF(2);
/* `list`, `joint` and `item`; or just one of them, if the other is "". */
const char *srk__pool_join(srk_string_pool *pool, const char *list, const char *joint,
                           const char *item);
/* Zeroed, or NULL. */
void *srk__pool_allocate(srk_string_pool *pool, size_t count, size_t item_size);
/* The number kept for `key`, which starts as `value`. NULL if memory ran out. It moves when another
 * key is added. */
int *srk__pool_entry(srk_string_pool *pool, srk_map *map, const char *key, int value);
/* For chaining things that are alike: the last index given with this key, or else `index`. */
size_t srk__pool_chain(srk_string_pool *pool, srk_map *lasts, const char *key, size_t index);

/* Appends to a vector that takes its memory from the arena's allocator. */
#define SRK_POOL_PUSH(pool, vector, ...)                                                           \
    ((void)(SRK_PUSH((pool)->arena.allocator, vector, __VA_ARGS__) || ((pool)->failed = true)))

/* Either may be NULL. */
bool srk__same_text(const char *a, const char *b);

static inline const char *srk__or_empty(const char *text) {
    return text ? text : "";
}

/* ---- letter_tables.c, which letter_tables.py writes ---- */

/* A capital or a wide letter, with a `mark` of 0; or a small letter and an accent after it. */
typedef struct srk_letter {
    uint32_t letter, mark, folded;
} srk_letter;

/* In order of letter, and then of mark. */
extern const srk_letter srk__letters[];
extern const size_t srk__letters_count;

/* ---- names.c ---- */

/* The longest name, in bytes with its NUL. */
enum { SRK_NAME_SIZE = 256 };

/* Writes the form in which names are compared, cut short if need be, and returns its length. Letter
 * case and width make no difference to it; nor does whether an accent is a
 * character of its own, or '_' or '-' in place of a space. It is never longer than the name. */
size_t srk__name_fold(const char *name, size_t size, char folded[SRK_NAME_SIZE]);

bool srk__name_equal(const char *a, const char *b);

/* The position of `word` among `words`, spelt exactly so, or -1. */
int srk__words_index(srk_words words, const char *word);

/* Whether a script's name ends in ".lua". */
bool srk__is_script_path(const char *name);
/* Whether a name ends as that of an included file must: in ".fight" or ".txt". */
bool srk__is_fight_path(const char *name);
/* Whether it is either, and so is a file's whole name. */
bool srk__is_path(const char *name);

/* Start from srk__nearest_to, offer it each known word, then read `best`, which is borrowed. */
typedef struct srk_nearest {
    const char *best; /* NULL if nothing offered was close enough to be worth suggesting. */
    size_t distance;
    char wanted[SRK_NAME_SIZE];
} srk_nearest;

srk_nearest srk__nearest_to(const char *word);
void srk__nearest_offer(srk_nearest *nearest, const char *known);

/* ---- word_list.c ---- */

enum { SRK_LIST_SIZE = 240 };

/* Words for a message, as "a, b, c". Start from {0}. It ends in "…" if there are too many. */
typedef struct srk_list {
    char text[SRK_LIST_SIZE];
    size_t size;
    bool full;
} srk_list;

void srk__list_add(srk_list *list, const char *format, ...) SRK_PRINTF(2);
srk_list srk__list_of(srk_words words);

/* ---- utf8.c ---- */

/* Reads one character and returns its size in bytes, or 0 if the bytes are not valid UTF-8. */
size_t srk__utf8_read(const char *text, size_t size, uint32_t *character);

/* Writes one character and returns its size, which is 4 bytes at most. */
size_t srk__utf8_write(uint32_t character, char *text);

/* Makes a string safe to show: each invalid byte, and each control character but newline and tab,
 * becomes '?'. */
void srk__text_repair(char *string);

/* Reads a whole number with an optional sign. False if there is anything else, or it is too big. */
bool srk__text_to_int(const char *string, int *number);

/* ---- context.c ---- */

enum { SRK_LIMIT_COUNT = SRK_LIMIT_EVENTS + 1 };

struct srk_context {
    srk_allocator allocator;
    srk_reader reader; /* `open` is NULL if there is none. */
    int64_t limits[SRK_LIMIT_COUNT];
    srk_arena arena; /* Holds the folders' names. */
    SRK_VECTOR(const char *) folders;
    bool is_for_save; /* Its scripts came with a save. */
    /* If set, it hears of each call and return in every sandbox. `frame` is Lua's lua_Debug. */
    void (*trace)(void *user, void *lua, void *frame);
    void *trace_user;
};

#endif
