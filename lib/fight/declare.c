/* Accepting or refusing an action. Each check that refuses pushes its reason. */
#include "core/timeline.h"
#include "fight/engine.h"

/* An act on its way to being accepted. */
typedef struct proposal {
    srk_fight *fight;
    int act, index, actor;
    const srk_action *action;
    srk_activity activity; /* Where it would land, once it has been priced. */
    bool priced;
    const srk_override *override; /* NULL unless the GM has ruled. */
    const srk_rule *ban;          /* That refused it, if one did. */
} proposal;

/* Makes sure that a hostile act has a target who is still in the fight. */
static srk_refusal aim(const proposal *self) {
    srk_fight *fight = self->fight;
    lua_State *lua = fight->lua;
    lua_getfield(lua, self->index, "target");
    int foe = srk__to_fighter(fight, -1);
    if (foe == SRK_NOBODY && !lua_isnil(lua, -1))
        luaL_error(lua, "the target of %s is not a fighter", self->action->verb->info.name);
    lua_pop(lua, 1);

    /* What the rules make of a clause, such as a volley's shots, keeps to those whom it named. */
    srk_fighter_range named = fight->aim.named;
    if (fight->clause && foe != SRK_NOBODY && srk__range_has(fight, named, foe))
        srk__act_at(fight, self->act)->aim = fight->aim;

    if (foe == self->actor) {
        lua_pushliteral(lua, "the target must be someone else");
        return SRK_REFUSAL_FORBIDDEN;
    }
    /* Until now, a group's name has stood for its first member. */
    const srk_act *act = srk__act_at(fight, self->act);
    bool is_stand_in = !act->by_rules && act->foe == SRK_NOBODY && act->aim.named.is_group &&
                       foe == srk__first_member(fight, act->aim.named, self->actor);
    if (foe == SRK_NOBODY || srk__fighter_at(fight, foe)->out || is_stand_in) {
        int gone = foe;
        foe = srk__next_target(fight, self->act);
        if (foe == SRK_NOBODY) {
            if (gone == SRK_NOBODY || srk__act_at(fight, self->act)->aim.any_foe)
                lua_pushliteral(lua, "there is no foe in the fight");
            else
                lua_pushfstring(lua, "%s is out of the fight", srk__fighter_at(fight, gone)->name);
            return SRK_REFUSAL_FORBIDDEN;
        }
        srk__push_fighter(fight, foe);
        lua_setfield(lua, self->index, "target");
    }
    srk__act_at(fight, self->act)->foe = foe;
    return SRK_REFUSAL_NONE;
}

/* Takes a ban's two results, a reason and perhaps a code, and leaves the reason. */
static srk_refusal read_refusal(srk_fight *fight, srk_ref ban) {
    static const char *const codes[] = {"does_not_fit", "no_slot", "forbidden", "undefined"};
    lua_State *lua = fight->lua;
    int code = SRK_REFUSAL_FORBIDDEN;
    fight->answerer = ban;
    if (!lua_isnil(lua, -1))
        code = SRK_REFUSAL_DOES_NOT_FIT +
               srk__check_word(lua, -1, (srk_words){codes, SRK_COUNT(codes)}, "refusal code");
    fight->answerer = 0;
    lua_pop(lua, 1);
    return (srk_refusal)code;
}

static srk_refusal prepare(const proposal *self) {
    lua_State *lua = self->fight->lua;
    srk_refusal refusal = self->action->hostile ? aim(self) : SRK_REFUSAL_NONE;
    if (refusal || !self->action->prepare)
        return refusal;

    srk__push_ref(lua, self->action->prepare);
    lua_pushvalue(lua, self->index);
    lua_call(lua, 1, 2);
    if (lua_type(lua, -2) == LUA_TSTRING)
        return read_refusal(self->fight, self->action->prepare);
    if (lua_toboolean(lua, -2))
        srk__fail_in_function(
            self->fight, self->action->prepare,
            "`prepare` may return a reason to refuse, in words, but returned a %s",
            luaL_typename(lua, -2));
    lua_getfield(lua, self->index, "hostile");
    bool hostile = lua_toboolean(lua, -1);
    lua_pop(lua, 3);
    return hostile ? aim(self) : SRK_REFUSAL_NONE;
}

static srk_refusal check_slots(const proposal *self) {
    srk_fight *fight = self->fight;
    srk_slots uses = self->action->uses;
    if (self->action->ask_uses) {
        srk__call_query(fight, self->action->ask_uses, self->index, 1, 1);
        fight->answerer = self->action->ask_uses;
        uses = srk__read_uses(fight->lua, &fight->compiled);
        fight->answerer = 0;
        lua_pop(fight->lua, 1);
    }
    const srk_slots *left = srk_timeline_slots(fight->world.timeline, self->actor);
    for (size_t slot = 0; slot < fight->compiled.slots.count; slot++) {
        if (uses.count[slot] <= left->count[slot])
            continue;
        if (self->override) {
            uses.count[slot] = left->count[slot];
            continue;
        }
        const char *name = fight->compiled.slots.items[slot];
        if (left->count[slot] == 0)
            lua_pushfstring(fight->lua, "no %s left this round", name);
        else
            lua_pushfstring(fight->lua, "needs %d %s slots, and has %d left this round",
                            uses.count[slot], name, left->count[slot]);
        return SRK_REFUSAL_NO_SLOT;
    }
    srk__act_at(fight, self->act)->used = uses;
    return SRK_REFUSAL_NONE;
}

/* What carries over still may, unless it is put on a strike rank. */
static void lift_limits(const proposal *self, srk_plan *plan) {
    srk__act_at(self->fight, self->act)->latest = SRK_MAX_SR;
    if (plan->overflow == SRK_OVERFLOW_REFUSE)
        plan->overflow = SRK_OVERFLOW_ALLOW;
    else if (plan->overflow == SRK_OVERFLOW_CARRY)
        plan->overflow = SRK_OVERFLOW_QUEUE;
}

static void set_ruled_times(proposal *self) {
    srk_timeline *timeline = self->fight->world.timeline;
    int id = self->activity.id;
    if (self->override->declared != SRK_NONE)
        srk__timeline_backdate(timeline, id, self->override->declared);
    if (self->override->pin)
        srk__timeline_pin(timeline, id, self->override->pin);
    srk__act_at(self->fight, self->act)->pinned = self->override->pin != 0;
    self->activity = *srk_timeline_find(timeline, id);
}

static srk_refusal schedule(proposal *self) {
    srk_fight *fight = self->fight;
    srk_world *world = &fight->world;
    srk_plan plan = srk__make_plan(fight, self->act, self->index);
    if (self->override)
        lift_limits(self, &plan);
    int latest = srk__act_at(fight, self->act)->latest;

    srk_status status = SRK_OK;
    if (latest < SRK_MAX_SR)
        status = srk_timeline_preview(world->timeline, &plan, &self->activity);
    if (status == SRK_OK)
        status = self->activity.end > latest
                     ? SRK_ERROR_NO_FIT
                     : srk_timeline_add(world->timeline, &plan, &self->activity);
    if (status == SRK_ERROR_MEMORY)
        srk__check_alloc(fight->lua, NULL);
    if (status != SRK_OK && status != SRK_ERROR_NO_FIT)
        srk__sandbox_fail(fight->lua, SRK_ERROR_LIMIT, srk__error_place(fight),
                          "%s is over the limit of %d actions waiting, or of %d strike ranks",
                          srk__fighter_at(fight, self->actor)->name, SRK_MAX_PENDING, SRK_MAX_SR);
    self->priced = true;
    if (status == SRK_ERROR_NO_FIT) {
        srk__push_no_fit_reason(fight, self->act, &self->activity);
        return SRK_REFUSAL_DOES_NOT_FIT;
    }

    if (self->override)
        set_ruled_times(self);
    srk__note_activity(fight, self->act, &self->activity);
    return SRK_REFUSAL_NONE;
}

static bool is_kept_out(const proposal *self) {
    srk_fight *fight = self->fight;
    bool out = srk__fighter_at(fight, self->actor)->out;
    if (!out || !self->action->while_out)
        return out;
    srk__call_query(fight, self->action->while_out, self->index, 1, 1);
    bool allowed = lua_toboolean(fight->lua, -1);
    lua_pop(fight->lua, 1);
    return !allowed;
}

static srk_refusal judge(proposal *self, srk_declare_mode mode) {
    srk_fight *fight = self->fight;
    srk_refusal refusal = is_kept_out(self) ? SRK_REFUSAL_NONE : prepare(self);
    if (!refusal && is_kept_out(self)) {
        lua_pushfstring(fight->lua, "%s is out of the fight",
                        srk__fighter_at(fight, self->actor)->name);
        return SRK_REFUSAL_FORBIDDEN;
    }
    if (!refusal && !self->action->quiet) {
        fight->asking++;
        srk__run_hooks(fight, SRK_ON_PROPOSED, self->index, 1);
        fight->asking--;
    }
    if (!refusal && mode != SRK_INSERT) {
        if (!self->override)
            self->ban = srk__find_ban(fight, self->action->forbids, self->index, 1);
        if (self->ban)
            return read_refusal(fight, self->ban->run);
        refusal = check_slots(self);
    }
    return refusal || !self->action->timed ? refusal : schedule(self);
}

static void accept(const proposal *self) {
    srk_fight *fight = self->fight;
    const srk_action *action = self->action;
    srk_act *act = srk__act_at(fight, self->act);
    act->state = action->timed ? SRK_ACT_WAITING : SRK_ACT_STANDING;
    srk_timeline_spend(fight->world.timeline, self->actor, &act->used);
    if (action->interrupts)
        srk__mark_stale(fight, self->actor, action->verb->info.name);

    if (!action->quiet) {
        srk__plan_add(fight, self->actor, self->index);
        srk_event *event = srk__emit_act(fight, SRK_EVENT_DECLARED, self->act, self->index);
        if (event && action->timed)
            srk__add_arithmetic(fight, event, self->act, &self->activity);
    }
    srk__call_hook(fight, action->accepted, self->index);
    if (!action->quiet)
        srk__run_hooks(fight, SRK_ON_ACCEPTED, self->index, 1);
}

/* Leaves the reason at the top of the stack. */
static void report_refusal(const proposal *self, srk_refusal code) {
    srk_fight *fight = self->fight;
    srk__side_of(fight, self->actor)->lost++;
    srk_event *event = srk__emit_act(fight, SRK_EVENT_REFUSED, self->act, self->index);
    if (!event)
        return;
    event->code = code;
    event->reason = srk__log_text(fight, lua_tostring(fight->lua, -1));
    srk__name_ban(fight, event, self->ban);
    if (self->priced)
        srk__add_arithmetic(fight, event, self->act, &self->activity);
}

static proposal proposal_for(srk_fight *fight, int act, int index) {
    const srk_act *proposed = srk__act_at(fight, act);
    return (proposal){fight, act, index, proposed->actor, proposed->action, {0}, false, NULL, NULL};
}

static void refuse(const proposal *self, srk_refusal code) {
    report_refusal(self, code);
    srk__remember_refusal(self->fight, self->act, srk__now(self->fight));
}

void srk__refuse_outright(srk_fight *fight, int act, int index) {
    proposal self = proposal_for(fight, act, index);
    refuse(&self, SRK_REFUSAL_FORBIDDEN);
    srk__discard(fight, act);
}

srk_refusal srk__decide(srk_fight *fight, int act, srk_declare_mode mode,
                        const srk_override *override) {
    proposal self = proposal_for(fight, act, lua_gettop(fight->lua));
    self.override = override;
    srk_refusal refusal = judge(&self, mode);
    if (!refusal) {
        accept(&self);
        return refusal;
    }
    if (mode != SRK_ATTEMPT)
        refuse(&self, refusal);
    srk__discard(fight, act);
    return refusal;
}
