/* Small helpers for the text of a typed line. */
#include "play/play.h"

#include <string.h>
#include <strings.h>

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

bool is_line_of_kind(const play_state *play, const char *line, const char *const *kinds) {
    const char *kind;
    return srk_fight_line_kind(fight_of(play), line, &kind, NULL) == SRK_OK &&
           is_among(kind, kinds);
}

const char *line_subject(const play_state *play, const char *line) {
    const char *name;
    return srk_fight_line_subject(fight_of(play), line, &name, NULL) == SRK_OK ? name : NULL;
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
