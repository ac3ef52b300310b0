/* Taking the fight forward, and beginning rounds as need be. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>

static bool forecasts(const srk_forecast *forecast, srk_event_kind kind) {
    const srk_event *event;
    for (size_t i = 0; (event = srk_forecast_event(forecast, i)); i++)
        if (event->kind == kind)
            return true;
    return false;
}

/* Whether anything would land or be under way after `line`, or with NULL as things stand. */
static bool has_pending_actions(const play_state *play, const char *line, bool counting_carried) {
    srk_forecast *forecast;
    if ((line ? srk_forecast_say(fight_of(play), line, &forecast, NULL)
              : srk_forecast_new(fight_of(play), &forecast, NULL)) != SRK_OK)
        return true; /* So that going on meets the fault, and tells of it. */
    bool found = forecasts(forecast, SRK_EVENT_ACT) ||
                 (counting_carried && forecasts(forecast, SRK_EVENT_CARRIED));
    srk_forecast_free(forecast);
    return found;
}

static srk_status say_in_next_round(play_state *play, srk_error *error) {
    srk_status status = session_say(play, "round", error);
    if (status != SRK_OK)
        return status;
    status = session_say(play, play->line, error);
    if (status == SRK_OK)
        APPEND(&play->undo.joined, play->undo.depth);
    else
        session_undo(play, NULL);
    return status;
}

/* Between rounds, the forecast tries a line in the next round if it needs one. So it finds the
 * line's own mistakes before a round is begun for it. */
static srk_status say_between_rounds(play_state *play, srk_error *error) {
    srk_status status = session_say(play, play->line, error);
    if (status != SRK_ERROR_INPUT || LINE_IS(play, play->line, "rules", "option", "seed", "expect"))
        return status;
    srk_forecast *forecast;
    srk_error in_round;
    srk_status tried = srk_forecast_say(fight_of(play), play->line, &forecast, &in_round);
    /* The line is valid, and the script may yet be mended before its fault is reached. */
    if (tried == SRK_ERROR_SCRIPT || tried == SRK_ERROR_LIMIT)
        return say_in_next_round(play, error);
    if (tried != SRK_OK) {
        *error = in_round;
        return error->status;
    }
    bool needs_round = forecasts(forecast, SRK_EVENT_ROUND);
    srk_forecast_free(forecast);
    return needs_round ? say_in_next_round(play, error) : status;
}

static bool is_valid_again(const play_state *play) {
    const char *rest = after_word(play->line, "again");
    return rest && LINE_IS(play, play->line, "again") &&
           (!*rest || *rest == '#' || line_subject(play, play->line));
}

static change_kind change_kind_of(const play_state *play) {
    if (LINE_IS(play, play->line, "next"))
        return AFTER_STEP;
    return LINE_IS(play, play->line, "statement", "again") ? AFTER_STATEMENT : AFTER_LINE;
}

/* An included file's lines are not on the screen, so whom they bring in is. */
static srk_status include_file(play_state *play, srk_error *error) {
    roster before = collect_roster(fight_of(play), NULL);
    size_t known = before.in_order.count;
    free_roster(&before);
    long depth = play->undo.depth;
    srk_status status = session_say(play, play->line, error);
    if (status != SRK_OK)
        return status;
    autosave_and_show(play, AFTER_LINE);
    if (play->undo.depth == depth)
        print_line(&play->out, 2, STYLE_WARNING, "That file has no lines to carry out.");
    print_status_lines(play, known);
    return SRK_OK;
}

srk_status say_line(play_state *play, srk_error *error) {
    if (LINE_IS(play, play->line, "include"))
        return include_file(play, error);
    srk_round_state state = clock_of(play).state;
    change_kind why = change_kind_of(play);
    bool all_landed = state == SRK_ROUND_RESOLVING && why == AFTER_STATEMENT &&
                      !has_pending_actions(play, NULL, false);
    /* Nobody repeats a whole statement in the tail of a round, so `again` there is for the next. */
    bool moves_on = all_landed && is_valid_again(play);
    srk_status status = state == SRK_ROUND_NONE ? say_between_rounds(play, error)
                        : moves_on              ? say_in_next_round(play, error)
                                                : session_say(play, play->line, error);
    if (status != SRK_OK)
        return status;
    autosave_and_show(play, why);
    if (all_landed && !moves_on)
        print_hint(
            play, "That was for this round. If you meant the next, undo it and press Enter first.");
    if (LINE_IS(play, play->line, "rules", "option"))
        print_rules(&play->out, rules_of(play));
    return SRK_OK;
}

void advance(play_state *play, const char *line) {
    srk_clock clock = clock_of(play);
    if (clock.state == SRK_ROUND_NONE && !has_pending_actions(play, "round", true)) {
        hang_at(&play->out, 2, 0);
        put(&play->out, STYLE_WARNING, "Nobody has anything to do in round %d yet.",
            clock.round + 1);
        put(&play->out, STYLE_PLAIN, " Type 'NAME: ACTION'%s.",
            clock.round > 0 ? ", or 'again'" : "");
        end_line(&play->out);
        return;
    }
    srk_error error;
    srk_status status = session_say(play, clock.state == SRK_ROUND_NONE ? "round" : line, &error);
    if (ok_or_print_error(play, status, &error, NULL))
        autosave_and_show(play, AFTER_STEP);
}

void go_to_next(play_state *play) {
    advance(play, "next");
}
