#include "trial.h"

#include <stdlib.h>
#include <string.h>

#include "intents.h"
#include "mistakes.h"
#include "names.h"

/* In order of gravity. */
typedef enum verdict { NO_VERDICT, FITS, CARRIES_OVER, TOO_LATE, NOT_ALLOWED } verdict;

/* Whose statement `line` is: the longest name that ends at its colon. The caller frees it. NULL if
 * it is no statement. */
static char *speaker_of(const srk_situation *situation, const char *line) {
    for (const char *colon = strchr(line, ':'); colon; colon = strchr(colon + 1, ':')) {
        for (const char *start = line; start < colon; start += strcspn(start, " ") + 1) {
            char *name = format_string("%.*s", (int)(colon - start), start);
            if (anyone_answers_to(situation, name))
                return name;
            free(name);
        }
    }
    return NULL;
}

/* Whether the trial declared the action, and so it is no earlier intent that is being dropped. */
static bool is_newly_declared(const outlook *ahead, const srk_event *event) {
    for (size_t i = ahead->happened; i < ahead->round.events.count; i++)
        if (ahead->round.events.items[i]->kind == SRK_EVENT_DECLARED &&
            ahead->round.events.items[i]->id == event->id)
            return true;
    return false;
}

static verdict verdict_on(const outlook *ahead, const srk_event *event) {
    if (event->kind == SRK_EVENT_REFUSED)
        return event->code == SRK_REFUSAL_DOES_NOT_FIT ? TOO_LATE : NOT_ALLOWED;
    if (event->kind == SRK_EVENT_CANCELLED && is_newly_declared(ahead, event))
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

/* Puts all that the speaker would do among the shifts, whether or not it is a change. */
static verdict judge(const outlook *ahead, const srk_situation *situation, const char *speaker,
                     shifts *shown) {
    verdict worst = FITS;
    for (size_t i = ahead->happened; i < ahead->round.events.count; i++) {
        const srk_event *event = ahead->round.events.items[i];
        int number = fighter_number(&ahead->shown.fighters, event->actor);
        const srk_fighter_info *fighter = srk_situation_fighter(situation, (size_t)number);
        if (!is_fate(event) || !fighter || !answers_to(fighter, speaker))
            continue;
        APPEND(shown, (shift){.event = event, .fighter = number, .order = i});
        worst = (verdict)larger((int)worst, (int)verdict_on(ahead, event));
    }
    return worst;
}

static void print_trial(game *table, outlook *ahead, const srk_situation *situation,
                        const char *line) {
    char *speaker = speaker_of(situation, line);
    shifts shown = {0}, all = find_shifts(&table->seen, ahead, NULL);
    verdict found = speaker ? judge(ahead, situation, speaker, &shown) : NO_VERDICT;
    sort_shifts(&shown);
    /* In a round that has yet to begin, everybody's standing orders would count as changes. */
    for (size_t i = 0; i < all.count && (!speaker || table->seen.under_way); i++) {
        const srk_fighter_info *fighter =
            srk_situation_fighter(situation, (size_t)all.items[i].fighter);
        if (!speaker || !fighter || !answers_to(fighter, speaker))
            APPEND(&shown, all.items[i]);
    }
    if (found == NO_VERDICT && shown.count == 0)
        print_line(&table->out, 0, STYLE_PLAIN, "Nothing in this round would move.");
    else
        print_verdict(&table->out, found);
    print_shifts(ahead, &shown);
    free(shown.items);
    free(all.items);
    free(speaker);
}

void try_line(game *table, const char *line) {
    if (!*line) {
        mistake(table, NULL,
                "'try' needs a statement, as in 'try Asta: cast Protection 3, attack'");
        return;
    }
    srk_situation *situation;
    srk_error error;
    if (!went_well(table, srk_situation_new(fight_of(table), &situation, &error), &error, NULL))
        return;
    outlook ahead;
    if (open_outlook(table, line, &ahead))
        print_trial(table, &ahead, situation, line);
    close_outlook(&ahead);
    srk_situation_free(situation);
}
