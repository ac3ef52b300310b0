/* The GM's rulings. Each gives whether it found anything to act on. */
#include "core/timeline.h"
#include "fight/engine.h"

static const char BY_RULING[] = "the GM's ruling";

static const srk_activity *activity_of(const srk_fight *fight, int act) {
    return srk_timeline_find(fight->world.timeline, srk_act_at(fight, act)->activity);
}

/* Counts `*skip` down over his waiting acts of that name, in the order that he does them. */
static int find_waiting(const srk_fight *fight, int fighter, const char *action, int *skip) {
    const srk_world *world = &fight->world;
    for (const srk_activity *activity = srk_timeline_first(world->timeline, fighter); activity;
         activity = srk_timeline_after(world->timeline, activity->id)) {
        int act = world->act_of_activity.items[activity->id];
        const srk_act *waiting = srk_act_at(fight, act);
        if (!waiting->action->quiet && srk_action_is(waiting->action, action) && (*skip)-- == 0)
            return act;
    }
    return SRK_NOBODY;
}

/* The same, over those that have no marker. */
static int find_standing(const srk_fight *fight, int fighter, const char *action, int *skip) {
    for (int act = 0; (size_t)act < fight->world.acts.count; act++) {
        const srk_act *standing = srk_act_at(fight, act);
        if (standing->state == SRK_ACT_STANDING && standing->actor == fighter &&
            srk_action_is(standing->action, action) && (*skip)-- == 0)
            return act;
    }
    return SRK_NOBODY;
}

static srk_setback *find_setback(const srk_fight *fight, int fighter, const char *action) {
    for (size_t i = fight->world.setbacks.count; i-- > 0;) {
        srk_setback *setback = &fight->world.setbacks.items[i];
        if (setback->fighter == fighter && srk_action_is(setback->action, action))
            return setback;
    }
    return NULL;
}

static void overrule(srk_fight *fight, srk_setback *setback, int pin) {
    srk_setback was = *setback;
    setback->fighter = SRK_NOBODY;
    srk_side *side = srk_side_of(fight, was.fighter);
    if (was.declared == SRK_NONE)
        side->spoiled--;
    else
        side->lost--;
    srk_declare_clause(fight, was.fighter, was.clause,
                       &(srk_override){.declared = was.declared, .pin = pin, .serial = was.serial});
}

/* The strike rank that a `put` names, in that stage. Objects, and gives 0, if it is out of reach.
 */
static int destination(srk_fight *fight, const srk_instruction *command, int stage) {
    const char *unit = command->as_counted ? "rank" : "SR";
    int origin = command->as_counted ? srk_origin(fight) : 0;
    int step = command->as_counted && fight->program.counts_down ? -1 : 1;
    int sr = (command->number - origin) * step;
    if (sr < 1 || sr > SRK_LATEST_PUT)
        srk_object(fight, "this round has no rank %d: it begins on %d", command->number,
                   origin + step);
    else if (stage <= srk_timeline_stage(fight->world.timeline) && sr < srk_now(fight))
        srk_object(fight, "%s %d has passed: the round has reached %d", unit, command->number,
                   origin + srk_now(fight) * step);
    else
        return sr;
    return 0;
}

static void move(srk_fight *fight, int act, int sr) {
    srk_act *moved = srk_act_at(fight, act);
    moved->ruled = moved->pinned = true;
    srk_timeline_pin(fight->world.timeline, moved->activity, sr);
    srk_mark_stale(fight, moved->actor, BY_RULING);
}

static bool put(srk_fight *fight, int fighter, const srk_instruction *command) {
    int skip = command->skip;
    int act = find_waiting(fight, fighter, command->name, &skip);
    if (act != SRK_NOBODY) {
        int sr = destination(fight, command, activity_of(fight, act)->plan.stage);
        if (sr)
            move(fight, act, sr);
        return true;
    }
    srk_setback *setback = skip == 0 ? find_setback(fight, fighter, command->name) : NULL;
    if (!setback || !setback->action->timed)
        return false;
    int sr = destination(fight, command, 0);
    if (sr)
        overrule(fight, setback, sr);
    return true;
}

static bool force(srk_fight *fight, int fighter, const srk_instruction *command) {
    for (size_t i = 0; i < command->phrase_count; i++)
        srk_declare_clause(fight, fighter, (srk_clause){&command->phrases[i], (int)i + 1, false},
                           &(srk_override){.declared = SRK_NONE});
    if (command->phrase_count > 0)
        return true;
    srk_setback *setback = find_setback(fight, fighter, command->name);
    if (setback)
        overrule(fight, setback, 0);
    return setback != NULL;
}

/* The GM can reach even what is simultaneous with the last landing. */
static void release(srk_fight *fight, int act) {
    if (srk_act_at(fight, act)->state == SRK_ACT_WAITING)
        srk_timeline_release(fight->world.timeline, srk_act_at(fight, act)->activity);
}

static bool call_off(srk_fight *fight, int act) {
    release(fight, act);
    return srk_abandon(fight, act, BY_RULING);
}

/* All that he has waiting, or only what has been made of one clause. */
static bool cancel_waiting(srk_fight *fight, int fighter, const srk_phrase *only) {
    srk_waiting_acts list;
    bool any = false;
    srk_list_waiting(fight, fighter, &list);
    for (int i = 0; i < list.count; i++) {
        const srk_act *act = srk_act_at(fight, list.items[i]);
        if (!act->action->quiet && (!only || act->clause.phrase == only))
            any |= call_off(fight, list.items[i]);
    }
    return any;
}

static bool cancel(srk_fight *fight, int fighter, const srk_instruction *command) {
    if (!command->name)
        return cancel_waiting(fight, fighter, NULL);
    int skip = command->skip;
    int act = find_waiting(fight, fighter, command->name, &skip);
    if (act != SRK_NOBODY)
        return call_off(fight, act);
    act = find_standing(fight, fighter, command->name, &skip);
    if (act == SRK_NOBODY)
        return false;
    /* One with no marker, such as a volley, may have done nothing but declare others. */
    const srk_act standing = *srk_act_at(fight, act);
    call_off(fight, act);
    if (!standing.by_rules)
        cancel_waiting(fight, fighter, standing.clause.phrase);
    return true;
}

static bool take_out(srk_fight *fight, int fighter) {
    srk_event *event = srk_emit(fight, SRK_EVENT_HAPPENING, fighter);
    if (event) {
        event->action = "remove";
        event->text = "leaves the fight";
    }
    srk_fighter_at(fight, fighter)->said = (srk_statement){0};
    srk_disturb(srk_fighter_at(fight, fighter));
    srk_mark_out(fight, fighter);
    if (fight->world.progress.state == SRK_ROUND_NONE) {
        SRK_MUST_PUSH(fight, &fight->world.leavers, fighter);
        return true;
    }
    srk_waiting_acts list;
    srk_list_waiting(fight, fighter, &list);
    for (int i = 0; i < list.count; i++)
        release(fight, list.items[i]);
    srk_see_out(fight, fighter, NULL);
    return true;
}

static bool rule_on(srk_fight *fight, int fighter, const srk_instruction *command) {
    switch (command->kind) {
    case SRK_DO_PUT:
        return put(fight, fighter, command);
    case SRK_DO_FORCE:
        return force(fight, fighter, command);
    case SRK_DO_CANCEL:
        return cancel(fight, fighter, command);
    default:
        return take_out(fight, fighter);
    }
}

static bool has_no_marker(const srk_fight *fight, const char *action) {
    for (size_t i = 0; i < fight->rules->actions.count; i++) {
        if (srk_action_is(&fight->program.actions[i], action))
            return !fight->program.actions[i].timed;
    }
    return false;
}

static void explain(srk_fight *fight, const srk_instruction *command) {
    const char *who = command->subject;
    const char *action = command->name ? command->name : "action";
    if (!srk_fight_is_in(fight, who))
        srk_object(fight, "%s is out of the fight", who);
    else if (command->kind == SRK_DO_FORCE)
        srk_object(fight,
                   "%s has had no %s refused this round; for a new one, write 'force %s: %s'", who,
                   action, who, command->name ? action : "ACTION");
    else if (command->kind == SRK_DO_PUT && has_no_marker(fight, action))
        srk_object(fight, "%s does not land on a strike rank, so it cannot be put on one", action);
    else if (command->skip)
        srk_object(fight, "%s does not have %d of %s waiting", who, command->skip + 1, action);
    else
        srk_object(fight, "%s has no %s waiting", who, action);
}

void srk_apply_ruling(srk_fight *fight, const srk_instruction *command, int statements) {
    srk_party party = srk_party_named(fight, command->subject);
    bool in_moment = srk_timeline_in_moment(fight->world.timeline);
    bool found = false;
    fight->ruling = true;
    for (int fighter = party.first; srk_party_has(party, fighter); fighter++) {
        const srk_fighter *subject = srk_fighter_at(fight, fighter);
        srk_sandbox_refuel(fight->lua);
        /* What he has said since is not what the GM cancelled. */
        if (command->kind == SRK_DO_CANCEL && subject->said.order > statements)
            found = true;
        else if (!subject->out)
            found |= rule_on(fight, fighter, command);
    }
    if (!found)
        explain(fight, command);
    srk_retime(fight);
    fight->ruling = false;
    if (in_moment && !srk_timeline_in_moment(fight->world.timeline))
        srk_end_moment(fight, true);
}
