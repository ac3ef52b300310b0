/* The random number generator, and dice expressions. */
#include "core/dice.h"

#include <stdlib.h>

/* The generator is SplitMix64: a counter, stepped by the golden ratio and then scrambled. */
static const uint64_t STEP = 0x9E3779B97F4A7C15U;

static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

srk_dice srk_dice_seed(uint64_t seed, uint64_t stream) {
    return (srk_dice){scramble(scramble(seed + STEP) + stream)};
}

int srk_dice_roll(srk_dice *dice, int sides) {
    if (sides < 1)
        return 0;
    /* Scales 32 bits to the die, and rolls again on the few values that would favour a face. */
    uint32_t faces = (uint32_t)sides;
    for (;;) {
        dice->state += STEP;
        uint64_t scaled = (scramble(dice->state) >> 32) * faces;
        uint32_t remainder = (uint32_t)scaled;
        if (remainder >= faces || remainder >= (0U - faces) % faces)
            return (int)(scaled >> 32) + 1;
    }
}

static const char *skip_spaces(const char *text) {
    while (*text == ' ')
        text++;
    return text;
}

/* -1 if there are no digits, or too many to be meant. */
static int read_number(const char **text) {
    int number = -1;
    for (; **text >= '0' && **text <= '9'; ++*text) {
        if (number > SRK_MAX_SIDES)
            return -1;
        number = (number < 0 ? 0 : number * 10) + (**text - '0');
    }
    *text = skip_spaces(*text);
    return number;
}

static bool read_part(const char **text, int sign, srk_dice_expr *expr) {
    bool counted = **text >= '0' && **text <= '9';
    int count = counted ? read_number(text) : 1;
    if (**text != 'D' && **text != 'd') {
        expr->plus += sign * count;
        return counted && count >= 0 && abs(expr->plus) <= SRK_MAX_SIDES;
    }
    *text = skip_spaces(*text + 1);
    int sides = read_number(text);
    if (count < 1 || count > SRK_MAX_DICE || sides < 1 || sides > SRK_MAX_SIDES ||
        expr->group_count == SRK_MAX_DICE_GROUPS)
        return false;
    expr->groups[expr->group_count].count = sign * count;
    expr->groups[expr->group_count++].sides = sides;
    return true;
}

bool srk__dice_expr_parse(const char *text, srk_dice_expr *expr) {
    expr->group_count = 0;
    expr->plus = 0;
    text = skip_spaces(text);
    do {
        int sign = *text == '-' ? -1 : 1;
        if (*text == '+' || *text == '-')
            text = skip_spaces(text + 1);
        if (!read_part(&text, sign, expr))
            return false;
    } while (*text == '+' || *text == '-');
    return *text == '\0';
}

static inline int add_up(const srk_dice_expr *expr, srk_roller roller) {
    int total = expr->plus;
    for (int group = 0; group < expr->group_count; group++) {
        int count = expr->groups[group].count;
        for (int die = abs(count); die > 0; die--) {
            int face = roller.roll(roller.user, expr->groups[group].sides);
            total += count < 0 ? -face : face;
        }
    }
    return total;
}

static int roll_seeded(void *dice, int sides) {
    return srk_dice_roll(dice, sides);
}

int srk__dice_expr_roll(const srk_dice_expr *expr, srk_dice *dice) {
    return add_up(expr, (srk_roller){roll_seeded, dice});
}

int srk__dice_expr_draw(const srk_dice_expr *expr, srk_roller roller) {
    return add_up(expr, roller);
}

static int extreme(const srk_dice_expr *expr, bool highest) {
    int total = expr->plus;
    for (int group = 0; group < expr->group_count; group++) {
        int count = expr->groups[group].count;
        total += (count > 0) == highest ? count * expr->groups[group].sides : count;
    }
    return total;
}

int srk__dice_expr_least(const srk_dice_expr *expr) {
    return extreme(expr, false);
}

int srk__dice_expr_most(const srk_dice_expr *expr) {
    return extreme(expr, true);
}
