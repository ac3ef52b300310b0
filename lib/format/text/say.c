/* Reading one line for a fight that is under way. */
#include "fight/fight.h"
#include "format/text/play.h"

/* All of this is learnt from the journal, so a line that was not accepted leaves nothing here. */
typedef struct memory {
    srk_roster roster;
    size_t commands_read;
    int round;
    const srk_named *last_fighter;
} memory;

/* NULL if memory ran out. */
static memory *catch_up(srk_fight *fight) {
    void **state = srk_fight_reader_state(fight);
    if (!*state) {
        memory blank = {.roster = srk_roster_in(srk_fight_arena(fight))};
        *state = srk_arena_copy(srk_fight_arena(fight), &blank, sizeof blank);
    }
    memory *m = *state;
    const srk_instruction *command;
    for (; m && (command = srk_fight_journal(fight, m->commands_read)); m->commands_read++) {
        if (!srk_roster_learn(&m->roster, command, (srk_moment){0}))
            return NULL;
        m->round += command->kind == SRK_DO_ROUND;
        if (command->kind == SRK_DO_FIGHTER)
            m->last_fighter =
                srk_roster_find(&m->roster, SRK_TYPE_FIGHTER, NULL, srk_span_of(command->name));
    }
    return m;
}

static srk_status read_line(srk_parser *parser, srk_span text) {
    srk_span line = srk_source_take_line(&text);
    while (text.size > 0)
        if (srk_span_trim(srk_source_take_line(&text)).size > 0)
            return srk_fail(parser->error, SRK_ERROR_INPUT, "a fight takes one line at a time");
    SRK_TRY(srk_parser_start(parser, line));
    const srk_token *first = parser->next;
    srk_keyword keyword;
    SRK_TRY(srk_read_keyword(parser, &keyword));
    if (keyword == SRK_KEYWORD_EXPECT)
        return srk_mistake(parser, first,
                           "'expect' is for fight files, not for a fight being played");
    if (keyword < SRK_KEYWORD_EXPECT)
        return srk_mistake(parser, first,
                           "'%s' cannot be changed once a fight is being played; it "
                           "goes at the top of a fight file",
                           srk_keywords().items[keyword]);
    return srk_read_play(parser, keyword);
}

/* Gives the commands to the fight, which borrows them from its own arena. */
static srk_status apply(srk_fight *fight, srk_schedule *schedule, srk_error *error) {
    size_t count = schedule->commands.count;
    if (count == 0)
        return SRK_OK;
    if (!srk_schedule_sort(schedule))
        return srk_fail_memory(error);
    const srk_instruction *commands =
        srk_arena_copy(srk_fight_arena(fight), schedule->commands.items, count * sizeof *commands);
    return commands ? srk_fight_apply(fight, commands, count, error) : srk_fail_memory(error);
}

srk_status srk_fight_say(srk_fight *fight, const char *line, srk_error *error) {
    if (!fight || !line)
        return srk_fail(error, SRK_ERROR_USAGE, "srk_fight_say needs a fight and a line");
    memory *m = catch_up(fight);
    if (!m)
        return srk_fail_memory(error);
    const srk_rules *rules = srk_fight_rules(fight);
    srk_parser parser = {
        .arena = srk_fight_arena(fight),
        .error = error,
        .roster = &m->roster,
        .rulesets = {.context = rules->context, .own = rules},
        .schedule = {.allocator = &rules->context->allocator},
        .line = {.allocator = &rules->context->allocator},
        .now = {m->round, 0},
        .last_fighter = m->last_fighter,
    };
    srk_status status = read_line(&parser, srk_span_of(line));
    if (status == SRK_OK)
        status = apply(fight, &parser.schedule, error);
    /* The line has no number for its events to give, but a column must be on one. */
    if (status != SRK_OK && error && error->line == 0 && error->column > 0)
        error->line = 1;
    srk_parser_free(&parser);
    return status;
}
