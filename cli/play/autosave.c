/* Writing and reading an autosave. */
#include "play/play.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { FIGHTERS_NAMED = 3 };

static const char heading[] = "#: journal of strikerank play\n";

/* Takes over `text`. */
static void add_text(byte_list *buffer, char *text) {
    write_to_list(buffer, text, strlen(text));
    free(text);
}

/* A value with a line break in it would end the comment, so it goes unrecorded. */
static void write_note(byte_list *notes, const char *key, const char *value) {
    if (value && !strpbrk(value, "\r\n"))
        add_text(notes, format_string("#: %s %s\n", key, value));
}

static void write_about(byte_list *notes, const play_state *play) {
    roster fighters = collect_roster(fight_of(play), NULL);
    size_t count = fighters.in_order.count;
    add_text(notes, format_string("#: about %s", count ? "" : "no fighters yet"));
    for (size_t i = 0; i < count && i < FIGHTERS_NAMED; i++) {
        const char *separator = i + 1 == count ? " and " : ", ";
        add_text(notes, format_string("%s%s", i > 0 ? separator : "",
                                      name_in_round(&fighters, (int)i, INT32_MAX)));
    }
    if (count > FIGHTERS_NAMED)
        add_text(notes, format_string(" and %zu more", count - FIGHTERS_NAMED));
    char *time = format_current_time(play);
    add_text(notes, format_string("%s%s\n", *time ? "; " : "", time));
    free(time);
    free_roster(&fighters);
}

static void write_notes(byte_list *notes, const play_state *play) {
    add_text(notes, format_string("%s", heading));
    write_about(notes, play);
    write_note(notes, "folder", play->folder);
    for (size_t i = 0; i < play->files.count; i++) {
        const known_file *file = &play->files.items[i];
        char *value = format_string("%" PRIx64 " %s", file->fingerprint, file->path);
        write_note(notes, file->is_save ? "save" : "file", value);
        free(value);
    }
    for (size_t i = 0; i < play->undo.undone.count; i++)
        write_note(notes, "undone", play->undo.undone.items[i]);
}

/* Returns 0 or an errno value. */
static int write_file(play_state *play, const byte_list *save) {
    int fault = play->autosave.stem ? 0 : lock_new_autosave(&play->autosave);
    if (fault)
        return fault;
    byte_list text = {0};
    write_notes(&text, play);
    write_to_list(&text, save->items, save->count);
    char *path = autosave_path(play->autosave.stem);
    fault = write_durably(path, text.items, text.count);
    free(path);
    free(text.items);
    return fault;
}

bool write_autosave(play_state *play) {
    if (play->autosave.off)
        return false;
    srk_error error;
    byte_list save = save_text(play, &error);
    int fault = save.items ? write_file(play, &save) : 0;
    bool written = save.items && !fault;
    if (!written && !play->autosave.failing) {
        char *folder = state_folder();
        report_error(
            "cannot keep an autosave in %s: %s. The fight goes on, but only 'save' will keep it",
            folder ? folder : "$XDG_STATE_HOME or $" BASE_VARIABLE,
            save.items ? strerror(fault) : error.message);
        free(folder);
    }
    play->autosave.failing = !written;
    free(save.items);
    return written;
}

/* The value of a note, which the caller frees, if `line` is one with that key. */
static char *note_value(const char *line, const char *key) {
    char *lead = format_string("#: %s ", key);
    const char *value = strncmp(line, lead, strlen(lead)) == 0 ? line + strlen(lead) : NULL;
    free(lead);
    return value ? format_string("%.*s", (int)strcspn(value, "\n"), value) : NULL;
}

static void read_file_note(autosave_notes *notes, const char *line, const char *key) {
    char *value = note_value(line, key), *path;
    if (!value)
        return;
    uint64_t hash = strtoull(value, &path, 16);
    if (*path == ' ')
        APPEND(&notes->files,
               (known_file){format_string("%s", path + 1), hash, strcmp(key, "save") == 0});
    free(value);
}

static bool is_autosave(const input *source) {
    return source->text && strncmp(source->text, heading, strlen(heading)) == 0;
}

char *without_autosave_notes(const input *source) {
    char *text = malloc(source->size + 1);
    if (!text)
        out_of_memory();
    memcpy(text, source->text ? source->text : "", source->size + 1);
    for (char *line = text; is_autosave(source) && *line == '#';) {
        size_t size = strcspn(line, "\n");
        memset(line, ' ', size);
        line += size + (line[size] == '\n');
    }
    return text;
}

bool read_autosave_notes(const input *source, autosave_notes *notes) {
    *notes = (autosave_notes){0};
    if (!is_autosave(source))
        return false;
    for (const char *line = source->text; (line = strchr(line, '\n')) && *++line == '#';) {
        notes->about = notes->about ? notes->about : note_value(line, "about");
        notes->folder = notes->folder ? notes->folder : note_value(line, "folder");
        read_file_note(notes, line, "file");
        read_file_note(notes, line, "save");
        char *undone = note_value(line, "undone");
        if (undone)
            APPEND(&notes->undone, undone);
    }
    return true;
}

void free_autosave_notes(autosave_notes *notes) {
    free(notes->about);
    free(notes->folder);
    for (size_t i = 0; i < notes->files.count; i++)
        free(notes->files.items[i].path);
    free(notes->files.items);
    for (size_t i = 0; i < notes->undone.count; i++)
        free(notes->undone.items[i]);
    free((void *)notes->undone.items);
}
