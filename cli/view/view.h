/* Fights, rulesets and results as people read them, with a section for each file. */
#ifndef CLI_VIEW_H
#define CLI_VIEW_H

#include "support/support.h"

/* roster.c ------------------------------------------------------------------------------------- */

/* One of a fighter's names. No two fighters ever have the same. */
typedef struct roster_entry {
    const char *name;
    int number;
    int round; /* The first in which he has it. */
} roster_entry;

/* It borrows the events' strings. */
typedef struct roster {
    LIST(roster_entry) in_order; /* As each joined. */
    LIST(roster_entry) by_name;  /* With the new names too. */
    LIST(roster_entry) renamed;  /* Just those, the latest last. */
    int widest;                  /* Name, in columns. */
} roster;

/* `forecast` may be NULL. */
roster collect_roster(const srk_fight *fight, const srk_forecast *forecast);
void free_roster(roster *fighters);

/* -1 if `name` is NULL, or has never been anybody's. */
int fighter_number(const roster *fighters, const char *name);

/* What he is called as a round ends. */
const char *name_in_round(const roster *fighters, int number, int round);

/* Whether it gives a fighter, or some of his gear, another name. */
bool is_renaming(const srk_event *event);

/* fight.c -------------------------------------------------------------------------------------- */

enum { LETTER_COUNT = 26 };

/* What stays the same from round to round. */
typedef struct fight_view {
    printer out;
    const srk_rules *rules;
    bool all_sources; /* Name the script behind every term, even a shipped one. */
    bool compact;     /* No blank line goes before a list of events. */
    bool with_ids;    /* Give each action's id, which a ruling may name it by. */
    roster fighters;
    const char *letter_actions[LETTER_COUNT]; /* What each of A to Z stands for, or NULL. */
} fight_view;

typedef struct round_events {
    int number; /* 0 for what comes before the first. */
    int length; /* 0 if it has no fixed length. */
    LIST(const srk_event *) events;
    int stage, sr; /* How far it has come, if it is still being played. Otherwise 0. */
} round_events;

/* The rules' name, and each option that is not at its default. */
void print_rules(printer *out, const srk_rules *rules);

/* Adds an event. That of a round's beginning starts the list afresh instead, and gives false. */
bool add_round_event(round_events *round, const srk_event *event);

/* What has happened in a round. The caller frees `events.items`. */
round_events collect_round(const srk_fight *fight, int number);

/* Prints every round to standard output. */
void print_fight(const srk_rules *rules, const srk_fight *fight, bool all_sources);

/* grid.c --------------------------------------------------------------------------------------- */

/* With its key. */
void print_grid(fight_view *view, const round_events *round);

/* grid_columns.c ------------------------------------------------------------------------------- */

enum {
    NARROWEST_COLUMN = 3,
    WIDEST_COLUMN = 16,
};

typedef struct grid_column {
    int stage;
    char *label;
    int width; /* The label's, and at least one space before it. */
    int panel; /* From 0. */
} grid_column;

typedef struct grid_columns {
    srk_axis *axis;
    LIST(grid_column) list; /* One for each of its ticks, or a spare one if it has none. */
    bool staged;            /* Some lie in a later stage, and have no name that says so. */
} grid_columns;

/* Every strike rank of the round if they fit in `room`, and otherwise only the times that occur. */
grid_columns choose_columns(const round_events *round, int room);
void free_columns(grid_columns *times);

/* grid_markers.c ------------------------------------------------------------------------------- */

enum {
    MARKER_IDLE = '.',
    MARKER_BUSY = '-',
    MARKER_BEGUN = '<',
    MARKER_CARRIED = '>',
    MARKER_CANCELLED = 'x',
    MARKER_HAPPENING = '!',
    MARKER_SEVERAL = '*', /* More than one cell can hold. */
    MARKER_OTHER = '+',   /* An action for which no letter was left. */
};

/* The markers that a grid has used. Start from {0}. */
typedef struct marker_set {
    bool has[128];
} marker_set;

/* An action keeps one letter for the whole fight: a capital, or a small one when it fails. */
char marker_for(fight_view *view, const srk_event *event);
style marker_style(char marker);

void print_key(fight_view *view, const marker_set *used);

/* event_list.c --------------------------------------------------------------------------------- */

void print_event_list(fight_view *view, const round_events *round);

/* event_details.c ------------------------------------------------------------------------------ */

/* The caller frees what these give. The first is srk_write_time's, and the second is one of an
 * action's strike ranks as the ruleset's players count: "SR 7" or "rank 14". */
char *format_time(const char *when, int stage, int sr);
char *format_rank(srk_sum sum, int sr);

/* The details beneath one event of the list, each on a line at `indent`. */
void print_arithmetic(fight_view *view, const round_events *round, const srk_event *event,
                      int indent);
void print_ban(fight_view *view, const srk_event *event, int indent);
void print_defences(printer *out, const srk_event *event, int indent);
void print_chances(printer *out, const srk_event *event, int indent);

/* table.c -------------------------------------------------------------------------------------- */

typedef struct table_cell {
    char *text; /* Owned by the table. */
    style look;
} table_cell;

/* Start from {.columns = …}, which counts the labels' own. Cells are added row by row, beginning
 * with the headings. */
typedef struct text_table {
    size_t columns;
    LIST(table_cell) cells;
} text_table;

void add_cell(text_table *table, style look, const char *format, ...) PRINTF_LIKE(3);

/* Fills the rest of the row with empty cells. */
void end_row(text_table *table);

/* Prints it, and frees its cells. */
void print_table(printer *out, text_table *table);

/* cards.c -------------------------------------------------------------------------------------- */

/* Prints to standard output. `labels` names each ruleset. */
void print_cards(const srk_handout *handout, srk_words labels);

/* sheet.c -------------------------------------------------------------------------------------- */

/* A time within `round` is given without its round. That may be SRK_NONE. */
void print_sheet(printer *out, const srk_rules *rules, const srk_data *sheet, int round);

/* Prints them all to standard output. */
void print_sheets(const srk_rules *rules, const srk_sheets *sheets);

/* sheet_values.c ------------------------------------------------------------------------------- */

/* These take NULL. A member that is missing, or is of another kind, gives NULL or `otherwise`. */
const char *text_at(const srk_data *object, const char *key);
int number_at(const srk_data *object, const char *key, int otherwise);

/* Whether it has a `now` and a `max`, as hit points do. */
bool is_gauge(const srk_data *value);
style gauge_style(const srk_data *gauge);

/* The caller frees what these give. `owner` is whose stats lend their names to the keys. */
char *sheet_label(const srk_rules *rules, srk_type owner, const char *key);
char *value_in_words(const srk_rules *rules, srk_type owner, const srk_data *value);
char *member_in_words(const srk_rules *rules, srk_type owner, const srk_data *member);
char *condition_in_words(const srk_data *condition, int this_round);

/* odds.c --------------------------------------------------------------------------------------- */

typedef struct odds_view {
    const srk_simulation *simulation;
    srk_words labels; /* One for each ruleset. */
    bool one_side;    /* Show nothing of any side but the one whose point of view it takes. */
} odds_view;

void print_odds(printer *out, const odds_view *view);
bool shows_side(const odds_view *view, size_t side);
/* The longer side of an interval, which may be lopsided. */
double margin_of(const srk_estimate *estimate);
/* Each adds one cell: "60.2% ±3.1", or "+0.4 ±3.6, noise". */
void add_estimate(text_table *grid, const srk_measure *measure, bool is_share);
void add_difference(text_table *grid, const srk_measure *measure, bool is_share);

/* fates.c -------------------------------------------------------------------------------------- */

void print_fates(printer *out, const odds_view *view);

/* sweep.c -------------------------------------------------------------------------------------- */

void print_sweep(printer *out, const srk_sweep *sweep);
void print_openings(printer *out, const srk_openings *openings);

/* compare_differences.c ------------------------------------------------------------------------ */

/* What each ruleset changes, in words. Unless `all`, only the most important of a long list. */
void print_differences(printer *out, const srk_comparison *comparison, bool all);

/* compare_timelines.c -------------------------------------------------------------------------- */

/* A row for each action, and a column for each ruleset. Unless `all`, what has no strike rank of
 * its own is left out where it does not differ. */
void print_timelines(printer *out, const srk_comparison *comparison, bool all);

/* ruleset.c ------------------------------------------------------------------------------------ */

/* Prints its options, words and scripts to standard output. */
void print_ruleset(const srk_rules *rules, const srk_rule_names *names);

/* ---- rule_names.c ---- */

/* With `on_page`, it leaves out the kinds that a ruleset's page has already. */
void print_rule_names(printer *out, const srk_rule_names *names, bool on_page);

/* One entry of that page. */
void print_option(printer *out, const srk_option_info *option);
void print_verb(printer *out, const srk_verb_info *verb);
void print_stat(printer *out, const srk_stat_info *stat);

/* The last separator differs from the others, as in "a, b or c". */
void put_words(printer *out, style look, srk_words words, const char *last_separator);

#endif
