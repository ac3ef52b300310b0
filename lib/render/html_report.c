/* The report for the players: the differences, the odds, and each round's picture and sums. */
#include "render/render.h"

static const char STYLE[] =
    ":root{color-scheme:light dark;--ink:#1f2430;--faint:#5b6373;--paper:#fff;--line:#dde0e7;"
    "--accent:#a34b00;--band:#fdf1dc}\n"
    "@media screen and (prefers-color-scheme:dark){:root{--ink:#e4e7ee;--faint:#a3abbb;"
    "--paper:#15181e;--line:#333a47;--accent:#ffbd66;--band:#33291a}}\n"
    "body{font:16px/1.45 system-ui,-apple-system,'Segoe UI',Roboto,'Helvetica Neue',Arial,"
    "sans-serif;color:var(--ink);background:var(--paper);max-width:76rem;margin:2rem auto;"
    "padding:0 1.25rem;overflow-wrap:break-word}\n"
    "h1{font-size:1.9rem;line-height:1.2;margin:0 0 .75rem}\n"
    "h2{font-size:1.3rem;margin:2.25rem 0 .5rem;padding-top:.75rem;"
    "border-top:1px solid var(--line)}\n"
    "h3{font-size:1.05rem;margin:1.25rem 0 .25rem}\n"
    "dl{display:grid;grid-template-columns:max-content minmax(0,1fr);gap:.15rem 1rem;margin:0}\n"
    "dt{font-weight:600}dd{margin:0}dd,p,small,footer{color:var(--faint)}\n"
    "ul{margin:0;padding-left:1.25rem}li{margin:.4rem 0}li::marker{color:var(--accent)}\n"
    "li.weighty{font-weight:600}small{display:block;font-size:.85rem;font-weight:400}\n"
    "figure{margin:.75rem 0;overflow-x:auto}\n"
    "figure svg{display:block;max-width:100%;min-width:40rem;height:auto}\n"
    "table{border-collapse:collapse;width:100%;font-size:.9rem;"
    "font-variant-numeric:tabular-nums}\n"
    "th,td{text-align:left;vertical-align:top;padding:.35rem .6rem;"
    "border-bottom:1px solid var(--line)}\n"
    "tbody th{font-weight:400}td.differs{background:var(--band)}td.differs b{color:var(--accent)}\n"
    "td.same b{font-weight:400}.sums td.differs b::after{content:' *'}\n"
    ".srk .whisker{fill:none;stroke:var(--ink)}footer{margin-top:2rem;font-size:.85rem}\n"
    "@media print{body{margin:0;max-width:none;font-size:10pt;print-color-adjust:exact}\n"
    "h2,h3{break-after:avoid}li,tr,svg{break-inside:avoid}figure{overflow:visible}\n"
    "figure svg{min-width:0}table,small{font-size:8pt}}\n";

static void write_head(const srk_markup_writer *page, const char *title) {
    srk__markup(page,
                "<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'/>\n"
                "<meta name='viewport' content='width=device-width,initial-scale=1'/>\n"
                "<meta http-equiv='Content-Security-Policy' "
                "content=\"default-src 'none'; style-src 'unsafe-inline'\"/>\n"
                "<title>%s</title>\n<style>\n",
                title);
    srk__markup_constant(page, STYLE);
    srk__write_picture_style(page);
    srk__markup(page, "</style>\n</head>\n<body>\n<h1>%s</h1>\n", title);
}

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
    write_head(&picture.page, title);
    write_rulesets(&picture.page, comparison);
    if (comparison->count > 1)
        write_differences(&picture.page, comparison);
    if (odds)
        srk__write_odds_html(&picture, odds);
    if (comparison->rounds > 0)
        write_rounds(&picture);
    srk__markup(&picture.page, "<footer>Made with strikerank %s.</footer>\n</body>\n</html>\n",
                srk_version());
    return srk__picture_close(&picture);
}
