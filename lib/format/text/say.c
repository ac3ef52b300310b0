#include "format/text/say.h"

#include "fight/fight.h"
#include "format/text/expect.h"
#include "format/text/play.h"

bool srk_said_learn(srk_said *said, const srk_instruction *command) {
    if (!srk_roster_learn(&said->roster, command, (srk_moment){0}))
        return false;
    said->round += command->kind == SRK_DO_ROUND;
    if (command->kind == SRK_DO_FIGHTER)
        said->last_fighter =
            srk_roster_find(&said->roster, SRK_TYPE_FIGHTER, NULL, srk_span_of(command->name));
    return true;
}

void srk_parser_follow(srk_parser *parser, srk_said *said) {
    parser->roster = &said->roster;
    parser->now = (srk_moment){.round = said->round};
    parser->last_fighter = said->last_fighter;
}

/* All of this is learnt from the journal, so a line that was not accepted leaves nothing here. */
typedef struct memory {
    srk_said said;
    size_t commands_read;
} memory;

/* NULL if memory ran out. */
static srk_said *catch_up(srk_fight *fight) {
    void **state = srk_fight_reader_state(fight);
    if (!*state) {
        memory blank = {.said.roster = srk_roster_in(srk_fight_arena(fight))};
        *state = srk_arena_copy(srk_fight_arena(fight), &blank, sizeof blank);
    }
    memory *m = *state;
    const srk_instruction *command;
    for (; m && (command = srk_fight_journal(fight, m->commands_read)); m->commands_read++) {
        if (!srk_said_learn(&m->said, command))
            return NULL;
    }
    return m ? &m->said : NULL;
}

srk_status srk_parser_for_fight(srk_fight *fight, srk_parser *parser, srk_error *error) {
    srk_said *said = catch_up(fight);
    if (!said)
        return srk_fail_memory(error);
    const srk_rules *rules = srk_fight_rules(fight);
    *parser = (srk_parser){
        .arena = srk_fight_arena(fight),
        .error = error,
        .rulesets = {.context = rules->context, .own = rules},
        .schedule = {.allocator = &rules->context->allocator},
        .line = {.allocator = &rules->context->allocator},
    };
    srk_parser_follow(parser, said);
    return SRK_OK;
}

static srk_status start_line(srk_parser *parser, srk_span text, srk_keyword *keyword) {
    *keyword = SRK_KEYWORD_NONE;
    srk_span line = srk_source_take_line(&text);
    while (text.size > 0)
        if (srk_span_trim(srk_source_take_line(&text)).size > 0)
            return srk_fail(parser->error, SRK_ERROR_INPUT, "a fight takes one line at a time");
    SRK_TRY(srk_parser_start(parser, line));
    return srk_read_keyword(parser, keyword);
}

/* Leaves the line's commands in the schedule, in the order that they apply. */
static srk_status read_line(srk_parser *parser, srk_span text) {
    srk_keyword keyword;
    SRK_TRY(start_line(parser, text, &keyword));
    const srk_token *first = parser->line.tokens.items;
    if (keyword == SRK_KEYWORD_EXPECT)
        return srk_mistake(parser, first,
                           "'expect' is for fight files, not for a fight being played");
    if (keyword < SRK_KEYWORD_EXPECT)
        return srk_mistake(parser, first,
                           "'%s' cannot be changed once a fight is being played; it "
                           "goes at the top of a fight file",
                           srk_keywords().items[keyword]);
    SRK_TRY(srk_read_play(parser, keyword));
    return srk_schedule_sort(&parser->schedule) ? SRK_OK : srk_fail_memory(parser->error);
}

static srk_status drop_passed_times(srk_fight *fight, srk_schedule *schedule, srk_error *error) {
    for (size_t i = 0; i < schedule->commands.count; i++) {
        srk_instruction *command = &schedule->commands.items[i];
        srk_clock clock;
        if (!command->at || command->kind == SRK_DO_FAILS)
            continue;
        SRK_TRY(srk_fight_clock(fight, &clock, error));
        if (command->at < clock.sr && clock.stage == 0)
            command->at = 0;
    }
    return SRK_OK;
}

/* Gives the commands to the fight, which borrows them from its own arena. */
static srk_status apply(srk_fight *fight, const srk_schedule *schedule, srk_error *error) {
    size_t count = schedule->commands.count;
    if (count == 0)
        return SRK_OK;
    const srk_instruction *commands =
        srk_arena_copy(srk_fight_arena(fight), schedule->commands.items, count * sizeof *commands);
    return commands ? srk_fight_apply(fight, commands, count, error) : srk_fail_memory(error);
}

srk_status srk_say_line(srk_fight *fight, srk_span line, bool again, srk_error *error) {
    srk_parser parser;
    SRK_TRY(srk_parser_for_fight(fight, &parser, error));
    srk_arena_mark before = srk_arena_here(parser.arena);
    srk_status status = read_line(&parser, line);
    if (status != SRK_OK)
        srk_arena_go_back(parser.arena, before);
    if (status == SRK_OK && again)
        status = drop_passed_times(fight, &parser.schedule, error);
    if (status == SRK_OK)
        status = apply(fight, &parser.schedule, error);
    srk_parser_free(&parser);
    return srk_blame_said_line(status, error);
}

srk_status srk_peek_line(srk_fight *fight, srk_span line, srk_keyword *keyword, srk_error *error) {
    srk_parser parser;
    SRK_TRY(srk_parser_for_fight(fight, &parser, error));
    srk_arena_mark before = srk_arena_here(parser.arena);
    srk_status status = start_line(&parser, line, keyword);
    if (status == SRK_OK && *keyword == SRK_KEYWORD_EXPECT)
        status = srk_read_check(&parser, &(srk_check){0});
    srk_parser_free(&parser);
    srk_arena_go_back(srk_fight_arena(fight), before);
    return srk_blame_said_line(status, error);
}

srk_status srk_fight_say(srk_fight *fight, const char *line, srk_error *error) {
    if (!fight || !line)
        return srk_fail(error, SRK_ERROR_USAGE, "srk_fight_say needs a fight and a line");
    return srk_say_line(fight, srk_span_of(line), false, error);
}
