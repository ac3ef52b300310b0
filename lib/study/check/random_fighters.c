/* Random fighters and their gear. */
#include <string.h>

#include "study/check/check.h"

enum { TRIES = 4, MOST_STATS = 100 };

/* The stats on one line, whose pieces follow the line's own in the same order. */
typedef struct stat_line {
    srk_success_count *records[MOST_STATS];
    int count;
} stat_line;

/* Numbers are given `percent` of the time, and the rest, which are oddities, far less often. */
static void write_stats(srk_fight_generator *generator, stat_line *written, srk_type owner,
                        int percent, const srk_generator_fighter *speaker) {
    int line = (int)generator->fight_text.pieces.count - 1;
    for (size_t i = 0; i < generator->rules->stat_count && written->count < MOST_STATS; i++) {
        const srk_stat_info *stat = &generator->rules->stats[i];
        srk_success_count *record = &generator->successes.stats[i];
        srk_type type = stat->domain.type;
        bool usual = type == SRK_TYPE_NUMBER || type == SRK_TYPE_DICE;
        int likely = usual ? percent : generator->oddity_percent;
        if (stat->rare)
            likely = generator->oddity_percent / 3;
        if ((!usual || stat->rare) &&
            (srk__generator_is_aimed_at(generator, stat->key) ||
             srk__generator_pick_own_word(generator, stat->domain.choices)))
            likely = 50;
        if (stat->owner != owner || !srk__generator_can_write(generator, type, speaker) ||
            !srk__generator_chance(generator, likely) ||
            !srk__generator_chance(generator, srk__pick_weight(record)))
            continue;
        written->records[written->count++] = record;
        srk__fight_text_begin(&generator->fight_text, SRK_PIECE_ITEM, line);
        srk__fight_text_write(&generator->fight_text, "%s", stat->names.items[0]);
        srk__generator_write_value(generator, &stat->domain, speaker);
    }
}

/* Removes the stat with the worst record, and gives that record. NULL if none is left. */
static srk_success_count *remove_suspect(srk_fight_generator *generator, const stat_line *written,
                                         int line) {
    srk_piece *stats = &generator->fight_text.pieces.items[line + 1];
    int worst = -1;
    for (int i = 0; i < written->count; i++)
        if (!stats[i].removed && (worst < 0 || srk__pick_weight(written->records[i]) <=
                                                   srk__pick_weight(written->records[worst])))
            worst = i;
    if (worst < 0)
        return NULL;
    stats[worst].removed = true;
    return written->records[worst];
}

/* Plays a line with fewer and fewer of its stats until it is no mistake. The last to go is blamed.
 */
static bool say_with_stats(srk_fight_generator *generator, int line, int at, srk_type owner,
                           int percent, const srk_generator_fighter *speaker) {
    stat_line written = {.count = 0};
    write_stats(generator, &written, owner, percent, speaker);
    srk__generator_add_moment(generator, line, at);
    srk_success_count *blamed = NULL;
    while (!srk__generator_try(generator, line)) {
        blamed =
            srk__generator_is_going(generator) ? remove_suspect(generator, &written, line) : NULL;
        if (!blamed) {
            srk__generator_take_back(generator, line);
            return false;
        }
    }
    if (blamed)
        blamed->tried++;
    for (int i = 0; i < written.count; i++) {
        written.records[i]->tried += !generator->fight_text.pieces.items[line + 1 + i].removed;
        written.records[i]->worked += !generator->fight_text.pieces.items[line + 1 + i].removed;
    }
    generator->now = at ? at : generator->now;
    return true;
}

static bool has_gear(const srk_generator_fighter *fighter, const char *name) {
    for (int i = 0; i < fighter->gear_count; i++)
        if (strcmp(fighter->gear[i].name, name) == 0)
            return true;
    return false;
}

static void add_gear(srk_fight_generator *generator, srk_generator_fighter *fighter,
                     srk_type type) {
    bool weapon = type == SRK_TYPE_WEAPON;
    for (int tries = 0; tries < TRIES && srk__generator_is_going(generator); tries++) {
        const char *name =
            srk__generator_pick_word(generator, srk_rules_known(generator->rules, type));
        if (!name || srk__generator_chance(generator, 15))
            name = weapon ? "cudgel" : "Hex";
        if (has_gear(fighter, name))
            continue;
        int line = srk__generator_begin_line(generator, fighter->piece,
                                             weapon ? "  weapon" : "  spell", "", "");
        srk__generator_write_name(generator, name);
        /* Dice need more to be said. Without them, gear is often left as the ruleset knows it. */
        int percent = generator->settings.roll ? 98 : srk__generator_chance(generator, 50) ? 60 : 0;
        if (say_with_stats(generator, line, 0, type, percent, fighter)) {
            fighter->gear[fighter->gear_count++] = (srk_generator_gear){type, name, line};
            return;
        }
    }
}

void srk__generator_add_fighter(srk_fight_generator *generator, int at) {
    static const char *const names[SRK_GENERATOR_FIGHTERS] = {"Asta", "Broo", "Cora", "Dorn"};
    if (generator->fighter_count == SRK_GENERATOR_FIGHTERS)
        return;
    const char *name = names[generator->fighter_count];
    for (int tries = 0; tries < TRIES && srk__generator_is_going(generator); tries++) {
        int line = srk__generator_begin_line(generator, SRK_NO_PIECE, "fighter ", name,
                                             srk__generator_chance(generator, 10) ? " x2" : "");
        /* A script must do without what is left unsaid. Dice need more to be said. */
        int percent = 98;
        if (srk__generator_chance(generator, generator->settings.roll ? 35 : 70))
            percent = generator->settings.roll ? 75 : 55;
        if (!say_with_stats(generator, line, at, SRK_TYPE_FIGHTER, percent, NULL))
            continue;
        srk_generator_fighter *fighter = &generator->fighters[generator->fighter_count++];
        *fighter = (srk_generator_fighter){.name = name, .piece = line};
        for (int count = srk__generator_chance(generator, 5) ? 0
                                                             : srk__generator_pick(generator, 1, 4);
             count--;)
            add_gear(generator, fighter, SRK_TYPE_WEAPON);
        if (srk__generator_chance(generator, 40))
            add_gear(generator, fighter, SRK_TYPE_SPELL);
        return;
    }
}
