/* What reading a save adds to reading any fight file, in the order that it is done. */
#include "scenario/scenario.h"

#include <string.h>

#include "language/read.h"

/* Someone who names one of a save's scripts again means the one that he has now. */
static bool names_any(const char *stack, srk_saved_scripts scripts) {
    for (size_t i = 0; stack && i < scripts.count; i++) {
        if (!scripts.items[i].from && strstr(stack, scripts.items[i].name))
            return true;
    }
    return false;
}

srk_status srk__open_save(srk_file_reader *r, const srk_scenario_settings *settings,
                          const srk_session_reading *session) {
    srk_scenario *scenario = r->scenario;
    SRK_TRY(
        srk__appendix_read(&scenario->appendix, r->start, r->parser.line.file, r->parser.error));
    srk_saved_scripts scripts =
        session ? session->scripts : srk__appendix_scripts(&scenario->appendix);
    r->head = session ? session->head
                      : (srk_numbered_lines){scenario->appendix.head.items,
                                             scenario->appendix.head.count};
    srk__script_store_open(&scenario->script_store, scenario->context, scripts,
                           (session && session->reloading) || names_any(settings->rules, scripts));
    scenario->context = r->parser.rulesets.context = &scenario->script_store.context;
    scenario->script_store.context.is_for_save = !session || session->scripts.count > 0;
    scenario->is_save = true;
    r->format = session ? session->format : r->start.format;
    scenario->as_saved = !settings->rules && settings->options.count == 0;
    return SRK_OK;
}

void srk__use_saved_defaults(srk_file_reader *r) {
    srk_rules *rules = r->scenario->rules;
    for (size_t i = 0; r->format == 1 && i < rules->option_count; i++) {
        srk_option *option = &rules->options[i];
        if (option->in_format_1 && !option->pinned)
            option->info.value = option->in_format_1;
    }
}

static srk_status each_head_line(srk_file_reader *r,
                                 srk_status (*read)(srk_file_reader *, srk_keyword)) {
    srk_parser *parser = &r->parser;
    const char *file = parser->line.file;
    srk_line_time now = parser->now;
    for (size_t i = 0; i < r->head.count; i++) {
        srk_keyword keyword;
        parser->now = (srk_line_time){0};
        parser->line.number = r->head.items[i].number;
        parser->line.file = parser->line.number ? file : NULL;
        SRK_TRY(srk__parser_start(parser, r->head.items[i].text));
        SRK_TRY(srk__read_keyword(parser, &keyword));
        SRK_TRY(read(r, keyword));
    }
    parser->line.file = file;
    parser->now = now;
    return SRK_OK;
}

static srk_status prescan_stack(srk_file_reader *r, srk_keyword keyword) {
    if (keyword != SRK_KEYWORD_RULES)
        return SRK_OK;
    r->head_stack_at = srk__parser_place(&r->parser, r->parser.next);
    return srk__read_stack(&r->parser, &r->head_stack);
}

srk_status srk__prescan_head(srk_file_reader *r) {
    return each_head_line(r, prescan_stack);
}

static srk_status read_dice(srk_file_reader *r, srk_keyword keyword) {
    const srk_token *first = r->parser.line.tokens.items;
    if (keyword < SRK_KEYWORD_EXPECT || first->kind == SRK_TOKEN_END)
        return SRK_OK;
    if (keyword != SRK_KEYWORD_DICE && keyword != SRK_KEYWORD_ROLLED)
        return srk__parse_error(
            &r->parser, first,
            "only settings stand at the head of a save; the fight's own lines go "
            "below 'live'");
    SRK_TRY(srk__read_line(&r->parser, keyword));
    return srk__settle_schedule(r, r->commands.count);
}

srk_status srk__read_head_dice(srk_file_reader *r) {
    return each_head_line(r, read_dice);
}

static srk_status read_setting(srk_file_reader *r, srk_keyword keyword) {
    const char *option;
    return keyword < SRK_KEYWORD_EXPECT ? srk__read_setting(r, keyword, true, &option) : SRK_OK;
}

typedef struct live_reader {
    srk_file_reader *file;
    srk_live_names said;
    size_t round_start; /* Among the commands: the first after the last `round`. */
} live_reader;

static srk_status learn(live_reader *self, size_t first) {
    const srk_file_reader *r = self->file;
    for (size_t i = first; i < r->commands.count; i++) {
        if (!srk__live_names_learn(&self->said, &r->commands.items[i]))
            return srk__fail_memory(r->parser.error);
        if (r->commands.items[i].kind == SRK_DO_ROUND)
            self->round_start = i + 1;
    }
    return SRK_OK;
}

/* An outcome that has a strike rank goes to the start of its round, to be known beforehand. */
static srk_status settle_line(live_reader *self) {
    srk_file_reader *r = self->file;
    size_t first = r->commands.count;
    SRK_TRY(srk__settle_schedule(r, first));
    for (; first < r->commands.count; first++) {
        srk_instruction command = r->commands.items[first];
        if (command.kind != SRK_DO_FAILS || !command.at)
            break;
        r->commands.count--;
        memmove(&r->commands.items[first], &r->commands.items[first + 1],
                (r->commands.count - first) * sizeof command);
        SRK_TRY(srk__insert_commands(r, self->round_start++, &command, 1));
    }
    return learn(self, first);
}

static srk_status read_line(srk_file_reader *r, srk_span line) {
    srk_parser *parser = &r->parser;
    srk_keyword keyword;
    const char *option;
    SRK_TRY(srk__parser_start(parser, line));
    SRK_TRY(srk__read_keyword(parser, &keyword));
    if (keyword < SRK_KEYWORD_EXPECT)
        return srk__parse_error(parser, parser->line.tokens.items,
                                "'%s' goes at the head of a save", srk__keywords().items[keyword]);
    return keyword == SRK_KEYWORD_EXPECT ? srk__read_setting(r, keyword, false, &option)
                                         : srk__read_line(parser, keyword);
}

/* The rules may have been edited since a line was said, and the rest of the fight is still good. */
static srk_status read_leniently(live_reader *self, srk_span line) {
    srk_parser *parser = &self->file->parser;
    srk_error fault;
    srk_error *error = parser->error;
    parser->error = &fault;
    srk__parser_follow(parser, &self->said);
    srk_status status = read_line(self->file, line);
    parser->error = error;
    if (status == SRK_OK)
        return settle_line(self);
    if (status != SRK_ERROR_INPUT) {
        if (error)
            *error = fault;
        return status;
    }
    parser->schedule.commands.count = parser->schedule.keys.count = 0;
    srk_instruction note = {
        .kind = SRK_DO_NOTE,
        .place = {parser->line.file, parser->line.number, 1, NULL},
        .text = srk__format_passed_over(parser->arena, parser->line.number, (srk_span){0}, &fault),
    };
    return note.text ? srk__insert_commands(self->file, self->file->commands.count, &note, 1)
                     : srk__fail_memory(error);
}

/* Live lines were written for the rules at the head of the save. */
static void turn_to_head_rules(srk_file_reader *r, bool overridden) {
    srk_rulesets *rulesets = &r->parser.rulesets;
    if (!r->head_stack || srk__same_text(r->head_stack, rulesets->written))
        return;
    srk__rulesets_free(rulesets);
    *rulesets = (srk_rulesets){
        .context = rulesets->context,
        .own = rulesets->own,
        .overridden = overridden,
        .written = r->head_stack,
        .written_at = r->head_stack_at,
        .rivals = rulesets->rivals,
    };
}

srk_status srk__read_live(srk_file_reader *r, bool overridden) {
    turn_to_head_rules(r, overridden);
    SRK_TRY(each_head_line(r, read_setting));
    SRK_TRY(srk__settle_schedule(r, 0));

    live_reader self = {r, {.roster = srk__roster_in(r->parser.arena)}, 0};
    SRK_TRY(learn(&self, 0));
    r->scenario->live_first = r->commands.count;
    srk_roster *roster = r->parser.roster;
    srk_status status = SRK_OK;
    for (srk_cursor cursor = r->start; status == SRK_OK && srk__cursor_next(&cursor);) {
        r->parser.line.number = cursor.number;
        r->parser.line.sequence++;
        if (cursor.section == SRK_SECTION_LIVE)
            status = read_leniently(&self, cursor.line);
    }
    r->parser.roster = roster;
    r->parser.now = (srk_line_time){.round = self.said.round};
    return status;
}
