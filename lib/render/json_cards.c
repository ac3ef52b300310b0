/* Cards as JSON. */
#include "render/json.h"
#include "rules/rules.h"
#include "study/study.h"

static void add_outcome(srk_buffer *json, const char *key, const srk_card_outcome *outcome) {
    srk__json_object(json, key);
    srk__json_flag(json, "fits", outcome->fits);
    srk__json_text(json, "summary", outcome->summary);
    srk__json_text(json, "reason", outcome->reason);
    srk__json_list(json, "acts");
    for (size_t i = 0; i < outcome->act_count; i++)
        srk__json_event(json, NULL, outcome->acts[i]);
    srk__json_end_list(json);
    srk__json_end_object(json);
}

static void add_card(srk_buffer *json, const srk_cards *cards, size_t index) {
    srk__json_object(json, NULL);
    srk__json_text(json, "fighter", srk_cards_card(cards, index)->fighter);
    srk__json_text(json, "improvement", srk_cards_card(cards, index)->improvement);
    srk__json_text(json, "side", srk_cards_card(cards, index)->side);
    srk__json_list(json, "facts");
    const srk_card_fact *fact;
    for (size_t i = 0; (fact = srk_cards_fact(cards, index, i)); i++) {
        srk__json_object(json, NULL);
        srk__json_text(json, "section", fact->section);
        srk__json_text(json, "name", fact->name);
        srk__json_text(json, "text", fact->text);
        srk__json_end_object(json);
    }
    srk__json_end_list(json);
    srk__json_list(json, "lines");
    const srk_card_line *line;
    for (size_t i = 0; (line = srk_cards_line(cards, index, i)); i++) {
        srk__json_object(json, NULL);
        srk__json_text(json, "section", line->section);
        srk__json_text(json, "name", line->name);
        add_outcome(json, "outcome", line->outcome);
        add_outcome(json, "improved", line->improved);
        srk__json_end_object(json);
    }
    srk__json_end_list(json);
    srk__json_end_object(json);
}

void srk__json_cards(srk_buffer *json, const srk_cards *cards) {
    srk__json_text(json, "rules", srk_rules_about(srk__cards_rules(cards))->name);
    srk__json_list(json, "cards");
    for (size_t i = 0; srk_cards_card(cards, i); i++)
        add_card(json, cards, i);
    srk__json_end_list(json);
}

srk_status srk_cards_write_json(const srk_cards *cards, srk_writer writer, void *user) {
    if (!cards || !writer)
        return SRK_ERROR_USAGE;
    srk_buffer json = {.allocator = &srk__cards_rules(cards)->context->allocator};
    srk__json_object(&json, NULL);
    srk__json_cards(&json, cards);
    srk__json_end_object(&json);
    return srk__json_send(&json, writer, user);
}
