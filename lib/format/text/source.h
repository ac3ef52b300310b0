/* A fight's bytes, as lines of UTF-8. */
#ifndef SRK_FORMAT_TEXT_SOURCE_H
#define SRK_FORMAT_TEXT_SOURCE_H

#include "base/arena.h"

/* Borrowed text that need not end in NUL. */
typedef struct srk_span {
    const char *text;
    size_t size;
} srk_span;

/* Turns UTF-16 into UTF-8 held by `arena`, and leaves anything else alone. What is not valid UTF-16
 * becomes invalid UTF-8, to be reported when its line is read. False if memory ran out. */
bool srk_source_decode(srk_arena *arena, srk_span *source);

/* Takes the first line off `source`, and returns it without its ending. */
srk_span srk_source_take_line(srk_span *source);

#endif
