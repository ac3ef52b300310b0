/* The words that begin a line. */
#include "language/read.h"

#include <string.h>

#include "language/parser.h"

static const char *const keywords[SRK_KEYWORD_NONE] = {
    "rules",   "option", "seed",   "expect", "round",    "at",     "fighter", "weapon", "spell",
    "usually", "again",  "dice",   "rolled", "next",     "roll",   "finish",  "put",    "force",
    "cancel",  "add",    "remove", "set",    "location", "rename", "include",
};

srk_words srk__keywords(void) {
    return (srk_words){keywords, SRK_COUNT(keywords)};
}

const char *srk__kind_of_line(srk_keyword keyword, const srk_token *first) {
    if (keyword != SRK_KEYWORD_NONE)
        return keywords[keyword];
    if (srk__find_token(first, SRK_TOKEN_COLON)->kind == SRK_TOKEN_COLON)
        return "statement";
    return first->kind == SRK_TOKEN_END ? "" : "happening";
}

/* A fighter such as Spell Weaver wins over the keyword, from the line after his own. */
static bool names_fighter(const srk_parser *parser) {
    const srk_token *at = parser->next;
    const srk_named *named = srk__roster_take(parser->roster, SRK_TYPE_FIGHTER, NULL, &at);
    return named && (parser->line.number == 0 || named->sequence < parser->line.sequence) &&
           !srk__keyword_within(parser->next, at);
}

/* Whether a line that begins with a fighter called Set, or the like, is his statement or happening.
 */
static bool is_about_fighter(const srk_parser *parser, srk_keyword keyword) {
    const srk_token *at = parser->next;
    if (!srk__roster_take(parser->roster, SRK_TYPE_FIGHTER, NULL, &at))
        return false;
    const srk_token *colon = srk__find_token(at, SRK_TOKEN_COLON);
    if (colon->kind == SRK_TOKEN_COLON)
        return colon == at;
    if (at->kind == SRK_TOKEN_QUOTED)
        return false;
    if (keyword == SRK_KEYWORD_INCLUDE) {
        const srk_token *last = colon - 1;
        return !(last > at && srk__begins(last - 1, ".") &&
                 (srk__begins(last, "fight") || srk__begins(last, "txt")));
    }
    return keyword != SRK_KEYWORD_RENAME ||
           !srk__roster_take(parser->roster, SRK_TYPE_FIGHTER, NULL, &at);
}

static srk_keyword take_keyword(srk_parser *parser) {
    for (size_t i = 0; i < SRK_COUNT(keywords); i++) {
        const srk_token *after = parser->next;
        if (srk__take(&after, keywords[i]) &&
            !(i >= SRK_KEYWORD_SET ? is_about_fighter(parser, (srk_keyword)i)
                                   : names_fighter(parser))) {
            parser->next = after;
            return (srk_keyword)i;
        }
    }
    return SRK_KEYWORD_NONE;
}

srk_status srk__check_round_begun(const srk_parser *parser) {
    if (parser->now.round > 0)
        return SRK_OK;
    return srk__classify(
        parser->error, SRK_MISTAKE_TOO_EARLY,
        srk__parse_error(parser, parser->line.tokens.items,
                         "no round has begun, so add a line that says 'round' before this one"));
}

srk_status srk__read_subject(srk_parser *parser, const char *label, const srk_named **subject) {
    const srk_token *name = parser->next;
    SRK_TRY(srk__read_fighter(parser, label, subject));
    return srk__check_present(parser, *subject, name);
}

static bool moves_round_on(srk_keyword keyword) {
    return keyword >= SRK_KEYWORD_NEXT && keyword <= SRK_KEYWORD_FINISH;
}

static srk_status read_time_and_keyword(srk_parser *parser, srk_keyword *keyword) {
    const srk_token *first = parser->next;
    *keyword = take_keyword(parser);
    if (*keyword != SRK_KEYWORD_AT)
        return SRK_OK;
    srk__take(&parser->next, "SR");
    int at;
    if (!srk__take_number(&parser->next, &at) || at < 1 || at > SRK_MAX_SR)
        return srk__parse_error(parser, first + 1,
                                "'at' must be followed by a strike rank, which counts "
                                "from 1; leave 'at' out for what comes before SR 1");
    SRK_TRY(srk__check_round_begun(parser));
    parser->now.at = srk__written_rank(parser->rulesets.own, at);
    if (parser->now.at < 1)
        return srk__parse_error(parser, first + 1, "no rank is as high as %d", at);
    if (!srk__take_token(&parser->next, SRK_TOKEN_COLON))
        srk__take_token(&parser->next, SRK_TOKEN_COMMA);

    const srk_token *second = parser->next;
    *keyword = take_keyword(parser);
    if (*keyword <= SRK_KEYWORD_AT || *keyword == SRK_KEYWORD_ROLLED ||
        *keyword == SRK_KEYWORD_INCLUDE || moves_round_on(*keyword) ||
        second->kind == SRK_TOKEN_END)
        return srk__parse_error(parser, second,
                                "'at %d' must be followed by a happening, a statement or "
                                "a new fighter, or by a ruling",
                                at);
    return SRK_OK;
}

srk_status srk__read_keyword(srk_parser *parser, srk_keyword *keyword) {
    SRK_TRY(read_time_and_keyword(parser, keyword));
    if (*keyword == SRK_KEYWORD_ROUND)
        parser->now.line = 0;
    else if (parser->now.line || moves_round_on(*keyword) || parser->schedule.as_written)
        parser->now.line = parser->line.sequence;
    return SRK_OK;
}

srk_type srk__keyword_declares(srk_keyword keyword) {
    switch (keyword) {
    case SRK_KEYWORD_FIGHTER:
    case SRK_KEYWORD_ADD:
        return SRK_TYPE_FIGHTER;
    case SRK_KEYWORD_WEAPON:
        return SRK_TYPE_WEAPON;
    case SRK_KEYWORD_SPELL:
        return SRK_TYPE_SPELL;
    default:
        return SRK_TYPE_FLAG;
    }
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool begins_dice(const char *key) {
    return strcmp(key, "on") == 0 || strcmp(key, "off") == 0 || is_digit(key[0]) ||
           (key[0] == 'd' && (!key[1] || is_digit(key[1 + (key[1] == ' ')])));
}

const char *srk__keyword_within(const srk_token *from, const srk_token *to) {
    char key[SRK_NAME_SIZE];
    srk__word_key(srk__span_between(from, to), key);
    for (size_t i = 0; i < SRK_KEYWORD_SET; i++) {
        size_t size = strlen(keywords[i]);
        if (strncmp(key, keywords[i], size) != 0)
            continue;
        bool numbered = i == SRK_KEYWORD_SEED || i == SRK_KEYWORD_ROUND || i == SRK_KEYWORD_AT;
        const char *rest = key + size + (key[size] == ' ');
        bool dice = i == SRK_KEYWORD_DICE || i == SRK_KEYWORD_ROLLED;
        if (!*rest || (numbered && is_digit(*rest)) || (dice && begins_dice(rest)))
            return keywords[i];
    }
    return NULL;
}
