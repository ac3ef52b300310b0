/* The functions of `fight` that speak to the GM. */
#include <stdlib.h>
#include <string.h>

#include "fight/api/api.h"

enum { MAX_DETAILS = 32 };

static int fight_note(lua_State *lua) {
    srk_fight *fight = srk__fight_to_change(lua, "fight.note");
    srk__note(fight, srk__optional_fighter(lua, 2), luaL_checkstring(lua, 1));
    return 0;
}

static int fight_undefined(lua_State *lua) {
    srk_fight *fight = srk__fight_to_change(lua, "fight.undefined");
    const char *what = luaL_checkstring(lua, 1);
    const char *word = luaL_checkstring(lua, 2);
    int fighter = srk__optional_fighter(lua, 3);
    srk__emit_undefined(fight, fighter, word,
                        lua_pushfstring(lua, "%s does not define the %s '%s'",
                                        fight->rules->info.name, what, word));
    return 0;
}

static int fight_not_modelled(lua_State *lua) {
    srk_fight *fight = srk__fight_to_change(lua, "fight.not_modelled");
    const char *what = luaL_checkstring(lua, 1);
    const char *how = luaL_checkstring(lua, 2);
    int fighter = srk__optional_fighter(lua, 3);
    if (!srk__record_not_modelled(fight, what, how) || !srk__is_watched(fight))
        return 0;
    srk_field *detail = srk__log_allocate(fight, sizeof *detail);
    *detail = (srk_field){"not_modelled", SRK_TYPE_TEXT, 0, srk__intern(fight, what)};
    const char *text = srk__intern(fight, lua_pushfstring(lua, "Not modelled: %s", what));
    srk_event *event = srk__emit(fight, SRK_EVENT_NOTE, fighter);
    event->text = text;
    event->details = detail;
    event->detail_count = 1;
    return 0;
}

/* All that an included file declares has the line of the `include`, so its name tells which is
 * meant. */
static const srk_place *place_within_include(lua_State *lua, const srk_fight *fight, int line) {
    bool is_fighter = lua_getfield(lua, 1, "group") == LUA_TSTRING;
    if (!is_fighter && lua_getfield(lua, 1, "name") != LUA_TSTRING)
        return NULL;
    const srk_place *found = NULL;
    for (size_t i = 0; i < fight->world.definitions.count; i++) {
        const srk_instruction *command = &fight->world.definitions.items[i].command;
        if (command->place.line != line || !srk__same_text(command->name, lua_tostring(lua, -1)))
            continue;
        if (found && command->place.inner == fight->place.inner)
            return command->place.inner;
        found = found ? found : command->place.inner;
    }
    return found;
}

static int fight_mistake(lua_State *lua) {
    srk_fight *fight = srk__sandbox_owner(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);
    const char *message = luaL_checkstring(lua, 2);
    int kind = lua_type(lua, 3) == LUA_TSTRING
                   ? srk__check_word(lua, 3, srk__mistake_names(), "kind of mistake")
                   : 0;
    srk_place place = fight->place;
    lua_getfield(lua, 1, "line");
    lua_Integer line = lua_tointeger(lua, -1);
    if (line > 0 && line <= INT32_MAX && (line != place.line || place.inner))
        place = (srk_place){place.file, (int)line, 1, place_within_include(lua, fight, (int)line)};
    fight->mistake = (srk_mistake)kind;
    srk__sandbox_fail(lua, SRK_ERROR_INPUT, &place, "%s", message);
}

static int compare_keys(const void *a, const void *b) {
    return strcmp(((const srk_field *)a)->key, ((const srk_field *)b)->key);
}

/* Puts a field that events have of their own in its place. False for any other. */
static bool set_own_field(srk_event *event, const srk_field *field) {
    static const char *const keys[] = {"actor", "action", "target", "weapon", "spell", "text"};
    const char **places[] = {&event->actor,  &event->action, &event->target,
                             &event->weapon, &event->spell,  &event->text};
    int found = srk__words_index((srk_words){keys, SRK_COUNT(keys)}, field->key);
    if (found >= 0)
        *places[found] = field->text;
    return found >= 0;
}

static void read_report(srk_fight *fight, srk_event *event) {
    lua_State *lua = fight->lua;
    srk_field details[MAX_DETAILS];
    srk__sandbox_push_contents(lua, 2);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        srk_field field;
        if (lua_type(lua, -2) != LUA_TSTRING || event->detail_count == MAX_DETAILS ||
            !srk__read_detail(fight, srk__intern(fight, lua_tostring(lua, -2)), &field))
            luaL_error(lua,
                       "a report holds up to %d named fields: text, whole numbers, true, "
                       "false, fighters and gear",
                       MAX_DETAILS);
        else if (!set_own_field(event, &field))
            details[event->detail_count++] = field;
    }
    qsort(details, event->detail_count, sizeof *details, compare_keys);
    size_t size = event->detail_count * sizeof *details;
    event->details = memcpy(srk__log_allocate(fight, size), details, size);
}

static int fight_report(lua_State *lua) {
    srk_fight *fight = srk__fight_to_change(lua, "fight.report");
    const char *name =
        fight->rules->reports.items[srk__check_word(lua, 1, fight->rules->reports, "report")];
    luaL_argcheck(lua, !srk__is_engine_event(name), 1, "that kind of event is the engine's own");
    luaL_checktype(lua, 2, LUA_TTABLE);
    luaL_argcheck(lua, lua_getfield(lua, 2, "text") == LUA_TSTRING, 2, "a report needs `text`");
    if (!srk__is_watched(fight))
        return 0;

    /* Read first, so that a report that a script gets wrong, and catches, leaves no event. */
    srk_event fields = {0};
    read_report(fight, &fields);
    srk_event *event = srk__emit(fight, SRK_EVENT_REPORT, SRK_NOBODY);
    event->name = name;
    event->actor = fields.actor;
    event->action = fields.action;
    event->target = fields.target;
    event->weapon = fields.weapon;
    event->spell = fields.spell;
    event->text = fields.text;
    event->details = fields.details;
    event->detail_count = fields.detail_count;
    srk__read_host_ids(fight, event, 2);
    return 0;
}

const luaL_Reg srk__api_reports[] = {
    {"note", fight_note},
    {"undefined", fight_undefined},
    {"not_modelled", fight_not_modelled},
    {"mistake", fight_mistake},
    {"report", fight_report},
    {NULL, NULL},
};
