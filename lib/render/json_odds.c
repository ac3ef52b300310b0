/* A simulation's odds as JSON. */
#include "render/json.h"
#include "study/study.h"

static void add_estimate(srk_buffer *json, const srk_estimate *estimate) {
    srk__json_real(json, "mean", estimate->mean);
    srk__json_real(json, "low", estimate->low);
    srk__json_real(json, "high", estimate->high);
}

static void add_measure(srk_buffer *json, const char *key, const srk_measure *measure,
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

static void add_side(srk_buffer *json, const srk_side_odds *side, bool compared) {
    srk__json_object(json, NULL);
    srk__json_text(json, "name", side->name);
    add_measure(json, "wins", &side->wins, compared);
    add_measure(json, "first_blows", &side->first_blows, compared);
    add_measure(json, "lost", &side->lost, compared);
    add_measure(json, "spoiled", &side->spoiled, compared);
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
    add_measure(json, "draws", &odds->draws, compared);
    add_measure(json, "rounds", &odds->rounds, compared);
    srk__json_list(json, "sides");
    for (size_t i = 0; (side = srk_simulation_side(simulation, scenario, i)); i++)
        add_side(json, side, compared);
    srk__json_end_list(json);
    srk__json_end_object(json);
    srk__json_end_object(json);
}

srk_status srk_simulation_write_json(const srk_simulation *simulation, size_t scenario,
                                     srk_writer writer, void *user) {
    if (!simulation || !srk_simulation_odds(simulation, scenario) || !writer)
        return SRK_ERROR_USAGE;
    srk_buffer json = {.allocator = srk__simulation_allocator(simulation)};
    srk__json_odds(&json, NULL, simulation, scenario);
    return srk__json_send(&json, writer, user);
}
