/* Matching typed names as forgivingly as the fight language does. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static char *fold_letters(const char *name) {
    utf8proc_uint8_t *folded;
    utf8proc_ssize_t size =
        utf8proc_map((const utf8proc_uint8_t *)name, 0, &folded,
                     UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                         UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_LUMP);
    return size < 0 ? format_string("%s", name) : (char *)folded;
}

/* Bytes in the straight or curly quotation mark that `text` begins with, or 0. */
static size_t quote_size(const char *text) {
    if (strncmp(text, "\xE2\x80\x9C", 3) == 0 || strncmp(text, "\xE2\x80\x9D", 3) == 0)
        return 3;
    return *text == '"';
}

char *fold_name(const char *name) {
    char *folded = fold_letters(name);
    char *end = folded;
    bool spaced = false;
    for (const char *at = folded; *at; at++) {
        if (quote_size(at) > 0) {
            at += quote_size(at) - 1;
        } else if (strchr(" \t-_", *at)) {
            spaced = end > folded;
        } else {
            if (spaced)
                *end++ = ' ';
            spaced = false;
            *end++ = *at;
        }
    }
    *end = '\0';
    return folded;
}

static bool compare_names(const char *name, const char *typed, bool whole) {
    char *a = fold_name(name), *b = fold_name(typed);
    bool alike = strncmp(a, b, strlen(b) + whole) == 0;
    free(a);
    free(b);
    return alike;
}

bool same_name(const char *a, const char *b) {
    return compare_names(a, b, true);
}

bool name_begins(const char *name, const char *typed) {
    return compare_names(name, typed, false);
}

bool fighter_has_name(const srk_fighter_info *fighter, const char *typed) {
    return same_name(fighter->name, typed) || (fighter->group && same_name(fighter->group, typed));
}

bool any_fighter_has_name(const srk_situation *situation, const char *typed) {
    const srk_fighter_info *fighter;
    for (size_t i = 0; (fighter = srk_situation_fighter(situation, i)); i++)
        if (fighter_has_name(fighter, typed))
            return true;
    return false;
}

void consider_fighter_names(suggestion *search, const srk_situation *situation) {
    const srk_fighter_info *fighter;
    for (size_t i = 0; (fighter = srk_situation_fighter(situation, i)); i++) {
        if (fighter->group)
            consider_word(search, fighter->group);
        consider_word(search, fighter->name);
    }
}

/* What the fighter who once had this name is called now, or NULL. It lasts as long as the fight. */
static const char *present_name(const play_state *play, const char *former) {
    roster fighters = collect_roster(fight_of(play), NULL);
    const char *name = NULL;
    for (size_t i = 0; i < fighters.by_name.count; i++)
        if (same_name(fighters.by_name.items[i].name, former))
            name = name_in_round(&fighters, fighters.by_name.items[i].number, INT32_MAX);
    free_roster(&fighters);
    return name;
}

srk_situation *situation_with(play_state *play, const char *name) {
    srk_situation *situation;
    srk_error error;
    if (!ok_or_print_error(play, srk_situation_new(fight_of(play), &situation, &error), &error,
                           NULL))
        return NULL;
    if (!*name || any_fighter_has_name(situation, name))
        return situation;
    suggestion search = {.wanted = name};
    consider_fighter_names(&search, situation);
    const char *renamed = present_name(play, name);
    if (renamed)
        reject_line(play, name, "%s is now called %s", name, renamed);
    else if (search.best)
        reject_line(play, name, "there is no fighter called '%s'; did you mean '%s'?", name,
                    search.best);
    else
        reject_line(play, name, "there is no fighter called '%s'; 'status' lists them", name);
    srk_situation_free(situation);
    return NULL;
}
