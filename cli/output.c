#define _XOPEN_SOURCE 700 /* For realpath. */

#include "output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "complaint.h"
#include "text.h"

void write_to_stream(void *stream, const char *text, size_t size) {
    fwrite(text, 1, size, stream);
}

static bool is_the_fight(const struct stat *existing, const char *fight_path) {
    struct stat fight;
    int fault =
        strcmp(fight_path, "-") == 0 ? fstat(STDIN_FILENO, &fight) : stat(fight_path, &fight);
    return !fault && fight.st_dev == existing->st_dev && fight.st_ino == existing->st_ino;
}

static mode_t usual_mode(void) {
    mode_t mask = umask(0);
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
    fchmod(descriptor, mode);
    FILE *stream = fdopen(descriptor, "w");
    if (!stream)
        out_of_memory();
    return stream;
}

bool open_output(const arguments *given, const flag *wanted, const char *fight_path, output *file) {
    const char *path = flag_value(given, wanted);
    *file = (output){.path = path};
    if (!path)
        return true;
    if (!*path || strcmp(path, "-") == 0) {
        complain("--%s needs the name of a file to write", wanted->name);
        return false;
    }
    struct stat existing;
    bool exists = stat(path, &existing) == 0;
    bool regular = exists && S_ISREG(existing.st_mode);
    file->target = regular ? realpath(path, NULL) : NULL;
    if (!file->target)
        file->target = format_string("%s", path);
    if (regular && (is_the_fight(&existing, fight_path) || ends_with(file->target, ".fight") ||
                    ends_with(file->target, ".lua"))) {
        complain("--%s would overwrite %s, which is a fight or a script; choose another name",
                 wanted->name, path);
        return false;
    }
    if (exists && !regular)
        file->stream = fopen(path, "w");
    else if (!exists || access(path, W_OK) == 0)
        file->stream = open_temporary(file, exists ? existing.st_mode & 0777 : usual_mode());
    if (!file->stream)
        complain("cannot write %s: %s", path, strerror(errno));
    return file->stream != NULL;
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
    bool kept = keep;
    if (file->stream) {
        bool whole = !ferror(file->stream);
        whole = fclose(file->stream) == 0 && whole;
        kept = keep && whole && (!file->temporary || rename(file->temporary, file->target) == 0);
        if (keep && !kept)
            complain("cannot write %s: %s", file->path, strerror(errno));
    }
    if (file->temporary && !kept)
        unlink(file->temporary);
    free(file->temporary);
    free(file->target);
    *file = (output){0};
    return kept;
}
