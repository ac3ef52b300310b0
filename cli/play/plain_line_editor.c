/* Reading lines without libedit: with whatever editing the terminal itself has, and no Tab. */
#include "play/play.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

struct line_editor {
    char *line;
    bool cancelled;
};

line_editor *open_line_editor(const play_state *play) {
    (void)play;
    signal(SIGINT, SIG_IGN);
    return allocate(1, sizeof(line_editor));
}

void close_line_editor(line_editor *editor) {
    if (editor)
        free(editor->line);
    free(editor);
}

const char *ask(line_editor *editor, const char *question) {
    FILE *screen = is_terminal(stdout) ? stdout : stderr;
    fputs(question, screen);
    fflush(stdout);
    fflush(screen);
    free(editor->line);
    editor->line = read_terminal_line(&editor->cancelled);
    if (editor->line)
        editor->line[strcspn(editor->line, "\r\n")] = '\0';
    else
        fputc('\n', screen);
    return editor->line;
}

const char *edit_line(line_editor *editor, const char *prompt) {
    const char *line = ask(editor, prompt);
    while (!line && editor->cancelled)
        line = ask(editor, prompt);
    return line;
}
