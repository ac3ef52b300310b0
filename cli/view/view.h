/* A fight's events, as people read them. */
#ifndef CLI_VIEW_VIEW_H
#define CLI_VIEW_VIEW_H

#include "printer.h"
#include "strikerank.h"
#include "view/roster.h"

enum { LETTER_COUNT = 26 };

/* What stays the same from round to round. */
typedef struct view {
    printer out;
    const srk_rules *rules;
    bool all_sources; /* Name the script behind every term, even a shipped one. */
    bool tight;       /* No blank line goes before a story. */
    roster fighters;
    const char *lettered[LETTER_COUNT]; /* The action that each of A to Z stands for, or NULL. */
} view;

typedef struct round_events {
    int number; /* 0 for what comes before the first. */
    int length; /* 0 if it has no fixed length. */
    LIST(const srk_event *) events;
    int stage, sr; /* How far it has come, if it is still being played. Otherwise 0. */
} round_events;

/* The rules' name, and each option that is not at its default. */
void print_rules(printer *out, const srk_rules *rules);

/* Prints every round to standard output. A round that was rewound is printed twice.
 */
void print_fight(const srk_rules *rules, const srk_fight *fight, bool all_sources);

/* The tracker: fighters by strike ranks, and a key. */
void print_grid(view *shown, const round_events *round);

/* What happens, in order. */
void print_story(view *shown, const round_events *round);

/* One of an action's strike ranks, as the ruleset's players count. */
int as_counted(const srk_event *event, int sr);

/* The reasons beneath one event of the story, each on a line at `indent`. */
void print_arithmetic(view *shown, const round_events *round, const srk_event *event, int indent);
void print_defences(printer *out, const srk_event *event, int indent);
void print_chances(printer *out, const srk_event *event, int indent);

#endif
