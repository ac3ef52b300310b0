/* Playing one fight again and again, for a simulation. */
#include "fight/engine.h"

/* How much of a fight is played once for all its trials. It can only be what rolls no dice. */
typedef enum opening { FIRST_STATEMENTS, SET_UP, NOTHING } opening;

bool srk__lets_time_pass(const srk_instruction *command) {
    return command->kind == SRK_DO_ROUND || command->kind == SRK_DO_FINISH ||
           command->kind == SRK_DO_NEXT || command->kind == SRK_DO_ROLL ||
           (command->at && command->kind != SRK_DO_FAILS);
}

/* Whether a `fails` may turn out to be late, which takes a journal and a tape to put right. One
 * with `at` never is, since a file gives it before the attempt. */
static bool may_reach_back(srk_instructions commands) {
    bool under_way = false;
    for (size_t i = 0; i < commands.count; i++) {
        const srk_instruction *command = &commands.items[i];
        if (command->kind == SRK_DO_FAILS && !command->at && under_way)
            return true;
        under_way = command->kind != SRK_DO_ROUND && (under_way || srk__lets_time_pass(command));
    }
    return false;
}

static void load_dice(srk_fight *fight) {
    for (size_t i = 0; i < fight->trial.count; i++) {
        const srk_instruction *command = &fight->trial.items[i];
        if (command->kind == SRK_DO_ROLLED)
            srk__load_tape(fight, command);
    }
}

/* Gives how many of the commands that takes. */
static size_t play_opening(srk_fight *fight, opening extent) {
    srk_instructions all = fight->trial;
    size_t played = 0;
    if (extent == NOTHING)
        return played;
    while (played < all.count && all.items[played].kind != SRK_DO_ROUND)
        srk__execute(fight, &all.items[played++]);
    srk__ready_fighters(fight);
    if (extent == SET_UP || played == all.count)
        return played;
    do
        srk__execute(fight, &all.items[played++]);
    while (played < all.count && !srk__lets_time_pass(&all.items[played]));
    srk__take_statements(fight);
    return played;
}

static void prepare_trials(lua_State *lua, void *user) {
    srk_fight *fight = user;
    size_t played;
    load_dice(fight);
    for (opening extent = FIRST_STATEMENTS;; extent++) {
        played = play_opening(fight, extent);
        if (!fight->world.progress.seed_used)
            break;
        srk__reset_world(fight);
    }
    fight->trial = (srk_instructions){fight->trial.items + played, fight->trial.count - played};
    srk__sandbox_refuel(lua);
    srk__world_save(lua, &fight->compiled, &fight->world, &fight->spare);
    fight->snapshot = srk__pop_ref(lua);
    srk__sandbox_check_upvalues(lua);
}

srk_status srk__fight_begin_trials(srk_fight *fight, const srk_instruction *commands, size_t count,
                                   srk_error *error) {
    fight->trial = (srk_instructions){commands, count};
    fight->keyed_dice = true;
    if (may_reach_back(fight->trial))
        return SRK_OK;
    fight->mode = SRK_MODE_SIMULATION;
    return srk__fight_run(fight, prepare_trials, fight, error);
}

/* For trials that have no opening, and are played as a watched fight is. */
static void start_over(srk_fight *fight) {
    srk__log_clear(&fight->history);
    fight->journal.count = fight->tape.count = 0;
    srk__reset_world(fight);
}

static void play_trial(lua_State *lua, void *user) {
    srk_fight *fight = user;
    if (srk__is_watched(fight))
        start_over(fight);
    else
        srk__world_restore(lua, &fight->compiled, &fight->world, &fight->spare, fight->snapshot);
    fight->world.progress.dice = srk_dice_seed(fight->settings.seed, fight->settings.stream);
    srk__play_to_the_end(fight, fight->trial);
    srk__take_measures(fight);
    srk__sandbox_check_upvalues(lua);
}

srk_status srk__fight_trial(srk_fight *fight, uint64_t stream, int *rounds, srk_error *error) {
    fight->settings.stream = stream;
    SRK_TRY(srk__fight_run(fight, play_trial, fight, error));
    *rounds = fight->world.progress.round;
    return SRK_OK;
}
