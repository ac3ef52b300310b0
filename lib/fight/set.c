/* Changing a fighter who has joined: his stats, his locations, his gear, and what they are called.
 */
#include "fight/engine.h"

static bool is_gear(srk_type part) {
    return part == SRK_TYPE_WEAPON || part == SRK_TYPE_SPELL;
}

void srk__set_fighter_id(srk_fight *fight, int fighter, const char *id) {
    if (!id)
        return;
    id = srk__intern(fight, id);
    for (int other = 0; (size_t)other < fight->world.fighters.count; other++) {
        if (other != fighter && srk__fighter_at(fight, other)->id == id)
            srk__raise_mistake(fight, SRK_MISTAKE_DUPLICATE,
                               "%s already has the id '%s', and an id is for one fighter",
                               srk__fighter_at(fight, other)->name, id);
    }
    srk__fighter_at(fight, fighter)->id = id;
    srk__push_fighter(fight, fighter);
    lua_pushstring(fight->lua, id);
    lua_setfield(fight->lua, -2, "host_id");
    lua_pop(fight->lua, 1);
}

/* Pushes the fighter, or the gear that a command is about. False if he has no such gear. */
static bool push_subject(srk_fight *fight, int fighter, const srk_instruction *command) {
    if (is_gear(command->part))
        srk__push_gear(fight, fighter, command->part, command->name);
    else
        srk__push_fighter(fight, fighter);
    return !lua_isnil(fight->lua, -1);
}

/* ---- Each of these changes the table at the top of the stack. ---- */

static void set_stats(srk_fight *fight, int fighter, const srk_instruction *command) {
    lua_State *lua = fight->lua;
    srk__set_fields(lua, command->fields);
    if (command->part == SRK_TYPE_FIGHTER) {
        srk__set_fighter_id(fight, fighter, command->id);
        for (size_t i = 0; i < command->fields.count; i++) {
            if (strcmp(command->fields.items[i].key, "side") == 0)
                srk__change_side(fight, fighter);
        }
    } else {
        lua_pushnil(lua);
        lua_setfield(lua, -2, "undeclared");
        if (command->id) {
            lua_pushstring(lua, command->id);
            lua_setfield(lua, -2, "host_id");
        }
    }
    lua_pushvalue(lua, -1);
    srk__push_fighter(fight, fighter);
    srk__push_written(lua, command->fields);
    lua_pushstring(lua, srk__type_name(command->part));
    srk__raise_event(fight, SRK_ON_STATS_SET, 4);
}

static void set_location(srk_fight *fight, const srk_instruction *command) {
    lua_pushvalue(fight->lua, -1);
    lua_pushstring(fight->lua, command->name);
    srk__push_written(fight->lua, command->fields);
    srk__raise_event(fight, SRK_ON_LOCATION_GIVEN, 3);
}

static void rename_subject(srk_fight *fight, int fighter, const srk_instruction *command) {
    lua_State *lua = fight->lua;
    if (command->part == SRK_TYPE_FIGHTER) {
        srk__fighter_at(fight, fighter)->name = srk__intern(fight, command->text);
        srk__name_fighters(fight, command->text,
                           (srk_fighter_range){fighter, 1, false, fight->worlds});
    } else {
        srk__check_gear_name(fight, fighter, command->part, command->text);
        luaL_getsubtable(lua, -1, "former_names");
        lua_getfield(lua, -2, "name");
        lua_pushboolean(lua, true);
        lua_settable(lua, -3);
        lua_pop(lua, 1);
    }
    lua_pushstring(lua, command->text);
    lua_setfield(lua, -2, "name");
}

static void remove_gear(srk_fight *fight, int fighter, const srk_instruction *command) {
    lua_State *lua = fight->lua;
    int gear = lua_gettop(lua);
    srk__take_gear(fight, fighter, command->part);
    const char *reason = lua_pushfstring(lua, "%s no longer has %s",
                                         srk__fighter_at(fight, fighter)->name, command->name);
    for (int act = 0; (size_t)act < fight->world.acts.count; act++) {
        const srk_act *his = srk__act_at(fight, act);
        if (his->state == SRK_ACT_FREE || his->actor != fighter)
            continue;
        srk__push_act(fight, act);
        lua_getfield(lua, -1, srk__type_name(command->part));
        if (lua_rawequal(lua, -1, gear))
            srk__abandon(fight, act, reason);
        lua_pop(lua, 2);
    }
}

bool srk__define(srk_fight *fight, int fighter, const srk_instruction *command) {
    if (command->kind == SRK_DO_WEAPON || command->kind == SRK_DO_SPELL) {
        srk__give_gear(fight, fighter, command);
        return true;
    }
    int top = lua_gettop(fight->lua);
    bool found = push_subject(fight, fighter, command);
    if (command->part == SRK_TYPE_LOCATION)
        set_location(fight, command);
    else if (found && command->kind == SRK_DO_SET)
        set_stats(fight, fighter, command);
    else if (found && command->kind == SRK_DO_RENAME)
        rename_subject(fight, fighter, command);
    else if (found)
        remove_gear(fight, fighter, command);
    lua_settop(fight->lua, top);
    return found;
}

/* ---- Telling of it ---- */

/* Pushes "DEX 16, not mounted". */
static const char *push_stats_text(srk_fight *fight, const srk_instruction *command) {
    lua_State *lua = fight->lua;
    lua_pushfstring(lua, command->id ? ", id %s" : "", command->id);
    for (size_t i = 0; i < command->fields.count; i++) {
        const srk_field *field = &command->fields.items[i];
        const char *name = srk__find_stat(fight->rules, command->part, field->key)->names.items[0];
        if (field->type == SRK_TYPE_FLAG)
            lua_pushfstring(lua, field->number ? ", %s" : ", not %s", name);
        else if (field->type == SRK_TYPE_NUMBER)
            lua_pushfstring(lua, ", %s %d", name, field->number);
        else
            lua_pushfstring(lua, ", %s %s", name, field->text);
        lua_concat(lua, 2);
    }
    return lua_tostring(lua, -1) + strlen(", ");
}

static void add_details(srk_fight *fight, srk_event *event, const srk_instruction *command) {
    srk_field *details = srk__log_allocate(fight, (command->fields.count + 1) * sizeof *details);
    srk__copy_bytes(details, command->fields.items, command->fields.count * sizeof *details);
    event->details = details;
    event->detail_count = command->fields.count;
    if (command->kind == SRK_DO_RENAME)
        details[event->detail_count++] = (srk_field){"name", SRK_TYPE_TEXT, 0, command->text};
    else if (command->part == SRK_TYPE_LOCATION)
        details[event->detail_count++] = (srk_field){"location", SRK_TYPE_TEXT, 0, command->name};
}

/* Gives the change in words, as the reason for what it moves. The subject is at the top of the
 * stack. */
static const char *announce(srk_fight *fight, int fighter, const srk_instruction *command) {
    lua_State *lua = fight->lua;
    srk_event *event = srk__emit(fight, SRK_EVENT_HAPPENING, fighter);
    if (!event)
        return "";
    if (is_gear(command->part)) {
        *(command->part == SRK_TYPE_WEAPON ? &event->weapon : &event->spell) = command->name;
        lua_newtable(lua);
        lua_pushvalue(lua, -2);
        lua_setfield(lua, -2, srk__type_name(command->part));
        srk__read_host_ids(fight, event, lua_gettop(lua));
    }
    add_details(fight, event, command);
    if (command->kind == SRK_DO_REMOVE_GEAR) {
        event->action = "remove_gear";
        lua_pushfstring(lua, "no longer has %s", command->name);
    } else if (command->kind == SRK_DO_RENAME) {
        event->action = "rename";
        if (command->name)
            lua_pushfstring(lua, "has %s renamed %s", command->name, command->text);
        else
            lua_pushfstring(lua, "is renamed %s", command->text);
    } else {
        event->action = "set";
        const char *stats = push_stats_text(fight, command);
        if (command->name)
            lua_pushfstring(lua, "has %s set to %s", command->name, stats);
        else
            lua_pushfstring(lua, "is set to %s", stats);
    }
    event->text = srk__log_text(fight, lua_tostring(lua, -1));
    return lua_pushfstring(lua, "%s %s", event->actor, event->text);
}

/* What others do to him may depend on him too, as when the longer weapon strikes first. */
static void mark_stale(srk_fight *fight, int fighter, const char *reason) {
    srk__mark_stale(fight, fighter, reason);
    for (size_t i = 0; i < fight->world.acts.count; i++) {
        const srk_act *act = &fight->world.acts.items[i];
        if (act->state == SRK_ACT_WAITING && act->foe == fighter)
            srk__mark_stale(fight, act->actor, reason);
    }
}

/* False if he lacks the gear. */
static bool change_fighter(srk_fight *fight, int fighter, const srk_instruction *command) {
    int top = lua_gettop(fight->lua);
    bool found = push_subject(fight, fighter, command);
    if (found) {
        const char *reason = fight->ruling ? announce(fight, fighter, command) : command->name;
        srk__define(fight, fighter, command);
        if (fighter < fight->world.progress.ready)
            mark_stale(fight, fighter, reason);
    }
    lua_settop(fight->lua, top);
    return found;
}

void srk__change_fighters(srk_fight *fight, const srk_instruction *command) {
    /* The line's stats were all undefined, and are reported as that. */
    if (command->kind == SRK_DO_SET && !command->fields.count && !command->id)
        return;
    srk_fighter_range range = srk__require_fighters(fight, command->subject);
    if (command->kind != SRK_DO_RENAME || command->name)
        srk__keep_definition(fight, command, range);
    fight->ruling = command->kind != SRK_DO_LOCATION;
    bool found = false;
    SRK_FOR_EACH (fighter, fight, range) {
        srk__sandbox_refuel(fight->lua);
        found |= change_fighter(fight, fighter, command);
    }
    if (!found)
        srk__reject_line(fight, SRK_MISTAKE_UNKNOWN_GEAR, "%s no longer has %s", command->subject,
                         command->name);
    srk_words scripts = fight->compiled.without_set;
    for (size_t i = 0; command->kind == SRK_DO_SET && command->fields.count && i < scripts.count;
         i++)
        srk__notef(
            fight,
            "%s has no on.stats_set, so what it worked out from the old stats stays as it was",
            scripts.items[i]);
    srk__retime(fight);
    fight->ruling = false;
}
