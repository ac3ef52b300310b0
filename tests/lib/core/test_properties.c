/* What must hold of a timeline after any sequence of calls, tried on seeded random ones. */
#include "support.h"

enum { ACTORS = 5, LENGTH = 12, SEEDS = 400, STEPS = 400, SOME_IDS = 30 };

typedef struct trial {
    srk_timeline *timeline;
    srk_dice dice;
    uint64_t digest; /* Of everything that has landed. */
} trial;

static int below(trial *run, int bound) {
    return srk_dice_roll(&run->dice, bound) - 1;
}

static srk_plan random_plan(trial *run) {
    srk_plan plan = {.actor = below(run, ACTORS)};
    plan.cost = below(run, 9) - 1;
    plan.not_before = below(run, 4) ? 0 : below(run, 15);
    plan.lanes = (unsigned)below(run, 4);
    plan.interrupts = below(run, 10) == 0;
    plan.overflow = (srk_overflow)below(run, 3);
    plan.phase = (srk_phase)(below(run, 3) - 1);
    plan.stage = below(run, 8) ? 0 : below(run, 3);
    plan.tie[0] = below(run, 2);
    return plan;
}

static bool take(trial *run, int until) {
    srk_activity landed;
    if (!srk_timeline_take(run->timeline, until, &landed))
        return false;
    assert_int_equal(landed.end, srk_timeline_now(run->timeline));
    assert_true(landed.end >= 1 && landed.end >= landed.plan.not_before);
    assert_true(landed.end >= landed.start + landed.plan.cost);
    assert_true(landed.end <= LENGTH || landed.plan.overflow == SRK_OVERFLOW_ALLOW);
    run->digest = run->digest * 1000003 + (uint64_t)landed.id * 1000 + (uint64_t)landed.end;
    return true;
}

static void finish_round(trial *run) {
    while (take(run, SRK_MAX_SR))
        continue;
    assert_int_equal(srk_timeline_next_round(run->timeline), SRK_OK);
}

static void random_call(trial *run) {
    srk_plan plan = random_plan(run);
    int choice = below(run, 20);
    int id = below(run, SOME_IDS);
    if (choice < 8)
        srk_timeline_add(run->timeline, &plan, NULL);
    else if (choice < 10)
        srk_timeline_reprice(run->timeline, id, &plan);
    else if (choice < 12)
        srk_timeline_cancel(run->timeline, id);
    else if (choice < 14)
        srk_timeline_spend(run->timeline, plan.actor, &(srk_slots){{id % 4 - 1, id % 3}});
    else if (choice < 19)
        take(run, id % 15);
    else
        finish_round(run);
}

static trial begin(uint64_t seed) {
    trial run = {.dice = srk_dice_seed(seed, 0)};
    assert_int_equal(srk_timeline_new(NULL, LENGTH, &run.timeline), SRK_OK);
    srk_timeline_allow(run.timeline, &(srk_slots){{2, 3}});
    for (int i = 0; i < ACTORS; i++)
        assert_int_equal(srk_timeline_add_actor(run.timeline, NULL), SRK_OK);
    return run;
}

static int64_t moment(const srk_timeline *timeline) {
    return ((int64_t)srk_timeline_round(timeline) * 10 + srk_timeline_stage(timeline)) * 100000 +
           srk_timeline_now(timeline);
}

TEST(time_never_runs_backwards) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        trial run = begin(seed);
        for (int step = 0; step < STEPS; step++) {
            int64_t before = moment(run.timeline);
            int64_t elapsed = srk_timeline_elapsed(run.timeline);
            random_call(&run);
            assert_true(moment(run.timeline) >= before);
            assert_true(srk_timeline_elapsed(run.timeline) >= elapsed);
        }
        assert_int_not_equal(run.digest, 0);
        srk_timeline_free(run.timeline);
    }
}

TEST(slots_never_go_negative) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        trial run = begin(seed);
        for (int step = 0; step < STEPS; step++) {
            random_call(&run);
            const srk_slots *slots = srk_timeline_slots(run.timeline, step % ACTORS);
            assert_true(slots->count[0] >= 0 && slots->count[1] >= 0);
        }
        srk_timeline_free(run.timeline);
    }
}

/* One trial is forecast at every step and its twin never is, and they must not come to differ. */
TEST(a_forecast_comes_true_and_leaves_the_original_unchanged) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        trial watched = begin(seed);
        trial twin = begin(seed);
        trial copy = begin(0);
        for (int step = 0; step < STEPS; step++) {
            random_call(&watched);
            random_call(&twin);
            assert_int_equal(srk_timeline_assign(copy.timeline, watched.timeline), SRK_OK);
            copy.digest = watched.digest;
            finish_round(&copy);
        }
        finish_round(&watched);
        finish_round(&twin);
        assert_int_equal(watched.digest, twin.digest);
        assert_int_equal(watched.digest, copy.digest);
        srk_timeline_free(watched.timeline);
        srk_timeline_free(twin.timeline);
        srk_timeline_free(copy.timeline);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_never_runs_backwards),
        cmocka_unit_test(slots_never_go_negative),
        cmocka_unit_test(a_forecast_comes_true_and_leaves_the_original_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
