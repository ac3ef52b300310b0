/* Dice as people write them: "1D8+1", "2D6-1D4", "D20" or "3". */
#ifndef SRK_CORE_DICE_H
#define SRK_CORE_DICE_H

#include "strikerank.h"

enum { SRK_MAX_DICE_GROUPS = 8, SRK_MAX_DICE = 100, SRK_MAX_SIDES = 1000 };

typedef struct srk_dice_expr {
    struct {
        int count; /* Negative if the dice are subtracted. */
        int sides;
    } groups[SRK_MAX_DICE_GROUPS];
    int group_count;
    int plus;
} srk_dice_expr;

/* False if the text is not dice, or is past the limits above. Spaces and case are ignored. */
bool srk__dice_expr_parse(const char *text, srk_dice_expr *expr);

int srk__dice_expr_roll(const srk_dice_expr *expr, srk_dice *dice);
int srk__dice_expr_draw(const srk_dice_expr *expr, srk_roller roller);
int srk__dice_expr_least(const srk_dice_expr *expr);
int srk__dice_expr_most(const srk_dice_expr *expr);

#endif
