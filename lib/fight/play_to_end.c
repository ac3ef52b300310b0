/* Playing a run of commands: as given, or to the fight's end. */
#include "fight/engine.h"

static void apply(srk_fight *fight, const void *user) {
    const srk_instructions *commands = user;
    for (size_t i = 0; i < commands->count; i++)
        srk__accept_command(fight, &commands->items[i]);
}

srk_status srk__fight_apply(srk_fight *fight, const srk_instruction *commands, size_t count,
                            srk_error *error) {
    return srk__transact(fight, apply, &(srk_instructions){commands, count}, error);
}

/* A trial is never replayed, so it keeps no journal. */
static void carry_out(srk_fight *fight, const srk_instruction *command) {
    if (srk__is_watched(fight))
        srk__accept_command(fight, command);
    else
        srk__execute(fight, command);
}

static const srk_instruction BEGIN_ROUND = {.kind = SRK_DO_ROUND};
static const srk_instruction FINISH_ROUND = {.kind = SRK_DO_FINISH};
static const srk_instruction DICE_ON = {.kind = SRK_DO_ROLLING, .number = 1};

bool srk__is_decided(const srk_world *world) {
    return world->sides.count > 1 && world->progress.sides_standing <= 1;
}

static const srk_side *winner(const srk_world *world) {
    for (size_t side = 0; srk__is_decided(world) && side < world->sides.count; side++) {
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
            if (srk__is_decided(&fight->world)) {
                srk__note(fight, SRK_NOBODY,
                          "the fight is over, so its later rounds are not played");
                return;
            }
        }
        carry_out(fight, command);
    }
}

/* An order whose condition does not hold yet may do so in a later round. */
static int count_orders(const srk_world *world) {
    return world->progress.proposals + world->progress.orders_passed_over;
}

/* Plays on until the fight ends. Gives the reason if that is in a draw with sides still standing.
 */
static const char *play_on(srk_fight *fight) {
    const srk_world *world = &fight->world;
    /* After a `dice off`, nothing else could end it. */
    if (fight->settings.roll && !world->progress.rolling)
        carry_out(fight, &DICE_ON);
    while (!srk__is_decided(world)) {
        if (world->progress.round >= fight->compiled.round_limit)
            return "the round limit is reached";
        int orders = count_orders(world);
        bool busy = srk__anything_waits(world);
        carry_out(fight, &BEGIN_ROUND);
        carry_out(fight, &FINISH_ROUND);
        if (!busy && count_orders(world) == orders && !srk__is_decided(world))
            return "nobody has standing orders, which a 'usually' line gives";
    }
    return NULL;
}

static void announce_end(srk_fight *fight, const char *stalemate) {
    srk_event *event = srk__emit(fight, SRK_EVENT_END, SRK_NOBODY);
    if (!event)
        return;
    const srk_side *side = winner(&fight->world);
    if (side) {
        srk_field *detail = srk__log_allocate(fight, sizeof *detail);
        *detail = (srk_field){"winner", SRK_TYPE_TEXT, 0, side->name};
        event->details = detail;
        event->detail_count = 1;
        lua_pushfstring(fight->lua, "victory for %s in round %d", side->name, event->round);
    } else {
        lua_pushfstring(fight->lua, "a draw in round %d: %s", event->round,
                        stalemate ? stalemate : "nobody is left");
    }
    event->text = srk__log_text(fight, lua_tostring(fight->lua, -1));
    lua_pop(fight->lua, 1);
}

void srk__play_to_the_end(srk_fight *fight, srk_instructions commands) {
    play_as_written(fight, commands);
    carry_out(fight, &FINISH_ROUND);
    if (fight->world.sides.count > 1)
        announce_end(fight, play_on(fight));
}

static void play_to_the_end(srk_fight *fight, const void *user) {
    srk__play_to_the_end(fight, *(const srk_instructions *)user);
}

srk_status srk__fight_play(srk_fight *fight, const srk_instruction *commands, size_t count,
                           srk_error *error) {
    fight->keyed_dice = fight->settings.roll;
    fight->unattended = true;
    srk_status status = srk__transact(fight, fight->settings.roll ? play_to_the_end : apply,
                                      &(srk_instructions){commands, count}, error);
    fight->unattended = false;
    return status;
}
