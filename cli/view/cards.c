#include "view/cards.h"

#include <stdlib.h>
#include <string.h>

#include "view/table.h"

/* One fighter's card, while it is being laid out. */
typedef struct sheet {
    const card_set *sets;
    size_t set_count, card;
    table grid;
    LIST(const srk_card_line *) lines; /* Each that any ruleset has, once, by section. */
    LIST(const char *) reasons;        /* The footnotes. */
} sheet;

static bool same_line(const srk_card_line *a, const srk_card_line *b) {
    return strcmp(a->section, b->section) == 0 && strcmp(a->name, b->name) == 0;
}

static const srk_card_line *find_line(const sheet *own, size_t set, const srk_card_line *like) {
    const srk_card_line *line;
    for (size_t i = 0; (line = srk_cards_line(own->sets[set].cards, own->card, i)); i++)
        if (same_line(line, like))
            break;
    return line;
}

/* A line that is new goes after the last of its section. */
static void list_line(sheet *own, const srk_card_line *line) {
    size_t place = own->lines.count;
    for (size_t i = 0; i < own->lines.count; i++) {
        if (same_line(own->lines.items[i], line))
            return;
        if (strcmp(own->lines.items[i]->section, line->section) == 0)
            place = i + 1;
    }
    APPEND(&own->lines, line);
    for (size_t i = own->lines.count - 1; i > place; i--)
        own->lines.items[i] = own->lines.items[i - 1];
    own->lines.items[place] = line;
}

static size_t footnote(sheet *own, const char *reason) {
    for (size_t i = 0; i < own->reasons.count; i++)
        if (strcmp(own->reasons.items[i], reason) == 0)
            return i + 1;
    APPEND(&own->reasons, reason);
    return own->reasons.count;
}

static void add_outcome(sheet *own, const srk_card_line *line) {
    if (!line) {
        add_cell(&own->grid, STYLE_FAINT, "undefined");
        return;
    }
    const srk_card_outcome *now = line->outcome;
    char *mark = now->reason ? format_string(" [%zu]", footnote(own, now->reason)) : NULL;
    bool gains = strcmp(now->summary, line->improved->summary) != 0;
    add_cell(&own->grid, now->fits ? STYLE_PLAIN : STYLE_WARNING, "%s%s%s%s%s", now->summary,
             mark ? mark : "", gains ? " (" : "", gains ? line->improved->summary : "",
             gains ? ")" : "");
    free(mark);
}

static void fill_grid(sheet *own) {
    own->grid.columns = own->set_count + 1;
    add_cell(&own->grid, STYLE_STRONG, "%s",
             srk_cards_card(own->sets[0].cards, own->card)->fighter);
    for (size_t set = 0; set < own->set_count; set++)
        add_cell(&own->grid, STYLE_STRONG, "%s", own->sets[set].rules);
    for (size_t i = 0; i < own->lines.count; i++) {
        const srk_card_line *line = own->lines.items[i];
        if (i == 0 || strcmp(line->section, own->lines.items[i - 1]->section) != 0) {
            add_cell(&own->grid, STYLE_ACCENT, "  %s", line->section);
            end_row(&own->grid);
        }
        add_cell(&own->grid, STYLE_PLAIN, "    %s", line->name);
        for (size_t set = 0; set < own->set_count; set++)
            add_outcome(own, find_line(own, set, line));
    }
}

static void print_sheet(printer *out, sheet *own) {
    const srk_card_line *line;
    for (size_t set = 0; set < own->set_count; set++)
        for (size_t i = 0; (line = srk_cards_line(own->sets[set].cards, own->card, i)); i++)
            list_line(own, line);
    fill_grid(own);
    end_line(out);
    print_table(out, &own->grid);
    if (own->lines.count == 0)
        print_line(out, 2, STYLE_FAINT, "has no weapons or spells");
    for (size_t i = 0; i < own->reasons.count; i++) {
        hang_at(out, 2, 4);
        put(out, STYLE_FAINT, "[%zu] %s", i + 1, own->reasons.items[i]);
        end_line(out);
    }
    free(own->lines.items);
    free(own->reasons.items);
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
        print_sheet(&out, &(sheet){.sets = sets, .set_count = count, .card = card});
    close_printer(&out);
}
