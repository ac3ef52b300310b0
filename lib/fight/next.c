/* `next` and `roll`: going through a round one act at a time. */
#include "core/timeline.h"
#include "fight/engine.h"

static bool is_meant(const srk_fight *fight, int act, const srk_instruction *command) {
    const srk_act *candidate = srk_act_at(fight, act);
    if (candidate->action->quiet)
        return false;
    return !command->subject ||
           (srk_party_has(srk_find_party(fight, command->subject), candidate->actor) &&
            srk_action_is(candidate->action, command->name));
}

/* Whether an earlier line ran past such an act, which then answers to this line and to no other. */
static bool claim_passed(srk_fight *fight, const srk_instruction *command) {
    for (int act = 0; (size_t)act < fight->world.acts.count; act++) {
        if (srk_act_at(fight, act)->passed && is_meant(fight, act, command)) {
            srk_act_at(fight, act)->passed = false;
            return true;
        }
    }
    return false;
}

static int act_of(const srk_fight *fight, const srk_activity *activity) {
    return fight->world.act_of_activity.items[activity->id];
}

/* Whether such an act is to land this round. */
static bool is_due(const srk_fight *fight, const srk_instruction *command) {
    const srk_timeline *timeline = fight->world.timeline;
    srk_party party = srk_find_party(fight, command->subject);
    for (int fighter = party.first; srk_party_has(party, fighter); fighter++) {
        for (const srk_activity *activity = srk_timeline_first(timeline, fighter); activity;
             activity = srk_timeline_after(timeline, activity->id)) {
            if (srk_activity_fits(&timeline->clock, activity) &&
                is_meant(fight, act_of(fight, activity), command))
                return true;
        }
    }
    return false;
}

/* A hidden timer may pass even if the act is not due, since it may be what brings that about. */
static bool is_worth_going_on(const srk_fight *fight, const srk_instruction *command) {
    const srk_activity *next = srk_queue_head(fight->world.timeline);
    return !command->subject || is_due(fight, command) ||
           (next && srk_act_at(fight, act_of(fight, next))->action->quiet);
}

static void settle_with_dice(srk_fight *fight, const srk_activity *activity) {
    bool rolling = fight->world.progress.rolling;
    srk_set_rolling(fight, true);
    fight->world.progress.moment_rolled = true;
    srk_settle(fight, activity);
    srk_set_rolling(fight, rolling);
}

/* Gives the act that the command means, once it has landed; or SRK_NOBODY. */
static int land_until_meant(srk_fight *fight, const srk_instruction *command) {
    srk_activity activity;
    while (is_worth_going_on(fight, command) && srk_take_next(fight, SRK_MAX_SR, &activity)) {
        int act = act_of(fight, &activity);
        bool meant = is_meant(fight, act, command);
        srk_act_at(fight, act)->passed = !meant;
        if (meant && command->kind == SRK_DO_ROLL)
            settle_with_dice(fight, &activity);
        else
            srk_settle(fight, &activity);
        srk_retime(fight);
        if (meant)
            return act;
    }
    return SRK_NOBODY;
}

static void go_to_named(srk_fight *fight, const srk_instruction *command) {
    const char *action = command->name ? command->name : "action";
    if (fight->world.progress.state == SRK_ROUND_NONE) {
        srk_remark(fight, "nothing lands, since no round is under way");
    } else if (!command->exact && claim_passed(fight, command)) {
        if (command->kind == SRK_DO_ROLL && !fight->world.progress.rolling)
            srk_remark(fight, "%s's %s has landed already, without dice", command->subject, action);
    } else {
        srk_take_statements(fight);
        if (land_until_meant(fight, command) == SRK_NOBODY)
            srk_remark(fight, "%s has no %s still to land this round", command->subject, action);
    }
}

void srk_go_on(srk_fight *fight, const srk_instruction *command) {
    if (command->subject) {
        go_to_named(fight, command);
    } else if (srk_require_round(fight)) {
        fight->went_to = land_until_meant(fight, command);
        if (fight->went_to == SRK_NOBODY)
            srk_finish_round(fight);
    }
}

void srk_tie_to_act(const srk_fight *fight, srk_instruction *command) {
    if (fight->went_to == SRK_NOBODY) {
        command->kind = SRK_DO_FINISH;
        return;
    }
    const srk_act *act = srk_act_at(fight, fight->went_to);
    command->subject = srk_fighter_at(fight, act->actor)->name;
    command->name = act->action->verb->info.name;
    command->exact = true;
}
