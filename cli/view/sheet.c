/* A fighter's whole sheet. */
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 2, INDENT = 4, WIDEST_NAME = 24 };

/* What has a place of its own, or is only for tools. */
static const char *const placed[] = {"name",   "group", "side",    "out", "id",
                                     "states", "stats", "derived", NULL};
/* What a GM looks for first in a weapon or a spell. */
static const char *const leading[] = {"points", "skill", "sr", "damage", "bonus", NULL};

/* Takes over `words`. */
static void put_item(printer *out, style look, char *words, int column) {
    if (out->column > column)
        put(out, STYLE_FAINT, ", ");
    put_together(out, look, "%s", words);
    free(words);
}

static void print_title(printer *out, const srk_rules *rules, const srk_data *sheet) {
    hang_at(out, 0, MARGIN);
    put(out, STYLE_STRONG, "%s", text_at(sheet, "name"));
    const char *side = text_at(srk_data_get(sheet, "stats"), "side"), *id = text_at(sheet, "id");
    if (side)
        put_item(out, STYLE_PLAIN, format_string("side %s", side), 0);
    if (id)
        put_item(out, STYLE_FAINT, format_string("id %s", id), 0);
    if (number_at(sheet, "out", false))
        put_item(out, STYLE_BAD, format_string("out of the fight"), 0);
    const srk_data *states = srk_data_get(sheet, "states");
    if (states->count > 0)
        put_item(out, STYLE_WARNING, value_in_words(rules, SRK_TYPE_FIGHTER, states), 0);
    end_line(out);
}

static bool is_short_value(const srk_data *entry) {
    return is_gauge(entry) || (entry->kind != SRK_DATA_LIST && entry->kind != SRK_DATA_OBJECT);
}

static void print_short_values(printer *out, const srk_rules *rules, const srk_data *sheet) {
    for (const srk_data *entry = sheet->items; entry < sheet->items + sheet->count; entry++) {
        if (is_among(entry->key, placed) || !is_short_value(entry))
            continue;
        if (out->column == 0)
            hang_at(out, MARGIN, 0);
        put_item(out, gauge_style(entry), member_in_words(rules, SRK_TYPE_FIGHTER, entry), MARGIN);
    }
    if (out->column > 0)
        end_line(out);
}

/* Characteristics are known by their names, which are one word in capitals. */
static void print_stats(printer *out, const srk_rules *rules, const srk_data *sheet,
                        bool characteristics) {
    const srk_data *stats = srk_data_get(sheet, "stats");
    for (size_t i = 0; i < stats->count; i++) {
        const srk_data *stat = &stats->items[i], *above = srk_data_get(sheet, stat->key);
        char *label = sheet_label(rules, SRK_TYPE_FIGHTER, stat->key);
        bool capitals = !label[strspn(label, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")];
        free(label);
        if (capitals != characteristics || is_gauge(above) || strcmp(stat->key, "side") == 0)
            continue;
        if (out->column == 0)
            hang_at(out, MARGIN, 0);
        put_item(out, STYLE_PLAIN, member_in_words(rules, SRK_TYPE_FIGHTER, stat), MARGIN);
    }
    if (out->column > 0)
        end_line(out);
}

/* The members of a weapon, a location or the like, after its name. */
static void put_members(printer *out, const srk_rules *rules, srk_type owner,
                        const srk_data *item) {
    int column = out->column;
    bool gauge = is_gauge(item);
    if (gauge)
        put_together(out, gauge_style(item), "%2d/%-2d", number_at(item, "now", 0),
                     number_at(item, "max", 0));
    for (const char *const *key = leading; *key; key++)
        if (srk_data_get(item, *key))
            put_item(out, STYLE_PLAIN, member_in_words(rules, owner, srk_data_get(item, *key)),
                     column);
    if (gauge)
        pad_to(out, column = out->column + 1);
    for (const srk_data *member = item->items; member < item->items + item->count; member++) {
        bool repeats_name = member->text && strcmp(member->text, text_at(item, "name")) == 0;
        bool in_gauge = gauge && is_among(member->key, (const char *const[]){"now", "max", NULL});
        if (!repeats_name && !in_gauge && !is_among(member->key, leading))
            put_item(out, gauge ? STYLE_PLAIN : STYLE_FAINT, member_in_words(rules, owner, member),
                     column);
    }
}

static srk_type owner_of(const char *key) {
    if (strcmp(key, "weapons") == 0)
        return SRK_TYPE_WEAPON;
    if (strcmp(key, "spells") == 0)
        return SRK_TYPE_SPELL;
    return strcmp(key, "locations") == 0 ? SRK_TYPE_LOCATION : SRK_TYPE_FIGHTER;
}

static void print_section(printer *out, const srk_rules *rules, const srk_data *section,
                          int round) {
    char *heading = sheet_label(rules, SRK_TYPE_FIGHTER, section->key);
    print_line(out, MARGIN, STYLE_STRONG, heading);
    free(heading);
    int widest = 0;
    for (size_t i = 0; i < section->count; i++)
        if (text_at(&section->items[i], "name"))
            widest = larger(widest, text_width(text_at(&section->items[i], "name")));
    srk_type owner = owner_of(section->key);
    for (const srk_data *item = section->items; item < section->items + section->count; item++) {
        hang_at(out, INDENT, 2);
        if (strcmp(section->key, "conditions") == 0) {
            put_item(out, number_at(item, "under_way", false) ? STYLE_PLAIN : STYLE_WARNING,
                     condition_in_words(item, round), INDENT);
        } else if (text_at(item, "name") && !item->key) {
            put(out, STYLE_ACCENT, "%s  ", text_at(item, "name"));
            hang_at(out, INDENT + smaller(widest, WIDEST_NAME) + 2, 0);
            put_members(out, rules, owner, item);
        } else {
            put_item(out, STYLE_PLAIN, member_in_words(rules, owner, item), INDENT);
        }
        end_line(out);
    }
}

void print_sheet(printer *out, const srk_rules *rules, const srk_data *sheet, int round) {
    print_title(out, rules, sheet);
    print_short_values(out, rules, sheet);
    print_stats(out, rules, sheet, true);
    print_stats(out, rules, sheet, false);
    for (const srk_data *entry = sheet->items; entry < sheet->items + sheet->count; entry++)
        if (!is_among(entry->key, placed) && !is_short_value(entry) && entry->count > 0)
            print_section(out, rules, entry, round);
}

void print_sheets(const srk_rules *rules, const srk_sheets *sheets) {
    printer out = wrapping_printer(stdout);
    print_rules(&out, rules);
    const srk_data *sheet;
    for (size_t i = 0; (sheet = srk_sheets_get(sheets, i)); i++) {
        end_line(&out);
        print_sheet(&out, rules, sheet, SRK_NONE);
    }
    if (!srk_sheets_get(sheets, 0))
        print_line(&out, 0, STYLE_PLAIN, "There are no fighters.");
    close_printer(&out);
}
