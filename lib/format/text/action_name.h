/* An action that is only named, as in `expect` and `fails`. */
#ifndef SRK_FORMAT_TEXT_ACTION_NAME_H
#define SRK_FORMAT_TEXT_ACTION_NAME_H

#include "format/text/parser.h"

/* Takes an action's name, or the words that begin one of its forms, in any ruleset, and gives the
 * name. It must be followed by a comma, the end of the line or one of `then`; else `*name` is NULL.
 * A happening can be refused too, so if `then` has any words, its name will do before that one. */
srk_status srk_take_action_name(srk_parser *parser, srk_words then, const char **name);

/* Reads the action that ends a line, if the line has not ended already. */
srk_status srk_read_last_action_name(srk_parser *parser, const char **name);

/* Whether one of the ruleset's own actions is next. */
bool srk_begins_action_name(const srk_parser *parser);

/* Says why there was none. `also` are other words that could have stood there. */
srk_status srk_explain_action_name(srk_parser *parser, srk_words then, srk_words also);

#endif
