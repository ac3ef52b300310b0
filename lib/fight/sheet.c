/* A fighter's sheet. The engine gives who he is, his stats, states and conditions, and the
 * ruleset's `sheet` gives the rest. */
#include <stdlib.h>

#include "fight/engine.h"

enum { DEEPEST_DATA = 8 };

/* A list or an object that is being filled in, in the memory of the fight's log. */
typedef struct container {
    srk_data data;
    srk_data *items;
    size_t capacity;
} container;

static container begin(srk_data_kind kind) {
    return (container){.data = {.kind = kind}};
}

/* `key` is NULL in a list. In an object, a later member replaces an earlier. */
static void add(srk_fight *fight, container *into, const char *key, srk_data item) {
    item.key = key;
    const srk_data *earlier = key ? srk_data_get(&into->data, key) : NULL;
    if (earlier) {
        into->items[earlier - into->items] = item;
        return;
    }
    if (!into->items || into->data.count == into->capacity) {
        into->capacity = into->capacity * 2 + 4;
        into->items = srk__log_allocate(fight, into->capacity * sizeof item);
        srk__copy_bytes(into->items, into->data.items, into->data.count * sizeof item);
        into->data.items = into->items;
    }
    into->items[into->data.count++] = item;
    srk__sandbox_charge(fight->lua, key ? (int64_t)into->data.count : 0);
}

static void add_text(srk_fight *fight, container *into, const char *key, const char *text) {
    if (text)
        add(fight, into, key, (srk_data){.kind = SRK_DATA_TEXT, .text = text});
}

static void add_number(srk_fight *fight, container *into, const char *key, int number) {
    if (number != SRK_NONE)
        add(fight, into, key, (srk_data){.kind = SRK_DATA_NUMBER, .number = number});
}

static void add_flag(srk_fight *fight, container *into, const char *key, bool flag) {
    add(fight, into, key, (srk_data){.kind = SRK_DATA_FLAG, .number = flag});
}

/* A member that is false removes the one that is there. */
static void add_members(srk_fight *fight, container *into, srk_data object) {
    for (size_t i = 0; object.kind == SRK_DATA_OBJECT && i < object.count; i++) {
        const srk_data *member = &object.items[i];
        const srk_data *earlier = srk_data_get(&into->data, member->key);
        if (!earlier || !into->items || member->kind != SRK_DATA_FLAG || member->number) {
            add(fight, into, member->key, *member);
            continue;
        }
        size_t at = (size_t)(earlier - into->items);
        memmove(into->items + at, earlier + 1, (--into->data.count - at) * sizeof *earlier);
    }
}

const srk_data *srk_data_get(const srk_data *object, const char *key) {
    for (size_t i = 0; object && key && object->kind == SRK_DATA_OBJECT && i < object->count; i++) {
        if (strcmp(object->items[i].key, key) == 0)
            return &object->items[i];
    }
    return NULL;
}

/* ---- From Lua ---- */

/* False if the value at the top of the stack is no flag, whole number or text, and has no name. */
static bool read_scalar(srk_fight *fight, srk_data *data) {
    srk_field field;
    if (!srk__read_detail(fight, NULL, &field))
        return false;
    srk_data_kind kind = field.type == SRK_TYPE_FLAG ? SRK_DATA_FLAG : SRK_DATA_NUMBER;
    *data = (srk_data){
        .kind = field.text ? SRK_DATA_TEXT : kind, .number = field.number, .text = field.text};
    return true;
}

static int compare_keys(const void *a, const void *b) {
    return strcmp(((const srk_data *)a)->key, ((const srk_data *)b)->key);
}

static srk_data read_value(srk_fight *fight, srk_ref function, int depth) {
    lua_State *lua = fight->lua;
    srk_data scalar;
    if (!lua_istable(lua, -1) && read_scalar(fight, &scalar))
        return scalar;
    if (!lua_istable(lua, -1) || depth == DEEPEST_DATA)
        srk__fail_in_function(fight, function,
                              "a sheet holds only text, whole numbers, true, false, and tables of "
                              "those up to %d deep; for a fighter or gear, give its name",
                              DEEPEST_DATA);

    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    srk__sandbox_push_contents(lua, -1);
    size_t length = lua_rawlen(lua, -1);
    container made = begin(length ? SRK_DATA_LIST : SRK_DATA_OBJECT);
    for (size_t i = 1; i <= length; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, (lua_Integer)i);
        add(fight, &made, NULL, read_value(fight, function, depth + 1));
    }
    size_t keys = 0;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        if (length ? ++keys > length : lua_type(lua, -2) != LUA_TSTRING)
            srk__fail_in_function(
                fight, function,
                "a table on a sheet must be a list, or have names for all its keys");
        const char *key = length ? NULL : srk__intern(fight, lua_tostring(lua, -2));
        if (key)
            add(fight, &made, key, read_value(fight, function, depth + 1));
    }
    lua_pop(lua, 1);
    if (!made.items)
        return begin(SRK_DATA_LIST).data;
    if (!length)
        qsort(made.items, made.data.count, sizeof *made.items, compare_keys);
    return made.data;
}

srk_data srk__read_data(srk_fight *fight, srk_ref function) {
    return read_value(fight, function, 0);
}

/* ---- The parts of a sheet. The fighter is at the top of the stack. ---- */

static container list_stats(srk_fight *fight) {
    container stats = begin(SRK_DATA_OBJECT);
    for (size_t i = 0; i < fight->rules->stat_count; i++) {
        const srk_stat_info *stat = &fight->rules->stats[i];
        if (stat->owner != SRK_TYPE_FIGHTER)
            continue;
        srk_data value;
        lua_getfield(fight->lua, -1, stat->key);
        if (lua_toboolean(fight->lua, -1) && read_scalar(fight, &value))
            add(fight, &stats, stat->key, value);
        lua_pop(fight->lua, 1);
    }
    return stats;
}

static srk_data list_states(srk_fight *fight) {
    container states = begin(SRK_DATA_LIST);
    for (size_t i = 0; i < fight->compiled.states.count; i++) {
        const srk_rule *state = &fight->compiled.states.items[i];
        srk__call_query(fight, state->run, lua_gettop(fight->lua), 1, 1);
        if (lua_toboolean(fight->lua, -1))
            add_text(fight, &states, NULL, state->name);
        lua_pop(fight->lua, 1);
    }
    return states.data;
}

static void add_condition(srk_fight *fight, const srk_listed_condition *listed, void *conditions) {
    const srk_condition *condition = &listed->condition;
    if (!listed->on_sheet)
        return;
    container made = begin(SRK_DATA_OBJECT);
    add_text(fight, &made, "name", condition->name);
    add_text(fight, &made, "text", condition->text);
    add_number(fight, &made, "round", condition->round);
    add_number(fight, &made, "sr", condition->sr);
    add_text(fight, &made, "when", condition->when);
    if (condition->under_way)
        add_flag(fight, &made, "under_way", true);
    add_members(fight, &made, listed->more);
    add(fight, conditions, NULL, made.data);
}

static srk_data make_sheet(srk_fight *fight, int fighter) {
    lua_State *lua = fight->lua;
    container sheet = begin(SRK_DATA_OBJECT);
    srk__push_fighter(fight, fighter);
    add_text(fight, &sheet, "name", srk__fighter_at(fight, fighter)->name);
    add_text(fight, &sheet, "id", srk__fighter_at(fight, fighter)->id);
    if (lua_getfield(lua, -1, "group") == LUA_TSTRING)
        add_text(fight, &sheet, "group", srk__intern(fight, lua_tostring(lua, -1)));
    lua_pop(lua, 1);
    add_text(fight, &sheet, "side", srk__side_of(fight, fighter)->name);
    add_flag(fight, &sheet, "out", srk__fighter_at(fight, fighter)->out);
    add(fight, &sheet, "states", list_states(fight));
    container stats = list_stats(fight);
    add(fight, &sheet, "stats", stats.data);

    for (size_t i = 0; i < fight->compiled.sheet.count; i++) {
        const srk_rule *entry = &fight->compiled.sheet.items[i];
        srk__call_query(fight, entry->run, lua_gettop(lua), 1, 1);
        bool is_stats = strcmp(entry->name, "stats") == 0;
        if (is_stats && !lua_isnil(lua, -1))
            add_members(fight, &stats, srk__read_data(fight, entry->run));
        if (!lua_isnil(lua, -1))
            add(fight, &sheet, entry->name,
                is_stats ? stats.data : srk__read_data(fight, entry->run));
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);

    container conditions = begin(SRK_DATA_LIST);
    srk__list_conditions(fight, fighter, add_condition, &conditions);
    add(fight, &sheet, "conditions", conditions.data);
    return sheet.data;
}

srk_data srk__make_sheets(srk_fight *fight) {
    container sheets = begin(SRK_DATA_LIST);
    for (int fighter = 0; (size_t)fighter < fight->world.fighters.count; fighter++) {
        srk__sandbox_refuel(fight->lua);
        add(fight, &sheets, NULL, make_sheet(fight, fighter));
    }
    return sheets.data;
}
