#include "format/save/rolls.h"

#include "fight/engine.h"

enum { ROLLS_ON_A_LINE = 10 };

static bool is_used(const srk_fight *fight, size_t index, int sides) {
    for (size_t i = 0; i < fight->world.places.count; i++) {
        if (fight->world.places.items[i].sides == sides)
            return index < fight->world.places.items[i].taped;
    }
    return false;
}

void srk_write_rolls(srk_buffer *text, srk_fight *fight) {
    /* With no commands, this only mends what an earlier failure left. */
    text->failed |= srk_fight_apply(fight, NULL, 0, NULL) != SRK_OK;
    size_t written = 0;
    const srk_roll *roll;
    for (size_t i = 0; (roll = srk_fight_roll(fight, i)); i++) {
        if (!is_used(fight, i, roll->sides))
            continue;
        const char *joint = written ? "\n  rolled " : "  rolled ";
        srk_buffer_format(text, "%sD%d %d", written++ % ROLLS_ON_A_LINE ? ", " : joint, roll->sides,
                          roll->value);
    }
    srk_buffer_add(text, written ? "\n" : "");
}
