/* Questions and memory: they keep none, and survive the lack of it. */
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>

#include "fight/engine.h"
#include "questions.h"

#define FIGHT PAIR "weapon bow\nspell Heal\nround\nAsta: attack\nRurik: cast Heal, shoot\nnext\n"

typedef struct ledger {
    size_t held;
    long fail_in; /* The allocation that fails, counting from 1; or 0. */
} ledger;

typedef struct header {
    alignas(max_align_t) size_t size;
} header;

static void *resize(void *user, void *block, size_t size) {
    ledger *books = user;
    header *old = block ? (header *)block - 1 : NULL;
    size_t was = old ? old->size : 0;
    if (size > was && books->fail_in > 0 && --books->fail_in == 0)
        return NULL;
    books->held += size - was;
    if (size == 0) {
        free(old);
        return NULL;
    }
    header *made = realloc(old, sizeof *made + size);
    made->size = size;
    return made + 1;
}

static void ignore(void *user, size_t start, const char *word) {
    (void)user, (void)start, (void)word;
}

enum { QUESTIONS = 7 };

/* Each `serial` brings names and labels that the fight has not met. */
static srk_status ask(srk_fight *fight, int question, int serial) {
    static const char *const lines[] = {"fighter Broo%d x3: side s", "Asta: move %d",
                                        "Rurik fails # %d", "at 3 put Asta attack on 9 # %d"};
    char line[64];
    srk_forecast *forecast = NULL;
    srk_choices *choices = NULL;
    srk_situation *situation = NULL;
    srk_status status;
    if (question < 4) {
        snprintf(line, sizeof line, lines[question], serial);
        status = srk_forecast_say(fight, line, &forecast, NULL);
    } else if (question == 4) {
        status = srk_choices_new(fight, "Rurik", true, &choices, NULL);
    } else if (question == 5) {
        status = srk_situation_new(fight, &situation, NULL);
    } else {
        status = srk_fight_complete(fight, "Asta: attack \"R", ignore, NULL, NULL);
    }
    assert_true(status == SRK_OK || !(forecast || choices || situation));
    srk_forecast_free(forecast);
    srk_choices_free(choices);
    srk_situation_free(situation);
    return status;
}

static size_t held_after_asking(srk_fight *fight, const ledger *books, int from, int to) {
    for (int serial = from; serial < to; serial++) {
        for (int question = 0; question < QUESTIONS; question++)
            assert_int_equal(ask(fight, question, serial), SRK_OK);
    }
    /* Lua's tables of strings shrink only by half each time. */
    for (int i = 0; i < 8; i++)
        lua_gc(fight->lua, LUA_GCCOLLECT);
    return books->held;
}

static void asking_again_and_again_takes_no_more_memory(void **state) {
    (void)state;
    ledger books = {0};
    srk_context *context;
    assert_int_equal(srk_context_new(&(srk_allocator){resize, &books}, &context), SRK_OK);
    table at = sit_down((void **)&context, "rqg", NULL, FIGHT);
    /* By then the sandbox's store of spare blocks is full. */
    size_t early = held_after_asking(at.fight, &books, 1, 400);
    /* Less than the smallest block for each time round. */
    assert_in_range(held_after_asking(at.fight, &books, 400, 600), 0, early + 200 * (size_t)8);
    get_up(&at);
    srk_context_free(context);
    assert_int_equal(books.held, 0);
}

static void any_allocation_may_fail(void **state) {
    ledger books = {0};
    srk_context *context;
    assert_int_equal(srk_context_new(&(srk_allocator){resize, &books}, &context), SRK_OK);
    table at = sit_down((void **)&context, "rqg", NULL, FIGHT);
    for (int question = 0; question < QUESTIONS; question++) {
        bool ran_out = false;
        for (long nth = 1; books.fail_in == 0; nth++) {
            books.fail_in = nth;
            srk_status status = ask(at.fight, question, 1);
            assert_true(status == SRK_OK || status == SRK_ERROR_MEMORY);
            ran_out |= status == SRK_ERROR_MEMORY;
        }
        assert_true(ran_out);
        books.fail_in = 0;
    }
    table control = sit_down(state, "rqg", NULL, FIGHT "finish\n");
    say(at.fight, "finish");
    assert_same_lines(events_from(at.fight, 0), events_from(control.fight, 0));
    get_up(&control);
    get_up(&at);
    srk_context_free(context);
    assert_int_equal(books.held, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(asking_again_and_again_takes_no_more_memory),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return RUN_TESTS(tests);
}
