/* Matching what the GM types against names, as forgivingly as the fight language does. */
#ifndef CLI_PLAY_NAMES_H
#define CLI_PLAY_NAMES_H

#include "strikerank.h"
#include "text.h"

/* A copy, which the caller frees, without differences of case, spacing or quotes. */
char *fold_name(const char *name);

bool same_name(const char *a, const char *b);
/* Whether `name` begins with `typed`, though that may end in the middle of a word. */
bool name_begins(const char *name, const char *typed);

/* Whether `typed` is the fighter's name, or his group's. */
bool answers_to(const srk_fighter_info *fighter, const char *typed);
bool anyone_answers_to(const srk_situation *situation, const char *typed);
void offer_fighters(nearest *search, const srk_situation *situation);

const char *skip_spaces(const char *text);

/* What follows `word` and any spaces, if it is the first word of `line`. Otherwise NULL. */
const char *after_word(const char *line, const char *word);

/* Whether any line of `text`, which may be NULL, begins with `word` and a number. */
bool gives_number(const char *text, const char *word);

int count_characters(const char *text, size_t size);

/* For telling texts apart. To go on from an earlier text, pass its fingerprint, and otherwise 0. */
uint64_t fingerprint(uint64_t earlier, const char *text, size_t size);

#endif
