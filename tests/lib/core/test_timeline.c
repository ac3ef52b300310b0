/* The timeline's contract, a case at a time. Each test has a round of 12 and three actors. */
#include "support.h"

enum { HANDS = 1, FEET = 2 };

static srk_timeline *timeline;

static int set_up(__attribute__((unused)) void **state) {
    assert_int_equal(srk_timeline_new(NULL, 12, &timeline), SRK_OK);
    assert_true(srk_timeline_allow(timeline, &(srk_slots){{2, 1}}));
    for (int i = 0; i < 3; i++)
        assert_int_equal(srk_timeline_add_actor(timeline, NULL), SRK_OK);
    return 0;
}

static int tear_down(__attribute__((unused)) void **state) {
    srk_timeline_free(timeline);
    return 0;
}

static int add_plan(srk_plan plan) {
    srk_activity activity;
    assert_int_equal(srk_timeline_add(timeline, &plan, &activity), SRK_OK);
    return activity.id;
}

#define ADD(...) add_plan((srk_plan){__VA_ARGS__})

static int end_of(int id) {
    return srk_timeline_find(timeline, id)->end;
}

static srk_activity expect_next(int id, int sr) {
    srk_activity activity;
    assert_true(srk_timeline_take(timeline, SRK_MAX_SR, &activity));
    assert_int_equal(activity.id, id);
    assert_int_equal(activity.end, sr);
    assert_int_equal(srk_timeline_now(timeline), sr);
    return activity;
}

static void wait_until(int sr) {
    assert_false(srk_timeline_take(timeline, sr, NULL));
}

static void next_round(void) {
    wait_until(SRK_MAX_SR);
    assert_int_equal(srk_timeline_next_round(timeline), SRK_OK);
}

static bool reprice(int id, int cost) {
    return srk_timeline_reprice(timeline, id, &(srk_plan){.cost = cost});
}

TEST(activities_take_turns_in_a_lane_and_overlap_across_lanes) {
    int first = ADD(.cost = 4, .lanes = HANDS);
    int second = ADD(.cost = 5, .lanes = HANDS);
    int beside = ADD(.cost = 6, .lanes = FEET);
    int after_both = ADD(.cost = 1, .lanes = HANDS | FEET);
    expect_next(first, 4);
    expect_next(beside, 6);
    assert_int_equal(expect_next(second, 9).start, 4);
    expect_next(after_both, 10);
}

TEST(what_does_not_fit_is_refused_and_costs_nothing) {
    ADD(.cost = 8, .lanes = HANDS);
    srk_activity refused;
    srk_plan plan = {.cost = 7, .lanes = HANDS};
    assert_int_equal(srk_timeline_add(timeline, &plan, &refused), SRK_ERROR_NO_FIT);
    assert_int_equal(refused.end, 15);
    assert_int_equal(end_of(ADD(.cost = 4, .lanes = HANDS)), 12);
}

TEST(a_preview_adds_nothing) {
    srk_activity activity;
    assert_int_equal(srk_timeline_preview(timeline, &(srk_plan){.cost = 3}, &activity), SRK_OK);
    assert_int_equal(activity.end, 3);
    assert_null(srk_timeline_first(timeline, 0));
}

TEST(a_carried_activity_keeps_its_lane_busy_into_later_rounds) {
    int spell = ADD(.cost = 26, .lanes = HANDS, .overflow = SRK_OVERFLOW_CARRY);
    srk_plan behind = {.cost = 1, .lanes = HANDS, .overflow = SRK_OVERFLOW_CARRY};
    assert_int_equal(srk_timeline_add(timeline, &behind, NULL), SRK_ERROR_NO_FIT);
    next_round();
    next_round();
    int attack = ADD(.cost = 7, .lanes = HANDS);
    assert_int_equal(expect_next(spell, 2).start, -24);
    expect_next(attack, 9);
    assert_int_equal(srk_timeline_round(timeline), 3);
    assert_int_equal(srk_timeline_elapsed(timeline), 33);
}

TEST(a_queued_activity_may_start_in_a_later_round) {
    int first = ADD(.cost = 14, .lanes = HANDS, .overflow = SRK_OVERFLOW_QUEUE);
    int second = ADD(.cost = 3, .lanes = HANDS, .overflow = SRK_OVERFLOW_QUEUE);
    next_round();
    expect_next(first, 2);
    assert_int_equal(expect_next(second, 5).start, 2);
}

TEST(an_allowed_overflow_lands_in_its_own_round) {
    int late = ADD(.cost = 15, .overflow = SRK_OVERFLOW_ALLOW);
    int spell = ADD(.actor = 1, .cost = 14, .overflow = SRK_OVERFLOW_CARRY);
    expect_next(late, 15);
    next_round();
    expect_next(spell, 2);
}

TEST(a_round_with_no_length_lasts_until_all_has_landed) {
    srk_timeline_free(timeline);
    assert_int_equal(srk_timeline_new(NULL, 0, &timeline), SRK_OK);
    assert_int_equal(srk_timeline_add_actor(timeline, NULL), SRK_OK);
    int long_one = ADD(.cost = 500);
    assert_int_equal(srk_timeline_next_round(timeline), SRK_ERROR_USAGE);
    expect_next(long_one, 500);
    next_round();
    assert_int_equal(srk_timeline_elapsed(timeline), 500);
}

TEST(no_cost_lands_on_1_and_holds_nothing_up) {
    int instant = ADD(.lanes = HANDS);
    int attack = ADD(.cost = 4, .lanes = HANDS);
    expect_next(instant, 1);
    expect_next(attack, 4);
}

TEST(a_not_before_time_holds_an_activity_and_what_follows_it) {
    int held = ADD(.cost = 7, .not_before = 9, .lanes = HANDS);
    assert_int_equal(end_of(held), 9);
    assert_int_equal(end_of(ADD(.cost = 2, .not_before = 3, .lanes = HANDS)), 11);
}

TEST(the_order_is_stage_then_time_then_phase_then_ties) {
    int later_stage = ADD(.cost = 1, .stage = 1);
    int ending = ADD(.cost = 5, .phase = SRK_PHASE_END, .tie = {30});
    int slow = ADD(.actor = 1, .cost = 5, .tie = {10, 9});
    int quicker = ADD(.actor = 2, .cost = 5, .tie = {11, 1});
    int quickest = ADD(.actor = 1, .cost = 5, .tie = {11, 2});
    int ready = ADD(.actor = 2, .cost = 5, .phase = SRK_PHASE_READY);
    int sooner = ADD(.cost = 4, .phase = SRK_PHASE_END);
    expect_next(sooner, 4);
    const int on_five[] = {ready, quickest, quicker, slow, ending};
    for (int i = 0; i < 5; i++)
        assert_false(expect_next(on_five[i], 5).simultaneous);
    expect_next(later_stage, 1);
    assert_int_equal(srk_timeline_stage(timeline), 1);
    assert_int_equal(srk_timeline_elapsed(timeline), 5);
}

TEST(a_successor_never_overtakes_on_the_same_strike_rank) {
    int first = ADD(.cost = 5, .lanes = HANDS, .phase = SRK_PHASE_END);
    int second = ADD(.lanes = HANDS, .phase = SRK_PHASE_READY);
    expect_next(first, 5);
    expect_next(second, 5);
}

TEST(simultaneous_activities_cannot_spoil_one_another) {
    int first = ADD(.actor = 2, .cost = 7, .tie = {13});
    int second = ADD(.actor = 0, .cost = 7, .tie = {13});
    int slower = ADD(.actor = 1, .cost = 7, .tie = {12});
    assert_true(expect_next(first, 7).simultaneous);
    assert_true(srk_timeline_in_moment(timeline));
    assert_false(srk_timeline_cancel(timeline, second));
    assert_false(reprice(second, 9));
    assert_true(srk_timeline_cancel(timeline, slower));
    assert_true(expect_next(second, 7).simultaneous);
    assert_false(srk_timeline_in_moment(timeline));
}

TEST(repricing_keeps_the_start_and_successors_follow) {
    int first = ADD(.cost = 7, .lanes = HANDS);
    int second = ADD(.cost = 3, .lanes = HANDS);
    int other = ADD(.actor = 1, .cost = 11, .lanes = HANDS);
    wait_until(6);
    assert_true(reprice(first, 9));
    assert_int_equal(srk_timeline_find(timeline, first)->start, 0);
    assert_int_equal(end_of(second), 12);
    assert_int_equal(end_of(other), 11);
    assert_null(srk_timeline_overflowing(timeline, 0));

    assert_true(reprice(first, 2));
    assert_int_equal(end_of(first), 6);
    assert_int_equal(end_of(second), 9);
}

TEST(what_is_pushed_out_of_the_round_never_lands) {
    int first = ADD(.cost = 7, .lanes = HANDS);
    int second = ADD(.cost = 5, .lanes = HANDS);
    assert_true(reprice(first, 8));
    assert_int_equal(srk_timeline_overflowing(timeline, 0)->id, second);
    expect_next(first, 8);
    next_round();
    assert_null(srk_timeline_first(timeline, 0));
}

TEST(after_a_cancellation_successors_start_from_now) {
    int first = ADD(.cost = 7, .lanes = HANDS);
    int second = ADD(.cost = 3, .lanes = HANDS);
    int beside = ADD(.cost = 8, .lanes = FEET);
    wait_until(4);
    assert_true(srk_timeline_cancel(timeline, first));
    assert_false(srk_timeline_cancel(timeline, first));
    expect_next(second, 7);
    expect_next(beside, 8);
}

TEST(cancelling_what_is_paused_does_not_prolong_the_interruption) {
    int spell = ADD(.cost = 7, .lanes = HANDS);
    wait_until(4);
    int shock = ADD(.cost = 3, .lanes = HANDS, .interrupts = true);
    wait_until(6);
    assert_true(srk_timeline_cancel(timeline, spell));
    expect_next(shock, 7);
}

TEST(cancelling_a_successor_does_not_restart_what_is_due) {
    int other = ADD(.actor = 1, .cost = 5, .tie = {1});
    int first = ADD(.cost = 5, .lanes = HANDS);
    int second = ADD(.cost = 4, .lanes = HANDS);
    expect_next(other, 5);
    assert_true(srk_timeline_cancel(timeline, second));
    expect_next(first, 5);
}

TEST(an_interruption_pauses_what_is_under_way) {
    int attack = ADD(.cost = 7, .lanes = HANDS);
    wait_until(4);
    int shock = ADD(.cost = 3, .lanes = HANDS, .interrupts = true);
    expect_next(shock, 7);
    assert_int_equal(expect_next(attack, 10).start, 3);
}

TEST(slots_are_taken_all_or_none_and_refill_each_round) {
    assert_false(srk_timeline_spend(timeline, 0, &(srk_slots){{1, 2}}));
    assert_int_equal(srk_timeline_slots(timeline, 0)->count[0], 2);
    assert_true(srk_timeline_spend(timeline, 0, &(srk_slots){{2, 1}}));
    assert_false(srk_timeline_spend(timeline, 0, &(srk_slots){{1}}));
    assert_int_equal(srk_timeline_slots(timeline, 1)->count[0], 2);
    next_round();
    assert_int_equal(srk_timeline_slots(timeline, 0)->count[1], 1);
}

TEST(misuse_is_refused) {
    assert_int_equal(srk_timeline_add(timeline, &(srk_plan){.actor = 3}, NULL), SRK_ERROR_USAGE);
    assert_int_equal(srk_timeline_add(timeline, &(srk_plan){.lanes = 256}, NULL), SRK_ERROR_USAGE);
    assert_int_equal(srk_timeline_add(timeline, &(srk_plan){.cost = INT32_MAX}, NULL),
                     SRK_ERROR_USAGE);
    assert_null(srk_timeline_find(timeline, 0));
    assert_null(srk_timeline_slots(timeline, -1));
    assert_false(srk_timeline_allow(timeline, &(srk_slots){{-1}}));
    for (int i = 0; i < SRK_MAX_PENDING; i++)
        ADD(.cost = 1);
    assert_int_equal(srk_timeline_add(timeline, &(srk_plan){0}, NULL), SRK_ERROR_LIMIT);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(activities_take_turns_in_a_lane_and_overlap_across_lanes),
        CASE(what_does_not_fit_is_refused_and_costs_nothing),
        CASE(a_preview_adds_nothing),
        CASE(a_carried_activity_keeps_its_lane_busy_into_later_rounds),
        CASE(a_queued_activity_may_start_in_a_later_round),
        CASE(an_allowed_overflow_lands_in_its_own_round),
        CASE(a_round_with_no_length_lasts_until_all_has_landed),
        CASE(no_cost_lands_on_1_and_holds_nothing_up),
        CASE(a_not_before_time_holds_an_activity_and_what_follows_it),
        CASE(the_order_is_stage_then_time_then_phase_then_ties),
        CASE(a_successor_never_overtakes_on_the_same_strike_rank),
        CASE(simultaneous_activities_cannot_spoil_one_another),
        CASE(repricing_keeps_the_start_and_successors_follow),
        CASE(what_is_pushed_out_of_the_round_never_lands),
        CASE(after_a_cancellation_successors_start_from_now),
        CASE(cancelling_what_is_paused_does_not_prolong_the_interruption),
        CASE(cancelling_a_successor_does_not_restart_what_is_due),
        CASE(an_interruption_pauses_what_is_under_way),
        CASE(slots_are_taken_all_or_none_and_refill_each_round),
        CASE(misuse_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
