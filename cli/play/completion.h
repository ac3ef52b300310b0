/* What Tab may put in. */
#ifndef CLI_PLAY_COMPLETION_H
#define CLI_PLAY_COMPLETION_H

#include "game.h"

typedef struct completion {
    char *line;   /* All that is typed, as it would then be. */
    size_t start; /* The byte at which its new word begins. */
} completion;

typedef LIST(completion) completions;

completions find_completions(const game *table, const char *typed);
void free_completions(completions *found);

/* `typed`, taken as far as all the completions agree, or NULL if that is no further. The caller
 * frees it. */
char *extend_line(const game *table, const completions *found, const char *typed);

void print_completions(FILE *screen, const completions *found);

#endif
