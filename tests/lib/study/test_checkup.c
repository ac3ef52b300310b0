/* A checkup exercises `status`. */
#include <string.h>

#include "support.h"

static void a_fault_in_status_is_found_and_its_fight_made_small(void **state) {
    set_script("house", "return { status = { dazed = function(fighter)\n"
                        "  return fighter.down and 'dazed for ' .. fighter.daze end } }");
    srk_checkup *checkup;
    srk_error error;
    MUST(srk_checkup_new(*state, "house", &(srk_checkup_settings){.fights = 40}, &checkup, &error));
    const srk_flaw *flaw = srk_checkup_flaw(checkup, 0);
    assert_non_null(flaw);
    assert_null(srk_checkup_flaw(checkup, 1));
    assert_int_equal(flaw->kind, SRK_FLAW_IN_FORECAST);
    assert_int_equal(flaw->error.line, 2);
    assert_contains(flaw->error.message, "'daze'");

    /* The rules, a fighter, a round and what fells him; or a foe, his weapon and his blow. */
    int lines = 0;
    for (const char *at = flaw->fight; (at = strchr(at, '\n')); at++)
        lines++;
    assert_in_range(lines, 4, 7);
    srk_session *session;
    srk_situation *situation;
    srk_session_settings settings = {.roll = flaw->roll};
    MUST(srk_session_open(*state, flaw->fight, strlen(flaw->fight), &settings, &session, &error));
    assert_int_equal(srk_situation_new(srk_session_about(session)->fight, &situation, &error),
                     SRK_ERROR_SCRIPT);
    srk_session_free(session);
    srk_checkup_free(checkup);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_in_status_is_found_and_its_fight_made_small),
    };
    return RUN_TESTS(tests);
}
