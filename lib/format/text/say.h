/* Reading lines for a fight that is under way, in which each applies as it comes. */
#ifndef SRK_FORMAT_TEXT_SAY_H
#define SRK_FORMAT_TEXT_SAY_H

#include "format/text/keyword.h"

/* What the next line may take for granted. Start from {.roster = srk_roster_in(…)}. */
typedef struct srk_said {
    srk_roster roster;
    int round;
    const srk_named *last_fighter;
} srk_said;

/* Takes in a command that has been accepted. False if memory ran out. */
bool srk_said_learn(srk_said *said, const srk_instruction *command);

/* Sets a parser to read what comes after `said`. */
void srk_parser_follow(srk_parser *parser, srk_said *said);

/* A parser for the fight's next line, which knows the names in its journal and keeps what it makes
 * in the fight's arena. Release it with srk_parser_free. */
srk_status srk_parser_for_fight(srk_fight *fight, srk_parser *parser, srk_error *error);

/* Finds a line's keyword, and changes nothing. An `expect` line is also checked for mistakes. */
srk_status srk_peek_line(srk_fight *fight, srk_span line, srk_keyword *keyword, srk_error *error);

/* As srk_fight_say. With `again`, the line was first said under rules that may have changed since,
 * so if its `at` has passed, it applies at once. */
srk_status srk_say_line(srk_fight *fight, srk_span line, bool again, srk_error *error);

/* Such a line has no number for its events to give, but an error's column must be on one. */
static inline srk_status srk_blame_said_line(srk_status status, srk_error *error) {
    if (status != SRK_OK && error && error->line == 0 && error->column > 0)
        error->line = 1;
    return status;
}

#endif
