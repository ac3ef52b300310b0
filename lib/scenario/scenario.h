/* Whole fight files: reading them, playing them, and judging their `expect` lines. */
#ifndef SRK_SCENARIO_SCENARIO_H
#define SRK_SCENARIO_SCENARIO_H

#include "language/read.h"
#include "scenario/save.h"

/* ---- read_expect.c ---- */

typedef enum srk_check_kind {
    SRK_CHECK_LANDS,     /* `subject`'s action `name` lands on exactly `ranks`. */
    SRK_CHECK_REFUSED,   /* It is refused, for a reason that contains `words`. */
    SRK_CHECK_CANCELLED, /* Likewise. */
    SRK_CHECK_DEFENCE,   /* The defence `name` is open against a blow on `subject` on `at`. */
    SRK_CHECK_CHANCE,    /* `subject`'s chance `name` on `at` is `percent`. */
    SRK_CHECK_MODIFIERS, /* It has exactly `modifiers`. */
    SRK_CHECK_ROLL,      /* `subject` is told to roll, against `percent` or `words`. */
    SRK_CHECK_ORDER,     /* `actors` land blows and spells in that order. */
    SRK_CHECK_DECLARING, /* `actors` make their statements in that order. */
    SRK_CHECK_UNDEFINED, /* `words` are reported as undefined. */
    SRK_CHECK_NOTE,      /* A note contains `words`. */
    SRK_CHECK_TAKES, /* `subject` takes `percent` damage in all, in the location `words` if given.
                      */
    SRK_CHECK_DEALS, /* He deals that much, to `target` if given. */
    /* These are about `subject`'s sheet as the round ends. */
    SRK_CHECK_POINTS, /* He has `percent` left of the points `name`, in the location `words` if
                         given. */
    SRK_CHECK_STATE,  /* He is out if `name` is NULL, and otherwise in that state. */
    SRK_CHECK_STATUS, /* One of his conditions contains `words`. */
    SRK_CHECK_SPELL,  /* The spell `name` is on him, at `percent` points if given. */
} srk_check_kind;

typedef struct srk_check {
    srk_check_kind kind;
    int line, round;
    const char *text;

    const srk_named *subject;
    const srk_named *target; /* NULL for any. */
    const char *name;
    const char *words; /* NULL for any. */
    int at, percent;   /* SRK_NONE for any. */
    bool negated;      /* For "may not", "is not", "has no" and "rolls no". */
    bool simultaneous;
    bool ruling; /* It must be marked as a ruling. */

    size_t count; /* Of whichever list its kind has. */
    const int *ranks;
    const char *const *times; /* Beside `ranks`: the ruleset's name for one, if that was given. */
    const srk_modifier *modifiers;
    const srk_named *const *actors;
} srk_check;

/* Reads the rest of an `expect` line. */
srk_status srk__read_check(srk_parser *parser, srk_check *check);
/* The same, only to find its mistakes. */
srk_status srk__check_expect_line(srk_parser *parser);

/* Whether the check holds. `found` receives what happened, in words. */
bool srk__judge_check(const srk_check *check, const srk_fight *fight, srk_list *found);

/* ---- outline.c ---- */

/* A fighter's or a group's name, as a line has it. */
typedef struct srk_outline_name {
    srk_span written;
    const srk_named *named;
    const char *declared; /* For a member, his group's name. */
} srk_outline_name;

/* A line that is more than a comment. */
typedef struct srk_outline_line {
    int number;
    const char *kind; /* Its keyword, "statement" or "happening". */
    const char *who; /* Whom it declares, belongs to or begins with, as he was declared; or NULL. */
    srk_span comment;
    size_t first_name, name_count;
    /* For a line that declares something in words which the rules all have. */
    bool has_command, names_owner;
    srk_instruction command;
} srk_outline_line;

/* What each line of a text is, for an editor. It borrows the text. Start from {0}. */
typedef struct srk_outline {
    srk_scenario *scenario;
    SRK_VECTOR(srk_outline_line) lines;
    SRK_VECTOR(srk_outline_name) names; /* In the order of the text. */
    srk_mentions mentions;              /* Of the line being read. */
} srk_outline;

/* The text is UTF-8, and need have no fighters. Clear the outline even if this fails. */
srk_status srk__outline_read(const srk_context *context, srk_span text,
                             const srk_scenario_settings *settings, srk_outline *outline,
                             srk_error *error);
void srk__outline_clear(srk_outline *outline);

/* Adds the line that the parser has just read. `after` is the token after its keyword, and its
 * commands begin at `first`. */
srk_status srk__outline_line(srk_outline *outline, const srk_parser *parser, srk_span raw,
                             srk_keyword keyword, const srk_token *after, size_t first);

/* ---- rename_in_text.c ---- */

/* Writes the text into an empty buffer, with a fighter or a group called `to` on every line. */
srk_status srk__rename_in_text(const srk_context *context, srk_span text,
                               const srk_scenario_settings *settings, const char *who,
                               const char *to, srk_buffer *renamed, srk_error *error);

/* ---- scenario.c ---- */

/* The inside of a scenario. */

struct srk_scenario {
    const srk_context *context; /* The host's, or the script store's if it has one. */
    srk_arena arena;
    srk_rules *rules;
    uint64_t seed;
    bool has_seed;
    srk_instruction *commands; /* In the order that they apply. */
    size_t command_count;
    bool
        round_supplied; /* It has no round of its own, and was given one for its standing orders. */
    SRK_VECTOR(srk_check) checks; /* As written, and so by round. */
    const struct srk_included_file *included;
    uint64_t text_hash;
    srk_outline *outline; /* That is being made of it, or NULL. */

    /* The rest is for a save. */
    bool is_save;
    bool as_saved;               /* The host has changed neither its rules nor their options. */
    size_t live_first, live_end; /* Among the commands. */
    srk_appendix appendix;
    srk_script_store script_store;
};

/* A session has the written section of its save read, with or without fighters, and with its last
 * round left open. It gives the rest apart. */
typedef struct srk_session_reading {
    srk_numbered_lines head;
    srk_saved_scripts scripts;
    bool reloading;
    int format; /* Of the save that it was opened from, or 0. */
} srk_session_reading;

/* One thing that is to be other than a text has it: "Asta DEX" and "15", or "Broo x" and "3". */
typedef struct srk_variation {
    const char *what, *value;
} srk_variation;

/* One that has read nothing yet. NULL if memory ran out. */
srk_scenario *srk__scenario_new(const srk_context *context);

/* As srk_scenario_read, which gives NULL for `variation`. */
srk_status srk__scenario_read_varied(const srk_context *context, const char *text, size_t size,
                                     const srk_scenario_settings *settings,
                                     const srk_variation *variation, srk_scenario **scenario,
                                     srk_error *error);
/* The same, once the arguments have been checked. `session` may be NULL. */
srk_status srk__scenario_read_for(const srk_context *context, srk_span text,
                                  const srk_scenario_settings *settings,
                                  const srk_session_reading *session,
                                  const srk_variation *variation, srk_scenario **scenario,
                                  srk_error *error);

/* SRK_ERROR_LIMIT if a fight's text is too large to be read. */
srk_status srk__check_fight_size(const srk_context *context, size_t size, const char *name,
                                 srk_error *error);

/* ---- read_file.c ---- */

/* Reading a whole fight file into a scenario. */

/* ---- include.c ---- */

/* The files that one fight includes. Start from {.context, .arena, .from}. */
typedef struct srk_includes {
    const srk_context *context;
    srk_arena *arena;                    /* Holds their text and their paths. */
    const char *from;                    /* The fight's name, or NULL. */
    struct srk_included_file *files;     /* So that the host is asked for each just once. */
    const struct srk_include *innermost; /* That is being read. */
    size_t size;                         /* Of all that has been read, counting each time. */
} srk_includes;

/* Reads the rest of an `include` line, and calls `read` with each line of that file, while the
 * parser's line has its place. It may be called again from within `read`. */
srk_status srk__read_include(srk_includes *includes, srk_parser *parser,
                             srk_status (*read)(void *user, srk_span line), void *user);

/* Reads the rest of an included `rules` line, and loads what it names unless that is in use. */
srk_status srk__load_included_rules(srk_parser *parser, srk_rules **rules);

/* ---- read_file.c ---- */

typedef struct srk_file_reader {
    srk_parser parser;
    srk_scenario *scenario;
    srk_cursor start;
    int format;                     /* Of the save, or 0. */
    const srk_variation *variation; /* Or NULL. */
    srk_arena scratch;
    srk_map settled; /* The line that gave the rules, the seed and each option. */
    int faults;
    srk_includes includes;
    srk_rules
        *included_rules; /* What `parser.rulesets.included` points to, if it was loaded for that. */
    bool stack_is_included;               /* The fight has no `rules` line of its own, so far. */
    SRK_VECTOR(srk_instruction) commands; /* Those whose order is settled. */

    /* For a save. */
    srk_numbered_lines head;
    const char *head_stack; /* What its last `rules` line gives, or NULL. */
    srk_place head_stack_at;
} srk_file_reader;

/* Puts commands among those that are settled, ahead of the one at `index`. */
srk_status srk__insert_commands(srk_file_reader *r, size_t index, const srk_instruction *commands,
                                size_t count);

/* The same for all that the parser has scheduled, in order. It is left with none. */
srk_status srk__settle_schedule(srk_file_reader *r, size_t index);

/* Reads the rest of a `rules`, `option`, `seed` or `expect` line. `option` becomes the name of the
 * option, or "". With `forced`, it overrides a setting in the stack. */
srk_status srk__read_setting(srk_file_reader *r, srk_keyword keyword, bool forced,
                             const char **option);

/* `session` may be NULL. */
srk_status srk__read_file(srk_scenario *scenario, srk_span text,
                          const srk_scenario_settings *settings, const srk_session_reading *session,
                          const srk_variation *variation, srk_error *error);

/* ---- vary.c ---- */

/* These go before and after the reading of the lines, and do nothing if there is no variation. */
srk_status srk__vary_size(srk_file_reader *r);
srk_status srk__vary_stat_or_option(srk_file_reader *r);

/* ---- read_save.c ---- */

/* Reads the appendix, and has the scenario find its scripts there. `session` may be NULL. */
srk_status srk__open_save(srk_file_reader *r, const srk_scenario_settings *settings,
                          const srk_session_reading *session);

/* Finds the head's `rules` line. */
srk_status srk__prescan_head(srk_file_reader *r);
/* Gives options the defaults that they had in the save's format. */
void srk__use_saved_defaults(srk_file_reader *r);

/* Settles the `dice` and `rolled` lines, which go ahead of all else. */
srk_status srk__read_head_dice(srk_file_reader *r);

/* Takes the head's settings, and then the live section's lines one by one. `overridden` is whether
 * the host chose the rules. */
srk_status srk__read_live(srk_file_reader *r, bool overridden);

/* ---- replay_save.c ---- */

/* Which faults in a saved line only have it passed over. */
typedef enum srk_leniency {
    SRK_LENIENT_NEVER,
    SRK_LENIENT_RELOADING, /* A mistake, unless it would stop the clock. */
    SRK_LENIENT_PLAYING,   /* Any mistake. */
    SRK_LENIENT_OPENING,   /* Any fault at all, so that the GM gets the rest of his fight back. */
} srk_leniency;

/* A line of a save's live section. A scenario has read it already, and gives its `commands`. A
 * session gives its `text`, which may be several lines. */
typedef struct srk_saved_line {
    const srk_instruction *commands;
    size_t command_count;
    srk_span text;
    int number;    /* In the save, or 0. */
    srk_span said; /* What messages quote. It may be empty. */
} srk_saved_line;

/* Has the fight take the line again. `passed_over` becomes NULL if it does, or else a sentence in
 * `arena` that says why not. */
srk_status srk__replay_line(srk_fight *fight, const srk_saved_line *line, srk_leniency leniency,
                            srk_arena *arena, const char **passed_over, srk_error *error);

/* Plays it in a new fight, up to the moment when it was saved. A note tells of each line that no
 * longer applies and, with `check`, of each way in which the fight differs from the save's record.
 */
srk_status srk__replay_save(const srk_scenario *scenario, srk_fight *fight, bool check,
                            srk_error *error);

/* Says that a line is passed over, and why. `number` is 0 if it has none. NULL if memory ran out.
 */
const char *srk__format_passed_over(srk_arena *arena, int number, srk_span line,
                                    const srk_error *why);

#endif
