/* A fight's dice, as a save holds them. */
#include "scenario/save.h"

#include "fight/engine.h"

enum { ROLLS_ON_A_LINE = 10 };

void srk__write_rolls(srk_buffer *text, const srk_fight *fight) {
    size_t count = fight->tape.count;
    for (size_t i = 0; i < count; i++) {
        const srk_roll *roll = srk_fight_roll(fight, i);
        bool ends_line = i + 1 == count || (i + 1) % ROLLS_ON_A_LINE == 0;
        srk__buffer_format(text, "%sD%d %d%s", i % ROLLS_ON_A_LINE ? ", " : "  rolled ",
                           roll->sides, roll->value, ends_line ? "\n" : "");
    }
}

size_t srk__rolls_read(const srk_fight *fight) {
    size_t furthest = 0;
    for (size_t i = 0; i < fight->world.places.count; i++) {
        if (fight->world.places.items[i].taped > furthest)
            furthest = fight->world.places.items[i].taped;
    }
    return furthest;
}

bool srk__get_rolls(const srk_fight *fight, srk_roll_list *rolls) {
    if (!SRK_RESERVE(fight->allocator, rolls, fight->tape.count))
        return false;
    for (rolls->count = 0; rolls->count < fight->tape.count; rolls->count++)
        rolls->items[rolls->count] = fight->tape.items[rolls->count].roll;
    return true;
}

bool srk__set_rolls(srk_fight *fight, const srk_roll_list *rolls) {
    srk_tape *tape = &fight->tape;
    if (!SRK_RESERVE(fight->allocator, tape, rolls->count))
        return false;
    for (tape->count = 0; tape->count < rolls->count; tape->count++)
        tape->items[tape->count] = (srk_taped_roll){rolls->items[tape->count], false};
    return true;
}

void srk__drop_rolls(srk_fight *fight, size_t kept) {
    if (kept < fight->tape.count)
        fight->tape.count = kept;
}
