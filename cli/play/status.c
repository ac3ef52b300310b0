/* `status`: a line for each fighter, or the whole of one's sheet. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 2, GAP = 2, WIDEST_NAME = 20, LEAST_REMARK = 12 };

static const char separator[] = "; ";

typedef struct remark {
    char *text;
    style look;
} remark;

typedef LIST(remark) remarks;

static void add_remark(remarks *found, style look, char *text) {
    for (size_t i = 0; i < found->count; i++) {
        if (strcmp(found->items[i].text, text) == 0) {
            free(text);
            return;
        }
    }
    APPEND(found, (remark){text, look});
}

static void free_remarks(remarks *found) {
    for (size_t i = 0; i < found->count; i++)
        free(found->items[i].text);
    free(found->items);
}

/* Whatever is in a list and has less than its most, such as a wounded arm. */
static void add_losses(remarks *found, const srk_data *sheet) {
    for (const srk_data *list = sheet->items; list < sheet->items + sheet->count; list++) {
        for (size_t i = 0; list->kind == SRK_DATA_LIST && i < list->count; i++) {
            const srk_data *item = &list->items[i];
            if (is_gauge(item) && gauge_style(item) != STYLE_PLAIN && text_at(item, "name"))
                add_remark(found, gauge_style(item),
                           format_string("%s %d/%d", text_at(item, "name"),
                                         number_at(item, "now", 0), number_at(item, "max", 0)));
        }
    }
}

typedef enum condition_kind { TOLD_OR_TIMED, LASTING, UNDER_WAY } condition_kind;

static condition_kind kind_of(const srk_data *condition) {
    if (number_at(condition, "under_way", false))
        return UNDER_WAY;
    bool is_told = srk_data_get(condition, "label") || srk_data_get(condition, "chance");
    return is_told || srk_data_get(condition, "round") ? TOLD_OR_TIMED : LASTING;
}

static void add_conditions(remarks *found, const srk_data *sheet, int round, bool with_ends) {
    const srk_data *conditions = srk_data_get(sheet, "conditions");
    for (condition_kind kind = TOLD_OR_TIMED; kind <= UNDER_WAY; kind++) {
        for (size_t i = 0; i < conditions->count; i++) {
            const srk_data *condition = &conditions->items[i];
            if (kind_of(condition) == kind)
                add_remark(found, kind == UNDER_WAY ? STYLE_PLAIN : STYLE_WARNING,
                           with_ends ? condition_in_words(condition, round)
                                     : format_string("%s", text_at(condition, "text")));
        }
    }
}

/* What matters most comes first. That he is wounded is plain from his points. */
static remarks collect_remarks(const srk_data *sheet, int round, bool with_ends) {
    remarks found = {0};
    if (number_at(sheet, "out", false))
        add_remark(&found, STYLE_BAD, format_string("out"));
    const srk_data *states = srk_data_get(sheet, "states");
    for (size_t i = 0; i < states->count; i++)
        if (states->items[i].text && strcmp(states->items[i].text, "wounded") != 0)
            add_remark(&found, STYLE_BAD, format_string("%s", states->items[i].text));
    add_losses(&found, sheet);
    add_conditions(&found, sheet, round, with_ends);
    return found;
}

/* Of the first `count`, with a mark for any that are left out. */
static int width_of(const remarks *found, size_t count) {
    int width = count < found->count ? (int)strlen("; ...") : 0;
    for (size_t i = 0; i < count; i++)
        width += text_width(found->items[i].text) + (i > 0 ? (int)strlen(separator) : 0);
    return width;
}

/* The times at which things end are given up before the things themselves are. */
static void put_remarks(printer *out, const srk_data *sheet, int round) {
    int room = out->width - out->column;
    remarks found = collect_remarks(sheet, round, true);
    if (width_of(&found, found.count) > room) {
        free_remarks(&found);
        found = collect_remarks(sheet, round, false);
    }
    size_t shown = found.count;
    while (shown > 0 && width_of(&found, shown) > room)
        shown--;
    for (size_t i = 0; i < shown; i++) {
        put(out, STYLE_FAINT, "%s", i > 0 ? separator : "");
        put(out, found.items[i].look, "%s", found.items[i].text);
    }
    if (shown < found.count)
        put(out, STYLE_FAINT, "%s...", shown > 0 ? separator : "");
    free_remarks(&found);
}

/* Points that have a column, as far as the page leaves room for remarks. Others are on the sheet.
 */
static const char *const points[] = {"hp", "mp"};

/* The caller frees it. */
static char *points_of(const play_state *play, const srk_data *sheet, size_t column) {
    const srk_data *gauge = srk_data_get(sheet, points[column]);
    return gauge ? member_in_words(rules_of(play), SRK_TYPE_FIGHTER, gauge)
                 : format_string("%s", "");
}

typedef struct status_widths {
    int name, points[COUNT(points)];
} status_widths;

static status_widths measure(const play_state *play, const srk_sheets *sheets) {
    status_widths widths = {0};
    const srk_data *sheet;
    for (size_t i = 0; (sheet = srk_sheets_get(sheets, i)); i++) {
        widths.name = larger(widths.name, text_width(text_at(sheet, "name")));
        for (size_t column = 0; column < COUNT(points); column++) {
            char *words = points_of(play, sheet, column);
            widths.points[column] = larger(widths.points[column], text_width(words));
            free(words);
        }
    }
    widths.name = smaller(widths.name, smaller(WIDEST_NAME, play->out.width / 4));
    return widths;
}

static void print_status_line(play_state *play, const srk_data *sheet, const status_widths *widths,
                              int round) {
    printer *out = &play->out;
    char *name = shorten(text_at(sheet, "name"), widths->name);
    pad_to(out, MARGIN);
    put(out, STYLE_STRONG, "%s", name);
    free(name);
    int left = MARGIN + widths->name + GAP;
    for (size_t column = 0; column < COUNT(points); column++) {
        int next = left + widths->points[column] + GAP;
        if (widths->points[column] == 0 || next + LEAST_REMARK > out->width)
            continue;
        char *words = points_of(play, sheet, column);
        pad_to(out, left);
        put(out, gauge_style(srk_data_get(sheet, points[column])), "%s", words);
        free(words);
        left = next;
    }
    pad_to(out, left);
    put_remarks(out, sheet, round);
    end_line(out);
}

/* NULL after printing an error. */
static srk_sheets *sheets_of(play_state *play) {
    srk_sheets *sheets;
    srk_error error;
    ok_or_print_error(play, srk_sheets_new(fight_of(play), &sheets, &error), &error, NULL);
    return sheets;
}

void print_status_lines(play_state *play, size_t skipped) {
    srk_sheets *sheets = sheets_of(play);
    if (!sheets)
        return;
    status_widths widths = measure(play, sheets);
    int round = clock_of(play).round;
    for (size_t i = skipped; srk_sheets_get(sheets, i); i++)
        print_status_line(play, srk_sheets_get(sheets, i), &widths, round);
    srk_sheets_free(sheets);
}

static void print_sheets_of(play_state *play, const srk_situation *situation, const char *name) {
    srk_sheets *sheets = sheets_of(play);
    for (size_t i = 0; sheets && srk_sheets_get(sheets, i); i++)
        if (fighter_has_name(srk_situation_fighter(situation, i), name))
            print_sheet(&play->out, rules_of(play), srk_sheets_get(sheets, i),
                        clock_of(play).round);
    srk_sheets_free(sheets);
}

void show_status(play_state *play, const char *name) {
    srk_situation *situation = situation_with(play, &name);
    if (!situation)
        return;
    if (*name)
        print_sheets_of(play, situation, name);
    else if (srk_situation_fighter(situation, 0))
        print_status_lines(play, 0);
    else
        print_line(&play->out, MARGIN, STYLE_PLAIN,
                   "There are no fighters yet. Add one with 'fighter Asta: DEX 13, SIZ 12'.");
    if (!*name)
        print_unused_dice(play);
    srk_situation_free(situation);
}
