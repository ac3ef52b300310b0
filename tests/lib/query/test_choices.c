/* What a fighter may declare. */
#include <stdio.h>
#include <string.h>

#include "fight/engine.h"
#include "support.h"

static srk_choices *ask(const fixture *at, const char *fighter, bool adding) {
    srk_choices *choices;
    srk_error error;
    MUST(srk_choices_new(at->fight, fighter, adding, &choices, &error));
    return choices;
}

static const srk_choice *look_for(const srk_choices *choices, const char *text) {
    const srk_choice *choice;
    for (size_t i = 0; (choice = srk_choices_get(choices, i)) && strcmp(choice->text, text) != 0;)
        i++;
    return choice;
}

static const srk_choice *find(const srk_choices *choices, const char *text) {
    if (!look_for(choices, text))
        fail_msg("'%s' is not among the choices", text);
    return look_for(choices, text);
}

static void each_action_comes_with_each_weapon_and_its_time(void **state) {
    fixture at = start_fight(state, "rqg", NULL, PAIR "weapon bow\nspell Heal\n");
    srk_choices *choices = ask(&at, "rURIK", false);
    const srk_choice *thrust = find(choices, "attack with spear");
    assert_int_equal(thrust->code, SRK_REFUSAL_NONE);
    assert_null(thrust->reason);
    assert_int_equal(thrust->sr, 3);
    assert_int_equal(thrust->term_count, 3);
    assert_string_equal(thrust->terms[2].label, "spear");
    assert_string_equal(thrust->line, "Rurik: attack with spear");
    assert_string_equal(thrust->deed.parameters[0].text, "spear");

    assert_string_equal(find(choices, "attack with bow")->reason,
                        "bow is a missile weapon; use shoot");
    /* 5 to reload, and DEX SR 1. */
    assert_int_equal(find(choices, "shoot with bow")->sr, 6);
    assert_int_equal(find(choices, "volley with bow")->sr, 6);
    assert_int_equal(find(choices, "volley with spear")->code, SRK_REFUSAL_FORBIDDEN);
    assert_int_equal(find(choices, "dodge")->code, SRK_REFUSAL_NONE);
    assert_int_equal(find(choices, "dodge")->sr, SRK_NONE);
    assert_int_equal(find(choices, "move 1")->sr, 1);
    assert_int_equal(find(choices, "cast Heal")->sr, 1);
    assert_null(look_for(choices, "cast Protection"));
    srk_choices_free(choices);

    choices = ask(&at, "Asta", false);
    assert_int_equal(find(choices, "cast Protection")->sr, 2);
    srk_choices_free(choices);
    end_fight(&at);
}

static void an_action_with_two_weapons_comes_with_each_pair(void **state) {
    fixture at =
        start_fight(state, "rq3-house", NULL, PAIR "weapon mace\nweapon dagger: sheathed\n");
    srk_choices *choices = ask(&at, "Rurik", false);
    assert_int_equal(find(choices, "switch from mace to dagger")->code, SRK_REFUSAL_NONE);
    assert_int_equal(find(choices, "switch from mace to spear")->code, SRK_REFUSAL_FORBIDDEN);
    assert_null(look_for(choices, "switch from mace to mace"));
    srk_choices_free(choices);
    end_fight(&at);
}

static void adding_goes_behind_what_he_has_said(void **state) {
    fixture at = start_fight(state, "rqg", NULL, PAIR "round\nAsta: cast Protection 5\n");
    srk_choices *instead = ask(&at, "Asta", false);
    srk_choices *after = ask(&at, "Asta", true);
    assert_int_equal(find(instead, "attack with sword")->sr, 7);
    const srk_choice *late = find(after, "attack with sword");
    assert_int_equal(late->code, SRK_REFUSAL_DOES_NOT_FIT);
    assert_int_equal(late->sr, 13);
    assert_string_equal(late->line, "Asta: cast Protection 5, attack with sword");
    srk_choices_free(instead);
    srk_choices_free(after);
    end_fight(&at);
}

static void in_mid_round_adding_says_again_only_what_waits(void **state) {
    fixture at =
        start_fight(state, "rqg", NULL,
                    PAIR "weapon bow\nround\nAsta: cast Heal, attack\nRurik: volley\nnext\n");
    srk_choices *hers = ask(&at, "Asta", true);
    srk_choices *his = ask(&at, "Rurik", true);
    assert_string_equal(find(hers, "dodge")->line, "Asta: attack, dodge");
    assert_string_equal(find(his, "dodge")->line, "Rurik: volley, dodge");
    srk_choices_free(hers);
    srk_choices_free(his);
    end_fight(&at);
}

static void a_missing_stat_is_the_reason_for_that_choice_alone(void **state) {
    fixture at = start_fight(state, "rqg", NULL, PAIR "weapon flail\n");
    srk_choices *choices = ask(&at, "Rurik", false);
    assert_int_equal(find(choices, "attack with flail")->code, SRK_REFUSAL_FORBIDDEN);
    assert_contains(find(choices, "attack with flail")->reason, "flail needs an SR");
    assert_int_equal(find(choices, "attack with spear")->sr, 3);
    assert_int_equal(find(choices, "dodge")->code, SRK_REFUSAL_NONE);
    srk_choices_free(choices);
    end_fight(&at);
}

static void names_are_quoted_only_if_they_must_be(void **state) {
    set_script("house", "return { actions = { pause = { help = 'h', says = 'draw breath' } } }");
    fixture at =
        start_fight(state, "rqg+house", NULL,
                    PAIR "fighter \"Sir: Kay\" x2: DEX 13, SIZ 12\nweapon \"axe, old\": SR 2\n"
                         "weapon breath: SR 1, sheathed\nround\n\"Sir: Kay 1\" is out\n");
    srk_choices *choices = ask(&at, "Sir: Kay", false);
    const srk_choice *choice = find(choices, "attack with \"axe, old\"");
    assert_string_equal(choice->line, "\"Sir: Kay\": attack with \"axe, old\"");
    assert_int_equal(choice->sr, 6);
    assert_string_equal(find(choices, "draw \"breath\"")->deed.verb, "draw");
    assert_string_equal(find(choices, "draw breath")->deed.verb, "pause");
    srk_choices_free(choices);
    end_fight(&at);
}

static void an_unknown_fighter_or_a_faulty_script_is_an_error(void **state) {
    set_script("house",
               "return { actions = { dodge = {\nprepare = function() error('oh') end } } }");
    fixture at = start_fight(state, "rqg+house", NULL, PAIR);
    srk_choices *choices;
    srk_error error;
    assert_int_equal(srk_choices_new(at.fight, "Astra", false, &choices, &error), SRK_ERROR_INPUT);
    assert_string_equal(error.message, "there is no fighter called 'Astra'; did you mean 'Asta'?");
    assert_int_equal(srk_choices_new(at.fight, "Asta", false, &choices, &error), SRK_ERROR_SCRIPT);
    assert_null(choices);
    assert_string_equal(error.file, "house.lua");
    assert_int_equal(error.line, 2);
    end_fight(&at);
}

/* A ruling skips the bans, so costs and landings meet acts that they otherwise never would. */
static void any_choice_can_be_forced_without_a_fault(void **state) {
    const char *rules;
    for (size_t i = 0; (rules = srk_shipped_rules(i)); i++) {
        fixture at =
            start_fight(state, rules, NULL, PAIR "weapon bow\nweapon dagger: sheathed\nround\n");
        srk_choices *choices = ask(&at, "Rurik", false);
        const srk_choice *choice;
        for (size_t j = 0; (choice = srk_choices_get(choices, j)); j++) {
            char line[256];
            snprintf(line, sizeof line, "force %s, %s", choice->line, choice->text);
            srk_forecast *forecast;
            srk_error error;
            if (srk_forecast_say(at.fight, line, &forecast, &error) != SRK_OK)
                fail_msg("%s, under %s: %s:%d: %s", line, rules, error.file, error.line,
                         error.message);
            srk_forecast_free(forecast);
        }
        srk_choices_free(choices);
        end_fight(&at);
    }
}

/* ---- Choices against the real thing ---- */

enum { ENOUGH = 30 }; /* For each ruleset. */

static size_t allowed, refused;

static size_t count_clauses(const srk_choice *choice) {
    size_t count = 1;
    for (const char *at = choice->line; *at; at++)
        count += *at == ',';
    return count;
}

/* What a real fight has made of the choice by the time that anything lands. */
static void assert_agrees(const srk_choice *choice, const srk_fight *fight, size_t first,
                          const char *fighter) {
    const srk_event *event;
    const srk_event *verdict = NULL;
    int sr = SRK_NONE;
    for (; (event = srk_fight_event(fight, first)); first++) {
        if (!event->actor || strcmp(event->actor, fighter) != 0 ||
            (size_t)event->clause != count_clauses(choice))
            continue;
        bool decides = event->kind == SRK_EVENT_DECLARED || event->kind == SRK_EVENT_REFUSED;
        if (decides && (!verdict || (!verdict->code && sr == SRK_NONE))) {
            verdict = event;
            sr = event->to;
        } else if (verdict && event->id == verdict->id && event->kind == SRK_EVENT_MOVED) {
            sr = event->to;
        } else if (verdict && event->id == verdict->id && event->kind == SRK_EVENT_CANCELLED) {
            assert_string_equal(choice->reason, event->reason);
            return;
        }
    }
    if (!verdict || verdict->code != choice->code || sr != choice->sr)
        fail_msg("'%s' was promised %d on %d, and got %d on %d", choice->line, choice->code,
                 choice->sr, verdict ? (int)verdict->code : -1, sr);
    else if (verdict->code)
        assert_string_equal(choice->reason, verdict->reason);
    int sum = choice->start;
    for (size_t i = 0; i < choice->term_count; i++)
        sum += choice->terms[i].sr;
    assert_int_equal(sum, choice->sr);
    *(choice->code ? &refused : &allowed) += 1;
}

/* A step would do, but for the mistakes that only a landing brings to light. */
static void take_statements(srk_fight *fight, const void *user) {
    (void)user;
    srk__take_statements(fight);
}

/* Really says one choice in every few, to a fight that has had the same lines. */
static void hold_to_choices(void **state, fixture *at, const char *lines,
                            const srk_fight_settings *settings) {
    static size_t turn;
    (void)state;
    srk_clock clock;
    srk_situation *situation;
    srk_error error;
    MUST(srk_fight_clock(at->fight, &clock, &error));
    MUST(srk_situation_new(at->fight, &situation, &error));
    const char *fighter = srk_situation_fighter(situation, ++turn % 2)->name;
    srk_choices *choices = ask(at, fighter, turn % 3 == 0);
    const srk_choice *choice;
    for (size_t i = turn % 7; (choice = srk_choices_get(choices, i)); i += 7) {
        srk_fight *real;
        MUST(srk_fight_new(at->rules, settings, &real, &error));
        say(real, lines);
        say(real, clock.state == SRK_ROUND_NONE ? "round" : "");
        size_t first = srk_fight_event_count(real);
        srk_status status = srk_fight_say(real, choice->line, &error);
        if (status == SRK_OK)
            status = srk__transact(real, take_statements, NULL, &error);
        if (status == SRK_OK)
            assert_agrees(choice, real, first, fighter);
        else
            assert_string_equal(choice->reason ? choice->reason : choice->line, error.message);
        srk_fight_free(real);
    }
    srk_choices_free(choices);
    srk_situation_free(situation);
}

static int roll_the_middle(void *user, int sides) {
    (void)user;
    return (1 + sides) / 2;
}

static void choices_agree_with_saying_them_under_every_shipped_ruleset(void **state) {
    const char *rules;
    for (size_t i = 0; (rules = srk_shipped_rules(i)); i++) {
        allowed = refused = 0;
        for (uint64_t seed = 100 * i; allowed + refused < ENOUGH; seed++) {
            srk_fight_settings settings = {.roll = seed % 2, .roller = {roll_the_middle, NULL}};
            walk_random_fight(state, rules, &settings, seed, hold_to_choices);
        }
        assert_true(allowed > 0 && refused > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_action_comes_with_each_weapon_and_its_time),
        cmocka_unit_test(an_action_with_two_weapons_comes_with_each_pair),
        cmocka_unit_test(adding_goes_behind_what_he_has_said),
        cmocka_unit_test(in_mid_round_adding_says_again_only_what_waits),
        cmocka_unit_test(a_missing_stat_is_the_reason_for_that_choice_alone),
        cmocka_unit_test(names_are_quoted_only_if_they_must_be),
        cmocka_unit_test(an_unknown_fighter_or_a_faulty_script_is_an_error),
        cmocka_unit_test(any_choice_can_be_forced_without_a_fault),
        cmocka_unit_test(choices_agree_with_saying_them_under_every_shipped_ruleset),
    };
    return RUN_TESTS(tests);
}
