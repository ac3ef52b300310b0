/* A name that a user has typed by itself, outside any line. */
#include <string.h>

#include "query/query.h"

/* As srk__word_key, once it is tidied as a line would be, and has lost its quotation marks. */
static size_t typed_key(const char *typed, char key[SRK_NAME_SIZE]) {
    /* Typed with its accents apart, a name may take three times the bytes. */
    char tidy[3 * SRK_NAME_SIZE];
    size_t length = 0, left = strlen(typed);
    bool spaced = false;
    while (left > 0 && length + sizeof " \U0010FFFF" < sizeof tidy) {
        uint32_t character = 0;
        size_t size = srk__utf8_read(typed, left, &character);
        size += size == 0;
        const char *plain = srk__plain_form(character);
        srk_span piece = plain ? srk__span_of(plain) : (srk_span){typed, size};
        if (piece.size == 1 && strchr(" -_", *piece.text)) {
            spaced = length > 0;
        } else if (piece.size > 0 && *piece.text != '"') {
            if (spaced)
                tidy[length++] = ' ';
            spaced = false;
            memcpy(tidy + length, piece.text, piece.size);
            length += piece.size;
        }
        typed += size;
        left -= size;
    }
    return srk__word_key((srk_span){tidy, length}, key);
}

static bool compare_typed(const char *name, const char *typed, bool whole) {
    char name_key[SRK_NAME_SIZE], key[SRK_NAME_SIZE];
    typed_key(name, name_key);
    size_t size = typed_key(typed, key);
    return strncmp(name_key, key, size + whole) == 0;
}

bool srk_name_matches(const char *name, const char *typed) {
    return compare_typed(name, typed, true);
}

bool srk_name_begins(const char *name, const char *typed) {
    return compare_typed(name, typed, false);
}

static srk_status find_name(const srk_parser *parser, const char *typed, const char **name,
                            srk_error *error) {
    const srk_roster *roster = parser->roster;
    const srk_named *found = srk__roster_find(roster, SRK_TYPE_FIGHTER, NULL, srk__span_of(typed));
    srk_nearest nearest = srk__nearest_to(typed);
    const srk_named *named;
    for (size_t i = 0; !found && (named = srk__roster_next(roster, SRK_TYPE_FIGHTER, NULL, &i));) {
        found = srk_name_matches(named->name, typed) ? named : NULL;
        srk__nearest_offer(&nearest, named->name);
    }
    if (found) {
        *name = srk__roster_current(found, parser->now)->name;
        return SRK_OK;
    }
    srk__fail_input(error, SRK_MISTAKE_UNKNOWN_FIGHTER, "there is no fighter called '%.*s'",
                    SRK_SHOW(srk__span_of(typed)));
    srk__error_suggest(error, nearest.best);
    return SRK_ERROR_INPUT;
}

srk_status srk_fight_find_name(srk_fight *fight, const char *typed, const char **name,
                               srk_error *error) {
    if (name)
        *name = NULL;
    if (!fight || !typed || !name)
        return srk__fail_null(error, __func__);
    srk_scratch_parser scratch;
    SRK_TRY(srk__scratch_parser_open(&scratch, fight, error));
    srk_status status = find_name(&scratch.parser, typed, name, error);
    srk__scratch_parser_close(&scratch);
    return status;
}
