/* Naming the house rule behind an error that surfaced in a shipped script, or in the engine. */
#include <string.h>

#include "fight/engine.h"
#include "sandbox/lua_source.h"

static bool is_house_rule(const srk_rules *rules, const char *path) {
    for (size_t i = 0; i < rules->scripts.count; i++) {
        const srk_script_info *script = &rules->scripts.items[i].info;
        if (!script->shipped && strcmp(script->path, path) == 0)
            return true;
    }
    return false;
}

static bool names_house_rule(const srk_rules *rules, const srk_error *error) {
    for (size_t i = 0; i < rules->scripts.count; i++) {
        const srk_script_info *script = &rules->scripts.items[i].info;
        if (!script->shipped && strstr(error->traceback, script->path))
            return true;
    }
    return is_house_rule(rules, error->file);
}

/* The first line on which a house rule has `.key =`, or {0}. */
static srk_place find_assignment(const srk_rules *rules, const char *key) {
    for (size_t i = 0; i < rules->scripts.count; i++) {
        const srk_script *script = &rules->scripts.items[i];
        srk_lua_lexer lexer = srk__lua_lexer_start(script->info.text, script->size);
        srk_lua_token dot = {.text = ""};
        srk_lua_token name = dot;
        for (srk_lua_token token;
             !script->info.shipped && (token = srk__lua_lexer_next(&lexer)).kind != SRK_LUA_END;
             dot = name, name = token) {
            if (srk__lua_token_is(&token, "=") && srk__lua_token_is(&name, key) &&
                srk__lua_token_is(&dot, "."))
                return (srk_place){.file = script->info.path, .line = name.line};
        }
    }
    return (srk_place){0};
}

typedef struct bad_stat {
    srk_place place; /* Where a house rule may have set it, or {0} if none has been found. */
    const char *fighter, *key, *type, *wanted;
} bad_stat;

/* LUA_TNONE if a stat of that type may be anything. */
static int lua_type_for(srk_type type) {
    if (type == SRK_TYPE_NUMBER)
        return LUA_TNUMBER;
    return type == SRK_TYPE_TEXT || type == SRK_TYPE_CHOICE || type == SRK_TYPE_DICE ? LUA_TSTRING
                                                                                     : LUA_TNONE;
}

/* Pushes the field of the table at the top of the stack, with no error for one that is absent. */
static int push_field(lua_State *lua, const char *key) {
    lua_pushstring(lua, key);
    return lua_rawget(lua, -2);
}

/* Of the fighter or gear at the top of the stack. */
static void check_stats(srk_fight *fight, srk_type owner, bad_stat *found) {
    lua_State *lua = fight->lua;
    for (size_t i = 0; !found->place.file && i < fight->rules->stat_count; i++) {
        const srk_stat_info *stat = &fight->rules->stats[i];
        int wanted = lua_type_for(stat->domain.type);
        if (stat->owner != owner || wanted == LUA_TNONE)
            continue;
        int type = push_field(lua, stat->key);
        if (type != wanted && lua_toboolean(lua, -1)) {
            found->place = find_assignment(fight->rules, stat->key);
            found->key = stat->key;
            found->type = lua_typename(lua, type);
            found->wanted = lua_typename(lua, wanted);
            srk__sandbox_charge(lua, 100000); /* So that it is not done for ever. */
        }
        lua_pop(lua, 1);
    }
}

static void check_gear(srk_fight *fight, const char *list, srk_type owner, bad_stat *found) {
    lua_State *lua = fight->lua;
    int top = lua_gettop(lua);
    if (push_field(lua, list) == LUA_TTABLE) {
        for (lua_Integer i = 1; lua_rawgeti(lua, -1, i) == LUA_TTABLE; i++, lua_pop(lua, 1))
            check_stats(fight, owner, found);
    }
    lua_settop(lua, top);
}

static void find_bad_stat(lua_State *lua, void *user) {
    srk_fight *fight = srk__sandbox_owner(lua);
    bad_stat *found = user;
    for (int i = 0; !found->place.file && (size_t)i < fight->world.fighters.count; i++) {
        found->fighter = srk__fighter_at(fight, i)->name;
        srk__push_fighter(fight, i);
        if (lua_istable(lua, -1)) {
            check_stats(fight, SRK_TYPE_FIGHTER, found);
            check_gear(fight, "weapons", SRK_TYPE_WEAPON, found);
            check_gear(fight, "spells", SRK_TYPE_SPELL, found);
        }
        lua_pop(lua, 1);
    }
}

/* Puts the error at `place`, and `cause` before what it said. */
static void move_error(srk_error *error, srk_place place, const char *cause) {
    srk_error moved;
    if (*error->file)
        srk__fail_at(&moved, error->status, place, "%s, and then %s:%d fails: %s", cause,
                     error->file, error->line, error->message);
    else
        srk__fail_at(&moved, error->status, place, "%s, and then %s", cause, error->message);
    memcpy(moved.traceback, error->traceback, sizeof moved.traceback);
    *error = moved;
}

static srk_list list_house_rules(const srk_rules *rules) {
    srk_list paths = {0};
    for (size_t i = 0; i < rules->scripts.count; i++) {
        if (!rules->scripts.items[i].info.shipped)
            srk__list_add(&paths, "%s", rules->scripts.items[i].info.path);
    }
    return paths;
}

void srk__blame_house_rule(srk_fight *fight, srk_error *error) {
    const srk_rules *rules = fight->rules;
    srk_list suspects = list_house_rules(rules);
    if (suspects.size == 0 || names_house_rule(rules, error))
        return;
    bad_stat found = {0};
    if (error->status == SRK_ERROR_SCRIPT)
        (void)srk__sandbox_run(fight->sandbox, find_bad_stat, &found, NULL);
    if (found.place.file) {
        srk_error cause;
        srk__fail(&cause, SRK_OK, "this makes `%s` a %s for %s, where the rules need a %s",
                  found.key, found.type, found.fighter, found.wanted);
        move_error(error, found.place, cause.message);
    } else if (error->status == SRK_ERROR_LIMIT && fight->world.stale.count > 0 &&
               fight->retimed_at.file && is_house_rule(rules, fight->retimed_at.file)) {
        move_error(error, fight->retimed_at, "this asks for actions to be retimed");
    } else if (error->status == SRK_ERROR_SCRIPT || *error->traceback) {
        srk_error longer;
        srk__fail(&longer, SRK_OK, "%s; the cause may be in %s", error->message, suspects.text);
        memcpy(error->message, longer.message, sizeof error->message);
    }
}
