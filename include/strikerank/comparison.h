/* Rulesets side by side, as data, as a picture and as a report. */
#ifndef STRIKERANK_COMPARISON_H
#define STRIKERANK_COMPARISON_H

#include "simulation.h"

SRK_BEGIN

/* One fight as several rulesets played it, action by action. Each ruleset has a column, and is
 * compared with the one in column 0. */
typedef struct srk_comparison srk_comparison;

/* The fights must have been played from the same text, and must outlive the comparison unchanged.
 * One is enough: nothing then differs, but it can still be drawn. */
SRK_API srk_status srk_comparison_new(const srk_fight *const *fights, size_t count,
                                      srk_comparison **comparison, srk_error *error);
/* The same, fit to show one side: it has nothing of what the others do, or of their chances. A
 * report of it leaves them out of the odds too. A NULL `side` is everyone. */
SRK_API srk_status srk_comparison_new_for(const srk_fight *const *fights, size_t count,
                                          const char *side, srk_comparison **comparison,
                                          srk_error *error);
SRK_API void srk_comparison_free(srk_comparison *comparison);

typedef struct srk_column {
    const char *label; /* What sentences call the ruleset: its name, unless that is long. */
    const char *name;
    bool needs_key; /* The label leaves out more of the name than column 0's name would supply. */
    const char *title;
    int round_length; /* 0 if rounds have no fixed length. */
    bool by_order; /* Its times and column 0's are not on one scale, so only order is compared. */
    size_t difference_count;
} srk_column;

typedef enum srk_fate {
    SRK_FATE_ABSENT = 0,     /* It does not arise under this ruleset. */
    SRK_FATE_LANDS = 1,      /* Or, for a happening, happens. */
    SRK_FATE_STANDS = 2,     /* It is accepted and has no strike rank, like a parry. */
    SRK_FATE_UNFINISHED = 3, /* It is still under way when the fight ends. */
    SRK_FATE_CANCELLED = 4,
    SRK_FATE_NO_FIT = 5,
    SRK_FATE_REFUSED = 6, /* For any other reason. */
    SRK_FATE_UNDEFINED = 7,
} srk_fate;

/* What became of an action under one ruleset. */
typedef struct srk_course {
    srk_fate fate;
    const srk_event *event; /* The one that settled it. NULL if it is absent. */
    /* When it starts and lands, or would have, counted from the beginning of its row's round. They
     * are SRK_NONE if it has no such time. */
    int start, end;
    int place;           /* From 1, among the actions that land in one round. Otherwise 0. */
    bool differs;        /* From column 0, in its fate or its time. */
    const char *summary; /* Such as "SR 7", "SR 2 of round 3" or "does not fit". */
    const char *detail;  /* Its arithmetic, and the reason if it does not land. May be "". */
} srk_course;

/* One action or happening, or one word that some ruleset lacks. */
typedef struct srk_row {
    int round; /* In which it was declared. */
    int line;
    const char *actor; /* NULL for an option. */
    const char *text;
    bool is_action;
    /* `actor`, and the others of his group who fare exactly as he does, such as "Broo 1-20". NULL
     * where a table can leave the row out: for those others, and for a word that is only a stat, an
     * option or the like. */
    const char *who;
    const srk_course *courses; /* One for each column. */
} srk_row;

typedef enum srk_difference_kind {
    SRK_DIFFERENCE_CLOCK = 0, /* Rounds have another length, or time is told in another way. */
    SRK_DIFFERENCE_ORDER = 1,
    SRK_DIFFERENCE_NO_FIT = 2,
    SRK_DIFFERENCE_FITS = 3,
    SRK_DIFFERENCE_ROUND = 4, /* It lands in another round. */
    SRK_DIFFERENCE_CANCELLED = 5,
    SRK_DIFFERENCE_REFUSED = 6,
    SRK_DIFFERENCE_ALLOWED = 7, /* It is no longer cancelled or refused. */
    SRK_DIFFERENCE_MOVED = 8,
    SRK_DIFFERENCE_ADDED = 9,    /* Only this column's rules bring it about. */
    SRK_DIFFERENCE_DROPPED = 10, /* Only column 0's do. */
    SRK_DIFFERENCE_CHANGED = 11, /* It has another target, weapon or result. */
    SRK_DIFFERENCE_DEFENCE = 12,
    SRK_DIFFERENCE_CHANCE = 13,
    SRK_DIFFERENCE_UNDEFINED = 14,  /* Under one of the two. */
    SRK_DIFFERENCE_ROLL = 15,       /* The rules call for another roll, or for none. */
    SRK_DIFFERENCE_STATEMENTS = 16, /* They are made in another order. */
} srk_difference_kind;

/* One difference covers all the fighters and rounds for which it is the same. */
typedef struct srk_difference {
    srk_difference_kind kind;
    const char *name; /* The kind, as JSON spells it. */
    size_t column;
    const char *text;  /* A sentence. */
    const char *cause; /* Such as "magic points: 1 under rqg, 2 under rqg-quickstart", or NULL. */
    srk_words terms;   /* The names of the terms that are to blame. */
    const size_t *rows;
    size_t row_count;
} srk_difference;

SRK_API const srk_column *srk_comparison_column(const srk_comparison *comparison, size_t index);
/* Round by round, in the order that they land in column 0. */
SRK_API const srk_row *srk_comparison_row(const srk_comparison *comparison, size_t index);
/* Column by column, and the weightiest first. */
SRK_API const srk_difference *srk_comparison_difference(const srk_comparison *comparison,
                                                        size_t index);

/* Each of these writes a whole document, in which whatever users and scripts wrote is only text.
 * `odds` may be NULL, and must otherwise be of the same rulesets in the same order. After an error
 * the document is incomplete. */

/* One object on one line, without the newline. docs/reference/comparisons.md describes it. */
SRK_API srk_status srk_comparison_write_json(const srk_comparison *comparison,
                                             const srk_simulation *odds, srk_writer writer,
                                             void *user);
/* The timelines. They show the windows for defence if the fights were played with `windows`. */
SRK_API srk_status srk_comparison_write_svg(const srk_comparison *comparison, srk_writer writer,
                                            void *user);
/* A report that needs no other file, no script and no network. */
SRK_API srk_status srk_comparison_write_html(const srk_comparison *comparison, const char *title,
                                             const srk_simulation *odds, srk_writer writer,
                                             void *user);

SRK_END

#endif
