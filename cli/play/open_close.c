/* Opening a fight from a file, an autosave or nothing, and closing it. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/shared_flags.h"

enum { FRESH_SEEDS = 1000000 }; /* Few enough to read aloud. */

const flag recover_flag = {
    .name = "recover",
    .help = "Take up the latest fight that was interrupted, or else left unsaved. With a FILE, the "
            "latest that came from it.",
};

const flag play_roll_flag = {
    .name = "roll",
    .help = "Settle every blow and spell with dice, and not just on 'roll'.",
};

static uint64_t seed_from_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec << 30) + (uint64_t)now.tv_nsec + ((uint64_t)getpid() << 44);
}

static bool open_session(play_state *play, const input *source,
                         const srk_session_settings *settings) {
    srk_error error;
    srk_session_free(play->session);
    play->session = NULL;
    char *text = without_autosave_notes(source);
    srk_status status =
        srk_session_open(play->context, text, source->size, settings, &play->session, &error);
    free(text);
    if (status != SRK_OK)
        report_library_error(&error, source);
    return status == SRK_OK;
}

/* The fight's scripts are looked for where they were when it began. */
static bool open_autosave(play_state *play, const input *source, autosave_notes *notes) {
    for (size_t i = 0; i < notes->files.count; i++)
        APPEND(&play->files, notes->files.items[i]);
    notes->files.count = 0;
    if (notes->folder) {
        free(play->folder);
        play->folder = format_string("%s", notes->folder);
    }
    srk_context_free(play->context);
    play->context = new_context(play->files.count ? play->files.items[0].path : NULL, NULL);
    if (srk_context_add_folder(play->context, play->folder) != SRK_OK)
        out_of_memory();
    if (!open_session(play, source, &(srk_session_settings){.name = source->name}))
        return false;
    if (srk_session_differences(play->session).count == 0)
        restore_undone(play, notes->undone.items, notes->undone.count);
    return true;
}

static bool recover(play_state *play) {
    char *path = autosave_path(play->autosave.stem);
    input source;
    autosave_notes notes;
    read_input(path, SIZE_MAX - 1, &source);
    bool opened = read_autosave_notes(&source, &notes) && open_autosave(play, &source, &notes);
    if (opened) {
        put(&play->out, STYLE_GOOD, "Recovered");
        put(&play->out, STYLE_PLAIN, " %s", notes.about ? notes.about : path);
        end_line(&play->out);
    } else {
        report_error("cannot recover the fight in %s, which is kept for %d days", path, DAYS_KEPT);
        set_autosave_aside(&play->autosave);
    }
    free_autosave_notes(&notes);
    free_input(&source);
    free(path);
    return opened;
}

static bool open_text(play_state *play, const input *source, const arguments *given) {
    srk_session_settings settings = {.name = source->name,
                                     .rules = flag_value(given, &rules_flag),
                                     .options = flag_values(given, &option_flag),
                                     .has_seed = has_flag(given, &seed_flag),
                                     .roll = has_flag(given, &play_roll_flag)};
    bool opened =
        flag_number(given, &seed_flag, &settings.seed) && open_session(play, source, &settings);
    if (opened && settings.has_seed)
        play->roller = srk_dice_seed(settings.seed, UINT64_MAX);
    else if (opened && play->at_terminal && !session_of(play)->has_seed) {
        /* Or every evening's dice would fall alike. A pipe keeps seed 0, as `run` does. */
        settings.has_seed = true;
        settings.seed = (uint64_t)srk_dice_roll(&play->roller, FRESH_SEEDS);
        opened = open_session(play, source, &settings);
    }
    free((void *)settings.options.items);
    return opened;
}

static bool open_file(play_state *play, const char *path, const arguments *given) {
    /* With any stack at all, the current folder is searched too, which a `rules` line may need. */
    const char *stack = has_flag(given, &rules_flag) ? flag_value(given, &rules_flag) : "";
    loaded_fight file = {.source = {.name = "<stdin>"}};
    bool opened = true;
    if (path)
        opened = open_fight(path, given, stack, &file);
    else
        file.context = new_context("-", stack);
    play->context = file.context;

    opened = opened && open_text(play, &file.source, given);

    /* An autosave is no place to save to, since it is cleared out in time. */
    autosave_notes notes;
    if (!read_autosave_notes(&file.source, &notes) && opened && path)
        record_opened_file(play, &file.source);
    if (opened)
        mark_saved(play);
    free_autosave_notes(&notes);
    free_input(&file.source);
    return opened;
}

static void print_opening_state(play_state *play) {
    if (srk_session_differences(play->session).count > 0)
        print_line(&play->out, 0, STYLE_WARNING, "The fight now differs from what was saved:");
    print_replay_differences(play);
    print_hint(play, "Enter goes to the next thing that lands. Type 'help' for the rest.");
    show_changes(play, AFTER_REPLAY);
}

/* The first flag that would set up a new fight, or NULL. */
static const flag *setting_among(const arguments *given) {
    const flag *const settings[] = {&rules_flag, &option_flag, &seed_flag, &play_roll_flag};
    for (size_t i = 0; i < COUNT(settings); i++)
        if (has_flag(given, settings[i]))
            return settings[i];
    return NULL;
}

bool open_play(play_state *play, const arguments *given, line_editor *editor) {
    const char *path = given->operands.count > 0 ? given->operands.items[0] : NULL;
    if (path && strcmp(path, "-") == 0)
        path = NULL;
    play->folder = absolute_path(".");
    play->roller = srk_dice_seed(seed_from_clock(), 0);

    if (!has_flag(given, &recover_flag))
        offer_interrupted(play, path, editor);
    else if (!lock_latest_autosave(play, path))
        return false;
    if (play->quitting)
        return true;
    if (!(play->autosave.stem ? recover(play) : open_file(play, path, given)))
        return false;
    if (play->autosave.stem && setting_among(given))
        report_error("--%s is not used, since a recovered fight keeps its own rules and dice",
                     setting_among(given)->name);
    /* A pipe that is given nothing else may well begin with a `rules` line. */
    if (play->at_terminal || path || given->flags.count > (size_t)play->json)
        print_rules(&play->out, rules_of(play));
    print_opening_state(play);
    return true;
}

void keep_if_unsaved(play_state *play) {
    if (!play->session || play->autosave.off || !is_unsaved(play)) {
        delete_autosave(&play->autosave);
        return;
    }
    if (!write_autosave(play)) {
        report_error("the fight was not saved, and there is no autosave of its last lines");
        set_autosave_aside(&play->autosave);
        return;
    }
    char *path = autosave_path(play->autosave.stem);
    set_autosave_aside(&play->autosave);
    put(&play->out, STYLE_WARNING, "Not saved.");
    put(&play->out, STYLE_PLAIN,
        " 'strikerank play --recover' takes it up again. It is kept for %d days in %s", DAYS_KEPT,
        path);
    end_line(&play->out);
    free(path);
}

void close_play(play_state *play) {
    unlock_autosave(&play->autosave);
    free_shown_events(&play->shown);
    stop_asking(play);
    free_undo_history(&play->undo);
    for (size_t i = 0; i < play->files.count; i++)
        free(play->files.items[i].path);
    free(play->files.items);
    free(play->folder);
    srk_session_free(play->session);
    srk_context_free(play->context);
    close_printer(&play->out);
}
