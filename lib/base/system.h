/* All that the library does differently from one system to another. The rest is C11, and the
 * threads, clocks and files that POSIX and MinGW have in common. */
#ifndef SRK_BASE_SYSTEM_H
#define SRK_BASE_SYSTEM_H

#include "strikerank.h"

/* The "C" locale, for srk__locale_use. Release it with srk__locale_free, which accepts NULL. */
srk_status srk__locale_new(void **locale, srk_error *error);
void srk__locale_free(void *locale);

/* Sets this thread's locale, and gives the one that it had. */
void *srk__locale_use(void *locale);

/* How many this process may use. */
int64_t srk__count_cores(void);

/* Bytes in what makes a path absolute: "/", or on Windows also "\", "C:\" or a share's "\\". 0 if
 * the path is relative. */
size_t srk__path_root_size(const char *path);

/* Bytes up to and including the last separator, or 0 if there is none. */
size_t srk__path_folder_size(const char *path);

/* Turns the system's other separators into '/', which every system accepts. */
void srk__path_use_slashes(char *path);

/* A descriptor for reading a file's exact bytes, or -1 with the cause in errno. */
int srk__open_to_read(const char *path);

/* Puts an errno value into words, safely on any thread. */
void srk__describe_errno(int cause, char *words, size_t size);

#endif
