/* The shipped scripts are compiled with the library, and so escape what a GM's are put through. */
#include <stdlib.h>

#include "support.h"

static void assert_read_as_text(const srk_rules *rules) {
    const srk_script_info *script;
    for (size_t i = 0; (script = srk_rules_script(rules, i)); i++)
        assert_false(script->shipped);
}

static srk_context *context_with_folder(void) {
    srk_context *context = NULL;
    assert_int_equal(srk_context_new(NULL, &context), SRK_OK);
    assert_int_equal(srk_context_add_folder(context, SOURCE_ROOT "/rulesets"), SRK_OK);
    return context;
}

/* A warning would be a note among the events, and a changed upvalue an error. */
TEST(as_text_they_give_the_same_events_and_no_warning) {
    void *as_text = context_with_folder();
    const char *rules;
    for (size_t i = 0; (rules = srk_shipped_rules(i)); i++) {
        char *text = random_fight(rules, 200 + i);
        srk_scenario *built_in = read_under(state, NULL, text);
        srk_scenario *read = read_under(&as_text, NULL, text);
        assert_read_as_text(srk_scenario_rules(read));
        srk_fight_settings dice = {.seed = i, .roll = true};
        srk_fight *expected = play(built_in, dice);
        srk_fight *found = play(read, dice);
        assert_same_lines(events_from(found, 0), events_from(expected, 0));
        srk_fight_free(found);
        srk_fight_free(expected);
        srk_scenario_free(read);
        srk_scenario_free(built_in);
        free(text);
    }
    srk_context_free(as_text);
}

/* A checkup's fights reach the rules that ordinary ones do not. */
TEST(as_text_the_editions_pass_a_checkup) {
    static const char *const editions[] = {"rqg", "rq3-house"};
    srk_context *context = context_with_folder();
    for (size_t i = 0; i < SRK_COUNT(editions); i++) {
        srk_checkup *checkup = NULL;
        srk_error error;
        MUST(srk_checkup_new(context, editions[i], &(srk_checkup_settings){.fights = 4}, &checkup,
                             &error));
        const srk_flaw *flaw = srk_checkup_flaw(checkup, 0);
        if (flaw)
            fail_msg("%s:%d: %s", flaw->error.file, flaw->error.line, flaw->error.message);
        srk_checkup_free(checkup);
    }
    srk_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(as_text_they_give_the_same_events_and_no_warning),
        cmocka_unit_test(as_text_the_editions_pass_a_checkup),
    };
    return RUN_TESTS(tests);
}
