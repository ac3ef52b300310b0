/* `save`, and knowing which files it may replace. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

byte_list save_text(const play_state *play, srk_error *error) {
    byte_list text = {0};
    if (srk_session_save(play->session, write_to_list, &text, error) == SRK_OK)
        return text;
    free(text.items);
    return (byte_list){0};
}

static uint64_t save_fingerprint(const play_state *play) {
    byte_list text = save_text(play, NULL);
    uint64_t hash = text.items ? fingerprint(0, text.items, text.count) : 0;
    free(text.items);
    return hash;
}

bool is_unsaved(const play_state *play) {
    return play->saved == 0 || play->saved != save_fingerprint(play);
}

void mark_saved(play_state *play) {
    play->saved = save_fingerprint(play);
}

char *expand_home(const char *path) {
    const char *home = getenv(HOME_VARIABLE);
    if (home && *path == '~' && strspn(path + 1, PATH_SEPARATORS) > 0)
        return format_string("%s%s", home, path + 1);
    return format_string("%s", path);
}

char *absolute_path(const char *path) {
    char *absolute = real_path(path);
    return absolute ? absolute : format_string("%s", path);
}

static known_file *find_known(const play_state *play, const char *path) {
    char *absolute = absolute_path(path);
    known_file *found = NULL;
    for (size_t i = 0; i < play->files.count; i++)
        if (strcmp(play->files.items[i].path, absolute) == 0)
            found = &play->files.items[i];
    free(absolute);
    return found;
}

static void record_file(play_state *play, const char *path, const char *text, size_t size,
                        bool is_save) {
    known_file *old = find_known(play, path);
    if (old && old == &play->files.items[play->files.count - 1])
        free(play->files.items[--play->files.count].path);
    APPEND(&play->files, (known_file){absolute_path(path), fingerprint(0, text, size), is_save});
}

void record_opened_file(play_state *play, const input *source) {
    record_file(play, source->name, source->text, source->size, session_of(play)->save_format > 0);
}

/* Why replacing the file might lose somebody's work, or NULL. */
static const char *overwrite_risk(const play_state *play, const char *path) {
    struct stat existing;
    if (stat(path, &existing) != 0 || !S_ISREG(existing.st_mode) || existing.st_size == 0)
        return NULL;
    const known_file *known = find_known(play, path);
    if (!known)
        return "is there already, and is not this fight's";
    input now;
    bool same = read_input(known->path, (size_t)existing.st_size, &now) == 0 &&
                fingerprint(0, now.text, now.size) == known->fingerprint;
    free_input(&now);
    return same ? NULL : "has been changed since this fight last used it";
}

/* Why not to write to it at all, or NULL. A pipe with no reader would hang the prompt. */
static const char *why_unwritable(const char *path) {
    struct stat existing;
    if (stat(path, &existing) == 0 && S_ISFIFO(existing.st_mode))
        return "it is a pipe, and a save must be a file";
    return NULL;
}

static void write_save(play_state *play, const char *path) {
    srk_error error;
    byte_list text = save_text(play, &error);
    const char *problem = text.items ? why_unwritable(path) : error.message;
    int fault = problem ? 0 : write_durably(path, text.items, text.count);
    struct stat written;
    if (problem || fault) {
        reject_line(play, NULL, "cannot save to %s: %s. Nothing is lost; try another place", path,
                    problem ? problem : strerror(fault));
    } else if (stat(path, &written) == 0 && !S_ISREG(written.st_mode)) {
        reject_line(play, NULL, "%s is a device, so the fight still counts as unsaved", path);
    } else {
        record_file(play, path, text.items, text.count, true);
        mark_saved(play);
        delete_autosave(&play->autosave);
        put(&play->out, STYLE_GOOD, "Saved");
        put(&play->out, STYLE_PLAIN, " to %s", path);
        end_line(&play->out);
    }
    free(text.items);
}

/* The caller frees it. NULL after printing an error. */
static char *choose_path(play_state *play, const char *typed) {
    size_t size = strlen(typed);
    if (size > 2 && strchr("\"'", *typed) && typed[size - 1] == *typed) {
        char *bare = format_string("%.*s", (int)size - 2, typed + 1);
        char *path = expand_home(bare);
        free(bare);
        return path;
    }
    if (size > 0)
        return expand_home(typed);
    const known_file *last = play->files.count ? &play->files.items[play->files.count - 1] : NULL;
    if (last && last->is_save)
        return format_string("%s", last->path);
    reject_line(play, NULL, "the first 'save' needs a file's name, as in 'save tonight.fight'");
    return NULL;
}

static void save_as(play_state *play, const char *typed, bool overwrite) {
    char *path = choose_path(play, typed);
    const char *risk = path && !overwrite ? overwrite_risk(play, path) : NULL;
    if (risk)
        reject_line(play, NULL, "%s %s; choose another name, or replace it with 'save! %s'", path,
                    risk, *typed ? typed : path);
    else if (path)
        write_save(play, path);
    free(path);
}

void save_fight(play_state *play, const char *rest) {
    save_as(play, rest, false);
}

void save_overwriting(play_state *play, const char *rest) {
    save_as(play, rest, true);
}
