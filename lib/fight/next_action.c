/* `next` and `roll`: going through a round one act at a time. */
#include "core/timeline.h"
#include "fight/engine.h"

static bool is_meant(const srk_fight *fight, int act, const srk_instruction *command) {
    const srk_act *candidate = srk__act_at(fight, act);
    if (candidate->action->quiet)
        return false;
    return !command->subject ||
           (srk__range_has(fight, srk__find_fighters(fight, command->subject), candidate->actor) &&
            srk__action_is(candidate->action, command->name));
}

/* Whether an earlier line ran past such an act, which then answers to this line and to no other. */
static bool claim_passed(srk_fight *fight, const srk_instruction *command) {
    for (int act = 0; (size_t)act < fight->world.acts.count; act++) {
        if (srk__act_at(fight, act)->passed && is_meant(fight, act, command)) {
            srk__act_at(fight, act)->passed = false;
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
    srk_fighter_range range = srk__find_fighters(fight, command->subject);
    SRK_FOR_EACH (fighter, fight, range) {
        for (const srk_activity *activity = srk_timeline_first(timeline, fighter); activity;
             activity = srk_timeline_after(timeline, activity->id)) {
            if (srk__activity_fits(&timeline->clock, activity) &&
                is_meant(fight, act_of(fight, activity), command))
                return true;
        }
    }
    return false;
}

/* A hidden timer may pass even if the act is not due, since it may be what brings that about. */
static bool is_worth_going_on(const srk_fight *fight, const srk_instruction *command) {
    const srk_activity *next = srk__queue_head(fight->world.timeline);
    return !command->subject || is_due(fight, command) ||
           (next && srk__act_at(fight, act_of(fight, next))->action->quiet);
}

static void settle_with_dice(srk_fight *fight, const srk_activity *activity, srk_fields answers) {
    bool rolling = fight->world.progress.rolling;
    fight->world.progress.rolling = true;
    fight->world.progress.moment_rolled = true;
    /* A forecast rolls nothing, and so has no use for them. */
    if (fight->mode != SRK_MODE_FORECAST)
        srk__open_answers(fight, answers, activity->plan.actor);
    srk__settle(fight, activity);
    srk__close_answers(fight);
    fight->world.progress.rolling = rolling;
}

/* Gives the act that the command means, once it has landed; or SRK_NOBODY. */
static int land_until_meant(srk_fight *fight, const srk_instruction *command) {
    srk_activity activity;
    while (is_worth_going_on(fight, command) && srk__take_next(fight, SRK_MAX_SR, &activity)) {
        int act = act_of(fight, &activity);
        bool meant = is_meant(fight, act, command);
        srk__act_at(fight, act)->passed = !meant;
        if (meant && command->kind == SRK_DO_ROLL)
            settle_with_dice(fight, &activity, command->fields);
        else
            srk__settle(fight, &activity);
        srk__retime(fight);
        if (meant)
            return act;
    }
    return SRK_NOBODY;
}

static void go_to_named(srk_fight *fight, const srk_instruction *command) {
    const char *action = command->name ? command->name : "action";
    if (fight->world.progress.state == SRK_ROUND_NONE) {
        srk__notef(fight, "nothing lands, since no round is under way");
    } else if (!command->exact && claim_passed(fight, command)) {
        if (command->kind == SRK_DO_ROLL && !fight->world.progress.rolling)
            srk__notef(fight, "%s's %s has landed already, without dice", command->subject, action);
    } else {
        srk__take_statements(fight);
        if (land_until_meant(fight, command) == SRK_NOBODY)
            srk__notef(fight, "%s has no %s still to land this round", command->subject, action);
    }
}

void srk__next_action(srk_fight *fight, const srk_instruction *command) {
    if (command->subject) {
        go_to_named(fight, command);
    } else if (srk__require_round(fight)) {
        fight->last_landed = land_until_meant(fight, command);
        if (fight->last_landed == SRK_NOBODY && command->fields.count > 0)
            srk__reject_line(fight, SRK_MISTAKE_TOO_LATE, "nothing is left to roll this round");
        if (fight->last_landed == SRK_NOBODY)
            srk__finish_round(fight);
    }
}

void srk__name_landed_act(const srk_fight *fight, srk_instruction *command) {
    if (fight->last_landed == SRK_NOBODY) {
        command->kind = SRK_DO_FINISH;
        return;
    }
    const srk_act *act = srk__act_at(fight, fight->last_landed);
    command->subject = srk__fighter_at(fight, act->actor)->name;
    command->name = act->action->verb->info.name;
    command->exact = true;
}
