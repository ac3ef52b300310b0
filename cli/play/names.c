/* Finding the fighters whom one of the prompt's commands names. */
#include "play/play.h"

#include <string.h>

const char *find_name(const play_state *play, const char *typed) {
    const char *name;
    return srk_fight_find_name(fight_of(play), typed, &name, NULL) == SRK_OK ? name : NULL;
}

bool fighter_has_name(const srk_fighter_info *fighter, const char *name) {
    return strcmp(fighter->name, name) == 0 || strcmp(fighter->group, name) == 0;
}

void consider_fighter_names(suggestion *search, const srk_situation *situation) {
    const srk_fighter_info *fighter;
    for (size_t i = 0; (fighter = srk_situation_fighter(situation, i)); i++) {
        consider_word(search, fighter->group);
        consider_word(search, fighter->name);
    }
}

srk_situation *situation_with(play_state *play, const char **name) {
    const char *typed = *name;
    srk_error error;
    if (*typed && srk_fight_find_name(fight_of(play), typed, name, &error) != SRK_OK) {
        reject_line(play, typed, "%s%s", error.message,
                    ends_with(error.message, "?") ? "" : "; 'status' lists them");
        return NULL;
    }
    srk_situation *situation;
    ok_or_print_error(play, srk_situation_new(fight_of(play), &situation, &error), &error, NULL);
    return situation;
}
