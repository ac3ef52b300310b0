/* The course of a round: statements, then landings, then what carries over. */
#include <limits.h>
#include <stdlib.h>

#include "fight/engine.h"

static void run_round_hooks(srk_fight *fight, srk_hook hook) {
    srk__sandbox_refuel(fight->lua);
    srk__begin_occasion(fight, SRK_NOBODY, SRK_OCCASION_ROUND);
    srk__run_hooks(fight, (int)hook, 0, 0);
    srk__retime(fight);
}

static void announce_round(srk_fight *fight) {
    srk_event *event = srk__emit(fight, SRK_EVENT_ROUND, SRK_NOBODY);
    if (!event)
        return;
    if (srk__is_watched(fight) && fight->log == &fight->history)
        fight->unseen_round = fight->history.events.count;
    srk_field *length = srk__log_allocate(fight, sizeof *length);
    *length = (srk_field){"length", SRK_TYPE_NUMBER, srk__round_length(fight), NULL};
    event->details = length;
    event->detail_count = 1;
}

void srk__begin_round(srk_fight *fight) {
    srk_world *world = &fight->world;
    srk__finish_round(fight);
    srk__ready_fighters(fight);
    if (world->progress.round > 0)
        srk__keep_round_sheets(fight);
    if (world->progress.round++ > 0)
        srk_timeline_next_round(world->timeline);
    world->progress.state = SRK_ROUND_DECLARING;
    world->progress.statements = world->progress.occasions = 0;
    world->progress.watched_sr = 0;
    world->refused_clauses.count = 0;
    srk__begin_occasion(fight, SRK_NOBODY, SRK_OCCASION_ROUND);
    announce_round(fight);

    int count = (int)world->fighters.count;
    for (int fighter = 0; fighter < count; fighter++) {
        srk_fighter *fresh = srk__fighter_at(fight, fighter);
        *fresh = (srk_fighter){
            .name = fresh->name,
            .id = fresh->id,
            .dice_key = fresh->dice_key,
            .group_name = fresh->group_name,
            .side = fresh->side,
            .group = fresh->group,
            .next_member = fresh->next_member,
            .first_id = srk__reserve_ids(fight, 1),
            .out = fresh->out,
            .usually = fresh->usually,
            .earlier = fresh->said.order ? fresh->said : fresh->earlier,
            .stale = fresh->stale,
        };
    }
    srk__begin_plans(fight);
    if (world->removed.count > 0)
        srk__handle_removed(fight);
    run_round_hooks(fight, SRK_ON_ROUND_START);
    for (int fighter = 0; fighter < count; fighter++) {
        srk__sandbox_refuel(fight->lua);
        if (!srk__fighter_at(fight, fighter)->out)
            srk__begin_fighter_round(fight, fighter);
    }
    srk__retime(fight);
}

void srk__make_statement(srk_fight *fight, int fighter, srk_statement statement) {
    srk_fighter *speaker = srk__fighter_at(fight, fighter);
    bool held = fight->world.progress.state == SRK_ROUND_DECLARING;
    statement.first_id = held ? srk__reserve_ids(fight, statement.count) : 0;
    /* An answer to the rules only adds to his statement, and is not the one to repeat. */
    if (!speaker->asked || !speaker->said.order) {
        speaker->said = statement;
        speaker->said.order = ++fight->world.progress.statements;
    }
    if (held)
        return;
    if (!speaker->asked && !speaker->out) {
        bool changes = speaker->declared || srk_timeline_first(fight->world.timeline, fighter);
        srk__cancel_waiting(fight, fighter, "change of intent", false);
        if (changes)
            srk__run_fighter_hooks(fight, SRK_ON_CHANGE_OF_INTENT, fighter);
    }
    srk__declare(fight, fighter, statement, false);
}

static bool has_default(const srk_fight *fight, int fighter) {
    return fight->compiled.tactics || srk__fighter_at(fight, fighter)->usually.count > 0;
}

/* What a fighter does when the fight gives him no statement. */
static void declare_by_default(srk_fight *fight, int fighter) {
    if (!fight->compiled.tactics) {
        srk__follow_orders(fight, fighter);
        return;
    }
    srk__push_ref(fight->lua, fight->compiled.tactics);
    srk__push_fighter(fight, fighter);
    lua_call(fight->lua, 1, 0);
}

void srk__ask_for_statement(srk_fight *fight, int fighter) {
    /* While statements are being held, he is about to make one anyway. */
    if (srk__fighter_at(fight, fighter)->out || fight->world.progress.state != SRK_ROUND_RESOLVING)
        return;
    int proposals = fight->world.progress.proposals;
    srk_statement said = srk__fighter_at(fight, fighter)->said;
    bool said_nothing = said.order && said.count == 0;
    if (!said_nothing)
        declare_by_default(fight, fighter);
    if (fight->world.progress.proposals == proposals) {
        srk__fighter_at(fight, fighter)->asked = true;
        srk__emit(fight, SRK_EVENT_ASKED, fighter);
    }
}

static int compare_turns(const void *first, const void *second) {
    const srk_declare_turn *a = first;
    const srk_declare_turn *b = second;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    if (a->tie != b->tie)
        return a->tie < b->tie ? -1 : 1;
    return a->order < b->order ? -1 : a->order > b->order;
}

void srk__sort_turns(srk_fight *fight) {
    if (fight->turns.count > 1)
        qsort(fight->turns.items, fight->turns.count, sizeof(srk_declare_turn), compare_turns);
}

/* Sets a turn's key. False if the ruleset keeps that fighter's standing orders back for now. */
static bool ask_for_turn(srk_fight *fight, srk_declare_turn *turn) {
    lua_State *lua = fight->lua;
    srk_ref declares = fight->compiled.declares;
    if (!declares)
        return true;
    srk__sandbox_refuel(lua);
    srk__push_fighter(fight, turn->fighter);
    srk__call_query(fight, declares, lua_gettop(lua), 1, 1);
    bool kept_back = lua_isboolean(lua, -1) && !lua_toboolean(lua, -1);
    turn->key = kept_back ? INT_MAX : srk__returned_number(fight, declares, -1);
    lua_pop(lua, 2);
    return !kept_back;
}

/* Only with three or more can the order among those who have not spoken make a difference. */
static void ask_for_tie(srk_fight *fight, srk_declare_turn *turn) {
    lua_State *lua = fight->lua;
    srk_ref function = fight->compiled.declares_tie;
    if (!function || fight->world.progress.fighters_standing < 3)
        return;
    srk__push_fighter(fight, turn->fighter);
    srk__call_query(fight, function, lua_gettop(lua), 1, 1);
    if (lua_toboolean(lua, -1))
        turn->tie += srk__returned_number(fight, function, -1);
    lua_pop(lua, 2);
}

/* By the ruleset's key; then those who spoke, as they spoke; then those with standing orders, by
 * its second key and then as they joined. */
static void order_turns(srk_fight *fight) {
    bool in_order = true;
    fight->turns.count = 0;
    for (int fighter = 0; (size_t)fighter < fight->world.fighters.count; fighter++) {
        const srk_fighter *speaker = srk__fighter_at(fight, fighter);
        if (!speaker->said.order && (speaker->out || !has_default(fight, fighter)))
            continue;
        srk_declare_turn turn = {.order = speaker->said.order, .fighter = fighter};
        if (!ask_for_turn(fight, &turn) && !turn.order)
            continue;
        if (!turn.order) {
            turn.order = fighter;
            turn.tie = SRK_MAX_SR + 1;
            ask_for_tie(fight, &turn);
        }
        if (fight->turns.count > 0)
            in_order &= compare_turns(&fight->turns.items[fight->turns.count - 1], &turn) < 0;
        SRK_PUSH_OR_RAISE(fight, &fight->turns, turn);
    }
    if (!in_order)
        srk__sort_turns(fight);
}

void srk__take_statements(srk_fight *fight) {
    srk__ready_fighters(fight);
    if (fight->world.progress.state != SRK_ROUND_DECLARING)
        return;
    order_turns(fight);
    for (size_t i = 0; i < fight->turns.count; i++) {
        int fighter = fight->turns.items[i].fighter;
        const srk_fighter *speaker = srk__fighter_at(fight, fighter);
        srk__sandbox_refuel(fight->lua);
        srk__begin_occasion(fight, fighter, SRK_OCCASION_DECLARING);
        if (speaker->said.order) {
            fight->next_id = speaker->said.first_id + (int)speaker->said.count;
            fight->end_id = fight->next_id + SRK_SPARE_IDS;
            srk__declare(fight, fighter, speaker->said, false);
        } else if (!speaker->out) {
            fight->next_id = speaker->first_id;
            fight->end_id = fight->next_id + 1 + SRK_SPARE_IDS;
            declare_by_default(fight, fighter);
        }
    }
    fight->next_id = fight->end_id = 0;
    fight->world.progress.state = SRK_ROUND_RESOLVING;
    run_round_hooks(fight, SRK_ON_STATEMENTS_MADE);
    if (fight->world.held.count > 0)
        srk__apply_held_rulings(fight);
}

bool srk__take_next(srk_fight *fight, int until, srk_activity *activity) {
    if (fight->world.progress.state == SRK_ROUND_NONE)
        return false;
    srk__take_statements(fight);
    srk__retime(fight); /* For what the rules did as a newcomer was made ready. */
    if (fight->settings.windows && srk__is_watched(fight))
        srk__watch_windows(fight, until);
    return srk_timeline_take(fight->world.timeline, until, activity);
}

void srk__end_moment(srk_fight *fight, bool simultaneous) {
    srk_progress *progress = &fight->world.progress;
    progress->first_moment = false;
    progress->moments++;
    /* What a rolled act has put off until now is still part of it. */
    bool with_dice = progress->moment_rolled && !progress->rolling;
    progress->moment_rolled = false;
    if (with_dice)
        fight->world.progress.rolling = true;
    lua_pushboolean(fight->lua, simultaneous);
    srk__run_hooks(fight, SRK_ON_MOMENT_END, lua_gettop(fight->lua), 1);
    lua_pop(fight->lua, 1);
    if (with_dice)
        fight->world.progress.rolling = false;
}

void srk__settle(srk_fight *fight, const srk_activity *activity) {
    srk__sandbox_refuel(fight->lua);
    srk__land(fight, activity);
    srk__notice_moves(fight, activity->plan.actor);
    if (!srk_timeline_in_moment(fight->world.timeline))
        srk__end_moment(fight, activity->simultaneous);
}

bool srk__step(srk_fight *fight, int until) {
    srk_activity activity;
    if (!srk__take_next(fight, until, &activity))
        return false;
    srk__settle(fight, &activity);
    srk__retime(fight);
    return true;
}

static void report_carried(srk_fight *fight) {
    const srk_world *world = &fight->world;
    for (int fighter = 0; (size_t)fighter < world->fighters.count; fighter++) {
        srk__sandbox_refuel(fight->lua);
        for (const srk_activity *activity = srk_timeline_first(world->timeline, fighter); activity;
             activity = srk_timeline_after(world->timeline, activity->id)) {
            int act = world->act_of_activity.items[activity->id];
            if (srk__act_at(fight, act)->action->quiet)
                continue;
            srk__push_act(fight, act);
            srk_event *event = srk__emit_act(fight, SRK_EVENT_CARRIED, act, lua_gettop(fight->lua));
            srk__add_arithmetic(fight, event, act, activity);
            srk__find_due_time(fight, activity, &event->due_round, &event->due_sr);
            lua_pop(fight->lua, 1);
        }
    }
}

static void land_all(srk_fight *fight) {
    while (srk__step(fight, SRK_MAX_SR))
        continue;
}

void srk__finish_round(srk_fight *fight) {
    if (fight->world.progress.state == SRK_ROUND_NONE)
        return;
    land_all(fight);
    run_round_hooks(fight, SRK_ON_ROUND_END);
    land_all(fight);
    srk__end_failures(fight);
    if (srk__is_watched(fight)) {
        srk__note_unused_dice(fight);
        srk__note_unused_answers(fight);
        report_carried(fight);
    }
    fight->world.progress.state = SRK_ROUND_NONE;
}
