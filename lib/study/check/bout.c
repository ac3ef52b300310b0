#include "study/check/bout.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "fight/fight.h"

/* A round that lasts until nothing is left to land has its `at` lines within this many SRs. */
enum { OPEN_ROUND_LENGTH = 20 };

/* One of `count` things, by how well each has fared. What has yet to work keeps a fair share. */
static int pick_promising(srk_bout *bout, const srk_record *records, size_t count, int fair) {
    for (;;) {
        int index = srk_bout_pick(bout, 0, (int)count - 1);
        if (srk_bout_chance(bout, records[index].worked ? srk_promise(&records[index]) : fair))
            return index;
    }
}

/* The best of three: one that is often accepted, and takes many clauses, a sign of many rules. */
static int pick_favourite_action(srk_bout *bout) {
    srk_verbs actions = bout->rules->actions;
    int favourite = 0;
    size_t most = 0;
    for (int i = 0; i < 3 && actions.count > 0; i++) {
        int index = srk_bout_pick(bout, 0, (int)actions.count - 1);
        const srk_verb *verb = &actions.items[index];
        size_t worth = verb->info.forms.count ? verb->forms[0].group_count : 0;
        worth *= (size_t)srk_promise(&bout->experience.actions[index]) + 20;
        if (worth > most) {
            most = worth;
            favourite = index;
        }
    }
    return favourite;
}

static void pick_favourites(srk_bout *bout) {
    size_t happenings = bout->rules->happenings.count;
    for (size_t i = 0; i < SRK_COUNT(bout->favourite_actions); i++)
        bout->favourite_actions[i] = pick_favourite_action(bout);
    if (happenings > 0)
        bout->favourite_happening =
            pick_promising(bout, bout->experience.happenings, happenings, 10);
    bout->oddity_percent = srk_bout_chance(bout, 60) ? 10 : 40;
}

static const srk_verb *pick_action(srk_bout *bout) {
    srk_verbs actions = bout->rules->actions;
    return &actions.items[srk_bout_chance(bout, 45)
                              ? bout->favourite_actions[srk_bout_pick(bout, 0, 1)]
                              : pick_promising(bout, bout->experience.actions, actions.count, 50)];
}

/* ---- Options ---- */

static const char *pick_setting(srk_bout *bout, const srk_option_info *option, char number[16]) {
    int usual = 0;
    if (option->domain.type == SRK_TYPE_FLAG)
        return strcmp(option->default_value, "true") == 0 ? "false" : "true";
    if (option->domain.type == SRK_TYPE_CHOICE)
        return srk_bout_pick_word(bout, option->domain.choices);
    if (option->domain.type != SRK_TYPE_NUMBER || !srk_text_to_int(option->default_value, &usual))
        return option->default_value;
    int spread = 3 + (usual < 0 ? -usual : usual) / 2;
    int least = usual - spread < option->domain.min ? option->domain.min : usual - spread;
    int most = usual + spread > option->domain.max ? option->domain.max : usual + spread;
    (void)snprintf(number, 16, "%d", srk_bout_pick(bout, least, most));
    return number;
}

static srk_status set_options(srk_bout *bout) {
    int percent = srk_bout_chance(bout, 40) ? 0 : 25;
    for (size_t i = 0; i < bout->rules->option_count; i++) {
        const srk_option_info *option = &bout->rules->options[i].info;
        char number[16];
        if (bout->rules->options[i].pinned)
            continue;
        const char *value = srk_bout_chance(bout, percent) ? pick_setting(bout, option, number)
                                                           : option->default_value;
        if (strcmp(value, option->value) != 0)
            SRK_TRY(srk_rules_set_option(bout->rules, option->name, value, &bout->error));
        if (strcmp(value, option->default_value) != 0) {
            srk_bout_begin_line(bout, SRK_NO_PIECE, "option ", option->name, "");
            srk_draft_write(&bout->draft, "%s", value);
        }
    }
    return SRK_OK;
}

/* ---- Rounds ---- */

static int count_in(const srk_bout *bout) {
    int count = 0;
    for (int i = 0; i < bout->fighter_count; i++)
        count += srk_fight_is_in(bout->fight, bout->fighters[i].name);
    return count;
}

static void add_statement(srk_bout *bout, const srk_bout_fighter *fighter, const char *keyword,
                          int at) {
    int line = srk_bout_begin_line(bout, fighter->piece, keyword, fighter->name, ":");
    const srk_verb *action = NULL;
    for (int count = srk_bout_pick(bout, 1, at || srk_bout_chance(bout, 60) ? 2 : 3);
         count-- && bout->rules->actions.count > 0;) {
        /* Much of any ruleset is about doing a thing twice. */
        if (!action || srk_bout_chance(bout, 80))
            action = pick_action(bout);
        const srk_form *form = srk_bout_pick_form(bout, action, fighter);
        if (form)
            srk_bout_write_form(bout, form, fighter,
                                srk_draft_begin(&bout->draft, SRK_PIECE_ITEM, line));
    }
    srk_bout_say(bout, line, at);
}

static void add_happening(srk_bout *bout, int at) {
    srk_verbs happenings = bout->rules->happenings;
    const srk_bout_fighter *fighter = srk_bout_pick_fighter(bout, NULL);
    if (happenings.count == 0)
        return;
    int index = srk_bout_chance(bout, 40)
                    ? bout->favourite_happening
                    : pick_promising(bout, bout->experience.happenings, happenings.count, 10);
    const srk_form *form = srk_bout_pick_form(bout, &happenings.items[index], fighter);
    if (!form)
        return;
    int line = srk_bout_begin_line(bout, fighter->piece, "", fighter->name, "");
    srk_bout_write_form(bout, form, fighter, line);
    int before = count_in(bout);
    bool said = srk_bout_say(bout, line, at);
    bout->experience.happenings[index].tried++;
    bout->experience.happenings[index].worked += said && count_in(bout) == before;
}

static void forecast(srk_bout *bout) {
    srk_forecast *made = NULL;
    srk_error error;
    srk_status status =
        srk_bout_is_going(bout) ? srk_forecast_new(bout->fight, &made, &error) : SRK_OK;
    srk_forecast_free(made);
    if (status != SRK_OK && status != SRK_ERROR_INPUT)
        bout->error = error;
}

static void ask_status(srk_bout *bout) {
    srk_situation *made = NULL;
    srk_error error;
    srk_status status =
        srk_bout_is_going(bout) ? srk_situation_new(bout->fight, &made, &error) : SRK_OK;
    srk_situation_free(made);
    if (status != SRK_OK && status != SRK_ERROR_INPUT)
        bout->error = error;
}

static int round_length(const srk_bout *bout) {
    for (size_t i = srk_fight_event_count(bout->fight); i-- > 0;) {
        const srk_event *event = srk_fight_event(bout->fight, i);
        const srk_field *length = srk_event_detail(event, "length");
        if (event->kind == SRK_EVENT_ROUND)
            return length && length->number > 0 ? length->number : OPEN_ROUND_LENGTH;
    }
    return OPEN_ROUND_LENGTH;
}

/* Lines come in the order in which a file's would apply, so that the text plays the same. */
static void add_round(srk_bout *bout) {
    int length = round_length(bout);
    if (srk_bout_chance(bout, 15)) {
        const srk_bout_fighter *fighter = srk_bout_pick_fighter(bout, NULL);
        srk_bout_say(bout, srk_bout_begin_line(bout, fighter->piece, "", fighter->name, " fails"),
                     0);
    }
    for (int count = srk_bout_pick(bout, 0, 2); count--;)
        add_happening(bout, 0);
    for (int i = 0; i < bout->fighter_count; i++)
        if (srk_bout_chance(bout, srk_fight_is_in(bout->fight, bout->fighters[i].name) ? 90 : 10))
            add_statement(bout, &bout->fighters[i], "", 0);

    for (int at = 0, count = srk_bout_pick(bout, 0, 3); count-- && at < length;) {
        if (srk_bout_chance(bout, 20))
            forecast(bout);
        at = srk_bout_pick(bout, at ? at : 1, (at + length + 1) / 2);
        int kind = srk_bout_pick(bout, 1, 20);
        if (kind == 1)
            srk_bout_add_fighter(bout, at);
        else if (kind <= 7)
            add_statement(bout, srk_bout_pick_fighter(bout, NULL), "", at);
        else
            add_happening(bout, at);
    }
}

static bool say_round(srk_bout *bout) {
    int earlier = bout->round;
    bout->round = SRK_NO_PIECE;
    int line = srk_bout_begin_line(bout, SRK_NO_PIECE, "round", "", "");
    bool said = srk_bout_say(bout, line, 0);
    bout->round = said ? line : earlier;
    return said;
}

/* A round cannot end if an action in it needs what the fight does not give, so all is called off.
 */
static bool begin_round(srk_bout *bout) {
    if (!say_round(bout)) {
        for (int i = 0; i < bout->fighter_count; i++) {
            const srk_bout_fighter *fighter = &bout->fighters[i];
            srk_bout_say(bout, srk_bout_begin_line(bout, fighter->piece, "", fighter->name, ":"),
                         bout->now);
        }
        if (!say_round(bout))
            return false;
    }
    bout->now = 0;
    return true;
}

static void finish(srk_bout *bout) {
    srk_error error;
    srk_status status =
        srk_bout_is_going(bout) ? srk_fight_finish_round(bout->fight, &error) : SRK_OK;
    if (status != SRK_OK && status != SRK_ERROR_INPUT)
        bout->error = error;
}

srk_status srk_bout_play(srk_bout *bout) {
    bout->round = SRK_NO_PIECE;
    bout->settings.roll = srk_bout_chance(bout, 50);
    if (bout->settings.roll) {
        bout->settings.seed = (uint64_t)srk_bout_pick(bout, 1, 9999);
        srk_draft_begin(&bout->draft, SRK_PIECE_LINE, SRK_NO_PIECE);
        srk_draft_write(&bout->draft, "seed %" PRIu64, bout->settings.seed);
    }
    pick_favourites(bout);
    SRK_TRY(set_options(bout));
    SRK_TRY(srk_fight_new(bout->rules, &bout->settings, &bout->fight, &bout->error));

    for (int count = srk_bout_chance(bout, 75) ? 3 : 2; count--;)
        srk_bout_add_fighter(bout, 0);
    if (bout->fighter_count > 0 && srk_bout_chance(bout, 25))
        add_statement(bout, srk_bout_pick_fighter(bout, NULL), "usually ", 0);
    ask_status(bout);
    /* A few go on for long enough that what lasts some rounds can wear off. */
    int rounds = srk_bout_chance(bout, 30) ? 13 : srk_bout_pick(bout, 3, 8);
    while (bout->fighter_count > 0 && rounds-- > 0 && begin_round(bout)) {
        if (count_in(bout) < 2)
            rounds = 0;
        add_round(bout);
        ask_status(bout);
    }
    finish(bout);
    return bout->error.status;
}
