/* The journal is a whole save, beneath comments that hold what the prompt knows besides. */
#ifndef CLI_PLAY_JOURNAL_H
#define CLI_PLAY_JOURNAL_H

#include "input.h"
#include "shelf.h"

/* Gives whether it is on the disk. If not it says so, unless the last attempt failed too. */
bool write_journal(game *table);

/* What those comments say. It owns its strings. */
typedef struct journal_notes {
    char *about; /* Such as "Tiger and Rurik; round 2, SR 6". */
    char *folder;
    LIST(known_file) files;
    LIST(char *) undone;
} journal_notes;

/* False if `source` is no journal. Call free_notes either way. */
bool read_notes(const input *source, journal_notes *notes);
void free_notes(journal_notes *notes);

/* A copy of the text, which the caller frees, with any such comments blanked. A session would keep
 * them, and put them in every later save. */
char *without_notes(const input *source);

#endif
