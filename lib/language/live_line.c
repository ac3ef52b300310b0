/* Reading lines for a fight that is under way, in which each applies as it comes. */
#include "language/read.h"

#include <string.h>

#include "fight/fight.h"

bool srk__live_names_learn(srk_live_names *said, const srk_instruction *command) {
    if (!srk__roster_learn(&said->roster, command, (srk_line_time){0}))
        return false;
    said->round += command->kind == SRK_DO_ROUND;
    if (command->kind == SRK_DO_FIGHTER)
        said->last_fighter =
            srk__roster_find(&said->roster, SRK_TYPE_FIGHTER, NULL, srk__span_of(command->name));
    return true;
}

void srk__parser_follow(srk_parser *parser, srk_live_names *said) {
    parser->roster = &said->roster;
    parser->now = (srk_line_time){.round = said->round};
    parser->last_fighter = said->last_fighter;
}

/* All of this is learnt from the journal, so a line that was not accepted leaves nothing here. */
typedef struct live_state {
    srk_live_names said;
    size_t commands_read;
} live_state;

/* NULL if memory ran out. */
static srk_live_names *catch_up(srk_fight *fight) {
    void **state = srk__fight_reader_state(fight);
    if (!*state) {
        live_state blank = {.said.roster = srk__roster_in(srk__fight_arena(fight))};
        *state = srk__arena_copy(srk__fight_arena(fight), &blank, sizeof blank);
    }
    live_state *m = *state;
    const srk_instruction *command;
    for (; m && (command = srk__fight_journal(fight, m->commands_read)); m->commands_read++) {
        if (!srk__live_names_learn(&m->said, command))
            return NULL;
    }
    return m ? &m->said : NULL;
}

srk_status srk__parser_for_fight(srk_fight *fight, srk_parser *parser, srk_error *error) {
    srk_live_names *said = catch_up(fight);
    if (!said)
        return srk__fail_memory(error);
    const srk_rules *rules = srk__fight_rules(fight);
    *parser = (srk_parser){
        .arena = srk__fight_arena(fight),
        .error = error,
        .rulesets = {.context = rules->context, .own = rules},
        .schedule = {.allocator = &rules->context->allocator},
        .line = {.allocator = &rules->context->allocator},
    };
    srk__parser_follow(parser, said);
    return SRK_OK;
}

static srk_status start_line(srk_parser *parser, srk_span text, srk_keyword *keyword) {
    *keyword = SRK_KEYWORD_NONE;
    srk_span line = srk__source_take_line(&text);
    while (text.size > 0)
        if (srk__span_trim(srk__source_take_line(&text)).size > 0)
            return srk__fail(parser->error, SRK_ERROR_INPUT, "a fight takes one line at a time");
    SRK_TRY(srk__parser_start(parser, line));
    return srk__read_keyword(parser, keyword);
}

/* Leaves the line's commands in the schedule, in the order that they apply. */
static srk_status read_line(srk_parser *parser, srk_span text) {
    srk_keyword keyword;
    SRK_TRY(start_line(parser, text, &keyword));
    const srk_token *first = parser->line.tokens.items;
    if (keyword == SRK_KEYWORD_EXPECT)
        return srk__parse_error(parser, first,
                                "'expect' is for fight files, not for a fight being played");
    if (keyword < SRK_KEYWORD_EXPECT)
        return srk__classify(
            parser->error, SRK_MISTAKE_TOO_LATE,
            srk__parse_error(parser, first,
                             "'%s' cannot be changed once a fight is being played; it "
                             "goes at the top of a fight file",
                             srk__keywords().items[keyword]));
    SRK_TRY(srk__read_line(parser, keyword));
    return srk__schedule_sort(&parser->schedule) ? SRK_OK : srk__fail_memory(parser->error);
}

/* Gives the commands to the fight, which borrows them from its own arena. */
static srk_status apply(srk_fight *fight, const srk_schedule *schedule, srk_error *error) {
    size_t count = schedule->commands.count;
    if (count == 0)
        return SRK_OK;
    const srk_instruction *commands = srk__arena_copy(
        srk__fight_arena(fight), schedule->commands.items, count * sizeof *commands);
    return commands ? srk__fight_apply(fight, commands, count, error) : srk__fail_memory(error);
}

srk_status srk__say_line(srk_fight *fight, srk_span line, bool replayed, srk_error *error) {
    srk_parser parser;
    SRK_TRY(srk__parser_for_fight(fight, &parser, error));
    srk_arena_mark before = srk__arena_here(parser.arena);
    srk_status status = read_line(&parser, line);
    if (status != SRK_OK)
        srk__arena_go_back(parser.arena, before);
    for (size_t i = 0; i < parser.schedule.commands.count; i++)
        parser.schedule.commands.items[i].replayed = replayed;
    if (status == SRK_OK)
        status = apply(fight, &parser.schedule, error);
    srk__parser_free(&parser);
    return srk__locate_live_error(status, error);
}

srk_status srk__peek_line(srk_fight *fight, srk_span line, srk_keyword *keyword,
                          srk_status (*check_expect)(srk_parser *parser), srk_error *error) {
    srk_parser parser;
    SRK_TRY(srk__parser_for_fight(fight, &parser, error));
    srk_arena_mark before = srk__arena_here(parser.arena);
    srk_status status = start_line(&parser, line, keyword);
    if (status == SRK_OK && *keyword == SRK_KEYWORD_EXPECT && check_expect)
        status = check_expect(&parser);
    srk__parser_free(&parser);
    srk__arena_go_back(srk__fight_arena(fight), before);
    return srk__locate_live_error(status, error);
}

srk_status srk__find_timed_failure(srk_fight *fight, const char *line, srk_timed_failure *found,
                                   srk_error *error) {
    *found = SRK_TIMED_FAILURE_NONE;
    if (!strstr(line, " fails"))
        return SRK_OK;
    srk_parser parser;
    SRK_TRY(srk__parser_for_fight(fight, &parser, error));
    srk_arena_mark before = srk__arena_here(parser.arena);
    srk_status status = read_line(&parser, srk__span_of(line));
    size_t count = status == SRK_OK ? parser.schedule.commands.count : 0;
    for (size_t i = 0; i < count; i++) {
        const srk_instruction *command = &parser.schedule.commands.items[i];
        if (command->kind == SRK_DO_FAILS && command->at)
            *found = count == 1 ? SRK_TIMED_FAILURE_ALONE : SRK_TIMED_FAILURE_AMONG;
    }
    srk__parser_free(&parser);
    srk__arena_go_back(srk__fight_arena(fight), before);
    return status == SRK_ERROR_MEMORY ? status : SRK_OK;
}

srk_status srk_fight_say(srk_fight *fight, const char *line, srk_error *error) {
    if (!fight || !line)
        return srk__fail(error, SRK_ERROR_USAGE, "srk_fight_say needs a fight and a line");
    SRK_TRY(srk__fight_check_direct(fight, __func__, error));
    return srk__say_line(fight, srk__span_of(line), false, error);
}
