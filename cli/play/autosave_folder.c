/* Locking, listing and clearing out the files in the autosave folder. */
#include "play/play.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SECONDS_IN_A_DAY = 24 * 60 * 60 };

static const char prefix[] = "journal-", suffix[] = ".fight";

char *state_folder(void) {
    return user_folder("XDG_STATE_HOME", STATE_IN_BASE);
}

char *make_state_folder(void) {
    char *folder = state_folder();
    int fault = folder ? 0 : ENOENT;
    for (char *end = folder; end && *end;) {
        end += 1 + strcspn(end + 1, PATH_SEPARATORS);
        char following = *end;
        *end = '\0';
        if (make_private_folder(folder) == 0 || errno == EEXIST)
            fault = 0;
        else if (!fault)
            fault = errno;
        *end = following;
    }
    if (!fault)
        return folder;
    free(folder);
    errno = fault;
    return NULL;
}

char *autosave_path(const char *stem) {
    return format_string("%s%s", stem, suffix);
}

int lock_new_autosave(autosave_file *file) {
    char *folder = make_state_folder();
    if (!folder)
        return errno;
    char *stem = format_string("%s/%sXXXXXX", folder, prefix);
    free(folder);
    int lock = mkstemp(stem), fault = errno;
    if (lock < 0) {
        free(stem);
        return fault;
    }
    lock_file(lock);
    file->stem = stem;
    file->lock = lock;
    return 0;
}

bool lock_autosave(autosave_file *file, const char *stem) {
    int lock = open(stem, O_RDWR | O_CREAT, 0600);
    if (lock < 0)
        return false;
    /* Its last owner may have removed the lock, or both files, since they were listed. */
    struct stat held;
    if (!lock_file(lock) || fstat(lock, &held) != 0 || held.st_nlink == 0) {
        close(lock);
        return false;
    }
    file->stem = format_string("%s", stem);
    file->lock = lock;
    char *path = autosave_path(stem);
    bool there = access(path, F_OK) == 0;
    free(path);
    if (!there)
        delete_autosave(file);
    return there;
}

void unlock_autosave(autosave_file *file) {
    if (file->stem)
        close(file->lock);
    free(file->stem);
    file->stem = NULL;
}

static void close_autosave(autosave_file *file, bool keep) {
    if (!file->stem)
        return;
    char *path = autosave_path(file->stem);
    if (keep)
        mark_written_now(path); /* Its days count from now. */
    else
        unlink(path);
    free(path);
    remove_locked_file(file->stem, file->lock);
    free(file->stem);
    file->stem = NULL;
}

void delete_autosave(autosave_file *file) {
    close_autosave(file, false);
}

void set_autosave_aside(autosave_file *file) {
    close_autosave(file, true);
}

static int compare_entries(const void *first, const void *second) {
    const autosave_entry *a = first, *b = second;
    if (a->has_lock != b->has_lock)
        return b->has_lock - a->has_lock;
    if (a->written.tv_sec != b->written.tv_sec)
        return a->written.tv_sec > b->written.tv_sec ? -1 : 1;
    return (a->written.tv_nsec < b->written.tv_nsec) - (a->written.tv_nsec > b->written.tv_nsec);
}

/* `name` may also be a lock, or a temporary file that a kill has left. */
static void list_or_expire(autosave_list *found, const char *folder, const char *name) {
    char *path = format_string("%s/%s", folder, name);
    char *stem = format_string("%s/%.*s", folder, (int)strcspn(name, "."), name);
    char *its_autosave = autosave_path(stem);
    bool has_lock = access(stem, F_OK) == 0 && access(its_autosave, F_OK) == 0;
    struct stat about;
    if (!is_link(path) && stat(path, &about) == 0 && S_ISREG(about.st_mode)) {
        if (!has_lock && difftime(time(NULL), about.st_mtime) > DAYS_KEPT * SECONDS_IN_A_DAY)
            unlink(path);
        else if (strcmp(path, its_autosave) == 0)
            APPEND(found,
                   (autosave_entry){format_string("%s", stem), time_written(path), has_lock});
    }
    free(its_autosave);
    free(stem);
    free(path);
}

/* Only what mkstemp could have named, so that nothing of the user's is ever cleared out. */
static bool is_ours(const char *name) {
    return strncmp(name, prefix, strlen(prefix)) == 0 &&
           strcspn(name, ".") == strlen(prefix) + strlen("XXXXXX");
}

autosave_list list_autosaves(void) {
    autosave_list found = {0};
    char *folder = state_folder();
    DIR *entries = folder ? opendir(folder) : NULL;
    for (const struct dirent *entry; entries && (entry = readdir(entries));)
        if (is_ours(entry->d_name))
            list_or_expire(&found, folder, entry->d_name);
    if (entries)
        closedir(entries);
    free(folder);
    SORT(&found, compare_entries);
    return found;
}

void free_autosave_list(autosave_list *found) {
    for (size_t i = 0; i < found->count; i++)
        free(found->items[i].stem);
    free(found->items);
}
