/* The stats of a fighter, a weapon or a spell, which is what `owner` says throughout. */
#include "language/read.h"

#include <string.h>

#include "language/parser.h"

typedef struct stat_reader {
    srk_parser *parser;
    srk_type owner;
    const srk_named *fighter;
    srk_named subject; /* Only its name, since a new fighter may not be on the roster yet. */
    SRK_VECTOR(srk_field) fields;
    const char *id;
} stat_reader;

const char *srk__stats_example(srk_type owner) {
    if (owner == SRK_TYPE_FIGHTER)
        return "fighter Asta: DEX 13, SIZ 12";
    if (owner == SRK_TYPE_LOCATION)
        return "location head: armour 5";
    return owner == SRK_TYPE_WEAPON ? "weapon sword: SR 2" : "spell Spark: spirit, MP 1";
}

/* Takes the longest name of a stat, and any separator after it. */
const srk_stat_info *srk__take_stat_name(const srk_rules *rules, srk_type owner,
                                         const srk_token **at) {
    const srk_token *start = *at;
    const srk_stat_info *longest = NULL;
    for (size_t i = 0; i < rules->stat_count; i++) {
        const srk_token *end = start;
        if (rules->stats[i].owner == owner && srk__take_one_of(&end, rules->stats[i].names) &&
            end > *at) {
            *at = end;
            longest = &rules->stats[i];
        }
    }
    return longest;
}

static bool is_called(const srk_stat_info *stat, const char *name) {
    for (size_t i = 0; i < stat->names.count; i++)
        if (srk__word_equal(srk__span_of(stat->names.items[i]), srk__span_of(name)))
            return true;
    return false;
}

const srk_stat_info *srk__find_stat_called(const srk_rules *rules, srk_type owner,
                                           const char *key) {
    const srk_stat_info *named = NULL;
    for (const srk_stat_info *stat = rules->stats; stat < rules->stats + rules->stat_count;
         stat++) {
        if (stat->owner == owner && strcmp(stat->key, key) == 0)
            return stat;
        if (stat->owner == owner && !named && is_called(stat, key))
            named = stat;
    }
    return named;
}

static const srk_stat_info *take_stat(const srk_rules *rules, srk_type owner,
                                      const srk_token **at) {
    const srk_stat_info *stat = srk__take_stat_name(rules, owner, at);
    if (stat && stat->domain.type != SRK_TYPE_FLAG)
        srk__take_separator(at);
    return stat;
}

const srk_token *srk__stats_find_within(const srk_parser *parser, srk_type owner,
                                        const srk_token *from, const srk_token *to) {
    for (const srk_token *word = srk__word_end(from); word < to; word = srk__word_end(word)) {
        const srk_token *after = word;
        const srk_stat_info *stat = take_stat(parser->rulesets.own, owner, &after);
        if (stat && stat->domain.type == SRK_TYPE_NUMBER && after->kind == SRK_TOKEN_DIGITS)
            return word;
    }
    return NULL;
}

/* Takes a value that is all there is of its item. Pasted stats such as "DEX 13 SIZ 12" have no
 * commas, so a number may be followed by the next stat. */
static bool take_whole_value(const stat_reader *s, const srk_stat_info *stat, const srk_token **at,
                             srk_value *value) {
    const srk_token *end = *at;
    srk_wanted wanted = {.domain = &stat->domain, .owner = s->fighter};
    if (!srk__value_take(s->parser, wanted, &end, value))
        return false;
    bool number = stat->domain.type == SRK_TYPE_NUMBER;
    if (number)
        srk__take_unit(&end);
    if (!srk__token_ends_item(end) && !(number && end->kind == SRK_TOKEN_LETTERS && !end->joined))
        return false;
    *at = end;
    return true;
}

/* The stat as the text's own ruleset has it, if that puts it on another scale. */
static srk_status stat_as_written(srk_parser *parser, const srk_stat_info *stat,
                                  const srk_stat_info **as_written) {
    *as_written = stat;
    if (stat->scale <= 0 || stat->domain.type != SRK_TYPE_NUMBER)
        return SRK_OK;
    const srk_rules *rules;
    SRK_TRY(srk__rulesets_written(&parser->rulesets, &rules, parser->error));
    const srk_stat_info *same = srk__find_stat(rules, stat->owner, stat->key);
    if (same && same->scale > 0 && same->scale != stat->scale &&
        same->domain.type == SRK_TYPE_NUMBER)
        *as_written = same;
    return SRK_OK;
}

static srk_status convert(stat_reader *s, const srk_stat_info *from, const srk_stat_info *to,
                          int *number) {
    srk_parser *parser = s->parser;
    int64_t twice = (int64_t)*number * to->scale * 2 / from->scale;
    int64_t nearest = (twice + (twice < 0 ? -1 : 1)) / 2;
    if (nearest < to->domain.min || nearest > to->domain.max)
        nearest = nearest < to->domain.min ? to->domain.min : to->domain.max;

    const srk_rules *written;
    SRK_TRY(srk__rulesets_written(&parser->rulesets, &written, parser->error));
    srk_instruction note = srk__parser_command(parser, SRK_DO_NOTE, &s->subject);
    note.text = srk__arena_format(
        parser->arena, "%s %d under %s is converted to %s %d under %s (%d there is %d here)",
        from->names.items[0], *number, written->info.name, to->names.items[0], (int)nearest,
        parser->rulesets.own->info.name, from->scale, to->scale);
    *number = (int)nearest;
    return note.text ? srk__parser_emit(parser, SRK_ORDER_DECLARATION, note)
                     : srk__fail_memory(parser->error);
}

static srk_status add_field(stat_reader *s, const srk_stat_info *stat, const srk_token *name,
                            const srk_value *value) {
    srk_parser *parser = s->parser;
    for (size_t i = 0; i < s->fields.count; i++)
        if (strcmp(s->fields.items[i].key, stat->key) == 0)
            return srk__classify(
                parser->error, SRK_MISTAKE_DUPLICATE,
                srk__parse_error(parser, name, "'%s' is given twice on this line; keep one of them",
                                 stat->names.items[0]));
    const srk_token *stray = stat->domain.type == SRK_TYPE_TEXT
                                 ? srk__stats_find_within(parser, s->owner, value->from, value->to)
                                 : NULL;
    if (stray)
        return srk__parse_error(parser, stray, "put a comma before '%.*s'",
                                SRK_SHOW(srk__word_at(stray)));
    srk_field field;
    SRK_TRY(srk__value_keep(parser, value, stat->key, &field));
    bool added = SRK_PUSH(parser->line.allocator, &s->fields, field);
    return added ? SRK_OK : srk__fail_memory(parser->error);
}

static srk_status read_own_stat(stat_reader *s, bool *found) {
    srk_parser *parser = s->parser;
    const srk_token *name = parser->next;
    const srk_token *at = name;
    const srk_stat_info *stat = take_stat(parser->rulesets.own, s->owner, &at);
    if (!stat)
        return SRK_OK;
    const srk_stat_info *as_written;
    SRK_TRY(stat_as_written(parser, stat, &as_written));
    srk_value value;
    *found = take_whole_value(s, as_written, &at, &value);
    if (!*found)
        return SRK_OK;
    parser->next = at;
    if (as_written != stat)
        SRK_TRY(convert(s, as_written, stat, &value.field.number));
    return add_field(s, stat, name, &value);
}

static srk_status read_foreign_stat(stat_reader *s, const srk_rules *rules, bool *found) {
    srk_parser *parser = s->parser;
    const srk_token *at = parser->next;
    const srk_token *after_own = at;
    const srk_stat_info *own = take_stat(parser->rulesets.own, s->owner, &after_own);
    const srk_stat_info *stat = take_stat(rules, s->owner, &at);
    bool shared = own && after_own == at;
    srk_value value;
    /* Of a stat that both have, only a choice can be undefined. Any other bad value is a mistake.
     */
    *found = stat && (!shared || stat->domain.type == SRK_TYPE_CHOICE) &&
             take_whole_value(s, stat, &at, &value);
    if (!*found)
        return SRK_OK;
    parser->next = at;
    return srk__parser_undefined(parser, SRK_ORDER_DECLARATION, &s->subject,
                                 shared ? "word" : "stat",
                                 shared ? value.field.text : stat->names.items[0]);
}

static srk_status explain_value(const stat_reader *s, const srk_stat_info *stat,
                                const srk_token *at) {
    srk_wanted wanted = {.domain = &stat->domain, .owner = s->fighter};
    srk_value value;
    if (!srk__value_take(s->parser, wanted, &at, &value))
        return srk__value_explain(s->parser, wanted, at, stat->names.items[0]);
    const srk_token *after = at;
    if (take_stat(s->parser->rulesets.own, s->owner, &after))
        return srk__parse_error(s->parser, at, "put a comma before '%.*s'",
                                SRK_SHOW(srk__word_at(at)));
    srk_span item = srk__span_verbatim(s->parser->next, at);
    return srk__parse_error(s->parser, at,
                            "'%.*s' must be followed by a comma or nothing, not '%.*s'",
                            SRK_SHOW(item), SRK_SHOW(srk__word_at(at)));
}

static srk_status explain_name(const stat_reader *s) {
    static const srk_type owners[] = {SRK_TYPE_FIGHTER, SRK_TYPE_WEAPON, SRK_TYPE_SPELL,
                                      SRK_TYPE_LOCATION};
    const srk_rules *rules = s->parser->rulesets.own;
    const srk_token *name = s->parser->next;
    for (size_t i = 0; i < SRK_COUNT(owners); i++) {
        const srk_token *after = name;
        const srk_stat_info *stat = take_stat(rules, owners[i], &after);
        if (stat && (srk__token_ends_item(after) || stat->domain.type != SRK_TYPE_FLAG))
            return srk__parse_error(
                s->parser, name, "'%s' belongs on a '%s' line, not on a '%s' line",
                stat->names.items[0], srk__type_name(owners[i]), srk__type_name(s->owner));
    }
    srk_guess guess = srk__guess_at(name);
    srk_list known = {0};
    for (size_t i = 0; i < rules->stat_count; i++) {
        if (rules->stats[i].owner != s->owner)
            continue;
        srk__guess_offer_all(&guess, rules->stats[i].names);
        srk__list_add(&known, "%s", rules->stats[i].names.items[0]);
    }
    bool listed = !guess.best && known.size > 0;
    return srk__parse_error_suggest(
        s->parser, name, guess.best, "a %s has no stat called '%.*s'%s%s", srk__type_name(s->owner),
        SRK_SHOW(guess.typed), listed ? "; the stats are " : "", listed ? known.text : "");
}

static srk_status explain(const stat_reader *s) {
    const srk_rules *rules;
    for (size_t i = 0;; i++) {
        SRK_TRY(srk__rulesets_get(&s->parser->rulesets, i, &rules, s->parser->error));
        if (!rules)
            return explain_name(s);
        const srk_token *at = s->parser->next;
        const srk_stat_info *stat = take_stat(rules, s->owner, &at);
        if (stat && i == 0)
            SRK_TRY(stat_as_written(s->parser, stat, &stat));
        if (stat)
            return explain_value(s, stat, at);
    }
}

/* The host's own id, which no ruleset need declare. */
static srk_status read_id(stat_reader *s, bool *found) {
    srk_parser *parser = s->parser;
    const srk_token *at = parser->next;
    if (s->owner == SRK_TYPE_LOCATION || !srk__take(&at, "id") ||
        take_stat(parser->rulesets.own, s->owner, &(const srk_token *){parser->next}))
        return SRK_OK;
    if (s->id)
        return srk__classify(
            parser->error, SRK_MISTAKE_DUPLICATE,
            srk__parse_error(parser, parser->next,
                             "'id' is given twice on this line; keep one of them"));
    srk__take_separator(&at);
    srk_value value;
    const srk_stat_info id = {
        .names = {(const char *[]){"id"}, 1}, .owner = s->owner, .domain.type = SRK_TYPE_TEXT};
    *found = take_whole_value(s, &id, &at, &value);
    if (!*found)
        return explain_value(s, &id, at);
    parser->next = at;
    return srk__parser_keep(parser, srk__span_between(value.from, value.to), &s->id);
}

/* "not thrown", or "no total SR". */
static srk_status read_cleared_stat(stat_reader *s, const srk_rules *rules, bool *found) {
    srk_parser *parser = s->parser;
    const srk_token *name = parser->next;
    const srk_token *at = name;
    const srk_stat_info *stat = srk__take(&at, "not") || srk__take(&at, "no")
                                    ? srk__take_stat_name(rules, s->owner, &at)
                                    : NULL;
    *found = stat && srk__token_ends_item(at);
    if (!*found)
        return SRK_OK;
    parser->next = at;
    if (rules != parser->rulesets.own)
        return srk__parser_undefined(parser, SRK_ORDER_DECLARATION, &s->subject, "stat",
                                     stat->names.items[0]);
    return add_field(s, stat, name,
                     &(srk_value){.field.type = SRK_TYPE_FLAG, .from = name, .to = name});
}

/* The number after a spell's name is its stat called "points". */
static srk_status read_points(stat_reader *s, const srk_token *at) {
    srk_parser *parser = s->parser;
    const srk_stat_info *stat = srk__find_stat_called(parser->rulesets.own, s->owner, "points");
    if (!stat || stat->domain.type != SRK_TYPE_NUMBER)
        return srk__parser_undefined(parser, SRK_ORDER_DECLARATION, &s->subject, "stat", "points");
    srk_wanted wanted = {.domain = &stat->domain};
    srk_value value;
    if (!srk__value_take(parser, wanted, &at, &value))
        return srk__value_explain(parser, wanted, at, "points");
    return add_field(s, stat, value.from, &value);
}

static srk_status read_stat(stat_reader *s) {
    bool found = false;
    SRK_TRY(read_own_stat(s, &found));
    if (!found)
        SRK_TRY(read_cleared_stat(s, s->parser->rulesets.own, &found));
    if (!found)
        SRK_TRY(read_id(s, &found));
    for (size_t i = 1; !found; i++) {
        const srk_rules *rules;
        SRK_TRY(srk__rulesets_get(&s->parser->rulesets, i, &rules, s->parser->error));
        if (!rules)
            return explain(s);
        SRK_TRY(read_foreign_stat(s, rules, &found));
        if (!found)
            SRK_TRY(read_cleared_stat(s, rules, &found));
    }
    return SRK_OK;
}

static srk_status read_all(stat_reader *s, srk_instruction command, const srk_token *points) {
    srk_parser *parser = s->parser;
    /* The command goes ahead of the remarks about it, and gets its fields afterwards. */
    size_t index = parser->schedule.commands.count;
    SRK_TRY(srk__parser_emit(parser, SRK_ORDER_DECLARATION, command));
    if (points)
        SRK_TRY(read_points(s, points));
    while (parser->next->kind != SRK_TOKEN_END)
        if (!srk__take_token(&parser->next, SRK_TOKEN_COMMA))
            SRK_TRY(read_stat(s));
    const srk_field *fields =
        srk__arena_copy(parser->arena, s->fields.items, s->fields.count * sizeof *fields);
    parser->schedule.commands.items[index].fields = (srk_fields){fields, s->fields.count};
    parser->schedule.commands.items[index].id = s->id;
    return fields ? SRK_OK : srk__fail_memory(parser->error);
}

srk_status srk__read_stats(srk_parser *parser, srk_type owner, const srk_named *fighter,
                           srk_instruction command, const srk_token *points) {
    stat_reader s = {.parser = parser, .owner = owner, .fighter = fighter};
    s.subject.name = command.kind == SRK_DO_FIGHTER ? command.name : command.subject;
    srk_status status = read_all(&s, command, points);
    srk__release(parser->line.allocator, s.fields.items);
    return status;
}
