/* What must be known of a line before it is tried. */
#ifndef SRK_QUESTIONS_LINE_KIND_H
#define SRK_QUESTIONS_LINE_KIND_H

#include "strikerank.h"

typedef enum srk_line_kind {
    SRK_LINE_OTHER,
    SRK_LINE_IN_ROUND,  /* It is about what fighters do, and so belongs in a round. */
    SRK_LINE_STATEMENT, /* The same, and it only declares: no time passes, and nothing lands. */
} srk_line_kind;

/* A line with a mistake is no error here: that is left for whoever goes on to say it. */
srk_status srk_classify_line(srk_fight *fight, const char *line, srk_line_kind *kind,
                             srk_error *error);

#endif
