/* `roll 2D6+1`: dice that are no part of the fight. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>

bool looks_like_dice(const char *text) {
    if (*text >= '0' && *text <= '9')
        return !text[strspn(text, "0123456789dD%+- \t")] || !strchr(text, ' ');
    return !text[strspn(text, "0123456789dD%+- \t")];
}

static long long put_term(play_state *play, srk_dice_term term, bool first) {
    long long sum = 0;
    for (int i = 0; i < (term.sides ? abs(term.count) : 1); i++) {
        int value = term.sides ? srk_dice_roll(&play->roller, term.sides) : abs(term.count);
        if (first && i == 0)
            put(&play->out, STYLE_PLAIN, "%s%d", term.count < 0 ? "-" : "", value);
        else
            put(&play->out, STYLE_PLAIN, " %c %d", term.count < 0 ? '-' : '+', value);
        sum += term.count < 0 ? -value : value;
    }
    return sum;
}

void roll_dice_expression(play_state *play, const char *text) {
    LIST(srk_dice_term) terms = {0};
    const char *at = text, *rest;
    for (srk_dice_term term; *at && (rest = srk_dice_read_term(at, &term)); at = rest)
        APPEND(&terms, term);
    if (*at || terms.count == 0 || !strpbrk(text, "dD")) {
        reject_line(play, *at ? at : text,
                    "dice are written like 2D6+1 or D100: up to %d of them, with up to %d sides",
                    SRK_MAX_DICE, SRK_MAX_SIDES);
    } else {
        hang_at(&play->out, 2, 2);
        put(&play->out, STYLE_PLAIN, "%s: ", text);
        long long total = 0;
        for (size_t i = 0; i < terms.count; i++)
            total += put_term(play, terms.items[i], i == 0);
        if (terms.count > 1 || abs(terms.items[0].count) > 1)
            put(&play->out, STYLE_STRONG, " = %lld", total);
        end_line(&play->out);
    }
    free(terms.items);
}
