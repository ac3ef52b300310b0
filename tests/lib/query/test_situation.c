/* How the fighters stand, and the `status` of rulesets. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

/* One fighter's conditions as "TEXT@ROUND.SR; …", with ">" before what is under way. */
static char *tell(const fixture *at, size_t fighter) {
    srk_situation *situation;
    srk_error error;
    MUST(srk_situation_new(at->fight, &situation, &error));
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    const srk_condition *one;
    for (size_t i = 0; (one = srk_situation_condition(situation, fighter, i)); i++) {
        fprintf(out, "%s%s%s", i ? "; " : "", one->under_way ? ">" : "", one->text);
        if (one->round != SRK_NONE)
            fprintf(out, "@%d", one->round);
        if (one->sr != SRK_NONE)
            fprintf(out, ".%d", one->sr);
        if (one->when)
            fprintf(out, " (%s)", one->when);
    }
    fclose(out);
    srk_situation_free(situation);
    return text;
}

static void assert_stands(void **state, const char *rules, const char *lines, size_t fighter,
                          const char *expected) {
    fixture at = start_fight(state, rules, NULL, lines);
    assert_same_lines(tell(&at, fighter), strdup(expected));
    end_fight(&at);
}

static void fighters_come_with_their_group_side_and_gear(void **state) {
    fixture at =
        start_fight(state, "rqg", NULL,
                    "fighter Broo x2: DEX 9, side chaos\nweapon club\nweapon bow\nspell Heal\n"
                    "round\nBroo 1 is out\n");
    srk_situation *situation;
    srk_error error;
    MUST(srk_situation_new(at.fight, &situation, &error));
    say(at.fight, "Broo 2 is out");
    const srk_fighter_info *second = srk_situation_fighter(situation, 1);
    assert_true(srk_situation_fighter(situation, 0)->out && !second->out);
    assert_string_equal(second->name, "Broo 2");
    assert_string_equal(second->group, "Broo");
    assert_string_equal(second->side, "chaos");
    assert_int_equal(second->weapons.count, 2);
    assert_string_equal(second->weapons.items[1], "bow");
    assert_string_equal(second->spells.items[0], "Heal");
    assert_null(srk_situation_fighter(situation, 2));
    assert_null(srk_situation_condition(situation, 2, 0));
    srk_situation_free(situation);
    end_fight(&at);
}

static void a_spell_is_under_way_and_then_lasts(void **state) {
    /* DEX SR 2 + 19 is SR 9 of the second round. */
    assert_stands(state, "rqg", PAIR "round\nAsta: cast Protection 20\nfinish\n", 0,
                  ">cast Protection 20@2.9; sword in hand");
    assert_stands(state, "rqg", PAIR "round\nAsta: cast Protection 20\nround\nnext\n", 0,
                  "sword in hand; Protection 20@12.9");
    assert_stands(state, "rqg", PAIR "round\nAsta: cast Coordination, attack\nnext\n", 0,
                  ">attack Rurik with sword@1.9; sword in hand; Coordination@11.3");
}

static void an_effect_ends_when_it_was_said_to_under_every_shipped_ruleset(void **state) {
    const char *rules;
    for (size_t i = 0; (rules = srk_shipped_rules(i)); i++) {
        fixture at = start_fight(
            state, rules, NULL,
            PAIR "round\nAsta: attack, cast Mobility\nRurik: cast Demoralize\nround\nfinish\n");
        char *promised = tell(&at, 0);
        size_t seen = srk_fight_event_count(at.fight);
        for (int round = 0; round < 30; round++)
            say(at.fight, "round");
        const srk_event *event;
        while ((event = srk_fight_event(at.fight, seen++)) &&
               !(event->text && strcmp(event->text, "Demoralize wears off") == 0))
            continue;
        if (!event)
            fail_msg("Demoralize never wears off under %s", rules);
        char ended[64];
        snprintf(ended, sizeof ended, "Demoralize@%d.%d", event->round, event->sr);
        assert_contains(promised, ended);
        free(promised);
        end_fight(&at);
    }
}

static void weapons_are_in_hand_loaded_or_dropped(void **state) {
#define ARCHER PAIR "weapon bow: loaded, shots 2\nweapon dagger: sheathed\nweapon fist\nround\n"
    assert_stands(state, "rqg", ARCHER, 1,
                  "spear and bow in hand; dagger is sheathed; bow is loaded; bow has 2 shots left");
    assert_stands(state, "rqg", ARCHER "Rurik drops spear\nRurik: shoot\nfinish\n", 1,
                  "bow in hand; spear is on the ground; dagger is sheathed; bow is not loaded; "
                  "bow has 1 shot left");
}

static void what_befalls_a_fighter_shows(void **state) {
    assert_stands(state, "rqg", PAIR "round\nAsta is surprised, falls\n", 0,
                  ">recover from surprise@1.3; sword in hand; down; surprised@1.3");
    assert_stands(state, "rqg", PAIR "round\nAsta: move 30\nnext\n", 0,
                  "sword in hand; defence is given up for moving more than 24 m@1");
    /* 12 hit points give an arm 3 and a leg 4. */
    assert_stands(state, "rqg",
                  "fighter Ulf: HP 12\nround\nUlf takes 3 damage in the left arm\n"
                  "Ulf takes 1 damage in the left leg\nUlf loses the use of the right arm\n",
                  0,
                  "8 of 12 HP; left leg 3 of 4 HP; right arm disabled; "
                  "left arm 0 of 3 HP, disabled");
}

static void with_dice_points_are_always_shown(void **state) {
    fixture at = start_fight(state, "rqg", &(srk_fight_settings){.roll = true},
                             "fighter Ulf: HP 12, POW 10, DEX 13\n");
    assert_same_lines(tell(&at, 0), strdup("12 of 12 HP; 10 of 10 MP"));
    say(at.fight, "round\ndice D100 10\nUlf: cast Protection 3\nnext\n");
    assert_same_lines(tell(&at, 0), strdup("Protection 3@11.4; 12 of 12 HP; 7 of 10 MP"));
    end_fight(&at);
}

static void the_difficult_situations_of_rq3_show(void **state) {
#define HELD PAIR "round\nRurik holds Asta with spear\nAsta has sword pinned\n"
    assert_stands(state, "rq3-house", HELD "Asta is crippled, dives\n", 0,
                  "sword in hand; 2 actions left; crippled; held by Rurik, with sword pinned; "
                  "underwater");
    assert_stands(state, "rq3-house", HELD "Rurik closes with Asta\nRurik: attack\nnext\n", 1,
                  "spear in hand; 1 action left; holds Asta with spear; in close combat with Asta");
#define RIDER "fighter Horse\nfighter Ulf: riding Horse\nweapon bow: unstrung\nweapon mace: tied\n"
    assert_stands(state, "rq3-house", RIDER, 0, "carries Ulf");
    assert_stands(state, "rq3-house", RIDER, 1,
                  "mounted on Horse; bow and mace in hand; bow is not loaded; bow is not strung; "
                  "mace is tied on");
}

static void house_rules_show_their_own_state(void **state) {
    /* 4 + DEX 13, as she has no INT. Both points have gone on the attacks. */
    assert_stands(state, "action-points",
                  PAIR "round\nAsta rolls 4 for initiative\nAsta: attack, attack\nnext\n", 0,
                  ">attack Rurik with sword@1.2 (pass 2); sword in hand; initiative 17; "
                  "0 points left");
    assert_stands(state, "rolled-initiative", PAIR "round\nAsta rolls 3 for initiative\n", 0,
                  "sword in hand; rolled 3 for initiative");
    assert_stands(state, "engagements", PAIR "round\nAsta: attack\nnext\n", 0,
                  "sword in hand; 2 actions left; in group 1");
    assert_stands(state, "reach-first", PAIR "round\nAsta: attack\nfinish\n", 1,
                  "spear in hand; past first contact with Asta");
    assert_stands(state, "dex-ranks", PAIR "weapon heavy crossbow\nround\nRurik: shoot\nfinish\n",
                  1, "spear and heavy crossbow in hand; heavy crossbow is being reloaded@3");
}

static void entries_stack_and_may_answer_in_any_shape(void **state) {
    set_script("house",
               "local FIXED = { 'fixed', { text = 'frozen', round = 2 } }\n"
               "return { status = {\n"
               "  in_hand = false,\n"
               "  down = function(fighter) return parent.status.down(fighter) and 'prone' end,\n"
               "  a = function() return { nil, 'gap', false, { text = 'timed', round = 3, sr = 4 } "
               "} end,\n"
               "  b = function() return FIXED end,\n"
               "  c = function() return {} end,\n"
               "  d = function(fighter) fighter.asked = (fighter.asked or 0) + 1\n"
               "    return 'asked ' .. fighter.asked end } }");
    fixture at = start_fight(state, "rqg+house", NULL, PAIR "round\nAsta falls\n");
    for (int i = 0; i < 2; i++)
        assert_same_lines(tell(&at, 0), strdup("prone; gap; timed@3.4; fixed; frozen@2; asked 1"));
    end_fight(&at);
}

static void a_wrong_answer_is_blamed_on_its_function(void **state) {
    static const char *const cases[][2] = {
        {"return true", "status.luck must give words for each line, but gave a boolean"},
        {"return { 7 }", "but gave a number"},
        {"return { round = 2 }", "but gave nil"},
        {"return { text = 'a', rounds = 2 }", "the key 'rounds'"},
        {"return { 'a', text = 'b' }", "must give each line as text"},
        {"return { text = 'a', round = 1.5 }", "`round` as a whole number from 1"},
        {"return { text = 'a', sr = 2 }", "the `round` that its `sr` is in"},
        {"return { text = 'a', ends = 3 }", "must give an act for `ends`"},
        {"return { text = 'a', ends = { action = 'a' }, round = 1 }", "but not both"},
        {"return dice.roll(6)", "dice.roll cannot be used"},
        {"fight.remove(fighter)", "fight.remove cannot be used"},
    };
    for (size_t i = 0; i < SRK_COUNT(cases); i++) {
        char script[256];
        snprintf(script, sizeof script, "return { status = {\nluck = function(fighter) %s end } }",
                 cases[i][0]);
        set_script("house", script);
        fixture at = start_fight(state, "rqg+house", NULL, PAIR);
        srk_situation *situation;
        srk_error error;
        assert_int_equal(srk_situation_new(at.fight, &situation, &error), SRK_ERROR_SCRIPT);
        assert_null(situation);
        assert_contains(error.message, cases[i][1]);
        assert_string_equal(error.file, "house.lua");
        assert_int_equal(error.line, 2);
        say(at.fight, "round\nAsta: attack\nfinish\n");
        end_fight(&at);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fighters_come_with_their_group_side_and_gear),
        cmocka_unit_test(a_spell_is_under_way_and_then_lasts),
        cmocka_unit_test(an_effect_ends_when_it_was_said_to_under_every_shipped_ruleset),
        cmocka_unit_test(weapons_are_in_hand_loaded_or_dropped),
        cmocka_unit_test(what_befalls_a_fighter_shows),
        cmocka_unit_test(with_dice_points_are_always_shown),
        cmocka_unit_test(the_difficult_situations_of_rq3_show),
        cmocka_unit_test(house_rules_show_their_own_state),
        cmocka_unit_test(entries_stack_and_may_answer_in_any_shape),
        cmocka_unit_test(a_wrong_answer_is_blamed_on_its_function),
    };
    return RUN_TESTS(tests);
}
