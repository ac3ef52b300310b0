/* Passing things to scripts, and checking what comes back. */
#include "fight/engine.h"

static void push_stored(srk_fight *fight, srk_store store, int number) {
    srk__push_ref(fight->lua, fight->world.stores[store]);
    lua_rawgeti(fight->lua, -1, number + 1);
    lua_replace(fight->lua, -2);
}

void srk__push_fighter(srk_fight *fight, int fighter) {
    push_stored(fight, SRK_STORE_FIGHTERS, fighter);
}

void srk__push_act(srk_fight *fight, int act) {
    push_stored(fight, SRK_STORE_ACTS, act);
}

void srk__push_field(lua_State *lua, const srk_field *field) {
    if (field->type == SRK_TYPE_FLAG)
        lua_pushboolean(lua, field->number);
    else if (field->type == SRK_TYPE_NUMBER && field->text)
        lua_pushnumber(lua, field->number - 0.5);
    else if (field->type == SRK_TYPE_NUMBER)
        lua_pushinteger(lua, field->number);
    else
        lua_pushstring(lua, field->text);
}

/* A script can write any `id`, so it counts only if the store agrees. */
static int to_stored(srk_fight *fight, srk_store store, size_t count, int index) {
    lua_State *lua = fight->lua;
    if (!lua_istable(lua, index))
        return SRK_NOBODY;
    const void *table = lua_topointer(lua, index);
    lua_getfield(lua, index, "id");
    lua_Integer id = lua_tointeger(lua, -1);
    srk__push_ref(lua, fight->world.stores[store]);
    lua_rawgeti(lua, -1, id);
    bool same = id >= 1 && (lua_Unsigned)id <= count && lua_topointer(lua, -1) == table;
    lua_pop(lua, 3);
    return same ? (int)id - 1 : SRK_NOBODY;
}

int srk__to_fighter(srk_fight *fight, int index) {
    return to_stored(fight, SRK_STORE_FIGHTERS, fight->world.fighters.count, index);
}

int srk__to_act(srk_fight *fight, int index) {
    return to_stored(fight, SRK_STORE_ACTS, fight->world.acts.count, index);
}

static void call(lua_State *lua, srk_ref function, int first, int count, int results) {
    srk__push_ref(lua, function);
    for (int i = 0; i < count; i++)
        lua_pushvalue(lua, first + i);
    lua_call(lua, count, results);
}

void srk__call_hook(srk_fight *fight, srk_ref function, int argument) {
    if (function)
        call(fight->lua, function, argument, 1, 0);
}

void srk__call_query(srk_fight *fight, srk_ref function, int first, int count, int results) {
    fight->asking++;
    call(fight->lua, function, first, count, results);
    fight->asking--;
}

void srk__run_hooks(srk_fight *fight, int event, int first, int count) {
    srk_rule_list hooks = fight->compiled.hooks[event];
    for (size_t i = 0; i < hooks.count; i++)
        call(fight->lua, hooks.items[i].run, first, count, 0);
}

void srk__run_fighter_hooks(srk_fight *fight, srk_hook hook, int fighter) {
    if (fight->compiled.hooks[hook].count == 0)
        return;
    srk__push_fighter(fight, fighter);
    srk__run_hooks(fight, (int)hook, lua_gettop(fight->lua), 1);
    lua_pop(fight->lua, 1);
}

void srk__raise_event(srk_fight *fight, srk_hook hook, int count) {
    srk__run_hooks(fight, (int)hook, lua_gettop(fight->lua) - count + 1, count);
    lua_pop(fight->lua, count);
}

const srk_rule *srk__find_ban(srk_fight *fight, srk_rule_list bans, int first, int count) {
    lua_State *lua = fight->lua;
    for (size_t i = 0; i < bans.count; i++) {
        srk__call_query(fight, bans.items[i].run, first, count, 2);
        if (lua_toboolean(lua, -2)) {
            if (lua_type(lua, -2) != LUA_TSTRING)
                srk__fail_in_function(
                    fight, bans.items[i].run,
                    "'%s' must return the reason in words, or nothing, but returned a %s",
                    bans.items[i].name, luaL_typename(lua, -2));
            return &bans.items[i];
        }
        lua_pop(lua, 2);
    }
    return NULL;
}

const srk_place *srk__error_place(const srk_fight *fight) {
    lua_Debug frame;
    return lua_getstack(fight->lua, 1, &frame) ? NULL : &fight->place;
}

srk_place srk__place_of(const srk_fight *fight, srk_ref function) {
    lua_Debug about;
    srk__push_ref(fight->lua, function);
    lua_getinfo(fight->lua, ">S", &about);
    if (about.linedefined < 1)
        return (srk_place){0};
    return (srk_place){.file = about.source + 1, .line = about.linedefined};
}

void srk__fail_in_function(srk_fight *fight, srk_ref function, const char *format, ...) {
    srk_error made;
    va_list arguments;
    va_start(arguments, format);
    srk__vfail_at(&made, SRK_ERROR_SCRIPT, (srk_place){0}, format, arguments);
    va_end(arguments);

    srk_place place = srk__place_of(fight, function);
    srk__sandbox_fail(fight->lua, made.status, place.line > 0 ? &place : NULL, "%s", made.message);
}

int srk__returned_number(srk_fight *fight, srk_ref function, int index) {
    lua_State *lua = fight->lua;
    int whole = 0;
    lua_Integer number = lua_tointegerx(lua, index, &whole);
    if (lua_type(lua, index) != LUA_TNUMBER)
        srk__fail_in_function(
            fight, function, "this function must return a number, but returned %s %s",
            lua_isnil(lua, index) ? "a value that is" : "a", luaL_typename(lua, index));
    if (!whole)
        srk__fail_in_function(
            fight, function,
            "this function must return a whole number, but returned %s; to divide, use //",
            lua_tostring(lua, index));
    if (number < -SRK_MAX_SR || number > SRK_MAX_SR)
        srk__fail_in_function(fight, function, "this function returned %s, and the limit is %d",
                              lua_tostring(lua, index), SRK_MAX_SR);
    return (int)number;
}
