/* The report for the players: the differences, the odds, and each round's picture and sums. */
#include "render/render.h"

static void write_rulesets(const srk_markup_writer *page, const srk_comparison *comparison) {
    srk__markup(page, "<dl>\n");
    for (size_t i = 0; i < comparison->count; i++) {
        const srk_column *column = srk_comparison_column(comparison, i);
        srk__markup(page, "<dt>%s</dt><dd>%s", column->label, srk__or_empty(column->title));
        if (!srk__same_text(column->label, column->name))
            srk__markup(page, " (%s)", column->name);
        srk__markup(page, "</dd>\n");
    }
    srk__markup(page, "</dl>\n");
}

static void write_differences(const srk_markup_writer *page, const srk_comparison *comparison) {
    const srk_difference *difference = comparison->differences.items;
    srk__markup(page, "<h2>What changes</h2>\n");
    for (size_t i = 1; i < comparison->count; i++) {
        const srk_column *column = srk_comparison_column(comparison, i);
        srk__markup(page, "<h3>From %s to %s</h3>\n<ul>\n", srk__label_of(comparison, 0),
                    column->label);
        if (column->difference_count == 0)
            srk__markup(page, "<li>Nothing differs in this fight.</li>\n");
        for (size_t left = column->difference_count; left > 0; left--, difference++) {
            srk__markup(page, "<li class='%s'>%s",
                        difference->kind < SRK_DIFFERENCE_MOVED ? "weighty" : "slight",
                        difference->text);
            if (difference->cause)
                srk__markup(page, "<small>%s</small>", difference->cause);
            srk__markup(page, "</li>\n");
        }
        srk__markup(page, "</ul>\n");
    }
}

static void write_chance(srk_picture *picture, const srk_chance *chance) {
    const char *parts = srk__format_chance(&picture->pool, chance);
    if (*parts)
        srk__markup(&picture->page, "<small>%s's %s: %s</small>", chance->fighter, chance->name,
                    parts);
}

static void write_course(srk_picture *picture, const srk_course *course) {
    srk__markup(&picture->page, "<td class='%s'><b>%s</b>", course->differs ? "differs" : "same",
                course->summary);
    if (*course->detail)
        srk__markup(&picture->page, "<small>%s</small>", course->detail);
    for (size_t i = 0; course->event && i < course->event->chance_count; i++)
        write_chance(picture, &course->event->chances[i]);
    srk__markup(&picture->page, "</td>");
}

static void write_sums(srk_picture *picture) {
    const srk_markup_writer *page = &picture->page;
    size_t columns = picture->comparison->count, written = 0;
    for (size_t i = 0; i < picture->rows.count; i++) {
        const srk_row *row = picture->rows.items[i];
        if (row->round != picture->round || !row->is_action)
            continue;
        if (written++ == 0) {
            srk__markup(page, "<figure><table class='sums'>\n<thead><tr><th>The arithmetic</th>");
            for (size_t column = 0; column < columns; column++)
                srk__markup(page, "<th>%s</th>", srk__label_of(picture->comparison, column));
            srk__markup(page, "</tr></thead>\n");
        }
        srk__markup(page, "<tr><th><b>%s</b><small>%s</small></th>", row->who, row->text);
        for (size_t column = 0; column < columns; column++)
            write_course(picture, &row->courses[column]);
        srk__markup(page, "</tr>\n");
    }
    if (written > 0)
        srk__markup(page, "</table></figure>\n");
}

static void write_rounds(srk_picture *picture) {
    const srk_markup_writer *page = &picture->page;
    srk__markup(page,
                "<h2>Round by round</h2>\n<p>No dice are rolled here. A bar is the time that an "
                "action takes, and a marker is where it lands. What differs from the first "
                "ruleset is shaded and in bold. Beneath the actions are the windows for "
                "defence.</p>\n<figure>");
    srk__write_legend_svg(picture);
    srk__markup(page, "</figure>\n");
    while (srk__picture_next_round(picture)) {
        srk__markup(page, "<figure>");
        srk__write_round_svg(picture);
        srk__markup(page, "</figure>\n");
        write_sums(picture);
    }
}

srk_status srk_comparison_write_html(const srk_comparison *comparison, const char *title,
                                     const srk_simulation *odds, srk_writer writer, void *user) {
    if (!comparison || !title || !writer || !srk__odds_fit(comparison, odds))
        return SRK_ERROR_USAGE;
    srk_picture picture;
    srk__picture_open(&picture, comparison, (srk_markup_writer){writer, user});
    srk__begin_page(&picture.page, title);
    write_rulesets(&picture.page, comparison);
    if (comparison->count > 1)
        write_differences(&picture.page, comparison);
    if (odds)
        srk__write_odds_html(&picture, odds);
    if (comparison->rounds > 0)
        write_rounds(&picture);
    srk__end_page(&picture.page);
    return srk__picture_close(&picture);
}
