/* The deeds that are worth trying for a fighter, from the ruleset's forms and his gear. */
#ifndef SRK_QUESTIONS_CANDIDATES_H
#define SRK_QUESTIONS_CANDIDATES_H

#include "base/arena.h"
#include "fight/instruction.h"

typedef struct srk_candidate {
    srk_choice choice;
    srk_phrase phrase; /* Its text, as the fight would read it. */
} srk_candidate;

/* Start from {.arena.allocator = …}. The arena holds all that the items point to. */
typedef struct srk_choice_list {
    srk_arena arena;
    SRK_VECTOR(srk_candidate) candidates;
} srk_choice_list;

/* The name of a fighter or a group as it was declared, in the arena; or else a mistake. */
srk_status srk_spell_fighter(srk_fight *fight, const char *typed, srk_arena *arena,
                             const char **name, srk_error *error);

typedef struct srk_speaker {
    const char *name;
    const char *foe;     /* For a deed that must name someone. */
    const char *earlier; /* What comes first in each statement, with a comma after it; or "". */
} srk_speaker;

/* Adds candidates whose choices have only their `deed`, `text` and `line`. */
srk_status srk_list_candidates(srk_fight *fight, const srk_speaker *speaker, srk_choice_list *list,
                               srk_error *error);

#endif
