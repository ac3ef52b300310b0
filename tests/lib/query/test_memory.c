/* Questions and memory: they keep none, and survive the lack of it. */
#include <stdio.h>
#include <stdlib.h>

#include "fight/engine.h"
#include "support.h"

#define FIGHT PAIR "weapon bow\nspell Heal\nround\nAsta: attack\nRurik: cast Heal, shoot\nnext\n"

static void ignore(void *user, size_t start, const char *word) {
    (void)user, (void)start, (void)word;
}

enum { QUESTIONS = 8 };

/* Each `serial` brings names and labels that the fight has not met. */
static srk_status ask(srk_fight *fight, int question, int serial) {
    static const char *const lines[] = {"fighter Broo%d x3: side s", "Asta: move %d",
                                        "Rurik fails # %d", "at 3 put Asta attack on 9 # %d"};
    char line[64];
    srk_forecast *forecast = NULL;
    srk_choices *choices = NULL;
    srk_situation *situation = NULL;
    srk_view *view = NULL;
    srk_status status;
    if (question < 4) {
        snprintf(line, sizeof line, lines[question], serial);
        status = srk_forecast_say(fight, line, &forecast, NULL);
    } else if (question == 4) {
        status = srk_choices_new(fight, "Rurik", true, &choices, NULL);
    } else if (question == 5) {
        status = srk_situation_new(fight, &situation, NULL);
    } else if (question == 6) {
        status = srk_view_new(fight, "Rurik", 0, &view, NULL);
    } else {
        status = srk_fight_complete(fight, "Asta: attack \"R", ignore, NULL, NULL);
    }
    assert_true(status == SRK_OK || !(forecast || choices || situation || view));
    srk_view_free(view);
    srk_forecast_free(forecast);
    srk_choices_free(choices);
    srk_situation_free(situation);
    return status;
}

static size_t held_after_asking(srk_fight *fight, const heap *memory, int from, int to) {
    for (int serial = from; serial < to; serial++) {
        for (int question = 0; question < QUESTIONS; question++)
            assert_int_equal(ask(fight, question, serial), SRK_OK);
    }
    /* Lua's tables of strings shrink only by half each time. */
    for (int i = 0; i < 8; i++)
        lua_gc(fight->lua, LUA_GCCOLLECT);
    return memory->bytes;
}

static void asking_again_and_again_takes_no_more_memory(void **state) {
    (void)state;
    heap memory = {.measures = true};
    srk_context *context = new_context(ALLOCATOR(&memory));
    fixture at = start_fight((void **)&context, "rqg", NULL, FIGHT);
    /* By then the sandbox's store of spare blocks is full. */
    size_t early = held_after_asking(at.fight, &memory, 1, 400);
    /* Less than the smallest block for each time round. */
    assert_in_range(held_after_asking(at.fight, &memory, 400, 600), 0, early + 200 * (size_t)8);
    end_fight(&at);
    srk_context_free(context);
    assert_int_equal(memory.bytes, 0);
}

static void any_allocation_may_fail(void **state) {
    heap memory = {.measures = true};
    srk_context *context = new_context(ALLOCATOR(&memory));
    fixture at = start_fight((void **)&context, "rqg", NULL, FIGHT);
    for (int question = 0; question < QUESTIONS; question++) {
        bool ran_out = false;
        for (long granted = 0; granted == 0 || memory.refused; granted++) {
            refuse_one(&memory, granted);
            srk_status status = ask(at.fight, question, 1);
            assert_true(status == SRK_OK || status == SRK_ERROR_MEMORY);
            ran_out |= status == SRK_ERROR_MEMORY;
        }
        assert_true(ran_out);
        refuse_none(&memory);
    }
    fixture control = start_fight(state, "rqg", NULL, FIGHT "finish\n");
    say(at.fight, "finish");
    assert_same_lines(events_from(at.fight, 0), events_from(control.fight, 0));
    end_fight(&control);
    end_fight(&at);
    srk_context_free(context);
    assert_int_equal(memory.bytes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(asking_again_and_again_takes_no_more_memory),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return RUN_TESTS(tests);
}
