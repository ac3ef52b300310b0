/* What the host supplies: memory, scripts and limits. */
#ifndef STRIKERANK_CONTEXT_H
#define STRIKERANK_CONTEXT_H

#include "base.h"

SRK_BEGIN

/* It must outlive all that is made from it, and must not be changed while any of that is in use on
 * another thread. */
typedef struct srk_context srk_context;

/* A new context reads no files, and so knows only the shipped rulesets. `allocator` is copied, and
 * may be NULL. */
SRK_API srk_status srk_context_new(const srk_allocator *allocator, srk_context **context);
SRK_API void srk_context_free(srk_context *context);

/* A script as a reader found it. The reader owns it until `close`. */
typedef struct srk_source {
    const char *path; /* What error messages call it. */
    const char *text;
    size_t size;
    void *handle; /* For the reader's own use. */
} srk_source;

typedef struct srk_reader {
    /* Finds the script `name`. That is a plain name such as "my-rules" or "my-rules/spells", or, if
     * a user and not a script gave it, may be a path ending in ".lua". `from` is the path of the
     * script that asks, or NULL. SRK_ERROR_NOT_FOUND passes the name on to the shipped scripts.
     *
     * A name that ends in ".fight" or ".txt" is the path that an `include` line gives, and `from`
     * is then the name of the fight, if it has one. */
    srk_status (*open)(void *user, const char *name, const char *from, srk_source *source,
                       srk_error *error);
    void (*close)(void *user, srk_source *source); /* May be NULL. */
    void *user;
} srk_reader;

/* Replaces the context's reader with a copy of `reader`. NULL leaves it with none. Threads that
 * share the context may call it at once. */
SRK_API void srk_context_set_reader(srk_context *context, const srk_reader *reader);

/* Installs the ready-made reader, and adds a folder to those that it searches. It looks for
 * NAME.lua and NAME/init.lua beside the script that asks, then in each folder in turn. A relative
 * path is tried in each folder. It follows any path that a fight's `rules` line gives, so a host
 * that plays strangers' fights should have a reader of its own. */
SRK_API srk_status srk_context_add_folder(srk_context *context, const char *folder);

/* docs/reference/sandbox.md gives the defaults. */
typedef enum srk_limit {
    SRK_LIMIT_MEMORY = 0, /* Bytes that one fight may hold: scripts, state, events and rolls. */
    SRK_LIMIT_FUEL = 1,   /* Steps of Lua for one piece of work, such as one landing. */
    SRK_LIMIT_STRING = 2, /* Bytes in one Lua string. */
    SRK_LIMIT_SCRIPT_SIZE = 3, /* Bytes in one script. */
    SRK_LIMIT_DEPTH = 4,       /* Nesting of `extends`, `include` and `require`. */
    SRK_LIMIT_INSTANT = 5,     /* Things that one fighter may have land on one strike rank. */
    SRK_LIMIT_FIGHTERS = 6,    /* Fighters in one fight. */
    SRK_LIMIT_FIGHT_SIZE = 7,  /* Bytes in one fight's text. */
    SRK_LIMIT_EVENTS = 8,      /* Of those bytes, how many may be events. */
} srk_limit;

/* Set limits before loading rules. SRK_ERROR_USAGE for an unknown limit or a value below 1. */
SRK_API srk_status srk_context_set_limit(srk_context *context, srk_limit limit, int64_t value);
/* 0 for an unknown limit. */
SRK_API int64_t srk_context_limit(const srk_context *context, srk_limit limit);

SRK_END

#endif
