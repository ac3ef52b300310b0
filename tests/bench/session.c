/* What it costs to play a long session again, with and without misses that were told late. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"
#include "strikerank.h"

enum { FIGHTERS = 30, ROUNDS = 30, RUNS = 5 };

typedef struct table {
    srk_context *context;
    srk_session *session;
    char *save;
    size_t save_size;
} table;

static void must(srk_status status, const srk_error *error) {
    if (status != SRK_OK)
        give_up("session", error->message);
}

__attribute__((format(printf, 2, 3))) static void say(table *played, const char *format, ...) {
    char line[100];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    srk_error error;
    must(srk_session_say(played->session, line, &error), &error);
}

static void write_to(void *file, const char *text, size_t size) {
    (void)fwrite(text, 1, size, file);
}

/* Every fighter attacks in every round. With `misses`, every third blow is then said to fail. */
static table play(bool misses) {
    table played = {0};
    srk_error error;
    if (srk_context_new(NULL, &played.context) != SRK_OK)
        give_up("session", "out of memory");
    must(srk_session_open(played.context, "", 0, NULL, &played.session, &error), &error);
    for (int i = 0; i < FIGHTERS; i++) {
        say(&played, "fighter Warrior %d: DEX %d, SIZ %d", i, 11 + i % 8, 9 + i % 11);
        say(&played, "weapon broadsword");
        say(&played, "usually Warrior %d: attack", i);
    }
    for (int blow = 0; blow < ROUNDS * FIGHTERS; blow++) {
        if (blow % FIGHTERS == 0)
            say(&played, "round");
        say(&played, "next");
        const srk_fight *fight = srk_session_about(played.session)->fight;
        size_t last = srk_fight_event_count(fight) - 1;
        while (srk_fight_event(fight, last)->kind != SRK_EVENT_ACT)
            last--;
        if (misses && blow % 3 == 0)
            say(&played, "%s fails", srk_fight_event(fight, last)->actor);
    }
    FILE *save = open_memstream(&played.save, &played.save_size);
    if (!save)
        give_up("session", "out of memory");
    must(srk_session_save(played.session, write_to, save, &error), &error);
    (void)fclose(save);
    return played;
}

static void undo(void *subject) {
    srk_error error;
    must(srk_session_undo(((table *)subject)->session, &error), &error);
}

static void reload(void *subject) {
    srk_error error;
    must(srk_session_reload(((table *)subject)->session, &error), &error);
}

static void resume(void *subject) {
    const table *played = subject;
    srk_session *session;
    srk_error error;
    must(srk_session_open(played->context, played->save, played->save_size, NULL, &session, &error),
         &error);
    srk_session_free(session);
}

void measure_session(void) {
    static const struct {
        const char *name;
        void (*work)(void *subject);
    } steps[] = {{"undo", undo}, {"reload", reload}, {"resume", resume}};
    printf("session: %d fighters and %d rounds, median of %d\n", FIGHTERS, ROUNDS, RUNS);
    table tables[] = {play(false), play(true)};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        double without = median_ms(RUNS, steps[i].work, &tables[0]);
        double with = median_ms(RUNS, steps[i].work, &tables[1]);
        printf("  %-6s  %6.1f ms, or %6.1f ms with late misses: %.1f times (target: at most 3)\n",
               steps[i].name, without, with, with / without);
    }
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        free(tables[i].save);
        srk_session_free(tables[i].session);
        srk_context_free(tables[i].context);
    }
}
