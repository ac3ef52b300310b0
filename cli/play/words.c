#include "words.h"

#include <stdlib.h>
#include <string.h>

#include "answers.h"
#include "guide.h"
#include "loose_dice.h"
#include "mistakes.h"
#include "moves.h"
#include "names.h"
#include "replays.h"
#include "saving.h"
#include "trial.h"

static void leave(game *table) {
    table->leaving = true;
}

const prompt_word prompt_words[] = {
    {"next", "Enter, next", "Go to the next thing that lands, or end the round.", TAKES_NOTHING,
     step_on, NULL},
    {"roll", "roll [DICE]",
     "Settle this blow, or else the next, with dice. 'roll 2D6+1' just rolls.", TAKES_NOTHING,
     roll_blow, NULL},
    {"try", "try NAME: ACTION, ...", "See whether a statement fits, without making it.", TAKES_LINE,
     NULL, try_line},
    {"why", "why NAME", "Show the arithmetic of his round.", TAKES_FIGHTER, NULL, explain_fighter},
    {"status", "status [NAME]", "Show spells under way, conditions, and when they end.",
     TAKES_FIGHTER, NULL, show_status},
    {"undo", "undo", "Take back the last line.", TAKES_NOTHING, undo_step, NULL},
    {"redo", "redo", "Say it again after all.", TAKES_NOTHING, redo_step, NULL},
    {"reload", "reload", "Replay the fight under your edited scripts.", TAKES_NOTHING, reload_rules,
     NULL},
    {"save", "save [FILE]", "Write a fight file. 'save!' may replace any file.", TAKES_FILE, NULL,
     save_fight},
    {"save!", NULL, NULL, TAKES_FILE, NULL, save_regardless},
    {"help", "help [NAME | WORD]", "Show what a fighter may declare, or explain a word.",
     TAKES_TOPIC, NULL, show_help},
    {"?", NULL, NULL, TAKES_TOPIC, NULL, show_help},
    {"quit", "quit, Ctrl-D", "Leave. An unsaved fight is kept.", TAKES_NOTHING, leave, NULL},
    {"exit", NULL, NULL, TAKES_NOTHING, leave, NULL},
    {0},
};

static bool is_valid_line(const game *table) {
    srk_forecast *forecast;
    if (srk_forecast_say(fight_of(table), table->line, &forecast, NULL) != SRK_OK)
        return false;
    srk_forecast_free(forecast);
    return true;
}

/* A fighter called Status or Save the Queen wins over the prompt's word, if more follows his name
 * and the line could be meant for him. */
static bool is_about_a_fighter(const game *table, const char *word) {
    srk_situation *situation;
    if (srk_situation_new(fight_of(table), &situation, NULL) != SRK_OK)
        return false;
    const char *line = skip_spaces(table->line);
    bool found = false;
    for (const char *end = line + strlen(word); *end && !found; end++) {
        if (*end != ' ' && *end != ':')
            continue;
        char *name = format_string("%.*s", (int)(end - line), line);
        found = anyone_answers_to(situation, name) &&
                (*skip_spaces(end) == ':' || is_valid_line(table));
        free(name);
    }
    srk_situation_free(situation);
    return found;
}

/* The fight language knows nothing of the prompt's words, so it cannot suggest them. */
static bool suggest_prompt_word(game *table, const srk_error *error) {
    const char *start = skip_spaces(table->line);
    int column = count_characters(table->line, (size_t)(start - table->line)) + 1;
    srk_situation *situation;
    if (error->status != SRK_ERROR_INPUT || error->column != column ||
        srk_situation_new(fight_of(table), &situation, NULL) != SRK_OK)
        return false;
    char *typed = format_string("%.*s", (int)strcspn(start, " \t"), start);
    nearest rival = {.wanted = typed}, own = {.wanted = typed};
    offer_fighters(&rival, situation);
    offer_keywords(&rival);
    for (const prompt_word *word = prompt_words; word->name; word++)
        if (word->help && (word->takes == TAKES_LINE || !strchr(start, ':')))
            offer_word(&own, word->name);
    bool meant = own.best && own.distance > 0 && (!rival.best || own.distance < rival.distance);
    if (meant)
        mistake(table, start, "there is no command or fighter called '%s'; did you mean '%s'?",
                typed, own.best);
    free(typed);
    srk_situation_free(situation);
    return meant;
}

static void pass_to_fight(game *table) {
    srk_error error;
    srk_status status = say_line(table, &error);
    if (status != SRK_OK && !suggest_prompt_word(table, &error))
        went_well(table, status, &error, table->line);
}

/* `next NAME ACTION` and `roll NAME ACTION` are the fight language's. */
static void perform_word(game *table, const prompt_word *word, const char *rest) {
    table->by_hand = true;
    if (word->perform_on)
        word->perform_on(table, rest);
    else if (!*rest)
        word->perform(table);
    else if (word->perform == roll_blow && looks_like_dice(rest))
        roll_loose_dice(table, rest);
    else if (word->perform == roll_blow || word->perform == step_on)
        pass_to_fight(table);
    else
        mistake(table, rest, "nothing may follow '%s'", word->name);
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

static void obey_words(game *table, const char *line) {
    const prompt_word *word = prompt_words;
    while (word->name && !after_word(line, word->name))
        word++;
    if (!word->name || is_about_a_fighter(table, word->name)) {
        pass_to_fight(table);
        return;
    }
    char *trimmed = format_string("%s", line);
    trim(trimmed);
    table->line = trimmed;
    perform_word(table, word, after_word(trimmed, word->name));
    free(trimmed);
}

void obey(game *table, const char *line) {
    table->line = line;
    const char *start = skip_spaces(line);
    if (!*start && table->at_terminal)
        step_on(table);
    else if (*start && *start != '#')
        obey_words(table, line);
    table->line = NULL;
}
