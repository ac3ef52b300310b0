/* What holds of one fighter just now. */
#include "fight/engine.h"

#include <limits.h>

typedef void (*receiver)(srk_fight *fight, const srk_listed_condition *listed, void *user);

static srk_condition endless(const char *name, const char *text) {
    return (srk_condition){.name = name, .text = text, .round = SRK_NONE, .sr = SRK_NONE};
}

/* A ruleset's names for times are good only for the round that is being played. */
static void name_time(srk_fight *fight, srk_condition *condition, int stage) {
    if (!fight->compiled.show || condition->round != fight->world.progress.round ||
        condition->sr == SRK_NONE)
        return;
    condition->when = srk__intern(fight, srk__push_time(fight, condition->sr, stage));
    lua_pop(fight->lua, 1);
}

static void end_with(srk_fight *fight, const srk_activity *activity, srk_condition *condition) {
    srk__find_due_time(fight, activity, &condition->round, &condition->sr);
    name_time(fight, condition, activity->plan.stage);
}

static void add_under_way(srk_fight *fight, int fighter, receiver receive, void *user) {
    const srk_world *world = &fight->world;
    for (const srk_activity *activity = srk_timeline_first(world->timeline, fighter); activity;
         activity = srk_timeline_after(world->timeline, activity->id)) {
        int act = world->act_of_activity.items[activity->id];
        if (srk__act_at(fight, act)->action->quiet)
            continue;
        srk__push_act(fight, act);
        const srk_event *told =
            srk__emit_act(fight, SRK_EVENT_CARRIED, act, lua_gettop(fight->lua));
        lua_pop(fight->lua, 1);
        srk_condition condition = endless(told->action, told->text);
        condition.under_way = true;
        end_with(fight, activity, &condition);
        receive(fight, &(srk_listed_condition){.condition = condition, .on_sheet = true}, user);
    }
}

/* ---- Reading what an entry of `status` returned. Each part is at the top of the stack. ---- */

typedef struct answer {
    srk_fight *fight;
    const srk_rule *entry;
    receiver receive;
    void *user;
} answer;

static _Noreturn void reject(const answer *self, const char *fault) {
    srk__fail_in_function(self->fight, self->entry->run, "status.%s %s", self->entry->name, fault);
}

static int read_time(const answer *self, const char *key) {
    lua_State *lua = self->fight->lua;
    lua_getfield(lua, -1, key);
    bool given = lua_toboolean(lua, -1);
    lua_Integer time = lua_type(lua, -1) == LUA_TNUMBER ? lua_tointeger(lua, -1) : 0;
    if (given && (time < 1 || time > INT_MAX))
        reject(self, lua_pushfstring(lua, "must give `%s` as a whole number from 1", key));
    lua_pop(lua, 1);
    return given ? (int)time : SRK_NONE;
}

/* An act that is no longer waiting says nothing of when the line ends. */
static void read_ending_act(const answer *self, srk_condition *condition) {
    srk_fight *fight = self->fight;
    lua_State *lua = fight->lua;
    int top = lua_gettop(lua);
    if (!lua_istable(lua, top) || lua_getfield(lua, top, "action") != LUA_TSTRING)
        reject(self, "must give an act for `ends`; for a time, give `round` and `sr`");
    if (condition->round != SRK_NONE)
        reject(self, "must give `ends` or `round`, but not both");
    lua_pop(lua, 1);
    int act = srk__to_act(fight, top);
    if (act != SRK_NOBODY && srk__act_at(fight, act)->state == SRK_ACT_WAITING)
        end_with(fight, srk_timeline_find(fight->world.timeline, srk__act_at(fight, act)->activity),
                 condition);
}

static void check_keys(const answer *self) {
    static const char *const keys[] = {"text", "ends", "round", "sr", "sheet"};
    lua_State *lua = self->fight->lua;
    srk__sandbox_push_contents(lua, -1);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        const char *key = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : NULL;
        if (!key)
            reject(self, "must give each line as text, or as in { text = \"…\", round = 3 }");
        if (srk__words_index((srk_words){keys, SRK_COUNT(keys)}, key) < 0)
            reject(self,
                   lua_pushfstring(
                       lua,
                       "gives a line the key '%s'; it may have text, ends, round, sr and sheet",
                       key));
    }
    lua_pop(lua, 1);
}

static void read_ending(const answer *self, srk_condition *condition) {
    lua_State *lua = self->fight->lua;
    condition->round = read_time(self, "round");
    condition->sr = read_time(self, "sr");
    if (condition->sr != SRK_NONE && condition->round == SRK_NONE)
        reject(self, "must give the `round` that its `sr` is in");
    name_time(self->fight, condition, srk_timeline_stage(self->fight->world.timeline));
    lua_getfield(lua, -1, "ends");
    if (lua_toboolean(lua, -1))
        read_ending_act(self, condition);
    lua_pop(lua, 1);
}

static void read_line(const answer *self) {
    srk_fight *fight = self->fight;
    lua_State *lua = fight->lua;
    int line = lua_gettop(lua);
    if (!lua_toboolean(lua, line))
        return;
    srk_listed_condition listed = {.condition = endless(self->entry->name, NULL), .on_sheet = true};
    if (lua_istable(lua, line)) {
        check_keys(self);
        read_ending(self, &listed.condition);
        int kind = lua_getfield(lua, line, "sheet");
        listed.on_sheet = kind == LUA_TNIL || lua_toboolean(lua, -1);
        if (kind == LUA_TTABLE)
            listed.more = srk__read_data(fight, self->entry->run);
        lua_getfield(lua, line, "text");
    }
    if (lua_type(lua, -1) != LUA_TSTRING)
        reject(self, lua_pushfstring(lua, "must give words for each line, but gave %s%s",
                                     lua_isnil(lua, -1) ? "" : "a ", luaL_typename(lua, -1)));
    /* It is held as an event is, so that it counts towards their limit. */
    srk__log_allocate(fight, sizeof listed.condition);
    listed.condition.text = srk__log_text(fight, lua_tostring(lua, -1));
    self->receive(fight, &listed, self->user);
    lua_settop(lua, line);
}

/* The last place of a list, which may have gaps; or -1 if the table is no list. */
static lua_Integer last_place(lua_State *lua) {
    lua_Integer last = 0;
    srk__sandbox_push_contents(lua, -1);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        lua_Integer place = lua_isinteger(lua, -2) ? lua_tointeger(lua, -2) : 0;
        if (place < 1 || place > INT_MAX)
            last = -1;
        else if (last >= 0 && place > last)
            last = place;
    }
    lua_pop(lua, 1);
    return last;
}

static void read_answer(const answer *self) {
    lua_State *lua = self->fight->lua;
    lua_Integer last = lua_istable(lua, -1) ? last_place(lua) : -1;
    if (last < 0)
        read_line(self);
    else
        srk__sandbox_charge(lua, last);
    for (lua_Integer place = 1; place <= last; place++) {
        lua_geti(lua, -1, place);
        read_line(self);
        lua_pop(lua, 1);
    }
}

void srk__list_conditions(srk_fight *fight, int fighter, receiver receive, void *user) {
    lua_State *lua = fight->lua;
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    add_under_way(fight, fighter, receive, user);
    srk__push_fighter(fight, fighter);
    for (size_t i = 0; i < fight->compiled.status.count; i++) {
        const srk_rule *entry = &fight->compiled.status.items[i];
        srk__call_query(fight, entry->run, lua_gettop(lua), 1, 1);
        read_answer(&(answer){fight, entry, receive, user});
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}
