/* Reading a fight as if one thing in it had been edited, for a sweep. */
#include <limits.h>
#include <string.h>

#include "scenario/scenario.h"

static srk_status start_line(srk_file_reader *r, const char *text) {
    return text ? srk__parser_start(&r->parser, srk__span_of(text))
                : srk__fail_memory(r->parser.error);
}

/* The name in "Broo x", as it is written, or else nothing. */
static srk_span group_named(const char *what) {
    const char *space = strrchr(what, ' ');
    bool is_group = space && (srk__name_equal(space + 1, "x") || strcmp(space + 1, "×") == 0);
    return is_group ? (srk_span){what, (size_t)(space - what)} : (srk_span){0};
}

srk_status srk__vary_size(srk_file_reader *r) {
    srk_parser *parser = &r->parser;
    srk_span written = r->variation ? group_named(r->variation->what) : (srk_span){0};
    if (!written.text)
        return SRK_OK;
    if (!srk__text_to_int(r->variation->value, &parser->new_size) || parser->new_size < 1)
        return srk__fail_input(parser->error, SRK_MISTAKE_BAD_VALUE,
                               "a group has a whole number of members, and at least one; for a "
                               "range, write it as in 2..8");
    SRK_TRY(srk__parser_start(parser, written));
    srk_span name = srk__span_between(parser->next, srk__find_token(parser->next, SRK_TOKEN_END));
    parser->resized = (srk_span){srk__arena_text(&r->scratch, name.text, name.size), name.size};
    return parser->resized.text ? SRK_OK : srk__fail_memory(parser->error);
}

static srk_status check_group(srk_file_reader *r) {
    srk_parser *parser = &r->parser;
    const srk_named *group;
    SRK_TRY(srk__parser_start(parser, group_named(r->variation->what)));
    SRK_TRY(srk__read_fighter(parser, "vary", &group));
    if (group->members == parser->new_size && parser->next->kind == SRK_TOKEN_END)
        return SRK_OK;
    return srk__fail_input(parser->error, SRK_MISTAKE_UNKNOWN_FIGHTER,
                           "no 'fighter' line has just the name '%.*s'", SRK_SHOW(parser->resized));
}

/* Where the stat begins in "Asta DEX" or "sword of Asta skill", or NULL if it names no fighter. */
static const srk_token *find_stat(const srk_parser *parser) {
    const srk_token *found = NULL;
    for (const srk_token *at = parser->next; at->kind != SRK_TOKEN_END; at++) {
        const srk_token *end = at;
        if ((at == parser->next || srk__take(&end, "of")) &&
            srk__roster_take(parser->roster, SRK_TYPE_FIGHTER, NULL, &end) &&
            (!found || end > found))
            found = end;
    }
    return found;
}

static bool is_about_the_same(const srk_instruction *line, const srk_instruction *set) {
    if (line->kind == SRK_DO_FIGHTER)
        return set->part == SRK_TYPE_FIGHTER && strcmp(line->name, set->subject) == 0;
    bool same_part = (line->kind == SRK_DO_WEAPON && set->part == SRK_TYPE_WEAPON) ||
                     (line->kind == SRK_DO_SPELL && set->part == SRK_TYPE_SPELL) ||
                     (line->kind == SRK_DO_SET && set->part == line->part);
    return same_part && strcmp(line->subject, set->subject) == 0 &&
           srk__same_text(line->name, set->name);
}

static bool merge_fields(srk_arena *arena, srk_fields *fields, srk_fields more) {
    srk_field *all = srk__arena_allocate(arena, (fields->count + more.count) * sizeof *all);
    if (!all)
        return false;
    size_t count = more.count;
    srk__copy_bytes(all, more.items, count * sizeof *all);
    for (size_t i = 0; i < fields->count; i++) {
        bool replaced = false;
        for (size_t j = 0; j < more.count; j++)
            replaced |= strcmp(fields->items[i].key, more.items[j].key) == 0;
        if (!replaced)
            all[count++] = fields->items[i];
    }
    *fields = (srk_fields){all, count};
    return true;
}

/* The stat goes on the line that declares its owner, so that rules which know nothing of `set` see
 * it. A member of a group or a location may have no such line. */
static srk_status apply(srk_file_reader *r, srk_instruction set) {
    size_t first_round = 0;
    while (first_round < r->commands.count && r->commands.items[first_round].kind != SRK_DO_ROUND)
        first_round++;
    bool declared = false;
    for (size_t i = 0; i < r->commands.count; i++) {
        srk_instruction *line = &r->commands.items[i];
        if (!is_about_the_same(line, &set) || (line->kind == SRK_DO_SET && i > first_round))
            continue;
        if (!merge_fields(r->parser.arena, &line->fields, set.fields))
            return srk__fail_memory(r->parser.error);
        declared = true;
    }
    return declared ? SRK_OK : srk__insert_commands(r, first_round, &set, 1);
}

static srk_status vary_stat(srk_file_reader *r, const srk_token *stat) {
    srk_parser *parser = &r->parser;
    srk_span owner = srk__span_verbatim(parser->next, stat);
    if (stat->kind == SRK_TOKEN_END)
        return srk__fail_input(parser->error, SRK_MISTAKE_SYNTAX,
                               "a stat must follow '%.*s', or else x for the size of a group",
                               SRK_SHOW(owner));
    stat += stat->kind == SRK_TOKEN_COLON;
    srk_span name = srk__span_verbatim(stat, srk__find_token(stat, SRK_TOKEN_END));
    /* A flag has no value in a line, and is there or not. */
    const char *value = r->variation->value;
    bool is_off = srk__name_equal(value, "no") || srk__name_equal(value, "false");
    if (is_off || srk__name_equal(value, "yes") || srk__name_equal(value, "true"))
        value = "";
    SRK_TRY(
        start_line(r, srk__arena_format(&r->scratch, "%.*s: %s%.*s %s", (int)owner.size, owner.text,
                                        is_off ? "not " : "", (int)name.size, name.text, value)));
    srk_status status = srk__read_set(parser);
    if (status == SRK_ERROR_INPUT && parser->error &&
        srk_error_mistake(parser->error) != SRK_MISTAKE_BAD_VALUE)
        srk__error_append(parser->error, " (gear is varied as in 'sword of Asta skill')");
    return status;
}

static srk_status read_variation(srk_file_reader *r) {
    srk_parser *parser = &r->parser;
    const srk_variation *variation = r->variation;
    const char *option;
    if (parser->new_size)
        return check_group(r);
    SRK_TRY(start_line(r, variation->what));
    const srk_token *stat = find_stat(parser);
    if (stat && !srk__rules_find_option(r->scenario->rules, variation->what))
        return vary_stat(r, stat);
    SRK_TRY(
        start_line(r, srk__arena_format(&r->scratch, "%s=%s", variation->what, variation->value)));
    srk_status status = srk__read_option(parser, r->scenario->rules, true, &option);
    if (status == SRK_ERROR_INPUT && !srk__rules_find_option(r->scenario->rules, variation->what) &&
        strchr(variation->what, ' '))
        return srk__fail_input(parser->error, SRK_MISTAKE_UNKNOWN_FIGHTER,
                               "'%.200s' names no fighter, and is no option; write it as in 'Asta "
                               "DEX', 'sword of Asta skill' or 'Broo x'",
                               variation->what);
    return status;
}

srk_status srk__vary_stat_or_option(srk_file_reader *r) {
    srk_parser *parser = &r->parser;
    if (!r->variation)
        return SRK_OK;
    parser->now = (srk_line_time){.round = INT_MAX}; /* By then everyone has joined. */
    srk_status status = read_variation(r);
    if (status != SRK_OK && parser->error && parser->error->line == 0)
        parser->error->column = 0;
    SRK_TRY(status);
    for (size_t i = 0; i < parser->schedule.commands.count; i++) {
        const srk_instruction *command = &parser->schedule.commands.items[i];
        if (command->kind == SRK_DO_UNDEFINED)
            return srk__fail_input(parser->error, SRK_MISTAKE_UNKNOWN_WORD,
                                   "%s does not define the %s '%s', so it cannot be varied",
                                   r->scenario->rules->info.name, command->text, command->name);
        if (command->kind == SRK_DO_SET)
            SRK_TRY(apply(r, *command));
    }
    return SRK_OK;
}
