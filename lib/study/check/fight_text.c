/* A fight's text as pieces that can be taken out again, without leaving a name that means nothing.
 */
#include "study/check/check.h"

#include <string.h>

void srk__fight_text_free(srk_fight_text *fight_text) {
    srk__release(fight_text->arena.allocator, fight_text->pieces.items);
    srk__release(fight_text->arena.allocator, fight_text->text.items);
    srk__arena_clear(&fight_text->arena);
    *fight_text = (srk_fight_text){.arena.allocator = fight_text->arena.allocator};
}

int srk__fight_text_begin(srk_fight_text *fight_text, srk_piece_kind kind, int parent) {
    if (!SRK_PUSH(fight_text->arena.allocator, &fight_text->pieces,
                  (srk_piece){.kind = kind, .text = ""}))
        fight_text->out_of_memory = true;
    srk__fight_text_need(fight_text, parent);
    return (int)fight_text->pieces.count - 1;
}

void srk__fight_text_write(srk_fight_text *fight_text, const char *format, ...) {
    if (fight_text->out_of_memory)
        return;
    srk_piece *piece = &fight_text->pieces.items[fight_text->pieces.count - 1];
    va_list arguments;
    va_start(arguments, format);
    const char *words = srk__arena_vformat(&fight_text->arena, format, arguments);
    va_end(arguments);
    if (words && *piece->text)
        words = srk__arena_format(&fight_text->arena, "%s %s", piece->text, words);
    if (words)
        piece->text = words;
    fight_text->out_of_memory = !words;
}

void srk__fight_text_need(srk_fight_text *fight_text, int piece) {
    if (fight_text->out_of_memory || piece == SRK_NO_PIECE)
        return;
    srk_piece *last = &fight_text->pieces.items[fight_text->pieces.count - 1];
    if (last->need_count < SRK_MOST_NEEDS)
        last->needs[last->need_count++] = piece;
}

static void put(srk_fight_text *fight_text, const char *text) {
    size_t size = strlen(text);
    if (!SRK_RESERVE(fight_text->arena.allocator, &fight_text->text,
                     fight_text->text.count + size + 1)) {
        fight_text->out_of_memory = true;
        return;
    }
    memcpy(fight_text->text.items + fight_text->text.count, text, size + 1);
    fight_text->text.count += size;
}

static void settle_what_shows(srk_fight_text *fight_text, size_t first) {
    for (size_t i = first; i < fight_text->pieces.count; i++) {
        srk_piece *piece = &fight_text->pieces.items[i];
        piece->shown = !piece->removed;
        for (int need = 0; need < piece->need_count; need++)
            piece->shown &= fight_text->pieces.items[piece->needs[need]].shown;
    }
}

static void put_line(srk_fight_text *fight_text, const srk_piece *line) {
    const srk_piece *end = line + 1;
    for (; end < fight_text->pieces.items + fight_text->pieces.count && end->kind != SRK_PIECE_LINE;
         end++) {
        if (end->kind == SRK_PIECE_MOMENT && end->shown) {
            put(fight_text, end->text);
            put(fight_text, " ");
        }
    }
    put(fight_text, line->text);
    bool statement = *line->text && line->text[strlen(line->text) - 1] == ':';
    bool listed = false;
    for (const srk_piece *piece = line + 1; piece < end; piece++) {
        if (!piece->shown || piece->kind == SRK_PIECE_MOMENT)
            continue;
        if (piece->kind == SRK_PIECE_ITEM && (listed || !statement))
            put(fight_text, listed ? "," : ":");
        listed |= piece->kind == SRK_PIECE_ITEM;
        put(fight_text, " ");
        put(fight_text, piece->text);
    }
    put(fight_text, statement && !listed ? " nothing\n" : "\n");
}

const char *srk__fight_text_render(srk_fight_text *fight_text, int first) {
    fight_text->text.count = 0;
    put(fight_text, "");
    if (fight_text->out_of_memory)
        return NULL;
    settle_what_shows(fight_text, (size_t)first);
    for (size_t i = (size_t)first; i < fight_text->pieces.count; i++) {
        const srk_piece *piece = &fight_text->pieces.items[i];
        if (piece->kind == SRK_PIECE_LINE && piece->shown)
            put_line(fight_text, piece);
    }
    return fight_text->out_of_memory ? NULL : fight_text->text.items;
}
