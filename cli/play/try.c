/* `try`: what a line would do, without saying it. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>

/* From best to worst. */
typedef enum verdict { NO_VERDICT, FITS, CARRIES_OVER, TOO_LATE, NOT_ALLOWED } verdict;

/* Whether the tried line declared the action, and so it is no earlier intent that is being
 * dropped. */
static bool is_newly_declared(const round_view *current, const srk_event *event) {
    for (size_t i = current->happened; i < current->round.events.count; i++)
        if (current->round.events.items[i]->kind == SRK_EVENT_DECLARED &&
            current->round.events.items[i]->id == event->id)
            return true;
    return false;
}

static verdict verdict_on(const round_view *current, const srk_event *event) {
    if (event->kind == SRK_EVENT_REFUSED)
        return event->code == SRK_REFUSAL_DOES_NOT_FIT ? TOO_LATE : NOT_ALLOWED;
    if (event->kind == SRK_EVENT_CANCELLED && is_newly_declared(current, event))
        return TOO_LATE;
    return event->kind == SRK_EVENT_CARRIED ? CARRIES_OVER : FITS;
}

static void print_verdict(printer *out, verdict found) {
    static const struct {
        style look;
        const char *words;
    } verdicts[] = {
        [NO_VERDICT] = {STYLE_STRONG, "If so:"},
        [FITS] = {STYLE_GOOD, "Yes, it fits."},
        [CARRIES_OVER] = {STYLE_WARNING, "Not in this round: it carries over."},
        [TOO_LATE] = {STYLE_BAD, "No, it does not fit."},
        [NOT_ALLOWED] = {STYLE_BAD, "No, it is not allowed."},
    };
    print_line(out, 0, verdicts[found].look, verdicts[found].words);
}

/* Puts all that the declarer would do among the changes, whether or not it is a change. */
static verdict list_declarer_actions(const round_view *current, const srk_situation *situation,
                                     const char *declarer, action_changes *listed) {
    verdict worst = FITS;
    for (size_t i = current->happened; i < current->round.events.count; i++) {
        const srk_event *event = current->round.events.items[i];
        int number = fighter_number(&current->view.fighters, event->actor);
        const srk_fighter_info *fighter = srk_situation_fighter(situation, (size_t)number);
        if (!is_action_result(event) || !fighter || !fighter_has_name(fighter, declarer))
            continue;
        APPEND(listed, (action_change){.event = event, .fighter = number, .order = i});
        worst = (verdict)larger((int)worst, (int)verdict_on(current, event));
    }
    return worst;
}

static void print_try_result(play_state *play, round_view *current, const srk_situation *situation,
                             const char *line) {
    bool declares = LINE_IS(play, line, "statement", "force", "usually") && strchr(line, ':');
    const char *declarer = declares ? line_subject(play, line) : NULL;
    action_changes listed = {0}, all = find_action_changes(&play->shown, current, NULL);
    verdict found =
        declarer ? list_declarer_actions(current, situation, declarer, &listed) : NO_VERDICT;
    sort_action_changes(&listed);
    /* In a round that has yet to begin, everybody's standing orders would count as changes. */
    for (size_t i = 0; i < all.count && (!declarer || play->shown.under_way); i++) {
        const srk_fighter_info *fighter =
            srk_situation_fighter(situation, (size_t)all.items[i].fighter);
        if (!declarer || !fighter || !fighter_has_name(fighter, declarer))
            APPEND(&listed, all.items[i]);
    }
    if (found == NO_VERDICT && listed.count == 0)
        print_line(&play->out, 0, STYLE_PLAIN, "Nothing in this round would move.");
    else
        print_verdict(&play->out, found);
    print_action_changes(current, &listed);
    free(listed.items);
    free(all.items);
}

void try_line(play_state *play, const char *line) {
    if (!*line) {
        reject_line(play, NULL,
                    "'try' needs a statement, as in 'try Asta: cast Protection 3, attack'");
        return;
    }
    if (LINE_IS(play, line, "include")) {
        reject_line(play, line, "a file cannot be tried; include it, and 'undo' takes it all back");
        return;
    }
    srk_situation *situation;
    srk_error error;
    if (!ok_or_print_error(play, srk_situation_new(fight_of(play), &situation, &error), &error,
                           NULL))
        return;
    round_view current;
    if (open_round_view(play, line, &current))
        print_try_result(play, &current, situation, line);
    close_round_view(&current);
    srk_situation_free(situation);
}
