/* Saving, resuming and reloading. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

static srk_error error;

#define ROUND "round\nAsta: attack Broo\nBroo: attack Asta\n"

/* Asta's blows take this much longer. */
#define SLOW(ranks)                                                                                \
    "return { actions = { attack = { extra = { slow = function(act)\n"                             \
    "  return act.actor.name == 'Asta' and " #ranks ", 'slow'\n"                                   \
    "end } } } }\n"

/* A copy of `text` with the first `old` replaced. It frees `text`. */
static char *replaced(char *text, const char *old, const char *new) {
    const char *at = strstr(text, old);
    assert_non_null(at);
    size_t size = strlen(text) + strlen(new) + 1;
    char *copy = malloc(size);
    (void)snprintf(copy, size, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
    free(text);
    return copy;
}

static char *save_of(const char *opening, const char *lines) {
    srk_session *session = open_session(opening, NULL);
    session_say(session, lines);
    assert_save_is_true(session);
    char *text = session_save(session);
    srk_session_free(session);
    return text;
}

static void assert_refused(const char *text, int line, const char *words) {
    srk_session *session;
    srk_scenario *scenario;
    assert_int_equal(srk_session_open(test_context, text, strlen(text), NULL, &session, &error),
                     SRK_ERROR_INPUT);
    assert_contains(error.message, words);
    assert_int_equal(srk_scenario_read(test_context, text, strlen(text), NULL, &scenario, &error),
                     SRK_ERROR_INPUT);
    assert_contains(error.message, words);
    if (line)
        assert_int_equal(error.line, line);
}

TEST(a_save_resumes_in_mid_round) {
    char *text = save_of("", "seed 12\n" FIGHTERS ROUND "next");
    assert_contains(text, "format 2");
    assert_contains(text, "\nrules rqg\nseed 12\n");
    srk_session *session = open_session(text, NULL);
    assert_string_equal(session_landings(session, "Asta"), "7");
    assert_string_equal(session_landings(session, "Broo"), "");
    session_say(session, "next");
    assert_string_equal(session_landings(session, "Broo"), "8");
    while (srk_session_about(session)->undo)
        session_undo(session);
    assert_int_equal(srk_fight_event_count(srk_session_about(session)->fight), 0);
    assert_int_equal(srk_session_about(session)->seed, 12);
    srk_session_free(session);
    free(text);
}

TEST(a_late_failure_is_saved_as_one_known_beforehand) {
    char *text = save_of(FIGHTERS, "round\nAsta: cast Coordination, attack Broo\nnext\n"
                                   "Asta fails, falls\nnext");
    assert_contains(text, "at 3 \"Asta\" fails\n\"Asta\" falls\n");
    srk_session *session = open_session(text, NULL);
    /* Without Coordination, the sword takes its full 7. */
    assert_string_equal(session_landings(session, "Asta"), "3! 10");
    srk_session_free(session);
    free(text);
}

TEST(a_step_to_a_blow_that_never_came_is_saved_as_that) {
    set_script("deadly", "return { on = { landed = function(act)\n"
                         "  if not act.failed then fight.remove(act.target) end end } }");
    char *text = save_of("rules rqg+deadly\n" FIGHTERS, ROUND "roll Broo attack");
    assert_contains(text, "with sword\nroll Broo attack\n");
    srk_session *session = open_session(text, NULL);
    session_say(session, "Asta fails");
    assert_string_equal(session_landings(session, "Broo"), "8");
    srk_session_free(session);
    free(text);
}

TEST(own_scripts_travel_with_it) {
    set_script("Ann’s – rules #2.lua",
               "-- \u2028 is no line ending here.\r\n--[[\nend\n| live\n]]\r\n"
               "return { include = { 'slow' } }");
    set_script("slow", SLOW(2));
    srk_session *session =
        open_session(FIGHTERS, &(srk_session_settings){.rules = "Ann’s – rules #2.lua"});
    session_say(session, ROUND "finish");
    char *text = session_save(session);
    srk_session_free(session);

    set_script("Ann’s – rules #2.lua", NULL);
    set_script("slow", SLOW(4));
    session = open_session(text, NULL);
    assert_string_equal(session_landings(session, "Asta"), "9");
    assert_string_equal(session_differences(session), "");
    char *story = story_of_text(text, NULL);
    assert_contains(story, "\"sr\":9,\"actor\":\"Asta\"");

    assert_int_equal(srk_session_reload(session, &error), SRK_OK);
    assert_string_equal(session_landings(session, "Asta"), "11");
    assert_contains(session_differences(session),
                    "#2.lua cannot be found, so it stays as it was saved");
    free(story);
    free(text);
    srk_session_free(session);
}

TEST(naming_a_saved_script_again_means_the_one_at_hand) {
    set_script("slow", SLOW(2));
    char *text = save_of("rules rqg+slow\n" FIGHTERS, ROUND);
    set_script("slow", SLOW(4));
    char *story = story_of_text(text, "rqg+slow");
    assert_contains(story, "\"sr\":11,\"actor\":\"Asta\"");
    assert_lacks(story, "differs from the save");
    srk_session *session = open_session(text, &(srk_session_settings){.rules = "rqg+slow"});
    session_say(session, "finish");
    assert_string_equal(session_landings(session, "Asta"), "11");
    srk_session_free(session);
    free(story);
    free(text);
}

TEST(the_hosts_settings_are_saved_and_the_files_scale_is_kept) {
    const char *text = "rules rqg\nseed 1\noption round_length 11\nfighter Asta: DEX 13, SIZ 12, "
                       "MOV 8\nfighter Broo: DEX 10, SIZ 16\n";
    srk_session_settings settings = {.rules = "rq3-house",
                                     .options = {(const char *[]){"round_length=9"}, 1},
                                     .has_seed = true,
                                     .seed = UINT64_MAX};
    srk_session *session = open_session(text, &settings);
    session_say(session, "fighter Cara: DEX 10, SIZ 10, MOV 3\nround\nAsta: move 9\nCara: move 9");
    assert_save_is_true(session);
    char *saved = session_save(session);
    assert_contains(saved, "rules rq3-house\nseed 18446744073709551615\noption round_length=9\n");
    assert_contains(saved, text);
    free(saved);
    srk_session_free(session);
}

TEST(reloading_keeps_an_outcome_with_the_blow_that_it_followed) {
    set_script("slow", SLOW(0));
    srk_session *session = open_session("rules rqg+slow\n" FIGHTERS, NULL);
    session_say(session, ROUND "next\nBroo is out\nnext");
    assert_string_equal(session_landings(session, "Broo"), "");

    set_script("slow", SLOW(2));
    assert_int_equal(srk_session_reload(session, &error), SRK_OK);
    assert_string_equal(session_landings(session, "Broo"), "8");
    assert_string_equal(session_landings(session, "Asta"), "9");
    assert_contains(session_differences(session),
                    "Round 1, Asta attack on Broo: was SR 7; now SR 9");
    assert_contains(session_differences(session),
                    "Round 1, Broo attack on Asta: was cancelled; now SR 8");
    assert_save_is_true(session);

    set_script("slow", SLOW(0));
    assert_int_equal(srk_session_reload(session, &error), SRK_OK);
    assert_string_equal(session_landings(session, "Broo"), "");
    assert_int_equal(srk_session_reload(session, &error), SRK_OK);
    assert_string_equal(session_differences(session), "");
    srk_session_free(session);
}

TEST(a_broken_script_leaves_the_old_rules) {
    static const char *const broken[] = {
        "return {",
        "return { on = { landed = function()\n error('oops') end } }",
        "return { on = { landed = function() while true do end end } }",
        "return { on = { landed = function(act) fight.mistake(act.actor, 'needs INT') end } }",
    };
    set_script("slow", SLOW(2));
    srk_session *session = open_session("rules rqg+slow\n" FIGHTERS, NULL);
    session_say(session, ROUND "next\nnext");
    char *before = session_save(session);
    for (size_t i = 0; i < sizeof broken / sizeof *broken; i++) {
        set_script("slow", broken[i]);
        assert_int_not_equal(srk_session_reload(session, &error), SRK_OK);
        session_undo(session);
        session_redo(session);
        char *after = session_save(session);
        assert_string_equal(after, before);
        free(after);
    }
    free(before);
    srk_session_free(session);
}

TEST(a_line_that_an_edit_has_spoilt_is_kept_for_when_it_is_mended) {
    const char *with =
        "return { actions = { taunt = { help = 'Jeer.', says = 'taunt', cost = 2 } } }";
    set_script("verbs", with);
    srk_session *session = open_session("rules rqg+verbs\n" FIGHTERS, NULL);
    session_say(session, "round\nAsta: taunt\nBroo: attack Asta\nfinish");
    set_script("verbs", "return { title = 'No taunts' }");
    assert_int_equal(srk_session_reload(session, &error), SRK_OK);
    assert_contains(session_differences(session),
                    "'Asta: taunt' no longer applies, and is passed over: there "
                    "is no action called 'taunt'");
    assert_string_equal(session_landings(session, "Broo"), "8");

    char *text = session_save(session);
    char *story = story_of_text(text, NULL);
    assert_contains(story, "no longer applies, and is passed over");
    srk_session_free(session);
    session = open_session(text, NULL);
    set_script("verbs", with);
    assert_int_equal(srk_session_reload(session, &error), SRK_OK);
    assert_string_equal(session_landings(session, "Asta"), "2");
    free(story);
    free(text);
    srk_session_free(session);
}

/* A host's script takes the place of a shipped one, as a later release's would. */
TEST(a_corrected_ruleset_opens_it_and_says_where_it_differs) {
    char *text = save_of("rules rqg-quickstart\n" FIGHTERS,
                         ROUND "next\nat 7 Broo falls\nfinish\nround\nBroo: attack Asta");
    set_script("slow", SLOW(2));
    set_script("rqg-quickstart", "return { extends = 'rqg', include = { 'slow' } }");
    srk_session *session = open_session(text, NULL);
    assert_string_equal(session_landings(session, "Asta"), "9");
    assert_contains(session_differences(session),
                    "Round 1, Asta attack on Broo: was SR 7; now SR 9");
    assert_contains(session_differences(session), "Round 1, Broo falls: was SR 7; now SR 9");
    assert_lacks(session_differences(session), "Round 2");
    char *story = story_of_text(text, NULL);
    assert_contains(story, "This differs from the save. Round 1, Asta attack on Broo: was SR 7");
    srk_session_free(session);

    set_script("slow", "return { on = { landed = function()\n error('oops') end } }");
    session = open_session(text, NULL);
    assert_contains(session_differences(session), "is passed over: slow.lua:2: oops");
    srk_session_free(session);
    free(story);
    free(text);
}

TEST(a_change_of_order_within_one_strike_rank_is_told) {
    set_script("ties", "return { title = 'As they are' }");
    srk_session *session = open_session("rules rqg+ties\n" FIGHTERS, NULL);
    session_say(session, "round\nAsta: attack Broo at 8\nBroo: attack Asta\nfinish");
    set_script("ties", "return { timing = { tie = function(act) return -act.actor.dex end } }");
    assert_int_equal(srk_session_reload(session, &error), SRK_OK);
    assert_string_equal(session_differences(session),
                        "Round 1, Asta attack on Broo: now comes after Broo attack on Asta");
    srk_session_free(session);
}

TEST(the_rolls_made_outlast_a_change_of_seed) {
    srk_session *session = open_session("seed 5\n" FIGHTERS, &(srk_session_settings){.roll = true});
    session_say(session, ROUND "next");
    assert_save_is_true(session);
    char *text = session_save(session);
    assert_contains(text, "rolled D100 ");
    srk_session *reseeded =
        open_session(text, &(srk_session_settings){.has_seed = true, .seed = 6});
    assert_string_equal(session_differences(reseeded), "");
    srk_session_free(reseeded);

    srk_session *resumed = open_session(text, NULL);
    session_say(session, ROUND ROUND "finish");
    session_say(resumed, ROUND ROUND "finish");
    char *saves[] = {session_save(session), session_save(resumed)};
    assert_string_equal(saves[0], saves[1]);
    free(saves[0]);
    free(saves[1]);
    free(text);
    srk_session_free(resumed);
    srk_session_free(session);
}

TEST(a_newer_format_is_refused_by_name) {
    assert_refused("# From next year.\nformat 3\nwho knows what \x01", 2, "saved in format 3");
    assert_refused("format 0\nlive\nappendix\nend\n", 1, "a save's version");
}

TEST(a_save_that_was_cut_short_is_refused) {
    char *text = save_of(FIGHTERS, ROUND "next");
    for (size_t size = strlen(text) - strlen("d\n"); size >= strlen("format 1"); size -= 7) {
        text[size] = '\0';
        assert_refused(text, 0, "cut short");
    }
    free(text);
}

TEST(a_line_in_the_wrong_section_is_a_mistake) {
    assert_refused("format 1\nfighter Asta\nlive\nappendix\nend\n", 2, "below 'live'");
    assert_refused("format 1\nlive\nappendix\nAsta: attack\nend\n", 4, "above 'appendix'");
    assert_refused("format 1\nlive\nappendix\nround 2\nend\n", 4, "above 'appendix'");
    assert_refused("format 1\nlive\nappendix\nscript \"x\" in\nend\n", 4, "should read");
    assert_refused("format 1\nlive\nappendix\nscript \"x\" in \"x\"\nend\n", 4, "must follow");
    assert_refused("format 1\nlive\nappendix\nrolled D6 7\nend\n", 4, "from 1 to 6");
}

TEST(a_saved_script_cannot_pass_for_the_engines_own) {
    const char *text = "format 1\nrules x\nlive\nappendix\nscript \"x\" in \"=loader\"\n"
                       "|\n| error('oops')\nend\n";
    srk_session *session;
    assert_int_equal(srk_session_open(test_context, text, strlen(text), NULL, &session, &error),
                     SRK_ERROR_SCRIPT);
    assert_string_equal(error.file, "./=loader");
    assert_int_equal(error.line, 2);
}

TEST(lines_may_be_added_by_hand) {
    char *text = replaced(save_of(FIGHTERS, ROUND "finish"), "\nend\n", "\nEND\r\n" ROUND "finish");
    srk_session *session = open_session(text, NULL);
    assert_string_equal(session_differences(session), "");
    assert_string_equal(session_landings(session, "Asta"), "7 7");
    assert_save_is_true(session);
    srk_session_free(session);
    free(text);
}

TEST(names_do_not_pass_for_a_saves_own_words) {
    free(save_of("fighter Live: DEX 9, SIZ 9\nfighter Rules Lawyer: DEX 12, SIZ 9\n",
                 "fighter \"a = b; \"\"c\"\": #\": DEX 15, SIZ 9\nfighter End: DEX 18, SIZ 9\n"
                 "fighter Appendix: DEX 3, SIZ 9\nround\nRules Lawyer: move 3\nLive: move 6\n"
                 "End: move 9\n\"a = b; \"\"c\"\": #\": move 3\nAppendix falls\nnext\nnext\nnext"));
}

/* tests/lib/session/saves has one for each format, which must never be changed. */
TEST(a_save_of_every_format_opens_whole) {
    for (int format = 1; format <= SRK_SAVE_FORMAT; format++) {
        char path[64];
        (void)snprintf(path, sizeof path, "tests/lib/session/saves/format-%d.fight", format);
        char *text = project_file(path);
        srk_session *session = open_session(text, NULL);
        assert_string_equal(session_differences(session), "");
        /* Its own script slows Asta's blows by 1. She fails a spell on 3, and so strikes on
         * 3 + 7 + 1; in round 2 she is put on 5; and in round 3 she has yet to strike. */
        assert_string_equal(session_landings(session, "Asta"), "3! 11 5");
        session_say(session, "finish");
        assert_string_equal(session_landings(session, "Asta"), "3! 11 5 8");
        assert_save_is_true(session);
        srk_session_free(session);
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONTEXT_TEST(a_save_resumes_in_mid_round),
        CONTEXT_TEST(a_late_failure_is_saved_as_one_known_beforehand),
        CONTEXT_TEST(a_step_to_a_blow_that_never_came_is_saved_as_that),
        CONTEXT_TEST(own_scripts_travel_with_it),
        CONTEXT_TEST(naming_a_saved_script_again_means_the_one_at_hand),
        CONTEXT_TEST(the_hosts_settings_are_saved_and_the_files_scale_is_kept),
        CONTEXT_TEST(reloading_keeps_an_outcome_with_the_blow_that_it_followed),
        CONTEXT_TEST(a_broken_script_leaves_the_old_rules),
        CONTEXT_TEST(a_line_that_an_edit_has_spoilt_is_kept_for_when_it_is_mended),
        CONTEXT_TEST(a_corrected_ruleset_opens_it_and_says_where_it_differs),
        CONTEXT_TEST(a_change_of_order_within_one_strike_rank_is_told),
        CONTEXT_TEST(the_rolls_made_outlast_a_change_of_seed),
        CONTEXT_TEST(a_newer_format_is_refused_by_name),
        CONTEXT_TEST(a_save_that_was_cut_short_is_refused),
        CONTEXT_TEST(a_line_in_the_wrong_section_is_a_mistake),
        CONTEXT_TEST(a_saved_script_cannot_pass_for_the_engines_own),
        CONTEXT_TEST(lines_may_be_added_by_hand),
        CONTEXT_TEST(names_do_not_pass_for_a_saves_own_words),
        CONTEXT_TEST(a_save_of_every_format_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
