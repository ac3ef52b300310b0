/* What came of a fight, in words that a save can hold and a later replay be checked against. Their
 * spelling is part of the format, so it rests only on what events promise to keep. */
#ifndef SRK_FORMAT_SAVE_RECORD_H
#define SRK_FORMAT_SAVE_RECORD_H

#include "base/prose.h"

/* "round 1: Tiger attack on Rurik = SR 6; may dodge" */
typedef struct srk_entry {
    int round;
    const char *what;  /* "Tiger attack on Rurik" */
    const char *facts; /* Joined by "; ". None holds ';' or '='. */
} srk_entry;

/* Start from {0}. It takes its memory from the arena of a prose, and `items` from its allocator. */
typedef SRK_VECTOR(srk_entry) srk_record;

/* All that has landed, been refused or cancelled, or happened, and then all that is forecast to. */
srk_status srk_record_fight(srk_prose *prose, srk_fight *fight, srk_record *record,
                            srk_error *error);

/* Start from {0}, and release `items`. */
typedef SRK_VECTOR(const char *) srk_sentences;

/* Adds a sentence for each way in which a fight differs from a record, as far as round `until`. */
srk_status srk_record_check(srk_prose *prose, const srk_record *before, srk_fight *fight, int until,
                            srk_sentences *sentences, srk_error *error);

/* How far to check a saved record: later rounds may have been added by hand. */
static inline int srk_record_last_round(const srk_record *record) {
    return record->count ? record->items[record->count - 1].round : -1;
}

#endif
