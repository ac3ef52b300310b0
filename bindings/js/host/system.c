/* These stand in for the parts of the C library that would ask for an operating system. The linker
 * leads each call here: ../meson.build lists them. */
#define _POSIX_C_SOURCE 200809L

#include <locale.h>
#include <stdint.h>
#include <time.h>

#include "host.h"

#define INSTEAD_OF(name) __wrap_##name

enum { PAGE = 65536, SECOND = 1000000000 };

/* Milliseconds, never going back. */
IMPORT(now) double host_now(void);

static int64_t nanoseconds(void) {
    return (int64_t)(host_now() * 1e6);
}

/* JavaScript has no clock for a thread's own time, so every clock is this one. */
int INSTEAD_OF(clock_gettime)(clockid_t clock, struct timespec *now) {
    (void)clock;
    int64_t time = nanoseconds();
    *now = (struct timespec){(time_t)(time / SECOND), (long)(time % SECOND)};
    return 0;
}

/* Lua and Jansson use these two only for seeds. */
clock_t INSTEAD_OF(clock)(void) {
    return (clock_t)nanoseconds();
}

time_t INSTEAD_OF(time)(time_t *copy) {
    time_t now = (time_t)nanoseconds();
    if (copy)
        *copy = now;
    return now;
}

/* There is only the "C" locale. */
locale_t INSTEAD_OF(newlocale)(int categories, const char *name, locale_t base) {
    (void)categories, (void)name, (void)base;
    return LC_GLOBAL_LOCALE;
}

locale_t INSTEAD_OF(uselocale)(locale_t locale) {
    return locale;
}

void INSTEAD_OF(freelocale)(locale_t locale) {
    (void)locale;
}

_Noreturn void INSTEAD_OF(abort)(void) {
    __builtin_trap();
}

#ifdef __wasm__
/* Growing is slow, and Emscripten's own would do it for each page that malloc wants. */
int INSTEAD_OF(emscripten_resize_heap)(size_t size) {
    size_t pages = __builtin_wasm_memory_size(0);
    size_t needed = (size - 1) / PAGE + 1 - pages;
    return __builtin_wasm_memory_grow(0, needed + pages / 4) != SIZE_MAX ||
           __builtin_wasm_memory_grow(0, needed) != SIZE_MAX;
}
#endif
