/* Putting a line into the form that a save will hold. */
#include <string.h>

#include "session/session.h"

/* `answers` may be NULL. */
static void put_step(srk_buffer *text, const char *keyword, const srk_event *act,
                     const char *answers) {
    srk__buffer_format(text, "%s%s ", text->bytes.count ? "\n" : "", keyword);
    srk__write_name(act->actor, srk__buffer_write, text);
    srk_span words = srk__span_of(srk__or_empty(act->text));
    words = srk__source_take_line(&words);
    srk__buffer_format(text, " %s%s%s  # SR %d: %.*s", act->action, answers ? ": " : "",
                       srk__or_empty(answers), act->sr, (int)words.size, words.text);
}

/* Whether an act is the one that a step names. Its subject may be a group. */
static bool is_named(const srk_instruction *step, const srk_event *act) {
    size_t size = strlen(step->subject);
    if (strncmp(act->actor, step->subject, size) != 0 ||
        (step->name && strcmp(step->name, act->action) != 0))
        return false;
    const char *rest = act->actor + size;
    return !*rest || (*rest == ' ' && !rest[1 + strspn(rest + 1, "0123456789")]);
}

/* `next` becomes `next Tiger attack`, so that whatever the GM says next stays tied to that blow
 * when an edited rule puts it elsewhere. A step that passes other acts names each of them first. */
static void resolve_step(srk_buffer *text, const srk_fight *fight, srk_keyword keyword,
                         srk_fight_mark before, const char *said) {
    const srk_instruction *step = srk__fight_journal(fight, before.commands);
    if (step->kind == SRK_DO_FINISH) {
        srk__buffer_add(text, "finish");
        return;
    }
    const srk_event *event;
    for (size_t i = before.events; (event = srk_fight_event(fight, i)); i++) {
        if (event->kind != SRK_EVENT_ACT)
            continue;
        bool is_last = is_named(step, event);
        put_step(text, is_last ? srk__keywords().items[keyword] : "next", event,
                 is_last ? step->text : NULL);
        if (is_last)
            return;
    }
    /* What it named did not land, but it may in a replay. */
    srk__buffer_format(text, "%s%s", text->bytes.count ? "\n" : "", said);
}

/* `Asta fails` becomes `at 3 Asta fails`, which a file knows beforehand and need not rewind for. */
static void resolve_failure(srk_buffer *text, const srk_fight *fight, srk_fight_mark before) {
    const srk_instruction *command;
    for (size_t i = before.commands; (command = srk__fight_journal(fight, i)); i++) {
        if (command->kind != SRK_DO_FAILS && command->kind != SRK_DO_HAPPENING)
            continue;
        srk__buffer_add(text, text->bytes.count ? "\n" : "");
        if (command->at)
            srk__buffer_format(text, "at %d ",
                               srk__written_rank(srk__fight_rules(fight), command->at));
        srk__write_name(command->subject, srk__buffer_write, text);
        if (command->kind == SRK_DO_HAPPENING)
            srk__buffer_format(text, " %s", command->phrases->text);
        else
            srk__buffer_format(text, " fails%s%s", command->name ? " " : "",
                               srk__or_empty(command->name));
    }
}

const char *srk__saved_form(srk_session *session, const char *said, srk_keyword keyword,
                            srk_fight_mark before) {
    const srk_fight *fight = session->build.fight;
    srk_buffer text = {.allocator = srk__session_allocator(session)};
    if (srk__fight_has_late_failure(fight, before.commands))
        resolve_failure(&text, fight, before);
    else if (keyword == SRK_KEYWORD_NEXT || keyword == SRK_KEYWORD_ROLL)
        resolve_step(&text, fight, keyword, before, said);
    const char *saved =
        text.bytes.count ? srk__arena_string(&session->arena, srk__buffer_text(&text)) : said;
    saved = text.failed ? NULL : saved;
    srk__buffer_free(&text);
    return saved;
}
