/* `roll 2D6+1`: dice that are no part of the fight. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DICE = 100, MOST_SIDES = 1000, LARGEST_ADD = 1000000 };

typedef struct dice_term {
    int sign;
    long count;
    long sides; /* 0 if `count` is a plain number. */
} dice_term;

bool looks_like_dice(const char *text) {
    if (*text >= '0' && *text <= '9')
        return !text[strspn(text, "0123456789dD%+- \t")] || !strchr(text, ' ');
    return !text[strspn(text, "0123456789dD%+- \t")];
}

static bool take_number(const char **text, long *number) {
    if (**text < '0' || **text > '9')
        return false;
    char *end;
    *number = strtol(*text, &end, 10);
    *text = end;
    return true;
}

/* Leaves `text` at the fault, if there is one. */
static bool take_term(const char **text, dice_term *term) {
    const char *at = *text;
    bool counted = take_number(&at, &term->count), valid = counted && term->count <= LARGEST_ADD;
    if (*at == 'd' || *at == 'D') {
        term->count = counted ? term->count : 1;
        if (*++at == '%') {
            term->sides = 100;
            at++;
        } else {
            take_number(&at, &term->sides);
        }
        valid = term->count >= 1 && term->count <= MOST_DICE && term->sides >= 1 &&
                term->sides <= MOST_SIDES;
    }
    if (valid)
        *text = skip_spaces(at);
    return valid;
}

static long long put_term(play_state *play, dice_term term, bool first) {
    long long sum = 0;
    for (long i = 0; i < (term.sides ? term.count : 1); i++) {
        long value = term.sides ? srk_dice_roll(&play->roller, (int)term.sides) : term.count;
        const char *separator = term.sign < 0 ? " - " : " + ";
        put(&play->out, STYLE_PLAIN, "%s%ld", first && i == 0 ? "" : separator, value);
        sum += term.sign * value;
    }
    return sum;
}

void roll_dice_expression(play_state *play, const char *text) {
    LIST(dice_term) terms = {0};
    const char *at = text;
    bool valid = true;
    for (int sign = 1; valid && sign != 0;) {
        dice_term term = {.sign = sign};
        valid = take_term(&at, &term);
        APPEND(&terms, term);
        sign = valid ? (*at == '+') - (*at == '-') : 0;
        at = sign != 0 ? skip_spaces(at + 1) : at;
    }
    if (!valid || *at || !strpbrk(text, "dD")) {
        reject_line(play, *at ? at : text,
                    "dice are written like 2D6+1 or D100: up to %d of them, with up to %d sides",
                    MOST_DICE, MOST_SIDES);
    } else {
        hang_at(&play->out, 2, 2);
        put(&play->out, STYLE_PLAIN, "%s: ", text);
        long long total = 0;
        for (size_t i = 0; i < terms.count; i++)
            total += put_term(play, terms.items[i], i == 0);
        if (terms.count > 1 || terms.items[0].count > 1)
            put(&play->out, STYLE_STRONG, " = %lld", total);
        end_line(&play->out);
    }
    free(terms.items);
}
