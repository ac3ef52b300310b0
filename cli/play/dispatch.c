/* The table of the prompt's own commands, and deciding what a line asks for. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>

static void quit(play_state *play) {
    play->quitting = true;
}

const prompt_command prompt_commands[] = {
    {"next", "Enter, next", "Go to the next thing that lands, or end the round.", TAKES_NOTHING,
     go_to_next, NULL},
    {"roll", "roll [DICE]",
     "Settle this blow, or else the next, with dice. 'roll 2D6+1' just rolls.", TAKES_NOTHING,
     roll_blow, NULL},
    {"ask", "ask", "Settle it a die at a time, with the players' own. Or just type the first.",
     TAKES_NOTHING, ask_for_rolls, NULL},
    {"try", "try NAME: ACTION, ...", "See whether a statement fits, without making it.", TAKES_LINE,
     NULL, try_line},
    {"why", "why NAME", "Show the arithmetic of his round.", TAKES_FIGHTER, NULL, explain_fighter},
    {"status", "status [NAME]", "Show a line for each fighter, or the whole of one's sheet.",
     TAKES_FIGHTER, NULL, show_status},
    {"grid", "grid", "Show the round's grid again.", TAKES_NOTHING, show_grid, NULL},
    {"choices", "choices NAME", "Show what he may declare, and when it would land.", TAKES_FIGHTER,
     NULL, show_choices},
    {"undo", "undo", "Take back the last line.", TAKES_NOTHING, undo_step, NULL},
    {"redo", "redo", "Say it again after all.", TAKES_NOTHING, redo_step, NULL},
    {"reload", "reload", "Replay the fight under your edited scripts.", TAKES_NOTHING, reload_rules,
     NULL},
    {"save", "save [FILE]", "Write a fight file. 'save!' may replace any file.", TAKES_FILE, NULL,
     save_fight},
    {"save!", NULL, NULL, TAKES_FILE, NULL, save_overwriting},
    {"help", "help [NAME | WORD]", "Show a fighter's choices, or explain a word.", TAKES_TOPIC,
     NULL, show_help},
    {"?", NULL, NULL, TAKES_TOPIC, NULL, show_help},
    {"quit", "quit, Ctrl-D", "Leave. An unsaved fight is kept.", TAKES_NOTHING, quit, NULL},
    {"exit", NULL, NULL, TAKES_NOTHING, quit, NULL},
    {0},
};

static bool is_valid_line(const play_state *play) {
    srk_forecast *forecast;
    if (srk_forecast_say(fight_of(play), play->line, &forecast, NULL) != SRK_OK)
        return false;
    srk_forecast_free(forecast);
    return true;
}

/* A fighter called Status or Save the Queen wins over the prompt's command, if more follows his
 * name and the line could be meant for him. */
static bool is_about_a_fighter(const play_state *play, const char *word) {
    if (!*after_word(play->line, word) || !LINE_IS(play, play->line, "statement", "happening") ||
        !line_subject(play, play->line))
        return false;
    char *before_colon = format_string("%.*s", (int)strcspn(play->line, ":"), play->line);
    bool is_statement = strchr(play->line, ':') && find_name(play, before_colon);
    free(before_colon);
    return is_statement || is_valid_line(play);
}

/* The fight language knows nothing of the prompt's commands, so it cannot suggest them. */
static bool suggest_prompt_command(play_state *play, const srk_error *error) {
    const char *start = skip_spaces(play->line);
    int column = count_characters(play->line, (size_t)(start - play->line)) + 1;
    srk_situation *situation;
    if (error->status != SRK_ERROR_INPUT || error->column != column ||
        srk_situation_new(fight_of(play), &situation, NULL) != SRK_OK)
        return false;
    char *typed = format_string("%.*s", (int)strcspn(start, " \t"), start);
    suggestion search = {.wanted = typed};
    consider_fighter_names(&search, situation);
    consider_keywords(&search);
    const char *other = search.best;
    for (const prompt_command *word = prompt_commands; word->name; word++)
        if (word->help && (word->takes == TAKES_LINE || !strchr(start, ':')))
            consider_word(&search, word->name);
    bool meant = search.best != other && !srk_name_matches(search.best, typed);
    if (meant)
        reject_line(play, start, "there is no command or fighter called '%s'; did you mean '%s'?",
                    typed, search.best);
    free(typed);
    srk_situation_free(situation);
    return meant;
}

/* Whether a line that is no line of the fight was taken as an answer for a roll, well or badly. */
static bool take_as_answer(play_state *play) {
    const char *start = skip_spaces(play->line);
    bool is_number = *start >= '0' && *start <= '9';
    bool is_announced = line_to_undo(play) && LINE_IS(play, line_to_undo(play), "next");
    if (strchr(start, ':') || clock_of(play).state == SRK_ROUND_NONE ||
        !(play->asking.prompt || is_announced || (is_number && play->at_terminal)))
        return false;
    srk_error error;
    srk_status status = give_answers(play, start, true, &error);
    if (status != SRK_OK && (is_number || (play->asking.prompt && !line_subject(play, play->line))))
        return !ok_or_print_error(play, status, &error, NULL);
    return status == SRK_OK;
}

static void pass_to_fight(play_state *play) {
    srk_error error;
    srk_status status = say_line(play, &error);
    if (status != SRK_OK && (srk_error_mistake(&error) == SRK_MISTAKE_UNANSWERED ||
                             (!take_as_answer(play) && !suggest_prompt_command(play, &error))))
        ok_or_print_error(play, status, &error, play->line);
}

static void give_answers_or_print_error(play_state *play, const char *answers, bool asks) {
    srk_error error;
    ok_or_print_error(play, give_answers(play, answers, asks, &error), &error, NULL);
}

/* `next NAME ACTION` and `roll NAME ACTION` are the fight language's. */
static void perform_prompt_command(play_state *play, const prompt_command *word, const char *rest) {
    play->used_prompt_command = true;
    if (word->perform_on)
        word->perform_on(play, rest);
    else if (!*rest && word->perform == undo_step && play->asking.prompt)
        take_back_answer(play);
    else if (!*rest)
        word->perform(play);
    else if (word->perform == roll_blow && looks_like_dice(rest))
        roll_dice_expression(play, rest);
    else if (word->perform == roll_blow || word->perform == go_to_next)
        pass_to_fight(play);
    else
        reject_line(play, rest, "nothing may follow '%s'", word->name);
}

/* Ends the line before any comment or last spaces. A '#' within a word or quotes is no comment. */
static void trim(char *line) {
    char *end = line;
    bool quoted = false;
    for (char *at = line; *at && (quoted || *at != '#' || at == end); at++) {
        quoted = quoted != (*at == '"');
        if (*at != ' ' && *at != '\t')
            end = at + 1;
    }
    *end = '\0';
}

/* What follows "roll:", which is for the blow that was just announced, as a bare `roll` is. */
static const char *answers_of(const play_state *play, const char *line) {
    const char *colon = strchr(line, ':');
    char *before = format_string("%.*s", colon ? (int)(colon - line) : 0, line);
    const char *rest = after_word(before, "roll");
    bool is_bare = colon && rest && !*rest && LINE_IS(play, line, "roll");
    free(before);
    return is_bare ? colon + 1 : NULL;
}

static void dispatch_line(play_state *play, const char *line) {
    const char *answers = answers_of(play, line);
    if (answers) {
        give_answers_or_print_error(play, answers, false);
        return;
    }
    const prompt_command *word = prompt_commands;
    while (word->name && !after_word(line, word->name))
        word++;
    if (!word->name || is_about_a_fighter(play, word->name)) {
        pass_to_fight(play);
        return;
    }
    char *trimmed = format_string("%s", line);
    trim(trimmed);
    play->line = trimmed;
    perform_prompt_command(play, word, after_word(trimmed, word->name));
    free(trimmed);
}

void perform_line(play_state *play, const char *line) {
    const char *start = skip_spaces(line);
    play->line = play->typed = line;
    if (!*start && play->at_terminal && play->asking.prompt)
        give_answers_or_print_error(play, "auto", true);
    else if (!*start && play->at_terminal)
        go_to_next(play);
    else if (*start && *start != '#')
        dispatch_line(play, line);
    play->line = play->typed = NULL;
}

void execute_line(play_state *play, const char *line) {
    const char *start = skip_spaces(line);
    if (play->question.line && *start != '#' && (*start || play->at_terminal))
        answer_question(play, line);
    else
        perform_line(play, line);
}
