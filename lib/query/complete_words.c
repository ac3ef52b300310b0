/* Gathering the words that could complete a line. */
#include "query/query.h"

#include <string.h>

typedef size_t (*folding)(srk_span word, char key[SRK_NAME_SIZE]);

static size_t fold_name(srk_span word, char key[SRK_NAME_SIZE]) {
    return srk__name_fold(word.text, word.size, key);
}

static bool begins_with(const char *word, srk_span typed, folding fold) {
    char whole[SRK_NAME_SIZE];
    char part[SRK_NAME_SIZE];
    size_t size = fold(typed, part);
    return size <= fold(srk__span_of(word), whole) && memcmp(whole, part, size) == 0;
}

/* "armou" and "armor" both begin "armour", but by different foldings. */
static bool is_wanted(const srk_offers *offers, const char *word) {
    return begins_with(word, offers->typed, fold_name) ||
           begins_with(word, offers->typed, srk__word_key);
}

bool srk__has_offered(const srk_offers *offers, const char *word) {
    char key[SRK_NAME_SIZE];
    return srk__map_find(&offers->given, key, srk__word_key(srk__span_of(word), key)) != NULL;
}

static void give(srk_offers *offers, const char *word) {
    char key[SRK_NAME_SIZE];
    size_t count = offers->given.count;
    offers->failed |= !srk__map_add(&offers->given, key, srk__word_key(srk__span_of(word), key), 0);
    if (offers->given.count > count)
        offers->receive(offers->user, offers->start, word);
}

void srk__offer_word(srk_offers *offers, const char *word) {
    if (is_wanted(offers, word))
        give(offers, word);
}

void srk__offer_name(srk_offers *offers, const char *name) {
    bool begun = offers->typed.size > 0 && offers->typed.text[0] == '"';
    if (!begun && !strpbrk(name, ",:#\"")) {
        srk__offer_word(offers, name);
        return;
    }
    srk_buffer *quoted = &offers->scratch;
    quoted->bytes.count = 0;
    srk__buffer_add(quoted, "\"");
    for (const char *at = name; *at; at++)
        srk__buffer_write(quoted, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
    srk__buffer_add(quoted, "\"");
    offers->failed |= quoted->failed;
    if (!quoted->failed && is_wanted(offers, begun ? srk__buffer_text(quoted) : name))
        give(offers, srk__buffer_text(quoted));
}

void srk__offer_names(srk_offers *offers, srk_words names) {
    for (size_t i = 0; i < names.count; i++)
        srk__offer_name(offers, names.items[i]);
}

void srk__offer_values(srk_offers *offers, const srk_domain *domain, const srk_named *owner) {
    const srk_parser *parser = offers->parser;
    const srk_named *named;
    for (size_t i = 0; (named = srk__roster_next(parser->roster, domain->type, owner, &i));)
        srk__offer_name(offers, named->name);
    srk__offer_names(offers, domain->choices);
    if (domain->type == SRK_TYPE_SPELL)
        srk__offer_names(offers, parser->rulesets.own->spells);
}
