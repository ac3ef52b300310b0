/* Putting an act into an event: its words, its parameters and its arithmetic. */
#include <limits.h>
#include <string.h>

#include "fight/engine.h"

bool srk__read_detail(srk_fight *fight, const char *key, srk_field *detail) {
    lua_State *lua = fight->lua;
    int whole = 0;
    lua_Integer number = lua_tointegerx(lua, -1, &whole);
    *detail = (srk_field){.key = key, .type = SRK_TYPE_TEXT};
    switch (lua_type(lua, -1)) {
    case LUA_TBOOLEAN:
        detail->type = SRK_TYPE_FLAG;
        detail->number = lua_toboolean(lua, -1);
        return true;
    case LUA_TNUMBER:
        detail->type = SRK_TYPE_NUMBER;
        detail->number = (int)number;
        return whole && number > INT_MIN && number <= INT_MAX;
    case LUA_TSTRING:
        detail->text = srk__intern(fight, lua_tostring(lua, -1));
        return true;
    case LUA_TTABLE:
        if (lua_getfield(lua, -1, "name") == LUA_TSTRING)
            detail->text = srk__intern(fight, lua_tostring(lua, -1));
        lua_pop(lua, 1);
        return detail->text != NULL;
    default:
        return false;
    }
}

/* Reads the value at the top of the stack, if it is a number that ends in a half. */
static bool read_half(srk_fight *fight, const char *key, srk_field *field) {
    lua_State *lua = fight->lua;
    lua_Number number = lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : 0;
    if (!(number > 0 && number < (lua_Number)SRK_MAX_SR) || number - (int)number != 0.5)
        return false;
    const char *text = srk__intern(fight, lua_pushfstring(lua, "%d.5", (int)number));
    lua_pop(lua, 1);
    *field = (srk_field){key, SRK_TYPE_NUMBER, (int)number + 1, text};
    return true;
}

void srk__read_host_ids(srk_fight *fight, srk_event *event, int index) {
    static const char *const keys[] = {"actor", "target", "weapon", "spell"};
    const char **ids[] = {&event->actor_id, &event->target_id, &event->weapon_id, &event->spell_id};
    lua_State *lua = fight->lua;
    int top = lua_gettop(lua);
    for (size_t i = 0; i < SRK_COUNT(keys); i++, lua_settop(lua, top)) {
        if (lua_getfield(lua, index, keys[i]) == LUA_TTABLE &&
            lua_getfield(lua, -1, "host_id") == LUA_TSTRING)
            *ids[i] = srk__intern(fight, lua_tostring(lua, -1));
    }
}

/* A parameter of the act at `index`. False if the act does not have it. */
static bool read_parameter(srk_fight *fight, int index, const char *key, srk_field *field) {
    lua_getfield(fight->lua, index, key);
    bool given = lua_toboolean(fight->lua, -1) &&
                 (read_half(fight, key, field) || srk__read_detail(fight, key, field));
    lua_pop(fight->lua, 1);
    return given;
}

static const char *read_name(srk_fight *fight, int index, const char *key) {
    srk_field field;
    return read_parameter(fight, index, key, &field) ? field.text : NULL;
}

/* How many of a group's parameters the act has, or -1 if it lacks one. */
static int count_given(srk_fight *fight, const srk_form_group *group, int index) {
    srk_field field;
    int given = 0;
    if (group->flag)
        return read_parameter(fight, index, group->flag, &field) ? 1 : -1;
    for (size_t i = 0; i < group->part_count; i++) {
        if (group->parts[i].word)
            continue;
        if (!read_parameter(fight, index, group->parts[i].key, &field))
            return -1;
        given++;
    }
    return given;
}

/* The form that says most about the act, and the first of those that say as much. */
static const srk_form *best_form(srk_fight *fight, const srk_verb *verb, int index) {
    const srk_form *best = NULL;
    int most = -1;
    for (size_t i = 0; i < verb->info.forms.count; i++) {
        const srk_form *form = &verb->forms[i];
        int given = count_given(fight, &form->groups[0], index);
        for (size_t group = 1; given >= 0 && group < form->group_count; group++)
            given += count_given(fight, &form->groups[group], index) > 0;
        if (given > most) {
            most = given;
            best = form;
        }
    }
    return best;
}

static void keep_detail(srk_event *event, srk_field *details, srk_field field) {
    static const char *const own_fields[] = {"target", "weapon", "spell"};
    if (srk__words_index((srk_words){own_fields, SRK_COUNT(own_fields)}, field.key) < 0)
        details[event->detail_count++] = field;
}

/* Adds a group's words to the text at the top of the stack, and its parameters to the details. */
static void tell_group(srk_fight *fight, srk_event *event, srk_field *details,
                       const srk_form_group *group, int index) {
    lua_State *lua = fight->lua;
    if (group->flag)
        keep_detail(event, details, (srk_field){group->flag, SRK_TYPE_FLAG, 1, NULL});
    for (size_t i = 0; i < group->part_count; i++) {
        srk_field field = {.text = group->parts[i].word};
        if (!field.text && read_parameter(fight, index, group->parts[i].key, &field))
            keep_detail(event, details, field);
        if (field.text)
            lua_pushfstring(lua, *field.text == ',' ? "%s" : " %s", field.text);
        else
            lua_pushfstring(lua, " %d", field.number);
        lua_concat(lua, 2);
    }
}

/* "cast Heal on Asta" says no more than "cast Heal" does, when Asta is casting it. */
static bool names_only_the_actor(const srk_event *event, const srk_form_group *group) {
    const srk_form_part *last = &group->parts[group->part_count - 1];
    return !last->word && strcmp(last->key, "target") == 0 && event->target == event->actor;
}

static void tell_in_form(srk_fight *fight, srk_event *event, const srk_form *form, int index) {
    size_t parts = 0;
    for (size_t i = 0; i < form->group_count; i++)
        parts += form->groups[i].part_count;
    srk_field *details = srk__log_allocate(fight, parts * sizeof *details);
    event->details = details;

    lua_pushliteral(fight->lua, "");
    for (size_t i = 0; i < form->group_count; i++) {
        const srk_form_group *group = &form->groups[i];
        if (i == 0 || (count_given(fight, group, index) > 0 && !names_only_the_actor(event, group)))
            tell_group(fight, event, details, group, index);
    }
    event->text = srk__intern(fight, lua_tostring(fight->lua, -1) + 1);
    lua_pop(fight->lua, 1);
}

static void tell_with_target(srk_fight *fight, srk_event *event) {
    event->text =
        srk__intern(fight, lua_pushfstring(fight->lua, "%s at %s", event->action, event->target));
    lua_pop(fight->lua, 1);
}

srk_event *srk__emit_about(srk_fight *fight, srk_event_kind kind, const srk_action *action,
                           int fighter, int index) {
    srk_event *event = srk__emit(fight, kind, fighter);
    if (!event)
        return NULL;
    luaL_checkstack(fight->lua, LUA_MINSTACK, NULL);
    event->text = event->action = action->verb->info.name;
    event->target = read_name(fight, index, "target");
    event->weapon = read_name(fight, index, "weapon");
    event->spell = read_name(fight, index, "spell");
    srk__read_host_ids(fight, event, index);

    const srk_form *form = best_form(fight, action->verb, index);
    if (form)
        tell_in_form(fight, event, form, index);
    else if (action->hostile && event->target)
        tell_with_target(fight, event);
    /* An act that is refused may not have been prepared, so `describe` cannot rely on it. */
    if (action->describe && (kind != SRK_EVENT_REFUSED || !form)) {
        srk__call_query(fight, action->describe, index, 1, 1);
        if (lua_type(fight->lua, -1) == LUA_TSTRING)
            event->text = srk__intern(fight, lua_tostring(fight->lua, -1));
        lua_pop(fight->lua, 1);
    }
    return event;
}

int srk__origin(srk_fight *fight) {
    if (!fight->compiled.origin)
        return 0;
    srk__call_query(fight, fight->compiled.origin, 0, 0, 1);
    int origin = srk__returned_number(fight, fight->compiled.origin, -1);
    lua_pop(fight->lua, 1);
    return origin;
}

srk_event *srk__emit_act(srk_fight *fight, srk_event_kind kind, int act, int index) {
    if (!srk__is_watched(fight))
        return NULL;
    srk_act about = *srk__act_at(fight, act);
    srk_event *event = srk__emit_about(fight, kind, about.action, about.actor, index);
    event->id = about.id;
    event->line = about.line;
    event->counts_down = fight->compiled.counts_down;
    event->origin = srk__origin(fight);
    event->clause = about.clause.number;
    event->ruling |= about.ruled && kind != SRK_EVENT_CANCELLED;
    event->by_rules = about.by_rules;
    return event;
}

void srk__name_ban(const srk_fight *fight, srk_event *event, const srk_rule *ban) {
    event->ban = ban ? ban->path : NULL;
    event->ban_script = ban ? fight->rules->scripts.items[ban->script].info.name : NULL;
}

/* Why an act ends later than its start and its cost would have it. */
static const char *reason_for_wait(const srk_act *act, const srk_activity *activity) {
    if (activity->end == activity->plan.not_before)
        return act->waiting_for;
    if (activity->end == 1)
        return "first strike rank";
    return activity->end == activity->start && !act->stated ? "no less than 0"
                                                            : "time already gone";
}

static const char *reason_for_stage(const srk_act *act, const srk_activity *activity) {
    if (activity->plan.stage <= act->own_stage)
        return NULL;
    return act->stage_had_passed ? "put off to a later stage, since its own had passed"
                                 : "put off to a later stage, to follow his action there";
}

void srk__add_arithmetic(srk_fight *fight, srk_event *event, int act,
                         const srk_activity *activity) {
    const srk_act *timed = srk__act_at(fight, act);
    const srk_cost *cost = &fight->world.costs.items[act];
    int start = timed->stated ? timed->stated_from : activity->start;
    event->to = activity->end;
    if (!event->reason)
        event->reason = reason_for_stage(timed, activity);
    /* With no top to count from, what goes before every rank has no sum. */
    if (!timed->stated && start < fight->rules->top_rank / 2 && fight->rules->top_rank)
        return;
    srk_term *terms = srk__log_allocate(fight, (cost->count + 1) * sizeof *terms);
    srk__copy_bytes(terms, cost->terms, cost->count * sizeof *terms);
    event->terms = terms;
    event->term_count = cost->count;
    event->start = start;
    int wait = activity->end - start - cost->total;
    if (timed->pinned)
        terms[event->term_count++] = (srk_term){.label = "ruling", .name = "ruling", .sr = wait};
    else if (wait != 0)
        terms[event->term_count++] =
            (srk_term){.label = reason_for_wait(timed, activity), .name = "wait", .sr = wait};
}
