/* A simulation's odds as JSON. */
#include "render/json.h"
#include "study/odds/odds.h"

static void add_estimate(srk_buffer *json, const srk_estimate *estimate) {
    srk__json_real(json, "mean", estimate->mean);
    srk__json_real(json, "low", estimate->low);
    srk__json_real(json, "high", estimate->high);
}

void srk__json_measure(srk_buffer *json, const char *key, const srk_measure *measure,
                       bool compared) {
    srk__json_object(json, key);
    srk__json_number(json, "total", measure->total);
    add_estimate(json, &measure->estimate);
    if (compared) {
        srk__json_object(json, "difference");
        add_estimate(json, &measure->difference);
        srk__json_flag(json, "noise", measure->noise);
        srk__json_end_object(json);
    }
    srk__json_end_object(json);
}

static void add_measures(srk_buffer *json, const srk_simulation *simulation, size_t scenario,
                         const srk_measure *const *measures) {
    const srk_row_layout *layout = &simulation->layout;
    for (size_t i = 0; i < layout->measure_count; i++) {
        if (measures[i])
            srk__json_measure(json, layout->measures[i].name, measures[i],
                              scenario > 0 && srk__counts_measure(layout, 0, i));
    }
}

static void add_sides(srk_buffer *json, const srk_simulation *simulation, size_t scenario) {
    const srk_side_odds *side;
    srk__json_list(json, "sides");
    for (size_t i = 0; (side = srk_simulation_side(simulation, scenario, i)); i++) {
        srk__json_object(json, NULL);
        srk__json_text(json, "name", side->name);
        srk__json_text(json, "summary", side->summary);
        srk__json_text(json, "effect", side->effect);
        srk__json_measure(json, "wins", &side->wins, scenario > 0);
        srk__json_measure(json, "first_blows", &side->first_blows, scenario > 0);
        srk__json_measure(json, "lost", &side->lost, scenario > 0);
        srk__json_measure(json, "spoiled", &side->spoiled, scenario > 0);
        add_measures(json, simulation, scenario, side->measures);
        srk__json_end_object(json);
    }
    srk__json_end_list(json);
}

static void add_fighters(srk_buffer *json, const srk_simulation *simulation, size_t scenario,
                         bool groups) {
    static const char *const effects[] = {NULL, "helped", "hurt"};
    const srk_fighter_odds *fighter;
    srk__json_list(json, groups ? "groups" : "fighters");
    for (size_t i = 0; (fighter = srk_simulation_fighter(simulation, scenario, i)); i++) {
        if ((fighter->members > 0) != groups)
            continue;
        srk__json_object(json, NULL);
        srk__json_text(json, "name", fighter->name);
        srk__json_text(json, "side", simulation->layout.sides[fighter->side]);
        srk__json_text(json, "group", fighter->group);
        srk__json_number_if_any(json, "members", groups ? fighter->members : SRK_NONE);
        srk__json_text(json, "effect", effects[fighter->effect]);
        add_measures(json, simulation, scenario, fighter->measures);
        srk__json_end_object(json);
    }
    srk__json_end_list(json);
}

static void describe_measures(srk_buffer *json, const srk_row_layout *layout, size_t scenario) {
    srk__json_list(json, "measures");
    for (size_t i = 0; i < layout->measure_count; i++) {
        if (srk__counts_measure(layout, scenario, i))
            srk__json_measure_info(json, &layout->measures[i]);
    }
    srk__json_end_list(json);
}

void srk__json_measure_info(srk_buffer *json, const srk_measure_info *measure) {
    srk__json_object(json, NULL);
    srk__json_text(json, "name", measure->name);
    srk__json_text(json, "of", measure->of_side ? "side" : "fighter");
    srk__json_flag(json, "share", measure->is_share);
    srk__json_text(json, "label", measure->label);
    srk__json_text(json, "help", measure->help);
    srk__json_end_object(json);
}

static void add_each_fight(srk_buffer *json, const srk_simulation *simulation, size_t scenario) {
    srk__json_object(json, "each_fight");
    srk__json_list(json, "fight");
    for (int64_t fight = 1; fight <= simulation->fights; fight++)
        srk__json_number(json, NULL, fight);
    srk__json_end_list(json);
    const char *name;
    for (size_t column = 0; (name = srk_simulation_column(simulation, scenario, column));
         column++) {
        srk__json_list(json, name);
        for (int64_t fight = 0; fight < simulation->fights; fight++)
            srk__json_number(json, NULL, srk_simulation_value(simulation, scenario, column, fight));
        srk__json_end_list(json);
    }
    srk__json_end_object(json);
}

void srk__json_odds(srk_buffer *json, const char *key, const srk_simulation *simulation,
                    size_t scenario) {
    const srk_odds *odds = srk_simulation_odds(simulation, scenario);
    const srk_side_odds *side;
    bool compared = scenario > 0;
    srk__json_object(json, key);
    srk__json_text(json, "rules", odds->rules);
    srk__json_number(json, "fights", odds->fights);
    side = srk_simulation_side(simulation, scenario, odds->side);
    srk__json_text(json, "side", side->name);
    srk__json_text(json, "summary", side->summary);
    srk__json_text(json, "warning", odds->warning);
    srk__json_object(json, "wins");
    for (size_t i = 0; (side = srk_simulation_side(simulation, scenario, i)); i++)
        srk__json_number(json, side->name, side->wins.total);
    srk__json_end_object(json);
    srk__json_number(json, "draws", odds->draws.total);
    srk__json_real(json, "mean_rounds", odds->rounds.estimate.mean);
    srk__json_list(json, "not_modelled");
    const srk_not_modelled *omitted;
    for (size_t i = 0; (omitted = srk_simulation_not_modelled(simulation, scenario, i)); i++) {
        srk__json_object(json, NULL);
        srk__json_text(json, "what", omitted->what);
        srk__json_text(json, "how", omitted->how);
        srk__json_number(json, "fights", omitted->fights);
        srk__json_text(json, "text", omitted->text);
        srk__json_end_object(json);
    }
    srk__json_end_list(json);

    srk__json_object(json, "estimates");
    srk__json_measure(json, "draws", &odds->draws, compared);
    srk__json_measure(json, "rounds", &odds->rounds, compared);
    add_sides(json, simulation, scenario);
    add_fighters(json, simulation, scenario, false);
    add_fighters(json, simulation, scenario, true);
    srk__json_end_object(json);
    describe_measures(json, &simulation->layout, scenario);
    if (srk_simulation_column(simulation, scenario, 0))
        add_each_fight(json, simulation, scenario);
    srk__json_end_object(json);
}

srk_status srk_simulation_write_json(const srk_simulation *simulation, size_t scenario,
                                     srk_writer writer, void *user) {
    if (!simulation || !srk_simulation_odds(simulation, scenario) || !writer)
        return SRK_ERROR_USAGE;
    srk_buffer json = {.allocator = &simulation->allocator};
    srk__json_odds(&json, NULL, simulation, scenario);
    return srk__json_send(&json, writer, user);
}
