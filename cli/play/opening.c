#include "opening.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "complaint.h"
#include "journal.h"
#include "load.h"
#include "names.h"
#include "recovery.h"
#include "replays.h"
#include "saving.h"
#include "sightings.h"
#include "steps.h"
#include "tracker.h"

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

static uint64_t unforeseeable(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec << 30) + (uint64_t)now.tv_nsec + ((uint64_t)getpid() << 44);
}

static bool open_session(game *table, const input *source, const srk_session_settings *settings) {
    srk_error error;
    srk_session_free(table->session);
    table->session = NULL;
    char *text = without_notes(source);
    srk_status status =
        srk_session_open(table->context, text, source->size, settings, &table->session, &error);
    free(text);
    if (status != SRK_OK)
        complain_of(&error, source);
    return status == SRK_OK;
}

/* The fight's scripts are looked for where they were when it began. */
static bool open_journal(game *table, const input *source, journal_notes *notes) {
    for (size_t i = 0; i < notes->files.count; i++)
        APPEND(&table->files, notes->files.items[i]);
    notes->files.count = 0;
    if (notes->folder) {
        free(table->folder);
        table->folder = format_string("%s", notes->folder);
    }
    srk_context_free(table->context);
    table->context = new_context(table->files.count ? table->files.items[0].path : NULL, NULL);
    if (srk_context_add_folder(table->context, table->folder) != SRK_OK)
        out_of_memory();
    if (!open_session(table, source, &(srk_session_settings){.name = source->name}))
        return false;
    if (srk_session_differences(table->session).count == 0)
        restore_undone(table, notes->undone.items, notes->undone.count);
    return true;
}

static bool recover(game *table) {
    char *path = journal_path(table->log.stem);
    input source;
    journal_notes notes;
    read_input(path, SIZE_MAX - 1, &source);
    bool opened = read_notes(&source, &notes) && open_journal(table, &source, &notes);
    if (opened) {
        put(&table->out, STYLE_GOOD, "Recovered");
        put(&table->out, STYLE_PLAIN, " %s", notes.about ? notes.about : path);
        end_line(&table->out);
    } else {
        complain("cannot recover the fight in %s, which is kept for %d days", path, DAYS_KEPT);
        set_journal_aside(&table->log);
    }
    free_notes(&notes);
    free_input(&source);
    free(path);
    return opened;
}

/* Or every evening's dice would fall alike. A pipe keeps seed 0, as `run` does. */
static bool wants_fresh_seed(const game *table, const input *source) {
    return table->at_terminal && session_of(table)->seed == 0 &&
           !gives_number(source->text, "seed");
}

static bool open_text(game *table, const input *source, const arguments *given) {
    srk_session_settings settings = {.name = source->name,
                                     .rules = flag_value(given, &rules_flag),
                                     .options = given_options(given),
                                     .has_seed = has_flag(given, &seed_flag),
                                     .roll = has_flag(given, &play_roll_flag)};
    bool opened =
        flag_number(given, &seed_flag, &settings.seed) && open_session(table, source, &settings);
    if (opened && settings.has_seed)
        table->loose_dice = srk_dice_seed(settings.seed, UINT64_MAX);
    else if (opened && wants_fresh_seed(table, source)) {
        settings.has_seed = true;
        settings.seed = (uint64_t)srk_dice_roll(&table->loose_dice, FRESH_SEEDS);
        opened = open_session(table, source, &settings);
    }
    free((void *)settings.options.items);
    return opened;
}

static bool open_file(game *table, const char *path, const arguments *given) {
    /* With any stack at all, the current folder is searched too, which a `rules` line may need. */
    const char *stack = has_flag(given, &rules_flag) ? flag_value(given, &rules_flag) : "";
    loaded_fight file = {.source = {.name = "<stdin>"}};
    bool opened = true;
    if (path)
        opened = open_fight(path, given, stack, &file);
    else
        file.context = new_context("-", stack);
    table->context = file.context;

    /* A journal is no place to save to, since it is cleared out in time. */
    journal_notes notes;
    if (!read_notes(&file.source, &notes) && opened && path)
        know_opened_file(table, &file.source);
    opened = opened && open_text(table, &file.source, given);
    if (opened)
        count_as_saved(table);
    free_notes(&notes);
    free_input(&file.source);
    return opened;
}

static void greet(game *table) {
    if (srk_session_differences(table->session).count > 0)
        print_line(&table->out, 0, STYLE_WARNING, "The fight now differs from what was saved:");
    print_replay_differences(table);
    hint(table, "Enter goes to the next thing that lands. Type 'help' for the rest.");
    report(table, AFTER_JUMP);
}

/* The first flag that would set up a new fight, or NULL. */
static const flag *setting_among(const arguments *given) {
    const flag *const settings[] = {&rules_flag, &option_flag, &seed_flag, &play_roll_flag};
    for (size_t i = 0; i < COUNT(settings); i++)
        if (has_flag(given, settings[i]))
            return settings[i];
    return NULL;
}

bool open_game(game *table, const arguments *given, editor *keyboard) {
    const char *path = given->operands.count > 0 ? given->operands.items[0] : NULL;
    if (path && strcmp(path, "-") == 0)
        path = NULL;
    table->folder = absolute_path(".");
    table->loose_dice = srk_dice_seed(unforeseeable(), 0);

    if (!has_flag(given, &recover_flag))
        offer_interrupted(table, path, keyboard);
    else if (!claim_latest(table, path))
        return false;
    if (table->leaving)
        return true;
    if (!(table->log.stem ? recover(table) : open_file(table, path, given)))
        return false;
    if (table->log.stem && setting_among(given))
        complain("--%s is not used, since a recovered fight keeps its own rules and dice",
                 setting_among(given)->name);
    /* A pipe that is given nothing else may well begin with a `rules` line. */
    if (table->at_terminal || path || given->flags.count > (size_t)table->json)
        print_rules(&table->out, rules_of(table));
    greet(table);
    return true;
}

void put_away(game *table) {
    if (!table->session || table->log.off || !is_unsaved(table)) {
        discard_journal(&table->log);
        return;
    }
    if (!write_journal(table)) {
        complain("the fight was not saved, and there is no journal of its last lines");
        set_journal_aside(&table->log);
        return;
    }
    char *path = journal_path(table->log.stem);
    set_journal_aside(&table->log);
    put(&table->out, STYLE_WARNING, "Not saved.");
    put(&table->out, STYLE_PLAIN,
        " 'strikerank play --recover' takes it up again. It is kept for %d days in %s", DAYS_KEPT,
        path);
    end_line(&table->out);
    free(path);
}

void close_game(game *table) {
    abandon_journal(&table->log);
    forget(&table->seen);
    free_steps(&table->taken);
    for (size_t i = 0; i < table->files.count; i++)
        free(table->files.items[i].path);
    free(table->files.items);
    free(table->folder);
    srk_session_free(table->session);
    srk_context_free(table->context);
    close_printer(&table->out);
}
