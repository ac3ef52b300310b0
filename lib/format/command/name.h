/* Writing a name so that it reads back as that name, and never as syntax. */
#ifndef SRK_FORMAT_COMMAND_NAME_H
#define SRK_FORMAT_COMMAND_NAME_H

#include "base/error.h"
#include "base/names.h"

/* Writes the name of something in a fight, or a tidied one. It is always in quotes: bare, it could
 * run into the words beside it and make the name of a fighter who joins later. */
void srk_write_name(const char *name, srk_writer writer, void *user);

/* Gives `text` the spelling that a line would: plain punctuation and single spaces. It must then
 * have from 1 to `most` bytes, which is less than SRK_NAME_SIZE. Errors call it `label`. */
srk_status srk_tidy_name(const char *text, size_t most, const char *label,
                         char tidied[SRK_NAME_SIZE], srk_error *error);

/* Whether a tidied name is letters alone, and so is one token. */
bool srk_name_is_word(const char *name);

/* Whether a tidied name needs no quotes when a colon or the end of the line marks where it ends. */
bool srk_name_is_plain(const char *name);

#endif
