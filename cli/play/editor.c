#include "editor.h"

#include <errno.h>
#include <histedit.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "completion.h"
#include "names.h"
#include "shelf.h"

enum { HISTORY_LINES = 1000 };

struct editor {
    const game *table;
    EditLine *edit;
    History *past;
    char *past_path; /* NULL if there is nowhere to keep it. */
    FILE *screen;
    char *prompt, *line;
    bool cancelled;
};

static editor *editor_of(EditLine *edit) {
    void *keyboard;
    el_get(edit, EL_CLIENTDATA, &keyboard);
    return keyboard;
}

static char *give_prompt(EditLine *edit) {
    return editor_of(edit)->prompt;
}

static unsigned char cancel(EditLine *edit, wint_t key) {
    (void)key;
    editor *keyboard = editor_of(edit);
    keyboard->cancelled = true;
    el_cursor(edit, INT16_MAX);
    el_insertstr(edit, "^C");
    el_push(edit, "\n");
    return CC_REFRESH;
}

static unsigned char complete(EditLine *edit, wint_t key) {
    (void)key;
    editor *keyboard = editor_of(edit);
    if (!keyboard->table->session)
        return CC_ERROR;
    const LineInfo *state = el_line(edit);
    char *typed = format_string("%.*s", (int)(state->cursor - state->buffer), state->buffer);
    completions found = find_completions(keyboard->table, typed);
    char *longer = extend_line(keyboard->table, &found, typed);
    unsigned char result = found.count > 0 ? CC_REFRESH : CC_ERROR;
    if (longer) {
        el_deletestr(edit, count_characters(typed, strlen(typed)));
        el_insertstr(edit, longer);
    } else if (found.count > 0) {
        fputc('\n', keyboard->screen);
        print_completions(keyboard->screen, &found);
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

static void load_history(editor *keyboard) {
    HistEvent event;
    history(keyboard->past, &event, H_SETSIZE, HISTORY_LINES);
    history(keyboard->past, &event, H_SETUNIQUE, 1);
    char *folder = make_state_folder();
    keyboard->past_path = folder ? format_string("%s/history", folder) : NULL;
    if (folder)
        history(keyboard->past, &event, H_LOAD, keyboard->past_path);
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

editor *open_editor(const game *table) {
    choose_utf8();
    signal(SIGINT, SIG_IGN); /* For a Ctrl-C while a line is being carried out. */
    editor *keyboard = allocate(1, sizeof *keyboard);
    keyboard->table = table;
    keyboard->screen = isatty(STDOUT_FILENO) ? stdout : stderr;
    keyboard->edit = el_init("strikerank", stdin, keyboard->screen, stderr);
    keyboard->past = history_init();
    if (!keyboard->edit || !keyboard->past)
        out_of_memory();
    load_history(keyboard);
    el_set(keyboard->edit, EL_CLIENTDATA, keyboard);
    el_set(keyboard->edit, EL_PROMPT, give_prompt);
    el_set(keyboard->edit, EL_HIST, history, keyboard->past);
    el_set(keyboard->edit, EL_SIGNAL, 1);
    bind_keys(keyboard->edit);
    return keyboard;
}

void close_editor(editor *keyboard) {
    if (!keyboard)
        return;
    el_end(keyboard->edit);
    history_end(keyboard->past);
    free(keyboard->past_path);
    free(keyboard->prompt);
    free(keyboard->line);
    free(keyboard);
}

const char *ask(editor *keyboard, const char *question) {
    free(keyboard->prompt);
    keyboard->prompt = format_string("%s", question);
    keyboard->cancelled = false;
    fflush(stdout);
    el_resize(keyboard->edit);
    /* libedit would show the prompt first, and lose a Ctrl-C or Ctrl-D that came at once. */
    el_set(keyboard->edit, EL_PREP_TERM, 1);
    int size;
    errno = 0;
    const char *line = el_gets(keyboard->edit, &size);
    if (!line) {
        keyboard->cancelled = size < 0 && errno == EINTR;
        fputc('\n', keyboard->screen);
    }
    if (!line || keyboard->cancelled)
        return NULL;
    free(keyboard->line);
    keyboard->line = format_string("%.*s", (int)strcspn(line, "\r\n"), line);
    return keyboard->line;
}

const char *edit_line(editor *keyboard, const char *prompt) {
    const char *line = ask(keyboard, prompt);
    while (!line && keyboard->cancelled)
        line = ask(keyboard, prompt);
    if (line && *skip_spaces(line)) {
        HistEvent event;
        history(keyboard->past, &event, H_ENTER, line);
        if (keyboard->past_path)
            history(keyboard->past, &event, H_SAVE, keyboard->past_path);
    }
    return line;
}
