/* `help` at the prompt. */
#ifndef CLI_PLAY_GUIDE_H
#define CLI_PLAY_GUIDE_H

#include "game.h"
#include "text.h"

/* `topic` is empty, a fighter or a word, and ends the line in hand. */
void show_help(game *table, const char *topic);

/* Every word that it explains. Some come more than once. */
void list_topics(const game *table, void (*receive)(void *user, const char *word), void *user);

/* The words that begin a line of the fight language. */
void offer_keywords(nearest *search);

#endif
