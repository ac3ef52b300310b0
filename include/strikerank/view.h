/* A fight as one side may know it, for a players' screen or a bot's channel.
 *
 * It has all that the side's own fighters do and suffer. Of the others it has who they are, whether
 * they are out or have spoken, and what they have been seen to do. It has none of their numbers,
 * and nothing that has yet to land. docs/reference/views.md has the details. */
#ifndef STRIKERANK_VIEW_H
#define STRIKERANK_VIEW_H

#include "questions.h"
#include "sheets.h"

SRK_BEGIN

/* An answer, as questions.h describes them. */
typedef struct srk_view srk_view;

typedef struct srk_view_info {
    const char *side; /* As the fight spells it, or NULL. */
    /* What has happened, without anything that a rewind took back. */
    srk_event_list events;
    /* The rest of the round. For a side, it is as if the others did nothing more. */
    srk_event_list forecast;
    const srk_situation *situation; /* Of everyone. */
    const srk_sheets *sheets;       /* Of the side's own fighters. */
} srk_view_info;

/* A NULL `side` is the GM, from whom nothing is kept. Events before `from_round` are left out. */
SRK_API srk_status srk_view_new(srk_fight *fight, const char *side, int from_round, srk_view **view,
                                srk_error *error);
/* Takes NULL. */
SRK_API void srk_view_free(srk_view *view);
/* All that it points to lasts as long as the view. */
SRK_API const srk_view_info *srk_view_about(const srk_view *view);

SRK_END

#endif
