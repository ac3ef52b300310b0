/* Keeping events, and the text in them. */
#include <inttypes.h>
#include <string.h>

#include "base/base.h"
#include "fight/engine.h"

static const char *const EVENT_NAMES[] = {
    "round",     "fighter", "declared",  "refused",   "act",    "moved",
    "cancelled", "carried", "happening", "undefined", "note",   "print",
    "asked",     "rewind",  "report",    "end",       "window",
};

bool srk__is_engine_event(const char *name) {
    /* A front end that has taken events back says so with a `truncate`. */
    return srk__words_index((srk_words){EVENT_NAMES, SRK_COUNT(EVENT_NAMES)}, name) >= 0 ||
           strcmp(name, "truncate") == 0;
}

void srk__log_clear(srk_log *log) {
    srk__release(log->arena.allocator, log->events.items);
    srk__arena_clear(&log->arena);
    *log = (srk_log){.arena = log->arena};
}

/* What C holds for a script costs it fuel, and counts towards a limit. */
static void account_for(srk_fight *fight, size_t size) {
    int64_t limit = fight->rules->context->limits[SRK_LIMIT_EVENTS];
    size_t held = fight->text_arena.size + fight->log->arena.size;
    srk__sandbox_charge(fight->lua, (int64_t)size);
    if ((uint64_t)held + size > (uint64_t)limit)
        srk__sandbox_fail(fight->lua, SRK_ERROR_LIMIT, srk__error_place(fight),
                          "the fight's events are over the limit of %" PRId64 " bytes", limit);
    srk__check_room(fight, size);
}

const char *srk__intern(srk_fight *fight, const char *text) {
    size_t size = strlen(text);
    const srk_map_entry *entry = srk__map_find(&fight->texts, text, size);
    if (entry)
        return entry->key;
    account_for(fight, size);
    entry = srk__check_alloc(fight->lua,
                             srk__map_add(&fight->texts, text, size, (int)fight->texts.count));
    /* A text that needs mending is no longer found by its first spelling, which does no harm. */
    srk__text_repair((char *)entry->key);
    return entry->key;
}

const char *srk__label(srk_fight *fight, const char *text) {
    return srk__is_watched(fight) ? srk__intern(fight, text) : "";
}

void *srk__log_allocate(srk_fight *fight, size_t size) {
    account_for(fight, size);
    return srk__check_alloc(fight->lua, srk__arena_allocate(&fight->log->arena, size));
}

const char *srk__log_text(srk_fight *fight, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = memcpy(srk__log_allocate(fight, size), text, size);
    srk__text_repair(copy);
    return copy;
}

const char *srk__push_time(srk_fight *fight, int sr, int stage) {
    lua_State *lua = fight->lua;
    srk_ref show = fight->compiled.show;
    if (!show)
        return lua_pushfstring(lua, "%d", sr);
    lua_pushinteger(lua, sr);
    lua_pushinteger(lua, stage);
    srk__call_query(fight, show, lua_gettop(lua) - 1, 2, 1);
    if (!lua_isstring(lua, -1))
        srk__fail_in_function(fight, show, "`show` must return text, but returned a %s",
                              luaL_typename(lua, -1));
    lua_replace(lua, -3);
    lua_pop(lua, 1);
    return lua_tostring(lua, -1);
}

srk_event *srk__emit(srk_fight *fight, srk_event_kind kind, int fighter) {
    if (!srk__is_watched(fight))
        return NULL;
    srk_event *event = srk__log_allocate(fight, sizeof *event);
    *event = (srk_event){
        .kind = kind,
        .name = EVENT_NAMES[kind],
        .round = fight->world.progress.round,
        .stage = srk_timeline_stage(fight->world.timeline),
        .sr = srk__now(fight),
        .line = fight->place.line,
        .actor = fighter == SRK_NOBODY ? NULL : srk__fighter_at(fight, fighter)->name,
        .actor_id = fighter == SRK_NOBODY ? NULL : srk__fighter_at(fight, fighter)->id,
        .start = SRK_NONE,
        .from = SRK_NONE,
        .to = SRK_NONE,
        .ruling = fight->ruling && kind != SRK_EVENT_PRINT,
        .between_rounds =
            fight->world.progress.round > 0 && fight->world.progress.state == SRK_ROUND_NONE,
    };
    SRK_PUSH_OR_RAISE(fight, &fight->log->events, event);
    /* A `print` inside `show` must not ask it again. */
    if (fight->compiled.show && event->sr > 0 && kind != SRK_EVENT_PRINT) {
        event->when = srk__intern(fight, srk__push_time(fight, event->sr, event->stage));
        lua_pop(fight->lua, 1);
    }
    return event;
}

void srk__note(srk_fight *fight, int fighter, const char *text) {
    srk_event *event = srk__emit(fight, SRK_EVENT_NOTE, fighter);
    if (event)
        event->text = srk__log_text(fight, text);
}

void srk__notef(srk_fight *fight, const char *format, ...) {
    srk_error made;
    va_list arguments;
    va_start(arguments, format);
    srk__vfail_at(&made, SRK_OK, fight->place, format, arguments);
    va_end(arguments);
    srk__note(fight, SRK_NOBODY, made.message);
}

void srk__emit_print(lua_State *lua, srk_place place, const char *text) {
    srk_fight *fight = srk__sandbox_owner(lua);
    srk_event *event = fight->world.timeline ? srk__emit(fight, SRK_EVENT_PRINT, SRK_NOBODY) : NULL;
    if (!event)
        return;
    event->text = srk__log_text(fight, text);
    srk_field *detail = srk__log_allocate(fight, sizeof *detail);
    lua_pushfstring(lua, "%s:%d", place.file ? place.file : "?", place.line);
    *detail = (srk_field){"place", SRK_TYPE_TEXT, 0, srk__intern(fight, lua_tostring(lua, -1))};
    lua_pop(lua, 1);
    event->details = detail;
    event->detail_count = 1;
}

static void record_undefined(srk_fight *fight, const char *words, const char *how) {
    lua_pushfstring(fight->lua, "'%s', which %s lacks", words, fight->rules->info.name);
    srk__record_not_modelled(fight, lua_tostring(fight->lua, -1), how);
    lua_pop(fight->lua, 1);
}

void srk__emit_undefined(srk_fight *fight, int fighter, const char *word, const char *reason) {
    record_undefined(fight, word, "used");
    srk_event *event = srk__emit(fight, SRK_EVENT_UNDEFINED, fighter);
    if (event) {
        event->text = srk__log_text(fight, word);
        event->reason = srk__log_text(fight, reason);
    }
}

void srk__refuse_undefined(srk_fight *fight, int fighter, const srk_phrase *phrase) {
    record_undefined(fight, phrase->text, "declared");
    srk_event *event = srk__emit(fight, SRK_EVENT_REFUSED, fighter);
    if (!event)
        return;
    bool has_verb = srk__verbs_find(fight->rules->actions, phrase->verb);
    event->action = srk__intern(fight, phrase->verb);
    event->text = srk__intern(fight, phrase->text);
    event->clause = fight->clause;
    event->code = SRK_REFUSAL_UNDEFINED;
    event->reason = srk__intern(fight, lua_pushfstring(fight->lua, "%s does not define '%s'",
                                                       fight->rules->info.name,
                                                       has_verb ? phrase->text : phrase->verb));
    lua_pop(fight->lua, 1);
}

const srk_field *srk_event_detail(const srk_event *event, const char *key) {
    for (size_t i = 0; i < event->detail_count; i++) {
        if (strcmp(event->details[i].key, key) == 0)
            return &event->details[i];
    }
    return NULL;
}
