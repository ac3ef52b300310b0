#include "loose_dice.h"

#include <stdlib.h>
#include <string.h>

#include "mistakes.h"
#include "names.h"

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
    bool counted = take_number(&at, &term->count), sound = counted && term->count <= LARGEST_ADD;
    if (*at == 'd' || *at == 'D') {
        term->count = counted ? term->count : 1;
        if (*++at == '%') {
            term->sides = 100;
            at++;
        } else {
            take_number(&at, &term->sides);
        }
        sound = term->count >= 1 && term->count <= MOST_DICE && term->sides >= 1 &&
                term->sides <= MOST_SIDES;
    }
    if (sound)
        *text = skip_spaces(at);
    return sound;
}

static long long put_term(game *table, dice_term term, bool first) {
    long long sum = 0;
    for (long i = 0; i < (term.sides ? term.count : 1); i++) {
        long value = term.sides ? srk_dice_roll(&table->loose_dice, (int)term.sides) : term.count;
        const char *joint = term.sign < 0 ? " - " : " + ";
        put(&table->out, STYLE_PLAIN, "%s%ld", first && i == 0 ? "" : joint, value);
        sum += term.sign * value;
    }
    return sum;
}

void roll_loose_dice(game *table, const char *text) {
    LIST(dice_term) terms = {0};
    const char *at = text;
    bool sound = true;
    for (int sign = 1; sound && sign != 0;) {
        dice_term term = {.sign = sign};
        sound = take_term(&at, &term);
        APPEND(&terms, term);
        sign = sound ? (*at == '+') - (*at == '-') : 0;
        at = sign != 0 ? skip_spaces(at + 1) : at;
    }
    if (!sound || *at || !strpbrk(text, "dD")) {
        mistake(table, *at ? at : text,
                "dice are written like 2D6+1 or D100: up to %d of them, with up to %d sides",
                MOST_DICE, MOST_SIDES);
    } else {
        hang_at(&table->out, 2, 2);
        put(&table->out, STYLE_PLAIN, "%s: ", text);
        long long total = 0;
        for (size_t i = 0; i < terms.count; i++)
            total += put_term(table, terms.items[i], i == 0);
        if (terms.count > 1 || terms.items[0].count > 1)
            put(&table->out, STYLE_STRONG, " = %lld", total);
        end_line(&table->out);
    }
    free(terms.items);
}
