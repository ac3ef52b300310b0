/* Playing a fight: commands go in, and events come out. */
#ifndef STRIKERANK_FIGHT_H
#define STRIKERANK_FIGHT_H

#include "commands.h"

SRK_BEGIN

/* A fight in progress. Each has a Lua state of its own, so fights may run on separate threads. */
typedef struct srk_fight srk_fight;

/* The host's own dice. `roll` gives a number from 1 to `sides`; anything else fails the call that
 * needed it with SRK_ERROR_USAGE. It is asked once for each die: a replay uses the same results. It
 * runs on the caller's thread, and must not use the fight. */
typedef struct srk_roller {
    int (*roll)(void *user, int sides); /* NULL for the seed's dice. */
    void *user;
} srk_roller;

/* Start from {0}. */
typedef struct srk_fight_settings {
    uint64_t seed;
    uint64_t stream; /* Which of the seed's streams of dice to use. */
    bool roll;       /* Whether the rules settle outcomes with dice. */
    bool windows;    /* Whether to report, by SRK_EVENT_WINDOW, when defences open and close. */
    srk_roller roller;
    srk_reserved reserved;
} srk_fight_settings;

/* `rules` must outlive the fight. `settings` may be NULL. */
SRK_API srk_status srk_fight_new(const srk_rules *rules, const srk_fight_settings *settings,
                                 srk_fight **fight, srk_error *error);
SRK_API void srk_fight_free(srk_fight *fight);

/* Carries out one line of the fight language. A refused action is an event, and no error. */
SRK_API srk_status srk_fight_say(srk_fight *fight, const char *line, srk_error *error);

/* Carries out one command, as srk_fight_say would its line. */
SRK_API srk_status srk_fight_do(srk_fight *fight, const srk_command *command, srk_error *error);

/* Lands the next thing in this round. `landed`, if given, is set false when nothing was left. */
SRK_API srk_status srk_fight_step(srk_fight *fight, bool *landed, srk_error *error);

/* Lands all that is left of this round, and ends it. */
SRK_API srk_status srk_fight_finish_round(srk_fight *fight, srk_error *error);

/* Everything that has happened, oldest first. The list only grows. */
SRK_API size_t srk_fight_event_count(const srk_fight *fight);
SRK_API const srk_event *srk_fight_event(const srk_fight *fight, size_t index);

/* The dice that the seed or the roller has given the fight as it now stands, oldest first. Those
 * of a `dice` line are not among them. The pointer lasts until the fight next changes. */
SRK_API const srk_roll *srk_fight_roll(const srk_fight *fight, size_t index);

SRK_END

#endif
