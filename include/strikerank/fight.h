/* Playing a fight: commands go in, and events come out. */
#ifndef STRIKERANK_FIGHT_H
#define STRIKERANK_FIGHT_H

#include "commands.h"

SRK_BEGIN

/* A fight in progress. Each has a Lua state of its own, so fights may run on separate threads, even
 * under the same rules. One fight takes one thread at a time, except that any number may read it
 * through the functions that take it as const, while none changes it.
 *
 * A function that changes a fight does all or nothing: after an error the fight is as it was, and
 * can go on. `error` may always be NULL. */
typedef struct srk_fight srk_fight;

/* The host's own dice. `roll` gives a number from 1 to `sides`; anything else fails the call that
 * needed it with SRK_ERROR_USAGE. It is asked once for each die: a replay uses the same results. It
 * runs on the caller's thread, and must not use the fight. */
typedef struct srk_roller {
    int (*roll)(void *user, int sides); /* NULL for the seed's dice. */
    void *user;
} srk_roller;

/* Start from {0}. It is copied, but the roller's `user` must outlive the fight. */
typedef struct srk_fight_settings {
    uint64_t seed;
    uint64_t stream; /* Which of the seed's streams of dice to use. */
    bool roll;       /* Whether the rules settle outcomes with dice. */
    bool windows;    /* Whether to report, by SRK_EVENT_WINDOW, when defences open and close. */
    srk_roller roller;
    srk_reserved reserved;
} srk_fight_settings;

/* The caller frees `*fight`, which is NULL after an error. `rules` must outlive it, and must not
 * change meanwhile. `settings` may be NULL. Several threads may make fights from the same rules. */
SRK_API srk_status srk_fight_new(const srk_rules *rules, const srk_fight_settings *settings,
                                 srk_fight **fight, srk_error *error);

/* Frees its events and rolls too. No other thread may be using it. NULL is allowed. */
SRK_API void srk_fight_free(srk_fight *fight);

/* Carries out one line of the fight language, in UTF-8, which is borrowed only for the call. A
 * refused action is an event, and no error. It changes the fight. */
SRK_API srk_status srk_fight_say(srk_fight *fight, const char *line, srk_error *error);

/* Carries out one command, as srk_fight_say would its line. The command and all that it points to
 * are borrowed only for the call. It changes the fight. */
SRK_API srk_status srk_fight_do(srk_fight *fight, const srk_command *command, srk_error *error);

/* Lands the next thing in this round, which may be a hidden timer that gives no event. `landed`, if
 * given, is set false when nothing was left. Unlike `next`, it never ends the round. It changes the
 * fight. */
SRK_API srk_status srk_fight_step(srk_fight *fight, bool *landed, srk_error *error);

/* Lands all that is left of this round, and ends it, if one is under way. It changes the fight. */
SRK_API srk_status srk_fight_finish_round(srk_fight *fight, srk_error *error);

/* Everything that has happened, oldest first. The list only grows, and gives NULL past its end.
 * The fight owns each event and all that it points to, which stay as they are until it is freed. So
 * an event may be read on any thread, even while the fight goes on. */
SRK_API size_t srk_fight_event_count(const srk_fight *fight);
SRK_API const srk_event *srk_fight_event(const srk_fight *fight, size_t index);

/* One round's events as they now stand, without any that a rewind took back. Round 0 is what comes
 * before the first. The list lasts until the next call that could change the fight. */
SRK_API srk_event_list srk_fight_round_events(const srk_fight *fight, int round);
/* The last round that has begun, or 0. */
SRK_API int srk_fight_last_round(const srk_fight *fight);

/* The dice that the seed or the roller has given the fight, oldest first. Those
 * of `rolled` lines are among them, used or not, and those of `dice` lines are not. NULL past the
 * last. The fight owns the roll, and the pointer lasts until the next call that could change it. */
SRK_API const srk_roll *srk_fight_roll(const srk_fight *fight, size_t index);

SRK_END

#endif
