/* The names that a fight has declared. */
#ifndef SRK_FORMAT_TEXT_ROSTER_H
#define SRK_FORMAT_TEXT_ROSTER_H

#include "base/map.h"
#include "fight/instruction.h"
#include "format/text/words.h"

/* After all that lands on strike rank `at` of a round. Round 0 comes before the first. */
typedef struct srk_moment {
    int round, at;
    /* From a round's first `next` on, lines apply as written, and this is the line's number.
     * Otherwise 0. */
    int line;
} srk_moment;

static inline bool srk_moment_before(srk_moment a, srk_moment b) {
    if (a.round != b.round)
        return a.round < b.round;
    return a.line != b.line ? a.line < b.line : a.at < b.at;
}

/* A fighter, a group, a weapon, a spell, or a stat's text such as the name of a side. */
typedef struct srk_named {
    srk_type type;
    const char *name;
    int line;
    srk_moment since;
    int members; /* How many there are, if it is a group. */
    /* Gear is in the kit of the fighter or group that it was given to. A member has his own, and
     * his group's. For anyone else the two are the same. */
    int kit, group_kit;
} srk_named;

/* Start from srk_roster_in. The arena holds everything, so there is nothing to free. */
typedef struct srk_roster {
    srk_map index;
    const srk_named **entries;
    size_t count, capacity;
    size_t longest_name; /* In bytes. */
    int64_t fighter_count;
    bool members_differ; /* Some member of a group has gear of his own. */
} srk_roster;

srk_roster srk_roster_in(srk_arena *arena);

/* Adds the names that a command declares, which it borrows. One that is there already is left as it
 * is, so a command may be learnt twice. False if memory ran out. */
bool srk_roster_learn(srk_roster *roster, const srk_instruction *command, srk_moment since);

/* `owner` matters only for a weapon or a spell. Entries never move. */
const srk_named *srk_roster_find(const srk_roster *roster, srk_type type, const srk_named *owner,
                                 srk_span name);
/* As srk_roster_find, but gear that any one member of the group `owner` has counts too. */
const srk_named *srk_roster_find_clash(const srk_roster *roster, srk_type type,
                                       const srk_named *owner, srk_span name);
/* Takes the longest such name, quoted or not. */
const srk_named *srk_roster_take(const srk_roster *roster, srk_type type, const srk_named *owner,
                                 const srk_token **at);
/* Each such name in turn, then NULL. Start `*index` from 0. */
const srk_named *srk_roster_next(const srk_roster *roster, srk_type type, const srk_named *owner,
                                 size_t *index);

/* Writes the name of a group's member, counting from 1. */
void srk_member_name(const char *group, int number, char name[SRK_NAME_SIZE]);

#endif
