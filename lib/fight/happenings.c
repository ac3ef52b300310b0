/* Happenings: what befalls a fighter at once, as against what he sets out to do. */
#include <string.h>

#include "fight/engine.h"

/* Reports the reason at the top of the stack. */
static void refuse(srk_fight *fight, const srk_action *happening, int fighter, int index,
                   const srk_rule *ban) {
    srk_event *event = srk__emit_about(fight, SRK_EVENT_REFUSED, happening, fighter, index);
    if (event) {
        event->code = SRK_REFUSAL_FORBIDDEN;
        event->reason = srk__log_text(fight, lua_tostring(fight->lua, -1));
        srk__name_ban(fight, event, ban);
    }
}

bool srk__happen(srk_fight *fight, const srk_action *happening, int fighter) {
    lua_State *lua = fight->lua;
    int index = lua_gettop(lua);
    srk__push_fighter(fight, fighter);
    lua_setfield(lua, index, "actor");
    const srk_rule *ban = srk__find_ban(fight, happening->forbids, index, 1);
    if (ban) {
        lua_pop(lua, 1);
        refuse(fight, happening, fighter, index, ban);
        return false;
    }
    srk__emit_about(fight, SRK_EVENT_HAPPENING, happening, fighter, index);
    if (happening->question)
        srk__give_answer(fight, fighter, happening->question - 1, index);
    srk__call_hook(fight, happening->lands, index);
    return true;
}

const srk_action *srk__find_happening(const srk_fight *fight, const srk_phrase *phrase) {
    const srk_map_entry *entry =
        srk__map_find(&fight->compiled.happening_index, phrase->verb, strlen(phrase->verb));
    return entry && !phrase->undefined ? &fight->compiled.happenings[entry->value] : NULL;
}

void srk__happen_as_written(srk_fight *fight, int fighter, const srk_phrase *phrase) {
    lua_State *lua = fight->lua;
    int top = lua_gettop(lua);
    const srk_action *happening = srk__find_happening(fight, phrase);
    if (!happening) {
        srk__emit_undefined(fight, fighter, phrase->verb,
                            lua_pushfstring(lua, "%s does not define the happening '%s'",
                                            fight->rules->info.name, phrase->text));
    } else {
        fight->ruling = happening->ruling;
        srk_fighter_range named;
        lua_newtable(lua);
        if (srk__set_parameters(fight, fighter, phrase, &named))
            srk__happen(fight, happening, fighter);
        else
            refuse(fight, happening, fighter, top + 1, NULL);
        if (fight->ruling)
            srk__retime(fight);
        fight->ruling = false;
    }
    lua_settop(lua, top);
}
