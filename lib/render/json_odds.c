/* Jansson's packing takes over each "o" value even when it fails, and fails on a NULL one. So a
 * failure anywhere surfaces at the top, and leaks nothing. */
#include "render/json_odds.h"

#include "base/json.h"

static json_t *measure_to_json(const srk_measure *measure, bool compared) {
    const srk_estimate *own = &measure->estimate;
    const srk_estimate *change = &measure->difference;
    if (!compared)
        return json_pack("{sI sf sf sf}", "total", (json_int_t)measure->total, "mean", own->mean,
                         "low", own->low, "high", own->high);
    return json_pack("{sI sf sf sf s{sf sf sf sb}}", "total", (json_int_t)measure->total, "mean",
                     own->mean, "low", own->low, "high", own->high, "difference", "mean",
                     change->mean, "low", change->low, "high", change->high, "noise",
                     measure->noise);
}

static json_t *side_to_json(const srk_side_odds *side, bool compared) {
    return json_pack("{ss so so so so}", "name", side->name, "wins",
                     measure_to_json(&side->wins, compared), "first_blows",
                     measure_to_json(&side->first_blows, compared), "lost",
                     measure_to_json(&side->lost, compared), "spoiled",
                     measure_to_json(&side->spoiled, compared));
}

json_t *srk__odds_to_json(const srk_simulation *simulation, size_t scenario) {
    const srk_odds *odds = srk_simulation_odds(simulation, scenario);
    bool compared = scenario > 0;
    json_t *wins = json_object();
    json_t *sides = json_array();
    int faults = 0;
    for (size_t i = 0; i < odds->side_count; i++) {
        const srk_side_odds *side = srk_simulation_side(simulation, scenario, i);
        faults |= json_object_set_new(wins, side->name, json_integer(side->wins.total));
        faults |= json_array_append_new(sides, side_to_json(side, compared));
    }
    json_t *object = json_pack(
        "{ss sI so sI sf s{so so so}}", "rules", odds->rules, "fights", (json_int_t)odds->fights,
        "wins", wins, "draws", (json_int_t)odds->draws.total, "mean_rounds",
        odds->rounds.estimate.mean, "estimates", "draws", measure_to_json(&odds->draws, compared),
        "rounds", measure_to_json(&odds->rounds, compared), "sides", sides);
    if (!faults)
        return object;
    json_decref(object);
    return NULL;
}

srk_status srk_simulation_write_json(const srk_simulation *simulation, size_t scenario,
                                     srk_writer writer, void *user) {
    if (!simulation || !srk_simulation_odds(simulation, scenario) || !writer)
        return SRK_ERROR_USAGE;
    return srk__json_write(srk__odds_to_json(simulation, scenario), writer, user);
}
