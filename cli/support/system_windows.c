/* system.h for Windows. windows/strikerank.manifest makes arguments, paths and the environment
 * UTF-8, so the narrow functions serve. */
#include "support/support.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
#include <winternl.h>

enum {
    LONGEST_PATH = 4096,
    LONGEST_TYPED_LINE = 8192, /* In UTF-16 units. A console takes no more than its buffer has. */
    OUTPUT_BUFFER = 1 << 20,
    WATCH_MS = 200,
    PIPE_CLOSING = 4, /* FILE_PIPE_CLOSING_STATE, which only the headers for drivers have. */
    CTRL_D = 4,
    CTRL_Z = 26,
};

static HANDLE handle_of(int descriptor) {
    return (HANDLE)_get_osfhandle(descriptor);
}

static UINT shells_input_page, shells_output_page;

static void restore_code_pages(void) {
    fflush(stdout);
    fflush(stderr);
    SetConsoleCP(shells_input_page);
    SetConsoleOutputCP(shells_output_page);
}

void set_up_process(void) {
    /* No CR is added or dropped, so that files and pipes hold the same bytes on every system. */
    _fmode = _O_BINARY;
    for (int descriptor = 0; descriptor <= 2; descriptor++) {
        _setmode(descriptor, _O_BINARY);
        DWORD mode;
        if (descriptor > 0 && GetConsoleMode(handle_of(descriptor), &mode))
            SetConsoleMode(handle_of(descriptor), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    /* Or a console would get a character's bytes one by one, and might show each as a fault. */
    setvbuf(stdout, NULL, _IOFBF, OUTPUT_BUFFER);
    setvbuf(stderr, NULL, _IOFBF, OUTPUT_BUFFER);
    shells_input_page = GetConsoleCP();
    shells_output_page = GetConsoleOutputCP();
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_code_pages);

    /* MinGW's mkstemp draws on rand, and would give every run's autosave the same name. */
    LARGE_INTEGER now;
    QueryPerformanceCounter(&now);
    srand(now.LowPart);
}

char *program_path(void) {
    char path[LONGEST_PATH];
    return GetModuleFileNameA(NULL, path, sizeof path) ? real_path(path) : NULL;
}

void survive_file_size_limit(void) {
    /* There is no such limit. */
}

static bool is_output_closed(void) {
    FILE_PIPE_LOCAL_INFORMATION pipe;
    return NtQueryInformationFile(handle_of(1), &(IO_STATUS_BLOCK){0}, &pipe, sizeof pipe,
                                  FilePipeLocalInformation) == 0 &&
           pipe.NamedPipeState == PIPE_CLOSING;
}

/* There is no way to wait for it, short of writing. */
static void *exit_when_output_closes(void *unused) {
    while (!is_output_closed())
        Sleep(WATCH_MS);
    restore_code_pages();
    _exit(OUTCOME_DONE);
    return unused;
}

int watch_client(void (*interrupt)(int)) {
    (void)interrupt;
    pthread_t watcher;
    int fault = pthread_create(&watcher, NULL, exit_when_output_closes, NULL);
    return fault ? fault : pthread_detach(watcher);
}

/* The C library makes EINVAL of it. */
bool is_broken_pipe(int fault) {
    return fault == EPIPE || is_output_closed();
}

/* isatty would say yes to NUL too. */
bool is_terminal(FILE *stream) {
    return GetConsoleMode(handle_of(fileno(stream)), &(DWORD){0});
}

/* Windows cannot buffer by lines. */
void show_line(FILE *stream) {
    if (stream == stderr || is_terminal(stream))
        fflush(stream);
}

/* One column is held back, since some consoles begin a new row as soon as the last is filled. */
int terminal_width(FILE *stream) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(handle_of(fileno(stream)), &screen))
        return 0;
    return screen.srWindow.Right - screen.srWindow.Left;
}

/* As UTF-16, since older consoles give a NUL for any UTF-8 beyond ASCII. */
char *read_terminal_line(bool *cancelled) {
    wchar_t typed[LONGEST_TYPED_LINE];
    DWORD count = 0;
    SetLastError(0);
    ReadConsoleW(handle_of(0), typed, COUNT(typed), &count, NULL);
    *cancelled = count == 0 && GetLastError() == ERROR_OPERATION_ABORTED;
    if (count == 0 || typed[0] == CTRL_Z || typed[0] == CTRL_D)
        return NULL;
    int room = 3 * (int)count;
    char *line = allocate((size_t)room + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, typed, (int)count, line, room, NULL, NULL);
    return line;
}

bool is_absolute(const char *path) {
    return strspn(path, PATH_SEPARATORS) > 0 || (path[0] && path[1] == ':');
}

/* A file or a folder, without shutting others out. Calls on a failed handle fail in turn. */
static HANDLE open_entry(const char *path, DWORD access) {
    return CreateFileA(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

char *real_path(const char *path) {
    static const char drive[] = "\\\\?\\", share[] = "\\\\?\\UNC\\";
    char real[LONGEST_PATH];
    HANDLE file = open_entry(path, 0);
    DWORD size = GetFinalPathNameByHandleA(file, real, sizeof real, 0);
    CloseHandle(file);
    if (size == 0 || size >= sizeof real)
        return NULL;
    /* With either prefix, '/' and ".." would lose their meanings. */
    if (strncmp(real, share, strlen(share)) == 0)
        return format_string("\\\\%s", real + strlen(share));
    return format_string("%s", real + strlen(drive));
}

/* stat would fail on a closing separator, which PowerShell's Tab adds. */
bool is_folder(const char *path) {
    DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
}

/* Junctions count, but not the other reparse points, such as all that is in OneDrive. */
bool is_link(const char *path) {
    WIN32_FIND_DATAA about;
    HANDLE search = FindFirstFileA(path, &about);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    FindClose(search);
    return about.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(about.dwReserved0);
}

/* stat gives every file the number 0. */
bool identify_file(const char *path, file_id *id) {
    BY_HANDLE_FILE_INFORMATION about;
    HANDLE file = path ? open_entry(path, 0) : handle_of(0);
    bool known = GetFileInformationByHandle(file, &about);
    if (path)
        CloseHandle(file);
    if (known)
        *id = (file_id){about.dwVolumeSerialNumber,
                        (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow};
    return known;
}

struct timespec time_written(const char *path) {
    static const int64_t ticks_in_a_second = 10000000, seconds_from_1601_to_1970 = 11644473600;
    WIN32_FILE_ATTRIBUTE_DATA about;
    if (!GetFileAttributesExA(path, GetFileExInfoStandard, &about))
        return (struct timespec){0};
    FILETIME written = about.ftLastWriteTime;
    int64_t ticks = (int64_t)written.dwHighDateTime << 32 | written.dwLowDateTime;
    return (struct timespec){ticks / ticks_in_a_second - seconds_from_1601_to_1970,
                             (long)(ticks % ticks_in_a_second * 100)};
}

/* utime would drop the part of a second. */
void mark_written_now(const char *path) {
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    HANDLE file = open_entry(path, FILE_WRITE_ATTRIBUTES);
    SetFileTime(file, NULL, NULL, &now);
    CloseHandle(file);
}

/* Here and below, permissions come from the folder above. */
int make_private_folder(const char *path) {
    return mkdir(path);
}

void set_permissions(int descriptor, mode_t mode) {
    (void)descriptor, (void)mode;
}

int sync_file(int descriptor) {
    return _commit(descriptor);
}

int replace_file(const char *from, const char *to) {
    if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return 0;
    DWORD cause = GetLastError();
    errno = cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION ? EACCES : EIO;
    return -1;
}

/* Where the file system has no locks, the file is still worth having. */
bool lock_file(int descriptor) {
    return LockFile(handle_of(descriptor), 0, 0, 1, 0) || GetLastError() != ERROR_LOCK_VIOLATION;
}

/* An open file cannot be deleted, so this leaves it alone if another process has just taken it. */
void remove_locked_file(const char *path, int descriptor) {
    close(descriptor);
    unlink(path);
}
