/* Reading a whole fight file. A first pass finds its ruleset and its names, so that a line may use
 * a name that is declared below it. Mistakes are left to the second pass, which meets them in
 * order.
 */
#include "scenario/scenario.h"

#include <inttypes.h>
#include <string.h>

#include "language/read.h"

/* The first pass gives up on a text with this many faulty lines. */
enum { MOST_FAULTS = 100 };

static srk_status prescan_leniently(void *reader, srk_span raw);

static srk_status count_round(srk_parser *parser) {
    srk_place place = srk__parser_place(parser, parser->next - 1);
    if (++parser->now.round > SRK_MAX_ROUNDS)
        return srk__fail_at(parser->error, SRK_ERROR_LIMIT, place,
                            "this makes more than the limit of %d rounds", SRK_MAX_ROUNDS);
    if (parser->roster->fighter_count * parser->now.round > SRK_MAX_FIGHTER_ROUNDS)
        return srk__fail_at(parser->error, SRK_ERROR_LIMIT, place,
                            "%" PRId64 " fighters times %d rounds is more than the limit of %d",
                            parser->roster->fighter_count, parser->now.round,
                            SRK_MAX_FIGHTER_ROUNDS);
    return SRK_OK;
}

static srk_status prescan_line(srk_file_reader *r, srk_span raw) {
    srk_parser *parser = &r->parser;
    srk_keyword keyword;
    SRK_TRY(srk__parser_start(parser, raw));
    SRK_TRY(srk__read_keyword(parser, &keyword));
    if (keyword == SRK_KEYWORD_ROUND)
        SRK_TRY(count_round(parser));
    if (keyword == SRK_KEYWORD_INCLUDE)
        return srk__read_include(&r->includes, parser, prescan_leniently, r);
    if (keyword == SRK_KEYWORD_RULES &&
        (!parser->rulesets.written || (r->stack_is_included && !parser->line.inner))) {
        const char *stack;
        r->stack_is_included = parser->line.inner != NULL;
        parser->rulesets.written_at = srk__parser_place(parser, parser->next);
        SRK_TRY(srk__read_stack(parser, &stack));
        parser->rulesets.written = stack;
    }
    if (srk__keyword_declares(keyword) == SRK_TYPE_FLAG)
        return srk__prescan_change(parser, keyword);
    return srk__prescan_declaration(parser, keyword);
}

static srk_status prescan_leniently(void *reader, srk_span raw) {
    srk_file_reader *r = reader;
    r->parser.line.sequence++;
    srk_error fault;
    srk_error *error = r->parser.error;
    r->parser.error = &fault;
    srk_status status = r->faults < MOST_FAULTS ? prescan_line(r, raw) : SRK_OK;
    r->parser.error = error;
    r->faults += status == SRK_ERROR_INPUT;
    if (status == SRK_OK || status == SRK_ERROR_INPUT)
        return SRK_OK;
    if (error)
        *error = fault;
    return status;
}

static srk_status settle_once(srk_file_reader *r, const char *keyword, const char *name) {
    srk_parser *parser = &r->parser;
    srk_list what = {0};
    size_t count = r->settled.count;
    srk__list_add(&what, "%s%s%.200s", keyword, *name ? " " : "", name);
    const srk_map_entry *entry =
        srk__map_add(&r->settled, what.text, what.size, parser->line.number);
    bool is_new = r->settled.count > count;
    if (!entry)
        return srk__fail_memory(parser->error);
    if (is_new)
        return SRK_OK;
    return srk__classify(
        parser->error, SRK_MISTAKE_DUPLICATE,
        srk__parse_error(parser, parser->line.tokens.items,
                         "'%s' was already given on line %d; keep one of them%s", what.text,
                         entry->value,
                         strcmp(keyword, "rules") == 0 ? ", or join their names with '+'" : ""));
}

static srk_status read_check(srk_file_reader *r) {
    srk_check check;
    SRK_TRY(srk__read_check(&r->parser, &check));
    bool added = SRK_PUSH(r->scratch.allocator, &r->scenario->checks, check);
    return added ? SRK_OK : srk__fail_memory(r->parser.error);
}

srk_status srk__read_setting(srk_file_reader *r, srk_keyword keyword, bool forced,
                             const char **option) {
    const char *stack;
    *option = "";
    switch (keyword) {
    case SRK_KEYWORD_RULES:
        return srk__read_stack(&r->parser, &stack);
    case SRK_KEYWORD_SEED:
        r->scenario->has_seed = true;
        return srk__read_seed(&r->parser, &r->scenario->seed);
    case SRK_KEYWORD_OPTION:
        return srk__read_option(&r->parser, r->scenario->rules, forced, option);
    default:
        return read_check(r);
    }
}

static srk_status read_header(srk_file_reader *r, srk_keyword keyword) {
    const char *word = srk__keywords().items[keyword];
    if (r->parser.now.round > 0)
        return srk__classify(
            r->parser.error, SRK_MISTAKE_TOO_LATE,
            srk__parse_error(
                &r->parser, r->parser.next - 1,
                "'%s' holds for the whole fight, so it must come before the first round", word));
    const char *option;
    SRK_TRY(srk__read_setting(r, keyword, false, &option));
    return settle_once(r, word, option);
}

static srk_status read_line(void *reader, srk_span raw);

/* An included file's `rules` line says what it was written for, and so what scale its numbers have.
 */
static srk_status read_included_rules(srk_file_reader *r) {
    srk_rulesets *rulesets = &r->parser.rulesets;
    srk_rules_free(r->included_rules);
    srk_status status = srk__load_included_rules(&r->parser, &r->included_rules);
    rulesets->included = r->included_rules ? r->included_rules : rulesets->own;
    return status;
}

static srk_status read_included(srk_file_reader *r) {
    const srk_rules *written_for = r->parser.rulesets.included;
    srk_rules *loaded = r->included_rules;
    r->included_rules = NULL;
    srk_status status = srk__read_include(&r->includes, &r->parser, read_line, r);
    srk_rules_free(r->included_rules);
    r->included_rules = loaded;
    r->parser.rulesets.included = written_for;
    return status;
}

static srk_status read_after_keyword(srk_file_reader *r, srk_keyword keyword) {
    srk_parser *parser = &r->parser;
    if (keyword == SRK_KEYWORD_RULES && parser->line.inner)
        return read_included_rules(r);
    if (keyword < SRK_KEYWORD_EXPECT)
        return read_header(r, keyword);
    /* A sweep judges nothing, and a check may name a member whom its group no longer has. */
    if (keyword == SRK_KEYWORD_EXPECT)
        return r->variation ? SRK_OK : read_check(r);
    size_t first = parser->schedule.commands.count;
    SRK_TRY(srk__read_line(parser, keyword));
    /* The first pass did not read stats, and so has not seen the names of sides. */
    if (srk__keyword_declares(keyword) != SRK_TYPE_FLAG &&
        !srk__roster_learn(parser->roster, &parser->schedule.commands.items[first], parser->now))
        return srk__fail_memory(parser->error);
    return SRK_OK;
}

static srk_status read_line(void *reader, srk_span raw) {
    srk_file_reader *r = reader;
    srk_parser *parser = &r->parser;
    srk_outline *outline = parser->line.inner ? NULL : r->scenario->outline;
    size_t first = parser->schedule.commands.count;
    parser->line.sequence++;
    parser->mentions = outline ? &outline->mentions : NULL;
    srk_keyword keyword;
    SRK_TRY(srk__parser_start(parser, raw));
    SRK_TRY(srk__read_keyword(parser, &keyword));
    const srk_token *after = parser->next;
    if (keyword != SRK_KEYWORD_INCLUDE)
        SRK_TRY(read_after_keyword(r, keyword));
    parser->mentions = NULL;
    if (outline)
        SRK_TRY(srk__outline_line(outline, parser, raw, keyword, after, first));
    return keyword == SRK_KEYWORD_INCLUDE ? read_included(r) : SRK_OK;
}

static srk_status each_line(srk_file_reader *r, srk_status (*read)(void *, srk_span)) {
    r->parser.line.sequence = 0;
    r->includes.size = 0;
    r->parser.now = (srk_line_time){0};
    r->parser.last_fighter = NULL;
    for (srk_cursor cursor = r->start; srk__cursor_next(&cursor);) {
        r->parser.line.number = cursor.number;
        if (cursor.section == SRK_SECTION_WRITTEN)
            SRK_TRY(read(r, cursor.line));
    }
    return SRK_OK;
}

static srk_status load_rules(srk_file_reader *r, const char *override) {
    srk_rulesets *rulesets = &r->parser.rulesets;
    srk_error *error = r->parser.error;
    const char *own = r->head_stack ? r->head_stack : rulesets->written;
    srk_place place = r->head_stack ? r->head_stack_at : rulesets->written_at;
    rulesets->overridden = override || !srk__same_text(own, rulesets->written);
    srk_status status =
        srk__rulesets_load(rulesets->context, override, own, override ? (srk_place){0} : place,
                           &r->scenario->rules, error);
    rulesets->own = r->scenario->rules;
    if (status == SRK_OK || status == SRK_ERROR_MEMORY || !override || !error)
        return status;
    /* If the `rules` line fails in the same way by itself, then that is where the fault is. */
    srk_error alone;
    srk_rules *written;
    if (srk__rulesets_load(rulesets->context, NULL, own, place, &written, &alone) == status &&
        strcmp(alone.message, error->message) == 0)
        *error = alone;
    srk_rules_free(written);
    return status;
}

srk_status srk__insert_commands(srk_file_reader *r, size_t index, const srk_instruction *commands,
                                size_t count) {
    if (count == 0)
        return SRK_OK;
    if (!SRK_RESERVE(r->scratch.allocator, &r->commands, r->commands.count + count))
        return srk__fail_memory(r->parser.error);
    srk_instruction *at = r->commands.items + index;
    memmove(at + count, at, (r->commands.count - index) * sizeof *at);
    memcpy(at, commands, count * sizeof *at);
    r->commands.count += count;
    if (index < r->scenario->live_first)
        r->scenario->live_first += count;
    return SRK_OK;
}

srk_status srk__settle_schedule(srk_file_reader *r, size_t index) {
    srk_schedule *schedule = &r->parser.schedule;
    if (!srk__schedule_sort(schedule))
        return srk__fail_memory(r->parser.error);
    size_t count = schedule->commands.count;
    schedule->commands.count = schedule->keys.count = 0;
    return srk__insert_commands(r, index, schedule->commands.items, count);
}

static srk_status force_options(srk_file_reader *r, srk_words options) {
    srk_parser *parser = &r->parser;
    parser->line.file = NULL;
    parser->line.number = 0;
    parser->now = (srk_line_time){0};
    for (size_t i = 0; i < options.count; i++) {
        const char *name;
        srk_status status = srk__parser_start(parser, srk__span_of(options.items[i]));
        if (status == SRK_OK)
            status = srk__read_option(parser, r->scenario->rules, true, &name);
        if (status != SRK_OK && parser->error && parser->error->line == 0)
            parser->error->column = 0;
        SRK_TRY(status);
    }
    size_t first_round = 0;
    while (first_round < r->commands.count && r->commands.items[first_round].kind != SRK_DO_ROUND)
        first_round++;
    return srk__settle_schedule(r, first_round);
}

/* Standing orders with no round to carry them out in get one. */
static srk_status supply_round(srk_parser *parser) {
    const srk_schedule *schedule = &parser->schedule;
    srk_instruction command = {.kind = SRK_DO_ROUND, .place = {.file = parser->line.file}};
    for (size_t i = 0; parser->now.round == 0 && i < schedule->commands.count; i++) {
        if (schedule->commands.items[i].kind == SRK_DO_USUALLY &&
            !schedule->commands.items[i].name) {
            parser->now = (srk_line_time){.round = 1};
            SRK_TRY(srk__parser_emit(parser, SRK_ORDER_ROUND, command));
        }
    }
    return SRK_OK;
}

static srk_status check_for_fighters(const srk_file_reader *r) {
    for (size_t i = 0; i < r->commands.count; i++) {
        if (r->commands.items[i].kind == SRK_DO_FIGHTER)
            return SRK_OK;
    }
    return srk__fail_at(r->parser.error, SRK_ERROR_INPUT,
                        (srk_place){r->parser.line.file, 1, 1, NULL},
                        "this fight has no fighters; add a line such as '%s'",
                        srk__stats_example(SRK_TYPE_FIGHTER));
}

static bool has_only_conditional_orders(const srk_instruction *line) {
    bool all = line->kind == SRK_DO_USUALLY && line->phrase_count > 0;
    for (size_t i = 0; all && i < line->phrase_count; i++)
        all = line->phrases[i].condition_count > 0;
    return all;
}

/* One who writes "usually Asta: flee if wounded" below her other orders means to add to them. */
static srk_status check_for_lost_orders(const srk_file_reader *r) {
    const srk_instruction *first = r->commands.items;
    for (size_t i = 0; i < r->commands.count && first[i].kind != SRK_DO_ROUND; i++) {
        for (size_t j = 0; j < i && has_only_conditional_orders(&first[i]); j++) {
            if (first[j].kind == SRK_DO_USUALLY && first[j].place.line != first[i].place.line &&
                strcmp(first[j].subject, first[i].subject) == 0)
                return srk__fail_at(r->parser.error, SRK_ERROR_INPUT, first[i].place,
                                    "this would replace the standing orders on line %d; put them "
                                    "all on one line, with commas between",
                                    first[j].place.line);
        }
    }
    return SRK_OK;
}

static srk_status read_lines(srk_file_reader *r, const srk_scenario_settings *settings,
                             bool for_session) {
    srk_parser *parser = &r->parser;
    bool is_save = r->scenario->is_save;
    r->includes = (srk_includes){
        .context = r->scenario->context, .arena = parser->arena, .from = parser->line.file};
    SRK_TRY(srk__vary_size(r));
    SRK_TRY(each_line(r, prescan_leniently));
    SRK_TRY(srk__prescan_head(r));
    SRK_TRY(load_rules(r, settings->rules));
    srk__use_saved_defaults(r);
    SRK_TRY(srk__read_head_dice(r));
    SRK_TRY(each_line(r, read_line));
    r->scenario->included = r->includes.files;
    int rounds = parser->now.round;
    if (!is_save)
        SRK_TRY(supply_round(parser));
    r->scenario->round_supplied = parser->now.round > rounds;
    SRK_TRY(srk__settle_schedule(r, r->commands.count));
    SRK_TRY(check_for_lost_orders(r));
    if (is_save)
        SRK_TRY(srk__read_live(r, settings->rules != NULL));
    if (!for_session && !r->scenario->outline)
        SRK_TRY(check_for_fighters(r));

    srk_instruction finish = {.kind = SRK_DO_FINISH, .place = {.file = parser->line.file}};
    bool finishes = !for_session && parser->now.round > 0;
    SRK_TRY(force_options(r, settings->options));
    SRK_TRY(srk__vary_stat_or_option(r));
    r->scenario->live_end = r->commands.count;
    return srk__insert_commands(r, r->commands.count, &finish, finishes);
}

static srk_status read_text(srk_file_reader *r, srk_span text,
                            const srk_scenario_settings *settings,
                            const srk_session_reading *session) {
    srk_parser *parser = &r->parser;
    if (settings->name)
        SRK_TRY(srk__parser_keep(parser, srk__span_of(settings->name), &parser->line.file));
    if (session) {
        r->start = (srk_cursor){.rest = text};
    } else {
        if (!srk__source_decode(&r->scratch, &text))
            return srk__fail_memory(parser->error);
        SRK_TRY(srk__cursor_start(text, parser->line.file, r->scratch.allocator, &r->start,
                                  parser->error));
    }
    if (session || r->start.format_line)
        SRK_TRY(srk__open_save(r, settings, session));
    return read_lines(r, settings, session != NULL);
}

srk_status srk__read_file(srk_scenario *scenario, srk_span text,
                          const srk_scenario_settings *settings, const srk_session_reading *session,
                          const srk_variation *variation, srk_error *error) {
    const srk_allocator *allocator = scenario->arena.allocator;
    srk_roster roster = srk__roster_in(&scenario->arena);
    srk_file_reader r = {
        .scenario = scenario, .variation = variation, .scratch = {.allocator = allocator}};
    r.settled.arena = &r.scratch;
    r.parser = (srk_parser){
        .arena = &scenario->arena,
        .error = error,
        .roster = &roster,
        .rulesets = {.context = scenario->context, .rivals = settings->rivals},
        .schedule = {.allocator = allocator},
        .line = {.allocator = allocator},
    };
    srk_status status = read_text(&r, text, settings, session);
    scenario->commands = r.commands.items;
    scenario->command_count = r.commands.count;
    srk__script_store_seal(&scenario->script_store);
    srk__parser_free(&r.parser);
    srk__arena_clear(&r.scratch);
    return status;
}
