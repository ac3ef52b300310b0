/* Dice as people write them: "1D8+1", "2D6-1D4", "D20" or "3". */
#ifndef SRK_CORE_DICE_H
#define SRK_CORE_DICE_H

#include "strikerank.h"

enum { SRK_MAX_DICE_GROUPS = 8 };

typedef struct srk_dice_expr {
    srk_dice_term groups[SRK_MAX_DICE_GROUPS];
    int group_count;
    int plus;
} srk_dice_expr;

/* False if the text is not dice, has too many groups, or adds more than SRK_MAX_SIDES. */
bool srk__dice_expr_parse(const char *text, srk_dice_expr *expr);

int srk__dice_expr_roll(const srk_dice_expr *expr, srk_roller roller);
int srk__dice_expr_least(const srk_dice_expr *expr);
int srk__dice_expr_most(const srk_dice_expr *expr);

#endif
