/* Cards as a page to print and cut up. */
#include <string.h>

#include "render/render.h"
#include "study/study.h"

static void write_rows(const srk_markup_writer *page, const srk_handout *handout, size_t card) {
    srk_words columns = srk__handout_columns(handout);
    srk__markup(page, "<table>\n");
    if (columns.count > 1) {
        srk__markup(page, "<thead><tr><td></td>");
        for (size_t i = 0; i < columns.count; i++)
            srk__markup(page, "<th>%s</th>", columns.items[i]);
        srk__markup(page, "</tr></thead>\n");
    }
    const srk_handout_row *row, *last = NULL;
    for (size_t i = 0; (row = srk_handout_get_row(handout, card, i)); i++, last = row) {
        if (!last || strcmp(row->section, last->section) != 0)
            srk__markup(page, "<tr class='section'><th colspan='%d'>%s</th></tr>\n",
                        (int)columns.count + 1, row->section);
        srk__markup(page, "<tr><th>%s</th>", row->name);
        for (size_t j = 0; j < columns.count; j++)
            srk__markup(page, "<td class='%s'>%s</td>", row->fits[j] ? "fits" : "late",
                        row->cells[j]);
        srk__markup(page, "</tr>\n");
    }
    srk__markup(page, "</table>\n");
}

srk_status srk_handout_write_html(const srk_handout *handout, const char *title, srk_writer writer,
                                  void *user) {
    if (!handout || !title || !writer)
        return SRK_ERROR_USAGE;
    srk_markup_writer page = {writer, user};
    srk__begin_page(&page, title);
    srk__markup(&page, "<p>");
    if (srk__handout_columns(handout).count == 1)
        srk__markup(&page, "Under %s. ", srk__handout_columns(handout).items[0]);
    srk__markup(&page, "%s</p>\n<div class='cards'>\n", srk_handout_key(handout));
    const srk_handout_card *card;
    for (size_t i = 0; (card = srk_handout_get(handout, i)); i++) {
        srk__markup(&page, "<section>\n<h2>%s</h2>\n", card->fighter);
        if (card->remark)
            srk__markup(&page, "<p>%s</p>\n", card->remark);
        else
            write_rows(&page, handout, i);
        for (size_t note = 0; note < card->notes.count; note++)
            srk__markup(&page, "<small>[%d] %s</small>\n", (int)note + 1, card->notes.items[note]);
        srk__markup(&page, "</section>\n");
    }
    srk__markup(&page, "</div>\n");
    srk__end_page(&page);
    return SRK_OK;
}
