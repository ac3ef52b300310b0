/* Taking names and words as people type them, just as the fight language does. */
#ifndef STRIKERANK_NAMES_H
#define STRIKERANK_NAMES_H

#include "fight.h"

SRK_BEGIN

/* Letter case, spacing, quotation marks, and '-' or '_' for a space make no difference. */
SRK_API bool srk_name_matches(const char *name, const char *typed);
/* The same, but `typed` may stop short, even in the middle of a word. */
SRK_API bool srk_name_begins(const char *name, const char *typed);

/* The one of `known` that `typed` is most likely a misspelling of, and the first of those that are
 * as likely. NULL if none is close. */
SRK_API const char *srk_suggest(const char *typed, srk_words known);

/* The present name of the fighter or the group that `typed` means, which lasts as long as the
 * fight. If it is nobody's, that is SRK_MISTAKE_UNKNOWN_FIGHTER, with a suggestion. For threads,
 * this is a question: see questions.h. */
SRK_API srk_status srk_fight_find_name(srk_fight *fight, const char *typed, const char **name,
                                       srk_error *error);

SRK_END

#endif
