/* The ready-made reader, which finds scripts in folders. */
#define _POSIX_C_SOURCE 200809L

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/base.h"
#include "base/system.h"

enum { PATH_SIZE = 4096 };

typedef struct search {
    const srk_context *context;
    const char *name;
    srk_source *source;
    srk_error *error;
} search;

static srk_status fail_to_read(const search *wanted, const char *path, int cause) {
    char reason[128];
    srk__describe_errno(cause, reason, sizeof reason);
    return srk__fail_at(wanted->error, SRK_ERROR_INPUT, (srk_place){.file = path},
                        "cannot read this script: %s", reason);
}

static srk_status check_file(const search *wanted, const char *path, const struct stat *about) {
    srk_place place = {.file = path};
    int64_t limit = wanted->context->limits[SRK_LIMIT_SCRIPT_SIZE];
    if (!S_ISREG(about->st_mode))
        return srk__fail_at(wanted->error, SRK_ERROR_INPUT, place,
                            "a script must be an ordinary file, and this is %s",
                            S_ISDIR(about->st_mode) ? "a folder" : "a device, a pipe or a socket");
    if (about->st_size > limit || (uint64_t)about->st_size > SIZE_MAX / 2)
        return srk__fail_at(wanted->error, SRK_ERROR_LIMIT, place,
                            "this script has %" PRId64 " bytes; the script size limit is %" PRId64,
                            (int64_t)about->st_size, limit);
    return SRK_OK;
}

/* The source's handle is one block, which holds the text and then the path. */
static srk_status read_open_file(const search *wanted, const char *path, int file) {
    struct stat about;
    if (fstat(file, &about) != 0)
        return fail_to_read(wanted, path, errno);
    SRK_TRY(check_file(wanted, path, &about));

    size_t capacity = (size_t)about.st_size;
    size_t path_size = strlen(path) + 1;
    char *block = srk__allocate(&wanted->context->allocator, capacity + 1 + path_size);
    if (!block)
        return srk__fail_memory(wanted->error);
    size_t size = 0;
    while (size < capacity) {
        size_t left = capacity - size;
        ssize_t got = read(file, block + size, left < INT_MAX ? (unsigned)left : INT_MAX);
        if (got == 0)
            break;
        if (got > 0) {
            size += (size_t)got;
        } else if (errno != EINTR) {
            int cause = errno;
            srk__release(&wanted->context->allocator, block);
            return fail_to_read(wanted, path, cause);
        }
    }
    srk__copy_bytes(block + capacity + 1, path, path_size);
    *wanted->source =
        (srk_source){.path = block + capacity + 1, .text = block, .size = size, .handle = block};
    return SRK_OK;
}

static srk_status read_file(const search *wanted, const char *path) {
    /* Checked before it is opened, since merely opening a device can have an effect. */
    struct stat about;
    if (stat(path, &about) != 0)
        return errno == ENOENT || errno == ENOTDIR ? SRK_ERROR_NOT_FOUND
                                                   : fail_to_read(wanted, path, errno);
    SRK_TRY(check_file(wanted, path, &about));

    int file = srk__open_to_read(path);
    if (file < 0)
        return fail_to_read(wanted, path, errno);
    srk_status status = read_open_file(wanted, path, file);
    (void)close(file);
    return status;
}

/* Drops each "./" and doubled slash. ".." stays, since a link may stand before it. */
static void tidy(char *path) {
    char *to = path;
    for (const char *from = path; *from;) {
        bool starts_part = to == path || to[-1] == '/';
        /* A path that began with '=' would pass for one of the engine's own scripts. */
        if (starts_part && from[0] == '.' && from[1] == '/') {
            size_t skipped = 1 + strspn(from + 1, "/");
            if (to != path || from[skipped] != '=') {
                from += skipped;
                continue;
            }
        }
        if (*from != '/' || to == path || !starts_part)
            *to++ = *from;
        from++;
    }
    *to = '\0';
}

static srk_status try_path(const search *wanted, const char *folder, size_t folder_size,
                           const char *suffix) {
    char path[PATH_SIZE];
    size_t root = srk__path_root_size(folder_size ? folder : wanted->name);
    int size = snprintf(path, sizeof path, "%s%.*s%s%s%s", root ? "" : "./", (int)folder_size,
                        folder, folder_size ? "/" : "", wanted->name, suffix);
    if (size < 0 || size >= PATH_SIZE)
        return fail_to_read(wanted, wanted->name, ENAMETOOLONG);
    srk__path_use_slashes(path);
    tidy(root ? path + root - 1 : path); /* A share's root is a doubled slash. */
    return read_file(wanted, path);
}

static srk_status try_folder(const search *wanted, const char *folder, size_t folder_size) {
    if (srk__is_path(wanted->name))
        return try_path(wanted, folder, folder_size, "");
    srk_status status = try_path(wanted, folder, folder_size, ".lua");
    if (status == SRK_ERROR_NOT_FOUND)
        status = try_path(wanted, folder, folder_size, "/init.lua");
    return status;
}

/* A plain name cannot lead out of the folder in which it is tried. */
static bool is_plain(const char *name) {
    return name[0] && !srk__path_root_size(name) && !strstr(name, "..") && !strchr(name, '\\');
}

static srk_status find(const search *wanted, const char *from) {
    if (srk__path_root_size(wanted->name))
        return try_path(wanted, "", 0, "");

    srk_status status = SRK_ERROR_NOT_FOUND;
    if (from)
        status = try_folder(wanted, from, srk__path_folder_size(from));
    for (size_t i = 0; status == SRK_ERROR_NOT_FOUND && i < wanted->context->folders.count; i++) {
        const char *folder = wanted->context->folders.items[i];
        status = try_folder(wanted, folder, strlen(folder));
    }
    return status;
}

static srk_status open_script(void *user, const char *name, const char *from, srk_source *source,
                              srk_error *error) {
    if (!is_plain(name) && !srk__is_fight_path(name) && (from || !srk__is_script_path(name)))
        return srk__fail(error, SRK_ERROR_INPUT,
                         "'%s' is not a script's name, such as 'my-rules' or 'my-rules/spells'",
                         name);
    srk_status status = find(&(search){user, name, source, error}, from);
    if (status == SRK_ERROR_NOT_FOUND)
        return srk__fail(error, status, "there is no script called '%s'", name);
    return status;
}

static void close_script(void *user, srk_source *source) {
    const srk_context *context = user;
    srk__release(&context->allocator, source->handle);
    *source = (srk_source){0};
}

srk_status srk_context_add_folder(srk_context *context, const char *folder) {
    if (!context || !folder)
        return SRK_ERROR_USAGE;
    const char *copy = srk__arena_string(&context->arena, folder);
    if (!copy || !SRK_PUSH(&context->allocator, &context->folders, copy))
        return SRK_ERROR_MEMORY;
    context->reader = (srk_reader){open_script, close_script, context};
    return SRK_OK;
}
