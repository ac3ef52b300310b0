/* All that the program does differently from one system to another: system_posix.c or
 * system_windows.c. The rest is C11, and what POSIX and MinGW have in common. Paths and text are
 * UTF-8 everywhere. */
#ifndef CLI_SYSTEM_H
#define CLI_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/types.h>
#include <time.h>

#ifdef _WIN32
#define PATH_SEPARATORS "/\\"
#define PATH_LIST_SEPARATOR ";"
#define HOME_VARIABLE "USERPROFILE"
#define BASE_VARIABLE "LOCALAPPDATA"
#define DATA_IN_BASE ""
#define STATE_IN_BASE ""
#define getchar_unlocked getchar
#else
#define PATH_SEPARATORS "/"
#define PATH_LIST_SEPARATOR ":"
#define HOME_VARIABLE "HOME"
/* Where the user's scripts and autosaves go, unless the XDG variables say otherwise. */
#define BASE_VARIABLE "HOME"
#define DATA_IN_BASE "/.local/share"
#define STATE_IN_BASE "/.local/state"
#endif

/* The process ---------------------------------------------------------------------------------- */

/* Comes before any input or output. */
void set_up_process(void);

/* The caller frees it. NULL if the system does not say. */
char *program_path(void);

/* Makes a file that grows too big an error like any other, and not the end of the program. */
void survive_file_size_limit(void);

/* For a server. From now on, the program exits with 0 as soon as nobody is left to read its output,
 * whatever it is doing. Where there are signals, USR1 calls `interrupt`. Returns 0 or an errno
 * value. */
int watch_client(void (*interrupt)(int));

/* Whether a write to standard output gave this errno value because its reader has gone. */
bool is_broken_pipe(int fault);

/* The terminal --------------------------------------------------------------------------------- */

bool is_terminal(FILE *stream);

/* Call it after a line. It shows the line now, if the stream is a terminal or standard error. */
void show_line(FILE *stream);

/* In columns, or 0 if the stream is no terminal. */
int terminal_width(FILE *stream);

/* A line as the terminal itself edits it, with its newline. The caller frees it. NULL at the end of
 * input, and for a Ctrl-C if the system reports that, which `cancelled` tells apart. */
char *read_terminal_line(bool *cancelled);

/* Files. Those that give an int give 0, or -1 with the cause in errno. ------------------------- */

bool is_absolute(const char *path);

/* Absolute, and with links followed. The caller frees it. NULL if there is no such file. */
char *real_path(const char *path);

bool is_folder(const char *path);
bool is_link(const char *path);

typedef struct file_id {
    uint64_t device, number;
} file_id;

/* A NULL path is standard input. */
bool identify_file(const char *path, file_id *id);

/* When it was last written, to better than a second. Zero if that cannot be told. */
struct timespec time_written(const char *path);
void mark_written_now(const char *path);

int make_private_folder(const char *path);
void set_permissions(int descriptor, mode_t mode);

/* Waits until it is on the disk. */
int sync_file(int descriptor);

/* As rename, in one step even if `to` exists. */
int replace_file(const char *from, const char *to);

/* False if another process has the lock. The system lets go of it when the process ends, however
 * that comes about. */
bool lock_file(int descriptor);

/* Deletes and closes a file that lock_file has locked. */
void remove_locked_file(const char *path, int descriptor);

#endif
