/* system.h for Linux, macOS and their like. */
#define _XOPEN_SOURCE 700 /* For realpath. */
#define _DARWIN_C_SOURCE  /* NOLINT: or macOS hides the terminal's size and a file's times. */
#include "support/support.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#define st_mtim st_mtimespec
#endif

void set_up_process(void) {
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
}

char *program_path(void) {
#ifdef __APPLE__
    char path[4096];
    return _NSGetExecutablePath(path, &(uint32_t){sizeof path}) == 0 ? real_path(path) : NULL;
#else
    return real_path("/proc/self/exe");
#endif
}

void survive_file_size_limit(void) {
    signal(SIGXFSZ, SIG_IGN);
}

/* A file never wakes it. */
static void *exit_when_output_closes(void *unused) {
    struct pollfd out = {.fd = STDOUT_FILENO, .events = POLLHUP};
    while (poll(&out, 1, -1) < 0 && errno == EINTR)
        continue;
    if (out.revents & (POLLERR | POLLHUP))
        _exit(OUTCOME_DONE);
    return unused;
}

int watch_client(void (*interrupt)(int)) {
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESTART}, NULL);
    signal(SIGPIPE, SIG_IGN);

    /* The watcher outlives the server, so `interrupt` must never run on its thread. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_t watcher;
    int fault = pthread_create(&watcher, NULL, exit_when_output_closes, NULL);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return fault ? fault : pthread_detach(watcher);
}

bool is_broken_pipe(int fault) {
    return fault == EPIPE;
}

bool is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

void show_line(FILE *stream) {
    (void)stream; /* Those streams are buffered by lines. */
}

int terminal_width(FILE *stream) {
    struct winsize window;
    return ioctl(fileno(stream), TIOCGWINSZ, &window) == 0 ? window.ws_col : 0;
}

char *read_terminal_line(bool *cancelled) {
    *cancelled = false; /* The terminal drops the line by itself, and the reading goes on. */
    char *line = NULL;
    if (getline(&line, &(size_t){0}, stdin) >= 0)
        return line;
    free(line);
    return NULL;
}

bool is_absolute(const char *path) {
    return *path == '/';
}

char *real_path(const char *path) {
    return realpath(path, NULL);
}

bool is_folder(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

bool is_link(const char *path) {
    struct stat about;
    return lstat(path, &about) == 0 && S_ISLNK(about.st_mode);
}

bool identify_file(const char *path, file_id *id) {
    struct stat about;
    if ((path ? stat(path, &about) : fstat(STDIN_FILENO, &about)) != 0)
        return false;
    *id = (file_id){(uint64_t)about.st_dev, about.st_ino};
    return true;
}

struct timespec time_written(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 ? about.st_mtim : (struct timespec){0};
}

void mark_written_now(const char *path) {
    utimensat(AT_FDCWD, path, NULL, 0);
}

int make_private_folder(const char *path) {
    return mkdir(path, 0700);
}

void set_permissions(int descriptor, mode_t mode) {
    fchmod(descriptor, mode);
}

int sync_file(int descriptor) {
    return fsync(descriptor);
}

int replace_file(const char *from, const char *to) {
    return rename(from, to);
}

/* Where the file system has no locks, the file is still worth having. */
bool lock_file(int descriptor) {
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(descriptor, F_SETLK, &whole) == 0 || (errno != EAGAIN && errno != EACCES);
}

/* In this order, whoever locks it next can see that it has been deleted. */
void remove_locked_file(const char *path, int descriptor) {
    unlink(path);
    close(descriptor);
}
