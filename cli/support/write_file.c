/* Writing a file so that it appears whole, or not at all. */
#include "support/support.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void write_to_stream(void *stream, const char *text, size_t size) {
    fwrite(text, 1, size, stream);
}

/* Never 0, though a stream may have failed long before it is closed. */
static int last_fault(void) {
    return errno ? errno : EIO;
}

static mode_t usual_mode(void) {
    mode_t mask = (mode_t)umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Leaves the cause in errno if it fails. */
static FILE *open_temporary(output *file, mode_t mode) {
    char *name = format_string("%s.XXXXXX", file->target);
    int descriptor = mkstemp(name);
    if (descriptor < 0) {
        int fault = errno;
        free(name);
        errno = fault;
        return NULL;
    }
    file->temporary = name;
    set_permissions(descriptor, mode);
    FILE *stream = fdopen(descriptor, "w");
    if (!stream)
        out_of_memory();
    return stream;
}

/* Returns 0 or an errno value. Call end_output either way. */
static int begin_output(const char *path, output *file) {
    struct stat existing;
    bool exists = stat(path, &existing) == 0;
    bool regular = exists && S_ISREG(existing.st_mode);
    *file = (output){.path = path, .target = regular ? real_path(path) : NULL};
    if (!file->target)
        file->target = format_string("%s", path);
    if (is_folder(path))
        return EISDIR; /* Windows would only deny access. */
    if (exists && !regular)
        file->stream = fopen(path, "w");
    else if (!exists || access(path, W_OK) == 0)
        file->stream = open_temporary(file, exists ? existing.st_mode & 0777 : usual_mode());
    return file->stream ? 0 : last_fault();
}

/* Closes the stream, and puts the file in its place if `keep`. Returns 0 or an errno value. */
static int end_output(output *file, bool keep) {
    int fault = 0;
    if (file->stream) {
        bool whole = !ferror(file->stream);
        whole = fclose(file->stream) == 0 && whole;
        if (keep &&
            (!whole || (file->temporary && replace_file(file->temporary, file->target) != 0)))
            fault = last_fault();
    }
    if (file->temporary && (!keep || fault))
        unlink(file->temporary);
    free(file->temporary);
    free(file->target);
    *file = (output){0};
    return fault;
}

/* Not every system can do this, and the file is whole either way, so a failure is no fault. */
static void sync_folder(const char *folder) {
    int descriptor = open(folder, O_RDONLY);
    if (descriptor < 0)
        return;
    sync_file(descriptor);
    close(descriptor);
}

int write_durably(const char *path, const char *text, size_t size) {
    output file;
    int fault = begin_output(path, &file);
    if (!fault && (fwrite(text, 1, size, file.stream) < size || fflush(file.stream) != 0 ||
                   (file.temporary && sync_file(fileno(file.stream)) != 0)))
        fault = last_fault();
    char *folder = folder_of(file.target);
    int closing_fault = end_output(&file, !fault);
    if (!fault && !closing_fault)
        sync_folder(folder);
    free(folder);
    return fault ? fault : closing_fault;
}

static bool is_fight_or_script(const char *path, const char *fight_path) {
    struct stat existing;
    if (stat(path, &existing) != 0 || !S_ISREG(existing.st_mode))
        return false;
    char *target = real_path(path);
    const char *name = target ? target : path;
    bool found = is_same_file(path, strcmp(fight_path, "-") == 0 ? NULL : fight_path) ||
                 ends_with(name, ".fight") || ends_with(name, ".lua");
    free(target);
    return found;
}

bool open_output(const char *path, const char *flag_name, const char *fight_path, output *file) {
    *file = (output){.path = path};
    if (!path)
        return true;
    if (!*path || strcmp(path, "-") == 0) {
        report_error("--%s needs the name of a file to write", flag_name);
        return false;
    }
    if (is_fight_or_script(path, fight_path)) {
        report_error("--%s would overwrite %s, which is a fight or a script; choose another name",
                     flag_name, path);
        return false;
    }
    int fault = begin_output(path, file);
    if (fault)
        report_error("cannot write %s: %s", path, strerror(fault));
    return fault == 0;
}

bool is_same_output(const output *first, const output *second) {
    if (!first->temporary || !second->temporary)
        return false;
    /* Neither file need exist yet, but the first's temporary does: is it beside the second too? */
    char *beside = format_string("%s%s", second->target, first->temporary + strlen(first->target));
    bool same = access(beside, F_OK) == 0;
    free(beside);
    return same;
}

bool close_output(output *file, bool keep) {
    const char *path = file->path;
    int fault = end_output(file, keep);
    if (fault)
        report_error("cannot write %s: %s", path, strerror(fault));
    return keep && !fault;
}
