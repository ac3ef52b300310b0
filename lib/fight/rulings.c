/* The GM's rulings. Each gives whether it found anything to act on. */
#include "core/timeline.h"
#include "fight/engine.h"

static const char BY_RULING[] = "the GM's ruling";

static const srk_activity *activity_of(const srk_fight *fight, int act) {
    return srk_timeline_find(fight->world.timeline, srk__act_at(fight, act)->activity);
}

static bool is_meant(const srk_instruction *command, const srk_action *action, int id) {
    return command->action_id ? command->action_id == id : srk__action_is(action, command->name);
}

/* Counts `*skip` down over his waiting acts that are meant, in the order that he does them. */
static int find_waiting(const srk_fight *fight, int fighter, const srk_instruction *command,
                        int *skip) {
    const srk_world *world = &fight->world;
    for (const srk_activity *activity = srk_timeline_first(world->timeline, fighter); activity;
         activity = srk_timeline_after(world->timeline, activity->id)) {
        int act = world->act_of_activity.items[activity->id];
        const srk_act *waiting = srk__act_at(fight, act);
        if (!waiting->action->quiet && is_meant(command, waiting->action, waiting->id) &&
            (*skip)-- == 0)
            return act;
    }
    return SRK_NOBODY;
}

/* The same, over those that have no marker. */
static int find_standing(const srk_fight *fight, int fighter, const srk_instruction *command,
                         int *skip) {
    for (int act = 0; (size_t)act < fight->world.acts.count; act++) {
        const srk_act *standing = srk__act_at(fight, act);
        if (standing->state == SRK_ACT_STANDING && standing->actor == fighter &&
            is_meant(command, standing->action, standing->id) && (*skip)-- == 0)
            return act;
    }
    return SRK_NOBODY;
}

static srk_refused_clause *find_refused(const srk_fight *fight, int fighter,
                                        const srk_instruction *command) {
    for (size_t i = fight->world.refused_clauses.count; i-- > 0;) {
        srk_refused_clause *refused = &fight->world.refused_clauses.items[i];
        if (refused->fighter == fighter && is_meant(command, refused->action, refused->id))
            return refused;
    }
    return NULL;
}

static void overrule(srk_fight *fight, srk_refused_clause *refused, int pin) {
    srk_refused_clause was = *refused;
    refused->fighter = SRK_NOBODY;
    srk_side *side = srk__side_of(fight, was.fighter);
    if (was.declared == SRK_NONE)
        side->spoiled--;
    else
        side->lost--;
    srk__declare_clause(fight, was.fighter, was.clause,
                        &(srk_override){.declared = was.declared, .pin = pin, .id = was.id});
}

/* The strike rank that a `put` names, in that stage. Rejects the line, and gives 0, if it is out of
 * reach.
 */
static int destination(srk_fight *fight, const srk_instruction *command, int stage) {
    const char *unit = command->as_counted ? "rank" : "SR";
    int origin = command->as_counted ? srk__origin(fight) : 0;
    int step = command->as_counted && fight->compiled.counts_down ? -1 : 1;
    int sr = (command->number - origin) * step;
    if (sr < 1 || sr > fight->rules->top_rank + SRK_LATEST_PUT)
        srk__reject_line(fight, SRK_MISTAKE_BAD_VALUE, "this round has no rank %d: it begins on %d",
                         command->number, origin + step);
    else if (stage <= srk_timeline_stage(fight->world.timeline) && sr < srk__now(fight))
        srk__reject_line(fight, SRK_MISTAKE_TOO_LATE, "%s %d has passed: the round has reached %d",
                         unit, command->number, origin + srk__now(fight) * step);
    else
        return sr;
    return 0;
}

static void move(srk_fight *fight, int act, int sr) {
    srk_act *moved = srk__act_at(fight, act);
    moved->ruled = moved->pinned = true;
    srk__timeline_pin(fight->world.timeline, moved->activity, sr);
    srk__mark_stale(fight, moved->actor, BY_RULING);
}

static bool put(srk_fight *fight, int fighter, const srk_instruction *command) {
    int skip = command->skip;
    int act = find_waiting(fight, fighter, command, &skip);
    if (act != SRK_NOBODY) {
        int stage = srk__timeline_pinned_stage(fight->world.timeline, activity_of(fight, act)->id);
        int sr = destination(fight, command, stage);
        if (sr)
            move(fight, act, sr);
        return true;
    }
    srk_refused_clause *refused = skip == 0 ? find_refused(fight, fighter, command) : NULL;
    if (!refused || !refused->action->timed)
        return false;
    int sr = destination(fight, command, 0);
    if (sr)
        overrule(fight, refused, sr);
    return true;
}

static bool add_actions(srk_fight *fight, int fighter, const srk_instruction *command,
                        const srk_override *override) {
    for (size_t i = 0; i < command->phrase_count; i++)
        srk__declare_clause(fight, fighter,
                            (srk_clause){&command->phrases[i], (int)i + 1, false, 0, 0}, override);
    return command->phrase_count > 0;
}

static bool force(srk_fight *fight, int fighter, const srk_instruction *command) {
    if (add_actions(fight, fighter, command, &(srk_override){.declared = SRK_NONE}))
        return true;
    srk_refused_clause *refused = find_refused(fight, fighter, command);
    if (refused)
        overrule(fight, refused, 0);
    return refused != NULL;
}

/* The GM can reach even what is simultaneous with the last landing. */
static void release(srk_fight *fight, int act) {
    if (srk__act_at(fight, act)->state == SRK_ACT_WAITING)
        srk__timeline_release(fight->world.timeline, srk__act_at(fight, act)->activity);
}

static bool call_off(srk_fight *fight, int act) {
    release(fight, act);
    return srk__abandon(fight, act, BY_RULING);
}

/* All that he has waiting, or only what has been made of one clause. */
static bool cancel_waiting(srk_fight *fight, int fighter, const srk_phrase *only) {
    srk_waiting_acts list;
    bool any = false;
    srk__list_waiting(fight, fighter, &list);
    for (int i = 0; i < list.count; i++) {
        const srk_act *act = srk__act_at(fight, list.items[i]);
        if (!act->action->quiet && (!only || act->clause.phrase == only))
            any |= call_off(fight, list.items[i]);
    }
    return any;
}

static bool cancel(srk_fight *fight, int fighter, const srk_instruction *command) {
    if (!command->name && !command->action_id)
        return cancel_waiting(fight, fighter, NULL);
    int skip = command->skip;
    int act = find_waiting(fight, fighter, command, &skip);
    if (act != SRK_NOBODY)
        return call_off(fight, act);
    act = find_standing(fight, fighter, command, &skip);
    if (act == SRK_NOBODY)
        return false;
    /* One with no marker, such as a volley, may have done nothing but declare others. */
    const srk_act standing = *srk__act_at(fight, act);
    call_off(fight, act);
    if (!standing.by_rules)
        cancel_waiting(fight, fighter, standing.clause.phrase);
    return true;
}

static bool take_out(srk_fight *fight, int fighter) {
    srk_event *event = srk__emit(fight, SRK_EVENT_HAPPENING, fighter);
    if (event) {
        event->action = "remove";
        event->text = "leaves the fight";
    }
    srk__fighter_at(fight, fighter)->said = (srk_statement){0};
    srk__mark_out(fight, fighter);
    if (fight->world.progress.state == SRK_ROUND_NONE) {
        SRK_PUSH_OR_RAISE(fight, &fight->world.removed, fighter);
        return true;
    }
    srk_waiting_acts list;
    srk__list_waiting(fight, fighter, &list);
    for (int i = 0; i < list.count; i++)
        release(fight, list.items[i]);
    srk__handle_out(fight, fighter, NULL);
    return true;
}

static bool rule_on(srk_fight *fight, int fighter, const srk_instruction *command) {
    switch (command->kind) {
    case SRK_DO_PUT:
        return put(fight, fighter, command);
    case SRK_DO_ALSO:
        return add_actions(fight, fighter, command, NULL);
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
        if (srk__action_is(&fight->compiled.actions[i], action))
            return !fight->compiled.actions[i].timed;
    }
    return false;
}

static void explain(srk_fight *fight, const srk_instruction *command) {
    const char *who = command->subject;
    const char *action = command->name ? command->name : "action";
    if (command->action_id)
        srk__reject_line(fight, SRK_MISTAKE_NOTHING_THERE,
                         command->kind == SRK_DO_FORCE
                             ? "no action with the id %d has been refused this round"
                             : "no action with the id %d is waiting",
                         command->action_id);
    else if (!srk__fight_is_in(fight, who))
        srk__reject_line(fight, SRK_MISTAKE_NOTHING_THERE, "%s is out of the fight", who);
    else if (command->kind == SRK_DO_FORCE)
        srk__reject_line(fight, SRK_MISTAKE_NOTHING_THERE,
                         "%s has had no %s refused this round; for a new one, write 'force %s: %s'",
                         who, action, who, command->name ? action : "ACTION");
    else if (command->kind == SRK_DO_PUT && has_no_marker(fight, action))
        srk__reject_line(fight, SRK_MISTAKE_NOTHING_THERE,
                         "%s does not land on a strike rank, so it cannot be put on one", action);
    else if (command->skip)
        srk__reject_line(fight, SRK_MISTAKE_NOTHING_THERE, "%s does not have %d of %s waiting", who,
                         command->skip + 1, action);
    else
        srk__reject_line(fight, SRK_MISTAKE_NOTHING_THERE, "%s has no %s waiting", who, action);
}

/* Whose act has that id, if anyone's of this round has. */
static srk_fighter_range actor_of(const srk_fight *fight, int id) {
    const srk_world *world = &fight->world;
    for (size_t i = 0; i < world->acts.count; i++) {
        if (world->acts.items[i].state != SRK_ACT_FREE && world->acts.items[i].id == id)
            return (srk_fighter_range){.first = world->acts.items[i].actor, .count = 1};
    }
    for (size_t i = 0; i < world->refused_clauses.count; i++) {
        const srk_refused_clause *refused = &world->refused_clauses.items[i];
        if (refused->id == id && refused->fighter != SRK_NOBODY)
            return (srk_fighter_range){.first = refused->fighter, .count = 1};
    }
    return (srk_fighter_range){0};
}

void srk__apply_ruling(srk_fight *fight, const srk_instruction *command, int statements) {
    srk_fighter_range range = command->action_id ? actor_of(fight, command->action_id)
                                                 : srk__require_fighters(fight, command->subject);
    bool in_moment = srk_timeline_in_moment(fight->world.timeline);
    bool found = false;
    fight->ruling = command->kind != SRK_DO_ALSO;
    SRK_FOR_EACH (fighter, fight, range) {
        const srk_fighter *subject = srk__fighter_at(fight, fighter);
        srk__sandbox_refuel(fight->lua);
        /* What he has said since is not what was cancelled or added to. */
        if ((command->kind == SRK_DO_CANCEL || command->kind == SRK_DO_ALSO) &&
            subject->said.order > statements)
            found = true;
        else if (!subject->out)
            found |= rule_on(fight, fighter, command);
    }
    if (!found)
        explain(fight, command);
    srk__retime(fight);
    fight->ruling = false;
    if (in_moment && !srk_timeline_in_moment(fight->world.timeline))
        srk__end_moment(fight, true);
}
