/* Writing SVG and HTML so that text cannot become markup. */
#ifndef SRK_FORMAT_MARKUP_H
#define SRK_FORMAT_MARKUP_H

#include "base/error.h"

typedef struct srk_page {
    srk_writer writer;
    void *user;
} srk_page;

/* Only the format is markup. It may have %d, %% and %s, whose string is always escaped, and so is
 * safe in an element or a quoted attribute. */
void srk_markup(const srk_page *page, const char *format, ...) SRK_PRINTF(2);

/* Writes markup that is the library's own, such as a style sheet. */
void srk_markup_constant(const srk_page *page, const char *markup);

#endif
