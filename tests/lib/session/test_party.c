/* What a tool that owns its character sheets needs of a session: batches, ids, sheets and answers.
 */
#include <stdlib.h>
#include <string.h>

#include "support.h"

static srk_error error;

static srk_fight *fight_of(const srk_session *session) {
    return srk_session_about(session)->fight;
}

static srk_status say_all(srk_session *session, const char *const *lines, size_t count,
                          size_t *failed) {
    return srk_session_say_all(session, (srk_words){lines, count}, failed, &error);
}

static char *save_of(srk_session *session) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    MUST(srk_session_save(session, write_to_file, out, &error));
    fclose(out);
    return text;
}

/* One of a fighter's points, such as "hp", as it now stands. */
static int points_of(const srk_session *session, size_t fighter, const char *key) {
    srk_sheets *sheets;
    MUST(srk_sheets_new(fight_of(session), &sheets, &error));
    int now = srk_data_get(srk_data_get(srk_sheets_get(sheets, fighter), key), "now")->number;
    srk_sheets_free(sheets);
    return now;
}

/* The id that a forecast gives the nth landing of a fighter's action, from 0. */
static int forecast_id(const srk_session *session, const char *actor, const char *action, int nth) {
    srk_forecast *forecast;
    MUST(srk_forecast_new(fight_of(session), &forecast, &error));
    const srk_event *event;
    int id = 0;
    for (size_t i = 0; (event = srk_forecast_event(forecast, i)); i++) {
        if (event->kind == SRK_EVENT_ACT && strcmp(event->actor, actor) == 0 &&
            strcmp(event->action, action) == 0 && nth-- == 0)
            id = event->id;
    }
    srk_forecast_free(forecast);
    return id;
}

/* CON 12 and SIZ 12 give Asta 12 HP, and POW 12 as many MP. */
TEST(a_batch_is_one_undo_even_after_a_save) {
    srk_session *session = open_session(FIGHTERS, NULL);
    session_say(session, "Asta takes 1 damage");
    MUST(say_all(session, LIST(char *, "Asta takes 4 damage", "round", "Asta loses 3 MP"), NULL));
    char *saved = save_of(session);
    srk_session *reopened = open_session(saved, NULL);
    for (srk_session *each = session; each; each = each == session ? reopened : NULL) {
        assert_int_equal(points_of(each, 0, "hp"), 7);
        assert_string_equal(srk_session_about(each)->undo, "Asta takes 4 damage");
        MUST(srk_session_undo(each, &error));
        assert_int_equal(points_of(each, 0, "hp"), 11);
        assert_int_equal(points_of(each, 0, "mp"), 12);
        MUST(srk_session_redo(each, &error));
        assert_int_equal(points_of(each, 0, "mp"), 9);
        assert_null(srk_session_about(each)->redo);
    }
    free(saved);
    srk_session_free(reopened);
    srk_session_free(session);
}

TEST(a_batch_with_a_mistake_changes_nothing) {
    srk_session *session = open_session(FIGHTERS, NULL);
    session_say(session, "Asta takes 1 damage");
    MUST(srk_session_undo(session, &error));
    char *before = save_of(session);
    size_t events = srk_fight_event_count(fight_of(session));
    size_t failed;
    assert_int_equal(
        say_all(session,
                LIST(char *, "add Duck: HP 5", "rename Asta to Astrid", "round", "set Duck: DEX 0"),
                &failed),
        SRK_ERROR_INPUT);
    assert_int_equal(failed, 3);
    assert_int_equal(say_all(session, LIST(char *, "round", "seed 3"), &failed), SRK_ERROR_INPUT);
    assert_contains(error.message, "by itself");

    assert_int_equal(srk_fight_event_count(fight_of(session)), events);
    assert_same_lines(save_of(session), before);
    assert_string_equal(srk_session_about(session)->redo, "Asta takes 1 damage");
    assert_int_equal(srk_session_say(session, "Astrid falls", &error), SRK_ERROR_INPUT);
    session_say(session, "add Duck: HP 6");
    assert_int_equal(points_of(session, 2, "hp"), 6);
    srk_session_free(session);
}

TEST(changes_are_commands_too) {
    srk_session *session = open_session(FIGHTERS, NULL);
    const srk_command commands[] = {
        {SRK_COMMAND_SET, .who = "Asta", STATS(NUMBER("dex", 16), TEXT("id", "Actor.a#1"))},
        {SRK_COMMAND_SET, .who = "Asta", .name = "sword",
         STATS(NUMBER("SR", 1), TEXT("id", "Item.s"))},
        {SRK_COMMAND_LOCATION, .who = "Broo", .name = "legs", STATS(NUMBER("armour", 2))},
        {SRK_COMMAND_ADD, .who = "Broo", .name = "like, or not"},
        {SRK_COMMAND_RENAME, .who = "Asta", STATS(TEXT("name", "Set"))},
        {SRK_COMMAND_RENAME, .who = "Set", .name = "sword", STATS(TEXT("name", "to: of"))},
        {SRK_COMMAND_REMOVE, .who = "Broo", .name = "club"},
        {.kind = SRK_COMMAND_ROUND},
        {SRK_COMMAND_HAPPENING, .who = "Set",
         DEEDS(DEED("has_modifier", NUMBER("amount", -20), TEXT("chance", "attack"),
                    TEXT("label", "for 2, \"x\"")))},
        {SRK_COMMAND_STATEMENT, .who = "Set",
         DEEDS(DEED("move", TEXT("metres", "4.5")), DEED("attack", TEXT("weapon", "to: of")))},
        {SRK_COMMAND_STATEMENT, .who = "Broo", DEEDS(BARE("attack"))},
        {.kind = SRK_COMMAND_FINISH},
    };
    MUST(srk_session_do_all(session, commands, SRK_COUNT(commands), NULL, &error));

    /* 4.5 m takes 2 SR, and runs alongside DEX 1 + SIZ 2 + sword 1. */
    assert_string_equal(session_landings(session, "Set"), "2 4");
    const srk_event *blow = nth_event(fight_of(session), "act", 1);
    assert_string_equal(blow->actor_id, "Actor.a#1");
    assert_string_equal(blow->weapon_id, "Item.s");
    assert_null(blow->target_id);
    assert_int_equal(blow->chances[0].percent, 50);
    assert_string_equal(blow->chances[0].modifiers[0].label, "for 2, \"x\"");
    assert_string_equal(srk_event_detail(nth_event(fight_of(session), "act", 0), "metres")->text,
                        "4.5");
    assert_string_equal(nth_event(fight_of(session), "refused", 0)->reason,
                        "Broo has no melee weapon");
    assert_true(nth_event(fight_of(session), "happening", 0)->ruling);
    assert_save_is_true(session);
    srk_session_free(session);
}

TEST(an_id_comes_back_as_it_was_given_or_is_refused) {
    srk_session *session = open_session(FIGHTERS, NULL);
    srk_command spaced = {SRK_COMMAND_SET, .who = "Asta", STATS(TEXT("id", "a  b"))};
    assert_int_equal(srk_session_do(session, &spaced, &error), SRK_ERROR_INPUT);
    session_say(session, "set Asta: id \"Ab\"");
    session_say(session, "set Broo: id \"aB\"");
    assert_int_equal(srk_session_say(session, "add Duck: id \"Ab\"", &error), SRK_ERROR_INPUT);
    assert_int_equal(srk_error_mistake(&error), SRK_MISTAKE_DUPLICATE);
    session_say(session, "add Twin like Asta");

    srk_sheets *sheets;
    MUST(srk_sheets_new(fight_of(session), &sheets, &error));
    assert_string_equal(srk_data_get(srk_sheets_get(sheets, 1), "id")->text, "aB");
    assert_null(srk_data_get(srk_sheets_get(sheets, 2), "id"));
    assert_null(srk_sheets_get(sheets, 3));
    srk_sheets_free(sheets);
    srk_session_free(session);
}

TEST(an_action_keeps_its_id_while_others_speak) {
    srk_session *session = open_session(FIGHTERS "fighter Bran: DEX 19, PC\nweapon bow: loaded\n"
                                                 "fighter Cora: DEX 19\nweapon bow: loaded\n"
                                                 "usually Broo: attack Asta\nround\n",
                                        NULL);
    session_say(session, "Asta: attack Broo");
    session_say(session, "Cora: volley Broo");
    int blow = forecast_id(session, "Asta", "attack", 0);
    int standing = forecast_id(session, "Broo", "attack", 0);
    int shot = forecast_id(session, "Cora", "shoot", 1);
    assert_true(blow && standing && shot);

    /* A player character declares ahead of them all. */
    session_say(session, "Bran: volley Broo");
    session_say(session, "Asta is surprised");
    assert_int_equal(forecast_id(session, "Asta", "attack", 0), blow);
    assert_int_equal(forecast_id(session, "Broo", "attack", 0), standing);
    assert_int_equal(forecast_id(session, "Cora", "shoot", 1), shot);

    MUST(srk_session_do(session, &(srk_command){SRK_COMMAND_CANCEL, .nth = standing}, &error));
    MUST(srk_session_do(session, &(srk_command){SRK_COMMAND_PUT, .nth = blow, .number = 11},
                        &error));
    assert_int_equal(srk_session_say(session, "cancel action 9999", &error), SRK_ERROR_INPUT);
    assert_int_equal(srk_error_mistake(&error), SRK_MISTAKE_NOTHING_THERE);
    session_say(session, "finish");
    assert_string_equal(session_landings(session, "Asta"), "3 11");
    assert_string_equal(session_landings(session, "Broo"), "");
    assert_save_is_true(session);
    srk_session_free(session);
}

TEST(a_refused_action_is_forced_by_its_id) {
    srk_session *session = open_session(
        FIGHTERS
        "round\nBroo: attack Asta\nAsta: do something else, do something else, attack\nnext\n",
        NULL);
    const srk_event *refused = nth_event(fight_of(session), "refused", 0);
    MUST(srk_session_do(session, &(srk_command){SRK_COMMAND_FORCE, .nth = refused->id}, &error));
    session_say(session, "finish");
    assert_string_equal(session_landings(session, "Asta"), "5 10 17");
    srk_session_free(session);
}

/* AddressSanitizer is what sees a fault here. */
TEST(answers_outlast_their_session) {
    srk_session *session = open_session(FIGHTERS "round\nAsta: attack\n", NULL);
    srk_forecast *forecast;
    srk_choices *choices;
    srk_situation *situation;
    srk_sheets *sheets;
    MUST(srk_forecast_new(fight_of(session), &forecast, &error));
    MUST(srk_choices_new(fight_of(session), "Asta", false, &choices, &error));
    MUST(srk_session_undo(session, &error));
    MUST(srk_situation_new(fight_of(session), &situation, &error));
    MUST(srk_sheets_new(fight_of(session), &sheets, &error));
    assert_string_equal(srk_forecast_event(forecast, 0)->action, "attack");
    srk_forecast_free(forecast);
    srk_session_free(session);

    assert_non_null(strstr(srk_choices_get(choices, 0)->line, srk_choices_get(choices, 0)->text));
    assert_string_equal(srk_situation_fighter(situation, 1)->name, "Broo");
    assert_string_equal(srk_data_get(srk_sheets_get(sheets, 0), "name")->text, "Asta");
    srk_choices_free(choices);
    srk_situation_free(situation);
    srk_sheets_free(sheets);
}

/* "text=code|" for each choice of a few actions, where the code is y, n for not now, or x for
 * never. */
static char *menu_of(const srk_session *session, const char *fighter) {
    static const char *const shown[] = {"attack", "cast", "reload", "draw"};
    srk_choices *choices;
    MUST(srk_choices_menu(fight_of(session), fighter, false, &choices, &error));
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    for (size_t verb = 0; verb < SRK_COUNT(shown); verb++) {
        const srk_choice *choice;
        for (size_t i = 0; (choice = srk_choices_get(choices, i)); i++) {
            if (strcmp(choice->deed.verb, shown[verb]) == 0)
                fprintf(out, "%s=%c|", choice->text, "ynx"[choice->availability]);
        }
    }
    fclose(out);
    srk_choices_free(choices);
    return text;
}

TEST(a_menu_has_only_what_he_could_ever_do) {
    srk_session *session =
        open_session("fighter Asta: DEX 13, SIZ 12\nweapon broadsword\nweapon dagger: sheathed\n"
                     "weapon heavy crossbow\nspell Heal 2\n"
                     "fighter Bear: DEX 10, SIZ 22\nweapon claw\n"
                     "round\nBear: cast Mobility\nfinish\n",
                     NULL);
    session_say(session, "rename broadsword of Asta to Biter");
    assert_same_lines(
        menu_of(session, "Asta"),
        strdup("attack with Biter=y|attack with dagger=n|cast Heal=y|reload heavy crossbow=y|"
               "draw Biter=n|draw dagger=y|draw heavy crossbow=n|"));
    assert_same_lines(menu_of(session, "Bear"), strdup("attack with claw=y|reload=x|draw=x|"));
    srk_session_free(session);
}

TEST(a_mistake_says_what_kind_it_is) {
    static const struct {
        const char *line, *kind;
    } cases[] = {
        {"Asta: attack", "too_early"},
        {"Asta is surprised", "too_early"},
        {"set Asta DEX 3", "syntax"},
        {"set Astra: DEX 3", "unknown_fighter"},
        {"Zog: attack", "unknown_fighter"},
        {"set axe of Asta: SR 1", "unknown_gear"},
        {"location tail: HP 3", "unknown_gear"},
        {"location forelegs: HP 3", "unknown_gear"},
        {"set Asta: LUCK 3", "unknown_word"},
        {"Asta dances", "unknown_word"},
        {"set Asta: DEX 0", "bad_value"},
        {"fighter Broo", "duplicate"},
        {"rename Asta to Broo", "duplicate"},
        {"spell Zap", "missing_stat"},
        {"include lost.fight", "file"},
        {"round", NULL},
        {"again", "nothing_there"},
        {"at 5 Asta falls", NULL},
        {"at 2 Broo falls", "too_late"},
        {"seed 4", "too_late"},
    };
    srk_session *session = open_session(FIGHTERS, NULL);
    for (size_t i = 0; i < SRK_COUNT(cases); i++) {
        srk_status status = srk_session_say(session, cases[i].line, &error);
        const char *kind =
            status == SRK_OK ? "accepted" : srk_mistake_name(srk_error_mistake(&error));
        if (strcmp(kind, cases[i].kind ? cases[i].kind : "accepted") != 0)
            fail_msg("'%s' is %s: %s", cases[i].line, kind, error.message);
    }
    assert_int_equal(srk_session_say(session, NULL, &error), SRK_ERROR_USAGE);
    assert_int_equal(srk_error_mistake(&error), SRK_MISTAKE_NONE);
    srk_session_free(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONTEXT_TEST(a_batch_is_one_undo_even_after_a_save),
        CONTEXT_TEST(a_batch_with_a_mistake_changes_nothing),
        CONTEXT_TEST(changes_are_commands_too),
        CONTEXT_TEST(an_id_comes_back_as_it_was_given_or_is_refused),
        CONTEXT_TEST(an_action_keeps_its_id_while_others_speak),
        CONTEXT_TEST(a_refused_action_is_forced_by_its_id),
        CONTEXT_TEST(answers_outlast_their_session),
        CONTEXT_TEST(a_menu_has_only_what_he_could_ever_do),
        CONTEXT_TEST(a_mistake_says_what_kind_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
