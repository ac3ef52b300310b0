/* Calls that break a function's contract get SRK_ERROR_USAGE, and harm nothing. */
#include <string.h>

#include "support.h"

#define REFUSES(call) assert_int_equal(call, SRK_ERROR_USAGE)
#define ASSERT_OK(call) assert_int_equal(call, SRK_OK)
#define FIGHT(foe)                                                                                 \
    "fighter Asta: DEX 13, SIZ 12, STR 12, CON 12, side red\nweapon broadsword: skill 60\n"        \
    "fighter " foe ", DEX 10, SIZ 12, STR 12, CON 12\nweapon broadsword: skill 60\n"               \
    "usually Asta: attack\n"

static const char duel[] = FIGHT("Broo: side blue");
static const srk_command next = {.kind = SRK_COMMAND_NEXT};
static const srk_reserved used = {.zero[7] = 1};

static srk_context *context;
static srk_rules *rules;
static srk_scenario *scenario;
static srk_fight *fight;

static void ignore(void *user, const char *text, size_t size) {
    (void)user, (void)text, (void)size;
}

static void ignore_word(void *user, size_t start, const char *word) {
    (void)user, (void)start, (void)word;
}

static void ignore_verdict(void *user, const srk_verdict *verdict) {
    (void)user, (void)verdict;
}

static int make_all(void **state) {
    (void)state;
    return srk_context_new(NULL, &context) || srk_rules_load(context, "rqg", &rules, NULL) ||
           srk_scenario_read(context, duel, strlen(duel), NULL, &scenario, NULL) ||
           srk_scenario_play(scenario, NULL, &fight, NULL);
}

static int free_all(void **state) {
    (void)state;
    srk_fight_free(fight);
    srk_scenario_free(scenario);
    srk_rules_free(rules);
    srk_context_free(context);
    return 0;
}

TEST(statuses_have_stable_names) {
    assert_string_equal(srk_status_name(SRK_OK), "ok");
    assert_string_equal(srk_status_name(SRK_ERROR_NOT_FOUND), "not_found");
    assert_string_equal(srk_status_name(SRK_ERROR_NO_FIT), "no_fit");
    assert_string_equal(srk_status_name((srk_status)99), "unknown");
    assert_string_equal(srk_version(), SRK_VERSION);
}

TEST(primitives) {
    srk_timeline *timeline;
    REFUSES(srk_cost_add(NULL, (srk_term){0}));
    REFUSES(srk_timeline_new(NULL, 12, NULL));
    REFUSES(srk_timeline_new(&(srk_allocator){0}, 12, &timeline));
    ASSERT_OK(srk_timeline_new(NULL, 12, &timeline));
    REFUSES(srk_timeline_assign(NULL, timeline));
    REFUSES(srk_timeline_assign(timeline, NULL));
    REFUSES(srk_timeline_add_actor(NULL, NULL));
    REFUSES(srk_timeline_add(NULL, &(srk_plan){0}, NULL));
    REFUSES(srk_timeline_add(timeline, NULL, NULL));
    REFUSES(srk_timeline_preview(NULL, &(srk_plan){0}, NULL));
    REFUSES(srk_timeline_preview(timeline, NULL, NULL));
    REFUSES(srk_timeline_next_round(NULL));
    srk_timeline_free(timeline);
}

TEST(contexts_and_rules) {
    srk_rules *loaded;
    srk_checkup *checkup;
    REFUSES(srk_context_new(NULL, NULL));
    REFUSES(srk_context_add_folder(NULL, "."));
    REFUSES(srk_context_add_folder(context, NULL));
    REFUSES(srk_context_set_limit(NULL, SRK_LIMIT_FUEL, 1));
    REFUSES(srk_rules_load(NULL, "rqg", &loaded, NULL));
    ASSERT_OK(srk_rules_load(context, NULL, &loaded, NULL));
    assert_string_equal(srk_rules_about(loaded)->name, "rqg");
    srk_rules_free(loaded);
    REFUSES(srk_rules_load(context, "rqg", NULL, NULL));
    REFUSES(srk_rules_set_option(NULL, "round_length", "10", NULL));
    REFUSES(srk_rules_set_option(rules, NULL, "10", NULL));
    REFUSES(srk_rules_set_option(rules, "round_length", NULL, NULL));
    srk_rule_names *names;
    REFUSES(srk_rule_names_new(NULL, NULL, &names, NULL));
    REFUSES(srk_rule_names_new(rules, NULL, NULL, NULL));
    REFUSES(srk_checkup_new(NULL, "rqg", NULL, &checkup, NULL));
    REFUSES(srk_checkup_new(context, NULL, NULL, &checkup, NULL));
    REFUSES(srk_checkup_new(context, "rqg", NULL, NULL, NULL));
    REFUSES(
        srk_checkup_new(context, "rqg", &(srk_checkup_settings){.reserved = used}, &checkup, NULL));
}

TEST(imports) {
    srk_import *imported;
    const srk_import_text text = {.text = "STR 9 DEX 9", .size = 11};
    REFUSES(srk_import_new(NULL, &text, 1, NULL, &imported, NULL));
    REFUSES(srk_import_new(context, NULL, 1, NULL, &imported, NULL));
    REFUSES(srk_import_new(context, &text, 1, NULL, NULL, NULL));
    REFUSES(srk_import_new(context, &(srk_import_text){.size = 1}, 1, NULL, &imported, NULL));
    REFUSES(srk_import_new(context, &text, 1, &(srk_import_settings){.reserved = used}, &imported,
                           NULL));
}

TEST(fights) {
    srk_fight *made;
    REFUSES(srk_fight_new(NULL, NULL, &made, NULL));
    REFUSES(srk_fight_new(rules, NULL, NULL, NULL));
    REFUSES(srk_fight_new(rules, &(srk_fight_settings){.reserved = used}, &made, NULL));
    REFUSES(srk_fight_say(NULL, "round", NULL));
    REFUSES(srk_fight_say(fight, NULL, NULL));
    REFUSES(srk_fight_do(NULL, &next, NULL));
    REFUSES(srk_fight_do(fight, NULL, NULL));
    REFUSES(srk_fight_step(NULL, NULL, NULL));
    REFUSES(srk_fight_finish_round(NULL, NULL));
    REFUSES(srk_command_write(NULL, &next, ignore, NULL, NULL));
    REFUSES(srk_command_write(rules, NULL, ignore, NULL, NULL));
    REFUSES(srk_command_write(rules, &next, NULL, NULL, NULL));
    REFUSES(srk_event_write_json(NULL, ignore, NULL));
    REFUSES(srk_event_write_json(srk_fight_event(fight, 0), NULL, NULL));
}

TEST(questions) {
    srk_clock clock;
    srk_forecast *forecast;
    srk_choices *choices;
    srk_situation *situation;
    REFUSES(srk_fight_clock(NULL, &clock, NULL));
    REFUSES(srk_fight_clock(fight, NULL, NULL));
    REFUSES(srk_forecast_new(NULL, &forecast, NULL));
    REFUSES(srk_forecast_new(fight, NULL, NULL));
    REFUSES(srk_forecast_say(NULL, "round", &forecast, NULL));
    REFUSES(srk_forecast_say(fight, NULL, &forecast, NULL));
    REFUSES(srk_forecast_say(fight, "round", NULL, NULL));
    REFUSES(srk_forecast_roll(NULL, "roll", &forecast, NULL));
    REFUSES(srk_forecast_roll(fight, NULL, &forecast, NULL));
    REFUSES(srk_forecast_roll(fight, "roll", NULL, NULL));
    REFUSES(srk_forecast_do(NULL, &next, &forecast, NULL));
    REFUSES(srk_forecast_do(fight, NULL, &forecast, NULL));
    REFUSES(srk_forecast_do(fight, &next, NULL, NULL));
    REFUSES(srk_choices_new(NULL, "Asta", false, &choices, NULL));
    REFUSES(srk_choices_new(fight, NULL, false, &choices, NULL));
    REFUSES(srk_choices_new(fight, "Asta", false, NULL, NULL));
    REFUSES(srk_choices_menu(NULL, "Asta", false, &choices, NULL));
    REFUSES(srk_choices_menu(fight, NULL, false, &choices, NULL));
    REFUSES(srk_choices_after(NULL, "Asta", NULL, 0, &choices, NULL));
    REFUSES(srk_choices_after(fight, NULL, NULL, 0, &choices, NULL));
    REFUSES(srk_choices_after(fight, "Asta", NULL, 1, &choices, NULL));
    srk_sheets *sheets;
    REFUSES(srk_sheets_new(NULL, &sheets, NULL));
    REFUSES(srk_sheets_new(fight, NULL, NULL));
    REFUSES(srk_scenario_sheets(NULL, &sheets, NULL));
    REFUSES(srk_sheets_write_json(NULL, NULL, NULL));
    REFUSES(srk_situation_new(NULL, &situation, NULL));
    REFUSES(srk_situation_new(fight, NULL, NULL));
    REFUSES(srk_view_new(NULL, NULL, 0, &(srk_view *){NULL}, NULL));
    REFUSES(srk_view_new(fight, NULL, 0, NULL, NULL));
    REFUSES(srk_simulation_tally(NULL, NULL, NULL));
    const char *kind;
    REFUSES(srk_fight_line_kind(NULL, "", &kind, NULL));
    REFUSES(srk_fight_line_kind(fight, NULL, &kind, NULL));
    REFUSES(srk_fight_line_kind(fight, "", NULL, NULL));
    REFUSES(srk_fight_complete(NULL, "", ignore_word, NULL, NULL));
    REFUSES(srk_fight_complete(fight, NULL, ignore_word, NULL, NULL));
    REFUSES(srk_fight_complete(fight, "", NULL, NULL, NULL));
}

TEST(sessions) {
    srk_session *session;
    REFUSES(srk_session_open(NULL, "", 0, NULL, &session, NULL));
    REFUSES(srk_session_open(context, NULL, 1, NULL, &session, NULL));
    REFUSES(srk_session_open(context, "", 0, NULL, NULL, NULL));
    REFUSES(srk_session_open(context, "", 0, &(srk_session_settings){.reserved = used}, &session,
                             NULL));
    REFUSES(srk_session_open(context, "", 0, &(srk_session_settings){.options = {NULL, 1}},
                             &session, NULL));
    ASSERT_OK(srk_session_open(context, NULL, 0, NULL, &session, NULL));
    REFUSES(srk_session_say(NULL, "round", NULL));
    REFUSES(srk_session_say(session, NULL, NULL));
    REFUSES(srk_session_do(NULL, &next, NULL));
    REFUSES(srk_session_do(session, NULL, NULL));
    REFUSES(srk_session_do_all(NULL, &next, 1, NULL, NULL));
    REFUSES(srk_session_do_all(session, NULL, 1, NULL, NULL));
    REFUSES(srk_session_say_all(NULL, (srk_words){0}, NULL, NULL));
    REFUSES(srk_session_say_all(session, (srk_words){NULL, 1}, NULL, NULL));
    REFUSES(srk_session_undo(NULL, NULL));
    REFUSES(srk_session_redo(NULL, NULL));
    REFUSES(srk_session_reload(NULL, NULL));
    REFUSES(srk_session_save(NULL, ignore, NULL, NULL));
    REFUSES(srk_session_save(session, NULL, NULL, NULL));
    srk_session_free(session);
}

static srk_status read_with(srk_scenario_settings settings) {
    srk_scenario *read = NULL;
    srk_status status = srk_scenario_read(context, "Asta", 0, &settings, &read, NULL);
    srk_scenario_free(read);
    return status;
}

TEST(scenarios) {
    srk_scenario *read;
    srk_fight *played;
    REFUSES(srk_scenario_read(NULL, "", 0, NULL, &read, NULL));
    REFUSES(srk_scenario_read(context, NULL, 1, NULL, &read, NULL));
    REFUSES(srk_scenario_read(context, "", 0, NULL, NULL, NULL));
    REFUSES(read_with((srk_scenario_settings){.reserved = used}));
    REFUSES(read_with((srk_scenario_settings){.options = {NULL, 1}}));
    REFUSES(read_with((srk_scenario_settings){.rivals = {(const char *[]){NULL}, 1}}));
    REFUSES(srk_scenario_play(NULL, NULL, &played, NULL));
    REFUSES(srk_scenario_play(scenario, NULL, NULL, NULL));
    REFUSES(srk_scenario_play(scenario, &(srk_fight_settings){.reserved = used}, &played, NULL));
    REFUSES(srk_scenario_judge(NULL, fight, ignore_verdict, NULL));
    REFUSES(srk_scenario_judge(scenario, NULL, ignore_verdict, NULL));
    REFUSES(srk_scenario_judge(scenario, fight, NULL, NULL));
}

TEST(cards_and_comparisons) {
    srk_cards *cards;
    REFUSES(srk_cards_new(NULL, &cards, NULL));
    REFUSES(srk_cards_new(scenario, NULL, NULL));
    ASSERT_OK(srk_cards_new(scenario, &cards, NULL));
    REFUSES(srk_cards_write_json(NULL, ignore, NULL));
    REFUSES(srk_cards_write_json(cards, NULL, NULL));

    srk_handout *handout;
    srk_cards *chosen;
    const srk_cards *sets[] = {cards, NULL};
    REFUSES(srk_cards_new_for(NULL, NULL, &chosen, NULL));
    REFUSES(srk_cards_new_for(scenario, &(srk_card_choice){.reserved = used}, &chosen, NULL));
    REFUSES(srk_cards_new_for(scenario, &(srk_card_choice){.fighters.count = 1}, &chosen, NULL));
    REFUSES(srk_handout_new(NULL, 1, false, &handout, NULL));
    REFUSES(srk_handout_new(sets, 2, false, &handout, NULL));
    REFUSES(srk_handout_new(sets, 1, false, NULL, NULL));
    ASSERT_OK(srk_cards_new_for(scenario, &(srk_card_choice){.side = "blue"}, &chosen, NULL));
    sets[1] = chosen;
    REFUSES(srk_handout_new(sets, 2, false, &handout, NULL));
    srk_cards_free(chosen);
    ASSERT_OK(srk_handout_new(sets, 1, false, &handout, NULL));
    REFUSES(srk_handout_write_html(NULL, "", ignore, NULL));
    REFUSES(srk_handout_write_html(handout, NULL, ignore, NULL));
    REFUSES(srk_handout_write_html(handout, "", NULL, NULL));
    srk_handout_free(handout);
    srk_cards_free(cards);

    srk_comparison *comparison;
    const srk_fight *one_missing[] = {fight, NULL};
    REFUSES(srk_comparison_new(NULL, 1, &comparison, NULL));
    REFUSES(srk_comparison_new(one_missing, 2, &comparison, NULL));
    REFUSES(srk_comparison_new(one_missing, 1, NULL, NULL));
    REFUSES(srk_comparison_new_for(one_missing, 2, "red", &comparison, NULL));
    ASSERT_OK(srk_comparison_new(one_missing, 1, &comparison, NULL));
    REFUSES(srk_comparison_write_json(NULL, NULL, ignore, NULL));
    REFUSES(srk_comparison_write_json(comparison, NULL, NULL, NULL));
    REFUSES(srk_comparison_write_svg(NULL, ignore, NULL));
    REFUSES(srk_comparison_write_svg(comparison, NULL, NULL));
    REFUSES(srk_comparison_write_html(NULL, "", NULL, ignore, NULL));
    REFUSES(srk_comparison_write_html(comparison, NULL, NULL, ignore, NULL));
    REFUSES(srk_comparison_write_html(comparison, "", NULL, NULL, NULL));
    srk_comparison_free(comparison);
}

TEST(simulations) {
    srk_simulation *simulation;
    srk_simulation_settings once = {.fights = 1};
    const srk_scenario *one_missing[] = {scenario, NULL};
    REFUSES(srk_simulate(NULL, 1, &once, &simulation, NULL));
    REFUSES(srk_simulate(one_missing, 2, &once, &simulation, NULL));
    REFUSES(srk_simulate(one_missing, 1, NULL, &simulation, NULL));
    REFUSES(srk_simulate(one_missing, 1, &once, NULL, NULL));
    REFUSES(srk_simulate(one_missing, 1, &(srk_simulation_settings){.fights = 1, .reserved = used},
                         &simulation, NULL));
    REFUSES(srk_simulate_with(one_missing, 1, &once, &(srk_simulation_options){.within = -1},
                              &simulation, NULL));
    REFUSES(srk_simulate_with(one_missing, 1, &once, &(srk_simulation_options){.reserved = used},
                              &simulation, NULL));
    ASSERT_OK(srk_simulate(one_missing, 1, &once, &simulation, NULL));
    REFUSES(srk_simulation_write_json(NULL, 0, ignore, NULL));
    REFUSES(srk_simulation_write_json(simulation, 0, NULL, NULL));
    srk_simulation_free(simulation);
}

TEST(sweeps) {
    srk_sweep *sweep;
    const srk_sweep_settings once = {.fights = 1}, later = {.fights = 1, .reserved = used};
    const srk_words own = {(const char *const[]){NULL}, 1};
    const char vary[] = "Broo x=1";
    size_t size = strlen(duel);
    REFUSES(srk_sweep_new(NULL, duel, size, NULL, own, vary, &once, &sweep, NULL));
    REFUSES(srk_sweep_new(context, NULL, size, NULL, own, vary, &once, &sweep, NULL));
    REFUSES(srk_sweep_new(context, duel, size, NULL, own, NULL, &once, &sweep, NULL));
    REFUSES(srk_sweep_new(context, duel, size, NULL, own, vary, NULL, &sweep, NULL));
    REFUSES(srk_sweep_new(context, duel, size, NULL, own, vary, &later, &sweep, NULL));
    REFUSES(srk_sweep_new(context, duel, size, NULL, own, vary, &once, NULL, NULL));
    ASSERT_OK(srk_sweep_new(context, duel, size, NULL, own, vary, &once, &sweep, NULL));
    REFUSES(srk_sweep_write_json(NULL, ignore, NULL));
    REFUSES(srk_sweep_write_json(sweep, NULL, NULL));
    REFUSES(srk_sweep_write_html(NULL, "", ignore, NULL));
    REFUSES(srk_sweep_write_html(sweep, NULL, ignore, NULL));
    REFUSES(srk_sweep_write_html(sweep, "", NULL, NULL));
    srk_sweep_free(sweep);

    srk_openings *openings;
    REFUSES(srk_openings_new(NULL, "Asta", &once, &openings, NULL));
    REFUSES(srk_openings_new(scenario, NULL, &once, &openings, NULL));
    REFUSES(srk_openings_new(scenario, "Asta", NULL, &openings, NULL));
    REFUSES(srk_openings_new(scenario, "Asta", &later, &openings, NULL));
    REFUSES(srk_openings_new(scenario, "Asta", &(srk_sweep_settings){0}, &openings, NULL));
    REFUSES(srk_openings_new(scenario, "Asta", &once, NULL, NULL));
    ASSERT_OK(srk_openings_new(scenario, "Asta", &once, &openings, NULL));
    REFUSES(srk_openings_write_json(NULL, ignore, NULL));
    REFUSES(srk_openings_write_json(openings, NULL, NULL));
    REFUSES(srk_openings_write_html(NULL, "", ignore, NULL));
    REFUSES(srk_openings_write_html(openings, NULL, ignore, NULL));
    REFUSES(srk_openings_write_html(openings, "", NULL, NULL));
    srk_openings_free(openings);
}

/* The error of simulating `text` beside the duel, if there is one. */
static srk_error simulate_beside(const char *text) {
    srk_scenario *other;
    srk_simulation *simulation;
    srk_error error = {0};
    ASSERT_OK(srk_scenario_read(context, text, strlen(text), NULL, &other, NULL));
    srk_simulate((const srk_scenario *[]){scenario, other}, 2,
                 &(srk_simulation_settings){.fights = 1}, &simulation, &error);
    srk_simulation_free(simulation);
    srk_scenario_free(other);
    return error;
}

TEST(a_simulation_is_of_one_fight) {
    ASSERT_OK(simulate_beside("rules rq3-house\n" FIGHT("Broo: side blue, armour 3")).status);
    REFUSES(simulate_beside(FIGHT("Broo x2: side blue")).status);
    assert_non_null(strstr(simulate_beside(FIGHT("Troll: side blue")).message, "'Troll'"));
    assert_non_null(strstr(simulate_beside(FIGHT("Broo: side green")).message, "other sides"));
    assert_non_null(strstr(simulate_beside(FIGHT("Broo: side red")).message, "other sides"));
}

TEST(a_rival_that_does_not_load_is_the_error) {
    static const char text[] = FIGHT("Broo: side blue") "usually Broo: caper\n";
    srk_scenario_settings settings = {.rivals = {(const char *[]){"capers"}, 1}};
    srk_scenario *read;
    srk_error error;
    assert_int_equal(srk_scenario_read(context, text, strlen(text), &settings, &read, &error),
                     SRK_ERROR_NOT_FOUND);
    assert_non_null(strstr(error.message, "'capers'"));
}

TEST(helpers_for_front_ends) {
    srk_axis *axis;
    const char *name;
    srk_scenario *read[1];
    srk_words stacks = {(const char *[]){NULL}, 1};
    REFUSES(srk_axis_new(NULL, (srk_event_list){0}, 12, 12, NULL));
    REFUSES(srk_axis_new(NULL, (srk_event_list){NULL, 1}, 12, 12, &axis));
    REFUSES(srk_axis_new(NULL, (srk_event_list){0}, -1, 12, &axis));
    REFUSES(srk_fight_find_name(NULL, "Asta", &name, NULL));
    REFUSES(srk_fight_find_name(fight, NULL, &name, NULL));
    REFUSES(srk_fight_line_subject(fight, "Asta falls", NULL, NULL));
    REFUSES(srk_scenario_read_each(NULL, duel, strlen(duel), NULL, stacks, read, NULL, NULL));
    REFUSES(srk_scenario_read_each(context, duel, strlen(duel), NULL, stacks, NULL, NULL, NULL));
    REFUSES(srk_scenario_read_each(context, NULL, 1, NULL, stacks, read, NULL, NULL));
}

TEST(servers) {
    srk_server *server;
    REFUSES(srk_server_new(NULL, &server));
    REFUSES(srk_server_new(context, NULL));
    ASSERT_OK(srk_server_new(context, &server));
    REFUSES(srk_server_request(NULL, "{}", 2, ignore, NULL));
    REFUSES(srk_server_request(server, NULL, 2, ignore, NULL));
    REFUSES(srk_server_request(server, "{}", 2, NULL, NULL));
    srk_server_free(server);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(statuses_have_stable_names),
        cmocka_unit_test(primitives),
        cmocka_unit_test(contexts_and_rules),
        cmocka_unit_test(imports),
        cmocka_unit_test(fights),
        cmocka_unit_test(questions),
        cmocka_unit_test(sessions),
        cmocka_unit_test(scenarios),
        cmocka_unit_test(cards_and_comparisons),
        cmocka_unit_test(simulations),
        cmocka_unit_test(sweeps),
        cmocka_unit_test(a_simulation_is_of_one_fight),
        cmocka_unit_test(a_rival_that_does_not_load_is_the_error),
        cmocka_unit_test(helpers_for_front_ends),
        cmocka_unit_test(servers),
    };
    return cmocka_run_group_tests(tests, make_all, free_all);
}
