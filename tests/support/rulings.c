#include "rulings.h"

#include <stdio.h>
#include <string.h>

table sit_down(void **state, const char *stack, srk_fight_settings settings, const char *text) {
    table made;
    srk_error error;
    MUST(srk_rules_load(*state, stack, &made.rules, &error));
    MUST(srk_fight_new(made.rules, &settings, &made.fight, &error));
    say(made.fight, text);
    return made;
}

void leave(table *played) {
    srk_fight_free(played->fight);
    srk_rules_free(played->rules);
}

void assert_mistake(srk_fight *fight, const char *line, const char *words) {
    size_t events = srk_fight_event_count(fight);
    srk_error error;
    if (srk_fight_say(fight, line, &error) != SRK_ERROR_INPUT)
        fail_msg("'%s' is no mistake", line);
    assert_contains(error.message, words);
    assert_int_equal(srk_fight_event_count(fight), events);
}

const srk_event *nth_event(const srk_fight *fight, const char *name, size_t index) {
    const srk_event *event;
    for (size_t i = 0; (event = srk_fight_event(fight, i)); i++) {
        if (strcmp(event->name, name) == 0 && index-- == 0)
            break;
    }
    return event;
}

static bool is_retold(const srk_fight *fight, size_t index) {
    int round = srk_fight_event(fight, index)->round;
    for (const srk_event *later; (later = srk_fight_event(fight, index)); index++) {
        if (later->kind == SRK_EVENT_REWIND && later->round == round)
            return true;
    }
    return false;
}

char *as_last_told(const srk_fight *fight) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    for (size_t i = 0; i < srk_fight_event_count(fight); i++) {
        srk_event event = *srk_fight_event(fight, i);
        event.line = 0;
        if (is_retold(fight, i))
            continue;
        assert_int_equal(srk_event_write_json(&event, write_to_file, out), SRK_OK);
        fputc('\n', out);
    }
    fclose(out);
    return text;
}
