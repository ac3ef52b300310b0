/* Cards as JSON. Jansson takes over each value even when it fails, and fails on a NULL one, so a
 * failure anywhere surfaces at the top and leaks nothing. */
#include "base/json.h"
#include "fight/event_json.h"
#include "study/study.h"

/* Releases the list and gives NULL, if the item cannot be added. */
static json_t *extended(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) == 0)
        return list;
    json_decref(list);
    return NULL;
}

static json_t *outcome_to_json(const srk_card_outcome *outcome) {
    json_t *acts = json_array();
    for (size_t i = 0; i < outcome->act_count; i++)
        acts = extended(acts, srk__event_to_json(outcome->acts[i]));
    return json_pack("{sb ss ss* so}", "fits", outcome->fits, "summary", outcome->summary, "reason",
                     outcome->reason, "acts", acts);
}

static json_t *card_to_json(const srk_cards *cards, size_t index) {
    const srk_card *card = srk_cards_card(cards, index);
    const srk_card_line *line;
    json_t *lines = json_array();
    for (size_t i = 0; (line = srk_cards_line(cards, index, i)); i++)
        lines = extended(lines, json_pack("{ss ss so so}", "section", line->section, "name",
                                          line->name, "outcome", outcome_to_json(line->outcome),
                                          "improved", outcome_to_json(line->improved)));
    return json_pack("{ss ss* so}", "fighter", card->fighter, "improvement", card->improvement,
                     "lines", lines);
}

srk_status srk_cards_write_json(const srk_cards *cards, srk_writer writer, void *user) {
    if (!cards || !writer)
        return SRK_ERROR_USAGE;
    json_t *list = json_array();
    for (size_t i = 0; srk_cards_card(cards, i); i++)
        list = extended(list, card_to_json(cards, i));
    const char *rules = srk_rules_about(srk__cards_rules(cards))->name;
    return srk__json_write(json_pack("{ss so}", "rules", rules, "cards", list), writer, user);
}
