/* What a request may hold. All of it is checked before anything is done, so reading cannot fail. */
#include "protocol/request.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/base.h"

const srk_json_shape srk__text_shape = {.types = SRK_JSON_TEXT};
const srk_json_shape srk__flag_shape = {.types = SRK_JSON_FLAG};
const srk_json_shape srk__seed_shape = {.types = SRK_JSON_SEED};

static const srk_json_shape value_shape = {
    .types = SRK_JSON_TEXT | SRK_JSON_WHOLE | SRK_JSON_FLAG, .min = -INT32_MAX, .max = INT32_MAX};
const srk_json_shape srk__values_shape = {.types = SRK_JSON_OBJECT, .each = &value_shape};

typedef struct phrase {
    char text[384];
} phrase;

static void extend(char *text, size_t size, const char *format, ...) SRK_PRINTF(3);
static void extend(char *text, size_t size, const char *format, ...) {
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text + used, size - used, format, arguments);
    va_end(arguments);
}

static void add_item(phrase *list, const char *joint, const char *item) {
    extend(list->text, sizeof list->text, "%s%s", *list->text ? joint : "", item);
}

srk_status srk__in_field(srk_fault *fault, srk_status status, const char *format, ...) {
    if (status == SRK_OK || status == SRK_ERROR_MEMORY)
        return status;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fault->field, sizeof fault->field, format, arguments);
    va_end(arguments);
    return status;
}

/* Some languages write every number with a point, so 3.0 is whole. */
static bool read_whole(const json_t *value, int64_t *number) {
    if (json_is_integer(value)) {
        *number = json_integer_value(value);
        return true;
    }
    double real = json_real_value(value);
    if (!json_is_real(value) || real > (double)SRK_JSON_SAFE || real < -(double)SRK_JSON_SAFE)
        return false;
    *number = (int64_t)real;
    return (double)*number == real;
}

static bool read_unsigned(const json_t *value, uint64_t *number) {
    int64_t whole = 0;
    const char *digits = json_string_value(value);
    if (!digits) {
        bool read = read_whole(value, &whole) && whole >= 0;
        *number = (uint64_t)whole;
        return read;
    }
    *number = 0;
    for (const char *at = digits; *at; at++) {
        unsigned digit = (unsigned)(*at - '0');
        if (digit > 9 || *number > (UINT64_MAX - digit) / 10)
            return false;
        *number = *number * 10 + digit;
    }
    return *digits != '\0';
}

static bool is_half(double real, const srk_json_shape *shape) {
    return real > (double)shape->min && real < (double)shape->max &&
           fabs(real - (double)(int64_t)real) == 0.5;
}

static bool has_type(const json_t *value, const srk_json_shape *shape) {
    static const unsigned types[] = {
        [JSON_OBJECT] = SRK_JSON_OBJECT, [JSON_ARRAY] = SRK_JSON_LIST,
        [JSON_STRING] = SRK_JSON_TEXT,   [JSON_TRUE] = SRK_JSON_FLAG,
        [JSON_FALSE] = SRK_JSON_FLAG,    [JSON_NULL] = SRK_JSON_NULL,
    };
    uint64_t seed;
    int64_t number;
    if (shape->types & SRK_JSON_SEED)
        return read_unsigned(value, &seed);
    if (!json_is_number(value))
        return shape->types & types[json_typeof(value)];
    if (shape->types & SRK_JSON_POSITIVE)
        return json_number_value(value) > 0 && json_number_value(value) <= (double)shape->max;
    if (shape->types & SRK_JSON_HALF && is_half(json_real_value(value), shape))
        return true;
    return shape->types & SRK_JSON_WHOLE && read_whole(value, &number) && number >= shape->min &&
           number <= shape->max;
}

static phrase describe_shape(const srk_json_shape *shape) {
    char range[80], positive[80];
    (void)snprintf(positive, sizeof positive, "a number above 0, and up to %" PRId64, shape->max);
    (void)snprintf(range, sizeof range, "a whole number from %" PRId64 " to %" PRId64, shape->min,
                   shape->max);
    const char *const names[] = {
        "a string",
        range,
        "true or false",
        "a list",
        "an object",
        "null",
        "a whole number from 0 to 18446744073709551615 (in a string, if it is past 2^53)",
        "a number that ends in .5",
        positive,
    };
    phrase wanted = {""};
    for (size_t i = 0; i < SRK_COUNT(names); i++)
        if (shape->types & 1U << i)
            add_item(&wanted, ", or ", names[i]);
    return wanted;
}

static phrase describe_value(const json_t *value) {
    phrase found = {""};
    if (json_is_string(value))
        extend(found.text, sizeof found.text, "the string '%.60s'", json_string_value(value));
    else if (json_is_array(value) || json_is_object(value))
        add_item(&found, "", json_is_array(value) ? "a list" : "an object");
    else
        (void)json_dumpb(value, found.text, sizeof found.text - 1,
                         JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    return found;
}

static int find_choice(const char *text, const char *const *choices) {
    for (int i = 0; choices[i]; i++)
        if (strcmp(choices[i], text) == 0)
            return i;
    return -1;
}

static srk_status check_choice(const char *text, const char *const *choices, srk_fault *fault) {
    if (find_choice(text, choices) >= 0)
        return SRK_OK;
    srk_nearest nearest = srk__nearest_to(text);
    phrase known = {""};
    for (; *choices; choices++) {
        srk__nearest_offer(&nearest, *choices);
        add_item(&known, choices[1] ? ", " : " or ", *choices);
    }
    srk__fail(&fault->error, SRK_ERROR_USAGE, "'%s' must be %s, not '%.60s'", fault->field,
              known.text, text);
    srk__error_suggest(&fault->error, nearest.best);
    return SRK_ERROR_USAGE;
}

/* While a request is checked, the fault's `field` is the path to the value in hand. */
static srk_status check(json_t *value, const srk_json_shape *shape, srk_fault *fault);

static void enter(srk_fault *fault, const char *key) {
    extend(fault->field, sizeof fault->field, "%s%s", *fault->field ? "." : "", key);
}

static srk_status check_member(json_t *value, const char *key, const srk_json_shape *shape,
                               srk_fault *fault) {
    size_t outer = strlen(fault->field);
    enter(fault, key);
    SRK_TRY(check(value, shape, fault));
    fault->field[outer] = '\0';
    return SRK_OK;
}

static srk_status check_key(const char *key, const char *owner, const srk_member *members,
                            srk_fault *fault) {
    for (const srk_member *member = members; member->key; member++)
        if (strcmp(member->key, key) == 0)
            return SRK_OK;
    srk_nearest nearest = srk__nearest_to(key);
    phrase known = {""};
    for (const srk_member *member = members; member->key; member++) {
        srk__nearest_offer(&nearest, member->key);
        add_item(&known, ", ", member->key);
    }
    bool listed = !nearest.best && *known.text;
    srk__fail(&fault->error, SRK_ERROR_USAGE, "'%s' has no field '%.60s'%s%s", owner, key,
              listed ? "; it has " : "", listed ? known.text : "");
    srk__error_suggest(&fault->error, nearest.best);
    enter(fault, key);
    return SRK_ERROR_USAGE;
}

srk_status srk__check_request(json_t *request, const char *op, const srk_member *members,
                              srk_fault *fault) {
    const char *key;
    json_t *value;
    /* First, since a field that is missing may only be misspelt. */
    json_object_foreach(request, key, value) {
        SRK_TRY(check_key(key, op, members, fault));
    }
    for (const srk_member *member = members; member->key; member++) {
        value = srk__get(request, member->key);
        if (value) {
            SRK_TRY(check_member(value, member->key, member->shape, fault));
        } else if (member->required) {
            srk__fail(&fault->error, SRK_ERROR_USAGE, "'%s' needs the field '%s'", op, member->key);
            enter(fault, member->key);
            return SRK_ERROR_USAGE;
        }
    }
    return SRK_OK;
}

static srk_status check_list(const json_t *list, const srk_json_shape *shape, srk_fault *fault) {
    size_t count = json_array_size(list);
    if (count < shape->fewest)
        return srk__fail(&fault->error, SRK_ERROR_USAGE, "'%s' must not be empty", fault->field);
    if (shape->most && count > shape->most)
        return srk__fail(&fault->error, SRK_ERROR_USAGE, "'%s' may have %zu items at most, not %zu",
                         fault->field, shape->most, count);
    size_t outer = strlen(fault->field);
    for (size_t i = 0; i < count; i++) {
        extend(fault->field, sizeof fault->field, "[%zu]", i);
        SRK_TRY(check(json_array_get(list, i), shape->each, fault));
        fault->field[outer] = '\0';
    }
    return SRK_OK;
}

static srk_status check(json_t *value, const srk_json_shape *shape, srk_fault *fault) {
    if (!has_type(value, shape)) {
        phrase wanted = describe_shape(shape);
        phrase found = describe_value(value);
        return srk__fail(&fault->error, SRK_ERROR_USAGE, "'%s' must be %s, not %s", fault->field,
                         wanted.text, found.text);
    }
    if (json_is_string(value) && strlen(json_string_value(value)) != json_string_length(value))
        return srk__fail(&fault->error, SRK_ERROR_INPUT, "'%s' has a NUL character in it",
                         fault->field);
    if (json_is_string(value) && shape->choices)
        return check_choice(json_string_value(value), shape->choices, fault);
    if (json_is_array(value))
        return check_list(value, shape, fault);
    if (shape->members)
        return srk__check_request(value, fault->field, shape->members, fault);
    const char *key;
    json_t *item;
    json_object_foreach(value, key, item) {
        SRK_TRY(check_member(item, key, shape->each, fault));
    }
    return SRK_OK;
}

json_t *srk__get(const json_t *object, const char *key) {
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

const char *srk__get_text(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

bool srk__get_flag(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

int srk__int_value(const json_t *number) {
    return (int)json_number_value(number);
}

int srk__get_int(const json_t *object, const char *key, int otherwise) {
    const json_t *value = srk__get(object, key);
    return value ? srk__int_value(value) : otherwise;
}

uint64_t srk__get_unsigned(const json_t *object, const char *key, uint64_t otherwise) {
    uint64_t number;
    return read_unsigned(json_object_get(object, key), &number) ? number : otherwise;
}

int srk__get_choice(const json_t *object, const char *key, const char *const *choices,
                    int otherwise) {
    const char *text = srk__get_text(object, key);
    return text ? find_choice(text, choices) : otherwise;
}
