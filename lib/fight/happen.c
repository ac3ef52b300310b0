/* Happenings: what befalls a fighter at once, as against what he sets out to do. */
#include <string.h>

#include "fight/engine.h"

/* Reports the reason at the top of the stack. */
static void refuse(srk_fight *fight, const srk_action *happening, int fighter, int index) {
    srk_event *event = srk_emit_about(fight, SRK_EVENT_REFUSED, happening, fighter, index);
    if (event) {
        event->code = SRK_REFUSAL_FORBIDDEN;
        event->reason = srk_log_text(fight, lua_tostring(fight->lua, -1));
    }
}

bool srk_happen(srk_fight *fight, const srk_action *happening, int fighter) {
    lua_State *lua = fight->lua;
    int index = lua_gettop(lua);
    srk_push_fighter(fight, fighter);
    lua_setfield(lua, index, "actor");
    if (srk_find_ban(fight, happening->forbids, index, 1)) {
        lua_pop(lua, 1);
        refuse(fight, happening, fighter, index);
        return false;
    }
    srk_disturb(srk_fighter_at(fight, fighter));
    srk_emit_about(fight, SRK_EVENT_HAPPENING, happening, fighter, index);
    srk_tell(fight, happening->lands, index);
    return true;
}

void srk_happen_as_written(srk_fight *fight, int fighter, const srk_phrase *phrase) {
    lua_State *lua = fight->lua;
    int top = lua_gettop(lua);
    const srk_map_entry *entry =
        srk_map_find(&fight->program.happening_index, phrase->verb, strlen(phrase->verb));
    if (phrase->undefined || !entry) {
        srk_emit_undefined(fight, fighter, phrase->verb,
                           lua_pushfstring(lua, "%s does not define the happening '%s'",
                                           fight->rules->info.name, phrase->text));
    } else {
        const srk_action *happening = &fight->program.happenings[entry->value];
        srk_party named;
        lua_newtable(lua);
        if (srk_set_parameters(fight, fighter, phrase, &named))
            srk_happen(fight, happening, fighter);
        else
            refuse(fight, happening, fighter, top + 1);
    }
    lua_settop(lua, top);
}
