/* A question that the rules put to a fighter. The line that came to it is said again once it is
 * answered. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 2 };

void ask_question(play_state *play) {
    const srk_question *question = srk_fight_question(fight_of(play));
    free(play->question_line);
    play->question_line = format_string("%s", play->typed);
    printer *out = &play->out;
    hang_at(out, MARGIN, 7);
    put(out, STYLE_GOOD, "Choose ");
    put(out, STYLE_STRONG, "%s", question->fighter);
    put(out, STYLE_PLAIN, ": %s Type ", question->text);
    put_words(out, STYLE_ACCENT, question->answers, ", ");
    put(out, STYLE_PLAIN, " or auto, and 'from now on' if he always does.");
    end_line(out);
}

/* The caller frees it. */
static char *format_answer(const srk_question *question, const char *typed) {
    const char *quote = strpbrk(question->fighter, ",:#") ? "\"" : "";
    char *line = format_string("%s%s%s chooses %s for %s", quote, question->fighter, quote,
                               *typed ? typed : "auto", question->name);
    for (char *at = line + strlen(line) - strlen(question->name); (at = strchr(at, '_'));)
        *at = ' ';
    return line;
}

char *answer_question(play_state *play, const char *typed) {
    char *again = play->question_line;
    char *line = format_answer(srk_fight_question(fight_of(play)), typed);
    play->question_line = NULL;
    /* The blow that is being settled must stay the last to have been announced. */
    announcement taken = {0};
    if (play->stopped_in_roll)
        taken = take_back_announcement(play);
    bool answered = session_say(play, line, NULL) == SRK_OK;
    if (taken.lines.count > 0)
        session_say(play, taken.lines.items[taken.lines.count - 1], NULL);
    free_announcement(&taken);
    free(line);
    play->stopped_in_roll = false;
    if (answered)
        return again;
    free(again);
    return NULL;
}
