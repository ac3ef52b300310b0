/* What a live fight holds on to, and what it does when memory runs out. */
#include <stdlib.h>
#include <string.h>

#include "fight/engine.h"
#include "support.h"

static int roll_in_turn(void *user, int sides) {
    return (*(int *)user)++ % sides + 1;
}

static const char *const LINES[] = {
    "rolled D100 30",
    "round",
    "Asta: cast Heal 5, attack",
    "Broo: attack",
    "put Asta attack on 9",
    "force Broo: dodge",
    "next Asta cast",
    "dice D20 12",
    "roll",
    "Asta fails",
    "add Ogre: DEX 9",
    "cancel Asta",
    "finish",
    "remove Ogre",
    "round",
    "again",
    "finish",
};

/* With `failing`, each line is first tried with each of its requests failing in turn. */
static char *play_lines(bool failing, int *rolls) {
    heap memory = {0};
    *rolls = 0;
    void *context = new_context(ALLOCATOR(&memory));
    fixture played =
        start_fight(&context, "rqg", &(srk_fight_settings){.roller = {roll_in_turn, rolls}}, ARMED);
    for (size_t i = 0; i < SRK_COUNT(LINES); i++) {
        srk_status status = SRK_ERROR_MEMORY;
        /* A failure makes the next try replay the fight first, so the steps must lengthen. */
        for (long allowed = 0; status == SRK_ERROR_MEMORY; allowed += 1 + allowed / 100) {
            if (failing)
                refuse_one(&memory, allowed);
            status = srk_fight_say(played.fight, LINES[i], NULL);
        }
        assert_int_equal(status, SRK_OK);
    }
    refuse_none(&memory);
    char *events = events_from(played.fight, 0);
    end_fight(&played);
    srk_context_free(context);
    assert_int_equal(memory.blocks, 0);
    return events;
}

static void test_a_line_can_be_said_again_after_memory_ran_out(void **state) {
    (void)state;
    int rolls_when_failing;
    int rolls;
    assert_same_lines(play_lines(true, &rolls_when_failing), play_lines(false, &rolls));
    assert_true(rolls > 0);
    assert_int_equal(rolls_when_failing, rolls);
}

static void play_rounds(srk_fight *fight, int rounds) {
    for (int round = 0; round < rounds; round++) {
        say(fight, "round\nAsta: attack\nBroo: attack\nput Asta attack on 3\ncancel Broo");
        srk_forecast *forecast;
        srk_error error;
        MUST(srk_forecast_say(fight, "force Broo: attack", &forecast, &error));
        srk_forecast_free(forecast);
        say(fight, round % 50 ? "next\nnext" : "next\nAsta fails\nnext");
    }
}

/* In bytes: what could grow, apart from the lines and the events. */
static size_t working_memory(srk_fight *fight) {
    const srk_world *world = &fight->world;
    lua_gc(fight->lua, LUA_GCCOLLECT);
    return (size_t)lua_gc(fight->lua, LUA_GCCOUNT) * 1024 + fight->text_arena.size +
           fight->discarded.arena.size + fight->ranges.count * sizeof(srk_fighter_range) +
           world->acts.count * sizeof(srk_act) +
           world->refused_clauses.count * sizeof(srk_refused_clause) +
           world->held.count * sizeof(srk_held_ruling);
}

static void test_a_long_fight_keeps_only_its_lines_and_events(void **state) {
    enum { ROUNDS = 400, SLACK = 4096 };
    fixture played = start_fight(state, "rqg", NULL, ARMED);
    play_rounds(played.fight, 10);
    size_t early = working_memory(played.fight);
    size_t events = srk_fight_event_count(played.fight);
    play_rounds(played.fight, ROUNDS);
    assert_in_range(working_memory(played.fight), 0, early + SLACK);
    /* A round begins, two declare, one moves, one is cancelled and one lands. A rewind tells those
     * again. */
    assert_int_equal(srk_fight_event_count(played.fight) - events, ROUNDS * 6 + ROUNDS / 50 * 7);
    end_fight(&played);
}

static void test_one_limit_bounds_all_that_a_fight_holds(void **state) {
    enum {
        LIMIT = 16 << 20,
        SLACK = 3 << 20
    }; /* For the rules' text, and blocks kept for reuse. */
    static const char *const hogs[] = {
        "fight.note(('x'):rep(9000))",
        "for _ = 1, 9000 do dice.roll(6) end",
        "fight.note(('x'):rep(9000)) table.insert(fight.scene(), ('y'):rep(9000) .. fight.round())",
    };
    (void)state;
    for (size_t i = 0; i < SRK_COUNT(hogs); i++) {
        char script[200];
        snprintf(script, sizeof script, "return { on = { round_start = function() %s end } }",
                 hogs[i]);
        set_script("hog", script);
        heap memory = {.measures = true};
        void *context = new_context(ALLOCATOR(&memory));
        srk_context_set_limit(context, SRK_LIMIT_MEMORY, LIMIT);
        fixture played = start_fight(&context, "rqg+hog", NULL, "fighter A");
        srk_error error;
        while (srk_fight_say(played.fight, "round", &error) == SRK_OK)
            assert_in_range(memory.bytes, 0, LIMIT + SLACK);
        assert_int_equal(error.status, SRK_ERROR_LIMIT);
        assert_contains(error.message, "memory limit of 16777216 bytes");
        assert_in_range(memory.bytes, LIMIT / 3, LIMIT + SLACK);
        end_fight(&played);
        srk_context_free(context);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_line_can_be_said_again_after_memory_ran_out),
        cmocka_unit_test(test_a_long_fight_keeps_only_its_lines_and_events),
        cmocka_unit_test(test_one_limit_bounds_all_that_a_fight_holds),
    };
    return RUN_TESTS(tests);
}
