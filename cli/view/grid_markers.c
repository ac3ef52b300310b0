/* The characters that stand for things on a grid, and their key. */
#include "view/view.h"

#include <ctype.h>
#include <string.h>

static const struct {
    char marker;
    const char *meaning;
} signs[] = {
    {MARKER_OTHER, "another action"}, {MARKER_SEVERAL, "and more"},
    {MARKER_CANCELLED, "cancelled"},  {MARKER_HAPPENING, "something happens"},
    {MARKER_BEGUN, "begun earlier"},  {MARKER_CARRIED, "carries over"},
};

/* Takes the first free letter of `choices`. A failed X would look like a cancellation. */
static char take_letter(fight_view *view, const char *action, const char *choices) {
    for (; *choices; choices++) {
        int letter = toupper((unsigned char)*choices);
        if (letter >= 'A' && letter <= 'Z' && letter != 'X' &&
            !view->letter_actions[letter - 'A']) {
            view->letter_actions[letter - 'A'] = action;
            return (char)letter;
        }
    }
    return '\0';
}

static char letter_for(fight_view *view, const char *action) {
    for (int i = 0; i < LETTER_COUNT; i++)
        if (view->letter_actions[i] && strcmp(view->letter_actions[i], action) == 0)
            return (char)('A' + i);
    char letter = take_letter(view, action, action);
    if (!letter)
        letter = take_letter(view, action, "ZYWVUTSRQPONMLKJIHGFEDCBA");
    if (!letter)
        return MARKER_OTHER;
    return letter;
}

char marker_for(fight_view *view, const srk_event *event) {
    if (event->kind == SRK_EVENT_CANCELLED)
        return MARKER_CANCELLED;
    if (event->kind == SRK_EVENT_HAPPENING)
        return MARKER_HAPPENING;
    if (event->kind == SRK_EVENT_CARRIED)
        return MARKER_CARRIED;
    char letter = letter_for(view, event->action);
    return (char)(event->failed ? tolower(letter) : letter);
}

style marker_style(char marker) {
    if (marker == MARKER_IDLE)
        return STYLE_FAINT;
    if (marker == MARKER_BUSY || marker == MARKER_BEGUN || marker == MARKER_CARRIED)
        return STYLE_ACCENT;
    if (marker == MARKER_HAPPENING)
        return STYLE_WARNING;
    return islower(marker) ? STYLE_BAD : STYLE_STRONG;
}

static void put_meaning(printer *out, char marker, const char *meaning, const char *suffix) {
    if (out->column == 0)
        hang_at(out, 2, 0);
    else
        put(out, STYLE_PLAIN, "   ");
    put_together(out, marker_style(marker), "%c ", marker);
    put_together(out, STYLE_FAINT, "%s%s", meaning, suffix);
}

void print_key(fight_view *view, const marker_set *used) {
    printer *out = &view->out;
    for (int i = 0; i < LETTER_COUNT; i++) {
        if (view->letter_actions[i] && used->has['A' + i])
            put_meaning(out, (char)('A' + i), view->letter_actions[i], "");
        if (view->letter_actions[i] && used->has['a' + i])
            put_meaning(out, (char)('a' + i), view->letter_actions[i], " fails");
    }
    for (size_t i = 0; i < COUNT(signs); i++)
        if (used->has[(int)signs[i].marker])
            put_meaning(out, signs[i].marker, signs[i].meaning, "");
    if (out->column > 0)
        end_line(out);
}
