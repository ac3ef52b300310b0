/* What the files that turn lines into commands have in common. */
#ifndef SRK_FORMAT_TEXT_PARSER_H
#define SRK_FORMAT_TEXT_PARSER_H

#include "format/text/roster.h"
#include "format/text/rulesets.h"
#include "format/text/schedule.h"

enum { SRK_MAX_ROUNDS = 100000 };

typedef struct srk_parser {
    srk_arena *arena; /* Holds all that the commands point to. */
    srk_error *error;
    srk_roster *roster;
    srk_rulesets rulesets;
    srk_schedule schedule;

    srk_line line;
    const srk_token *next;
    srk_moment now; /* When the line takes effect. */
    const srk_named *last_fighter;
} srk_parser;

/* Frees what the parser alone holds: not the arena, the roster or the ruleset in use. */
void srk_parser_free(srk_parser *parser);

/* Makes `raw` the line being read. */
srk_status srk_parser_start(srk_parser *parser, srk_span raw);

srk_place srk_parser_place(const srk_parser *parser, const srk_token *token);

/* A command of this line, at this moment. */
srk_instruction srk_parser_command(const srk_parser *parser, srk_instruction_kind kind,
                                   const srk_named *subject);
srk_status srk_parser_emit(srk_parser *parser, srk_rank rank, srk_instruction command);

/* Reports that only other rulesets have `word`, which is a `kind`: "stat". */
srk_status srk_parser_undefined(srk_parser *parser, srk_rank rank, const srk_named *subject,
                                const char *kind, const char *word);

/* A copy that lasts as long as the commands. */
srk_status srk_parser_keep(srk_parser *parser, srk_span span, const char **copy);

/* These fail with SRK_ERROR_INPUT at a token. The second adds a suggestion, unless it is NULL. */
srk_status srk_mistake(const srk_parser *parser, const srk_token *at, const char *format, ...)
    SRK_PRINTF(3);
srk_status srk_misspelt(const srk_parser *parser, const srk_token *at, const char *suggestion,
                        const char *format, ...) SRK_PRINTF(4);

/* A mistake if anything is left of the line. */
srk_status srk_parser_end(const srk_parser *parser);

enum { SRK_LIST_SIZE = 240 };

/* Words for a message, as "a, b, c". Start from {0}. It ends in "…" if there are too many. */
typedef struct srk_list {
    char text[SRK_LIST_SIZE];
    size_t size;
    bool full;
} srk_list;

void srk_list_add(srk_list *list, const char *format, ...) SRK_PRINTF(2);
srk_list srk_list_of(srk_words words);

#endif
