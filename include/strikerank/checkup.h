/* Finding what is wrong with a ruleset. */
#ifndef STRIKERANK_CHECKUP_H
#define STRIKERANK_CHECKUP_H

#include "context.h"

SRK_BEGIN

/* What is wrong with a ruleset: in what it declares, and in random fights played under it. */
typedef struct srk_checkup srk_checkup;

/* Start from {0}. */
typedef struct srk_checkup_settings {
    uint64_t seed;
    size_t fights; /* How many random fights to play. Fewer are, if they meet many errors. */
    srk_reserved reserved;
} srk_checkup_settings;

typedef enum srk_flaw_kind {
    SRK_FLAW_FAULT = 0,       /* The ruleset does not load until this is put right. */
    SRK_FLAW_DOUBT = 1,       /* It loads, but probably does not do what was meant. */
    SRK_FLAW_IN_FIGHT = 2,    /* A script failed, or reached a limit, in `fight`. */
    SRK_FLAW_IN_FORECAST = 3, /* The same, but only in a forecast or a situation of `fight`. */
} srk_flaw_kind;

typedef struct srk_flaw {
    srk_flaw_kind kind;
    srk_error error;
    const char *fight; /* The text of a fight file, made as small as it can be, or NULL. */
    bool roll;         /* The fight must be played with dice. */
} srk_flaw;

typedef struct srk_checkup_info {
    const char *rules; /* The whole stack, or NULL if a fault keeps it from loading. */
    srk_words printed; /* By the scripts, as they loaded. */
    size_t fights, rounds;
    size_t lines, mistakes; /* Lines played, and lines left out as the fight's own mistakes. */
    size_t accepted, refused, landed; /* Actions. */
    /* Those that a fight can name, but that never came about, and so were not tried in full. */
    srk_words unseen_actions, unseen_happenings;
    size_t functions, functions_run; /* In the scripts that are not shipped. */
} srk_checkup_info;

typedef enum srk_gap_kind {
    SRK_GAP_NEVER_RAN = 0,
    /* It ran, but as a cost, wait, ban or status it always gave nothing, or as a modifier it never
     * changed a chance. */
    SRK_GAP_NO_EFFECT = 1,
    SRK_GAP_MISSPELT = 2, /* It reads a field that differs from a stat only in case or spelling. */
} srk_gap_kind;

/* A function that the random fights did not see at work. That is no flaw, but may hide one. */
typedef struct srk_gap {
    srk_gap_kind kind;
    const char *file;
    int line;
    const char *name;    /* As the script calls it, or "". */
    const char *message; /* All of that but the place, in words. */
} srk_gap;

/* Fails if the scripts cannot be found, compiled or run at all. With NULL `settings`, no fight is
 * played. The same settings give the same flaws. The context must outlive the checkup. */
SRK_API srk_status srk_checkup_new(const srk_context *context, const char *stack,
                                   const srk_checkup_settings *settings, srk_checkup **checkup,
                                   srk_error *error);
SRK_API void srk_checkup_free(srk_checkup *checkup);
SRK_API const srk_checkup_info *srk_checkup_about(const srk_checkup *checkup);
SRK_API const srk_flaw *srk_checkup_flaw(const srk_checkup *checkup, size_t index);
/* In order of script and line. NULL past the last; there are none if no fight was played. */
SRK_API const srk_gap *srk_checkup_gap(const srk_checkup *checkup, size_t index);

SRK_END

#endif
