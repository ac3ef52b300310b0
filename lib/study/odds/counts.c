/* The row of numbers that comes of one fight. */
#include <limits.h>
#include <string.h>

#include "fight/fight.h"
#include "rules/rules.h"
#include "study/odds/odds.h"

static bool list_sides(srk_arena *arena, const srk_fight *fight, srk_row_layout *layout) {
    srk_side_result result;
    while (srk__fight_side_result(fight, layout->side_count, &result))
        layout->side_count++;
    layout->sides = srk__arena_allocate(arena, layout->side_count * sizeof *layout->sides);
    for (size_t side = 0; layout->sides && srk__fight_side_result(fight, side, &result); side++) {
        if (!(layout->sides[side] = srk__arena_string(arena, result.name)))
            return false;
    }
    return layout->sides != NULL;
}

static int add_subject(srk_arena *arena, srk_row_layout *layout, const char *name, int side) {
    srk_fighter_odds *subject = &layout->subjects[layout->subject_count];
    *subject = (srk_fighter_odds){.name = srk__arena_string(arena, name), .side = (size_t)side};
    return subject->name ? (int)layout->subject_count++ : -1;
}

/* A member who is on another side than the first of his group stands alone. */
static bool add_fighter(srk_arena *arena, srk_row_layout *layout, size_t fighter,
                        const srk_fighter_result *result) {
    srk_subject_places *places = &layout->places[fighter];
    places->group = result->group_name ? layout->places[result->group].group : -1;
    if (result->group_name && (size_t)result->group == fighter &&
        (places->group = add_subject(arena, layout, result->group_name, result->side)) < 0)
        return false;
    if ((places->own = add_subject(arena, layout, result->name, result->side)) < 0)
        return false;
    if (places->group >= 0 && layout->subjects[places->group].side != (size_t)result->side)
        places->group = -1;
    if (places->group >= 0) {
        layout->subjects[places->group].members++;
        layout->subjects[places->own].group = layout->subjects[places->group].name;
    }
    return true;
}

static bool list_fighters(srk_arena *arena, const srk_fight *fight, srk_row_layout *layout) {
    srk_fighter_result result;
    while (srk__fight_fighter_result(fight, layout->fighter_count, &result))
        layout->fighter_count++;
    layout->places = srk__arena_allocate(arena, layout->fighter_count * sizeof *layout->places);
    layout->subjects =
        srk__arena_allocate(arena, 2 * layout->fighter_count * sizeof *layout->subjects);
    bool listed = layout->places && layout->subjects;
    for (size_t i = 0; listed && srk__fight_fighter_result(fight, i, &result); i++)
        listed = add_fighter(arena, layout, i, &result);
    return listed;
}

/* Two rulesets count the same thing if they give it the same name, and it is of the same kind. */
static int find_measure(const srk_measure_info *measures, size_t count,
                        const srk_measure_info *wanted) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(measures[i].name, wanted->name) == 0 && measures[i].of_side == wanted->of_side &&
            measures[i].is_share == wanted->is_share)
            return (int)i;
    }
    return -1;
}

static bool add_measure(srk_arena *arena, srk_row_layout *layout, srk_measure_info measure) {
    const char **texts[] = {&measure.name, &measure.label, &measure.help, &measure.headline};
    for (size_t i = 0; i < SRK_COUNT(texts); i++) {
        if (*texts[i] && !(*texts[i] = srk__arena_string(arena, *texts[i])))
            return false;
    }
    layout->measures[layout->measure_count++] = measure;
    return true;
}

static bool list_measures(srk_arena *arena, srk_fight *const *fights, size_t count,
                          srk_row_layout *layout) {
    size_t most = 0;
    for (size_t i = 0; i < count; i++)
        most += srk__fight_rules(fights[i])->measure_count;
    layout->measures = srk__arena_allocate(arena, most * sizeof *layout->measures);
    bool listed = layout->measures != NULL;
    for (size_t i = 0; i < count; i++) {
        const srk_rules *rules = srk__fight_rules(fights[i]);
        for (size_t j = 0; listed && j < rules->measure_count; j++) {
            if (find_measure(layout->measures, layout->measure_count, &rules->measures[j]) < 0)
                listed = add_measure(arena, layout, rules->measures[j]);
        }
    }
    int *own = layout->own_measures =
        listed ? srk__arena_allocate(arena, count * layout->measure_count * sizeof *own) : NULL;
    for (size_t i = 0; own && i < count; i++) {
        const srk_rules *rules = srk__fight_rules(fights[i]);
        for (size_t j = 0; j < layout->measure_count; j++)
            *own++ = find_measure(rules->measures, rules->measure_count, &layout->measures[j]);
    }
    return own != NULL;
}

bool srk__lay_out_row(srk_arena *arena, srk_fight *const *fights, size_t count,
                      srk_row_layout *layout) {
    return list_sides(arena, fights[0], layout) && list_fighters(arena, fights[0], layout) &&
           list_measures(arena, fights, count, layout);
}

static void add_measures(const srk_row_layout *layout, size_t scenario, bool of_side,
                         const int *given, int *row) {
    const int *own = layout->own_measures + scenario * layout->measure_count;
    for (size_t i = 0; i < layout->measure_count; i++) {
        if (own[i] < 0 || layout->measures[i].of_side != of_side)
            continue;
        int64_t sum = (int64_t)row[i] + given[own[i]];
        row[i] = sum > INT_MAX ? INT_MAX : sum < -INT_MAX ? -INT_MAX : (int)sum;
    }
}

void srk__fill_row(const srk_row_layout *layout, size_t scenario, const srk_fight *fight,
                   int rounds, int *row) {
    memset(row, 0, srk__row_width(layout) * sizeof *row);
    row[SRK_COUNT_DRAWS] = true;
    row[SRK_COUNT_ROUNDS] = rounds;
    srk_side_result side;
    for (size_t i = 0; i < layout->side_count && srk__fight_side_result(fight, i, &side); i++) {
        int *counts = row + srk__side_place(layout, i);
        row[SRK_COUNT_DRAWS] &= !side.won;
        counts[SRK_COUNT_WINS] = side.won;
        counts[SRK_COUNT_FIRST_BLOWS] = side.struck_first;
        counts[SRK_COUNT_LOST] = side.lost;
        counts[SRK_COUNT_SPOILED] = side.spoiled;
        add_measures(layout, scenario, true, side.measures, counts + SRK_SIDE_COUNTS);
    }
    srk_fighter_result fighter;
    for (size_t i = 0; i < layout->fighter_count && srk__fight_fighter_result(fight, i, &fighter);
         i++) {
        srk_subject_places places = layout->places[i];
        add_measures(layout, scenario, false, fighter.measures,
                     row + srk__subject_place(layout, (size_t)places.own));
        if (places.group >= 0)
            add_measures(layout, scenario, false, fighter.measures,
                         row + srk__subject_place(layout, (size_t)places.group));
    }
}
