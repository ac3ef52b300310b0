/* What the fuzz targets share. */
#ifndef TESTS_RELIABILITY_FUZZ_H
#define TESTS_RELIABILITY_FUZZ_H

#include "strikerank.h"

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* One for the whole process, with limits that keep each input short. */
const srk_context *fuzz_context(void);

/* Aborts, which is how a target reports a fault. */
_Noreturn void report(const char *what);

static inline void require(bool holds, const char *what) {
    if (!holds)
        report(what);
}

/* An srk_writer that requires each piece to be a JSON object on one line. `count` may be NULL. */
void require_json(void *count, const char *text, size_t size);

#endif
