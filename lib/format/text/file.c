/* Reading a whole fight file. A survey finds its ruleset and its names, so that a line may use a
 * name that is declared below it. Mistakes are left to the second pass, which meets them in order.
 */
#include <inttypes.h>
#include <string.h>

#include "format/text/declaration.h"
#include "format/text/header.h"
#include "format/text/play.h"
#include "format/text/scenario.h"
#include "format/text/stats.h"

/* A survey gives up on a text with this many faulty lines. */
enum { MOST_FAULTS = 100 };

typedef struct file_reader {
    srk_parser parser;
    srk_scenario *scenario;
    srk_arena scratch;
    srk_map settled; /* The line that gave the rules, the seed and each option. */
    int faults;
} file_reader;

static srk_status survey_line(file_reader *r, srk_span raw) {
    srk_parser *parser = &r->parser;
    srk_keyword keyword;
    SRK_TRY(srk_parser_start(parser, raw));
    SRK_TRY(srk_read_keyword(parser, &keyword));
    if (keyword == SRK_KEYWORD_ROUND && ++parser->now.round > SRK_MAX_ROUNDS)
        return srk_fail_at(parser->error, SRK_ERROR_LIMIT,
                           srk_parser_place(parser, parser->next - 1),
                           "this makes more than the limit of %d rounds", SRK_MAX_ROUNDS);
    if (keyword == SRK_KEYWORD_RULES && !parser->rulesets.written) {
        const char *stack;
        parser->rulesets.written_at = srk_parser_place(parser, parser->next);
        SRK_TRY(srk_read_stack(parser, &stack));
        parser->rulesets.written = stack;
    }
    srk_type type = srk_keyword_declares(keyword);
    return type == SRK_TYPE_FLAG ? SRK_OK : srk_survey_declaration(parser, type);
}

static srk_status survey_leniently(file_reader *r, srk_span raw) {
    srk_error fault;
    srk_error *error = r->parser.error;
    r->parser.error = &fault;
    srk_status status = r->faults < MOST_FAULTS ? survey_line(r, raw) : SRK_OK;
    r->parser.error = error;
    r->faults += status == SRK_ERROR_INPUT;
    if (status == SRK_OK || status == SRK_ERROR_INPUT)
        return SRK_OK;
    if (error)
        *error = fault;
    return status;
}

static srk_status settle_once(file_reader *r, const char *keyword, const char *name) {
    srk_parser *parser = &r->parser;
    srk_list what = {0};
    srk_list_add(&what, "%s%s%.200s", keyword, *name ? " " : "", name);
    const srk_map_entry *entry =
        srk_map_add(&r->settled, what.text, what.size, parser->line.number);
    if (!entry)
        return srk_fail_memory(parser->error);
    if (entry->value == parser->line.number)
        return SRK_OK;
    return srk_mistake(parser, parser->line.tokens.items,
                       "'%s' was already given on line %d; keep one of them%s", what.text,
                       entry->value,
                       strcmp(keyword, "rules") == 0 ? ", or join their names with '+'" : "");
}

static srk_status read_header(file_reader *r, srk_keyword keyword) {
    srk_parser *parser = &r->parser;
    const char *word = srk_keywords().items[keyword];
    if (parser->now.round > 0)
        return srk_mistake(parser, parser->next - 1,
                           "'%s' holds for the whole fight, so it must come before the first round",
                           word);
    const char *name = "";
    const char *stack;
    if (keyword == SRK_KEYWORD_RULES)
        SRK_TRY(srk_read_stack(parser, &stack));
    else if (keyword == SRK_KEYWORD_SEED)
        SRK_TRY(srk_read_seed(parser, &r->scenario->seed));
    else
        SRK_TRY(srk_read_option(parser, r->scenario->rules, false, &name));
    return settle_once(r, word, name);
}

static srk_status read_check(file_reader *r) {
    srk_check check;
    SRK_TRY(srk_read_check(&r->parser, &check));
    bool added = SRK_PUSH(r->scratch.allocator, &r->scenario->checks, check);
    return added ? SRK_OK : srk_fail_memory(r->parser.error);
}

static srk_status read_line(file_reader *r, srk_span raw) {
    srk_parser *parser = &r->parser;
    srk_keyword keyword;
    SRK_TRY(srk_parser_start(parser, raw));
    SRK_TRY(srk_read_keyword(parser, &keyword));
    if (keyword < SRK_KEYWORD_EXPECT)
        return read_header(r, keyword);
    if (keyword == SRK_KEYWORD_EXPECT)
        return read_check(r);
    size_t first = parser->schedule.commands.count;
    SRK_TRY(srk_read_play(parser, keyword));
    /* The survey did not read stats, and so has not seen the names of sides. */
    if (srk_keyword_declares(keyword) != SRK_TYPE_FLAG &&
        !srk_roster_learn(parser->roster, &parser->schedule.commands.items[first], parser->now))
        return srk_fail_memory(parser->error);
    return SRK_OK;
}

static srk_status each_line(file_reader *r, srk_span text,
                            srk_status (*read)(file_reader *, srk_span)) {
    r->parser.now = (srk_moment){0};
    r->parser.last_fighter = NULL;
    for (r->parser.line.number = 1; text.size > 0; r->parser.line.number++)
        SRK_TRY(read(r, srk_source_take_line(&text)));
    return SRK_OK;
}

static srk_status load_rules(file_reader *r, const char *override) {
    srk_rulesets *rulesets = &r->parser.rulesets;
    srk_error *error = r->parser.error;
    rulesets->overridden = override != NULL;
    srk_status status = srk_rulesets_load(rulesets->context, override, rulesets->written,
                                          override ? (srk_place){0} : rulesets->written_at,
                                          &r->scenario->rules, error);
    rulesets->own = r->scenario->rules;
    if (status == SRK_OK || status == SRK_ERROR_MEMORY || !override || !error)
        return status;
    /* If the `rules` line fails in the same way by itself, then that is where the fault is. */
    srk_error alone;
    const srk_rules *written;
    if (srk_rulesets_written(rulesets, &written, &alone) == status &&
        strcmp(alone.message, error->message) == 0)
        *error = alone;
    return status;
}

static srk_status force_options(file_reader *r, srk_words options) {
    srk_parser *parser = &r->parser;
    parser->line.file = NULL;
    parser->line.number = 0;
    parser->now.round = 0;
    for (size_t i = 0; i < options.count; i++) {
        const char *name;
        srk_status status = srk_parser_start(parser, srk_span_of(options.items[i]));
        if (status == SRK_OK)
            status = srk_read_option(parser, r->scenario->rules, true, &name);
        if (status != SRK_OK && parser->error && parser->error->line == 0)
            parser->error->column = 0;
        SRK_TRY(status);
    }
    return SRK_OK;
}

/* Ends the last round. Standing orders with no round to carry them out in get one. */
static srk_status close_rounds(srk_parser *parser) {
    srk_schedule *schedule = &parser->schedule;
    srk_instruction command = {.kind = SRK_DO_ROUND, .place = {.file = parser->line.file}};
    for (size_t i = 0; parser->now.round == 0 && i < schedule->commands.count; i++) {
        if (schedule->commands.items[i].kind == SRK_DO_USUALLY) {
            parser->now = (srk_moment){1, 0};
            SRK_TRY(srk_parser_emit(parser, SRK_RANK_ROUND, command));
        }
    }
    if (parser->now.round == 0)
        return SRK_OK;
    parser->now.at = SRK_MAX_SR;
    command.kind = SRK_DO_FINISH;
    return srk_parser_emit(parser, SRK_RANK_DEED, command);
}

static srk_status read_file(file_reader *r, srk_span text, const srk_scenario_settings *settings) {
    srk_parser *parser = &r->parser;
    if (settings->name)
        SRK_TRY(srk_parser_keep(parser, srk_span_of(settings->name), &parser->line.file));
    if (!srk_source_decode(&r->scratch, &text))
        return srk_fail_memory(parser->error);
    SRK_TRY(each_line(r, text, survey_leniently));
    SRK_TRY(load_rules(r, settings->rules));
    SRK_TRY(each_line(r, text, read_line));
    if (parser->roster->fighter_count == 0)
        return srk_fail_at(parser->error, SRK_ERROR_INPUT, (srk_place){parser->line.file, 1, 1},
                           "this fight has no fighters; add a line such as '%s'",
                           srk_stats_example(SRK_TYPE_FIGHTER));
    SRK_TRY(close_rounds(parser));
    SRK_TRY(force_options(r, settings->options));
    if (!srk_schedule_sort(&parser->schedule))
        return srk_fail_memory(parser->error);
    r->scenario->commands = parser->schedule.commands.items;
    r->scenario->command_count = parser->schedule.commands.count;
    parser->schedule.commands.items = NULL;
    return SRK_OK;
}

static srk_status fill(srk_scenario *scenario, srk_span text, const srk_scenario_settings *settings,
                       srk_error *error) {
    const srk_allocator *allocator = &scenario->context->allocator;
    srk_roster roster = srk_roster_in(&scenario->arena);
    file_reader r = {.scenario = scenario, .scratch = {.allocator = allocator}};
    r.settled.arena = &r.scratch;
    r.parser = (srk_parser){
        .arena = &scenario->arena,
        .error = error,
        .roster = &roster,
        .rulesets = {.context = scenario->context, .rivals = settings->rivals},
        .schedule = {.allocator = allocator},
        .line = {.allocator = allocator},
    };
    srk_status status = read_file(&r, text, settings);
    srk_parser_free(&r.parser);
    srk_arena_clear(&r.scratch);
    return status;
}

srk_status srk_scenario_read(const srk_context *context, const char *text, size_t size,
                             const srk_scenario_settings *settings, srk_scenario **scenario,
                             srk_error *error) {
    if (!context || !scenario || (!text && size > 0))
        return srk_fail(error, SRK_ERROR_USAGE,
                        "srk_scenario_read needs a context, text and a result");
    srk_scenario_settings chosen = settings ? *settings : (srk_scenario_settings){0};
    int64_t limit = context->limits[SRK_LIMIT_FIGHT_SIZE];
    if (size > (uint64_t)limit)
        return srk_fail_at(error, SRK_ERROR_LIMIT, (srk_place){.file = chosen.name},
                           "this fight is larger than the limit of %" PRId64 " bytes", limit);

    srk_scenario *made = srk_allocate(&context->allocator, sizeof *made);
    if (!made)
        return srk_fail_memory(error);
    made->context = context;
    made->arena.allocator = &context->allocator;
    srk_status status = fill(made, (srk_span){text, size}, &chosen, error);
    if (status == SRK_OK)
        *scenario = made;
    else
        srk_scenario_free(made);
    return status;
}
