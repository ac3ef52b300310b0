/* A fight's text as pieces that can be taken out again, without leaving a name that means nothing.
 */
#ifndef SRK_STUDY_CHECK_DRAFT_H
#define SRK_STUDY_CHECK_DRAFT_H

#include "base/arena.h"

typedef enum srk_piece_kind {
    SRK_PIECE_LINE,   /* "fighter Asta", or "Asta:" */
    SRK_PIECE_MOMENT, /* "at 3", which leads its line in the text. */
    SRK_PIECE_ITEM,   /* A stat or an action. */
    SRK_PIECE_CLAUSE, /* "with spear" */
} srk_piece_kind;

enum { SRK_NO_PIECE = -1, SRK_MOST_NEEDS = 4 };

typedef struct srk_piece {
    srk_piece_kind kind;
    const char *text;
    int needs[SRK_MOST_NEEDS]; /* Earlier pieces, without any of which this one goes too. */
    int need_count;
    bool struck; /* It has been taken out. */
    bool shown;  /* As of the last rendering. */
} srk_piece;

/* Start from {.arena.allocator = …}. Once memory has run out, nothing more is added. */
typedef struct srk_draft {
    srk_arena arena;
    SRK_VECTOR(srk_piece) pieces;
    SRK_VECTOR(char) text;
    bool out_of_memory;
} srk_draft;

void srk_draft_free(srk_draft *draft);

/* Begins a piece that needs `parent`, if that is one, and gives its number. */
int srk_draft_begin(srk_draft *draft, srk_piece_kind kind, int parent);
/* These add to the last piece. Words are set apart by a space. */
void srk_draft_write(srk_draft *draft, const char *format, ...) SRK_PRINTF(2);
void srk_draft_need(srk_draft *draft, int piece);

/* The lines from the piece `first` on, which last until the next call. NULL if memory has run out.
 */
const char *srk_draft_render(srk_draft *draft, int first);

#endif
