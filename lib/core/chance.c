/* Applying modifiers to a skill. */
#include <limits.h>

#include "strikerank.h"

int srk_modify(int skill, const srk_modifier *modifiers, size_t count) {
    int64_t capped = skill;
    int64_t added = 0;
    int64_t divisor = 1;
    int64_t added_last = 0;
    for (size_t i = 0; i < count; i++) {
        int amount = modifiers[i].amount;
        switch (modifiers[i].kind) {
        case SRK_MODIFIER_CAP:
            capped = amount < capped ? amount : capped;
            break;
        case SRK_MODIFIER_ADD:
            added += amount;
            break;
        case SRK_MODIFIER_DIVIDE:
            if (amount > 1 && divisor < INT_MAX)
                divisor *= amount;
            break;
        case SRK_MODIFIER_ADD_LAST:
            added_last += amount;
            break;
        }
    }
    int64_t percent = capped + added;
    if (divisor > 1 && percent > 0)
        percent = (percent + divisor - 1) / divisor;
    percent += added_last;
    if (percent < 0)
        return 0;
    return percent > INT_MAX ? INT_MAX : (int)percent;
}
