/* A faulty house rule gets an error that says what is wrong, and its host carries on. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

static const char FIGHT[] =
    PAIR "usually Asta: attack with sword\nusually Rurik: attack\nround\nround\n";

typedef struct fault {
    const char *layer; /* The inside of the table that the script returns. */
    srk_status status;
    const char *message;
} fault;

#define ON(hook, body) "on = { " hook " = function(x) " body " end }"
#define ATTACK(fields) "actions = { attack = { " fields " } }"
#define COST(body) ATTACK("extra = { odd = function(x) " body " end }")
#define ECHO(fields) "actions = { echo = { help = '-', cost = {}, " fields " } }, "
#define ECHOES ON("landed", "fight.insert(x.actor, 'echo')")

/* Gives the events, or NULL and the error. */
static char *play_under(void **state, const char *layer, srk_error *error) {
    char script[1024];
    snprintf(script, sizeof script, "return { %s }", layer);
    set_script("house", script);
    srk_scenario *scenario = read_under(state, "rqg+house", FIGHT);
    srk_fight *fight = NULL;
    *error = (srk_error){0};
    char *events = srk_scenario_play(scenario, NULL, &fight, error) ? NULL : tell_events(fight);
    srk_fight_free(fight);
    srk_scenario_free(scenario);
    return events;
}

static void assert_faults(void **state, const fault *faults, size_t count) {
    srk_context_set_limit(*state, SRK_LIMIT_FUEL, 3000000);
    for (const fault *one = faults; one < faults + count; one++) {
        srk_error error;
        free(play_under(state, one->layer, &error));
        if (error.status != one->status || !strstr(error.message, one->message) || !*error.file ||
            error.line < 1)
            fail_msg("%s\ngave status %d at %s:%d: %s", one->layer, error.status, error.file,
                     error.line, error.message);
    }
}

static void assert_plays(void **state, const char *layer, const char *event) {
    srk_error error;
    char *events = play_under(state, layer, &error);
    assert_done(error.status, &error);
    assert_contains(events, event);
    free(events);
}

TEST(answers_of_the_wrong_type) {
    static const fault faults[] = {
        {COST("return 'two'"), SRK_ERROR_SCRIPT, "must return a number"},
        {COST("return 1.5"), SRK_ERROR_SCRIPT, "whole number"},
        {COST("return 1 << 40"), SRK_ERROR_SCRIPT, "the limit is"},
        {COST("fight.remove(x.actor)"), SRK_ERROR_SCRIPT, "only answers a question"},
        {ATTACK("forbids = { odd = function() return true end }"), SRK_ERROR_SCRIPT, "in words"},
        {ATTACK("forbids = { odd = function() return 'no', 7 end }"), SRK_ERROR_SCRIPT, "code"},
        {ATTACK("lanes = function() return 'hands' end"), SRK_ERROR_SCRIPT, "list of lanes"},
        {ATTACK("lanes = function() return { 'hand' } end"), SRK_ERROR_SCRIPT, "'hands'?"},
        {ATTACK("phase = function() return {} end"), SRK_ERROR_SCRIPT, "phase"},
        {ATTACK("uses = function() return { 1 } end"), SRK_ERROR_SCRIPT, "slot"},
        {ATTACK("prepare = function() return {} end"), SRK_ERROR_SCRIPT, "in words"},
        {ON("proposed", "x.latest = 'soon'"), SRK_ERROR_SCRIPT, "`latest`"},
        {"timing = { stage = function() return -1 end }", SRK_ERROR_SCRIPT, "less than 0"},
        {"timing = { show = function() return {} end }", SRK_ERROR_SCRIPT, "must return text"},
        {"timing = { declares = function() end }", SRK_ERROR_SCRIPT, "must return a number"},
        {ON("landed", "fight.insert(x.actor, 'attack', { target = 3 })"), SRK_ERROR_SCRIPT,
         "not a fighter"},
    };
    assert_faults(state, faults, SRK_COUNT(faults));
}

TEST(a_wrong_answer_is_blamed_on_the_function_that_gave_it) {
    static const char *const layers[] = {
        ATTACK("\nlanes = function() return { 'hand' } end"),
        ATTACK("\nuses = function() return 'luck' end"),
        ATTACK("\noverflow = function() return 'spill' end"),
        ATTACK("\nforbids = { odd = function() return 'no', 'never' end }"),
        ATTACK("\nprepare = function() return 'no', 'never' end"),
    };
    for (size_t i = 0; i < SRK_COUNT(layers); i++) {
        srk_error error;
        free(play_under(state, layers[i], &error));
        assert_string_equal(error.file, "house.lua");
        assert_int_equal(error.line, 2);
    }
}

TEST(fields_that_the_engine_keeps_are_replaced) {
    static const fault faults[] = {
        {ON("join", "x.plan = 3"), SRK_ERROR_SCRIPT, "`plan`"},
        {ON("join", "x.plan = rules.tables"), SRK_ERROR_SCRIPT, "`plan`"},
        {ON("join", "x.this_round = nil"), SRK_ERROR_SCRIPT, "`this_round`"},
        {ON("join", "x.weapons = 'none'"), SRK_ERROR_SCRIPT, "`weapons`"},
        {ON("join", "x.id = 3 - x.id"), SRK_ERROR_SCRIPT, "fighter"},
    };
    assert_faults(state, faults, SRK_COUNT(faults));
    assert_plays(state, ON("accepted", "x.id = 99"), "2.7 act Asta attack");
    assert_plays(state, ON("round_end", "fight.find('Asta').plan = { 1, 'two', {} }"),
                 "2.7 act Asta attack");
}

TEST(rules_that_never_stop) {
    static const fault faults[] = {
        {ECHO("") ECHOES, SRK_ERROR_LIMIT, "on one strike rank"},
        {ECHO("overflow = 'allow', extra = { one = function() return 1 end }") ECHOES,
         SRK_ERROR_LIMIT, "in one round"},
        {ECHO("") ON("accepted", "fight.insert(x.actor, 'echo')"), SRK_ERROR_LIMIT, "deeply"},
        {ECHO("") ON("fighter_round", "repeat fight.insert(x, 'echo') until false"),
         SRK_ERROR_LIMIT, "actions waiting"},
        {ECHO("")
             ON("fighter_round", "repeat fight.cancel(fight.insert(x, 'echo'), '-') until false"),
         SRK_ERROR_LIMIT, "too long"},
        {ECHO("cancelled = function(x) fight.cancel(fight.insert(x.actor, 'echo'), '-') end")
             ON("fighter_round", "fight.cancel(fight.insert(x, 'echo'), '-')"),
         SRK_ERROR_LIMIT, "deeply"},
        {COST("return x.late and 1") ", on = { moved = function(x) x.late = not x.late "
                                     "fight.retime(x.actor, '-') end, accepted = function(x) "
                                     "x.late = true fight.retime(x.actor, '-') end }",
         SRK_ERROR_LIMIT, "too long"},
        {COST("return fight.when(x)"), SRK_ERROR_LIMIT, "deeply"},
        {"tactics = function(x) fight.try(x, 'attack') fight.ask(x) end, " ON("landed",
                                                                              "fight.ask(x.actor)"),
         SRK_ERROR_LIMIT, "deeply"},
        {ATTACK("describe = function(x) return rules.actions.attack.describe(x) .. '' end"),
         SRK_ERROR_LIMIT, ""},
    };
    assert_faults(state, faults, SRK_COUNT(faults));
}

TEST(words_that_go_wrong) {
    static const fault faults[] = {
        {ATTACK("describe = function() error('tongue-tied') end"), SRK_ERROR_SCRIPT, "tongue-tied"},
        {"timing = { show = function() error('no clock') end }", SRK_ERROR_SCRIPT, "no clock"},
        {"timing = { show = function() fight.note('-') end }", SRK_ERROR_SCRIPT, "a question"},
    };
    assert_faults(state, faults, SRK_COUNT(faults));
    assert_plays(state, "timing = { show = function(sr) print(sr) return sr end }", "1.3 print");
}

TEST(pcall_cannot_leave_the_engines_work_half_done) {
    static const fault faults[] = {
        {ECHO("extra = { odd = function() error('priceless') end }")
             ON("fighter_round", "pcall(fight.declare, x, 'echo')"),
         SRK_ERROR_SCRIPT, "priceless"},
        {ATTACK("cancelled = function() error('stubborn') end") ", " ON(
             "landed", "pcall(pcall, fight.remove, x.target)"),
         SRK_ERROR_SCRIPT, "stubborn"},
        {ON("fighter_round", "pcall(chance.of, 'attack', x)"), SRK_ERROR_SCRIPT, "nil"},
        {"timing = { show = function() assert(not fight.scene().shy, 'shy') return '-' end }, " ON(
             "landed", "fight.scene().shy = true pcall(fight.note, '-') fight.scene().shy = nil"),
         SRK_ERROR_SCRIPT, "shy"},
    };
    assert_faults(state, faults, SRK_COUNT(faults));
}

TEST(pcall_catches_a_scripts_own_errors_wherever_it_is) {
    assert_plays(state, ON("fighter_round", "assert(not pcall(fight.declare, x, 'jig'))"),
                 "2.7 act Asta attack");
    assert_plays(state, COST("pcall(pcall, error) return not pcall(error) and 1"),
                 "2.8 act Asta attack");
}

TEST(one_who_is_put_out_while_preparing_does_not_act) {
    assert_plays(state,
                 ECHO("prepare = function(x) fight.remove(x.actor) end")
                     ON("fighter_round", "fight.insert(x, 'echo')"),
                 "1.0 refused Asta echo Asta is out of the fight");
}

TEST(a_reason_to_retime_lasts_into_the_first_round) {
    assert_plays(
        state,
        ECHO(
            "extra = { one = function(x) return x.late and 2 or 1 end }") "on = { ready = "
                                                                          "function(x) "
                                                                          "fight.retime(x, 'dawn') "
                                                                          "end, round_start = "
                                                                          "function() "
                                                                          "fight.insert(fight.find("
                                                                          "'Asta'), 'echo').late = "
                                                                          "true end }",
        "1.0 moved Asta echo dawn");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_of_the_wrong_type),
        cmocka_unit_test(a_wrong_answer_is_blamed_on_the_function_that_gave_it),
        cmocka_unit_test(fields_that_the_engine_keeps_are_replaced),
        cmocka_unit_test(rules_that_never_stop),
        cmocka_unit_test(words_that_go_wrong),
        cmocka_unit_test(pcall_cannot_leave_the_engines_work_half_done),
        cmocka_unit_test(pcall_catches_a_scripts_own_errors_wherever_it_is),
        cmocka_unit_test(one_who_is_put_out_while_preparing_does_not_act),
        cmocka_unit_test(a_reason_to_retime_lasts_into_the_first_round),
    };
    return RUN_TESTS(tests);
}
