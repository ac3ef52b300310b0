/* A fight at the prompt: the session, and all that the prompt keeps beside it. */
#ifndef CLI_PLAY_GAME_H
#define CLI_PLAY_GAME_H

#include "printer.h"
#include "strikerank.h"

/* An event of the present round, as it was last shown. It outlasts the fight's own events. */
typedef struct sighting {
    uint64_t deed; /* A fingerprint of who does what. */
    srk_event_kind kind;
    int stage, sr;
    bool failed;
    bool happened; /* It was no mere forecast. */
    bool matched;  /* Scratch, for comparing. */
    char *actor, *words, *time;
} sighting;

typedef struct sightings {
    int round;
    bool under_way, decided; /* As the clock had it. */
    LIST(sighting) list;
} sightings;

/* One step of the GM's may be two lines of the session's: a `round`, and what needed it. */
typedef struct steps {
    long depth;           /* Lines said, less lines undone, since the session opened. */
    LIST(long) joined;    /* The depths of lines that go with the one before. Rising. */
    LIST(char *) undone;  /* The lines that could be redone, the next one last. */
    size_t events_intact; /* How many events are as they were when last reported. */
} steps;

/* A file that this fight was read from or saved to. */
typedef struct known_file {
    char *path;           /* Absolute, with links followed. */
    uint64_t fingerprint; /* Of what it held then. */
    bool is_save;         /* Rather than a fight that someone wrote. */
} known_file;

typedef struct journal {
    char *stem;   /* The path of its lock, or NULL if there is no journal just now. */
    int lock;     /* A descriptor, if there is a stem. */
    bool off;     /* None is wanted. */
    bool failing; /* The last attempt to write it failed, and the GM has been told. */
} journal;

typedef struct game {
    srk_context *context;
    srk_session *session;
    char *folder;           /* The current one when the fight began, where its scripts may be. */
    LIST(known_file) files; /* The first is the one it came from, and the last the latest used. */
    steps taken;
    sightings seen;
    journal log;
    srk_dice loose_dice; /* For rolls that are no part of the fight. */

    printer out;
    bool json;
    size_t events_printed; /* As JSON. */

    bool at_terminal;
    const char *line; /* The one being carried out, as typed. */
    int line_number;
    int prompt_width;

    uint64_t saved; /* The fingerprint of its save, when nothing was unsaved. */
    bool erred;
    bool by_hand; /* Some line was no mere line of a fight file. */
    bool leaving;
} game;

/* These last only until the session next changes. */
static inline const srk_session_info *session_of(const game *table) {
    return srk_session_about(table->session);
}

static inline srk_fight *fight_of(const game *table) {
    return session_of(table)->fight;
}

static inline const srk_rules *rules_of(const game *table) {
    return session_of(table)->rules;
}

#endif
