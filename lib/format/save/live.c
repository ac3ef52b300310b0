#include "format/save/live.h"

#include <string.h>

#include "format/save/replay.h"
#include "format/text/header.h"
#include "format/text/play.h"
#include "format/text/say.h"

/* Someone who names one of a save's scripts again means the one that he has now. */
static bool names_any(const char *stack, srk_kept_scripts scripts) {
    for (size_t i = 0; stack && i < scripts.count; i++) {
        if (!scripts.items[i].from && strstr(stack, scripts.items[i].name))
            return true;
    }
    return false;
}

srk_status srk_open_save(srk_file_reader *r, const srk_scenario_settings *settings,
                         const srk_session_reading *session) {
    srk_scenario *scenario = r->scenario;
    SRK_TRY(srk_appendix_read(&scenario->appendix, r->start, r->parser.line.file, r->parser.error));
    srk_kept_scripts scripts =
        session ? session->scripts : srk_appendix_scripts(&scenario->appendix);
    r->head = session ? session->head
                      : (srk_numbered_lines){scenario->appendix.head.items,
                                             scenario->appendix.head.count};
    srk_satchel_open(&scenario->satchel, scenario->context, scripts,
                     (session && session->reloading) || names_any(settings->rules, scripts));
    scenario->context = r->parser.rulesets.context = &scenario->satchel.context;
    scenario->is_save = true;
    scenario->as_saved = !settings->rules && settings->options.count == 0;
    return SRK_OK;
}

static srk_status each_head_line(srk_file_reader *r,
                                 srk_status (*read)(srk_file_reader *, srk_keyword)) {
    srk_parser *parser = &r->parser;
    const char *file = parser->line.file;
    srk_moment now = parser->now;
    for (size_t i = 0; i < r->head.count; i++) {
        srk_keyword keyword;
        parser->now = (srk_moment){0};
        parser->line.number = r->head.items[i].number;
        parser->line.file = parser->line.number ? file : NULL;
        SRK_TRY(srk_parser_start(parser, r->head.items[i].text));
        SRK_TRY(srk_read_keyword(parser, &keyword));
        SRK_TRY(read(r, keyword));
    }
    parser->line.file = file;
    parser->now = now;
    return SRK_OK;
}

static srk_status survey_stack(srk_file_reader *r, srk_keyword keyword) {
    if (keyword != SRK_KEYWORD_RULES)
        return SRK_OK;
    r->head_stack_at = srk_parser_place(&r->parser, r->parser.next);
    return srk_read_stack(&r->parser, &r->head_stack);
}

srk_status srk_survey_head(srk_file_reader *r) {
    return each_head_line(r, survey_stack);
}

static srk_status read_dice(srk_file_reader *r, srk_keyword keyword) {
    const srk_token *first = r->parser.line.tokens.items;
    if (keyword < SRK_KEYWORD_EXPECT || first->kind == SRK_TOKEN_END)
        return SRK_OK;
    if (keyword != SRK_KEYWORD_DICE && keyword != SRK_KEYWORD_ROLLED)
        return srk_mistake(&r->parser, first,
                           "only settings stand at the head of a save; the fight's own lines go "
                           "below 'live'");
    SRK_TRY(srk_read_play(&r->parser, keyword));
    return srk_settle_schedule(r, r->commands.count);
}

srk_status srk_read_head_dice(srk_file_reader *r) {
    return each_head_line(r, read_dice);
}

static srk_status read_setting(srk_file_reader *r, srk_keyword keyword) {
    const char *option;
    return keyword < SRK_KEYWORD_EXPECT ? srk_read_setting(r, keyword, true, &option) : SRK_OK;
}

typedef struct live_reader {
    srk_file_reader *file;
    srk_said said;
    size_t round_start; /* Among the commands: the first after the last `round`. */
} live_reader;

static srk_status learn(live_reader *self, size_t first) {
    const srk_file_reader *r = self->file;
    for (size_t i = first; i < r->commands.count; i++) {
        if (!srk_said_learn(&self->said, &r->commands.items[i]))
            return srk_fail_memory(r->parser.error);
        if (r->commands.items[i].kind == SRK_DO_ROUND)
            self->round_start = i + 1;
    }
    return SRK_OK;
}

/* An outcome that has a strike rank goes to the start of its round, to be known beforehand. */
static srk_status settle_line(live_reader *self) {
    srk_file_reader *r = self->file;
    size_t first = r->commands.count;
    SRK_TRY(srk_settle_schedule(r, first));
    for (; first < r->commands.count; first++) {
        srk_instruction command = r->commands.items[first];
        if (command.kind != SRK_DO_FAILS || !command.at)
            break;
        r->commands.count--;
        memmove(&r->commands.items[first], &r->commands.items[first + 1],
                (r->commands.count - first) * sizeof command);
        SRK_TRY(srk_insert_commands(r, self->round_start++, &command, 1));
    }
    return learn(self, first);
}

static srk_status read_line(srk_file_reader *r, srk_span line) {
    srk_parser *parser = &r->parser;
    srk_keyword keyword;
    const char *option;
    SRK_TRY(srk_parser_start(parser, line));
    SRK_TRY(srk_read_keyword(parser, &keyword));
    if (keyword < SRK_KEYWORD_EXPECT)
        return srk_mistake(parser, parser->line.tokens.items, "'%s' goes at the head of a save",
                           srk_keywords().items[keyword]);
    return keyword == SRK_KEYWORD_EXPECT ? srk_read_setting(r, keyword, false, &option)
                                         : srk_read_play(parser, keyword);
}

/* The rules may have been edited since a line was said, and the rest of the fight is still good. */
static srk_status read_leniently(live_reader *self, srk_span line) {
    srk_parser *parser = &self->file->parser;
    srk_error fault;
    srk_error *error = parser->error;
    parser->error = &fault;
    srk_parser_follow(parser, &self->said);
    srk_status status = read_line(self->file, line);
    parser->error = error;
    if (status == SRK_OK)
        return settle_line(self);
    if (status != SRK_ERROR_INPUT) {
        if (error)
            *error = fault;
        return status;
    }
    parser->schedule.commands.count = parser->schedule.turns.count = 0;
    srk_instruction note = {
        .kind = SRK_DO_NOTE,
        .place = {parser->line.file, parser->line.number, 1},
        .text = srk_say_passed_over(parser->arena, parser->line.number, (srk_span){0}, &fault),
    };
    return note.text ? srk_insert_commands(self->file, self->file->commands.count, &note, 1)
                     : srk_fail_memory(error);
}

/* Live lines were written for the rules at the head of the save. */
static void turn_to_head_rules(srk_file_reader *r, bool overridden) {
    srk_rulesets *rulesets = &r->parser.rulesets;
    if (!r->head_stack || srk_same_text(r->head_stack, rulesets->written))
        return;
    srk_rulesets_free(rulesets);
    *rulesets = (srk_rulesets){
        .context = rulesets->context,
        .own = rulesets->own,
        .overridden = overridden,
        .written = r->head_stack,
        .written_at = r->head_stack_at,
        .rivals = rulesets->rivals,
    };
}

srk_status srk_read_live(srk_file_reader *r, bool overridden) {
    turn_to_head_rules(r, overridden);
    SRK_TRY(each_head_line(r, read_setting));
    SRK_TRY(srk_settle_schedule(r, 0));

    live_reader self = {r, {.roster = srk_roster_in(r->parser.arena)}, 0};
    SRK_TRY(learn(&self, 0));
    r->scenario->live_first = r->commands.count;
    srk_roster *roster = r->parser.roster;
    srk_status status = SRK_OK;
    for (srk_cursor cursor = r->start; status == SRK_OK && srk_cursor_next(&cursor);) {
        r->parser.line.number = cursor.number;
        if (cursor.section == SRK_SECTION_LIVE)
            status = read_leniently(&self, cursor.line);
    }
    r->parser.roster = roster;
    r->parser.now = (srk_moment){.round = self.said.round};
    return status;
}
