/* The words that begin a line. */
#ifndef SRK_FORMAT_TEXT_KEYWORD_H
#define SRK_FORMAT_TEXT_KEYWORD_H

#include "format/text/parser.h"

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
    SRK_KEYWORD_NONE, /* The line is empty, or should begin with a fighter's name. */
} srk_keyword;

/* In the order of the enum. */
srk_words srk_keywords(void);

/* Takes a line's `at N`, which sets the parser's moment, and then its keyword. */
srk_status srk_read_keyword(srk_parser *parser, srk_keyword *keyword);

/* A mistake if no `round` line has come before this one. */
srk_status srk_check_round_begun(const srk_parser *parser);

/* Reads the fighter whom a keyword, `label`, is about. He must have joined. */
srk_status srk_read_subject(srk_parser *parser, const char *label, const srk_named **subject);

/* What a line with this keyword declares, or SRK_TYPE_FLAG if it declares nothing. */
srk_type srk_keyword_declares(srk_keyword keyword);

/* The keyword that a fighter with this name could never be told from, or NULL. */
const char *srk_keyword_within(const srk_token *from, const srk_token *to);

#endif
