/* Asking the ruleset what an act costs, and where it stands in the queue. */
#include "fight/engine.h"

/* The last tie key is the engine's: it keeps what is quiet from being simultaneous with the rest.
 */
enum { SCRIPT_TIE_KEYS = SRK_TIE_KEYS - 1 };

/* One term is kept back for the wait that may make up the difference to the act's end. */
static void add_term(srk_fight *fight, srk_cost *cost, const srk_rule *rule, int sr, int labelled) {
    const char *label = rule->label;
    if (srk__is_watched(fight) && lua_type(fight->lua, labelled) == LUA_TSTRING)
        label = srk__intern(fight, lua_tostring(fight->lua, labelled));
    srk_term term = {label, rule->name, fight->rules->scripts.items[rule->script].info.name, sr};
    if (cost->count + 1 >= SRK_MAX_TERMS || srk_cost_add(cost, term) != SRK_OK)
        srk__fail_in_function(fight, rule->run,
                              "a cost may have %d terms and come to %d SR at most",
                              SRK_MAX_TERMS - 1, SRK_MAX_SR);
}

/* An `at` gives numbers as the players count, each with a label after it. False if it gives none.
 */
static bool add_stated_terms(srk_fight *fight, srk_cost *cost, const srk_rule *rule, int index) {
    lua_State *lua = fight->lua;
    int top = lua_gettop(lua), sign = fight->compiled.counts_down ? -1 : 1;
    srk__call_query(fight, rule->run, index, 1, LUA_MULTRET);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_pushnil(lua); /* In case the last has no label. */
    for (int at = top + 1; at < lua_gettop(lua); at += 2) {
        if (lua_toboolean(lua, at))
            add_term(fight, cost, rule, sign * srk__returned_number(fight, rule->run, at), at + 1);
    }
    lua_settop(lua, top);
    int highest = fight->rules->top_rank / 2;
    if (highest && -cost->total > highest)
        srk__fail_in_function(fight, rule->run, "a rank may be %d at most", highest);
    return cost->count > 0;
}

static void ask_for_time(srk_fight *fight, int act, int index, srk_cost *cost) {
    srk_rule_list times = srk__act_at(fight, act)->action->times;
    size_t i = 0;
    while (i < times.count && !add_stated_terms(fight, cost, &times.items[i], index))
        i++;
    bool stated = i < times.count;
    int origin = stated ? srk__origin(fight) : 0;
    srk__act_at(fight, act)->stated = stated;
    srk__act_at(fight, act)->stated_from = fight->compiled.counts_down ? origin : 0;
    if (origin != 0 && !fight->compiled.counts_down) {
        lua_pushliteral(fight->lua, "the round's start");
        add_term(fight, cost, &times.items[i], -origin, -1);
        lua_pop(fight->lua, 1);
    }
}

static int add_up(srk_fight *fight, int act, int index) {
    lua_State *lua = fight->lua;
    const srk_action *action = srk__act_at(fight, act)->action;
    srk_rule_list terms = action->terms;
    srk_cost cost;
    cost.total = 0;
    cost.count = 0;
    ask_for_time(fight, act, index, &cost);
    fight->asking++;
    for (size_t i = cost.count > 0 ? action->cost_count : 0; i < terms.count; i++) {
        srk__push_ref(lua, terms.items[i].run);
        lua_pushvalue(lua, index);
        lua_pushinteger(lua, cost.total);
        lua_call(lua, 2, 2);
        if (lua_toboolean(lua, -2))
            add_term(fight, &cost, &terms.items[i],
                     srk__returned_number(fight, terms.items[i].run, -2), -1);
        lua_pop(lua, 2);
    }
    fight->asking--;
    if (srk__is_watched(fight))
        fight->world.costs.items[act] = cost;
    return cost.total;
}

/* A strike rank that a script has put in an act's table, or `otherwise`. */
static int read_time(lua_State *lua, int index, const char *key, int otherwise) {
    int whole = 0;
    bool given = lua_getfield(lua, index, key) != LUA_TNIL;
    lua_Integer sr = lua_tointegerx(lua, -1, &whole);
    if (given && (!whole || sr < -SRK_MAX_SR || sr > SRK_MAX_SR))
        luaL_error(lua, "an act's `%s` must be a whole number of strike ranks", key);
    lua_pop(lua, 1);
    return given ? (int)sr : otherwise;
}

static int longest_wait(srk_fight *fight, int act, int index, int longest) {
    lua_State *lua = fight->lua;
    srk_rule_list waits = srk__act_at(fight, act)->action->waits;
    srk__act_at(fight, act)->waiting_for = "time already gone";
    for (size_t i = 0; i < waits.count; i++) {
        srk__call_query(fight, waits.items[i].run, index, 1, 2);
        int sr = lua_toboolean(lua, -2) ? srk__returned_number(fight, waits.items[i].run, -2) : 0;
        if (sr > longest) {
            longest = sr;
            srk__act_at(fight, act)->waiting_for = lua_type(lua, -1) == LUA_TSTRING
                                                       ? srk__label(fight, lua_tostring(lua, -1))
                                                       : waits.items[i].label;
        }
        lua_pop(lua, 2);
    }
    return longest;
}

static void ask_for_keys(srk_fight *fight, srk_ref function, int index, int *keys, int count) {
    if (!function)
        return;
    srk__call_query(fight, function, index, 1, count);
    for (int i = 0; i < count; i++) {
        if (!lua_isnil(fight->lua, i - count))
            keys[i] = srk__returned_number(fight, function, i - count);
    }
    lua_pop(fight->lua, count);
}

static void ask_for_stage(srk_fight *fight, int index, srk_plan *plan) {
    ask_for_keys(fight, fight->compiled.stage, index, &plan->stage, 1);
    if (plan->stage < 0)
        srk__fail_in_function(fight, fight->compiled.stage, "a stage cannot be less than 0");
}

/* On the timeline, an act with a stated time costs nothing, and waits until then. */
void srk__price(srk_fight *fight, int act, int index, srk_plan *plan) {
    int total = add_up(fight, act, index);
    bool stated = srk__act_at(fight, act)->stated;
    plan->cost = stated ? 0 : total;
    plan->not_before =
        longest_wait(fight, act, index, stated ? srk__act_at(fight, act)->stated_from + total : 0);
    srk__act_at(fight, act)->latest = read_time(fight->lua, index, "latest", SRK_MAX_SR);
    if (srk__act_at(fight, act)->action->quiet) {
        plan->tie[SCRIPT_TIE_KEYS] = 1;
        return;
    }
    ask_for_keys(fight, fight->compiled.tie, index, plan->tie, SCRIPT_TIE_KEYS);
    ask_for_stage(fight, index, plan);
    srk__act_at(fight, act)->own_stage = plan->stage;
    srk__act_at(fight, act)->stage_had_passed =
        plan->stage < srk_timeline_stage(fight->world.timeline);
}

static int read_setting(srk_fight *fight, srk_setting setting, srk_setting_reader read, int index) {
    if (!setting.ask)
        return setting.fixed;
    srk__call_query(fight, setting.ask, index, 1, 1);
    fight->answerer = setting.ask;
    int value = read(fight->lua, &fight->compiled);
    fight->answerer = 0;
    lua_pop(fight->lua, 1);
    return value;
}

static void add_settings(srk_fight *fight, int act, int index, srk_plan *plan) {
    const srk_action *action = srk__act_at(fight, act)->action;
    plan->actor = srk__act_at(fight, act)->actor;
    plan->interrupts = action->interrupts;
    plan->lanes = (unsigned)read_setting(fight, action->lanes, srk__read_lanes, index);
    plan->phase = (srk_phase)read_setting(fight, action->phase, srk__read_phase, index);
    plan->overflow = (srk_overflow)read_setting(fight, action->overflow, srk__read_overflow, index);
    /* Timers still count their rounds. */
    if (fight->compiled.endless && !action->quiet)
        plan->overflow = SRK_OVERFLOW_ALLOW;
}

srk_plan srk__make_plan(srk_fight *fight, int act, int index) {
    srk_plan plan = {0};
    srk__price(fight, act, index, &plan);
    add_settings(fight, act, index, &plan);
    if (srk__act_at(fight, act)->stated)
        plan.lanes = 0;
    return plan;
}

int srk__find_start(srk_fight *fight, int act, int index) {
    srk_plan plan = {0};
    srk_activity activity = {0};
    add_settings(fight, act, index, &plan);
    if (!srk__act_at(fight, act)->action->quiet)
        ask_for_stage(fight, index, &plan);
    srk_timeline_preview(fight->world.timeline, &plan, &activity);
    return activity.start;
}

void srk__push_no_fit_reason(srk_fight *fight, int act, const srk_activity *activity) {
    lua_State *lua = fight->lua;
    int length = fight->compiled.round_length;
    int latest = srk__act_at(fight, act)->latest;
    bool by_rule = activity->end > latest && (length == 0 || latest < length ||
                                              activity->plan.overflow != SRK_OVERFLOW_REFUSE);
    bool unstarted = !by_rule && activity->plan.overflow == SRK_OVERFLOW_CARRY;

    lua_pushstring(lua, unstarted ? "could not begin until " : "would land on ");
    srk__push_time(fight, unstarted ? activity->start : activity->end, activity->plan.stage);
    lua_pushstring(lua, by_rule ? "; it must land by " : "; the round ends on ");
    srk__push_time(fight, by_rule ? latest : length, activity->plan.stage);
    lua_concat(lua, 4);
}
