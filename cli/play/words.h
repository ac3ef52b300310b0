/* The prompt's own words, and deciding what a line asks for. */
#ifndef CLI_PLAY_WORDS_H
#define CLI_PLAY_WORDS_H

#include "game.h"

typedef enum operand_kind {
    TAKES_NOTHING,
    TAKES_FIGHTER,
    TAKES_TOPIC,
    TAKES_LINE,
    TAKES_FILE,
} operand_kind;

typedef struct prompt_word {
    const char *name;
    const char *form; /* As help shows it. */
    const char *help; /* NULL for another word's variant, which is neither listed nor completed. */
    operand_kind takes;
    void (*perform)(game *table);                      /* If it takes nothing. */
    void (*perform_on)(game *table, const char *rest); /* Otherwise. `rest` ends the line. */
} prompt_word;

/* Ends in {0}. */
extern const prompt_word prompt_words[];

/* Carries out one line, whoever's it is, or tells what is wrong with it. */
void obey(game *table, const char *line);

#endif
