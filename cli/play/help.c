/* `help` at the prompt. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 2, HELP_COLUMN = 27 };

typedef struct line_help {
    const char *word, *form, *help;
    bool listed; /* By a bare `help`, which must fit on a screen or two. */
} line_help;

static const line_help lines[] = {
    {"fighter", "fighter NAME: STAT, ...", "Add a fighter; 'weapon' and 'spell' lines follow.",
     true},
    {"weapon", "weapon NAME [of FIGHTER]: STAT, ...", "Arm him, or else the last fighter.", false},
    {"spell", "spell NAME [of FIGHTER]: STAT, ...", "Teach him, or else the last fighter.", false},
    {"location", "location NAME [of FIGHTER]: STAT, ...", "Give one part of him its own stats.",
     false},
    {"include", "include FILE", "Say all of that file's lines, as one step.", true},
    {"statement", "NAME: ACTION, ...", "State an intent, or change it in mid-round.", true},
    {"again", "again [NAME]", "Repeat the last round's statement.", true},
    {"usually", "usually NAME: ACTION", "Give standing orders.", true},
    {"fails", "NAME fails [ACTION]", "What he has just attempted has no effect.", true},
    {"at", "at N LINE", "Go on to SR N, and then say the line.", false},
    {"round", "round", "Land all that is left, and begin the next round.", false},
    {"finish", "finish", "Land all that is left of the round.", true},
    {"dice", "dice D100 45, D8 3", "Give the players' own dice to the next 'roll'.", true},
    {"dice", "dice on, dice off", "Settle everything with dice from here on, or stop.", false},
    {"put", "put NAME ACTION on N", "Rule that it lands on SR N.", true},
    {"force", "force NAME [ACTION]", "Rule that what was refused goes ahead.", true},
    {"force", "force NAME: ACTION, ...", "Rule that he does these too.", false},
    {"cancel", "cancel NAME [ACTION]", "Rule that it is off.", true},
    {"cancel", "cancel action ID", "The same, by the id that 'why' shows.", false},
    {"add", "add NAME: STAT, ...", "Rule that a fighter joins in mid-round.", true},
    {"add", "add NAME like FIGHTER", "Rule that a fresh copy of him joins.", true},
    {"remove", "remove [GEAR of] NAME", "Rule that he leaves the fight, or loses that gear.", true},
    {"set", "set [GEAR of] NAME: STAT", "Change stats from now on, and retime what waits.", true},
    {"rename", "rename NAME to NEW", "Give him another name.", true},
    {"rename", "rename GEAR of NAME to NEW", "Give his weapon or spell another name.", false},
    {"rules", "rules NAME[+NAME...]", "Choose the rules, before the first round.", false},
    {"option", "option NAME VALUE", "Set an option, before the first round.", false},
    {"seed", "seed N", "Seed the dice, before the first round.", false},
    {"expect", "expect CHECK", "Keep a check in the save, for 'strikerank test'.", false},
};

typedef const srk_verb_info *verb_list(const srk_rules *rules, size_t index);
static verb_list *const verb_lists[] = {srk_rules_action, srk_rules_happening};

static void print_form(printer *out, const char *form, const char *help) {
    begin_entry(out, form, HELP_COLUMN);
    put(out, STYLE_PLAIN, "%s", help);
    end_line(out);
}

/* What a form begins with, as far as the first of `stops`. The caller frees it. */
static char *form_prefix(const char *form, const char *stops) {
    size_t size = strcspn(form, stops);
    while (size > 0 && form[size - 1] == ' ')
        size--;
    return format_string("%.*s", (int)size, form);
}

/* "<metres:1-10000>" becomes "<metres>". */
static void drop_ranges(char *form) {
    for (char *colon = form; (colon = strchr(colon, ':'));) {
        const char *end = colon + strcspn(colon, ">");
        memmove(colon, end, strlen(end) + 1);
    }
}

static void print_form_prefixes(printer *out, const srk_rules *rules, verb_list *verb_at) {
    hang_at(out, MARGIN, 0);
    const srk_verb_info *verb;
    for (size_t i = 0; (verb = verb_at(rules, i)); i++) {
        if (verb->forms.count == 0)
            continue;
        char *prefix = form_prefix(verb->forms.items[0], "[");
        drop_ranges(prefix);
        put(out, STYLE_PLAIN, "%s", out->column > MARGIN ? ", " : "");
        put_together(out, STYLE_ACCENT, "%s", *prefix ? prefix : verb->name);
        free(prefix);
    }
    end_line(out);
}

static void print_overview(printer *out, const srk_rules *rules) {
    print_line(out, 0, STYLE_STRONG, "At the prompt");
    for (const prompt_command *word = prompt_commands; word->name; word++)
        if (word->help)
            print_form(out, word->form, word->help);
    print_line(out, 0, STYLE_STRONG, "In the fight");
    for (size_t i = 0; i < COUNT(lines); i++)
        if (lines[i].listed)
            print_form(out, lines[i].form, lines[i].help);
    put(out, STYLE_STRONG, "Actions under %s", srk_rules_about(rules)->name);
    put(out, STYLE_PLAIN, ", written 'NAME: ACTION'");
    end_line(out);
    print_form_prefixes(out, rules, srk_rules_action);
    put(out, STYLE_STRONG, "Happenings");
    put(out, STYLE_PLAIN, ", written 'NAME HAPPENING'");
    end_line(out);
    print_form_prefixes(out, rules, srk_rules_happening);
}

/* Each of these gives whether it had anything. */
static bool help_on_line(printer *out, const char *topic) {
    bool found = false;
    for (const prompt_command *word = prompt_commands; word->name; word++) {
        if (word->help && srk_name_matches(word->name, topic)) {
            print_form(out, word->form, word->help);
            found = true;
        }
    }
    for (size_t i = 0; i < COUNT(lines); i++) {
        if (srk_name_matches(lines[i].word, topic)) {
            print_form(out, lines[i].form, lines[i].help);
            found = true;
        }
    }
    return found;
}

static bool is_verb_called(const srk_verb_info *verb, const char *topic) {
    bool found = srk_name_matches(verb->name, topic);
    for (size_t i = 0; i < verb->forms.count && !found; i++) {
        char *prefix = form_prefix(verb->forms.items[i], "<[");
        found = srk_name_matches(prefix, topic) || after_word(prefix, topic);
        free(prefix);
    }
    return found;
}

static bool is_named(srk_words names, const char *topic) {
    for (size_t i = 0; i < names.count; i++)
        if (srk_name_matches(names.items[i], topic))
            return true;
    return false;
}

/* `help fighter`, `help weapon` and the like list the stats that each may have. */
static bool help_on_stats(printer *out, const srk_rules *rules, const char *topic) {
    static const char *const owners[] = {[SRK_TYPE_FIGHTER] = "fighter",
                                         [SRK_TYPE_WEAPON] = "weapon",
                                         [SRK_TYPE_SPELL] = "spell",
                                         [SRK_TYPE_LOCATION] = "location"};
    bool found = false;
    const srk_stat_info *stat;
    for (size_t i = 0; (stat = srk_rules_stat(rules, i)); i++) {
        if (is_named(stat->names, topic) || srk_name_matches(owners[stat->owner], topic)) {
            print_stat(out, stat);
            found = true;
        }
    }
    return found;
}

static bool help_on_rules(printer *out, const srk_rules *rules, const char *topic) {
    bool found = false;
    const srk_verb_info *verb;
    for (size_t list = 0; list < COUNT(verb_lists); list++) {
        for (size_t i = 0; (verb = verb_lists[list](rules, i)); i++) {
            if (is_verb_called(verb, topic)) {
                print_verb(out, verb);
                found = true;
            }
        }
    }
    const srk_option_info *option;
    for (size_t i = 0; (option = srk_rules_option(rules, i)); i++) {
        if (srk_name_matches(option->name, topic) || srk_name_matches("option", topic)) {
            print_option(out, option);
            found = true;
        }
    }
    return help_on_stats(out, rules, topic) || found;
}

void consider_keywords(suggestion *search) {
    for (size_t i = 0; i < COUNT(lines); i++)
        consider_word(search, lines[i].word);
}

void list_topics(const play_state *play, void (*receive)(void *user, const char *word),
                 void *user) {
    const srk_rules *rules = rules_of(play);
    for (const prompt_command *word = prompt_commands; word->name; word++)
        if (word->help)
            receive(user, word->name);
    for (size_t i = 0; i < COUNT(lines); i++)
        receive(user, lines[i].word);
    const srk_verb_info *verb;
    for (size_t list = 0; list < COUNT(verb_lists); list++)
        for (size_t i = 0; (verb = verb_lists[list](rules, i)); i++)
            receive(user, verb->name);
    for (size_t i = 0; srk_rules_option(rules, i); i++)
        receive(user, srk_rules_option(rules, i)->name);
    for (size_t i = 0; srk_rules_stat(rules, i); i++)
        receive(user, srk_rules_stat(rules, i)->names.items[0]);
}

static void consider_topic(void *search, const char *word) {
    consider_word(search, word);
}

static void suggest_topic(play_state *play, const srk_situation *situation, const char *topic) {
    suggestion search = {.wanted = topic};
    consider_fighter_names(&search, situation);
    list_topics(play, consider_topic, &search);
    if (search.best)
        reject_line(play, topic, "there is no fighter or word '%s'; did you mean '%s'?", topic,
                    search.best);
    else
        reject_line(play, topic, "there is no fighter or word '%s'; 'help' lists the words", topic);
}

void show_help(play_state *play, const char *topic) {
    if (!*topic) {
        print_overview(&play->out, rules_of(play));
        return;
    }
    srk_situation *situation;
    srk_error error;
    if (!ok_or_print_error(play, srk_situation_new(fight_of(play), &situation, &error), &error,
                           NULL))
        return;
    bool found = help_on_line(&play->out, topic);
    found = help_on_rules(&play->out, rules_of(play), topic) || found;
    if (find_name(play, topic))
        show_choices(play, topic);
    else if (!found)
        suggest_topic(play, situation, topic);
    srk_situation_free(situation);
}
