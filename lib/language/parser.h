/* The parser, and what it knows as it turns lines into commands. */
#ifndef SRK_LANGUAGE_PARSER_H
#define SRK_LANGUAGE_PARSER_H

#include "fight/fight.h"
#include "language/tokens.h"
#include "rules/rules.h"

/* ---- declared_names.c ---- */

/* After all that lands on strike rank `at` of a round. Round 0 comes before the first. */
typedef struct srk_line_time {
    int round, at;
    /* From a round's first `next` on, lines apply as written, and this is the line's sequence.
     * Otherwise 0. */
    int line;
} srk_line_time;

static inline bool srk__line_time_before(srk_line_time a, srk_line_time b) {
    if (a.round != b.round)
        return a.round < b.round;
    return a.line != b.line ? a.line < b.line : a.at < b.at;
}

/* A fighter, a group, a weapon, a spell, or a stat's text such as the name of a side. */
typedef struct srk_named {
    srk_type type;
    const char *name;
    int line, sequence;
    srk_line_time since;
    int members;                   /* How many it began with, if it is a group. */
    struct srk_named *next_member; /* For a group, its first; for a member, the one after him. */
    struct srk_named *renamed;     /* A fighter's next name. His earlier ones still mean him. */
    bool reusable; /* Gear that has been removed or renamed, for one owner at least. */
    /* Gear has the id of the fighter or group that it was given to. A member has his own, and
     * his group's. For anyone else the two are the same. */
    int owner_id, group_id;
    int weapon_count; /* That lines have given to this name. */
} srk_named;

/* Start from srk__roster_in. The arena holds everything, so there is nothing to free. */
typedef struct srk_roster {
    srk_map index;
    srk_named **entries;
    size_t count, capacity;
    size_t longest_name; /* In bytes. */
    int64_t fighter_count;
    bool members_differ; /* Some member of a group has gear of his own. */
} srk_roster;

srk_roster srk__roster_in(srk_arena *arena);

/* Adds the names that a command declares, which it borrows. One that is there already is left as it
 * is, so a command may be learnt twice. False if memory ran out. */
bool srk__roster_learn(srk_roster *roster, const srk_instruction *command, srk_line_time since);

/* `owner` matters only for a weapon or a spell. Entries never move. */
const srk_named *srk__roster_find(const srk_roster *roster, srk_type type, const srk_named *owner,
                                  srk_span name);
/* As srk__roster_find, but gear that any one member of the group `owner` has counts too. */
const srk_named *srk__roster_find_clash(const srk_roster *roster, srk_type type,
                                        const srk_named *owner, srk_span name);
/* Takes the longest such name, quoted or not. */
const srk_named *srk__roster_take(const srk_roster *roster, srk_type type, const srk_named *owner,
                                  const srk_token **at);
/* A fighter under the name that he has at that time. It takes NULL. */
const srk_named *srk__roster_current(const srk_named *named, srk_line_time now);

/* Each such name in turn, then NULL. Start `*index` from 0. */
const srk_named *srk__roster_next(const srk_roster *roster, srk_type type, const srk_named *owner,
                                  size_t *index);

/* Writes the name of a group's member, counting from 1. */
void srk__member_name(const char *group, int number, char name[SRK_NAME_SIZE]);

/* ---- other_rulesets.c ---- */

/* Start from {.context = …, .own = …}. */
typedef struct srk_rulesets {
    const srk_context *context;
    const srk_rules *own;
    bool overridden;     /* `own` is not what the text asks for. */
    const char *written; /* The stack on the text's `rules` line, or NULL. */
    srk_place written_at;
    srk_words rivals;

    SRK_VECTOR(srk_rules *) others;
    size_t tried;
    srk_rules *written_rules;
    const srk_rules
        *included; /* What the included file that is being read was written for, or NULL. */
} srk_rulesets;

void srk__rulesets_free(srk_rulesets *rulesets);

/* Gives the ruleset in use for index 0, then each of the others that loads, then NULL. A rival that
 * does not load is an error. */
srk_status srk__rulesets_get(srk_rulesets *rulesets, size_t index, const srk_rules **rules,
                             srk_error *error);

/* The same, and goes on to those that have no word of their own but options. */
srk_status srk__rulesets_get_for_option(srk_rulesets *rulesets, size_t index,
                                        const srk_rules **rules, srk_error *error);

/* The ruleset that the text was written for. */
srk_status srk__rulesets_written(srk_rulesets *rulesets, const srk_rules **rules, srk_error *error);

/* Loads `stack` over `base`, either of which may be NULL. A failure with no place gets `place`. */
srk_status srk__rulesets_load(const srk_context *context, const char *stack, const char *base,
                              srk_place place, srk_rules **rules, srk_error *error);

/* ---- sort_commands.c ---- */

/* The order of commands that share a moment. Within a rank, it is as written. */
typedef enum srk_line_order {
    SRK_ORDER_ROUND,
    SRK_ORDER_DECLARATION,
    SRK_ORDER_OUTCOME,
    SRK_ORDER_DEED,
    SRK_ORDER_RULING,
} srk_line_order;

typedef struct srk_sort_key {
    srk_line_time moment;
    srk_line_order order;
    size_t command;
} srk_sort_key;

/* Start from {.allocator = …}. */
typedef struct srk_schedule {
    const srk_allocator *allocator;
    bool as_written; /* The lines to come apply in the order written, as if each followed a `next`.
                      */
    SRK_VECTOR(srk_instruction) commands;
    SRK_VECTOR(srk_sort_key) keys; /* One for each command. */
} srk_schedule;

/* These give false if memory ran out. */
bool srk__schedule_add(srk_schedule *schedule, srk_line_time moment, srk_line_order order,
                       srk_instruction command);
/* Sorts `commands`. No more may be added afterwards. */
bool srk__schedule_sort(srk_schedule *schedule);

void srk__schedule_free(srk_schedule *schedule);

/* ---- parser.c ---- */

/* All are far above real use. */
enum {
    SRK_MAX_ROUNDS = 100000,
    SRK_MAX_FIGHTER_ROUNDS = 100000, /* Fighters times rounds, in a file. */
    SRK_MAX_WEAPONS = 1000,          /* For one fighter or group. */
    SRK_MAX_CLAUSES = 256,           /* Actions in one statement. */
};

/* Where a line names a fighter or a group. */
typedef struct srk_mention {
    const srk_named *named;
    int column;
    int next_column; /* Of the token after the name. */
} srk_mention;

typedef SRK_VECTOR(srk_mention) srk_mentions;

typedef struct srk_parser {
    srk_arena *arena; /* Holds all that the commands point to. */
    srk_error *error;
    srk_roster *roster;
    srk_rulesets rulesets;
    srk_schedule schedule;

    srk_line line;
    const srk_token *next;
    srk_line_time now; /* When the line takes effect. */
    const srk_named *last_fighter;
    srk_span resized; /* A fighter or a group that has `new_size` members, unless that is 0. */
    int new_size;
    srk_mentions *mentions; /* NULL unless they are wanted. */
} srk_parser;

/* Frees what the parser alone holds: not the arena, the roster or the ruleset in use. */
void srk__parser_free(srk_parser *parser);

/* Makes `raw` the line being read. */
srk_status srk__parser_start(srk_parser *parser, srk_span raw);

srk_place srk__parser_place(const srk_parser *parser, const srk_token *token);

/* A command of this line, at this moment. */
srk_instruction srk__parser_command(const srk_parser *parser, srk_instruction_kind kind,
                                    const srk_named *subject);
srk_status srk__parser_emit(srk_parser *parser, srk_line_order order, srk_instruction command);

/* Reports that only other rulesets have `word`, which is a `kind`: "stat". */
srk_status srk__parser_undefined(srk_parser *parser, srk_line_order order, const srk_named *subject,
                                 const char *kind, const char *word);

/* Notes that those tokens are the name of a fighter or a group. */
srk_status srk__parser_mention(const srk_parser *parser, const srk_token *from,
                               const srk_token *to);

/* A copy that lasts as long as the commands. */
srk_status srk__parser_keep(srk_parser *parser, srk_span span, const char **copy);

/* These fail with SRK_ERROR_INPUT at a token. The first is a mistake of syntax. The second is an
 * unknown word, and adds a suggestion unless that is NULL. */
srk_status srk__parse_error(const srk_parser *parser, const srk_token *at, const char *format, ...)
    SRK_PRINTF(3);
srk_status srk__parse_error_suggest(const srk_parser *parser, const srk_token *at,
                                    const char *suggestion, const char *format, ...) SRK_PRINTF(4);

/* A mistake if anything is left of the line. */
srk_status srk__parser_end(const srk_parser *parser);

/* ---- read_value.c ---- */

/* Room for the text of as many dice as an expression can have. */
enum { SRK_DICE_SIZE = 128 };

/* What is being asked for. */
typedef struct srk_wanted {
    const srk_domain *domain;
    const srk_named *owner; /* Whose weapons and spells may be named. */
    const srk_rules
        *rules; /* Whose spells may be named, besides the ruleset in use. May be NULL. */
} srk_wanted;

/* A value as it was found. It borrows from the line, and maybe from another ruleset. */
typedef struct srk_value {
    srk_field field; /* With no key, and no text yet for dice or free text. */
    const srk_named *named;
    const srk_token *from, *to;
    bool half; /* A number that ends in ".5", and has been rounded up. */
} srk_value;

/* Takes a value, but not a number's unit. False, with `*at` unchanged, if none is there. */
bool srk__value_take(const srk_parser *parser, srk_wanted wanted, const srk_token **at,
                     srk_value *value);

/* Makes a field that lasts as long as the commands, provided that `key` does. */
srk_status srk__value_keep(srk_parser *parser, const srk_value *value, const char *key,
                           srk_field *field);

/* Offers the names that such a value could have. */
void srk__value_offer(const srk_parser *parser, srk_wanted wanted, srk_guess *guess);

/* For a message: "a whole number from 1 to 100". */
srk_list srk__domain_describe(const srk_domain *domain);

/* Says why no value could be taken at `at`. `label` is the word that asks for it. */
srk_status srk__value_explain(const srk_parser *parser, srk_wanted wanted, const srk_token *at,
                              const char *label);

/* These take the parser's next value, or explain why they cannot. */
srk_status srk__read_number(srk_parser *parser, const char *label, int min, int max, int *number);
srk_status srk__read_fighter(srk_parser *parser, const char *label, const srk_named **fighter);

/* A mistake if `named` has yet to be in the fight when the line takes effect. */
srk_status srk__check_present(const srk_parser *parser, const srk_named *named,
                              const srk_token *at);

/* ---- match_form.c ---- */

enum {
    SRK_MAX_ARGUMENTS = SRK_MAX_FORM_GROUPS + SRK_MAX_FORM_PARAMETERS,
    SRK_MAX_EXPECTATIONS = 64
};

/* A parameter or a flag that was written. */
typedef struct srk_argument {
    const char *key;
    const char *word; /* What to call it if it is undefined. */
    srk_value value;
} srk_argument;

typedef struct srk_form_match {
    const srk_verb *verb; /* NULL if nothing matched. */
    const srk_form *form;
    const srk_token *end;
    size_t count;
    srk_argument arguments[SRK_MAX_ARGUMENTS];
} srk_form_match;

/* A part of a form that could have come next. */
typedef struct srk_expectation {
    const srk_form_part *part; /* NULL for the end of the phrase. */
    const char *after;         /* The word before it in its group, or else the form's first. */
    bool required;
    const char *form;
} srk_expectation;

typedef struct srk_matcher {
    srk_parser *parser;
    const srk_named *subject;
    bool happening;
    bool condition; /* It matches the conditions of standing orders, and not actions. */
    const srk_token *start;
    /* While `strict_names`, no name may begin with a form's own word. `skipped_name` says that one
     * would have.
     */
    bool strict_names, skipped_name;

    /* The furthest that any form got past its first words, or NULL, and what it expected there. */
    const srk_token *furthest;
    size_t expectation_count;
    srk_expectation expectations[SRK_MAX_EXPECTATIONS];
} srk_matcher;

/* Begins on the parser's next token. */
void srk__matcher_start(srk_matcher *matcher, srk_parser *parser, const srk_named *subject,
                        bool happening);

/* Finds the form of `rules` that takes every word up to a comma or the end. With `borrow`, it may
 * also use what other rulesets have in brackets for the same verb. */
srk_status srk__match_phrase(srk_matcher *matcher, const srk_rules *rules, bool borrow,
                             srk_form_match *match);

srk_verbs srk__verbs_of(const srk_rules *rules, bool happenings);

/* The words that a form begins with. */
size_t srk__form_lead_count(const srk_form *form);
bool srk__form_take_lead(const srk_form *form, const srk_token **at);

/* Whether the words at `at` begin one of the ruleset's actions or happenings. */
bool srk__begins_verb(const srk_rules *rules, bool happening, const srk_token *at);

/* Whether `word` is a word or a choice in any of the verbs' forms that begin as `form` does. With
 * `exactly`, letter case and spelling count. */
bool srk__forms_have_word(srk_verbs verbs, const srk_form *form, srk_span word, bool exactly);

/* Whether two rulesets mean the same verb: by its name, or by the words that begin these forms. */
bool srk__forms_same_verb(const srk_verb *verb, const srk_form *form, const srk_verb *other_verb,
                          const srk_form *other_form);

/* ---- explain_mismatch.c ---- */

/* Always fails. */
srk_status srk__explain_mismatch(const srk_matcher *matcher);

/* Which better shows what was meant: the attempt under the ruleset in use, or under the others. */
const srk_matcher *srk__likelier_mismatch(const srk_matcher *own, const srk_matcher *foreign);

/* Offers the words that begin each form. `guess->best` may then point into `best`. */
void srk__offer_leads(srk_guess *guess, srk_verbs verbs, char best[SRK_NAME_SIZE]);

#endif
