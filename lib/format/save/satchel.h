/* The GM's own scripts that a fight carries with it. A satchel is a reader that offers those ahead
 * of the host's, and keeps a copy of each script that it hands out, for the next save. */
#ifndef SRK_FORMAT_SAVE_SATCHEL_H
#define SRK_FORMAT_SAVE_SATCHEL_H

#include "format/text/source.h"
#include "script/context.h"

typedef struct srk_kept_script {
    const char *name;
    const char *from; /* The path of the script that asked for it, or NULL. */
    const char *path;
    srk_span text;
    bool missed; /* A reload asked the host for it in vain. */
} srk_kept_script;

typedef struct srk_kept_scripts {
    const srk_kept_script *items;
    size_t count;
} srk_kept_scripts;

typedef struct srk_satchel {
    srk_context context; /* The host's, but with the satchel for its reader. */
    srk_reader host;
    srk_arena arena;
    srk_kept_scripts offered; /* Borrowed until it is sealed. */
    bool reloading;           /* The host's scripts come first. */
    bool sealed;
    SRK_VECTOR(srk_kept_script) used;
} srk_satchel;

/* The satchel must not move afterwards. */
void srk_satchel_open(srk_satchel *satchel, const srk_context *context, srk_kept_scripts offered,
                      bool reloading);

/* From now on it keeps no more, so that any number of threads may read through it. */
void srk_satchel_seal(srk_satchel *satchel);

/* It may also be one that is all zero. */
void srk_satchel_free(srk_satchel *satchel);

static inline srk_kept_scripts srk_satchel_used(const srk_satchel *satchel) {
    return (srk_kept_scripts){satchel->used.items, satchel->used.count};
}

#endif
