/* The finer code that an SRK_ERROR_INPUT has. */
#include "base/base.h"

static const char *const NAMES[] = {
    "none",         "other",         "syntax",    "unknown_fighter", "unknown_gear",
    "unknown_word", "bad_value",     "duplicate", "missing_stat",    "too_early",
    "too_late",     "nothing_there", "file",      "unanswered",
};

srk_words srk__mistake_names(void) {
    return (srk_words){NAMES, SRK_COUNT(NAMES)};
}

const char *srk_mistake_name(srk_mistake mistake) {
    return (size_t)mistake < SRK_COUNT(NAMES) ? NAMES[mistake] : "unknown";
}

srk_mistake srk_error_mistake(const srk_error *error) {
    if (error->status != SRK_ERROR_INPUT)
        return SRK_MISTAKE_NONE;
    char kept = error->traceback[SRK_TRACEBACK_SIZE];
    return kept ? (srk_mistake)kept : SRK_MISTAKE_OTHER;
}

srk_status srk__classify(srk_error *error, srk_mistake mistake, srk_status status) {
    if (error && status == SRK_ERROR_INPUT)
        error->traceback[SRK_TRACEBACK_SIZE] = (char)mistake;
    return status;
}

srk_status srk__fail_input(srk_error *error, srk_mistake mistake, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    srk__vfail_at(error, SRK_ERROR_INPUT, (srk_place){0}, format, arguments);
    va_end(arguments);
    return srk__classify(error, mistake, SRK_ERROR_INPUT);
}
