/* What differs between Windows and the POSIX systems. */
#if defined(__linux__) || defined(__EMSCRIPTEN__)
#define _GNU_SOURCE /* NOLINT: for sched_getaffinity. */
#endif

#include "base/system.h"

#include <fcntl.h>
#include <locale.h>
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "base/base.h"

#ifdef _WIN32

static const char separators[] = "/\\";

/* msvcrt.dll has no locale for each thread, and the whole process's is not ours to change. */
srk_status srk__locale_new(void **locale, srk_error *error) {
    static const int categories[] = {LC_COLLATE, LC_CTYPE, LC_NUMERIC};
    *locale = NULL;
    for (size_t i = 0; i < SRK_COUNT(categories); i++) {
        const char *name = setlocale(categories[i], NULL);
        if (strcmp(name, "C") != 0)
            return srk__fail(error, SRK_ERROR_USAGE,
                             "on Windows the rules need the \"C\" locale for LC_COLLATE, LC_CTYPE "
                             "and LC_NUMERIC, but setlocale has chosen '%s'",
                             name);
    }
    return SRK_OK;
}

void srk__locale_free(void *locale) {
    (void)locale;
}

void *srk__locale_use(void *locale) {
    return locale;
}

int64_t srk__count_cores(void) {
    return pthread_num_processors_np();
}

size_t srk__path_root_size(const char *path) {
    size_t drive = path[0] && path[1] == ':' ? 2 : 0;
    return drive + strspn(path + drive, separators);
}

int srk__open_to_read(const char *path) {
    return open(path, O_RDONLY | O_BINARY | O_NOINHERIT);
}

void srk__describe_errno(int cause, char *words, size_t size) {
    (void)snprintf(words, size, "%s", strerror(cause)); /* Each thread has its own here. */
}

#else

static const char separators[] = "/";

srk_status srk__locale_new(void **locale, srk_error *error) {
    *locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return *locale ? SRK_OK : srk__fail_memory(error);
}

void srk__locale_free(void *locale) {
    if (locale)
        freelocale(locale);
}

void *srk__locale_use(void *locale) {
    return uselocale(locale);
}

int64_t srk__count_cores(void) {
#ifdef __EMSCRIPTEN__
    return 1;
#elif defined(CPU_COUNT)
    /* Inside a container, this is often fewer than the machine has. */
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

size_t srk__path_root_size(const char *path) {
    return path[0] == '/';
}

int srk__open_to_read(const char *path) {
    return open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
}

void srk__describe_errno(int cause, char *words, size_t size) {
#ifdef __GLIBC__
    /* With _GNU_SOURCE, its strerror_r returns the words and may leave the buffer alone. */
    char spare[128];
    (void)snprintf(words, size, "%s", strerror_r(cause, spare, sizeof spare));
#else
    if (strerror_r(cause, words, size) != 0)
        (void)snprintf(words, size, "unknown cause");
#endif
}

#endif

size_t srk__path_folder_size(const char *path) {
    size_t size = strlen(path);
    while (size > 0 && !strchr(separators, path[size - 1]))
        size--;
    return size;
}

void srk__path_use_slashes(char *path) {
    for (; (path = strpbrk(path, separators)); path++)
        *path = '/';
}
