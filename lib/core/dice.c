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

/* Tabs and non-breaking spaces too. */
static const char *skip_spaces(const char *text) {
    while (*text == ' ' || *text == '\t' || (text[0] == '\xC2' && text[1] == '\xA0'))
        text += *text == '\xC2' ? 2 : 1;
    return text;
}

/* -1 if there are no digits, or too many to be meant. */
static int read_number(const char **text) {
    int number = -1;
    for (; **text >= '0' && **text <= '9'; ++*text) {
        number = (number < 0 ? 0 : number * 10) + (**text - '0');
        if (number > SRK_MAX_SR)
            return -1;
    }
    *text = skip_spaces(*text);
    return number;
}

static int read_sides(const char **text) {
    if (**text != '%')
        return read_number(text);
    *text = skip_spaces(*text + 1);
    return 100;
}

const char *srk_dice_read_term(const char *text, srk_dice_term *term) {
    text = skip_spaces(text);
    int sign = *text == '-' ? -1 : 1;
    if (*text == '+' || *text == '-')
        text = skip_spaces(text + 1);
    int count = *text == 'D' || *text == 'd' ? 1 : read_number(&text), sides = 0;
    if (*text == 'D' || *text == 'd') {
        text = skip_spaces(text + 1);
        sides = read_sides(&text);
        if (count < 1 || count > SRK_MAX_DICE || sides < 1 || sides > SRK_MAX_SIDES)
            return NULL;
    }
    if (count < 0 || (*text && *text != '+' && *text != '-'))
        return NULL;
    *term = (srk_dice_term){sign * count, sides};
    return text;
}

bool srk__dice_expr_parse(const char *text, srk_dice_expr *expr) {
    expr->group_count = 0;
    expr->plus = 0;
    do {
        srk_dice_term term;
        text = srk_dice_read_term(text, &term);
        if (!text || (term.sides && expr->group_count == SRK_MAX_DICE_GROUPS))
            return false;
        if (term.sides)
            expr->groups[expr->group_count++] = term;
        else
            expr->plus += term.count;
    } while (*text && abs(expr->plus) <= SRK_MAX_SIDES);
    return abs(expr->plus) <= SRK_MAX_SIDES;
}

int srk__dice_expr_roll(const srk_dice_expr *expr, srk_roller roller) {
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
