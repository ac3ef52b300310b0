/* strikerank play: runs a fight a line at a time, from a terminal or a pipe. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "play/play.h"
#include "support/shared_flags.h"

enum { LONGEST_LINE = 1 << 20 }; /* In bytes. */

static const flag json_flag = {
    .name = "json",
    .help = "Print one JSON event a line, for tools. Other answers go to standard error.",
};

/* Both of these give whether the ending was meant, and no accident. */
static bool read_from_terminal(play_state *play, line_editor *editor) {
    while (!play->quitting) {
        char *time = play->asking.prompt ? format_string("%s", play->asking.prompt)
                                         : format_current_time(play);
        char *safe = shorten(time, play->out.width / 2);
        char *prompt = format_string("%s> ", safe);
        play->prompt_width = text_width(prompt);
        const char *line = edit_line(editor, prompt);
        free(prompt);
        free(safe);
        free(time);
        if (!line)
            return is_terminal(stdin); /* It is none once it has hung up. */
        play->out.width = wrapping_printer(play->out.stream).width;
        execute_line(play, line);
    }
    return true;
}

typedef struct piped_line {
    LIST(char) bytes; /* With a NUL after them. */
    bool ended_in_return;
} piped_line;

/* It never reads past the line's end, since more may not come until the line is answered. */
static bool read_piped_line(piped_line *line) {
    int next = getchar();
    if (next == '\n' && line->ended_in_return)
        next = getchar();
    line->bytes.count = 0;
    for (; next != EOF && next != '\n' && next != '\r'; next = getchar()) {
        APPEND(&line->bytes, (char)next);
        if (next == '\0' || line->bytes.count > LONGEST_LINE)
            break;
    }
    line->ended_in_return = next == '\r';
    APPEND(&line->bytes, '\0');
    return next != EOF || line->bytes.count > 1;
}

static bool read_from_pipe(play_state *play) {
    piped_line line = {0};
    int first_round = clock_of(play).round;
    while (!play->quitting && fflush(stdout) == 0 && read_piped_line(&line)) {
        play->line_number++;
        size_t size = line.bytes.count - 1;
        if (size > LONGEST_LINE || strlen(line.bytes.items) < size) {
            reject_line(play, NULL,
                        "this line %s, so it is not UTF-8 text; give a UTF-16 fight as FILE",
                        size > LONGEST_LINE ? "has no end" : "has a NUL in it");
            play->quitting = play->used_prompt_command = true;
        } else {
            execute_line(play, line.bytes.items);
        }
    }
    free(line.bytes.items);
    if (ferror(stdin))
        reject_line(play, NULL, "cannot read any further: %s", strerror(errno));
    drop_question(play);
    /* What was only a fight file ends as one does. */
    srk_clock clock = clock_of(play);
    if (feof(stdin) && !play->used_prompt_command && clock.state != SRK_ROUND_NONE &&
        clock.round > first_round)
        execute_line(play, "finish");
    return !ferror(stdout) && !ferror(stdin);
}

static bool input_is_a_file(void) {
    struct stat about;
    return fstat(STDIN_FILENO, &about) == 0 && S_ISREG(about.st_mode);
}

static outcome run_prompt(const arguments *given) {
    survive_file_size_limit();
    play_state play = {.at_terminal = is_terminal(stdin), .json = has_flag(given, &json_flag)};
    play.out = wrapping_printer(play.json ? stderr : stdout);
    play.autosave.off = input_is_a_file() && !has_flag(given, &recover_flag);
    line_editor *editor = play.at_terminal ? open_line_editor(&play) : NULL;
    bool opened = open_play(&play, given, editor);
    if (opened && (editor ? read_from_terminal(&play, editor) : read_from_pipe(&play)))
        keep_if_unsaved(&play);
    drop_question(&play);
    /* A person has seen his mistakes and mended them. */
    bool failed = !opened || (play.had_error && !play.at_terminal);
    close_line_editor(editor);
    close_play(&play);
    return failed ? OUTCOME_ERROR : OUTCOME_DONE;
}

const command play_command = {
    .name = "play",
    .operands = "[FILE]",
    .completes = {COMPLETE_FIGHT},
    .most_operands = 1,
    .summary = "Run a fight at the table",
    .description = "A prompt in the fight language, which shows the forecast after each statement, "
                   "and goes from one thing that lands to the next. FILE is a save to resume, or "
                   "any fight to go on from. Type 'help' there. It also reads from a pipe.",
    .flags = (const flag *const[]){&rules_flag, &option_flag, &seed_flag, &play_roll_flag,
                                   &recover_flag, &json_flag, NULL},
    .examples =
        (const example[]){
            {"play examples/party.fight", "Take a prepared fight to the table."},
            {"play --rules rq3-house", "Begin with nobody, and type the fighters in."},
            {"play --recover", "Go on with a fight that was interrupted, or not saved."},
            {0},
        },
    .perform = run_prompt,
};
