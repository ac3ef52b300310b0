/* One request as it is being answered, and the operations that answer. To add an operation,
 * describe it in the file for its kind, and give it a place in schemas/ and
 * docs/reference/protocol.md. */
#ifndef SRK_PROTOCOL_CALL_H
#define SRK_PROTOCOL_CALL_H

#include <stdatomic.h>

#include "protocol/envelope.h"
#include "protocol/reply.h"
#include "protocol/shelf.h"

typedef struct srk_open_fight {
    char name[SRK_MAX_ID + 1];
    srk_shelf *shelf;
    srk_session *session;
} srk_open_fight;

struct srk_server {
    const srk_context *context;
    const srk_allocator *allocator;
    SRK_VECTOR(srk_open_fight) fights; /* In the order that they were opened. */
    uint64_t names_made;
    srk_roller roller;
    atomic_bool interrupted;
};

typedef struct srk_call {
    srk_server *server;
    const char *id;  /* As JSON. */
    json_t *request; /* It has been checked against the operation's fields. */
    srk_writer writer;
    void *user;

    srk_arena arena;   /* Lasts as long as the call. */
    srk_shelf *shelf;  /* For an operation that takes `scripts` and `limits`. */
    srk_buffer *reply; /* The operation adds the members of its result. */

    srk_fault *fault;
    srk_error *error; /* The fault's. */
    int ruleset;      /* Which of a list of rulesets the error arose under, or SRK_NONE. */
    bool changed;     /* A fight has changed, which even a reply that fails must say. */
} srk_call;

typedef struct srk_op {
    const char *name;
    srk_status (*perform)(srk_call *call);
    const srk_member *fields;
} srk_op;

/* Each ends in {0}. */
extern const srk_op srk_ruleset_ops[], srk_study_ops[], srk_primitive_ops[], srk_fight_ops[],
    srk_question_ops[];

extern const srk_member srk_no_fields[];

/* What goes with `rules`. */
// clang-format off
#define SRK_RULES_FIELDS                                                                           \
    {"options", &srk_values_shape, false},                                                         \
    {"scripts", &srk_scripts_shape, false},                                                        \
    {"limits", &srk_limits_shape, false}
// clang-format on

/* Makes the call's shelf. */
srk_status srk_call_shelve(srk_call *call);
/* Zeroed room for `count` things that lasts as long as the call. On NULL, the error is set. */
void *srk_call_allocate(srk_call *call, size_t count, size_t size);
/* One of `options` as the library takes it: "12", "true" or "additive". NULL if memory ran out. */
const char *srk_call_option_text(srk_call *call, const json_t *value);
/* The request's `options`, each as "NAME=VALUE". */
srk_status srk_call_options(srk_call *call, srk_words *options);
/* `stack` with the request's `tactics` on top. Either may be NULL. */
srk_status srk_call_stack(srk_call *call, const char **stack);
/* Unless this fails, the reply can be ended with no more memory. */
srk_status srk_call_secure_reply(srk_call *call);
/* What errors call the request's `text`. */
const char *srk_call_text_name(const srk_call *call);

#endif
