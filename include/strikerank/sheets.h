/* Each fighter as he now stands, as plain data. The ruleset decides what a sheet holds, and
 * docs/reference/sheets.md lists what the shipped ones put there. */
#ifndef STRIKERANK_SHEETS_H
#define STRIKERANK_SHEETS_H

#include "scenario.h"

SRK_BEGIN

typedef enum srk_data_kind {
    SRK_DATA_FLAG = 0,
    SRK_DATA_NUMBER = 1, /* Always whole. */
    SRK_DATA_TEXT = 2,
    SRK_DATA_LIST = 3,
    SRK_DATA_OBJECT = 4,
} srk_data_kind;

/* A value, shaped as JSON's are. */
typedef struct srk_data srk_data;
struct srk_data {
    srk_data_kind kind;
    const char *key;       /* In an object. Otherwise NULL. */
    int number;            /* For a flag or a number. */
    const char *text;      /* For text. Otherwise NULL. */
    const srk_data *items; /* For a list or an object. */
    size_t count;
};

/* A member of an object, or NULL. It takes NULL, so calls can be nested:
 * srk_data_get(srk_data_get(sheet, "hp"), "now"). */
SRK_API const srk_data *srk_data_get(const srk_data *object, const char *key);

/* An answer, as questions.h describes them. Statements that are being held have no part in it. */
typedef struct srk_sheets srk_sheets;

SRK_API srk_status srk_sheets_new(srk_fight *fight, srk_sheets **sheets, srk_error *error);
/* The fighters as a file leaves them: after the rounds that it writes out, and with no dice but
 * those that it calls for. A save leaves them as they were when it was made. The scenario must
 * outlive the sheets. */
SRK_API srk_status srk_scenario_sheets(const srk_scenario *scenario, srk_sheets **sheets,
                                       srk_error *error);
/* Takes NULL. */
SRK_API void srk_sheets_free(srk_sheets *sheets);

/* An object for each fighter, in the order that they joined, then NULL. It lasts as long as
 * `sheets`. */
SRK_API const srk_data *srk_sheets_get(const srk_sheets *sheets, size_t fighter);

/* Writes {"fighters":[…]} as one line, without the newline: all of it or, on an error, nothing. */
SRK_API srk_status srk_sheets_write_json(const srk_sheets *sheets, srk_writer writer, void *user);

SRK_END

#endif
