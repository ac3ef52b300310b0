/* The value of a stat, an option or a parameter. */
#ifndef SRK_FORMAT_TEXT_VALUE_H
#define SRK_FORMAT_TEXT_VALUE_H

#include "format/text/parser.h"

/* Room for the text of as many dice as a handful can have. */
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
} srk_value;

/* Takes a value, but not a number's unit. False, with `*at` unchanged, if none is there. */
bool srk_value_take(const srk_parser *parser, srk_wanted wanted, const srk_token **at,
                    srk_value *value);

/* Makes a field that lasts as long as the commands, provided that `key` does. */
srk_status srk_value_keep(srk_parser *parser, const srk_value *value, const char *key,
                          srk_field *field);

/* Offers the names that such a value could have. */
void srk_value_offer(const srk_parser *parser, srk_wanted wanted, srk_guess *guess);

/* For a message: "a whole number from 1 to 100". */
srk_list srk_domain_describe(const srk_domain *domain);

/* Says why no value could be taken at `at`. `label` is the word that asks for it. */
srk_status srk_value_explain(const srk_parser *parser, srk_wanted wanted, const srk_token *at,
                             const char *label);

/* These take the parser's next value, or explain why they cannot. */
srk_status srk_read_number(srk_parser *parser, const char *label, int min, int max, int *number);
srk_status srk_read_fighter(srk_parser *parser, const char *label, const srk_named **fighter);

/* A mistake if `named` has yet to be in the fight when the line takes effect. */
srk_status srk_check_present(const srk_parser *parser, const srk_named *named, const srk_token *at);

#endif
