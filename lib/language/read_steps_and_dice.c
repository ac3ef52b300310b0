/* The lines that move a round on, and those that say how its dice fall. */
#include "language/read.h"

/* A number, or words that the rules will make sense of once they know which roll it is. */
static srk_status read_answer(srk_parser *parser, srk_field *answer) {
    const srk_token *first = parser->next, *end = first;
    while (!srk__token_ends_item(end))
        end++;
    *answer = (srk_field){.key = "answer", .type = SRK_TYPE_NUMBER};
    if (first == end)
        return srk__parse_error(parser, first,
                                "give a number, a result or 'auto' for each roll, as in "
                                "'roll: 45, parried, auto'");
    if (srk__take_number(&parser->next, &answer->number) && parser->next == end)
        return SRK_OK;
    parser->next = end;
    *answer = (srk_field){.key = "answer", .type = SRK_TYPE_TEXT};
    return srk__parser_keep(parser, srk__span_between(first, end), &answer->text);
}

static srk_status read_answers(srk_parser *parser, srk_instruction *command) {
    const srk_token *first = parser->next, *end = first;
    size_t most = 1;
    for (; end->kind != SRK_TOKEN_END; end++)
        most += end->kind == SRK_TOKEN_COMMA;
    srk_field *answers = srk__arena_allocate(parser->arena, most * sizeof *answers);
    if (!answers)
        return srk__fail_memory(parser->error);
    command->fields.items = answers;
    do
        SRK_TRY(read_answer(parser, &answers[command->fields.count++]));
    while (srk__take_token(&parser->next, SRK_TOKEN_COMMA) && parser->next != end);
    SRK_TRY(srk__parser_end(parser));
    return srk__parser_keep(parser, srk__span_verbatim(first, end), &command->text);
}

static bool begins_answers(const srk_parser *parser, srk_instruction_kind kind) {
    return kind == SRK_DO_ROLL && parser->next->kind == SRK_TOKEN_COLON;
}

srk_status srk__read_next(srk_parser *parser, srk_instruction_kind kind) {
    const srk_named *subject = NULL;
    if (parser->next->kind == SRK_TOKEN_END || begins_answers(parser, kind))
        SRK_TRY(srk__check_round_begun(parser));
    else
        SRK_TRY(srk__read_subject(parser, kind == SRK_DO_ROLL ? "roll" : "next", &subject));
    srk_instruction command = srk__parser_command(parser, kind, subject);
    const srk_token *colon = srk__find_token(parser->next, SRK_TOKEN_COLON);
    if (kind == SRK_DO_ROLL && colon->kind == SRK_TOKEN_COLON && colon != parser->next) {
        SRK_TRY(srk__read_action_name_before(parser, colon, &command.name));
    }
    if (begins_answers(parser, kind)) {
        parser->next++;
        SRK_TRY(read_answers(parser, &command));
    } else {
        SRK_TRY(srk__read_last_action_name(parser, &command.name));
    }
    return srk__parser_emit(parser, SRK_ORDER_DEED, command);
}

srk_status srk__read_finish(srk_parser *parser) {
    SRK_TRY(srk__parser_end(parser));
    SRK_TRY(srk__check_round_begun(parser));
    srk_instruction command = srk__parser_command(parser, SRK_DO_FINISH, NULL);
    command.exact = true;
    return srk__parser_emit(parser, SRK_ORDER_DEED, command);
}

srk_status srk__read_again(srk_parser *parser) {
    const srk_named *subject = NULL;
    if (parser->next->kind != SRK_TOKEN_END)
        SRK_TRY(srk__read_subject(parser, "again", &subject));
    SRK_TRY(srk__parser_end(parser));
    SRK_TRY(srk__check_round_begun(parser));
    return srk__parser_emit(parser, SRK_ORDER_DEED,
                            srk__parser_command(parser, SRK_DO_AGAIN, subject));
}

static srk_status read_size(srk_parser *parser, int *sides) {
    const srk_token *die = parser->next;
    int count = 1;
    srk__take_number(&parser->next, &count);
    if (!srk__take(&parser->next, "D") || parser->next->kind != SRK_TOKEN_DIGITS ||
        !srk__take_number(&parser->next, sides))
        return srk__parse_error(parser, die,
                                "give each die's size and result, as in 'D100 45, D8 3'");
    if (*sides < 1 || *sides > SRK_MAX_SR)
        return srk__parse_error(parser, die, "a die has from 1 to %d sides", SRK_MAX_SR);
    if (count != 1)
        return srk__parse_error(parser, die, "give each die by itself, as in 'D%d 1, D%d %d'",
                                *sides, *sides, *sides);
    return SRK_OK;
}

static srk_status read_die(srk_parser *parser, srk_roll *roll) {
    SRK_TRY(read_size(parser, &roll->sides));
    srk__take_separator(&parser->next);
    const srk_token *face = parser->next;
    /* Percentile dice show 100 as 00. */
    if (roll->sides == 100 && srk__take(&parser->next, "00"))
        roll->value = 100;
    else if (face->kind != SRK_TOKEN_DIGITS || !srk__take_number(&parser->next, &roll->value) ||
             roll->value < 1 || roll->value > roll->sides)
        return srk__parse_error(parser, face, "D%d must be followed by what it shows, from 1 to %d",
                                roll->sides, roll->sides);
    return SRK_OK;
}

static srk_status read_rolls(srk_parser *parser, srk_instruction *command) {
    /* Each die has one word, and the last may be a mistake. */
    size_t most = 1;
    for (const srk_token *at = parser->next; at->kind != SRK_TOKEN_END; at++)
        most += at->kind == SRK_TOKEN_LETTERS;
    srk_roll *rolls = srk__arena_allocate(parser->arena, most * sizeof *rolls);
    if (!rolls)
        return srk__fail_memory(parser->error);
    command->rolls = rolls;
    do {
        SRK_TRY(read_die(parser, &rolls[command->roll_count++]));
        while (srk__take_token(&parser->next, SRK_TOKEN_COMMA))
            continue;
    } while (parser->next->kind != SRK_TOKEN_END);
    return SRK_OK;
}

srk_status srk__read_dice(srk_parser *parser) {
    srk_instruction command = srk__parser_command(parser, SRK_DO_ROLLING, NULL);
    const srk_token *first = parser->next;
    command.number = srk__take(&parser->next, "on");
    if (command.number || srk__take(&parser->next, "off")) {
        SRK_TRY(srk__parser_end(parser));
    } else if (srk__take(&parser->next, "clear")) {
        command.kind = SRK_DO_DICE;
        SRK_TRY(srk__parser_end(parser));
    } else if (first->kind != SRK_TOKEN_DIGITS && !srk__begins(first, "D")) {
        return srk__parse_error(parser, first,
                                "'dice' must be followed by 'on', 'off', 'clear', or results "
                                "such as 'D100 45, D8 3'");
    } else {
        command.kind = SRK_DO_DICE;
        SRK_TRY(read_rolls(parser, &command));
    }
    return srk__parser_emit(parser, SRK_ORDER_DEED, command);
}

/* Wherever it is written, it comes before anything can be rolled. */
srk_status srk__read_rolled(srk_parser *parser) {
    srk_instruction command = srk__parser_command(parser, SRK_DO_ROLLED, NULL);
    SRK_TRY(read_rolls(parser, &command));
    bool added = srk__schedule_add(&parser->schedule, (srk_line_time){0}, SRK_ORDER_ROUND, command);
    return added ? SRK_OK : srk__fail_memory(parser->error);
}
