/* A ruleset as it stands in one Lua state: references to its functions, laid out so that the engine
 * can call them without looking anything up. Lists are in the same order as in the srk_rules. */
#include "rules/lua_rules.h"

#include <lauxlib.h>
#include <string.h>

#include "base/base.h"

enum { DEFAULT_ROUND_LIMIT = 100 };

int srk__check_word(lua_State *lua, int index, srk_words words, const char *noun) {
    if (lua_type(lua, index) != LUA_TSTRING)
        return luaL_error(lua, "expected the name of a %s, but got %s", noun,
                          luaL_typename(lua, index));
    const char *word = lua_tostring(lua, index);
    int found = srk__words_index(words, word);
    if (found >= 0)
        return found;
    srk_nearest nearest = srk__nearest_to(word);
    for (size_t i = 0; i < words.count; i++)
        srk__nearest_offer(&nearest, words.items[i]);
    if (!nearest.best)
        return luaL_error(lua, "this ruleset has no %s '%s'", noun, word);
    return luaL_error(lua, "this ruleset has no %s '%s'; did you mean '%s'?", noun, word,
                      nearest.best);
}

int srk__read_lanes(lua_State *lua, const srk_compiled_rules *compiled) {
    if (!lua_toboolean(lua, -1))
        return (1 << SRK_MAX_LANES) - 1;
    if (!lua_istable(lua, -1))
        return luaL_error(lua, "`lanes` must give a list of lanes, but gave a %s",
                          luaL_typename(lua, -1));
    int lanes = 0;
    for (lua_Integer i = 1; i <= SRK_MAX_LANES && lua_geti(lua, -1, i) != LUA_TNIL; i++) {
        lanes |= 1 << srk__check_word(lua, -1, compiled->lanes, "lane");
        lua_pop(lua, 1);
    }
    if (!lua_istable(lua, -1))
        lua_pop(lua, 1);
    return lanes;
}

int srk__read_phase(lua_State *lua, const srk_compiled_rules *compiled) {
    static const char *const names[] = {"ready", "blow", "end"};
    (void)compiled;
    if (lua_isnil(lua, -1))
        return SRK_PHASE_BLOW;
    return SRK_PHASE_READY + srk__check_word(lua, -1, (srk_words){names, 3}, "phase");
}

int srk__read_overflow(lua_State *lua, const srk_compiled_rules *compiled) {
    static const char *const names[] = {"refuse", "carry", "allow", "queue"};
    (void)compiled;
    if (lua_isnil(lua, -1))
        return SRK_OVERFLOW_REFUSE;
    return srk__check_word(lua, -1, (srk_words){names, SRK_COUNT(names)}, "kind of overflow");
}

srk_slots srk__read_uses(lua_State *lua, const srk_compiled_rules *compiled) {
    srk_slots uses = {0};
    if (!lua_toboolean(lua, -1))
        return uses;
    if (!lua_istable(lua, -1)) {
        uses.count[srk__check_word(lua, -1, compiled->slots, "slot")] = 1;
        return uses;
    }
    srk__sandbox_push_contents(lua, -1);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        lua_Integer count = lua_tointeger(lua, -1);
        if (!lua_isinteger(lua, -1) || count < 0 || count > SRK_MAX_SR)
            luaL_error(lua, "an action uses a whole number of each slot, and not less than 0");
        uses.count[srk__check_word(lua, -2, compiled->slots, "slot")] = (int)count;
    }
    lua_pop(lua, 1);
    return uses;
}

srk_ref srk__pop_ref(lua_State *lua) {
    if (lua_isnil(lua, -1)) {
        lua_pop(lua, 1);
        return 0;
    }
    /* Not luaL_ref, whose list of free places would take one of the sandbox's. */
    srk_ref ref = (srk_ref)lua_rawlen(lua, LUA_REGISTRYINDEX) + 1;
    lua_rawseti(lua, LUA_REGISTRYINDEX, ref);
    return ref;
}

void srk__pop_into_ref(lua_State *lua, srk_ref *ref) {
    if (*ref)
        lua_rawseti(lua, LUA_REGISTRYINDEX, *ref);
    else
        *ref = srk__pop_ref(lua);
}

static srk_ref read_ref(lua_State *lua, const char *key) {
    lua_getfield(lua, -1, key);
    return srk__pop_ref(lua);
}

static void read_rule(lua_State *lua, srk_arena *arena, void *item) {
    srk_rule *rule = item;
    rule->run = read_ref(lua, "run");
    rule->name = srk__digest_text(lua, arena, "name");
    rule->label = srk__digest_text(lua, arena, "label");
    rule->path = srk__digest_text(lua, arena, "path");
    rule->script = srk__digest_number(lua, "script");
}

static srk_rule_list read_rules(lua_State *lua, srk_arena *arena, const char *key) {
    srk_rule_list list;
    list.items = srk__digest_list(lua, arena, key, sizeof(srk_rule), &list.count, read_rule);
    return list;
}

/* The lists' readers are handed the arena, which is part of the compiled rules. */
static srk_compiled_rules *compiled_of(srk_arena *arena) {
    return (srk_compiled_rules *)(void *)((char *)arena - offsetof(srk_compiled_rules, arena));
}

static srk_setting read_setting(lua_State *lua, const srk_compiled_rules *compiled, const char *key,
                                srk_setting_reader read) {
    if (lua_getfield(lua, -1, key) == LUA_TFUNCTION)
        return (srk_setting){.ask = srk__pop_ref(lua)};
    srk_setting setting = {.fixed = read(lua, compiled)};
    lua_pop(lua, 1);
    return setting;
}

static void read_happening(lua_State *lua, srk_arena *arena, void *item) {
    srk_action *action = item;
    action->name = read_ref(lua, "name");
    action->forbids = read_rules(lua, arena, "forbids");
    action->question = srk__digest_number(lua, "question");
    lua_getfield(lua, -1, "spec");
    action->describe = read_ref(lua, "describe");
    action->lands = read_ref(lua, "happens");
    action->any_time = srk__digest_flag(lua, "any_time");
    action->ruling = srk__digest_flag(lua, "ruling");
    lua_pop(lua, 1);
}

static void read_action(lua_State *lua, srk_arena *arena, void *item) {
    const srk_compiled_rules *compiled = compiled_of(arena);
    srk_action *action = item;
    read_happening(lua, arena, item);
    action->terms = read_rules(lua, arena, "terms");
    action->waits = read_rules(lua, arena, "waits");
    action->lanes = read_setting(lua, compiled, "lanes", srk__read_lanes);
    action->overflow = read_setting(lua, compiled, "overflow", srk__read_overflow);
    action->times = read_rules(lua, arena, "times");
    action->cost_count = (size_t)srk__digest_number(lua, "cost_count");
    if (lua_getfield(lua, -1, "uses") == LUA_TFUNCTION) {
        action->ask_uses = srk__pop_ref(lua);
    } else {
        action->uses = srk__read_uses(lua, compiled);
        lua_pop(lua, 1);
    }

    lua_getfield(lua, -1, "spec");
    action->never = read_ref(lua, "never");
    action->while_out = read_ref(lua, "while_out");
    action->can_follow = read_ref(lua, "can_follow");
    action->replaces_orders = srk__digest_flag(lua, "replaces_orders");
    action->prepare = read_ref(lua, "prepare");
    action->accepted = read_ref(lua, "accepted");
    action->lands = read_ref(lua, "lands");
    action->attempt = read_ref(lua, "attempt");
    action->fails = read_ref(lua, "fails");
    action->cancelled = read_ref(lua, "cancelled");
    action->phase = read_setting(lua, compiled, "phase", srk__read_phase);
    action->chance =
        srk__words_index(compiled->rules->chances, srk__digest_text(lua, arena, "chance"));
    action->timed = srk__digest_flag(lua, "cost");
    action->hostile = srk__digest_flag(lua, "hostile");
    action->blow = srk__digest_flag(lua, "blow");
    action->interrupts = srk__digest_flag(lua, "interrupts");
    action->involuntary = srk__digest_flag(lua, "involuntary");
    action->quiet = srk__digest_flag(lua, "quiet");
    lua_pop(lua, 1);
}

static srk_action *read_actions(lua_State *lua, srk_compiled_rules *compiled, const char *key,
                                srk_verbs verbs, srk_map *index) {
    size_t count;
    srk_action *actions =
        srk__digest_list(lua, &compiled->arena, key, sizeof *actions, &count,
                         index == &compiled->action_index ? read_action : read_happening);
    *index = (srk_map){.arena = &compiled->arena};
    for (size_t i = 0; i < count; i++) {
        const char *name = verbs.items[i].info.name;
        actions[i].verb = &verbs.items[i];
        actions[i].dice_key = srk__hash(name, strlen(name));
        srk__check_alloc(lua, srk__map_add(index, name, strlen(name), (int)i));
    }
    return actions;
}

static void read_defence(lua_State *lua, srk_arena *arena, void *item) {
    srk_defence_rules *defence = item;
    defence->by = read_ref(lua, "by");
    defence->closed = read_rules(lua, arena, "closed");
    defence->chance =
        srk__words_index(compiled_of(arena)->rules->chances, srk__digest_text(lua, arena, "name"));
}

static void read_chance(lua_State *lua, srk_arena *arena, void *item) {
    srk_chance_rules *chance = item;
    chance->skill = read_ref(lua, "skill");
    chance->opposed = read_ref(lua, "opposed");
    chance->thresholds = read_ref(lua, "thresholds");
    chance->modifiers = read_rules(lua, arena, "modifiers");
}

static void read_hook(lua_State *lua, srk_arena *arena, void *item) {
    (void)arena;
    lua_pushvalue(lua, -1);
    ((srk_rule *)item)->run = srk__pop_ref(lua);
}

static void read_hooks(lua_State *lua, srk_arena *arena, void *item) {
    srk_rule_list *hooks = item;
    hooks->items =
        srk__digest_list(lua, arena, "hooks", sizeof(srk_rule), &hooks->count, read_hook);
}

static void read_default(lua_State *lua, srk_arena *arena, void *item) {
    (void)arena;
    *(srk_ref *)item = read_ref(lua, "default");
}

static void read_condition(lua_State *lua, srk_arena *arena, void *item) {
    (void)arena;
    lua_getfield(lua, -1, "spec");
    *(srk_ref *)item = read_ref(lua, "holds");
    lua_pop(lua, 1);
}

static void read_measure(lua_State *lua, srk_arena *arena, void *item) {
    (void)arena;
    lua_getfield(lua, -1, "spec");
    *(srk_ref *)item = read_ref(lua, "count");
    lua_pop(lua, 1);
}

static void read_tactics(lua_State *lua, srk_arena *arena, void *item) {
    (void)arena;
    *(srk_ref *)item = read_ref(lua, "tactics");
}

static void read_allowance(lua_State *lua, srk_arena *arena, void *item) {
    (void)arena;
    *(int *)item = srk__digest_number(lua, "count");
}

static void read_slots(lua_State *lua, srk_compiled_rules *compiled) {
    size_t count;
    const int *counts =
        srk__digest_list(lua, &compiled->arena, "slots", sizeof(int), &count, read_allowance);
    srk__copy_bytes(compiled->allowance.count, counts, count * sizeof(int));
    compiled->slots = srk__digest_names(lua, &compiled->arena, "slots");
}

static void read_timing(lua_State *lua, srk_compiled_rules *compiled) {
    lua_getfield(lua, -1, "timing");
    compiled->tie = read_ref(lua, "tie");
    compiled->stage = read_ref(lua, "stage");
    compiled->declares = read_ref(lua, "declares");
    compiled->declares_tie = read_ref(lua, "declares_tie");
    compiled->show = read_ref(lua, "show");
    compiled->origin = read_ref(lua, "origin");
    compiled->counts_down = srk__digest_flag(lua, "counts_down");
    compiled->endless = srk__digest_flag(lua, "endless");
    compiled->refund = srk__digest_flag(lua, "refund");
    lua_pop(lua, 1);
}

static void push_options(lua_State *lua, srk_compiled_rules *compiled) {
    const srk_rules *rules = compiled->rules;
    compiled->round_limit = DEFAULT_ROUND_LIMIT;
    lua_createtable(lua, 0, (int)rules->option_count);
    for (size_t i = 0; i < rules->option_count; i++) {
        const srk_option_info *option = &rules->options[i].info;
        int number = 0;
        if (option->domain.type == SRK_TYPE_FLAG)
            lua_pushboolean(lua, strcmp(option->value, "true") == 0);
        else if (option->domain.type == SRK_TYPE_NUMBER && srk__text_to_int(option->value, &number))
            lua_pushinteger(lua, number);
        else
            lua_pushstring(lua, option->value);
        lua_setfield(lua, -2, option->name);
        if (strcmp(option->name, "round_length") == 0 && number > 0) {
            compiled->round_length = number;
            /* A fight that sets a length means it. */
            compiled->endless &=
                rules->top_rank || strcmp(option->value, option->default_value) == 0;
        }
        if (strcmp(option->name, "round_limit") == 0 && number > 0)
            compiled->round_limit = number;
    }
}

void srk__compile_rules(lua_State *lua, srk_compiled_rules *compiled, bool is_first_load) {
    const srk_rules *rules = compiled->rules;
    srk_arena *arena = &compiled->arena;
    size_t count;
    if (is_first_load) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, rules->first_load->views);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, rules->first_load->digest);
    } else {
        srk__load_scripts(lua,
                          &(srk_load){.rules = rules, .stacks = &rules->stack, .stack_count = 1});
    }

    read_slots(lua, compiled);
    read_timing(lua, compiled);
    compiled->tactics = read_ref(lua, "tactics");
    compiled->choose_target = read_ref(lua, "choose_target");
    compiled->order_conditions =
        srk__digest_list(lua, arena, "order_conditions", sizeof(srk_ref), &count, read_condition);
    compiled->measures =
        srk__digest_list(lua, arena, "measures", sizeof(srk_ref), &count, read_measure);
    compiled->questions =
        srk__digest_list(lua, arena, "questions", sizeof(srk_ref), &count, read_tactics);
    compiled->is_player = read_ref(lua, "is_player");
    compiled->card_facts = read_rules(lua, arena, "card_facts");
    lua_getfield(lua, -1, "card");
    compiled->card_lines = read_ref(lua, "lines");
    compiled->card_improve = read_ref(lua, "improve");
    lua_pop(lua, 1);
    compiled->status = read_rules(lua, arena, "status");
    compiled->sheet = read_rules(lua, arena, "sheet");
    compiled->states = read_rules(lua, arena, "states");
    compiled->identify = read_ref(lua, "identify");
    compiled->without_set = srk__digest_words(lua, arena, "without_set");
    compiled->lanes = srk__digest_words(lua, arena, "lanes");
    compiled->events = srk__digest_names(lua, arena, "events");
    compiled->hooks =
        srk__digest_list(lua, arena, "events", sizeof(srk_rule_list), &count, read_hooks);
    compiled->actions =
        read_actions(lua, compiled, "actions", rules->actions, &compiled->action_index);
    compiled->happenings =
        read_actions(lua, compiled, "happenings", rules->happenings, &compiled->happening_index);
    compiled->defences =
        srk__digest_list(lua, arena, "defences", sizeof(srk_defence_rules), &count, read_defence);
    compiled->chances =
        srk__digest_list(lua, arena, "chances", sizeof(srk_chance_rules), &count, read_chance);
    compiled->stat_defaults =
        srk__digest_list(lua, arena, "stats", sizeof(srk_ref), &count, read_default);
    lua_getfield(lua, -1, "tables");
    compiled->known[0] = read_ref(lua, "weapons");
    compiled->known[1] = read_ref(lua, "spells");
    lua_pop(lua, 2);

    lua_getfield(lua, -1, "options");
    push_options(lua, compiled);
    srk__api_global_fill(lua, -2, "options");
    lua_pop(lua, 1);
}
