/* One random fight. It is written a line at a time and played as it is written, so that a line
 * which the rules take for a mistake can be left out. */
#include "study/check/check.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/base.h"
#include "fight/fight.h"

/* A round that lasts until nothing is left to land has its `at` lines within this many SRs. */
enum { OPEN_ROUND_LENGTH = 20 };

/* One of `count` things, by how well each has fared. What has yet to work keeps a fair share. */
static int pick_weighted(srk_fight_generator *generator, const srk_success_count *records,
                         size_t count, int fair) {
    for (;;) {
        int index = srk__generator_pick(generator, 0, (int)count - 1);
        if (srk__generator_chance(generator,
                                  records[index].worked ? srk__pick_weight(&records[index]) : fair))
            return index;
    }
}

/* The best of three: one that is often accepted, and takes many clauses, a sign of many rules. */
static int pick_favourite_action(srk_fight_generator *generator) {
    srk_verbs actions = generator->rules->actions;
    int favourite = 0;
    size_t most = 0;
    for (int i = 0; i < 3 && actions.count > 0; i++) {
        int index = srk__generator_pick(generator, 0, (int)actions.count - 1);
        const srk_verb *verb = &actions.items[index];
        size_t worth = verb->info.forms.count ? verb->forms[0].group_count : 0;
        worth *= (size_t)srk__pick_weight(&generator->successes.actions[index]) + 20;
        if (worth > most) {
            most = worth;
            favourite = index;
        }
    }
    return favourite;
}

static void pick_favourites(srk_fight_generator *generator) {
    size_t happenings = generator->rules->happenings.count;
    for (size_t i = 0; i < SRK_COUNT(generator->favourite_actions); i++)
        generator->favourite_actions[i] = pick_favourite_action(generator);
    if (happenings > 0)
        generator->favourite_happening =
            pick_weighted(generator, generator->successes.happenings, happenings, 10);
    generator->oddity_percent = srk__generator_chance(generator, 60) ? 10 : 40;
    int action = srk__generator_pick_own_verb(generator, generator->rules->actions);
    int happening = srk__generator_pick_own_verb(generator, generator->rules->happenings);
    if (action >= 0)
        generator->favourite_actions[0] = action;
    if (happening >= 0 && srk__generator_chance(generator, 70))
        generator->favourite_happening = happening;
}

static const srk_verb *pick_action(srk_fight_generator *generator) {
    srk_verbs actions = generator->rules->actions;
    return &actions.items[srk__generator_chance(generator, 45)
                              ? generator->favourite_actions[srk__generator_pick(generator, 0, 1)]
                              : pick_weighted(generator, generator->successes.actions,
                                              actions.count, 50)];
}

/* ---- Options ---- */

static const char *pick_setting(srk_fight_generator *generator, const srk_option_info *option,
                                char number[16]) {
    int usual = 0;
    srk_words choices = option->domain.choices;
    if (option->domain.type == SRK_TYPE_FLAG)
        return strcmp(option->default_value, "true") == 0 ? "false" : "true";
    if (option->domain.type == SRK_TYPE_CHOICE)
        return choices.items[srk__generator_pick(generator, 0, (int)choices.count - 1)];
    if (option->domain.type != SRK_TYPE_NUMBER || !srk__text_to_int(option->default_value, &usual))
        return option->default_value;
    int spread = 3 + (usual < 0 ? -usual : usual) / 2;
    int least = usual - spread < option->domain.min ? option->domain.min : usual - spread;
    int most = usual + spread > option->domain.max ? option->domain.max : usual + spread;
    (void)snprintf(number, 16, "%d", srk__generator_pick(generator, least, most));
    return number;
}

static srk_status set_options(srk_fight_generator *generator) {
    int percent = srk__generator_chance(generator, 40) ? 0 : 25;
    for (size_t i = 0; i < generator->rules->option_count; i++) {
        const srk_option_info *option = &generator->rules->options[i].info;
        char number[16];
        if (generator->rules->options[i].pinned)
            continue;
        bool is_own = srk__generator_is_aimed_at(generator, option->name);
        const char *value = srk__generator_chance(generator, is_own ? 60 : percent)
                                ? pick_setting(generator, option, number)
                                : option->default_value;
        if (strcmp(value, option->value) != 0)
            SRK_TRY(srk_rules_set_option(generator->rules, option->name, value, &generator->error));
        if (strcmp(value, option->default_value) != 0) {
            srk__generator_begin_line(generator, SRK_NO_PIECE, "option ", option->name, "");
            srk__fight_text_write(&generator->fight_text, "%s", value);
        }
    }
    return SRK_OK;
}

/* ---- Rounds ---- */

static int count_in(const srk_fight_generator *generator) {
    int count = 0;
    for (int i = 0; i < generator->fighter_count; i++)
        count += srk__fight_is_in(generator->fight, generator->fighters[i].name);
    return count;
}

static void add_condition(srk_fight_generator *generator, const srk_generator_fighter *fighter,
                          int order) {
    srk_verbs all = generator->rules->order_conditions;
    const srk_form *form =
        all.count ? srk__generator_pick_form(
                        generator,
                        &all.items[srk__generator_pick(generator, 0, (int)all.count - 1)], fighter)
                  : NULL;
    if (!form)
        return;
    int clause = srk__fight_text_begin(&generator->fight_text, SRK_PIECE_CLAUSE, order);
    srk__fight_text_write(&generator->fight_text,
                          srk__generator_chance(generator, 50) ? "if" : "unless");
    srk__generator_write_form(generator, form, fighter, clause);
}

static void add_statement(srk_fight_generator *generator, const srk_generator_fighter *fighter,
                          const char *keyword, int at) {
    int line = srk__generator_begin_line(generator, fighter->piece, keyword, fighter->name, ":");
    const srk_verb *action = NULL;
    for (int count =
             srk__generator_pick(generator, 1, at || srk__generator_chance(generator, 60) ? 2 : 3);
         count-- && generator->rules->actions.count > 0;) {
        /* Much of any ruleset is about doing a thing twice. */
        if (!action || srk__generator_chance(generator, 80))
            action = pick_action(generator);
        const srk_form *form = srk__generator_pick_form(generator, action, fighter);
        /* A fight in which people keep giving up tries little else. */
        if (!form || (srk__fight_traits(generator->fight, &(srk_phrase){.verb = action->info.name})
                          .replaces_orders &&
                      srk__generator_chance(generator, 80)))
            continue;
        int item = srk__fight_text_begin(&generator->fight_text, SRK_PIECE_ITEM, line);
        srk__generator_write_form(generator, form, fighter, item);
        if (*keyword && srk__generator_chance(generator, 60))
            add_condition(generator, fighter, item);
    }
    srk__generator_say(generator, line, at);
}

static bool was_refused(const srk_fight_generator *generator) {
    size_t count = srk_fight_event_count(generator->fight);
    return count > 0 && srk_fight_event(generator->fight, count - 1)->kind == SRK_EVENT_REFUSED;
}

static void try_happening(srk_fight_generator *generator, const srk_generator_fighter *fighter,
                          int index, int at) {
    const srk_verb *happening = &generator->rules->happenings.items[index];
    const srk_form *form = srk__generator_pick_form(generator, happening, fighter);
    if (!form)
        return;
    int line = srk__generator_begin_line(generator, fighter->piece, "", fighter->name, "");
    srk__generator_write_form(generator, form, fighter, line);
    int before = count_in(generator);
    bool said = srk__generator_say(generator, line, at) && !was_refused(generator);
    generator->successes.happenings[index].tried++;
    generator->successes.happenings[index].happened |= said;
    generator->successes.happenings[index].worked += said && count_in(generator) >= before;
}

static void add_happening(srk_fight_generator *generator, int at) {
    size_t count = generator->rules->happenings.count;
    const srk_success_count *records = generator->successes.happenings;
    const srk_generator_fighter *fighter = srk__generator_pick_fighter(generator, NULL);
    if (count == 0)
        return;
    int index = srk__generator_chance(generator, 40) ? generator->favourite_happening
                                                     : pick_weighted(generator, records, count, 10);
    try_happening(generator, fighter, index, at);
    /* One that has yet to happen may need a rare moment, such as just after a fall. */
    for (size_t i = 0; i < count; i++)
        if (!records[i].happened && srk__generator_chance(generator, 30))
            try_happening(generator, fighter, (int)i, at);
}

static void forecast(srk_fight_generator *generator) {
    srk_forecast *made = NULL;
    srk_error error;
    srk_status status = srk__generator_is_going(generator)
                            ? srk_forecast_new(generator->fight, &made, &error)
                            : SRK_OK;
    srk_forecast_free(made);
    if (status != SRK_OK && status != SRK_ERROR_INPUT)
        generator->error = error;
}

static void ask_status(srk_fight_generator *generator) {
    srk_situation *made = NULL;
    srk_error error;
    srk_status status = srk__generator_is_going(generator)
                            ? srk_situation_new(generator->fight, &made, &error)
                            : SRK_OK;
    srk_situation_free(made);
    if (status != SRK_OK && status != SRK_ERROR_INPUT)
        generator->error = error;
}

static int round_length(const srk_fight_generator *generator) {
    for (size_t i = srk_fight_event_count(generator->fight); i-- > 0;) {
        const srk_event *event = srk_fight_event(generator->fight, i);
        const srk_field *length = srk_event_detail(event, "length");
        if (event->kind == SRK_EVENT_ROUND)
            return length && length->number > 0 ? length->number : OPEN_ROUND_LENGTH;
    }
    return OPEN_ROUND_LENGTH;
}

/* Lines come in the order in which a file's would apply, so that the text plays the same. */
static void add_round(srk_fight_generator *generator) {
    int length = round_length(generator);
    if (srk__generator_chance(generator, 15)) {
        const srk_generator_fighter *fighter = srk__generator_pick_fighter(generator, NULL);
        srk__generator_say(
            generator,
            srk__generator_begin_line(generator, fighter->piece, "", fighter->name, " fails"), 0);
    }
    for (int count = srk__generator_pick(generator, 0, 2); count--;)
        add_happening(generator, 0);
    for (int i = 0; i < generator->fighter_count; i++)
        if (srk__generator_chance(
                generator,
                srk__fight_is_in(generator->fight, generator->fighters[i].name) ? 90 : 10))
            add_statement(generator, &generator->fighters[i], "", 0);

    for (int at = 0, count = srk__generator_pick(generator, 0, 3); count-- && at < length;) {
        if (srk__generator_chance(generator, 20))
            forecast(generator);
        at = srk__generator_pick(generator, at ? at : 1, (at + length + 1) / 2);
        int kind = srk__generator_pick(generator, 1, 20);
        if (kind == 1)
            srk__generator_add_fighter(generator, at);
        else if (kind <= 7)
            add_statement(generator, srk__generator_pick_fighter(generator, NULL), "", at);
        else
            add_happening(generator, at);
    }
}

static bool say_round(srk_fight_generator *generator) {
    int earlier = generator->round;
    generator->round = SRK_NO_PIECE;
    int line = srk__generator_begin_line(generator, SRK_NO_PIECE, "round", "", "");
    bool said = srk__generator_say(generator, line, 0);
    generator->round = said ? line : earlier;
    return said;
}

/* A round cannot end if an action in it needs what the fight does not give, so all is called off.
 */
static bool begin_round(srk_fight_generator *generator) {
    if (!say_round(generator)) {
        for (int i = 0; i < generator->fighter_count; i++) {
            const srk_generator_fighter *fighter = &generator->fighters[i];
            srk__generator_say(
                generator,
                srk__generator_begin_line(generator, fighter->piece, "", fighter->name, ":"),
                generator->now);
        }
        if (!say_round(generator))
            return false;
    }
    generator->now = 0;
    return true;
}

static void finish(srk_fight_generator *generator) {
    srk_error error;
    srk_status status = srk__generator_is_going(generator)
                            ? srk_fight_finish_round(generator->fight, &error)
                            : SRK_OK;
    if (status != SRK_OK && status != SRK_ERROR_INPUT)
        generator->error = error;
}

srk_status srk__generator_play(srk_fight_generator *generator) {
    generator->round = SRK_NO_PIECE;
    generator->settings.roll = srk__generator_chance(generator, 50);
    if (generator->settings.roll) {
        generator->settings.seed = (uint64_t)srk__generator_pick(generator, 1, 9999);
        srk__fight_text_begin(&generator->fight_text, SRK_PIECE_LINE, SRK_NO_PIECE);
        srk__fight_text_write(&generator->fight_text, "seed %" PRIu64, generator->settings.seed);
    }
    pick_favourites(generator);
    SRK_TRY(set_options(generator));
    SRK_TRY(srk_fight_new(generator->rules, &generator->settings, &generator->fight,
                          &generator->error));
    srk__fight_leave_unattended(generator->fight);

    for (int count = srk__generator_chance(generator, 75) ? 3 : 2; count--;)
        srk__generator_add_fighter(generator, 0);
    if (generator->fighter_count > 0 && srk__generator_chance(generator, 25))
        add_statement(generator, srk__generator_pick_fighter(generator, NULL), "usually ", 0);
    ask_status(generator);
    /* A few go on for long enough that what lasts some rounds can wear off. */
    int rounds = srk__generator_chance(generator, 30) ? 13 : srk__generator_pick(generator, 3, 8);
    while (generator->fighter_count > 0 && rounds-- > 0 && begin_round(generator)) {
        if (count_in(generator) < 2)
            rounds = 0;
        add_round(generator);
        ask_status(generator);
    }
    finish(generator);
    return generator->error.status;
}
