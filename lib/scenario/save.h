/* The parts of a save, and what each holds. */
#ifndef SRK_SCENARIO_SAVE_H
#define SRK_SCENARIO_SAVE_H

#include "language/tokens.h"

/* ---- save_sections.c ---- */

typedef enum srk_section {
    SRK_SECTION_WRITTEN,  /* Read as any fight file is. */
    SRK_SECTION_HEAD,     /* Settings, which replace any that are written below. */
    SRK_SECTION_LIVE,     /* Each line applies as it comes. */
    SRK_SECTION_APPENDIX, /* Scripts, rolls and the record. */
    SRK_SECTION_NONE,     /* The `format` line, and those that divide the sections. */
} srk_section;

/* What a live line begins with if it is undone with the one above. No other line can begin so. */
#define SRK_BATCH_MARK ","

/* A way through a text's lines. Copying it keeps the place. */
typedef struct srk_cursor {
    srk_span rest;
    int format_line; /* 0 unless the text is a save. */
    int format;
    srk_section within;

    /* The line last taken. */
    srk_span line;
    int number;
    srk_section section;
    bool continues; /* It is a live line that is in one batch with the line above. */
} srk_cursor;

/* Stands before the first line of UTF-8 text. Fails for a save from a later release, or one that
 * has been cut short. */
srk_status srk__cursor_start(srk_span text, const char *file, const srk_allocator *allocator,
                             srk_cursor *cursor, srk_error *error);

/* False at the end of the text. */
bool srk__cursor_next(srk_cursor *cursor);

typedef struct srk_numbered_line {
    srk_span text;
    int number; /* 0 if it is in no file. */
} srk_numbered_line;

typedef struct srk_numbered_lines {
    const srk_numbered_line *items;
    size_t count;
} srk_numbered_lines;

/* Without its indentation, or what would be left of a byte-order mark. */
srk_span srk__span_unindent(srk_span line);

/* ---- save_scripts.c ---- */

typedef struct srk_saved_script {
    const char *name;
    const char *from; /* The path of the script that asked for it, or NULL. */
    const char *path;
    srk_span text;
    bool missed; /* A reload asked the host for it in vain. */
} srk_saved_script;

typedef struct srk_saved_scripts {
    const srk_saved_script *items;
    size_t count;
} srk_saved_scripts;

typedef struct srk_script_store {
    srk_context context; /* The host's, but with the script store for its reader. */
    srk_reader host;
    srk_arena arena;
    srk_saved_scripts offered; /* Borrowed until it is sealed. */
    bool reloading;            /* The host's scripts come first. */
    bool sealed;
    SRK_VECTOR(srk_saved_script) used;
} srk_script_store;

/* The script store must not move afterwards. */
void srk__script_store_open(srk_script_store *script_store, const srk_context *context,
                            srk_saved_scripts offered, bool reloading);

/* From now on it keeps no more, so that any number of threads may read through it. */
void srk__script_store_seal(srk_script_store *script_store);

/* It may also be one that is all zero. */
void srk__script_store_free(srk_script_store *script_store);

static inline srk_saved_scripts srk__script_store_used(const srk_script_store *script_store) {
    return (srk_saved_scripts){script_store->used.items, script_store->used.count};
}

/* ---- save_record.c ---- */

/* "round 1: Tiger attack on Rurik = SR 6; may dodge" */
typedef struct srk_record_entry {
    int round;
    const char *what;  /* "Tiger attack on Rurik" */
    const char *facts; /* Joined by "; ". None holds ';' or '='. */
} srk_record_entry;

/* Start from {0}. It takes its memory from the arena of a string pool, and `items` from its
 * allocator. */
typedef SRK_VECTOR(srk_record_entry) srk_save_record;

/* All that has landed, been refused or cancelled, or happened, and then all that is forecast to. */
srk_status srk__record_fight(srk_string_pool *pool, srk_fight *fight, srk_save_record *record,
                             srk_error *error);

/* Start from {0}, and release `items`. */
typedef SRK_VECTOR(const char *) srk_sentences;

/* Adds a sentence for each way in which a fight differs from a record, as far as round `until`. */
srk_status srk__record_check(srk_string_pool *pool, const srk_save_record *before, srk_fight *fight,
                             int until, srk_sentences *sentences, srk_error *error);

/* How far to check a saved record: later rounds may have been added by hand. */
static inline int srk__record_last_round(const srk_save_record *record) {
    return record->count ? record->items[record->count - 1].round : -1;
}

/* ---- save_rolls.c ---- */

/* Writes the `rolled` lines that would give another fight this one's dice. That includes any that a
 * late `fails` has left unused, since a replay comes by them too. */
void srk__write_rolls(srk_buffer *text, const srk_fight *fight);

typedef SRK_VECTOR(srk_roll) srk_roll_list;

/* Copy a fight's rolls to `rolls`, or put `rolls` in the place of its own. They must begin with all
 * that it has read. False, with nothing changed, if memory ran out. */
bool srk__get_rolls(const srk_fight *fight, srk_roll_list *rolls);
bool srk__set_rolls(srk_fight *fight, const srk_roll_list *rolls);

/* Forgets those after the first `kept`, even the host's. */
void srk__drop_rolls(srk_fight *fight, size_t kept);

/* How far into its rolls a fight has read, as of a command that has just succeeded. */
size_t srk__rolls_read(const srk_fight *fight);

/* ---- save_appendix.c ---- */

/* Start from {.pool.arena.allocator = …}. */
typedef struct srk_appendix {
    srk_string_pool pool; /* Holds the text of all that follows. */
    SRK_VECTOR(srk_saved_script) scripts;
    /* Lines of the fight language, as yet unread: the save's head, and then its `rolled` lines. */
    SRK_VECTOR(srk_numbered_line) head;
    srk_save_record record;
} srk_appendix;

void srk__appendix_free(srk_appendix *appendix);

srk_status srk__appendix_read(srk_appendix *appendix, srk_cursor start, const char *file,
                              srk_error *error);

static inline srk_saved_scripts srk__appendix_scripts(const srk_appendix *appendix) {
    return (srk_saved_scripts){appendix->scripts.items, appendix->scripts.count};
}

/* Writes it whole, from its heading to `end`. */
void srk__appendix_write(srk_buffer *text, srk_saved_scripts scripts, const srk_fight *fight,
                         const srk_save_record *record);

#endif
