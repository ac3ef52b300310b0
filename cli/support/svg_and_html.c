/* Writing the pictures and reports that --svg and --html ask for. */
#include "support/shared_flags.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const flag svg_flag = {
    .name = "svg",
    .value = "OUT",
    .completes = COMPLETE_FILE,
    .help = "Also draw the timeline, with the windows for defence, in an SVG file.",
};

const flag html_flag = {
    .name = "html",
    .value = "OUT",
    .completes = COMPLETE_FILE,
    .help = "Also write it as a page to read or print: one HTML file that needs nothing else.",
};

bool wants_documents(const arguments *given) {
    return has_flag(given, &svg_flag) || has_flag(given, &html_flag);
}

/* A named pipe is left alone, since its reader would take this test for an empty document. */
static bool try_output(const arguments *given, const flag *wanted, output *file) {
    const char *path = flag_value(given, wanted);
    struct stat existing;
    return (path && stat(path, &existing) == 0 && S_ISFIFO(existing.st_mode)) ||
           open_output(path, wanted->name, given->operands.items[0], file);
}

bool check_documents(const arguments *given) {
    output svg = {0}, html = {0};
    bool usable = try_output(given, &svg_flag, &svg) && try_output(given, &html_flag, &html);
    if (usable && is_same_output(&svg, &html)) {
        report_error("--svg and --html would both write %s; give each a file of its own", svg.path);
        usable = false;
    }
    close_output(&svg, false);
    close_output(&html, false);
    return usable;
}

/* "tiger" for "examples/tiger.fight". The caller frees it. */
static char *fight_name(const char *path) {
    const char *name = file_name_of(path);
    size_t size = strlen(name) - (ends_with(name, ".fight") ? strlen(".fight") : 0);
    if (size == 0 || strcmp(path, "-") == 0)
        return format_string("A fight");
    return format_string("%.*s", (int)size, name);
}

static bool write_document(const arguments *given, const flag *wanted, const char *title,
                           const void *subject,
                           srk_status (*write)(const void *, const char *, FILE *)) {
    output file;
    bool opened =
        open_output(flag_value(given, wanted), wanted->name, given->operands.items[0], &file);
    srk_status status = file.stream ? write(subject, title, file.stream) : SRK_OK;
    bool kept = close_output(&file, opened && status == SRK_OK);
    if (status != SRK_OK)
        out_of_memory();
    return kept;
}

bool write_page(const arguments *given, const char *subtitle, const void *subject,
                srk_status (*write)(const void *subject, const char *title, FILE *stream)) {
    char *name = fight_name(given->operands.items[0]);
    char *title = format_string("%s%s", name, subtitle);
    bool kept = write_document(given, &html_flag, title, subject, write);
    free(title);
    free(name);
    return kept;
}

typedef struct report {
    const srk_comparison *comparison;
    const srk_simulation *odds;
} report;

static srk_status write_picture(const void *comparison, const char *title, FILE *stream) {
    (void)title;
    return srk_comparison_write_svg(comparison, write_to_stream, stream);
}

static srk_status write_report(const void *subject, const char *title, FILE *stream) {
    const report *self = subject;
    return srk_comparison_write_html(self->comparison, title, self->odds, write_to_stream, stream);
}

bool write_documents(const arguments *given, const srk_comparison *comparison,
                     const srk_simulation *odds) {
    size_t count = 0;
    while (srk_comparison_column(comparison, count))
        count++;
    char *subtitle =
        count > 1 ? format_string(", under %zu rulesets", count) : format_string("%s", "");
    bool kept = write_document(given, &svg_flag, NULL, comparison, write_picture) &&
                write_page(given, subtitle, &(report){comparison, odds}, write_report);
    free(subtitle);
    return kept;
}
