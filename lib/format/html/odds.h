/* The part of a report that gives the odds. */
#ifndef SRK_FORMAT_HTML_ODDS_H
#define SRK_FORMAT_HTML_ODDS_H

#include "format/svg/picture.h"

/* Writes to the picture's page, and borrows its way of fitting text. */
void srk_write_odds_html(srk_picture *picture, const srk_simulation *odds);

#endif
