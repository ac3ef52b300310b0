/* Where the result of a die comes from: a `dice` line, the tape of those rolled before, or else the
 * host's roller or the seed. */
#include <inttypes.h>

#include "fight/engine.h"

/* Passing over this many results costs a script as much fuel as one instruction. */
enum { RESULTS_FOR_FUEL = 16 };

static srk_tape_position *place_for(srk_fight *fight, int sides) {
    srk_world *world = &fight->world;
    srk__sandbox_charge(fight->lua, (int64_t)world->places.count / RESULTS_FOR_FUEL);
    for (size_t i = 0; i < world->places.count; i++) {
        if (world->places.items[i].sides == sides)
            return &world->places.items[i];
    }
    SRK_PUSH_OR_RAISE(fight, &world->places, (srk_tape_position){.sides = sides});
    return &world->places.items[world->places.count - 1];
}

/* The first unused result of that size, or 0. */
static int read_on(const srk_fight *fight, srk_tape_position *place) {
    while (place->given < fight->world.given.count) {
        srk_roll roll = fight->world.given.items[place->given++];
        if (roll.sides == place->sides)
            return roll.value;
    }
    while (place->taped < fight->tape.count) {
        srk_roll roll = fight->tape.items[place->taped++].roll;
        if (roll.sides == place->sides)
            return roll.value;
    }
    return 0;
}

static void make_room(srk_fight *fight, size_t more) {
    int64_t limit = fight->rules->context->limits[SRK_LIMIT_EVENTS];
    size_t wanted = fight->tape.count + more;
    if ((uint64_t)wanted * sizeof *fight->tape.items > (uint64_t)limit)
        srk__sandbox_fail(fight->lua, SRK_ERROR_LIMIT, srk__error_place(fight),
                          "the fight's rolls are over the limit of %" PRId64 " bytes", limit);
    /* It grows by doubling. */
    if (wanted > fight->tape.capacity)
        srk__check_room(fight, wanted * sizeof *fight->tape.items);
    if (!SRK_RESERVE(fight->allocator, &fight->tape, wanted))
        srk__check_alloc(fight->lua, NULL);
}

static int ask_host(srk_fight *fight, int sides) {
    int value = fight->settings.roller.roll(fight->settings.roller.user, sides);
    if (value < 1 || value > sides)
        srk__sandbox_fail(fight->lua, SRK_ERROR_USAGE, &fight->place,
                          "the host's roller gave %d for a D%d, which shows 1 to %d", value, sides,
                          sides);
    return value;
}

int srk__draw(srk_fight *fight, int sides) {
    int seeded = srk__roll_seeded(fight, sides);
    if (fight->mode == SRK_MODE_SIMULATION && fight->world.given.count + fight->tape.count == 0)
        return seeded;
    srk_tape_position *place = place_for(fight, sides);
    int known = read_on(fight, place);
    if (known)
        return known;
    if (fight->mode != SRK_MODE_LIVE)
        return fight->mode == SRK_MODE_SIMULATION ? seeded : (1 + sides) / 2;

    /* Room comes first, so that what the host says cannot be lost. */
    make_room(fight, 1);
    bool by_host = fight->settings.roller.roll != NULL;
    int value = by_host ? ask_host(fight, sides) : seeded;
    fight->tape.items[fight->tape.count++] = (srk_taped_roll){{sides, value}, by_host};
    place->taped = fight->tape.count;
    return value;
}

void srk__give_dice(srk_fight *fight, const srk_instruction *command) {
    for (size_t i = 0; i < command->roll_count; i++)
        SRK_PUSH_OR_RAISE(fight, &fight->world.given, command->rolls[i]);
}

const srk_roll *srk__next_unused_die(const srk_fight *fight, size_t *index) {
    const srk_world *world = &fight->world;
    while (*index < world->given.count) {
        const srk_roll *roll = &world->given.items[(*index)++];
        size_t read = 0;
        for (size_t i = 0; i < world->places.count; i++) {
            if (world->places.items[i].sides == roll->sides)
                read = world->places.items[i].given;
        }
        if (*index > read)
            return roll;
    }
    return NULL;
}

bool srk__is_die_given(srk_fight *fight, int sides) {
    const srk_world *world = &fight->world;
    size_t next = place_for(fight, sides)->given;
    while (next < world->given.count && world->given.items[next].sides != sides)
        next++;
    return next < world->given.count;
}

void srk__clear_given_dice(srk_fight *fight) {
    srk_world *world = &fight->world;
    world->given.count = world->progress.dice_told = 0;
    for (size_t i = 0; i < world->places.count; i++)
        world->places.items[i].given = 0;
}

void srk__note_unused_dice(srk_fight *fight) {
    srk_progress *progress = &fight->world.progress;
    if (fight->mode == SRK_MODE_FORECAST || progress->dice_told == fight->world.given.count)
        return;
    progress->dice_told = fight->world.given.count;
    srk_list unused = {0};
    size_t index = 0;
    for (const srk_roll *roll; (roll = srk__next_unused_die(fight, &index));)
        srk__list_add(&unused, "D%d %d", roll->sides, roll->value);
    if (unused.size > 0)
        srk__notef(fight, "dice that were given and not used, which 'dice clear' discards: %s",
                   unused.text);
}

void srk__load_tape(srk_fight *fight, const srk_instruction *command) {
    if (fight->mode == SRK_MODE_FORECAST || fight->mode == SRK_MODE_QUESTION)
        return;
    make_room(fight, command->roll_count);
    for (size_t i = 0; i < command->roll_count; i++)
        fight->tape.items[fight->tape.count++] = (srk_taped_roll){command->rolls[i], false};
}

void srk__trim_tape(srk_fight *fight, size_t first) {
    size_t kept = first;
    for (size_t i = first; i < fight->tape.count; i++) {
        if (fight->tape.items[i].by_host)
            fight->tape.items[kept++] = fight->tape.items[i];
    }
    fight->tape.count = kept;
}

const srk_roll *srk_fight_roll(const srk_fight *fight, size_t index) {
    return index < fight->tape.count ? &fight->tape.items[index].roll : NULL;
}
