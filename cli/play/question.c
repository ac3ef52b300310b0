/* A question that the rules put to a fighter. The line that came to it is said again once it is
 * answered. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 2 };

static void forget_question(waiting_question *question) {
    free(question->line);
    free(question->text);
    free(question->fighter);
    free(question->name);
    question->line = question->text = question->fighter = question->name = NULL;
}

void drop_question(play_state *play) {
    if (play->question.line)
        reject_line(play, NULL, "'%s' was not carried out, since %s's question was not answered",
                    *play->question.line ? play->question.line : "next", play->question.fighter);
    forget_question(&play->question);
    play->question.first_answer = 0;
}

static void put_question(play_state *play) {
    printer *out = &play->out;
    hang_at(out, MARGIN, 7);
    put(out, STYLE_GOOD, "Choose ");
    put(out, STYLE_STRONG, "%s", play->question.fighter);
    put(out, STYLE_PLAIN, ": %s or auto, and 'from now on' if he always does.",
        play->question.text);
    end_line(out);
}

void ask_question(play_state *play) {
    const srk_question *asked = srk_fight_question(fight_of(play));
    waiting_question *question = &play->question;
    forget_question(question);
    question->line = format_string("%s", play->typed);
    question->fighter = format_string("%s", asked->fighter);
    question->name = format_string("%s", asked->name);
    question->text = format_string("%s Type ", asked->text);
    for (size_t i = 0; i < asked->answers.count; i++) {
        write_to_string(&question->text, ", ", i > 0 ? 2 : 0);
        write_to_string(&question->text, asked->answers.items[i], strlen(asked->answers.items[i]));
    }
    put_question(play);
}

/* The caller frees it. */
static char *format_answer(const waiting_question *question, const char *typed) {
    char *name = replace_all(question->fighter, "\"", "\"\"");
    char *words = replace_all(question->name, "_", " ");
    char *line = format_string("\"%s\" chooses %s for %s", name, *typed ? typed : "auto", words);
    free(words);
    free(name);
    return line;
}

/* Whether it is an answer. The blow that is being settled stays the last to have been announced. */
static bool say_answer(play_state *play, const char *typed) {
    char *line = format_answer(&play->question, typed);
    announcement taken = {.depth = play->undo.depth};
    if (play->question.is_in_roll)
        taken = take_back_announcement(play);
    bool answered = session_say(play, line, NULL) == SRK_OK;
    if (answered && !play->question.first_answer)
        play->question.first_answer = play->undo.depth;
    if (!answered)
        restore_announcement(play, &taken);
    else if (taken.lines.count > 0)
        session_say(play, taken.lines.items[taken.lines.count - 1], NULL);
    free_announcement(&taken);
    free(line);
    return answered;
}

/* One undo takes back the line and its answers. */
static void go_on(play_state *play) {
    char *line = format_string("%s", play->question.line);
    forget_question(&play->question);
    play->question.is_in_roll = false;
    perform_line(play, line);
    free(line);
    if (play->question.line)
        return;
    for (long depth = play->question.first_answer + 1; depth <= play->undo.depth; depth++)
        APPEND(&play->undo.joined, depth);
    play->question.first_answer = 0;
}

void answer_question(play_state *play, const char *typed) {
    long depth = play->undo.depth;
    if (say_answer(play, skip_spaces(typed))) {
        go_on(play);
        return;
    }
    /* What leaves the fight as it was, such as `status` or a slip, leaves the question waiting. */
    waiting_question waiting = play->question;
    play->question = (waiting_question){0};
    bool gives_up = srk_name_matches("undo", typed);
    if (!gives_up)
        perform_line(play, typed);
    waiting_question newer = play->question;
    play->question = waiting;
    if (gives_up || newer.line || play->undo.depth != depth) {
        drop_question(play);
        play->question = newer;
    } else if (!play->quitting) {
        put_question(play);
    }
}
