#include "study/check/draft.h"

#include <string.h>

void srk_draft_free(srk_draft *draft) {
    srk_release(draft->arena.allocator, draft->pieces.items);
    srk_release(draft->arena.allocator, draft->text.items);
    srk_arena_clear(&draft->arena);
    *draft = (srk_draft){.arena.allocator = draft->arena.allocator};
}

int srk_draft_begin(srk_draft *draft, srk_piece_kind kind, int parent) {
    if (!SRK_PUSH(draft->arena.allocator, &draft->pieces, (srk_piece){.kind = kind, .text = ""}))
        draft->out_of_memory = true;
    srk_draft_need(draft, parent);
    return (int)draft->pieces.count - 1;
}

void srk_draft_write(srk_draft *draft, const char *format, ...) {
    if (draft->out_of_memory)
        return;
    srk_piece *piece = &draft->pieces.items[draft->pieces.count - 1];
    va_list arguments;
    va_start(arguments, format);
    const char *words = srk_arena_vformat(&draft->arena, format, arguments);
    va_end(arguments);
    if (words && *piece->text)
        words = srk_arena_format(&draft->arena, "%s %s", piece->text, words);
    if (words)
        piece->text = words;
    draft->out_of_memory = !words;
}

void srk_draft_need(srk_draft *draft, int piece) {
    if (draft->out_of_memory || piece == SRK_NO_PIECE)
        return;
    srk_piece *last = &draft->pieces.items[draft->pieces.count - 1];
    if (last->need_count < SRK_MOST_NEEDS)
        last->needs[last->need_count++] = piece;
}

static void put(srk_draft *draft, const char *text) {
    size_t size = strlen(text);
    if (!SRK_RESERVE(draft->arena.allocator, &draft->text, draft->text.count + size + 1)) {
        draft->out_of_memory = true;
        return;
    }
    memcpy(draft->text.items + draft->text.count, text, size + 1);
    draft->text.count += size;
}

static void settle_what_shows(srk_draft *draft, size_t first) {
    for (size_t i = first; i < draft->pieces.count; i++) {
        srk_piece *piece = &draft->pieces.items[i];
        piece->shown = !piece->struck;
        for (int need = 0; need < piece->need_count; need++)
            piece->shown &= draft->pieces.items[piece->needs[need]].shown;
    }
}

static void put_line(srk_draft *draft, const srk_piece *line) {
    const srk_piece *end = line + 1;
    for (; end < draft->pieces.items + draft->pieces.count && end->kind != SRK_PIECE_LINE; end++) {
        if (end->kind == SRK_PIECE_MOMENT && end->shown) {
            put(draft, end->text);
            put(draft, " ");
        }
    }
    put(draft, line->text);
    bool statement = *line->text && line->text[strlen(line->text) - 1] == ':';
    bool listed = false;
    for (const srk_piece *piece = line + 1; piece < end; piece++) {
        if (!piece->shown || piece->kind == SRK_PIECE_MOMENT)
            continue;
        if (piece->kind == SRK_PIECE_ITEM && (listed || !statement))
            put(draft, listed ? "," : ":");
        listed |= piece->kind == SRK_PIECE_ITEM;
        put(draft, " ");
        put(draft, piece->text);
    }
    put(draft, statement && !listed ? " nothing\n" : "\n");
}

const char *srk_draft_render(srk_draft *draft, int first) {
    draft->text.count = 0;
    put(draft, "");
    if (draft->out_of_memory)
        return NULL;
    settle_what_shows(draft, (size_t)first);
    for (size_t i = (size_t)first; i < draft->pieces.count; i++) {
        const srk_piece *piece = &draft->pieces.items[i];
        if (piece->kind == SRK_PIECE_LINE && piece->shown)
            put_line(draft, piece);
    }
    return draft->out_of_memory ? NULL : draft->text.items;
}
