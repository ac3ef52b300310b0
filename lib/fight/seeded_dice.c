/* What the seed makes of each die.
 *
 * At the table, dice come one after another from one stream. In a fight that is played to its end,
 * each is keyed by what it is for: the round, the fighter, what he is doing, and which die of that
 * size it is. So one blow gets the same dice under two rulesets, in whatever order they have blows
 * land. No two dice of a fight have the same key, so all are independent, as they would be in turn.
 */
#include "fight/engine.h"

static srk_dice mix(srk_dice dice, uint64_t key) {
    return srk_dice_seed(dice.state, key);
}

static uint64_t pair(int high, int low) {
    return (uint64_t)high << 32 | (uint32_t)low;
}

void srk__begin_occasion(srk_fight *fight, int fighter, uint64_t kind) {
    srk_progress *progress = &fight->world.progress;
    int *count = &progress->occasions;
    uint64_t key = kind;
    if (fighter != SRK_NOBODY) {
        count = &srk__fighter_at(fight, fighter)->occasions[kind % SRK_DICE_CLASSES];
        key = mix((srk_dice){srk__fighter_at(fight, fighter)->dice_key}, kind).state;
    }
    progress->occasion = (srk_occasion){.key = key, .nth = ++*count};
}

int srk__roll_seeded(srk_fight *fight, int sides) {
    srk_progress *progress = &fight->world.progress;
    progress->seed_used = true;
    if (!fight->keyed_dice)
        return srk_dice_roll(&progress->dice, sides);

    /* Modulo 13, each of the usual dice from D2 to D100 has a class of its own. */
    srk_occasion *occasion = &progress->occasion;
    int nth = occasion->drawn[sides % 13]++;
    srk_dice dice = mix(mix(progress->dice, occasion->key), pair(progress->round, occasion->nth));
    dice = mix(dice, pair(sides, nth));
    return srk_dice_roll(&dice, sides);
}

int srk__tie_break(srk_fight *fight, int fighter, int other) {
    fight->world.progress.seed_used = true;
    srk_dice dice = srk_dice_seed(~fight->settings.seed, fight->settings.stream);
    dice = mix(dice, srk__fighter_at(fight, fighter)->dice_key);
    if (other != SRK_NOBODY)
        dice = mix(dice, srk__fighter_at(fight, other)->dice_key);
    return srk_dice_roll(&dice, SRK_MAX_SR);
}
