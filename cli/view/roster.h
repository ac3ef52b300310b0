/* The fighters of a fight, numbered from 0 in the order that they joined. */
#ifndef CLI_VIEW_ROSTER_H
#define CLI_VIEW_ROSTER_H

#include "strikerank.h"
#include "support.h"

typedef struct roster_entry {
    const char *name;
    int number;
    int round; /* In which he joined. */
} roster_entry;

/* It borrows the fight's strings. */
typedef struct roster {
    LIST(roster_entry) in_order, by_name;
    int widest; /* Name, in columns. */
} roster;

roster gather_roster(const srk_fight *fight);
void free_roster(roster *fighters);

/* -1 if `name` is NULL or nobody's. */
int fighter_number(const roster *fighters, const char *name);

#endif
