/* A fight's lifetime, and what a host may ask of it. */
#include "fight/engine.h"

static void set_up(lua_State *lua, void *is_first_load) {
    srk_fight *fight = srk__sandbox_owner(lua);
    fight->lua = lua;
    srk__compile_rules(lua, &fight->compiled, *(bool *)is_first_load);
    srk__provide_api(lua);
    srk__reset_world(fight);
    for (size_t i = 0; i < fight->rules->printed.count; i++)
        srk__emit_print(lua, fight->rules->printed.items[i].place,
                        fight->rules->printed.items[i].message);
    for (size_t i = 0; i < fight->rules->warnings.count; i++) {
        const srk_warning *warning = &fight->rules->warnings.items[i];
        srk__note(fight, SRK_NOBODY,
                  lua_pushfstring(lua, "%s:%d: %s", warning->place.file, warning->place.line,
                                  warning->message));
        lua_pop(lua, 1);
    }
}

void srk__reset_world(srk_fight *fight) {
    srk_dice dice = srk_dice_seed(fight->settings.seed, fight->settings.stream);
    fight->worlds++;
    srk__world_reset(fight->lua, &fight->compiled, dice, &fight->world);
    fight->world.progress.rolling = fight->settings.roll;
}

static int count_unfinished(lua_State *lua) {
    const srk_fight *fight = srk__sandbox_owner(lua);
    return fight->asking + fight->changing + (fight->answerer != 0);
}

srk_status srk__fight_run(srk_fight *fight, void (*work)(lua_State *lua, void *user), void *user,
                          srk_error *error) {
    srk_status status = srk__sandbox_run(fight->sandbox, work, user, error);
    if (status == SRK_OK)
        return status;
    if (error && status != SRK_ERROR_MEMORY) {
        if (fight->answerer) {
            *error->file = '\0';
            error->line = 0;
            srk__error_locate(error, srk__place_of(fight, fight->answerer));
        }
        if (status == SRK_ERROR_SCRIPT || status == SRK_ERROR_LIMIT)
            srk__blame_house_rule(fight, error);
        srk__error_locate(error, fight->place);
        srk__classify(error, fight->mistake, status);
    }
    fight->mistake = SRK_MISTAKE_NONE;
    fight->asking = fight->changing = fight->answerer = fight->next_id = fight->end_id = 0;
    fight->answers.last_word = NULL;
    fight->waits_for_answers = false;
    fight->answers.open = fight->modifiers.open = fight->strict = fight->ruling = fight->any_time =
        false;
    return status;
}

srk_status srk_fight_new(const srk_rules *rules, const srk_fight_settings *settings,
                         srk_fight **fight, srk_error *error) {
    if (fight)
        *fight = NULL;
    if (!rules || !fight)
        return srk__fail(error, SRK_ERROR_USAGE,
                         "srk_fight_new needs rules and a place for the fight");
    if (settings)
        SRK_TRY(srk__check_reserved(&settings->reserved, "srk_fight_settings", error));
    const srk_allocator *allocator = &rules->context->allocator;
    srk_fight *made = *fight = srk__allocate(allocator, sizeof *made);
    if (!made)
        return srk__fail_memory(error);
    made->rules = made->compiled.rules = rules;
    made->allocator = allocator;
    if (settings)
        made->settings = *settings;
    made->arena = made->text_arena = made->compiled.arena = made->history.arena =
        made->discarded.arena = made->sheet_log.arena = (srk_arena){.allocator = allocator};
    made->texts.arena = &made->text_arena;
    made->name_index.arena = made->side_index.arena = &made->arena;
    made->log = &made->history;

    made->sandbox = srk__take_first_load(rules);
    bool is_first_load = made->sandbox != NULL;
    srk_status status =
        is_first_load ? SRK_OK : srk__sandbox_new(rules->context, made, &made->sandbox, error);
    if (status == SRK_OK) {
        srk__sandbox_set_owner(made->sandbox, made);
        srk__sandbox_on_print(made->sandbox, srk__emit_print);
        srk__sandbox_set_depth_counter(made->sandbox, count_unfinished);
        status = srk__sandbox_run(made->sandbox, set_up, &is_first_load, error);
    }
    if (status != SRK_OK) {
        srk_fight_free(made);
        *fight = NULL;
    }
    return status;
}

void srk_fight_free(srk_fight *fight) {
    if (!fight || atomic_fetch_sub(&fight->answers_alive, 1) > 0)
        return;
    const srk_allocator *allocator = fight->allocator;
    void (*release_owner)(void *) = fight->release_owner;
    void *owner = fight->owner;
    if (fight->sandbox)
        srk__sandbox_free(fight->sandbox);
    srk__world_free(allocator, &fight->world);
    srk__world_free(allocator, &fight->spare);
    srk__log_clear(&fight->history);
    srk__log_clear(&fight->sheet_log);
    srk__release(allocator, fight->sheets.items);
    srk__release(allocator, fight->tape.items);
    srk__release(allocator, fight->journal.items);
    srk__release(allocator, fight->ranges.items);
    srk__release(allocator, fight->turns.items);
    srk__release(allocator, fight->measures.items);
    srk__arena_clear(&fight->compiled.arena);
    srk__arena_clear(&fight->text_arena);
    srk__arena_clear(&fight->arena);
    srk__release(allocator, fight);
    if (release_owner)
        release_owner(owner);
}

void srk__fight_give_to_session(srk_fight *fight, void (*release)(void *owner), void *owner) {
    fight->release_owner = release;
    fight->owner = owner;
}

srk_status srk__fight_check_direct(const srk_fight *fight, const char *function, srk_error *error) {
    if (!fight)
        return srk__fail(error, SRK_ERROR_USAGE, "%s needs a fight", function);
    if (fight->release_owner)
        return srk__fail(error, SRK_ERROR_USAGE,
                         "%s cannot be used on a session's fight, since the session could neither "
                         "save nor undo it; use srk_session_say or srk_session_do",
                         function);
    return SRK_OK;
}

srk_status srk_fight_step(srk_fight *fight, bool *landed, srk_error *error) {
    SRK_TRY(srk__fight_check_direct(fight, __func__, error));
    SRK_TRY(srk__fight_apply(fight, &(srk_instruction){.kind = SRK_DO_STEP}, 1, error));
    if (landed)
        *landed = fight->stepped;
    return SRK_OK;
}

srk_status srk_fight_finish_round(srk_fight *fight, srk_error *error) {
    SRK_TRY(srk__fight_check_direct(fight, __func__, error));
    return srk__fight_apply(fight, &(srk_instruction){.kind = SRK_DO_FINISH}, 1, error);
}

size_t srk_fight_event_count(const srk_fight *fight) {
    return fight->history.events.count;
}

const srk_event *srk_fight_event(const srk_fight *fight, size_t index) {
    return index < fight->history.events.count ? fight->history.events.items[index] : NULL;
}

const srk_rules *srk__fight_rules(const srk_fight *fight) {
    return fight->rules;
}

srk_arena *srk__fight_arena(srk_fight *fight) {
    return &fight->arena;
}

void **srk__fight_reader_state(srk_fight *fight) {
    return &fight->reader_state;
}
