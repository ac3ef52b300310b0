/* The `fighter`, `weapon` and `spell` lines, from just after their first word. */
#include "language/read.h"

#include <inttypes.h>
#include <string.h>

#include "language/parser.h"

static bool is_quoted(const srk_heading *h) {
    return h->to == h->from + 1 && h->from->kind == SRK_TOKEN_QUOTED;
}

/* Takes "of Asta" off the end of the name. Unless the name is in quotes, words that are no fighter
 * declared so far stay part of it, as in "Sword of Doom". */
static srk_status read_owner(const srk_parser *parser, srk_heading *h) {
    for (const srk_token *of = srk__word_end(h->from); of < h->to; of = srk__word_end(of)) {
        const srk_token *name = of;
        if (!srk__take(&name, "of") || name != srk__word_end(of))
            continue;
        const srk_named *owner = name < h->to
                                     ? srk__roster_find(parser->roster, SRK_TYPE_FIGHTER, NULL,
                                                        srk__span_between(name, h->to))
                                     : NULL;
        if (owner && (parser->line.number == 0 || owner->sequence < parser->line.sequence)) {
            SRK_TRY(srk__parser_mention(parser, name, h->to));
            h->owner = owner;
            h->to = of;
            return SRK_OK;
        }
        if (h->from->kind != SRK_TOKEN_QUOTED && name->kind != SRK_TOKEN_QUOTED)
            continue;
        if (owner)
            return srk__parse_error(parser, name,
                                    "'%s' is declared on line %d; move this line below it",
                                    owner->name, owner->line);
        srk_domain fighter = {.type = SRK_TYPE_FIGHTER};
        return srk__value_explain(parser, (srk_wanted){.domain = &fighter}, name, "of");
    }
    h->owner = parser->last_fighter;
    if (!h->owner)
        return srk__parse_error(parser, h->from - 1,
                                "a %s belongs to the fighter above it, so put a "
                                "line such as '%s' first",
                                srk__type_name(h->type), srk__stats_example(SRK_TYPE_FIGHTER));
    return SRK_OK;
}

/* Takes "x6" or "(x6)" off the end of the name. */
static srk_status read_group_size(const srk_parser *parser, srk_heading *h) {
    for (const srk_token *size = h->from + 1; size < h->to; size++) {
        const srk_token *at = size;
        bool bracketed = srk__take(&at, "(");
        bool times = srk__take(&at, "×") || ((bracketed || !at->joined) && srk__take(&at, "x"));
        if (!times || at[srk__begins(at, "-")].kind != SRK_TOKEN_DIGITS)
            continue;
        if (!srk__take_number(&at, &h->members) || h->members < 1)
            return srk__parse_error(
                parser, size,
                "a group has a whole number of members, and at least one, as in 'x6'");
        if ((bracketed && !srk__take(&at, ")")) || at != h->to)
            return srk__parse_error(parser, at, "a colon must follow the size of a group");
        h->to = size;
    }
    if (parser->new_size && srk__word_equal(srk__span_between(h->from, h->to), parser->resized))
        h->members = parser->new_size;
    return SRK_OK;
}

static srk_status check_characters(const srk_parser *parser, const srk_heading *h) {
    bool quoted = is_quoted(h);
    bool lettered = quoted;
    for (const srk_token *token = h->from; !quoted && token < h->to; token++) {
        if (token->kind == SRK_TOKEN_COMMA)
            return srk__parse_error(parser, token,
                                    "a colon must follow the name; if the comma is part of "
                                    "it, put the whole name in quotes");
        if (token->kind == SRK_TOKEN_QUOTED)
            return srk__parse_error(parser, token,
                                    "quotes must go round the whole name; within them, write "
                                    "\"\" for a quotation mark");
        lettered |= token->kind == SRK_TOKEN_LETTERS;
    }
    if (!lettered)
        return srk__parse_error(parser, h->from, "'%.*s' cannot be a name, since it has no letters",
                                SRK_SHOW(h->name));
    return SRK_OK;
}

static srk_status check_spelling(const srk_parser *parser, const srk_heading *h) {
    const char *noun = srk__type_name(h->type);
    if (h->name.size == 0)
        return srk__parse_error(parser, h->from,
                                "the %s's name must come straight after '%s', as in '%s'", noun,
                                noun, srk__stats_example(h->type));
    SRK_TRY(check_characters(parser, h));
    if (h->name.size > SRK_MAX_NAME)
        return srk__parse_error(parser, h->from,
                                "this name is longer than the limit of %d bytes, which "
                                "is that many plain letters",
                                SRK_MAX_NAME);
    bool bare_fighter = h->type == SRK_TYPE_FIGHTER && !is_quoted(h);
    const char *keyword = bare_fighter ? srk__keyword_within(h->from, h->to) : NULL;
    if (keyword)
        return srk__parse_error(parser, h->from,
                                "a fighter cannot be called '%.*s', since a line that "
                                "begins with '%s' means something else; put the name in quotes",
                                SRK_SHOW(h->name), keyword);
    return SRK_OK;
}

/* A name is free if nothing has it, or if this very line put it on the roster. */
static srk_status explain_clash(const srk_parser *parser, const srk_heading *h, srk_span name) {
    const srk_named *taken = srk__roster_find_clash(parser->roster, h->type, h->owner, name);
    if (!taken || taken->reusable || (taken->line > 0 && taken->sequence == parser->line.sequence))
        return SRK_OK;
    if (taken->renamed)
        return srk__parse_error(
            parser, h->from,
            "'%s' is what %s was called, and still means him; give this one another name",
            taken->name, taken->renamed->name);
    srk_list where = {0};
    if (taken->line > 0)
        srk__list_add(&where, " (line %d)", taken->line);
    if (!h->owner)
        return srk__parse_error(parser, h->from,
                                "there is already a fighter called '%s'%s; give this one "
                                "another name",
                                taken->name, where.text);
    return srk__parse_error(parser, h->from,
                            "%s already has a %s called '%s'%s; give this one another name",
                            h->owner->name, srk__type_name(h->type), taken->name, where.text);
}

static srk_status check_free(const srk_parser *parser, const srk_heading *h, srk_span name) {
    return srk__classify(parser->error, SRK_MISTAKE_DUPLICATE, explain_clash(parser, h, name));
}

srk_status srk__keep_new_name(srk_parser *parser, srk_heading *h, const srk_named *renamed,
                              const char **name) {
    h->name = srk__span_between(h->from, h->to);
    SRK_TRY(check_spelling(parser, h));
    const srk_named *taken = srk__roster_find(parser->roster, h->type, h->owner, h->name);
    bool is_own = renamed && taken &&
                  (taken == renamed || (!h->owner && taken->owner_id == renamed->owner_id));
    if (!is_own)
        SRK_TRY(check_free(parser, h, h->name));
    /* Statements spell gear as the roster does. */
    return srk__parser_keep(
        parser, taken && taken->reusable && !is_own ? srk__span_of(taken->name) : h->name, name);
}

static srk_status check_room(const srk_parser *parser, const srk_heading *h) {
    if (h->type == SRK_TYPE_WEAPON && h->owner && h->owner->weapon_count >= SRK_MAX_WEAPONS &&
        !srk__roster_find(parser->roster, SRK_TYPE_WEAPON, h->owner, h->name))
        return srk__fail_at(parser->error, SRK_ERROR_LIMIT, srk__parser_place(parser, h->from),
                            "this gives %s more than the limit of %d weapons", h->owner->name,
                            SRK_MAX_WEAPONS);
    int64_t limit = parser->rulesets.context->limits[SRK_LIMIT_FIGHTERS];
    if (h->type != SRK_TYPE_FIGHTER ||
        srk__roster_find(parser->roster, SRK_TYPE_FIGHTER, NULL, h->name) ||
        parser->roster->fighter_count + (h->members ? h->members : 1) <= limit)
        return SRK_OK;
    return srk__fail_at(parser->error, SRK_ERROR_LIMIT, srk__parser_place(parser, h->from),
                        "this makes more than the limit of %" PRId64 " fighters", limit);
}

srk_status srk__read_heading(srk_parser *parser, srk_type type, srk_heading *h) {
    *h = (srk_heading){.type = type, .from = parser->next};
    parser->next = h->to = srk__find_token(h->from, SRK_TOKEN_COLON);
    srk__take_token(&parser->next, SRK_TOKEN_COLON);
    if (type == SRK_TYPE_FIGHTER)
        return SRK_OK;
    SRK_TRY(read_owner(parser, h));
    if (h->owner && srk__line_time_before(parser->now, h->owner->since))
        parser->now = h->owner->since;
    return SRK_OK;
}

/* Takes "like Broo 1" off the end of the name on an `add` line. */
static srk_status read_model(const srk_parser *parser, srk_heading *h) {
    for (const srk_token *like = srk__word_end(h->from); like < h->to; like = srk__word_end(like)) {
        const srk_token *name = like;
        if (!srk__take(&name, "like") || name != srk__word_end(like))
            continue;
        h->model = srk__roster_find(parser->roster, SRK_TYPE_FIGHTER, NULL,
                                    srk__span_between(name, h->to));
        if (h->model && parser->line.number != 0 && h->model->line &&
            h->model->sequence >= parser->line.sequence)
            return srk__parse_error(parser, name,
                                    "'%s' is declared on line %d; move this line below it",
                                    h->model->name, h->model->line);
        if (h->model) {
            SRK_TRY(srk__parser_mention(parser, name, h->to));
            h->to = like;
            return srk__check_present(parser, h->model, name);
        }
        /* With stats, it may be a name such as Roars Like Thunder. */
        if (h->to->kind == SRK_TOKEN_END && strncmp(like->text, "like", like->size) == 0)
            return srk__value_explain(
                parser, (srk_wanted){.domain = &(srk_domain){.type = SRK_TYPE_FIGHTER}}, name,
                "like");
    }
    return SRK_OK;
}

/* The group that a copy of one of its members joins, if he is named as they are. */
static const char *group_joined(const srk_parser *parser, const srk_heading *h) {
    srk_span stem = h->name;
    while (stem.size > 0 && stem.text[stem.size - 1] >= '0' && stem.text[stem.size - 1] <= '9')
        stem.size--;
    if (h->members || stem.size == h->name.size)
        return NULL;
    const srk_named *group =
        srk__roster_find(parser->roster, SRK_TYPE_FIGHTER, NULL, srk__span_trim(stem));
    return group && group->members && group->group_id == h->model->group_id ? group->name : NULL;
}

/* Takes the 2 off "Bladesharp 2". If stats follow, it is part of the name unless that is in quotes.
 */
static void read_points(const srk_parser *parser, srk_heading *h) {
    const srk_token *last = h->to - 1;
    if (last <= h->from || last->kind != SRK_TOKEN_DIGITS || last->joined ||
        (parser->next->kind != SRK_TOKEN_END && h->from->kind != SRK_TOKEN_QUOTED))
        return;
    const srk_token *end = h->from;
    if (parser->rulesets.own && srk__take_one_of(&end, parser->rulesets.own->spells) &&
        end == h->to)
        return;
    h->points = h->to = last;
}

static srk_status read_whole_heading(srk_parser *parser, srk_keyword keyword, srk_heading *h) {
    SRK_TRY(srk__read_heading(parser, srk__keyword_declares(keyword), h));
    if (keyword == SRK_KEYWORD_SPELL)
        read_points(parser, h);
    return keyword == SRK_KEYWORD_ADD ? read_model(parser, h) : SRK_OK;
}

/* Makes a command that lacks only the stats. */
static srk_status declare(srk_parser *parser, srk_heading *h, srk_instruction *command) {
    if (h->type == SRK_TYPE_FIGHTER)
        SRK_TRY(read_group_size(parser, h));
    srk_instruction_kind gear = h->type == SRK_TYPE_WEAPON ? SRK_DO_WEAPON : SRK_DO_SPELL;
    *command = srk__parser_command(parser, h->owner ? gear : SRK_DO_FIGHTER,
                                   h->owner ? h->owner : h->model);
    command->number = h->members;
    SRK_TRY(srk__keep_new_name(parser, h, NULL, &command->name));
    SRK_TRY(check_room(parser, h));
    command->text = h->model ? group_joined(parser, h) : NULL;
    for (int i = 1; i <= h->members; i++) {
        char member[SRK_NAME_SIZE];
        srk__member_name(command->name, i, member);
        SRK_TRY(check_free(parser, h, srk__span_of(member)));
    }
    return SRK_OK;
}

static void note_fighter(srk_parser *parser, const srk_instruction *command) {
    if (command->kind == SRK_DO_FIGHTER)
        parser->last_fighter =
            srk__roster_find(parser->roster, SRK_TYPE_FIGHTER, NULL, srk__span_of(command->name));
}

srk_status srk__prescan_declaration(srk_parser *parser, srk_keyword keyword) {
    srk_heading h;
    SRK_TRY(read_whole_heading(parser, keyword, &h));
    srk_instruction command = {0};
    SRK_TRY(declare(parser, &h, &command));
    if (!srk__roster_learn(parser->roster, &command, parser->now))
        return srk__fail_memory(parser->error);
    note_fighter(parser, &command);
    return SRK_OK;
}

static bool lists(const srk_rules *rules, srk_type type, const char *name) {
    srk_words known = srk_rules_known(rules, type);
    size_t i = 0;
    while (i < known.count && !srk__name_equal(known.items[i], name))
        i++;
    return i < known.count;
}

static bool is_described(const srk_rules *rules, srk_type type, srk_fields stats) {
    for (size_t i = 0; i < stats.count; i++) {
        const srk_stat_info *stat = srk__find_stat(rules, type, stats.items[i].key);
        if (stat && stat->describes)
            return true;
    }
    return false;
}

/* A line need not describe gear that is known to the fight's own rules, or to those in a
 * comparison. Looking loads them, which is slow. */
static srk_status look_elsewhere(srk_parser *parser, srk_type type, srk_instruction *command) {
    srk_rulesets *rulesets = &parser->rulesets;
    if (type == SRK_TYPE_FIGHTER || lists(rulesets->own, type, command->name) ||
        is_described(rulesets->own, type, command->fields))
        return SRK_OK;
    for (size_t i = 1; i <= rulesets->overridden + rulesets->rivals.count; i++) {
        const srk_rules *other;
        SRK_TRY(srk__rulesets_get(rulesets, i, &other, parser->error));
        command->known_elsewhere |= other && lists(other, type, command->name);
    }
    return SRK_OK;
}

srk_status srk__read_declaration(srk_parser *parser, srk_keyword keyword) {
    srk_type type = srk__keyword_declares(keyword);
    srk_heading h;
    SRK_TRY(read_whole_heading(parser, keyword, &h));
    const srk_token *stat = srk__stats_find_within(parser, type, h.from, h.to);
    if (stat)
        return srk__parse_error(parser, stat, "put a colon between the name and '%.*s', as in '%s'",
                                SRK_SHOW(srk__word_at(stat)), srk__stats_example(type));
    srk_instruction command = {0};
    SRK_TRY(declare(parser, &h, &command));
    note_fighter(parser, &command);
    if (type == SRK_TYPE_FIGHTER)
        SRK_TRY(srk__parser_mention(parser, h.from, h.to));
    size_t index = parser->schedule.commands.count;
    command.ruling = keyword == SRK_KEYWORD_ADD;
    SRK_TRY(
        srk__read_stats(parser, type, h.owner ? h.owner : parser->last_fighter, command, h.points));
    SRK_TRY(look_elsewhere(parser, type, &parser->schedule.commands.items[index]));
    if (!h.model)
        return SRK_OK;
    /* In a file, the `usually` lines above this one apply only after it. */
    srk_instruction orders = srk__parser_command(parser, SRK_DO_USUALLY, NULL);
    orders.subject = command.name;
    orders.name = h.model->name;
    return srk__parser_emit(parser, SRK_ORDER_DEED, orders);
}
