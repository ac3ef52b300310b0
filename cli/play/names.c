#include "names.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include "support.h"

static char *fold_letters(const char *name) {
    utf8proc_uint8_t *folded;
    utf8proc_ssize_t size =
        utf8proc_map((const utf8proc_uint8_t *)name, 0, &folded,
                     UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                         UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_LUMP);
    return size < 0 ? format_string("%s", name) : (char *)folded;
}

/* Bytes in the straight or curly quotation mark that `text` begins with, or 0. */
static size_t quote_size(const char *text) {
    if (strncmp(text, "\xE2\x80\x9C", 3) == 0 || strncmp(text, "\xE2\x80\x9D", 3) == 0)
        return 3;
    return *text == '"';
}

char *fold_name(const char *name) {
    char *folded = fold_letters(name);
    char *end = folded;
    bool spaced = false;
    for (const char *at = folded; *at; at++) {
        if (quote_size(at) > 0) {
            at += quote_size(at) - 1;
        } else if (strchr(" \t-_", *at)) {
            spaced = end > folded;
        } else {
            if (spaced)
                *end++ = ' ';
            spaced = false;
            *end++ = *at;
        }
    }
    *end = '\0';
    return folded;
}

static bool compare_names(const char *name, const char *typed, bool whole) {
    char *a = fold_name(name), *b = fold_name(typed);
    bool alike = strncmp(a, b, strlen(b) + whole) == 0;
    free(a);
    free(b);
    return alike;
}

bool same_name(const char *a, const char *b) {
    return compare_names(a, b, true);
}

bool name_begins(const char *name, const char *typed) {
    return compare_names(name, typed, false);
}

bool answers_to(const srk_fighter_info *fighter, const char *typed) {
    return same_name(fighter->name, typed) || (fighter->group && same_name(fighter->group, typed));
}

bool anyone_answers_to(const srk_situation *situation, const char *typed) {
    const srk_fighter_info *fighter;
    for (size_t i = 0; (fighter = srk_situation_fighter(situation, i)); i++)
        if (answers_to(fighter, typed))
            return true;
    return false;
}

void offer_fighters(nearest *search, const srk_situation *situation) {
    const srk_fighter_info *fighter;
    for (size_t i = 0; (fighter = srk_situation_fighter(situation, i)); i++) {
        if (fighter->group)
            offer_word(search, fighter->group);
        offer_word(search, fighter->name);
    }
}

const char *skip_spaces(const char *text) {
    for (;;) {
        text += strspn(text, " \t");
        if (strncmp(text, "\xC2\xA0", 2) == 0) /* A non-breaking one. */
            text += 2;
        else if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) /* A byte-order mark. */
            text += 3;
        else
            return text;
    }
}

const char *after_word(const char *line, const char *word) {
    line = skip_spaces(line);
    if (strncasecmp(line, word, strlen(word)) != 0)
        return NULL;
    const char *end = line + strlen(word), *rest = skip_spaces(end);
    return rest > end || !*rest || *rest == '#' ? rest : NULL;
}

bool gives_number(const char *text, const char *word) {
    for (const char *line = text; line && *line; line += strcspn(line, "\r\n")) {
        line += strspn(line, "\r\n");
        const char *rest = after_word(line, word);
        if (rest && *rest >= '0' && *rest <= '9')
            return true;
    }
    return false;
}

int count_characters(const char *text, size_t size) {
    int count = 0;
    for (size_t at = 0; at < size; count++)
        at += read_glyph(text + at, size - at).size;
    return count;
}

/* FNV-1a, over the text and then a zero. */
uint64_t fingerprint(uint64_t earlier, const char *text, size_t size) {
    uint64_t hash = earlier ^ UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i <= size; i++)
        hash = (hash ^ (i < size ? (unsigned char)text[i] : 0)) * UINT64_C(0x100000001B3);
    return hash;
}
