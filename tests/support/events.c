/* Finding a fight's events, and writing them down to compare. */
#include <stdio.h>
#include <string.h>

#include "support.h"

const srk_event *nth_event(const srk_fight *fight, const char *name, size_t index) {
    const srk_event *event;
    for (size_t i = 0; (event = srk_fight_event(fight, i)); i++) {
        if (strcmp(event->name, name) == 0 && index-- == 0)
            break;
    }
    return event;
}

bool is_taken_back(const srk_fight *fight, size_t index) {
    int round = srk_fight_event(fight, index)->round;
    for (const srk_event *later; (later = srk_fight_event(fight, index)); index++) {
        if (later->kind == SRK_EVENT_REWIND && later->round == round)
            return true;
    }
    return false;
}

void tell_fields(FILE *out, const srk_field *fields, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const srk_field *field = &fields[i];
        fprintf(out, "%s%s=", i ? "," : "(", field->key);
        if (field->text)
            fputs(field->text, out);
        else
            fprintf(out, "%d", field->number);
    }
    fputs(count ? ")" : "", out);
}

char *tell_events(const srk_fight *fight) {
    char *told;
    size_t size;
    FILE *out = open_memstream(&told, &size);
    const srk_event *event;
    for (size_t i = 0; (event = srk_fight_event(fight, i)); i++) {
        fprintf(out, "%d.%d %s", event->round, event->sr, event->name);
        const char *words[] = {event->actor,  event->action, event->target,
                               event->weapon, event->spell,  event->reason};
        for (size_t j = 0; j < SRK_COUNT(words); j++)
            if (words[j])
                fprintf(out, " %s", words[j]);
        for (size_t j = 0; j < event->chance_count; j++)
            fprintf(out, " %d%%", event->chances[j].percent);
        tell_fields(out, event->details, event->detail_count);
        fputc('\n', out);
    }
    fclose(out);
    return told;
}

static void write_event(FILE *out, srk_event event, bool with_line) {
    event.line = with_line ? event.line : 0;
    assert_int_equal(srk_event_write_json(&event, write_to_file, out), SRK_OK);
    fputc('\n', out);
}

static void write_forecast(FILE *out, srk_forecast *forecast, bool with_lines) {
    for (size_t i = 0; srk_forecast_event(forecast, i); i++)
        write_event(out, *srk_forecast_event(forecast, i), with_lines);
    srk_forecast_free(forecast);
}

char *events_from(const srk_fight *fight, size_t first) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    for (size_t i = first; i < srk_fight_event_count(fight); i++)
        write_event(out, *srk_fight_event(fight, i), true);
    assert_int_equal(fclose(out), 0);
    return text;
}

char *forecast_text(srk_forecast *forecast) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    write_forecast(out, forecast, true);
    assert_int_equal(fclose(out), 0);
    return text;
}

char *story_of(srk_fight *fight, bool forecast) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    for (size_t i = 0; i < srk_fight_event_count(fight); i++)
        if (!is_taken_back(fight, i))
            write_event(out, *srk_fight_event(fight, i), false);
    if (forecast) {
        srk_forecast *ahead;
        srk_error error;
        MUST(srk_forecast_new(fight, &ahead, &error));
        write_forecast(out, ahead, false);
    }
    assert_int_equal(fclose(out), 0);
    return text;
}

enum { MOST_ACTS = 20000 };

static bool is_pinned(const srk_event *event) {
    return event->term_count > 0 && strcmp(event->terms[event->term_count - 1].name, "ruling") == 0;
}

int assert_times_hold(const srk_fight *fight) {
    const srk_event *due[MOST_ACTS] = {0};
    srk_event last = {0};
    int put = 0;
    const srk_event *event;
    for (size_t i = 0; (event = srk_fight_event(fight, i)); i++) {
        if (event->start == SRK_NONE || is_taken_back(fight, i))
            continue;
        int sum = event->start;
        for (size_t term = 0; term < event->term_count; term++)
            sum += event->terms[term].sr;
        assert_int_equal(sum, event->kind == SRK_EVENT_ACT ? event->sr : event->to);
        assert_true(event->ruling || !is_pinned(event));
        if (event->kind == SRK_EVENT_REFUSED)
            continue;
        assert_in_range(event->id, 1, MOST_ACTS - 1);
        if (event->kind != SRK_EVENT_ACT) {
            due[event->id] = event;
            continue;
        }
        const srk_event *said = due[event->id];
        if (said && said->round == event->round && said->to != event->sr)
            fail_msg("action %d was due on %d, and landed on %d", event->id, said->to, event->sr);
        if (last.round == event->round && last.stage == event->stage)
            assert_true(event->sr >= last.sr);
        last = *event;
        put += is_pinned(event);
    }
    return put;
}
