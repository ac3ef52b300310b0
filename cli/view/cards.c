/* Fighters' cards, with a column for each ruleset. */
#include "view/view.h"

#include <string.h>

static void print_card(printer *out, const srk_handout *handout, size_t index, srk_words labels) {
    const srk_handout_card *card = srk_handout_get(handout, index);
    text_table grid = {.columns = labels.count + 1};
    add_cell(&grid, STYLE_STRONG, "%s", card->fighter);
    for (size_t i = 0; i < labels.count; i++)
        add_cell(&grid, STYLE_STRONG, "%s", labels.items[i]);
    const srk_handout_row *row, *last = NULL;
    for (size_t i = 0; (row = srk_handout_get_row(handout, index, i)); i++, last = row) {
        if (!last || strcmp(row->section, last->section) != 0) {
            add_cell(&grid, STYLE_ACCENT, "  %s", row->section);
            end_row(&grid);
        }
        add_cell(&grid, STYLE_PLAIN, "    %s", row->name);
        for (size_t j = 0; j < labels.count; j++)
            add_cell(&grid, row->fits[j] ? STYLE_PLAIN : STYLE_WARNING, "%s", row->cells[j]);
    }
    end_line(out);
    print_table(out, &grid);
    if (card->remark)
        print_line(out, 2, STYLE_FAINT, card->remark);
    for (size_t i = 0; i < card->notes.count; i++) {
        hang_at(out, 2, 4);
        put(out, STYLE_FAINT, "[%zu] %s", i + 1, card->notes.items[i]);
        end_line(out);
    }
}

void print_cards(const srk_handout *handout, srk_words labels) {
    printer out = wrapping_printer(stdout);
    print_line(&out, 0, STYLE_PLAIN, srk_handout_key(handout));
    for (size_t card = 0; srk_handout_get(handout, card); card++)
        print_card(&out, handout, card, labels);
    close_printer(&out);
}
