/* Saying, undoing and redoing. */
#include <stdlib.h>
#include <string.h>

#include "support.h"

static srk_error error;

#define ROUND "round\nAsta: attack Broo\nBroo: attack Asta\n"

static size_t event_count(const srk_session *session) {
    return srk_fight_event_count(srk_session_about(session)->fight);
}

TEST(undo_and_redo_take_one_line_each) {
    srk_session *session = open_session(FIGHTERS, NULL);
    session_say(session, ROUND "next\nnext");
    assert_string_equal(session_landings(session, "Broo"), "8");
    assert_string_equal(srk_session_about(session)->undo, "next");
    assert_null(srk_session_about(session)->redo);

    session_undo(session);
    assert_string_equal(session_landings(session, "Broo"), "");
    assert_string_equal(session_landings(session, "Asta"), "7");
    assert_int_equal(srk_session_about(session)->kept, event_count(session));

    size_t before = event_count(session);
    session_redo(session);
    assert_string_equal(session_landings(session, "Broo"), "8");
    assert_int_equal(srk_session_about(session)->kept, before);
    assert_int_equal(srk_session_redo(session, &error), SRK_ERROR_INPUT);
    assert_string_equal(error.message, "there is nothing to redo");
    srk_session_free(session);
}

TEST(a_new_line_ends_redoing_and_a_mistake_does_not) {
    srk_session *session = open_session(FIGHTERS, NULL);
    session_say(session, ROUND);
    session_undo(session);
    assert_int_equal(srk_session_say(session, "  Broo: atack", &error), SRK_ERROR_INPUT);
    assert_int_equal(error.column, 9);
    assert_contains(error.message, "did you mean 'attack'?");
    session_say(session, "   ");
    assert_string_equal(srk_session_about(session)->redo, "Broo: attack Asta");
    session_say(session, "  Broo: dodge");
    assert_null(srk_session_about(session)->redo);
    assert_string_equal(srk_session_about(session)->undo, "Broo: dodge");
    srk_session_free(session);
}

TEST(undo_goes_back_through_the_file_in_the_order_that_it_applied) {
    const char *text = FIGHTERS "round\nat 7 Broo falls\nAsta: attack Broo\n"
                                "expect Asta attack at 7\n";
    static const char *const backwards[] = {
        "at 7 Broo falls", "Asta: attack Broo", "round",        "weapon club",
        "fighter Broo",    "weapon sword",      "fighter Asta",
    };
    const size_t count = sizeof backwards / sizeof *backwards;
    srk_session *session = open_session(text, NULL);
    char *whole = session_save(session);
    for (size_t i = 0; i < count; i++) {
        assert_contains(srk_session_about(session)->undo, backwards[i]);
        session_undo(session);
        assert_contains(srk_session_about(session)->redo, backwards[i]);
    }
    assert_int_equal(event_count(session), 0);
    assert_int_equal(srk_session_undo(session, &error), SRK_ERROR_INPUT);
    for (size_t i = 0; i < count; i++)
        session_redo(session);
    char *again = session_save(session);
    assert_string_equal(again, whole);

    session_undo(session);
    session_say(session, "next\nAsta falls");
    char *changed = session_save(session);
    assert_lacks(changed, "Broo falls");
    assert_save_is_true(session);
    free(whole);
    free(again);
    free(changed);
    srk_session_free(session);
}

TEST(settings_are_taken_until_the_first_round) {
    srk_session *session = open_session("", &(srk_session_settings){.has_seed = true, .seed = 3});
    session_say(session,
                FIGHTERS "option round_length 7\nseed 9\nrules rqg-quickstart\n" ROUND "finish");
    assert_int_equal(srk_session_about(session)->seed, 9);
    assert_string_equal(srk_rules_about(srk_session_about(session)->rules)->name, "rqg-quickstart");
    assert_string_equal(session_landings(session, "Asta"), "7");
    assert_string_equal(session_landings(session, "Broo"), "");
    assert_int_equal(srk_session_say(session, "seed 1", &error), SRK_ERROR_INPUT);
    assert_contains(error.message, "before the first round");
    assert_save_is_true(session);
    srk_session_free(session);
}

TEST(a_bad_setting_changes_nothing) {
    srk_session *session = open_session("", NULL);
    session_say(session, FIGHTERS);
    session_undo(session);
    assert_int_equal(srk_session_say(session, "rules rgq", &error), SRK_ERROR_NOT_FOUND);
    assert_int_equal(error.column, 7);
    assert_int_equal(srk_session_say(session, "option round_lenth 9", &error), SRK_ERROR_INPUT);
    assert_contains(error.message, "did you mean 'round_length'?");
    assert_contains(srk_session_about(session)->redo, "weapon club");
    session_redo(session);
    session_say(session, ROUND "finish");
    assert_string_equal(session_landings(session, "Broo"), "8");
    srk_session_free(session);
}

TEST(a_statement_that_would_stop_the_round_is_refused) {
    srk_session *session = open_session(FIGHTERS, NULL);
    session_say(session, "weapon banana\nround\nAsta: attack Broo");
    assert_int_equal(srk_session_say(session, "Broo: attack with banana", &error), SRK_ERROR_INPUT);
    assert_contains(error.message, "banana needs an SR");
    session_say(session, "finish\nusually Broo: attack with banana\nround");
    assert_string_equal(session_landings(session, "Asta"), "7");

    /* Those orders have stopped this one, which must not keep anyone from speaking. */
    session_say(session, "Asta: attack Broo\nBroo: attack with club\nfinish");
    assert_string_equal(session_landings(session, "Broo"), "8");
    srk_session_free(session);
}

TEST(a_check_is_kept_for_the_save) {
    srk_session *session = open_session(FIGHTERS, NULL);
    session_say(session, ROUND "expect Asta attack at 7\n# The Broo is slower.");
    assert_int_equal(srk_session_say(session, "expect Atsa attack at 7", &error), SRK_ERROR_INPUT);
    char *text = session_save(session);
    assert_contains(text, "\nexpect Asta attack at 7\n# The Broo is slower.\n");
    assert_save_is_true(session);
    free(text);
    srk_session_free(session);
}

static int roll_next(void *count, int sides) {
    return 1 + (*(int *)count)++ % sides;
}

TEST(the_hosts_dice_are_asked_again_only_for_a_new_line) {
    int asked = 0;
    srk_session *session = open_session(
        FIGHTERS, &(srk_session_settings){.roll = true, .roller = {roll_next, &asked}});
    session_say(session, ROUND "next\nnext");
    int first = asked;
    assert_true(first > 0);
    char *before = session_save(session);
    session_undo(session);
    session_undo(session);
    session_redo(session);
    session_redo(session);
    assert_int_equal(srk_session_reload(session, &error), SRK_OK);
    char *after = session_save(session);
    assert_string_equal(after, before);
    assert_save_is_true(session);
    assert_int_equal(asked, first);

    session_undo(session);
    session_undo(session);
    session_say(session, "next");
    assert_true(asked > first);
    free(before);
    free(after);
    srk_session_free(session);
}

TEST(a_command_behind_its_back_is_refused) {
    srk_session *session = open_session(FIGHTERS, NULL);
    srk_fight *fight = srk_session_about(session)->fight;
    srk_command round = {.kind = SRK_COMMAND_ROUND};
    assert_int_equal(srk_fight_say(fight, "round", &error), SRK_ERROR_USAGE);
    assert_contains(error.message, "srk_session_say");
    assert_int_equal(srk_fight_do(fight, &round, &error), SRK_ERROR_USAGE);
    session_say(session, "round");
    session_say(session, "Asta: attack");
    assert_int_equal(srk_fight_step(fight, NULL, &error), SRK_ERROR_USAGE);
    assert_int_equal(srk_fight_finish_round(fight, &error), SRK_ERROR_USAGE);
    assert_string_equal(session_landings(session, "Asta"), "");
    session_say(session, "finish");
    assert_string_not_equal(session_landings(session, "Asta"), "");
    assert_save_is_true(session);
    srk_session_free(session);
}

TEST(a_replay_knows_of_late_failures_beforehand) {
    srk_session *session = open_session(FIGHTERS, NULL);
    session_say(session, ROUND "next\nAsta fails\nnext\nBroo fails\n" ROUND "next\nAsta fails");
    srk_fight *fight = srk_session_about(session)->fight;
    assert_non_null(nth_event(fight, "rewind", 2));
    char *told = story_of(fight, false);
    session_undo(session);
    session_redo(session);
    fight = srk_session_about(session)->fight;
    assert_null(nth_event(fight, "rewind", 0));
    assert_same_lines(story_of(fight, false), told);
    assert_save_is_true(session);
    srk_session_free(session);
}

TEST(a_line_that_a_late_failure_made_pointless_is_still_replayed) {
    srk_session *session = open_session(FIGHTERS, NULL);
    set_script("echo", "return { on = { landed = function(act) if act.action == 'attack' and not "
                       "act.failed then fight.declare(act.actor, 'other') end end } }");
    session_say(session, "rules rqg+echo\n" ROUND "next\ncancel Asta other\nAsta fails\nnext");
    char *told = story_of(srk_session_about(session)->fight, false);
    assert_contains(told, "changes nothing");
    session_undo(session);
    session_redo(session);
    assert_same_lines(story_of(srk_session_about(session)->fight, false), told);
    srk_session_free(session);
}

TEST(failures_that_change_nothing_are_told_by_strike_rank) {
    srk_session *session = open_session(FIGHTERS, NULL);
    session_say(session, "round\nat 10 Asta fails\nAsta fails\nat 6 Broo fails\nfinish");
    const srk_fight *fight = srk_session_about(session)->fight;
    assert_contains(nth_event(fight, "note", 0)->text, "on 6");
    assert_contains(nth_event(fight, "note", 1)->text, "on 10");
    assert_contains(nth_event(fight, "note", 2)->text, "this round");
    assert_save_is_true(session);
    srk_session_free(session);
}

TEST(a_side_goes_with_the_line_that_began_it) {
    const char *const lines[] = {"add Duck: side birds", "Duck: atack"};
    srk_session *session = open_session(FIGHTERS ROUND, NULL);
    srk_view *view;
    srk_comparison *comparison;
    session_say(session, lines[0]);
    session_undo(session);
    srk_fight *fight = srk_session_about(session)->fight;
    const srk_fight *fights[] = {fight};
    assert_int_not_equal(srk_comparison_new_for(fights, 1, "birds", &comparison, &error), SRK_OK);
    assert_contains(error.message, "birds");

    assert_int_equal(srk_session_say_all(session, (srk_words){lines, 2}, NULL, &error),
                     SRK_ERROR_INPUT);
    assert_int_not_equal(srk_view_new(fight, "birds", 0, &view, &error), SRK_OK);
    assert_contains(error.message, "birds");
    srk_session_free(session);
}

TEST(undoing_and_redoing_without_end_uses_up_no_limit) {
    assert_int_equal(srk_context_set_limit(test_context, SRK_LIMIT_EVENTS, 512 * 1024), SRK_OK);
    srk_session *session = open_session(FIGHTERS, NULL);
    session_say(session, ROUND "finish");
    for (int i = 0; i < 600; i++) {
        session_undo(session);
        session_redo(session);
    }
    assert_string_equal(session_landings(session, "Broo"), "8");
    srk_session_free(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONTEXT_TEST(undo_and_redo_take_one_line_each),
        CONTEXT_TEST(a_new_line_ends_redoing_and_a_mistake_does_not),
        CONTEXT_TEST(undo_goes_back_through_the_file_in_the_order_that_it_applied),
        CONTEXT_TEST(settings_are_taken_until_the_first_round),
        CONTEXT_TEST(a_bad_setting_changes_nothing),
        CONTEXT_TEST(a_statement_that_would_stop_the_round_is_refused),
        CONTEXT_TEST(a_replay_knows_of_late_failures_beforehand),
        CONTEXT_TEST(a_line_that_a_late_failure_made_pointless_is_still_replayed),
        CONTEXT_TEST(a_check_is_kept_for_the_save),
        CONTEXT_TEST(the_hosts_dice_are_asked_again_only_for_a_new_line),
        CONTEXT_TEST(failures_that_change_nothing_are_told_by_strike_rank),
        CONTEXT_TEST(a_side_goes_with_the_line_that_began_it),
        CONTEXT_TEST(undoing_and_redoing_without_end_uses_up_no_limit),
        CONTEXT_TEST(a_command_behind_its_back_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
