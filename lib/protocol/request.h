/* Reading a request's JSON, and checking its shape. */
#ifndef SRK_PROTOCOL_REQUEST_H
#define SRK_PROTOCOL_REQUEST_H

#include "base/json.h"

/* ---- validate.c ---- */

enum {
    SRK_JSON_TEXT = 1,
    SRK_JSON_WHOLE = 2,
    SRK_JSON_FLAG = 4,
    SRK_JSON_LIST = 8,
    SRK_JSON_OBJECT = 16,
    SRK_JSON_NULL = 32,
    SRK_JSON_SEED = 64,      /* Any uint64_t: a number, or a string of digits. */
    SRK_JSON_HALF = 128,     /* Such as 4.5, between `min` and `max`. */
    SRK_JSON_POSITIVE = 256, /* Any number above 0, and up to `max`. */
};

typedef struct srk_member srk_member;

typedef struct srk_json_shape {
    unsigned types;                    /* Those of the above that will do. */
    int64_t min, max;                  /* For a number. */
    size_t fewest, most;               /* For a list. A `most` of 0 is no limit. */
    const char *const *choices;        /* For text, if not any will do. Ends in NULL. */
    const srk_member *members;         /* For an object with set keys. Ends in {0}. */
    const struct srk_json_shape *each; /* For a list, or an object with any keys. */
} srk_json_shape;

/* Unless it is required, null is the same as leaving it out. */
struct srk_member {
    const char *key;
    const srk_json_shape *shape;
    bool required;
};

#define SRK_WHOLE(least, greatest)                                                                 \
    (&(const srk_json_shape){.types = SRK_JSON_WHOLE, .min = (least), .max = (greatest)})
#define SRK_ONE_OF(words) (&(const srk_json_shape){.types = SRK_JSON_TEXT, .choices = (words)})
#define SRK_OBJECT(known) (&(const srk_json_shape){.types = SRK_JSON_OBJECT, .members = (known)})
#define SRK_MAP_OF(value) (&(const srk_json_shape){.types = SRK_JSON_OBJECT, .each = (value)})
#define SRK_LIST_OF(item, limit)                                                                   \
    (&(const srk_json_shape){.types = SRK_JSON_LIST, .each = (item), .most = (limit)})

/* The greatest whole number that every JSON reader keeps exactly. */
#define SRK_JSON_SAFE INT64_C(9007199254740991)

extern const srk_json_shape srk__text_shape, srk__flag_shape, srk__seed_shape;
/* Options and stats: any keys, each with text, a number or a flag. */
extern const srk_json_shape srk__values_shape;

/* An error, and the part of the request that it is about. */
typedef struct srk_fault {
    srk_error error;
    char field[256]; /* Such as "commands[2].who", or "". */
} srk_fault;

/* Names the field at fault, and passes `status` on. SRK_OK and lack of memory name none. */
srk_status srk__in_field(srk_fault *fault, srk_status status, const char *format, ...)
    SRK_PRINTF(3);

/* SRK_ERROR_USAGE unless `request` has just these members. `op` is what messages call it. */
srk_status srk__check_request(json_t *request, const char *op, const srk_member *members,
                              srk_fault *fault);

/* Reading what has been checked. What is left out gives NULL, false or `otherwise`. */
json_t *srk__get(const json_t *object, const char *key);
const char *srk__get_text(const json_t *object, const char *key);
bool srk__get_flag(const json_t *object, const char *key);
int srk__get_int(const json_t *object, const char *key, int otherwise);
uint64_t srk__get_unsigned(const json_t *object, const char *key, uint64_t otherwise);
/* The place of the member's text among `choices`. */
int srk__get_choice(const json_t *object, const char *key, const char *const *choices,
                    int otherwise);
int srk__int_value(const json_t *number);

/* ---- read_request.c ---- */

enum { SRK_MAX_ID = 256 }; /* Bytes, as it is written. */

typedef struct srk_raw_request {
    char id[SRK_MAX_ID + 1]; /* As JSON, and just as it was written. "null" if there is none. */
    json_t *body;            /* An object, without its id. The caller releases it. */
} srk_raw_request;

/* Even if it fails, it finds the id if that can be made out. */
srk_status srk__read_request(const srk_allocator *allocator, const char *request, size_t size,
                             srk_raw_request *raw, srk_fault *fault);

#endif
