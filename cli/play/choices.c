/* `choices`: what a fighter may declare, and when each would land. */
#include "play/play.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MARGIN = 2, COLUMN = 12 };

typedef LIST(const srk_choice *) choice_list;

static int place_of(const srk_choice *choice) {
    return choice->sr == SRK_NONE ? INT_MAX : choice->sr;
}

static int compare_choices(const void *first, const void *second) {
    const srk_choice *a = *(const srk_choice *const *)first;
    const srk_choice *b = *(const srk_choice *const *)second;
    if (place_of(a) != place_of(b))
        return place_of(a) < place_of(b) ? -1 : 1;
    return strcmp(a->text, b->text);
}

static void begin_row(printer *out, const srk_choice *choice) {
    if (out->column > 0)
        end_line(out);
    pad_to(out, MARGIN);
    char *rank = format_rank(srk_choice_sum(choice), choice->sr);
    put(out, STYLE_ACCENT, "%s", choice->sr == SRK_NONE ? "any time" : rank);
    free(rank);
    hang_at(out, larger(COLUMN, out->column + 1), 0);
}

static void print_allowed(printer *out, const choice_list *allowed) {
    for (size_t i = 0; i < allowed->count; i++) {
        if (i == 0 || allowed->items[i]->sr != allowed->items[i - 1]->sr)
            begin_row(out, allowed->items[i]);
        else
            put(out, STYLE_PLAIN, ", ");
        put_together(out, STYLE_PLAIN, "%s", allowed->items[i]->text);
    }
    if (out->column > 0)
        end_line(out);
}

static void print_refused(printer *out, const srk_choices *choices, srk_availability availability,
                          const char *lead) {
    const srk_choice *choice;
    for (size_t i = 0; (choice = srk_choices_get(choices, i)); i++) {
        if (choice->availability != availability)
            continue;
        pad_to(out, MARGIN);
        put(out, STYLE_WARNING, "%s", lead);
        hang_at(out, COLUMN, 2);
        put(out, STYLE_PLAIN, "%s", choice->text);
        if (choice->reason)
            put(out, STYLE_FAINT, ": %s", choice->reason);
        end_line(out);
        lead = "";
    }
}

static void print_choices(play_state *play, const char *fighter) {
    srk_choices *choices;
    srk_error error;
    srk_status status = srk_choices_menu(fight_of(play), fighter, false, &choices, &error);
    if (!ok_or_print_error(play, status, &error, NULL))
        return;
    choice_list allowed = {0};
    const srk_choice *choice;
    for (size_t i = 0; (choice = srk_choices_get(choices, i)); i++)
        if (choice->availability == SRK_AVAILABLE)
            APPEND(&allowed, choice);
    SORT(&allowed, compare_choices);
    put(&play->out, STYLE_STRONG, "%s may declare%s", fighter, allowed.count ? "" : " nothing");
    end_line(&play->out);
    print_allowed(&play->out, &allowed);
    print_refused(&play->out, choices, SRK_AVAILABLE_NOT_NOW, "not now");
    print_refused(&play->out, choices, SRK_AVAILABLE_NEVER, "never");
    free((void *)allowed.items);
    srk_choices_free(choices);
}

/* For a group, those of the first who is still in the fight. */
void show_choices(play_state *play, const char *name) {
    if (!*name) {
        reject_line(play, NULL, "'choices' needs a fighter's name");
        return;
    }
    srk_situation *situation = situation_with(play, &name);
    const srk_fighter_info *fighter, *chosen = NULL;
    for (size_t i = 0; situation && (fighter = srk_situation_fighter(situation, i)); i++)
        if (fighter_has_name(fighter, name) && (!chosen || (chosen->out && !fighter->out)))
            chosen = fighter;
    if (chosen)
        print_choices(play, chosen->name);
    srk_situation_free(situation);
}
