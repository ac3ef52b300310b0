/* Fighters' cards, with a column for each ruleset. */
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

/* One fighter's card, while it is being laid out. */
typedef struct card_layout {
    const card_set *sets;
    size_t set_count, card;
    text_table grid;
    LIST(const srk_card_line *) lines; /* Each that any ruleset has, once, by section. */
    LIST(const char *) reasons;        /* The footnotes. */
} card_layout;

static bool same_line(const srk_card_line *a, const srk_card_line *b) {
    return strcmp(a->section, b->section) == 0 && strcmp(a->name, b->name) == 0;
}

static const srk_card_line *find_line(const card_layout *layout, size_t set,
                                      const srk_card_line *like) {
    const srk_card_line *line;
    for (size_t i = 0; (line = srk_cards_line(layout->sets[set].cards, layout->card, i)); i++)
        if (same_line(line, like))
            break;
    return line;
}

/* A line that is new goes after the last of its section. */
static void list_line(card_layout *layout, const srk_card_line *line) {
    size_t place = layout->lines.count;
    for (size_t i = 0; i < layout->lines.count; i++) {
        if (same_line(layout->lines.items[i], line))
            return;
        if (strcmp(layout->lines.items[i]->section, line->section) == 0)
            place = i + 1;
    }
    APPEND(&layout->lines, line);
    for (size_t i = layout->lines.count - 1; i > place; i--)
        layout->lines.items[i] = layout->lines.items[i - 1];
    layout->lines.items[place] = line;
}

static size_t footnote(card_layout *layout, const char *reason) {
    for (size_t i = 0; i < layout->reasons.count; i++)
        if (strcmp(layout->reasons.items[i], reason) == 0)
            return i + 1;
    APPEND(&layout->reasons, reason);
    return layout->reasons.count;
}

static void add_outcome(card_layout *layout, const srk_card_line *line) {
    if (!line) {
        add_cell(&layout->grid, STYLE_FAINT, "undefined");
        return;
    }
    const srk_card_outcome *now = line->outcome;
    char *mark = now->reason ? format_string(" [%zu]", footnote(layout, now->reason)) : NULL;
    bool gains = strcmp(now->summary, line->improved->summary) != 0;
    add_cell(&layout->grid, now->fits ? STYLE_PLAIN : STYLE_WARNING, "%s%s%s%s%s", now->summary,
             mark ? mark : "", gains ? " (" : "", gains ? line->improved->summary : "",
             gains ? ")" : "");
    free(mark);
}

static void fill_grid(card_layout *layout) {
    layout->grid.columns = layout->set_count + 1;
    add_cell(&layout->grid, STYLE_STRONG, "%s",
             srk_cards_card(layout->sets[0].cards, layout->card)->fighter);
    for (size_t set = 0; set < layout->set_count; set++)
        add_cell(&layout->grid, STYLE_STRONG, "%s", layout->sets[set].rules);
    for (size_t i = 0; i < layout->lines.count; i++) {
        const srk_card_line *line = layout->lines.items[i];
        if (i == 0 || strcmp(line->section, layout->lines.items[i - 1]->section) != 0) {
            add_cell(&layout->grid, STYLE_ACCENT, "  %s", line->section);
            end_row(&layout->grid);
        }
        add_cell(&layout->grid, STYLE_PLAIN, "    %s", line->name);
        for (size_t set = 0; set < layout->set_count; set++)
            add_outcome(layout, find_line(layout, set, line));
    }
}

static void print_card(printer *out, card_layout *layout) {
    const srk_card_line *line;
    for (size_t set = 0; set < layout->set_count; set++)
        for (size_t i = 0; (line = srk_cards_line(layout->sets[set].cards, layout->card, i)); i++)
            list_line(layout, line);
    fill_grid(layout);
    end_line(out);
    print_table(out, &layout->grid);
    if (layout->lines.count == 0)
        print_line(out, 2, STYLE_FAINT, "has no weapons or spells");
    for (size_t i = 0; i < layout->reasons.count; i++) {
        hang_at(out, 2, 4);
        put(out, STYLE_FAINT, "[%zu] %s", i + 1, layout->reasons.items[i]);
        end_line(out);
    }
    free(layout->lines.items);
    free(layout->reasons.items);
}

static const char *find_improvement(const card_set *sets, size_t count) {
    const srk_card *card;
    for (size_t set = 0; set < count; set++)
        for (size_t i = 0; (card = srk_cards_card(sets[set].cards, i)); i++)
            if (card->improvement)
                return card->improvement;
    return NULL;
}

void print_cards(const card_set *sets, size_t count) {
    printer out = wrapping_printer(stdout);
    const char *improvement = find_improvement(sets, count);
    put(&out, STYLE_PLAIN, "When each thing lands.");
    if (improvement)
        put(&out, STYLE_PLAIN, " In brackets: with %s.", improvement);
    end_line(&out);
    for (size_t card = 0; srk_cards_card(sets[0].cards, card); card++)
        print_card(&out, &(card_layout){.sets = sets, .set_count = count, .card = card});
    close_printer(&out);
}
