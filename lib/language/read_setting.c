/* The `rules`, `option` and `seed` lines, from just after their first word. */
#include "language/read.h"

#include <inttypes.h>
#include <string.h>

#include "language/parser.h"

/* A shipped ruleset may be typed in any case. Other names are the host's to find. */
static srk_span respell(srk_span name) {
    const char *shipped;
    for (size_t i = 0; (shipped = srk_shipped_rules(i)); i++)
        if (strlen(shipped) == name.size && srk__word_equal(name, srk__span_of(shipped)))
            return srk__span_of(shipped);
    return name;
}

/* Leaves out the spaces in "OPTION = VALUE", and returns the end of the copy. */
static char *copy_tightly(char *to, srk_span item) {
    const char *equals = memchr(item.text, '=', item.size);
    for (const char *at = item.text; at < item.text + item.size; at++)
        if (*at != ' ' || !equals || (at != equals - 1 && at != equals + 1))
            *to++ = *at;
    return to;
}

srk_status srk__read_stack(srk_parser *parser, const char **stack) {
    srk__take_separator(&parser->next);
    const srk_token *end = srk__find_token(parser->next, SRK_TOKEN_END);
    char *text = srk__arena_allocate(parser->arena, srk__span_verbatim(parser->next, end).size + 1);
    if (!text)
        return srk__fail_memory(parser->error);
    *stack = text;
    for (;; *text++ = '+') {
        const srk_token *from = parser->next;
        while (parser->next < end && !srk__begins(parser->next, "+"))
            parser->next++;
        srk_span name = respell(srk__span_between(from, parser->next));
        if (name.size == 0 && text > *stack && srk__begins(from, "+"))
            return srk__parse_error(parser, from,
                                    "'+' joins rulesets, so it cannot be doubled, or be part of a "
                                    "script's path");
        if (name.size == 0)
            return srk__parse_error(parser, from, "a ruleset's name is missing here, such as '%s'",
                                    SRK_DEFAULT_RULES);
        text = copy_tightly(text, name);
        if (!srk__take(&parser->next, "+"))
            return SRK_OK;
    }
}

srk_status srk__read_seed(srk_parser *parser, uint64_t *seed) {
    srk__take_separator(&parser->next);
    const srk_token *digits = parser->next;
    bool valid =
        srk__take_token(&parser->next, SRK_TOKEN_DIGITS) && parser->next == srk__word_end(digits);
    *seed = 0;
    for (size_t i = 0; valid && i < digits->size; i++) {
        unsigned digit = (unsigned)(digits->text[i] - '0');
        valid = *seed <= (UINT64_MAX - digit) / 10;
        *seed = *seed * 10 + digit;
    }
    if (!valid)
        return srk__parse_error(parser, digits,
                                "'seed' must be followed by a whole number from 0 to %" PRIu64,
                                UINT64_MAX);
    return srk__parser_end(parser);
}

static const srk_option *take_option(const srk_rules *rules, const srk_token **at) {
    const srk_token *start = *at;
    const srk_option *longest = NULL;
    for (size_t i = 0; i < rules->option_count; i++) {
        const srk_token *end = start;
        /* "surprise" is not the option in "surprise_cost 3". */
        if (srk__take(&end, rules->options[i].info.name) && end > *at && !srk__begins(end, "_")) {
            *at = end;
            longest = &rules->options[i];
        }
    }
    if (longest)
        srk__take_separator(at);
    return longest;
}

/* Takes the rest of the line, if it is a value that the option may have. */
static bool take_setting(const srk_parser *parser, const srk_option *option, const srk_token *at,
                         srk_span *text) {
    /* Each word for false is followed by its opposite. */
    static const char *const truths[] = {"false", "true", "no", "yes", "off", "on"};
    srk_domain domain = option->info.domain;
    if (domain.type == SRK_TYPE_FLAG)
        domain = (srk_domain){.type = SRK_TYPE_CHOICE, .choices = {truths, SRK_COUNT(truths)}};
    srk_value value;
    if (!srk__value_take(parser, (srk_wanted){.domain = &domain}, &at, &value))
        return false;
    if (domain.type == SRK_TYPE_NUMBER)
        srk__take_unit(&at);
    *text =
        value.field.text ? srk__span_of(value.field.text) : srk__span_between(value.from, value.to);
    for (size_t i = 0; i < SRK_COUNT(truths); i++)
        if (option->info.domain.type == SRK_TYPE_FLAG && value.field.text == truths[i])
            *text = srk__span_of(truths[i % 2]);
    return at->kind == SRK_TOKEN_END;
}

static srk_status explain_setting(srk_parser *parser, const srk_option *option,
                                  const srk_token *at) {
    static const char *const truths[] = {"true", "false"};
    srk_domain domain = option->info.domain;
    if (domain.type == SRK_TYPE_FLAG)
        domain = (srk_domain){.type = SRK_TYPE_CHOICE, .choices = {truths, SRK_COUNT(truths)}};
    srk_wanted wanted = {.domain = &domain};
    srk_value value;
    parser->next = at;
    if (srk__value_take(parser, wanted, &parser->next, &value) && !parser->next->joined)
        return srk__parser_end(parser);
    return srk__value_explain(parser, wanted, at, option->info.name);
}

static srk_status explain_option(srk_parser *parser) {
    const srk_rules *rules = parser->rulesets.own;
    const srk_token *at = parser->next;
    const srk_token *end = at;
    while (srk__token_is_plain(end) && !srk__begins(end, "="))
        end++;
    if (end == at)
        return srk__parse_error(parser, at, "an option's name and its value are missing here");
    /* The name of "NAME=VALUE" ends before the word does. */
    srk_guess guess = srk__guess_until(at, end);
    srk_list known = {0};
    for (size_t i = 0; i < rules->option_count; i++) {
        srk__guess_offer(&guess, rules->options[i].info.name);
        srk__list_add(&known, "%s", rules->options[i].info.name);
    }
    bool listed = !guess.best && known.size > 0;
    return srk__parse_error_suggest(parser, at, guess.best, "%s has no option called '%.*s'%s%s",
                                    rules->info.name, SRK_SHOW(guess.typed),
                                    listed ? "; it has " : "", listed ? known.text : "");
}

/* For a line that the ruleset in use cannot take: `own` is the option that it has, if any. */
static srk_status read_foreign_option(srk_parser *parser, const srk_option *own,
                                      const srk_token *own_value, const char **name) {
    const srk_option *named = own;
    const srk_token *value = own_value;
    for (size_t i = 1;; i++) {
        const srk_rules *rules;
        SRK_TRY(srk__rulesets_get_for_option(&parser->rulesets, i, &rules, parser->error));
        if (!rules)
            return named ? explain_setting(parser, named, value) : explain_option(parser);
        const srk_token *at = parser->next;
        const srk_option *option = take_option(rules, &at);
        bool shared = own && at == own_value;
        if (!option || (shared && option->info.domain.type != SRK_TYPE_CHOICE))
            continue;
        srk_span text;
        if (take_setting(parser, option, at, &text)) {
            *name = option->info.name;
            return srk__parser_undefined(parser, SRK_ORDER_DECLARATION, NULL,
                                         shared ? "word" : "option", shared ? text.text : *name);
        }
        if (at > value) {
            named = option;
            value = at;
        }
    }
}

srk_status srk__read_option(srk_parser *parser, srk_rules *rules, bool forced, const char **name) {
    srk__take_token(&parser->next, SRK_TOKEN_COLON);
    const srk_token *at = parser->next;
    const srk_option *option = take_option(rules, &at);
    srk_span setting;
    if (!option || !take_setting(parser, option, at, &setting))
        return read_foreign_option(parser, option, at, name);
    *name = option->info.name;
    if (option->pinned && !forced)
        return SRK_OK;
    const char *text;
    SRK_TRY(srk__parser_keep(parser, setting, &text));
    srk_status status = srk_rules_set_option(rules, *name, text, parser->error);
    if (status != SRK_OK)
        srk__error_locate(parser->error, srk__parser_place(parser, at));
    return status;
}
