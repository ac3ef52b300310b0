/* What the operations of the protocol have in common. */
#ifndef SRK_PROTOCOL_PROTOCOL_H
#define SRK_PROTOCOL_PROTOCOL_H

#include <stdatomic.h>

#include "protocol/request.h"
#include "render/json.h"
#include "study/study.h"

/* ---- request_context.c ---- */

typedef struct srk_given_scripts srk_given_scripts;

typedef struct srk_request_context {
    srk_context *context;
    const srk_context *host;
    srk_given_scripts *scripts;
    srk_arena arena;
    srk_map host_paths; /* Those of the scripts that the host's reader has found. */
    bool barred; /* A path was not passed on to that reader, for leading out of its folders. */
} srk_request_context;

extern const srk_json_shape srk__scripts_shape, srk__limits_shape;

/* Copies the request's `scripts` and `limits`. */
srk_status srk__request_context_new(const srk_context *host, const json_t *request,
                                    srk_request_context **request_context, srk_fault *fault);
void srk__request_context_free(srk_request_context *request_context);

/* Reloads a session that was opened in that context, with `scripts` in place of those of the same
 * names. After an error the context is as it was. */
srk_status srk__request_context_reload(srk_request_context *request_context, json_t *scripts,
                                       srk_session *session, srk_fault *fault);

/* ---- call.c ---- */

typedef struct srk_open_fight {
    char name[SRK_MAX_ID + 1];
    srk_request_context *request_context;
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

    srk_arena arena;                      /* Lasts as long as the call. */
    srk_request_context *request_context; /* For an operation that takes `scripts` and `limits`. */
    srk_buffer *reply;                    /* The operation adds the members of its result. */

    srk_fault *fault;
    srk_error *error; /* The fault's. */
    int ruleset;      /* Which of a list of rulesets the error arose under, or SRK_NONE. */
    const srk_session *session; /* Of the open fight that it is about, if any. */
    bool changed;               /* A fight has changed, which even a reply that fails must say. */
} srk_call;

typedef struct srk_op {
    const char *name;
    srk_status (*perform)(srk_call *call);
    const srk_member *fields;
} srk_op;

/* Each ends in {0}. */
extern const srk_op srk__ruleset_ops[], srk__study_ops[], srk__primitive_ops[], srk__fight_ops[],
    srk__question_ops[], srk__roll_ops[], srk__outline_ops[], srk__view_ops[];

/* The fight's events from `from` on, and its clock. */
srk_status srk__reply_change(srk_call *call, const srk_session *session, size_t from);
void srk__reply_forecast(srk_buffer *reply, const char *key, const srk_forecast *forecast);
void srk__reply_fighters(srk_buffer *reply, const srk_situation *situation);

extern const srk_member srk__no_fields[];

/* What goes with `rules`. */
// clang-format off
#define SRK_RULES_FIELDS                                                                           \
    {"options", &srk__values_shape, false},                                                         \
    {"scripts", &srk__scripts_shape, false},                                                        \
    {"limits", &srk__limits_shape, false}

#define SRK_TEXT_FIELDS(rules_shape)                                                               \
    {"text", &srk__text_shape, true},                                                              \
    {"name", &srk__text_shape, false},                                                             \
    {"rules", (rules_shape), false},                                                               \
    SRK_RULES_FIELDS,                                                                              \
    {"rivals", SRK_LIST_OF(&srk__text_shape, SRK_MAX_RULESETS), false}
// clang-format on

/* Makes the call's request context. */
srk_status srk__call_make_context(srk_call *call);
/* Zeroed room for `count` things that lasts as long as the call. On NULL, the error is set. */
void *srk__call_allocate(srk_call *call, size_t count, size_t size);
/* One of `options` as the library takes it: "12", "true" or "additive". NULL if memory ran out. */
const char *srk__call_option_text(srk_call *call, const json_t *value);
/* A list of strings in the request, or none if it is left out. */
srk_status srk__call_words(srk_call *call, const char *key, srk_words *words);
/* The request's `options`, each as "NAME=VALUE". */
srk_status srk__call_options(srk_call *call, srk_words *options);
/* `stack` with the request's `tactics` on top. Either may be NULL. */
srk_status srk__call_stack(srk_call *call, const char **stack);
/* Unless this fails, the reply can be ended with no more memory. */
srk_status srk__call_reserve_reply(srk_call *call);
/* What errors call the request's `text`. */
const char *srk__call_text_name(const srk_call *call);
/* An error's members, for an object that has been begun. */
void srk__reply_error(srk_buffer *reply, const srk_error *error);

/* ---- open_fights.c ---- */

// clang-format off
#define SRK_FIGHT_FIELD {"fight", &srk__text_shape, true}
#define SRK_LINE_FIELDS                                                                            \
    SRK_FIGHT_FIELD,                                                                               \
    {"line", &srk__text_shape, false},                                                             \
    {"command", &srk__command_shape, false}
// clang-format on

extern const srk_member srk__fight_fields[]; /* Just SRK_FIGHT_FIELD. */

/* The fight that the request names. The pointer lasts until another is opened or closed. */
srk_status srk__fights_find(srk_call *call, srk_open_fight **fight);
/* Fails if the request has any of these, which an open fight would leave unused. */
srk_status srk__fights_refuse_beside(srk_call *call, srk_words fields);

/* Gives a new fight the name that the request asks for, or else one that is free, and makes room
 * for it among the others. */
srk_status srk__fights_prepare(srk_call *call, srk_open_fight *fight);

void srk__fights_close(srk_server *server, srk_open_fight *fight);

/* Reads SRK_LINE_FIELDS. If `*line` is NULL, `command` is filled in. */
srk_status srk__call_line(srk_call *call, const char **line, srk_command *command);

srk_status srk__call_add_clock(srk_call *call, srk_fight *fight);

/* ---- command_json.c ---- */

extern const srk_json_shape srk__command_shape, srk__deeds_shape;

/* The command borrows from the request and the call. */
srk_status srk__command_from_json(srk_call *call, const json_t *object, srk_command *command);
/* Likewise, for its deeds alone. */
srk_status srk__deeds_from_json(srk_call *call, const json_t *list, srk_command *command);

void srk__reply_deed(srk_buffer *reply, const char *key, const srk_deed *deed);

/* ---- rules_json.c ---- */

/* Adds the members of the result of `rules`. With `source`, each script has its text. */
void srk__describe_rules(srk_buffer *reply, const srk_rules *rules, bool source);
void srk__describe_rule_names(srk_buffer *reply, const srk_rule_names *names);

/* ---- ruleset_runs.c ---- */

/* Start from {0}, and clear it whether or not all went well. */
typedef struct srk_ruleset_runs {
    size_t count;
    srk_roller roller; /* For playing them, if not the seed's dice. */
    srk_scenario *scenarios[SRK_MAX_RULESETS];
    srk_fight *fights[SRK_MAX_RULESETS];
    srk_comparison *comparison;
    srk_simulation *odds;
} srk_ruleset_runs;

/* A request's text, and how it is to be read. It borrows from the call. */
typedef struct srk_text_reading {
    srk_fight_source fight;
    srk_scenario_settings settings;
    srk_words stacks;
    const char *rivals[SRK_MAX_RULESETS], *own[SRK_MAX_RULESETS];
} srk_text_reading;

srk_status srk__runs_prepare(srk_call *call, srk_text_reading *reading);
srk_status srk__runs_read(srk_call *call, srk_ruleset_runs *runs);
void srk__runs_clear(srk_ruleset_runs *runs);

/* Each fills in its part, as the request's `seed`, `fights` and the like say. */
srk_status srk__runs_play(srk_call *call, srk_ruleset_runs *runs, bool windows);
srk_status srk__runs_compare(srk_call *call, srk_ruleset_runs *runs);
srk_status srk__runs_simulate(srk_call *call, srk_ruleset_runs *runs);

/* Where a long request's reports of progress go. */
typedef struct srk_progress_reports {
    const srk_call *call;
    int64_t total; /* For a simulation, which does not say. */
    int64_t next_ms;
} srk_progress_reports;

/* From the request's `fights`, `within` and the like. `usual` is the fights if it gives neither. */
srk_status srk__odds_settings(srk_call *call, int usual, srk_progress_reports *reports,
                              srk_sweep_settings *settings);

/* ---- import_op.c ---- */

extern const srk_member srk__import_fields[];

srk_status srk__import_text(srk_call *call);

/* ---- timeline_op.c ---- */

extern const srk_member srk__timeline_fields[];

srk_status srk__order_plans(srk_call *call);

#endif
