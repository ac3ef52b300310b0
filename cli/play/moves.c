#include "moves.h"

#include <stdlib.h>
#include <string.h>

#include "journal.h"
#include "mistakes.h"
#include "names.h"
#include "outlook.h"
#include "steps.h"
#include "tracker.h"

static void conclude(game *table, occasion why) {
    write_journal(table);
    report(table, why);
}

static bool forecasts(const srk_forecast *forecast, srk_event_kind kind) {
    const srk_event *event;
    for (size_t i = 0; (event = srk_forecast_event(forecast, i)); i++)
        if (event->kind == kind)
            return true;
    return false;
}

/* Whether anything would land or be under way after `line`, or with NULL as things stand. */
static bool has_work(const game *table, const char *line, bool counting_carried) {
    srk_forecast *forecast;
    if ((line ? srk_forecast_say(fight_of(table), line, &forecast, NULL)
              : srk_forecast_new(fight_of(table), &forecast, NULL)) != SRK_OK)
        return true; /* So that going on meets the fault, and tells of it. */
    bool found = forecasts(forecast, SRK_EVENT_ACT) ||
                 (counting_carried && forecasts(forecast, SRK_EVENT_CARRIED));
    srk_forecast_free(forecast);
    return found;
}

static srk_status say_in_next_round(game *table, srk_error *error) {
    srk_status status = say_one(table, "round", error);
    if (status != SRK_OK)
        return status;
    status = say_one(table, table->line, error);
    if (status == SRK_OK)
        APPEND(&table->taken.joined, table->taken.depth);
    else
        undo_one(table, NULL);
    return status;
}

static bool is_for_the_session(const char *line) {
    return after_word(line, "rules") || after_word(line, "option") || after_word(line, "seed") ||
           after_word(line, "expect");
}

/* Between rounds, the forecast tries a line in the next round if it needs one. So it finds the
 * line's own mistakes before a round is begun for it. */
static srk_status say_between_rounds(game *table, srk_error *error) {
    srk_status status = say_one(table, table->line, error);
    if (status != SRK_ERROR_INPUT)
        return status;
    srk_forecast *forecast;
    srk_error in_round;
    srk_status tried = srk_forecast_say(fight_of(table), table->line, &forecast, &in_round);
    /* The line is sound, and the script may yet be mended before its fault is reached. */
    if (tried == SRK_ERROR_SCRIPT || tried == SRK_ERROR_LIMIT)
        return say_in_next_round(table, error);
    if (tried != SRK_OK) {
        if (!is_for_the_session(table->line))
            *error = in_round;
        return error->status;
    }
    bool needs_round = forecasts(forecast, SRK_EVENT_ROUND);
    srk_forecast_free(forecast);
    return needs_round ? say_in_next_round(table, error) : status;
}

static bool is_sound_again(const game *table) {
    const char *rest = after_word(table->line, "again");
    srk_situation *situation;
    if (!rest || srk_situation_new(fight_of(table), &situation, NULL) != SRK_OK)
        return false;
    char *name = format_string("%.*s", (int)strcspn(rest, "#"), rest);
    bool sound = !*name || anyone_answers_to(situation, name);
    free(name);
    srk_situation_free(situation);
    return sound;
}

static occasion occasion_of(const char *line) {
    if (after_word(line, "next"))
        return AFTER_STEP;
    static const char *const others[] = {"fighter", "add",   "weapon", "spell",
                                         "usually", "force", "expect"};
    for (size_t i = 0; i < COUNT(others); i++)
        if (after_word(line, others[i]))
            return AFTER_LINE;
    bool declares = line[strcspn(line, ":#")] == ':' || after_word(line, "again");
    return declares ? AFTER_STATEMENT : AFTER_LINE;
}

srk_status say_line(game *table, srk_error *error) {
    srk_round_state state = clock_of(table).state;
    occasion why = occasion_of(table->line);
    bool all_landed =
        state == SRK_ROUND_RESOLVING && why == AFTER_STATEMENT && !has_work(table, NULL, false);
    /* Nobody repeats a whole statement in the tail of a round, so `again` there is for the next. */
    bool moves_on = all_landed && is_sound_again(table);
    srk_status status = state == SRK_ROUND_NONE ? say_between_rounds(table, error)
                        : moves_on              ? say_in_next_round(table, error)
                                                : say_one(table, table->line, error);
    if (status != SRK_OK)
        return status;
    conclude(table, why);
    if (all_landed && !moves_on)
        hint(table,
             "That was for this round. If you meant the next, undo it and press Enter first.");
    if (after_word(table->line, "rules") || after_word(table->line, "option"))
        print_rules(&table->out, rules_of(table));
    return SRK_OK;
}

/* Between rounds it begins the next instead, and stops there so that statements can be made. */
static void advance(game *table, const char *line) {
    srk_clock clock = clock_of(table);
    if (clock.state == SRK_ROUND_NONE && !has_work(table, "round", true)) {
        hang_at(&table->out, 2, 0);
        put(&table->out, STYLE_WARNING, "Nobody has anything to do in round %d yet.",
            clock.round + 1);
        put(&table->out, STYLE_PLAIN, " Type 'NAME: ACTION'%s.",
            clock.round > 0 ? ", or 'again'" : "");
        end_line(&table->out);
        return;
    }
    srk_error error;
    srk_status status = say_one(table, clock.state == SRK_ROUND_NONE ? "round" : line, &error);
    if (went_well(table, status, &error, NULL))
        conclude(table, AFTER_STEP);
}

void step_on(game *table) {
    advance(table, "next");
}

/* The players' own dice may be given after the blow is announced, and before it is rolled. */
static bool gives_dice(const char *line) {
    const char *rest = line ? after_word(line, "dice") : NULL;
    return rest && !after_word(rest, "on") && !after_word(rest, "off");
}

typedef LIST(char *) line_list;

/* Takes back the `next` that announced a blow, and any dice given since. Gives those lines, the
 * latest first, or none and changes nothing if the fight does not end so. */
static line_list take_back_announcement(game *table) {
    line_list lines = {0};
    const char *last;
    while ((last = session_of(table)->undo) && (gives_dice(last) || after_word(last, "next")) &&
           undo_one(table, NULL) == SRK_OK) {
        APPEND(&lines, format_string("%s", session_of(table)->redo));
        if (!gives_dice(lines.items[lines.count - 1]))
            return lines;
    }
    while (lines.count > 0) {
        redo_one(table, NULL);
        free(lines.items[--lines.count]);
    }
    return lines;
}

/* Says the dice, and then `roll` in place of `next`. */
static srk_status say_rolled(game *table, const line_list *lines, srk_error *error) {
    srk_status status = SRK_OK;
    for (size_t i = lines->count - 1; status == SRK_OK && i-- > 0;)
        status = say_one(table, lines->items[i], error);
    const char *act = after_word(lines->items[lines->count - 1], "next");
    char *line = format_string("roll%s%s", *act ? " " : "", act);
    if (status == SRK_OK)
        status = say_one(table, line, error);
    free(line);
    return status;
}

/* Goes back to `depth`, where the lines were taken from, and has them stand again. */
static void put_back(game *table, const line_list *lines, long depth) {
    bool redoable = table->taken.depth == depth;
    while (table->taken.depth > depth && undo_one(table, NULL) == SRK_OK)
        continue;
    for (size_t i = lines->count; i-- > 0;) {
        if (redoable)
            redo_one(table, NULL);
        else
            say_one(table, lines->items[i], NULL);
    }
}

/* Gives false if no blow has just been announced, or the dice have nothing to add to it. */
static bool roll_announced(game *table) {
    size_t events = srk_fight_event_count(fight_of(table));
    line_list lines = take_back_announcement(table);
    long depth = table->taken.depth;
    srk_error error;
    bool failed =
        lines.count > 0 && !went_well(table, say_rolled(table, &lines, &error), &error, NULL);
    bool settled = !failed && srk_fight_event_count(fight_of(table)) != events;
    if (settled)
        conclude(table, AFTER_STEP);
    else
        put_back(table, &lines, depth);
    while (lines.count > 0)
        free(lines.items[--lines.count]);
    free((void *)lines.items);
    return settled || failed;
}

void roll_blow(game *table) {
    if (clock_of(table).state != SRK_ROUND_RESOLVING || !roll_announced(table))
        advance(table, "roll");
}
