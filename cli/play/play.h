/* The prompt of `strikerank play`: its state, and then a section for each file. */
#ifndef CLI_PLAY_H
#define CLI_PLAY_H

#include <time.h>

#include "command.h"
#include "view/view.h"

/* An event of the present round, as it was last shown. It outlasts the fight's own events. */
typedef struct shown_event {
    uint64_t hash; /* A fingerprint of who does what. */
    srk_event_kind kind;
    int id, stage, sr;
    bool failed;
    bool happened; /* It was no mere forecast. */
    bool matched;  /* Scratch, for comparing. */
    char *actor, *text, *time;
} shown_event;

typedef struct shown_events {
    int round;
    bool under_way, decided; /* As the clock had it. */
    size_t renamings;        /* How many of them give a new name. */
    bool match_ids;          /* Scratch: there has been another since. */
    LIST(shown_event) list;
    size_t early; /* How many at its end were shown ahead of their time. */
} shown_events;

/* One step of the GM's may be two lines of the session's: a `round`, and what needed it. */
typedef struct undo_history {
    long depth;           /* Lines said, less lines undone, since the session opened. */
    LIST(long) joined;    /* The depths of lines that go with the one before. Rising. */
    LIST(char *) said;    /* As typed, since the session knows an `include` only by its lines. */
    LIST(char *) undone;  /* The lines that could be redone, the next one last. */
    size_t events_intact; /* How many events are as they were when last shown. */
} undo_history;

/* A file that this fight was read from or saved to. */
typedef struct known_file {
    char *path;           /* Absolute, with links followed. */
    uint64_t fingerprint; /* Of what it held then. */
    bool is_save;         /* Rather than a fight that someone wrote. */
} known_file;

typedef struct autosave_file {
    char *stem;   /* The path of its lock, or NULL if there is no autosave just now. */
    int lock;     /* A descriptor, if there is a stem. */
    bool off;     /* None is wanted. */
    bool failing; /* The last attempt to write it failed, and the GM has been told. */
} autosave_file;

typedef LIST(char *) line_list;

/* A blow that is being settled a die at a time. The fight knows nothing of it until it is whole. */
typedef struct roll_questions {
    char *prompt;      /* Such as "Broo's D100", or NULL if nothing is being asked. */
    line_list answers; /* As typed, so one may hold several. */
    bool is_for_next;  /* The act that was last announced has nothing to roll. */
} roll_questions;

/* One of the rules' own. The strings are NULL if none is waiting. */
typedef struct waiting_question {
    char *line; /* That stopped at it. */
    char *text; /* As it is put, after the fighter's name. */
    char *fighter, *name;
    bool is_in_roll;   /* That line was settling a blow. */
    long first_answer; /* The depth of undo at that line's first answer, or 0. */
} waiting_question;

typedef struct play_state {
    srk_context *context;
    srk_session *session;
    char *folder;           /* The current one when the fight began, where its scripts may be. */
    LIST(known_file) files; /* The first is the one it came from, and the last the latest used. */
    undo_history undo;
    shown_events shown;
    autosave_file autosave;
    srk_dice roller; /* For rolls that are no part of the fight. */
    roll_questions asking;
    waiting_question question;
    bool knows_answers; /* The GM has been told how to answer. */
    bool grid_is_stale; /* Statements have been made since it was last drawn. */

    printer out;
    bool json;
    size_t events_printed; /* As JSON. */

    bool at_terminal;
    const char *line;  /* The one being carried out, as typed. */
    const char *typed; /* The same, before any comment was cut off. */
    int line_number;
    int prompt_width;

    uint64_t saved; /* The fingerprint of its save, when nothing was unsaved. */
    bool had_error;
    bool used_prompt_command; /* Some line was no mere line of a fight file. */
    bool quitting;
} play_state;

/* These last only until the session next changes. */
static inline const srk_session_info *session_of(const play_state *play) {
    return srk_session_about(play->session);
}

static inline srk_fight *fight_of(const play_state *play) {
    return session_of(play)->fight;
}

static inline const srk_rules *rules_of(const play_state *play) {
    return session_of(play)->rules;
}

/* dispatch.c ----------------------------------------------------------------------------------- */

typedef enum operand_kind {
    TAKES_NOTHING,
    TAKES_FIGHTER,
    TAKES_TOPIC,
    TAKES_LINE,
    TAKES_FILE,
} operand_kind;

typedef struct prompt_command {
    const char *name;
    const char *form; /* As help shows it. */
    const char *help; /* NULL for an alias, which is neither listed nor completed. */
    operand_kind takes;
    void (*perform)(play_state *play);                      /* If it takes nothing. */
    void (*perform_on)(play_state *play, const char *rest); /* Otherwise. `rest` ends the line. */
} prompt_command;

/* Ends in {0}. */
extern const prompt_command prompt_commands[];

/* Carries out one line, whoever's it is, or prints what is wrong with it. */
void execute_line(play_state *play, const char *line);
/* The same, but it is never taken for the answer to one of the rules' questions. */
void perform_line(play_state *play, const char *line);

/* line_text.c ---------------------------------------------------------------------------------- */

const char *skip_spaces(const char *text);

/* What follows `word` and any spaces, if it is the first word of `line`. Otherwise NULL. */
const char *after_word(const char *line, const char *word);

/* As srk_fight_line_kind names them. `kinds` ends in NULL. */
bool is_line_of_kind(const play_state *play, const char *line, const char *const *kinds);
#define LINE_IS(play, line, ...)                                                                   \
    is_line_of_kind(play, line, (const char *const[]){__VA_ARGS__, NULL})

/* As srk_fight_line_subject gives it. */
const char *line_subject(const play_state *play, const char *line);

int count_characters(const char *text, size_t size);

/* For telling texts apart. To go on from an earlier text, pass its fingerprint, and otherwise 0. */
uint64_t fingerprint(uint64_t earlier, const char *text, size_t size);

/* names.c -------------------------------------------------------------------------------------- */

/* As srk_fight_find_name gives it, or NULL if it is nobody's. */
const char *find_name(const play_state *play, const char *typed);

/* Whether such a name is the fighter's, or his group's. */
bool fighter_has_name(const srk_fighter_info *fighter, const char *name);
void consider_fighter_names(suggestion *search, const srk_situation *situation);

/* `*name` ends the current line, and unless it is empty becomes the name that it means. The caller
 * frees the result, which is NULL after printing an error. */
srk_situation *situation_with(play_state *play, const char **name);

/* line_errors.c -------------------------------------------------------------------------------- */

/* `place` points into the line, or is NULL if no one part of it is at fault. */
void reject_line(play_state *play, const char *place, const char *format, ...) PRINTF_LIKE(3);

/* Whether `status` is SRK_OK. If not, prints the error. `given` is the end of the line that the
 * library was given, which its columns count from, or NULL if it was given none of it. */
bool ok_or_print_error(play_state *play, srk_status status, const srk_error *error,
                       const char *given);

/* line_editor.c -------------------------------------------------------------------------------- */

typedef struct line_editor line_editor;

/* Tab completes from `play`, which must outlive the editor. */
line_editor *open_line_editor(const play_state *play);
void close_line_editor(line_editor *editor);

/* A line without its newline, which lasts until the next is read. Ctrl-C begins it afresh. NULL at
 * the end of input. */
const char *edit_line(line_editor *editor, const char *prompt);

/* The same, but it is not kept in the history, and Ctrl-C gives NULL too. */
const char *ask(line_editor *editor, const char *question);

/* completion.c --------------------------------------------------------------------------------- */

typedef struct completion {
    char *line;   /* All that is typed, as it would then be. */
    size_t start; /* The byte at which its new word begins. */
} completion;

typedef LIST(completion) completions;

completions find_completions(const play_state *play, const char *typed);
void free_completions(completions *found);

/* `typed`, taken as far as all the completions agree, or NULL if that is no further. The caller
 * frees it. */
char *extend_line(const play_state *play, const completions *found, const char *typed);

void print_completions(FILE *screen, const completions *found);

/* open_close.c --------------------------------------------------------------------------------- */

extern const flag recover_flag, play_roll_flag;

/* Offers any interrupted fight first. Prints an error and gives false on failure. Call close_play
 * either way. */
bool open_play(play_state *play, const arguments *given, line_editor *editor);

/* For an ending that was meant: keeps an unsaved fight, and says where. */
void keep_if_unsaved(play_state *play);

/* An autosave that is still open counts as interrupted. */
void close_play(play_state *play);

/* undo_history.c ------------------------------------------------------------------------------- */

/* These print nothing. */
srk_status session_say(play_state *play, const char *line, srk_error *error);
srk_status session_undo(play_state *play, srk_error *error);
srk_status session_redo(play_state *play, srk_error *error);

/* What an undo would take back, and a redo say again, or NULL. */
const char *line_to_undo(const play_state *play);
const char *line_to_redo(const play_state *play);

/* For any other change, which has added `lines` to the session. */
void note_change(play_state *play, int lines);

/* Whether the line at `depth` is undone and redone with the one before it. */
bool is_joined(const undo_history *undo, long depth);

/* Makes `lines`, the next one last, what would be redone. */
void restore_undone(play_state *play, char *const *lines, size_t count);

void free_undo_history(undo_history *undo);

/* advance.c ------------------------------------------------------------------------------------ */

/* Each change is autosaved, and only then shown. */

/* Carries out the current line, which is one of the fight language. On an error it prints nothing,
 * and the fight is as it was. */
srk_status say_line(play_state *play, srk_error *error);

/* Enter, or `next`. */
void go_to_next(play_state *play);

/* Says `line`; or between rounds begins the next instead, so that statements can be made. */
void advance(play_state *play, const char *line);

/* announced_blow.c ----------------------------------------------------------------------------- */

typedef struct announcement {
    line_list
        lines;  /* The `next` and any dice given since, the latest first. None if there was none. */
    long depth; /* Of the undo history, without those. */
    size_t events; /* How many the fight had with them. */
    char *roll;    /* The line that rolls the same act. */
} announcement;

/* Undoes the `next` that announced a blow, if the fight ends with one. Dice given since stay. */
announcement take_back_announcement(play_state *play);
/* Undoes all that has been said since, and has those lines stand again. */
void restore_announcement(play_state *play, const announcement *taken);
void free_announcement(announcement *taken);
void free_lines(line_list *lines);

/* roll_blow.c ---------------------------------------------------------------------------------- */

/* These are for the blow that was just announced, or else the next. */

/* Rolls all that has not been answered. */
void roll_blow(play_state *play);
void ask_for_rolls(play_state *play);
/* Unless it `asks`, the rest are rolled. On an error it prints nothing, and nothing has changed. */
srk_status give_answers(play_state *play, const char *answers, bool asks, srk_error *error);
void take_back_answer(play_state *play);
void stop_asking(play_state *play);

void print_unused_dice(play_state *play);

/* undo_redo_reload.c --------------------------------------------------------------------------- */

/* Each change is autosaved, and only then shown. */

void undo_step(play_state *play);
void redo_step(play_state *play);
void reload_rules(play_state *play);

/* How a fight that was just opened or reloaded has changed. */
void print_replay_differences(play_state *play);

/* round_view.c --------------------------------------------------------------------------------- */

/* It borrows from the fight, so close it before the session changes. */
typedef struct round_view {
    fight_view view;
    srk_clock clock;
    round_events round; /* Between rounds, the last one. */
    size_t happened;    /* How many of its events have. The rest are forecast. */
    srk_forecast *forecast;
} round_view;

/* With `tried`, the forecast is for after that line, which is the end of the current one. If there
 * can be no forecast it prints why, and gives false. Call close_round_view either way. */
bool open_round_view(play_state *play, const char *tried, round_view *current);
void close_round_view(round_view *current);

/* The first act that is yet to land, or NULL. */
const srk_event *next_act(const round_view *current);

/* A clock whose state is SRK_ROUND_NONE if the fight cannot give one. */
srk_clock clock_of(const play_state *play);

/* Such as "round 2, SR 6", or "" before the first round. The caller frees it. */
char *format_current_time(const play_state *play);

/* When an event happens or, if it is carried over, when it will land. The caller frees it. */
char *format_landing_time(const srk_event *event);

/* shown_events.c ------------------------------------------------------------------------------- */

void remember_shown(shown_events *shown, const round_view *current);
/* Adds one that has been shown ahead of its time. */
void remember_happened(shown_events *shown, const srk_event *event);
void forget_shown_early(shown_events *shown);
void free_shown_events(shown_events *shown);

/* Those of a round's first `happened` events that have not been shown. The caller frees
 * `events.items`. */
round_events find_new_events(shown_events *shown, const round_events *round, size_t happened);

/* Whether an event says how an action turns out: it lands, or it does not, or it has no time. */
bool is_action_result(const srk_event *event);

/* An action whose result is not what it was. It borrows from the round view and the shown
 * events. */
typedef struct action_change {
    const srk_event *event; /* NULL if the action is no longer intended. */
    const shown_event *was; /* NULL if it is newly intended. */
    int fighter;
    size_t order;
} action_change;

typedef LIST(action_change) action_changes;

/* How the forecast has changed, fighter by fighter, but for what `new_events` shows already. The
 * caller frees `items`. */
action_changes find_action_changes(shown_events *shown, const round_view *current,
                                   const round_events *new_events);

/* By fighter, and then in order. */
void sort_action_changes(action_changes *found);

/* show_changes.c ------------------------------------------------------------------------------- */

typedef enum change_kind {
    AFTER_LINE,      /* What happened, and how the forecast has changed. */
    AFTER_STATEMENT, /* The same. */
    AFTER_STEP,      /* The same, with what to roll, and the grid once all have spoken. */
    AFTER_REPLAY,    /* Just how things now stand: on opening, undoing or reloading. */
} change_kind;

void show_changes(play_state *play, change_kind why);
void autosave_and_show(play_state *play, change_kind why);

/* Between rounds, the last one's. */
void show_grid(play_state *play);

/* A line that helps a person along, and is left out for a pipe. */
void print_hint(play_state *play, const char *text);

/* action_changes.c ----------------------------------------------------------------------------- */

void print_action_changes(round_view *current, const action_changes *found);

/* try.c ---------------------------------------------------------------------------------------- */

/* `line` is the end of the current line. */
void try_line(play_state *play, const char *line);

/* why.c -----------------------------------------------------------------------------------------
 */

/* `name` is a fighter or a group, and ends the current line. */
void explain_fighter(play_state *play, const char *name);

/* status.c --------------------------------------------------------------------------------------
 */

/* His sheet, or with an empty `name` a line for everyone. */
void show_status(play_state *play, const char *name);

/* A line for each fighter but the first `skipped`. */
void print_status_lines(play_state *play, size_t skipped);

/* help.c --------------------------------------------------------------------------------------- */

/* `topic` is empty, a fighter or a word, and ends the current line. */
void show_help(play_state *play, const char *topic);

/* Every word that it explains. Some come more than once. */
void list_topics(const play_state *play, void (*receive)(void *user, const char *word), void *user);

/* The words that begin a line of the fight language. */
void consider_keywords(suggestion *search);

/* choices.c -------------------------------------------------------------------------------------
 */

/* `name` is a fighter or a group, and ends the current line. */
void show_choices(play_state *play, const char *name);

/* dice_roller.c -------------------------------------------------------------------------------- */

bool looks_like_dice(const char *text);

/* `text` ends the current line. */
void roll_dice_expression(play_state *play, const char *text);

/* save.c --------------------------------------------------------------------------------------- */

/* The fight as a save. The caller frees its items, which are NULL after an error. */
byte_list save_text(const play_state *play, srk_error *error);

/* Whether the fight has changed since it was opened or saved. */
bool is_unsaved(const play_state *play);
void mark_saved(play_state *play);

/* Notes the file that the session has just been opened from. */
void record_opened_file(play_state *play, const input *source);

/* A copy of `path`, which the caller frees, with the home folder in place of a leading "~/". */
char *expand_home(const char *path);

/* With links followed, or as it is if there is no such file. The caller frees it. */
char *absolute_path(const char *path);

/* `rest` is the file's name as typed, or empty. The second replaces whatever is there. */
void save_fight(play_state *play, const char *rest);
void save_overwriting(play_state *play, const char *rest);

/* autosave.c ----------------------------------------------------------------------------------- */

/* An autosave is a whole save, beneath comments that hold what the prompt knows besides. Its file
 * is named "journal-…", so that those which earlier releases left are still found. */

/* Gives whether it is on the disk. If not it says so, unless the last attempt failed too. */
bool write_autosave(play_state *play);

/* What those comments say. It owns its strings. */
typedef struct autosave_notes {
    char *about; /* Such as "Tiger and Rurik; round 2, SR 6". */
    char *folder;
    LIST(known_file) files;
    LIST(char *) undone;
} autosave_notes;

/* False if `source` is no autosave. Call free_autosave_notes either way. */
bool read_autosave_notes(const input *source, autosave_notes *notes);
void free_autosave_notes(autosave_notes *notes);

/* A copy of the text, which the caller frees, with any such comments blanked. A session would keep
 * them, and put them in every later save. */
char *without_autosave_notes(const input *source);

/* autosave_folder.c ---------------------------------------------------------------------------- */

/* An autosave is STEM.fight, and STEM itself is its lock:
 *
 *     locked         a prompt is using it
 *     not locked     its prompt was interrupted
 *     not there      it was set aside on purpose, and goes after DAYS_KEPT
 */

enum { DAYS_KEPT = 30 };

/* The program's own folder for state, which the caller frees, or NULL if the user has no home. */
char *state_folder(void);
/* The same, made if need be. NULL, with the cause in errno, if it cannot be. */
char *make_state_folder(void);

/* The caller frees it. */
char *autosave_path(const char *stem);

/* Gives `file` a locked stem of its own. Returns 0 or an errno value. */
int lock_new_autosave(autosave_file *file);
/* Locks the autosave that is at `stem`. False if another prompt has it, or it has gone. */
bool lock_autosave(autosave_file *file, const char *stem);

/* Each unlocks the autosave, if there is one, and leaves it: nowhere; set aside; interrupted. */
void delete_autosave(autosave_file *file);
void set_autosave_aside(autosave_file *file);
void unlock_autosave(autosave_file *file);

typedef struct autosave_entry {
    char *stem;
    struct timespec written;
    bool has_lock;
} autosave_entry;

typedef LIST(autosave_entry) autosave_list;

/* Every autosave: those with a lock first, and then the latest first. It clears out the expired. */
autosave_list list_autosaves(void);
void free_autosave_list(autosave_list *found);

/* autosave_recovery.c -------------------------------------------------------------------------- */

/* The chosen one becomes the prompt's own. `path` is the file that the GM named, or NULL. */

/* On a terminal, asks about each interrupted fight. For a pipe, tells of the latest. */
void offer_interrupted(play_state *play, const char *path, line_editor *editor);

/* For --recover. Prints an error and gives false if there is none. */
bool lock_latest_autosave(play_state *play, const char *path);

/* ---- question.c ---- */

/* After a line has failed with SRK_MISTAKE_UNANSWERED. */
void ask_question(play_state *play);
/* Carries out a line that is typed while a question waits: an answer, or anything else. */
void answer_question(play_state *play, const char *typed);
/* Gives up the line that is waiting, if there is one, and says so. */
void drop_question(play_state *play);

#endif
