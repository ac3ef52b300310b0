/* Reading each kind of line. */
#ifndef SRK_LANGUAGE_READ_H
#define SRK_LANGUAGE_READ_H

#include "language/parser.h"

/* ---- keywords.c ---- */

typedef enum srk_keyword {
    SRK_KEYWORD_RULES,
    SRK_KEYWORD_OPTION,
    SRK_KEYWORD_SEED,
    SRK_KEYWORD_EXPECT,
    SRK_KEYWORD_ROUND,
    SRK_KEYWORD_AT,
    SRK_KEYWORD_FIGHTER,
    SRK_KEYWORD_WEAPON,
    SRK_KEYWORD_SPELL,
    SRK_KEYWORD_USUALLY,
    SRK_KEYWORD_AGAIN,
    SRK_KEYWORD_DICE,
    SRK_KEYWORD_ROLLED,
    SRK_KEYWORD_NEXT,
    SRK_KEYWORD_ROLL,
    SRK_KEYWORD_FINISH,
    SRK_KEYWORD_PUT,
    SRK_KEYWORD_FORCE,
    SRK_KEYWORD_CANCEL,
    SRK_KEYWORD_ADD,
    SRK_KEYWORD_REMOVE,
    /* A fighter's name may be one of these, and a line that could be his is. */
    SRK_KEYWORD_SET,
    SRK_KEYWORD_LOCATION,
    SRK_KEYWORD_RENAME,
    SRK_KEYWORD_INCLUDE,
    SRK_KEYWORD_NONE, /* The line is empty, or should begin with a fighter's name. */
} srk_keyword;

/* In the order of the enum. */
srk_words srk__keywords(void);
/* As srk_fight_line_kind. `first` is the token after any `at N`. */
const char *srk__kind_of_line(srk_keyword keyword, const srk_token *first);

/* Takes a line's `at N`, which sets the parser's moment, and then its keyword. */
srk_status srk__read_keyword(srk_parser *parser, srk_keyword *keyword);

/* A mistake if no `round` line has come before this one. */
srk_status srk__check_round_begun(const srk_parser *parser);

/* Reads the fighter whom a keyword, `label`, is about. He must have joined. */
srk_status srk__read_subject(srk_parser *parser, const char *label, const srk_named **subject);

/* What a line with this keyword declares, or SRK_TYPE_FLAG if it declares nothing. */
srk_type srk__keyword_declares(srk_keyword keyword);

/* The keyword that a fighter with this name could never be told from, or NULL. */
const char *srk__keyword_within(const srk_token *from, const srk_token *to);

/* ---- read_setting.c ---- */

/* The stack, as srk_rules_load takes it. */
srk_status srk__read_stack(srk_parser *parser, const char **stack);

srk_status srk__read_seed(srk_parser *parser, uint64_t *seed);

/* Sets an option of `rules`, which are those in use, and gives its name. Unless `forced`, one that
 * the stack has pinned is checked and left as it was. */
srk_status srk__read_option(srk_parser *parser, srk_rules *rules, bool forced, const char **name);

/* ---- read_stats.c ---- */

/* Reads the rest of the line into the command's fields, and emits it with any remarks about them.
 * A stat may name the gear of `fighter`. `points` is a number that stood after the name, or NULL.
 */
srk_status srk__read_stats(srk_parser *parser, srk_type owner, const srk_named *fighter,
                           srk_instruction command, const srk_token *points);

/* Where a stat and its number have strayed into what should be one name, or NULL. */
const srk_token *srk__stats_find_within(const srk_parser *parser, srk_type owner,
                                        const srk_token *from, const srk_token *to);

/* For messages: a whole line of the owner's. */
const char *srk__stats_example(srk_type owner);

/* By its key, or else by any of its names. */
const srk_stat_info *srk__find_stat_called(const srk_rules *rules, srk_type owner, const char *key);
/* Takes the longest name of any of the stats of a fighter, a weapon or a spell. */
const srk_stat_info *srk__take_stat_name(const srk_rules *rules, srk_type owner,
                                         const srk_token **at);

/* ---- read_declaration.c ---- */

/* What comes before the colon. */
typedef struct srk_heading {
    srk_type type;
    const srk_token *from, *to; /* The name. */
    srk_span name;
    int members;
    const srk_named *owner;  /* Of a weapon, a spell or a location. */
    const srk_named *model;  /* Whom a fighter is a copy of. */
    const srk_token *points; /* The 2 of "spell Bladesharp 2". */
} srk_heading;

/* Takes all that comes before the stats. A line about gear takes effect no sooner than its owner
 * joins. */
srk_status srk__read_heading(srk_parser *parser, srk_type type, srk_heading *h);
/* Checks that the heading's tokens are a name that is free, and keeps a copy of it. */
srk_status srk__keep_new_name(srk_parser *parser, srk_heading *h, const srk_named *renamed,
                              const char **name);

/* Puts the name on the roster, so that lines above this one can use it. It needs no ruleset. */
srk_status srk__prescan_declaration(srk_parser *parser, srk_keyword keyword);

/* Emits the line's commands, and leaves the roster alone. */
srk_status srk__read_declaration(srk_parser *parser, srk_keyword keyword);

/* ---- read_action.c ---- */

typedef enum srk_phrase_kind {
    SRK_PHRASE_ACTION,
    SRK_PHRASE_STANDING_ORDER, /* An action that may name those who have yet to join. */
    SRK_PHRASE_HAPPENING,
} srk_phrase_kind;

/* Reads up to a comma or the end of the line. Emits a command for each word that is undefined. */
srk_status srk__read_phrase(srk_parser *parser, srk_phrase_kind kind, const srk_named *subject,
                            srk_phrase *phrase);

/* ---- read_order.c ---- */

/* Reads a standing order, with any conditions, into `orders[index]`. */
srk_status srk__read_order(srk_parser *parser, const srk_named *subject, size_t index,
                           srk_phrase *orders);
/* For an action of a statement that could not be read: fails if that is for having a condition. */
srk_status srk__refuse_conditions(srk_parser *parser, const srk_named *subject);
/* Whether it is "if", "unless" or the like. */
bool srk__leads_to_condition(const srk_token *word);

/* ---- read_action_name.c ---- */

/* Takes an action's name, or the words that begin one of its forms, in any ruleset, and gives the
 * name. It must be followed by a comma, the end of the line or one of `then`; else `*name` is NULL.
 * A happening can be refused too, so if `then` has any words, its name will do before that one. */
srk_status srk__take_action_name(srk_parser *parser, srk_words then, const char **name);

/* Reads an action whose words go up to `end`. */
srk_status srk__read_action_name_before(srk_parser *parser, const srk_token *end,
                                        const char **name);

/* Reads the action that ends a line, if the line has not ended already. */
srk_status srk__read_last_action_name(srk_parser *parser, const char **name);

/* Whether one of the ruleset's own actions is next. */
bool srk__begins_action_name(const srk_parser *parser);

/* Says why there was none. `also` are other words that could have stood there. */
srk_status srk__explain_action_name(srk_parser *parser, srk_words then, srk_words also);

/* ---- read_group_members.c ---- */

/* Reads the rest of a line, for one of those whom it names at `name`. */
typedef srk_status (*srk_subject_reader)(srk_parser *parser, const srk_token *name,
                                         const srk_named *subject);

/* Takes any more members after `first`, who has just been taken, and calls `read` for each. */
srk_status srk__read_for_members(srk_parser *parser, const srk_token *name, const srk_named *first,
                                 srk_subject_reader read);

/* ---- read_steps_and_dice.c ---- */

/* Each reads a line from just after its keyword, and emits its command. */
srk_status srk__read_next(srk_parser *parser, srk_instruction_kind kind);
srk_status srk__read_finish(srk_parser *parser);
srk_status srk__read_again(srk_parser *parser);
srk_status srk__read_dice(srk_parser *parser);
srk_status srk__read_rolled(srk_parser *parser);

/* ---- read_change.c ---- */

/* These read a line from just after its keyword, and emit its commands. */
srk_status srk__read_set(srk_parser *parser);
/* What a `set` line with a colon is about. It takes nothing. */
srk_status srk__peek_set(srk_parser *parser, srk_type *owner);
srk_status srk__read_location(srk_parser *parser);
srk_status srk__read_rename(srk_parser *parser);
/* Whether the rest of a `remove` line is about gear, and not a fighter. */
bool srk__removes_gear(const srk_parser *parser);
srk_status srk__read_gear_removal(srk_parser *parser);

/* Tells the roster of any name that a `rename` or a `remove` gives or frees. It needs no ruleset.
 */
srk_status srk__prescan_change(srk_parser *parser, srk_keyword keyword);

/* ---- read_ruling.c ---- */

/* Reads the rest of a line whose keyword is from SRK_KEYWORD_PUT to SRK_KEYWORD_REMOVE, and emits
 * its commands. */
srk_status srk__read_ruling(srk_parser *parser, srk_keyword keyword);

/* ---- read_line.c ---- */

/* Reads the rest of a line whose keyword is SRK_KEYWORD_ROUND or later, and emits its commands. */
srk_status srk__read_line(srk_parser *parser, srk_keyword keyword);

/* Reads the actions after a colon into `command`. */
srk_status srk__read_actions(srk_parser *parser, const srk_named *subject,
                             srk_instruction *command);

/* ---- live_line.c ---- */

/* What the next line may take for granted. Start from {.roster = srk__roster_in(…)}. */
typedef struct srk_live_names {
    srk_roster roster;
    int round;
    const srk_named *last_fighter;
} srk_live_names;

/* Takes in a command that has been accepted. False if memory ran out. */
bool srk__live_names_learn(srk_live_names *said, const srk_instruction *command);

/* Sets a parser to read what comes after `said`. */
void srk__parser_follow(srk_parser *parser, srk_live_names *said);

/* A parser for the fight's next line, which knows the names in its journal and keeps what it makes
 * in the fight's arena. Release it with srk__parser_free. */
srk_status srk__parser_for_fight(srk_fight *fight, srk_parser *parser, srk_error *error);

/* Finds a line's keyword, and changes nothing. The rest of an `expect` line goes to
 * `check_expect`, unless that is NULL. */
srk_status srk__peek_line(srk_fight *fight, srk_span line, srk_keyword *keyword,
                          srk_status (*check_expect)(srk_parser *parser), srk_error *error);

typedef enum srk_timed_failure {
    SRK_TIMED_FAILURE_NONE,
    SRK_TIMED_FAILURE_ALONE, /* The line is `at N NAME fails`. */
    SRK_TIMED_FAILURE_AMONG, /* It says more as well. */
} srk_timed_failure;

/* Changes nothing, and fails only for lack of memory. */
srk_status srk__find_timed_failure(srk_fight *fight, const char *line, srk_timed_failure *found,
                                   srk_error *error);

/* As srk_fight_say. If it is `replayed`, the line was first said under rules that may have changed
 * since, so if its `at` has passed, it applies at once, with a note. */
srk_status srk__say_line(srk_fight *fight, srk_span line, bool replayed, srk_error *error);

/* Such a line has no number for its events to give, but an error's column must be on one. */
static inline srk_status srk__locate_live_error(srk_status status, srk_error *error) {
    if (status != SRK_OK && error && error->line == 0 && error->column > 0)
        error->line = 1;
    return status;
}

#endif
