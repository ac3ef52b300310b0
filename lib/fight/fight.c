/* A fight's lifetime, and what a host may ask of it. */
#include "fight/engine.h"

static void set_up(lua_State *lua, void *is_first_load) {
    srk_fight *fight = srk_sandbox_owner(lua);
    fight->lua = lua;
    srk_program_load(lua, &fight->program, *(bool *)is_first_load);
    srk_provide_api(lua);
    srk_reset_world(fight);
    for (size_t i = 0; i < fight->rules->printed.count; i++)
        srk_emit_print(lua, fight->rules->printed.items[i].place,
                       fight->rules->printed.items[i].message);
    for (size_t i = 0; i < fight->rules->warnings.count; i++) {
        const srk_warning *warning = &fight->rules->warnings.items[i];
        srk_note(fight, SRK_NOBODY,
                 lua_pushfstring(lua, "%s:%d: %s", warning->place.file, warning->place.line,
                                 warning->message));
        lua_pop(lua, 1);
    }
}

void srk_reset_world(srk_fight *fight) {
    srk_dice dice = srk_dice_seed(fight->settings.seed, fight->settings.stream);
    fight->worlds++;
    srk_world_reset(fight->lua, &fight->program, dice, &fight->world);
    fight->world.progress.rolling = fight->settings.roll;
}

static int count_unfinished(lua_State *lua) {
    const srk_fight *fight = srk_sandbox_owner(lua);
    return fight->asking + fight->changing + (fight->answerer != 0);
}

srk_status srk_fight_run(srk_fight *fight, void (*work)(lua_State *lua, void *user), void *user,
                         srk_error *error) {
    srk_status status = srk_sandbox_run(fight->sandbox, work, user, error);
    if (status == SRK_OK)
        return status;
    if (error && status != SRK_ERROR_MEMORY) {
        if (fight->answerer) {
            *error->file = '\0';
            error->line = 0;
            srk_error_locate(error, srk_place_of(fight, fight->answerer));
        }
        srk_error_locate(error, fight->place);
    }
    fight->asking = fight->changing = fight->answerer = 0;
    fight->modifiers.open = fight->strict = fight->ruling = false;
    return status;
}

srk_status srk_fight_new(const srk_rules *rules, const srk_fight_settings *settings,
                         srk_fight **fight, srk_error *error) {
    if (fight)
        *fight = NULL;
    if (!rules || !fight)
        return srk_fail(error, SRK_ERROR_USAGE,
                        "srk_fight_new needs rules and a place for the fight");
    if (settings)
        SRK_TRY(srk_check_reserved(&settings->reserved, "srk_fight_settings", error));
    const srk_allocator *allocator = &rules->context->allocator;
    srk_fight *made = *fight = srk_allocate(allocator, sizeof *made);
    if (!made)
        return srk_fail_memory(error);
    made->rules = made->program.rules = rules;
    made->allocator = allocator;
    if (settings)
        made->settings = *settings;
    made->arena = made->text_arena = made->program.arena = made->history.arena =
        made->discarded.arena = (srk_arena){.allocator = allocator};
    made->texts.arena = &made->text_arena;
    made->party_index.arena = made->side_index.arena = &made->arena;
    made->log = &made->history;

    made->sandbox = srk_take_first_load(rules);
    bool is_first_load = made->sandbox != NULL;
    srk_status status =
        is_first_load ? SRK_OK : srk_sandbox_new(rules->context, made, &made->sandbox, error);
    if (status == SRK_OK) {
        srk_sandbox_set_owner(made->sandbox, made);
        srk_sandbox_on_print(made->sandbox, srk_emit_print);
        srk_sandbox_set_gauge(made->sandbox, count_unfinished);
        status = srk_sandbox_run(made->sandbox, set_up, &is_first_load, error);
    }
    if (status != SRK_OK) {
        srk_fight_free(made);
        *fight = NULL;
    }
    return status;
}

void srk_fight_free(srk_fight *fight) {
    if (!fight)
        return;
    const srk_allocator *allocator = fight->allocator;
    if (fight->sandbox)
        srk_sandbox_free(fight->sandbox);
    srk_world_free(allocator, &fight->world);
    srk_world_free(allocator, &fight->spare);
    srk_log_clear(&fight->history);
    srk_release(allocator, fight->tape.items);
    srk_release(allocator, fight->journal.items);
    srk_release(allocator, fight->parties.items);
    srk_release(allocator, fight->turns.items);
    srk_arena_clear(&fight->program.arena);
    srk_arena_clear(&fight->text_arena);
    srk_arena_clear(&fight->arena);
    srk_release(allocator, fight);
}

srk_status srk_fight_step(srk_fight *fight, bool *landed, srk_error *error) {
    if (!fight)
        return srk_fail(error, SRK_ERROR_USAGE, "srk_fight_step needs a fight");
    SRK_TRY(srk_fight_apply(fight, &(srk_instruction){.kind = SRK_DO_STEP}, 1, error));
    if (landed)
        *landed = fight->stepped;
    return SRK_OK;
}

srk_status srk_fight_finish_round(srk_fight *fight, srk_error *error) {
    if (!fight)
        return srk_fail(error, SRK_ERROR_USAGE, "srk_fight_finish_round needs a fight");
    return srk_fight_apply(fight, &(srk_instruction){.kind = SRK_DO_FINISH}, 1, error);
}

size_t srk_fight_event_count(const srk_fight *fight) {
    return fight->history.events.count;
}

const srk_event *srk_fight_event(const srk_fight *fight, size_t index) {
    return index < fight->history.events.count ? fight->history.events.items[index] : NULL;
}

const srk_rules *srk_fight_rules(const srk_fight *fight) {
    return fight->rules;
}

srk_arena *srk_fight_arena(srk_fight *fight) {
    return &fight->arena;
}

void **srk_fight_reader_state(srk_fight *fight) {
    return &fight->reader_state;
}
