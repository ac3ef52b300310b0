/* What a host sees of a faulty script, through the public header. */
#include <stdlib.h>
#include <string.h>

#include "support.h"

/* Small, since it is loaded once for every allocation that is made to fail. */
static const char SCRIPT[] =
    "return { extends = false, title = 'a', title = 'b',\n"
    "  actions = { hop = { help = 'x', says = 'hop [badly]', cost = {},\n"
    "    extra = { tired = function(act) return 2 + (act.actor.hops or 0) end },\n"
    "    lands = function(act)\n"
    "      act.actor.hops = (act.actor.hops or 0) + 1\n"
    "      print('hops', act.actor.hops, dice.roll(1000))\n"
    "      if act.badly then error('fell') end\n"
    "    end } } }";

static void assert_same_events(const srk_fight *fight, const srk_fight *other) {
    assert_int_equal(srk_fight_event_count(fight), srk_fight_event_count(other));
    for (size_t i = 0; i < srk_fight_event_count(fight); i++) {
        const srk_event *event = srk_fight_event(fight, i);
        assert_int_equal(event->kind, srk_fight_event(other, i)->kind);
        assert_int_equal(event->sr, srk_fight_event(other, i)->sr);
        if (event->text)
            assert_string_equal(event->text, srk_fight_event(other, i)->text);
    }
}

TEST(an_error_leaves_the_fight_as_it_was_before_the_command) {
    srk_context *context = new_context(NULL);
    srk_rules *rules;
    assert_int_equal(srk_rules_load(context, "my", &rules, NULL), SRK_OK);
    srk_fight *fights[2];
    for (int i = 0; i < 2; i++) {
        assert_int_equal(srk_fight_new(rules, NULL, &fights[i], NULL), SRK_OK);
        say(fights[i], "fighter Asta");
        say(fights[i], "round");
        say(fights[i], "Asta: hop, hop badly");
    }

    srk_error error;
    assert_int_equal(srk_fight_say(fights[0], "round", &error), SRK_ERROR_SCRIPT);
    assert_string_equal(error.file, "my.lua");
    assert_int_equal(error.line, 7);
    assert_string_equal(error.message, "fell");
    assert_non_null(strstr(error.printed, "hops\t2"));
    assert_same_events(fights[0], fights[1]);

    /* Neither the hops that were counted nor the dice that were rolled have left a trace. */
    for (int i = 0; i < 2; i++) {
        say(fights[i], "Asta: hop");
        say(fights[i], "round");
    }
    assert_same_events(fights[0], fights[1]);
    const srk_event *printed = srk_fight_event(fights[0], srk_fight_event_count(fights[0]) - 2);
    assert_int_equal(printed->sr, 2);
    assert_non_null(strstr(printed->text, "hops\t1"));

    srk_fight_free(fights[0]);
    srk_fight_free(fights[1]);
    srk_rules_free(rules);
    srk_context_free(context);
}

TEST(a_checkup_survives_running_out_of_memory) {
    heap memory = {0};
    srk_context *context = new_context(ALLOCATOR(&memory));
    srk_checkup *checkup = NULL;
    /* The steps grow, since it allocates a great deal. */
    for (long most = 0; !checkup; most += 1 + most / 16) {
        refuse_all(&memory, most);
        srk_status status =
            srk_checkup_new(context, "my", &(srk_checkup_settings){.fights = 2}, &checkup, NULL);
        assert_int_equal(status, checkup ? SRK_OK : SRK_ERROR_MEMORY);
        assert_true(checkup || memory.blocks == 1);
    }
    assert_int_equal(srk_checkup_flaw(checkup, 0)->kind, SRK_FLAW_DOUBT);
    const srk_flaw *flaw = srk_checkup_flaw(checkup, 1);
    assert_int_equal(flaw->kind, SRK_FLAW_IN_FIGHT);
    assert_int_equal(flaw->error.line, 7);
    assert_non_null(strstr(flaw->fight, ": hop badly\n"));
    assert_null(srk_checkup_flaw(checkup, 2));
    srk_checkup_free(checkup);
    srk_context_free(context);
    assert_int_equal(memory.blocks, 0);
}

int main(void) {
    set_script("my", SCRIPT);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_leaves_the_fight_as_it_was_before_the_command),
        cmocka_unit_test(a_checkup_survives_running_out_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
