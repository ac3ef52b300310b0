/* Running a ruleset's scripts in a sandbox. The merging and checking is done in loader/. */
#include "rules/lua_rules.h"

#include <inttypes.h>
#include <lauxlib.h>
#include <string.h>

#include "base/base.h"
#include "rules/rules.h"
#include "sandbox/embed/embed.h"

enum { MAX_KEY_DEPTH = 8 };

static const char *const HOOK_NAMES[SRK_HOOK_COUNT] = {
    "join",          "weapon",    "spell",          "ready",           "round_start",
    "fighter_round", "proposed",  "accepted",       "statements_made", "change_of_intent",
    "moved",         "landed",    "cancelled",      "moment_end",      "out",
    "round_end",     "stats_set", "location_given", "back_in",
};

/* Every function here that Lua calls has these upvalues. */
#define LOADING lua_upvalueindex(1) /* A `loading`. */
#define VIEWS lua_upvalueindex(2)   /* The API globals that all scripts share, by name. */
#define SCRIPTS lua_upvalueindex(3) /* The loader's Script for each that has begun, by index. */
#define ASKER lua_upvalueindex(4)   /* For `require` only: the index of its script. */

/* A userdata, since a script's `require` outlives the load. Its first user value is the `rules`
 * of the shipped scripts, which keeps their procedures when a GM's script has the same names. The
 * second is the loader, for as long as the load lasts. */
typedef struct loading {
    const srk_load *load; /* NULL once it is over. */
    int64_t depth;
} loading;

static const srk_load *load_of(lua_State *lua) {
    return ((loading *)lua_touserdata(lua, LOADING))->load;
}

static int script_index(lua_State *lua, int argument) {
    if (!lua_istable(lua, argument))
        return -1;
    lua_getfield(lua, argument, "index");
    int index = (int)lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return index;
}

static srk_place place_of_key(const srk_load *load, int index, const char *const *keys,
                              size_t depth) {
    if (index < 0)
        return (srk_place){0};
    const srk_script *script = &load->rules->scripts.items[index];
    int line = depth ? srk__source_key_line(script->info.text, script->size, keys, depth) : 0;
    return (srk_place){.file = script->info.path, .line = line};
}

/* The place that the arguments (script, path) stand for. */
static srk_place place_of_arguments(lua_State *lua) {
    const char *keys[MAX_KEY_DEPTH];
    size_t depth = 0;
    while (depth < MAX_KEY_DEPTH && lua_geti(lua, 2, (lua_Integer)depth + 1) == LUA_TSTRING)
        keys[depth++] = lua_tostring(lua, -1);
    return place_of_key(load_of(lua), script_index(lua, 1), keys, depth);
}

static int require_module(lua_State *lua);

static void push_environment(lua_State *lua, int script, int index) {
    srk__sandbox_push_globals(lua);
    for (lua_pushnil(lua); lua_next(lua, VIEWS);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
    if (load_of(lua)->rules->scripts.items[index].info.shipped) {
        lua_getiuservalue(lua, LOADING, 1);
        lua_setfield(lua, -2, "rules");
    }
    srk__api_global_push(lua, "parent");
    lua_pushvalue(lua, -1);
    lua_setfield(lua, script, "parent");
    lua_setfield(lua, -2, "parent");

    lua_pushvalue(lua, LOADING);
    lua_pushvalue(lua, VIEWS);
    lua_pushvalue(lua, SCRIPTS);
    lua_pushinteger(lua, index);
    lua_pushcclosure(lua, require_module, 4);
    lua_setfield(lua, -2, "require");
    srk__sandbox_seal_globals(lua, -1);
}

/* With the environment at the top of the stack. False if it must be compiled from its text. */
static bool push_built_in(lua_State *lua, const srk_embedded *script) {
    size_t size = 0;
    const char *code = script ? srk__embedded_code(script, &size) : NULL;
    return size > 0 && srk__sandbox_load_built_in(lua, code, size, -1);
}

/* Pushes the loader's Script for a script, which is run if it has not been. */
static void push_script(lua_State *lua, int index) {
    if (lua_rawgeti(lua, SCRIPTS, index) != LUA_TNIL)
        return;
    lua_pop(lua, 1);
    srk_script source = load_of(lua)->rules->scripts.items[index];
    lua_newtable(lua);
    int script = lua_gettop(lua);
    lua_pushstring(lua, source.info.name);
    lua_setfield(lua, script, "name");
    lua_pushinteger(lua, index);
    lua_setfield(lua, script, "index");
    lua_pushboolean(lua, source.info.shipped);
    lua_setfield(lua, script, "shipped");
    lua_pushvalue(lua, script);
    lua_rawseti(lua, SCRIPTS, index);

    push_environment(lua, script, index);
    if (!push_built_in(lua, source.built_in))
        srk__sandbox_load(lua, source.info.path, source.info.text, source.size, lua_gettop(lua));
    srk_rules *filling = load_of(lua)->filling;
    if (filling && !source.info.shipped && !srk__warn_of_repeated_keys(filling, &source))
        srk__check_alloc(lua, NULL);
    lua_call(lua, 0, 1);
    lua_setfield(lua, script, "layer");
    lua_pushboolean(lua, true);
    lua_setfield(lua, script, "finished");
    lua_settop(lua, script);
}

static int find_or_raise(lua_State *lua, const char *name, int from, int64_t depth,
                         const srk_place *place) {
    const srk_load *load = load_of(lua);
    int64_t limit = load->rules->context->limits[SRK_LIMIT_DEPTH];
    if (depth > limit)
        srk__sandbox_fail(lua, SRK_ERROR_LIMIT, place,
                          "'%s' is past the depth limit: scripts may load one another %" PRId64
                          " deep",
                          name, limit);
    int found = 0;
    srk_error error;
    if (srk__find_script(load, name, from, &found, &error) != SRK_OK) {
        srk_place own = {error.file, error.line, error.column, NULL};
        srk__sandbox_fail(lua, error.status, error.file[0] ? &own : place, "%s", error.message);
    }
    return found;
}

/* A GM's copy of a shipped module may be older than the scripts that require it, so it is given the
 * functions that it lacks. The copy's result is at the top of the stack. */
static void complete_copy(lua_State *lua, const char *name) {
    int copy = lua_gettop(lua), shipped;
    srk_error error;
    srk_status status = srk__find_replaced(load_of(lua), name, &shipped, &error);
    if (status == SRK_ERROR_MEMORY)
        srk__check_alloc(lua, NULL);
    if (status != SRK_OK)
        return;
    push_script(lua, shipped);
    if (lua_getfield(lua, -1, "layer") == LUA_TTABLE) {
        for (lua_pushnil(lua); lua_next(lua, copy + 2); lua_settop(lua, copy + 3)) {
            lua_pushvalue(lua, -2);
            if (!lua_isfunction(lua, -2) || lua_rawget(lua, copy) != LUA_TNIL)
                continue;
            lua_pushvalue(lua, copy + 3);
            lua_pushvalue(lua, copy + 4);
            lua_rawset(lua, copy);
        }
    }
    lua_settop(lua, copy);
}

/* If the table at the top of the stack was split into parts, it gives way to the whole. */
static void join_parts(lua_State *lua, int index, int64_t depth) {
    int layer = lua_gettop(lua);
    lua_pushliteral(lua, "split_into");
    if (lua_rawget(lua, layer) == LUA_TTABLE) {
        lua_getiuservalue(lua, LOADING, 2);
        lua_getfield(lua, -1, "join_parts");
        push_script(lua, index);
        lua_pushinteger(lua, depth);
        lua_call(lua, 2, 1);
        lua_replace(lua, layer);
    }
    lua_settop(lua, layer);
}

static int require_module(lua_State *lua) {
    loading *state = lua_touserdata(lua, LOADING);
    const char *name = luaL_checkstring(lua, 1);
    if (!state->load)
        return luaL_error(lua, "`require` belongs at the top of a script, outside its functions");
    int from = (int)lua_tointeger(lua, ASKER);
    int found = find_or_raise(lua, name, from, ++state->depth, NULL);
    push_script(lua, found);
    if (lua_getfield(lua, -1, "finished") == LUA_TNIL)
        srk__sandbox_fail(lua, SRK_ERROR_SCRIPT, NULL,
                          "require goes round in a circle: '%s' has not finished loading", name);
    const srk_script *scripts = state->load->rules->scripts.items;
    bool is_copy = scripts[from].info.shipped && !scripts[found].info.shipped;
    if (lua_getfield(lua, -2, "layer") == LUA_TTABLE) {
        if (is_copy)
            complete_copy(lua, name);
        join_parts(lua, found, state->depth);
    }
    state->depth--;
    return 1;
}

static int host_run(lua_State *lua) {
    lua_settop(lua, 4);
    int from = script_index(lua, 2);
    const char *keys[] = {lua_tostring(lua, 3), lua_tostring(lua, 1)};
    srk_place place = {0};
    /* Finding the line means reading the whole script, so what is known to work skips it. */
    const srk_load *load = load_of(lua);
    if (load->filling && from >= 0)
        place =
            place_of_key(load, from, keys, load->rules->scripts.items[from].info.shipped ? 0 : 2);
    push_script(lua, find_or_raise(lua, keys[1], from, lua_tointeger(lua, 4), &place));
    return 1;
}

static int host_raise(lua_State *lua) {
    srk_place place = place_of_arguments(lua);
    srk__sandbox_fail(lua, place.file ? SRK_ERROR_SCRIPT : SRK_ERROR_INPUT, &place, "%s",
                      lua_tostring(lua, 3));
}

static void keep_remark(lua_State *lua, srk_rules *rules, srk_warnings *list) {
    if (list->count >= SRK_MAX_WARNINGS)
        return;
    char *message = srk__check_alloc(lua, srk__arena_string(&rules->arena, lua_tostring(lua, 3)));
    srk__text_repair(message);
    srk_warning remark = {place_of_arguments(lua), message};
    int script = script_index(lua, 1);
    if (script >= 0)
        srk__sandbox_charge(lua, (int64_t)rules->scripts.items[script].size);
    if (!SRK_PUSH(&rules->context->allocator, list, remark))
        srk__check_alloc(lua, NULL);
}

static int host_object(lua_State *lua) {
    const srk_load *load = load_of(lua);
    if (!load->lenient)
        return host_raise(lua);
    keep_remark(lua, load->filling, &load->filling->faults);
    return 0;
}

static int host_warn(lua_State *lua) {
    srk_rules *rules = load_of(lua)->filling;
    if (rules)
        keep_remark(lua, rules, &rules->warnings);
    return 0;
}

static int host_mentions(lua_State *lua) {
    const srk_rules *rules = load_of(lua)->rules;
    int only = script_index(lua, 1);
    bool found = false;
    for (int i = 0; !found && (size_t)i < rules->scripts.count; i++) {
        if (only >= 0 && i != only)
            continue;
        srk__sandbox_charge(lua, (int64_t)rules->scripts.items[i].size / 64);
        found = strstr(rules->scripts.items[i].info.text, lua_tostring(lua, 2)) != NULL;
    }
    lua_pushboolean(lua, found);
    return 1;
}

bool srk__house_rule_reads(lua_State *lua, const srk_rules *rules, const char *field) {
    for (size_t i = 0; i < rules->scripts.count; i++) {
        const srk_script *script = &rules->scripts.items[i];
        if (script->info.shipped)
            continue;
        srk__sandbox_charge(lua, (int64_t)script->size / 16);
        if (srk__source_reads_field(script->info.text, script->size, field))
            return true;
    }
    return false;
}

static int host_reads(lua_State *lua) {
    lua_pushboolean(lua, srk__house_rule_reads(lua, load_of(lua)->rules, lua_tostring(lua, 1)));
    return 1;
}

/* For the first load only. The form stays in the rules' arena, since what follows may raise. */
static int host_read_form(lua_State *lua) {
    srk_arena *arena = &load_of(lua)->filling->arena;
    size_t before = arena->size;
    srk_form form;
    srk_error error;
    /* Only its shape is wanted, so any location will do. */
    srk_words locations = {(const char *const[]){"head"}, 1};
    srk_status status = srk__form_compile(arena, lua_tostring(lua, 1), locations, &form, &error);
    srk__sandbox_charge(lua, (int64_t)(arena->size - before) / 4);
    if (status == SRK_ERROR_MEMORY)
        srk__check_alloc(lua, NULL);
    if (status != SRK_OK) {
        lua_pushnil(lua);
        lua_pushstring(lua, error.message);
        return 2;
    }
    srk__push_form(lua, &form);
    return 1;
}

static const luaL_Reg HOST[] = {
    {"run", host_run},
    {"raise", host_raise},
    {"warn", host_warn},
    {"mentions", host_mentions},
    {"read_form", host_read_form},
    {"object", host_object},
    {"reads", host_reads},
    {NULL, NULL},
};

static void push_words(lua_State *lua, srk_words words) {
    lua_createtable(lua, (int)words.count, 0);
    for (size_t i = 0; i < words.count; i++) {
        lua_pushstring(lua, words.items[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
}

/* `upvalues` is the index of the first of the three that the host's functions share. */
static void push_loader(lua_State *lua, int upvalues, const srk_load *load) {
    lua_newtable(lua);
    int loader = lua_gettop(lua);
    for (int i = 0; i < 3; i++)
        lua_pushvalue(lua, upvalues + i);
    luaL_setfuncs(lua, HOST, 3);
    luaL_setfuncs(lua, srk__loader_helpers, 0);
    lua_pushinteger(lua, SRK_SCRIPT_API);
    lua_setfield(lua, loader, "api");
    lua_pushboolean(lua, load->filling != NULL);
    lua_setfield(lua, loader, "first");
    lua_pushboolean(lua, load->rules->context->is_for_save);
    lua_setfield(lua, loader, "is_from_save");
    lua_pushstring(lua, load->names_wanted);
    lua_setfield(lua, loader, "names_wanted");
    push_words(lua, (srk_words){HOOK_NAMES, SRK_HOOK_COUNT});
    lua_setfield(lua, loader, "engine_events");

    srk__sandbox_push_globals(lua);
    for (const srk_embedded *part = srk__loader_scripts; part->name; part++) {
        if (!push_built_in(lua, part))
            srk__sandbox_load(lua, lua_pushfstring(lua, "=%s", part->path), part->text, part->size,
                              loader + 1);
        lua_pushvalue(lua, loader);
        lua_call(lua, 1, 0);
        lua_settop(lua, loader + 1);
    }
    lua_pop(lua, 1);
}

static void freeze_scripts(lua_State *lua, int state, int views, int scripts) {
    lua_newtable(lua);
    lua_Integer count = 0;
    lua_getiuservalue(lua, state, 1);
    lua_rawseti(lua, -2, ++count);
    lua_getfield(lua, views, "rules");
    lua_rawseti(lua, -2, ++count);
    for (lua_pushnil(lua); lua_next(lua, scripts); lua_pop(lua, 1)) {
        lua_getfield(lua, -1, "layer");
        lua_rawseti(lua, -4, ++count);
        lua_getfield(lua, -1, "parent");
        lua_rawseti(lua, -4, ++count);
    }
    srk__sandbox_freeze_last(lua, -1);
    lua_pop(lua, 1);
}

void srk__load_scripts(lua_State *lua, const srk_load *load) {
    static const char *const view_names[] = {"fight", "dice", "chance", "options", "rules"};
    loading *state = lua_newuserdatauv(lua, sizeof *state, 2);
    srk__api_global_push(lua, "rules");
    lua_setiuservalue(lua, -2, 1);
    *state = (loading){.load = load};
    int first = lua_gettop(lua);
    int views = first + 1;
    int scripts = first + 2;
    lua_newtable(lua);
    for (size_t i = 0; i < SRK_COUNT(view_names); i++) {
        srk__api_global_push(lua, view_names[i]);
        lua_setfield(lua, views, view_names[i]);
    }
    lua_newtable(lua);

    /* Nearly all that loading makes is kept, so collecting meanwhile is time wasted. Lua still does
     * if memory runs short. */
    lua_gc(lua, LUA_GCSTOP);
    push_loader(lua, first, load);
    lua_pushvalue(lua, -1);
    lua_setiuservalue(lua, first, 2);
    lua_getfield(lua, -1, "load");
    lua_getfield(lua, views, "rules");
    lua_getiuservalue(lua, first, 1);
    for (int i = 0; i < load->stack_count; i++)
        push_words(lua, load->stacks[i]);
    lua_call(lua, 2 + load->stack_count, 1);
    state->load = NULL;
    lua_pushnil(lua);
    lua_setiuservalue(lua, first, 2);

    freeze_scripts(lua, first, views, scripts);
    lua_gc(lua, LUA_GCRESTART);

    lua_copy(lua, views, first);
    lua_replace(lua, first + 1);
    lua_settop(lua, first + 1);
}
