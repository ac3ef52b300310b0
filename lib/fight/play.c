/* Playing a run of commands: as given, or to the fight's end, or again and again. */
#include "fight/engine.h"

static void apply(srk_fight *fight, const void *user) {
    const srk_instructions *commands = user;
    for (size_t i = 0; i < commands->count; i++)
        srk_accept_command(fight, &commands->items[i]);
}

srk_status srk_fight_apply(srk_fight *fight, const srk_instruction *commands, size_t count,
                           srk_error *error) {
    return srk_transact(fight, apply, &(srk_instructions){commands, count}, error);
}

/* A trial is never replayed, so it keeps no journal. */
static void carry_out(srk_fight *fight, const srk_instruction *command) {
    if (fight->log)
        srk_accept_command(fight, command);
    else
        srk_carry_out(fight, command);
}

static const srk_instruction BEGIN_ROUND = {.kind = SRK_DO_ROUND};
static const srk_instruction FINISH_ROUND = {.kind = SRK_DO_FINISH};

static bool is_decided(const srk_world *world) {
    return world->sides.count > 1 && world->progress.sides_standing <= 1;
}

static const srk_side *winner(const srk_world *world) {
    for (size_t side = 0; is_decided(world) && side < world->sides.count; side++) {
        if (world->sides.items[side].standing > 0)
            return &world->sides.items[side];
    }
    return NULL;
}

/* Carries out the commands, but no round after the fight is decided, unless someone is yet to join.
 */
static void play_as_written(srk_fight *fight, srk_instructions commands) {
    size_t all_joined = commands.count;
    while (all_joined > 0 && commands.items[all_joined - 1].kind != SRK_DO_FIGHTER)
        all_joined--;
    for (size_t i = 0; i < commands.count; i++) {
        const srk_instruction *command = &commands.items[i];
        if (command->kind == SRK_DO_ROUND && i >= all_joined && fight->world.progress.round) {
            carry_out(fight, &FINISH_ROUND);
            if (is_decided(&fight->world)) {
                srk_note(fight, SRK_NOBODY,
                         "the fight is over, so its later rounds are not played");
                return;
            }
        }
        carry_out(fight, command);
    }
}

/* Plays on until the fight ends. Gives the reason if that is in a draw with sides still standing.
 */
static const char *play_on(srk_fight *fight) {
    const srk_world *world = &fight->world;
    while (!is_decided(world)) {
        if (world->progress.round >= fight->program.round_limit)
            return "the round limit is reached";
        int serials = world->progress.serials;
        bool busy = srk_anything_waits(world);
        carry_out(fight, &BEGIN_ROUND);
        carry_out(fight, &FINISH_ROUND);
        if (!busy && world->progress.serials == serials && !is_decided(world))
            return "nobody has standing orders, which a 'usually' line gives";
    }
    return NULL;
}

static void announce_end(srk_fight *fight, const char *stalemate) {
    srk_event *event = srk_emit(fight, SRK_EVENT_END, SRK_NOBODY);
    if (!event)
        return;
    const srk_side *side = winner(&fight->world);
    if (side) {
        srk_field *detail = srk_log_allocate(fight, sizeof *detail);
        *detail = (srk_field){"winner", SRK_TYPE_TEXT, 0, side->name};
        event->details = detail;
        event->detail_count = 1;
        lua_pushfstring(fight->lua, "victory for %s in round %d", side->name, event->round);
    } else {
        lua_pushfstring(fight->lua, "a draw in round %d: %s", event->round,
                        stalemate ? stalemate : "nobody is left");
    }
    event->text = srk_log_text(fight, lua_tostring(fight->lua, -1));
    lua_pop(fight->lua, 1);
}

static void play_to_the_end(srk_fight *fight, const void *user) {
    play_as_written(fight, *(const srk_instructions *)user);
    carry_out(fight, &FINISH_ROUND);
    if (fight->world.sides.count > 1)
        announce_end(fight, play_on(fight));
}

srk_status srk_fight_play(srk_fight *fight, const srk_instruction *commands, size_t count,
                          srk_error *error) {
    return srk_transact(fight, fight->settings.roll ? play_to_the_end : apply,
                        &(srk_instructions){commands, count}, error);
}

/* How much of a fight is played once for all its trials. It can only be what rolls no dice. */
typedef enum opening { FIRST_STATEMENTS, SET_UP, NOTHING } opening;

static bool lets_time_pass(const srk_instruction *command) {
    return command->kind == SRK_DO_ROUND || command->kind == SRK_DO_FINISH ||
           (command->at && command->kind != SRK_DO_FAILS);
}

/* Gives how many of the commands that takes. */
static size_t play_opening(srk_fight *fight, opening extent) {
    srk_instructions all = fight->trial;
    size_t played = 0;
    if (extent == NOTHING)
        return played;
    while (played < all.count && all.items[played].kind != SRK_DO_ROUND)
        srk_carry_out(fight, &all.items[played++]);
    srk_ready_fighters(fight);
    if (extent == SET_UP || played == all.count)
        return played;
    do
        srk_carry_out(fight, &all.items[played++]);
    while (played < all.count && !lets_time_pass(&all.items[played]));
    srk_take_statements(fight);
    return played;
}

static void prepare_trials(lua_State *lua, void *user) {
    srk_fight *fight = user;
    srk_dice dice = fight->world.progress.dice;
    size_t played;
    for (opening extent = FIRST_STATEMENTS;; extent++) {
        played = play_opening(fight, extent);
        if (fight->world.progress.dice.state == dice.state)
            break;
        srk_reset_world(fight);
    }
    fight->trial = (srk_instructions){fight->trial.items + played, fight->trial.count - played};
    srk_sandbox_refuel(lua);
    if (fight->program.promised)
        srk_sandbox_quicken_frozen(lua);
    fight->snapshot = srk_world_save(lua, &fight->program, &fight->world, &fight->spare);
    srk_sandbox_check_upvalues(lua);
}

srk_status srk_fight_begin_trials(srk_fight *fight, const srk_instruction *commands, size_t count,
                                  srk_error *error) {
    fight->log = NULL;
    fight->trial = (srk_instructions){commands, count};
    return srk_fight_run(fight, prepare_trials, fight, error);
}

static void play_trial(lua_State *lua, void *user) {
    srk_fight *fight = user;
    srk_world_restore(lua, &fight->program, &fight->world, &fight->spare, fight->snapshot);
    fight->world.progress.dice = srk_dice_seed(fight->settings.seed, fight->settings.stream);
    play_to_the_end(fight, &fight->trial);
    srk_sandbox_check_upvalues(lua);
}

srk_status srk_fight_trial(srk_fight *fight, uint64_t stream, int *rounds, srk_error *error) {
    fight->settings.stream = stream;
    SRK_TRY(srk_fight_run(fight, play_trial, fight, error));
    *rounds = fight->world.progress.round;
    return SRK_OK;
}

bool srk_fight_side_result(const srk_fight *fight, size_t side, srk_side_result *result) {
    const srk_world *world = &fight->world;
    if (side >= world->sides.count)
        return false;
    const srk_side *own = &world->sides.items[side];
    *result = (srk_side_result){
        .name = own->name,
        .won = is_decided(world) && own->standing > 0,
        .struck_first = world->progress.struck && world->progress.first_striker == (int)side,
        .lost = own->lost,
        .spoiled = own->spoiled,
    };
    return true;
}

bool srk_fight_may_repeat(const srk_fight *fight, size_t action) {
    return fight->program.steady && fight->program.actions[action].routine;
}

bool srk_fights_end_alike(const srk_fight *a, const srk_fight *b) {
    bool alike = a->world.progress.round == b->world.progress.round &&
                 a->world.progress.dice.state == b->world.progress.dice.state;
    srk_side_result one;
    srk_side_result other;
    for (size_t side = 0; alike && srk_fight_side_result(a, side, &one); side++)
        alike = srk_fight_side_result(b, side, &other) && one.won == other.won &&
                one.struck_first == other.struck_first && one.lost == other.lost &&
                one.spoiled == other.spoiled;
    return alike;
}
