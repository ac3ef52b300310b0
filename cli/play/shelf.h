/* The folder that journals are kept in. A journal is STEM.fight, and STEM itself is its lock:
 *
 *     locked         a prompt is using it
 *     not locked     its prompt was interrupted
 *     not there      it was set aside on purpose, and goes after DAYS_KEPT
 */
#ifndef CLI_PLAY_SHELF_H
#define CLI_PLAY_SHELF_H

#include <time.h>

#include "game.h"

enum { DAYS_KEPT = 30 };

/* The program's own folder for state, which the caller frees, or NULL if the user has no home. */
char *state_folder(void);
/* The same, made if need be. NULL, with the cause in errno, if it cannot be. */
char *make_state_folder(void);

/* The caller frees it. */
char *journal_path(const char *stem);

/* Gives `log` a locked stem of its own. Returns 0 or an errno value. */
int claim_new_journal(journal *log);
/* Locks the journal that is at `stem`. False if another prompt has it, or it has gone. */
bool claim_journal(journal *log, const char *stem);

/* Each lets go of the journal, if there is one, and leaves it: nowhere; set aside; interrupted. */
void discard_journal(journal *log);
void set_journal_aside(journal *log);
void abandon_journal(journal *log);

typedef struct shelved {
    char *stem;
    struct timespec written;
    bool has_lock;
} shelved;

typedef LIST(shelved) shelf;

/* Every journal: those with a lock first, and then the latest first. It clears out the expired. */
shelf list_journals(void);
void free_shelf(shelf *found);

#endif
