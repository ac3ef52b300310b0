/* Random fighters and their gear. */
#include <string.h>

#include "study/check/bout.h"

enum { TRIES = 4, MOST_STATS = 100 };

/* The stats on one line, whose pieces follow the line's own in the same order. */
typedef struct sheet {
    srk_record *records[MOST_STATS];
    int count;
} sheet;

/* Numbers are given `percent` of the time, and the rest, which are oddities, far less often. */
static void write_stats(srk_bout *bout, sheet *written, srk_type owner, int percent,
                        const srk_bout_fighter *speaker) {
    int line = (int)bout->draft.pieces.count - 1;
    for (size_t i = 0; i < bout->rules->stat_count && written->count < MOST_STATS; i++) {
        const srk_stat_info *stat = &bout->rules->stats[i];
        srk_record *record = &bout->experience.stats[i];
        srk_type type = stat->domain.type;
        bool usual = type == SRK_TYPE_NUMBER || type == SRK_TYPE_DICE;
        if (stat->owner != owner || !srk_bout_can_write(bout, type, speaker) ||
            !srk_bout_chance(bout, usual ? percent : bout->oddity_percent) ||
            !srk_bout_chance(bout, srk_promise(record)))
            continue;
        written->records[written->count++] = record;
        srk_draft_begin(&bout->draft, SRK_PIECE_ITEM, line);
        srk_draft_write(&bout->draft, "%s", stat->names.items[0]);
        srk_bout_write_value(bout, &stat->domain, speaker);
    }
}

/* Strikes out the stat with the worst record, and gives that record. NULL if none is left. */
static srk_record *strike_suspect(srk_bout *bout, const sheet *written, int line) {
    srk_piece *stats = &bout->draft.pieces.items[line + 1];
    int worst = -1;
    for (int i = 0; i < written->count; i++)
        if (!stats[i].struck &&
            (worst < 0 || srk_promise(written->records[i]) <= srk_promise(written->records[worst])))
            worst = i;
    if (worst < 0)
        return NULL;
    stats[worst].struck = true;
    return written->records[worst];
}

/* Plays a line with fewer and fewer of its stats until it is no mistake. The last to go is blamed.
 */
static bool say_with_stats(srk_bout *bout, int line, int at, srk_type owner, int percent,
                           const srk_bout_fighter *speaker) {
    sheet written = {.count = 0};
    write_stats(bout, &written, owner, percent, speaker);
    srk_bout_add_moment(bout, line, at);
    srk_record *blamed = NULL;
    while (!srk_bout_try(bout, line)) {
        blamed = srk_bout_is_going(bout) ? strike_suspect(bout, &written, line) : NULL;
        if (!blamed) {
            srk_bout_take_back(bout, line);
            return false;
        }
    }
    if (blamed)
        blamed->tried++;
    for (int i = 0; i < written.count; i++) {
        written.records[i]->tried += !bout->draft.pieces.items[line + 1 + i].struck;
        written.records[i]->worked += !bout->draft.pieces.items[line + 1 + i].struck;
    }
    bout->now = at ? at : bout->now;
    return true;
}

static bool has_gear(const srk_bout_fighter *fighter, const char *name) {
    for (int i = 0; i < fighter->gear_count; i++)
        if (strcmp(fighter->gear[i].name, name) == 0)
            return true;
    return false;
}

static void add_gear(srk_bout *bout, srk_bout_fighter *fighter, srk_type type) {
    bool weapon = type == SRK_TYPE_WEAPON;
    for (int tries = 0; tries < TRIES && srk_bout_is_going(bout); tries++) {
        const char *name = srk_bout_pick_word(bout, srk_rules_known(bout->rules, type));
        if (!name || srk_bout_chance(bout, 15))
            name = weapon ? "cudgel" : "Hex";
        if (has_gear(fighter, name))
            continue;
        int line =
            srk_bout_begin_line(bout, fighter->piece, weapon ? "  weapon" : "  spell", "", "");
        srk_bout_write_name(bout, name);
        int percent = bout->settings.roll ? 98 : 60; /* Dice need more to be said. */
        if (say_with_stats(bout, line, 0, type, percent, fighter)) {
            fighter->gear[fighter->gear_count++] = (srk_bout_gear){type, name, line};
            return;
        }
    }
}

void srk_bout_add_fighter(srk_bout *bout, int at) {
    static const char *const names[SRK_BOUT_FIGHTERS] = {"Asta", "Broo", "Cora", "Dorn"};
    if (bout->fighter_count == SRK_BOUT_FIGHTERS)
        return;
    const char *name = names[bout->fighter_count];
    for (int tries = 0; tries < TRIES && srk_bout_is_going(bout); tries++) {
        int line = srk_bout_begin_line(bout, SRK_NO_PIECE, "fighter ", name,
                                       srk_bout_chance(bout, 10) ? " x2" : "");
        /* Most are described in full, but a script must also do without what is left unsaid. */
        int percent = srk_bout_chance(bout, bout->settings.roll ? 95 : 50) ? 98 : 65;
        if (!say_with_stats(bout, line, at, SRK_TYPE_FIGHTER, percent, NULL))
            continue;
        srk_bout_fighter *fighter = &bout->fighters[bout->fighter_count++];
        *fighter = (srk_bout_fighter){.name = name, .piece = line};
        for (int count = srk_bout_chance(bout, 5) ? 0 : srk_bout_pick(bout, 1, 4); count--;)
            add_gear(bout, fighter, SRK_TYPE_WEAPON);
        if (srk_bout_chance(bout, 40))
            add_gear(bout, fighter, SRK_TYPE_SPELL);
        return;
    }
}
