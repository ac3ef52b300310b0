#define _XOPEN_SOURCE 700 /* For realpath. */

#include "saving.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "journal.h"
#include "mistakes.h"
#include "names.h"
#include "output.h"

char *save_text(const game *table, srk_error *error) {
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        out_of_memory();
    srk_status status = srk_session_save(table->session, write_to_stream, stream, error);
    if (ferror(stream) || fclose(stream) != 0)
        out_of_memory();
    if (status == SRK_OK)
        return text;
    free(text);
    return NULL;
}

static uint64_t save_fingerprint(const game *table) {
    char *text = save_text(table, NULL);
    uint64_t print = text ? fingerprint(0, text, strlen(text)) : 0;
    free(text);
    return print;
}

bool is_unsaved(const game *table) {
    return table->saved == 0 || table->saved != save_fingerprint(table);
}

void count_as_saved(game *table) {
    table->saved = save_fingerprint(table);
}

char *expand_home(const char *path) {
    const char *home = getenv("HOME");
    if (home && strncmp(path, "~/", 2) == 0)
        return format_string("%s%s", home, path + 1);
    return format_string("%s", path);
}

char *absolute_path(const char *path) {
    char *absolute = realpath(path, NULL);
    return absolute ? absolute : format_string("%s", path);
}

static known_file *find_known(const game *table, const char *path) {
    char *absolute = absolute_path(path);
    known_file *found = NULL;
    for (size_t i = 0; i < table->files.count; i++)
        if (strcmp(table->files.items[i].path, absolute) == 0)
            found = &table->files.items[i];
    free(absolute);
    return found;
}

static void know_file(game *table, const char *path, const char *text, size_t size) {
    known_file *old = find_known(table, path);
    if (old && old == &table->files.items[table->files.count - 1])
        free(table->files.items[--table->files.count].path);
    APPEND(&table->files, (known_file){absolute_path(path), fingerprint(0, text, size),
                                       gives_number(text, "format")});
}

void know_opened_file(game *table, const input *source) {
    know_file(table, source->name, source->text, source->size);
}

/* Why replacing the file might lose somebody's work, or NULL. */
static const char *objection_to(const game *table, const char *path) {
    struct stat existing;
    if (stat(path, &existing) != 0 || !S_ISREG(existing.st_mode) || existing.st_size == 0)
        return NULL;
    const known_file *known = find_known(table, path);
    if (!known)
        return "is there already, and is not this fight's";
    input now;
    bool same = read_input(known->path, (size_t)existing.st_size, &now) == 0 &&
                fingerprint(0, now.text, now.size) == known->fingerprint;
    free_input(&now);
    return same ? NULL : "has been changed since this fight last used it";
}

/* Why not to write to it at all, or NULL. A pipe with no reader would hang the prompt. */
static const char *obstacle_at(const char *path) {
    struct stat existing;
    if (stat(path, &existing) == 0 && S_ISFIFO(existing.st_mode))
        return "it is a pipe, and a save must be a file";
    return NULL;
}

static void write_save(game *table, const char *path) {
    srk_error error;
    char *text = save_text(table, &error);
    const char *obstacle = text ? obstacle_at(path) : error.message;
    int fault = obstacle ? 0 : write_durably(path, text, strlen(text));
    struct stat written;
    if (obstacle || fault) {
        mistake(table, NULL, "cannot save to %s: %s. Nothing is lost; try another place", path,
                obstacle ? obstacle : strerror(fault));
    } else if (stat(path, &written) == 0 && !S_ISREG(written.st_mode)) {
        mistake(table, NULL, "%s is a device, so the fight still counts as unsaved", path);
    } else {
        know_file(table, path, text, strlen(text));
        count_as_saved(table);
        discard_journal(&table->log);
        put(&table->out, STYLE_GOOD, "Saved");
        put(&table->out, STYLE_PLAIN, " to %s", path);
        end_line(&table->out);
    }
    free(text);
}

/* The caller frees it. NULL after a mistake. */
static char *choose_path(game *table, const char *typed) {
    size_t size = strlen(typed);
    if (size > 2 && strchr("\"'", *typed) && typed[size - 1] == *typed) {
        char *bare = format_string("%.*s", (int)size - 2, typed + 1);
        char *path = expand_home(bare);
        free(bare);
        return path;
    }
    if (size > 0)
        return expand_home(typed);
    const known_file *last =
        table->files.count ? &table->files.items[table->files.count - 1] : NULL;
    if (last && last->is_save)
        return format_string("%s", last->path);
    mistake(table, NULL, "the first 'save' needs a file's name, as in 'save tonight.fight'");
    return NULL;
}

static void save_as(game *table, const char *typed, bool regardless) {
    char *path = choose_path(table, typed);
    const char *objection = path && !regardless ? objection_to(table, path) : NULL;
    if (objection)
        mistake(table, NULL, "%s %s; choose another name, or replace it with 'save! %s'", path,
                objection, *typed ? typed : path);
    else if (path)
        write_save(table, path);
    free(path);
}

void save_fight(game *table, const char *rest) {
    save_as(table, rest, false);
}

void save_regardless(game *table, const char *rest) {
    save_as(table, rest, true);
}
