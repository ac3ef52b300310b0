/* Matching the words of one action or happening against the forms of rulesets. */
#ifndef SRK_FORMAT_TEXT_MATCH_H
#define SRK_FORMAT_TEXT_MATCH_H

#include "format/text/value.h"

enum { SRK_MAX_ARGUMENTS = SRK_MAX_FORM_GROUPS + SRK_MAX_FORM_PARAMETERS, SRK_MAX_HOPES = 64 };

/* A parameter or a flag that was written. */
typedef struct srk_argument {
    const char *key;
    const char *word; /* What to call it if it is undefined. */
    srk_value value;
} srk_argument;

typedef struct srk_match {
    const srk_verb *verb; /* NULL if nothing matched. */
    const srk_form *form;
    size_t count;
    srk_argument arguments[SRK_MAX_ARGUMENTS];
} srk_match;

/* A part of a form that could have come next. */
typedef struct srk_hope {
    const srk_form_part *part; /* NULL for the end of the phrase. */
    const char *after;         /* The word before it in its group, or else the form's first. */
    bool required;
    const char *form;
} srk_hope;

typedef struct srk_matcher {
    srk_parser *parser;
    const srk_named *subject;
    bool happening;
    const srk_token *start;
    /* While `wary`, no name may begin with a form's own word. `refrained` says that one would have.
     */
    bool wary, refrained;

    /* The furthest that any form got past its first words, or NULL, and what it hoped for there. */
    const srk_token *furthest;
    size_t hope_count;
    srk_hope hopes[SRK_MAX_HOPES];
} srk_matcher;

/* Begins on the parser's next token. */
void srk_matcher_start(srk_matcher *matcher, srk_parser *parser, const srk_named *subject,
                       bool happening);

/* Finds the form of `rules` that takes every word up to a comma or the end. With `borrow`, it may
 * also use what other rulesets have in brackets for the same verb. */
srk_status srk_match_phrase(srk_matcher *matcher, const srk_rules *rules, bool borrow,
                            srk_match *match);

srk_verbs srk_verbs_of(const srk_rules *rules, bool happenings);

/* The words that a form begins with. */
size_t srk_form_lead_count(const srk_form *form);
bool srk_form_take_lead(const srk_form *form, const srk_token **at);

/* Whether `word` is a word or a choice in any of the verbs' forms that begin as `form` does. With
 * `exactly`, letter case and spelling count. */
bool srk_forms_have_word(srk_verbs verbs, const srk_form *form, srk_span word, bool exactly);

/* Whether two rulesets mean the same verb: by its name, or by the words that begin these forms. */
bool srk_forms_akin(const srk_verb *verb, const srk_form *form, const srk_verb *other_verb,
                    const srk_form *other_form);

#endif
