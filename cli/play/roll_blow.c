/* Settling a blow with dice: all at once, or by asking for one roll at a time. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 2 };

void stop_asking(play_state *play) {
    forget_shown_early(&play->shown);
    free_lines(&play->asking.answers);
    free(play->asking.prompt);
    play->asking = (roll_questions){0};
}

/* "roll: 45, parried". The caller frees it. */
static char *format_roll(const play_state *play, const char *roll) {
    char *line = format_string("%s", roll);
    for (size_t i = 0; i < play->asking.answers.count; i++) {
        write_to_string(&line, i == 0 ? ": " : ", ", 2);
        write_to_string(&line, play->asking.answers.items[i],
                        strlen(play->asking.answers.items[i]));
    }
    return line;
}

/* Those that are printed now are not printed again when the blow is whole. */
static void print_events_so_far(play_state *play, const srk_forecast *forecast) {
    round_view current;
    open_round_view(play, NULL, &current);
    current.round.events.count = current.happened;
    const srk_event *event;
    for (size_t i = 0; (event = srk_forecast_event(forecast, i)); i++)
        add_round_event(&current.round, event);
    round_events new_events =
        find_new_events(&play->shown, &current.round, current.round.events.count);
    print_event_list(&current.view, &new_events);
    for (size_t i = 0; i < new_events.events.count; i++)
        remember_happened(&play->shown, new_events.events.items[i]);
    free(new_events.events.items);
    close_round_view(&current);
}

static void print_question(play_state *play, const srk_needed_roll *roll) {
    printer *out = &play->out;
    hang_at(out, MARGIN, 7);
    put(out, STYLE_GOOD, "Roll   ");
    put(out, STYLE_STRONG, "%s", roll->fighter);
    put(out, STYLE_PLAIN, ", %s %s", roll->dice, roll->purpose);
    if (roll->chance != SRK_NONE)
        put(out, STYLE_PLAIN, ", against %d%%", roll->chance);
    const char *joint = ": ";
    for (const srk_roll_result *result = roll->results; result < roll->results + roll->result_count;
         result++) {
        if (result->alias)
            continue;
        put(out, STYLE_FAINT, "%s", joint);
        put_together(out, STYLE_FAINT, "%s %d", result->word, result->low);
        if (result->high > result->low)
            put_together(out, STYLE_FAINT, "-%d", result->high);
        joint = ", ";
    }
    end_line(out);
    if (!play->knows_answers)
        print_hint(play,
                   "Type the number or the result. Enter rolls this one, 'roll' rolls the rest, "
                   "and 'undo' takes an answer back.");
    play->knows_answers = true;
    free(play->asking.prompt);
    play->asking.prompt = format_string("%s's %s", roll->fighter, roll->dice);
}

typedef enum roll_outcome { WAITING, SETTLED, NOTHING_TO_ROLL, MISTAKEN } roll_outcome;

/* With `asks`, stops at the first roll that has no answer. Unless the blow is then SETTLED, the
 * fight is left as it was. */
static roll_outcome try_answers(play_state *play, bool asks, srk_error *error) {
    announcement taken = {.depth = play->undo.depth};
    if (!play->asking.is_for_next)
        taken = take_back_announcement(play);
    char *line = format_roll(play, taken.roll ? taken.roll : "roll");
    srk_forecast *forecast = NULL;
    roll_outcome result = SETTLED;
    srk_status status = asks ? srk_forecast_roll(fight_of(play), line, &forecast, error) : SRK_OK;
    if (forecast && srk_forecast_needs(forecast))
        result = WAITING;
    else if (status != SRK_OK || session_say(play, line, error) != SRK_OK)
        result = MISTAKEN;
    else if (taken.lines.count > 0 && srk_fight_event_count(fight_of(play)) == taken.events &&
             play->asking.answers.count == 0)
        result = NOTHING_TO_ROLL;

    play->question.is_in_roll = result == MISTAKEN && !play->asking.is_for_next;
    if (result == WAITING) {
        if (!play->json)
            print_events_so_far(play, forecast);
        print_question(play, srk_forecast_needs(forecast));
    }
    srk_forecast_free(forecast);
    if (result != SETTLED)
        restore_announcement(play, &taken);
    free(line);
    free_announcement(&taken);
    return result;
}

static roll_outcome go_on(play_state *play, bool asks, srk_error *error) {
    roll_outcome result = try_answers(play, asks, error);
    if (result == NOTHING_TO_ROLL) {
        play->asking.is_for_next = true;
        result = try_answers(play, asks, error);
    }
    if (result == SETTLED) {
        /* What was shown early has now happened. */
        play->shown.early = 0;
        stop_asking(play);
        autosave_and_show(play, AFTER_STEP);
        if (clock_of(play).state != SRK_ROUND_NONE)
            print_unused_dice(play);
    }
    return result;
}

static void start_or_go_on(play_state *play, bool asks) {
    srk_error error;
    if (clock_of(play).state == SRK_ROUND_NONE)
        advance(play, "roll");
    else if (go_on(play, asks, &error) == MISTAKEN)
        ok_or_print_error(play, error.status, &error, NULL);
    if (!play->asking.prompt)
        stop_asking(play);
}

void roll_blow(play_state *play) {
    start_or_go_on(play, false);
}

void ask_for_rolls(play_state *play) {
    start_or_go_on(play, true);
}

srk_status give_answers(play_state *play, const char *answers, bool asks, srk_error *error) {
    line_list *given = &play->asking.answers;
    size_t size = strcspn(answers, "#");
    while (size > 0 && strchr(", \t", answers[size - 1]))
        size--;
    APPEND(given, format_string("%.*s", (int)size, answers));
    if (go_on(play, asks, error) != MISTAKEN)
        return SRK_OK;
    free(given->items[--given->count]);
    if (!play->asking.prompt)
        stop_asking(play);
    return error->status;
}

void take_back_answer(play_state *play) {
    line_list *given = &play->asking.answers;
    if (given->count == 0) {
        stop_asking(play);
        print_line(&play->out, MARGIN, STYLE_PLAIN, "The blow is left unrolled.");
        return;
    }
    free(given->items[--given->count]);
    ask_for_rolls(play);
}

void print_unused_dice(play_state *play) {
    srk_situation *situation;
    if (srk_situation_new(fight_of(play), &situation, NULL) != SRK_OK)
        return;
    const srk_roll *die;
    size_t count = 0;
    for (; (die = srk_situation_unused_die(situation, count)); count++) {
        if (count == 0)
            hang_at(&play->out, MARGIN, 2);
        put(&play->out, STYLE_WARNING, "%sD%d %d", count ? ", " : "Dice not used yet: ", die->sides,
            die->value);
    }
    if (count > 0) {
        put(&play->out, STYLE_PLAIN, ". 'dice clear' discards them.");
        end_line(&play->out);
    }
    srk_situation_free(situation);
}
