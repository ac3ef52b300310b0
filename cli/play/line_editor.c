/* Reading lines from a terminal, with libedit's editing and history. */
#include "play/play.h"

#include <errno.h>
#include <histedit.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { HISTORY_LINES = 1000 };

struct line_editor {
    const play_state *play;
    EditLine *edit;
    History *history;
    char *history_path; /* NULL if there is nowhere to keep it. */
    FILE *screen;
    char *prompt, *line;
    bool cancelled;
};

static line_editor *editor_of(EditLine *edit) {
    void *editor;
    el_get(edit, EL_CLIENTDATA, &editor);
    return editor;
}

static char *give_prompt(EditLine *edit) {
    return editor_of(edit)->prompt;
}

static unsigned char cancel(EditLine *edit, wint_t key) {
    (void)key;
    line_editor *editor = editor_of(edit);
    editor->cancelled = true;
    el_cursor(edit, INT16_MAX);
    el_insertstr(edit, "^C");
    el_push(edit, "\n");
    return CC_REFRESH;
}

static unsigned char complete(EditLine *edit, wint_t key) {
    (void)key;
    line_editor *editor = editor_of(edit);
    if (!editor->play->session)
        return CC_ERROR;
    const LineInfo *state = el_line(edit);
    char *typed = format_string("%.*s", (int)(state->cursor - state->buffer), state->buffer);
    completions found = find_completions(editor->play, typed);
    char *longer = extend_line(editor->play, &found, typed);
    unsigned char result = found.count > 0 ? CC_REFRESH : CC_ERROR;
    if (longer) {
        el_deletestr(edit, count_characters(typed, strlen(typed)));
        el_insertstr(edit, longer);
    } else if (found.count > 0) {
        fputc('\n', editor->screen);
        print_completions(editor->screen, &found);
        el_set(edit, EL_REFRESH);
    }
    free(longer);
    free_completions(&found);
    free(typed);
    return result;
}

/* libedit decodes by the locale, but the program's text is UTF-8 in any. */
static void choose_utf8(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8") && !setlocale(LC_CTYPE, "en_US.UTF-8"))
        setlocale(LC_CTYPE, "");
}

static void load_history(line_editor *editor) {
    HistEvent event;
    history(editor->history, &event, H_SETSIZE, HISTORY_LINES);
    history(editor->history, &event, H_SETUNIQUE, 1);
    char *folder = make_state_folder();
    editor->history_path = folder ? format_string("%s/history", folder) : NULL;
    if (folder)
        history(editor->history, &event, H_LOAD, editor->history_path);
    free(folder);
}

static void bind_keys(EditLine *edit) {
    el_set(edit, EL_EDITOR, "emacs");
    el_set(edit, EL_BIND, "^R", "em-inc-search-prev", NULL);
    el_set(edit, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_set(edit, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
    el_source(edit, NULL);
    /* The narrow el_set would copy these names, and never free them. */
    el_wset(edit, EL_ADDFN, L"complete", L"Complete a word", complete);
    el_set(edit, EL_BIND, "^I", "complete", NULL);
    /* Ctrl-C comes as a key, since a signal could slip in between the prompt and the reading. */
    el_set(edit, EL_SETTY, "-d", "-intr", NULL);
    el_wset(edit, EL_ADDFN, L"cancel", L"Abandon the line", cancel);
    el_set(edit, EL_BIND, "^C", "cancel", NULL);
}

line_editor *open_line_editor(const play_state *play) {
    choose_utf8();
    signal(SIGINT, SIG_IGN); /* For a Ctrl-C while a line is being carried out. */
    line_editor *editor = allocate(1, sizeof *editor);
    editor->play = play;
    editor->screen = isatty(STDOUT_FILENO) ? stdout : stderr;
    editor->edit = el_init("strikerank", stdin, editor->screen, stderr);
    editor->history = history_init();
    if (!editor->edit || !editor->history)
        out_of_memory();
    load_history(editor);
    el_set(editor->edit, EL_CLIENTDATA, editor);
    el_set(editor->edit, EL_PROMPT, give_prompt);
    el_set(editor->edit, EL_HIST, history, editor->history);
    el_set(editor->edit, EL_SIGNAL, 1);
    bind_keys(editor->edit);
    return editor;
}

void close_line_editor(line_editor *editor) {
    if (!editor)
        return;
    el_end(editor->edit);
    history_end(editor->history);
    free(editor->history_path);
    free(editor->prompt);
    free(editor->line);
    free(editor);
}

const char *ask(line_editor *editor, const char *question) {
    free(editor->prompt);
    editor->prompt = format_string("%s", question);
    editor->cancelled = false;
    fflush(stdout);
    el_resize(editor->edit);
    /* libedit would show the prompt first, and lose a Ctrl-C or Ctrl-D that came at once. */
    el_set(editor->edit, EL_PREP_TERM, 1);
    int size;
    errno = 0;
    const char *line = el_gets(editor->edit, &size);
    if (!line) {
        editor->cancelled = size < 0 && errno == EINTR;
        fputc('\n', editor->screen);
    }
    if (!line || editor->cancelled)
        return NULL;
    free(editor->line);
    editor->line = format_string("%.*s", (int)strcspn(line, "\r\n"), line);
    return editor->line;
}

const char *edit_line(line_editor *editor, const char *prompt) {
    const char *line = ask(editor, prompt);
    while (!line && editor->cancelled)
        line = ask(editor, prompt);
    if (line && *skip_spaces(line)) {
        HistEvent event;
        history(editor->history, &event, H_ENTER, line);
        if (editor->history_path)
            history(editor->history, &event, H_SAVE, editor->history_path);
    }
    return line;
}
