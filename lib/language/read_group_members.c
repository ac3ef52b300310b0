/* Some members of a group at the start of a line, as a comparison writes them: "Broo 1-3, 5". */
#include "language/read.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

/* The member of the same group as `first` who has that number. */
static srk_status find_member(const srk_parser *parser, const srk_named *first, int number,
                              const srk_token *at, const srk_named **member) {
    char name[SRK_NAME_SIZE];
    int stem = (int)(strrchr(first->name, ' ') - first->name);
    (void)snprintf(name, sizeof name, "%.*s %d", stem, first->name, number);
    *member = srk__roster_find(parser->roster, SRK_TYPE_FIGHTER, NULL, srk__span_of(name));
    if (*member)
        return SRK_OK;
    return srk__classify(parser->error, SRK_MISTAKE_UNKNOWN_FIGHTER,
                         srk__parse_error(parser, at, "there is no fighter called '%s'", name));
}

static bool take_digits(const srk_token **at, int *number) {
    return (*at)->kind == SRK_TOKEN_DIGITS && srk__take_number(at, number);
}

/* Takes "-3" or ", 5", which add the members from `*low` to `*high`. */
static bool take_more(const srk_token **at, int *low, int *high) {
    const srk_token *next = *at + 1;
    bool is_run = (*at)->kind == SRK_TOKEN_SYMBOL && (*at)->size == 1 && *(*at)->text == '-';
    int last = *high;
    if (!(is_run || (*at)->kind == SRK_TOKEN_COMMA) || !take_digits(&next, high))
        return false;
    *low = is_run && last < INT_MAX ? last + 1 : *high;
    *at = next;
    return true;
}

srk_status srk__read_for_members(srk_parser *parser, const srk_token *name, const srk_named *first,
                                 srk_subject_reader read) {
    const char *space = strrchr(first->name, ' ');
    const srk_token *list = parser->next, *end = list;
    int number = 0, low = 0, high = 0;
    if (space && srk__text_to_int(space + 1, &number)) {
        while (take_more(&end, &low, &high))
            high = 0;
    }
    parser->next = end;
    SRK_TRY(read(parser, name, first));

    high = number;
    for (const srk_token *at = list, *part = at; at != end && take_more(&at, &low, &high);
         part = at) {
        if (low > high)
            return srk__parse_error(parser, part, "a run of members goes upward, as in '1-3'");
        for (int each = low; each <= high; each++) {
            const srk_named *member;
            SRK_TRY(find_member(parser, first, each, part, &member));
            parser->next = end;
            SRK_TRY(read(parser, name, member));
        }
    }
    return SRK_OK;
}
