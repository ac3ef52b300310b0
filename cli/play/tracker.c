#include "tracker.h"

#include <stdlib.h>
#include <string.h>

#include "intents.h"
#include "output.h"

enum { MARGIN = 2 };

void hint(game *table, const char *text) {
    if (table->at_terminal)
        print_line(&table->out, MARGIN, STYLE_FAINT, text);
}

static void print_json(game *table) {
    const srk_fight *fight = fight_of(table);
    if (table->taken.events_intact < table->events_printed) {
        table->events_printed = table->taken.events_intact;
        printf("{\"event\":\"truncate\",\"round\":%d,\"keep\":%zu}\n", clock_of(table).round,
               table->events_printed);
    }
    for (; table->events_printed < srk_fight_event_count(fight); table->events_printed++) {
        const srk_event *event = srk_fight_event(fight, table->events_printed);
        if (srk_event_write_json(event, write_to_stream, stdout) != SRK_OK)
            out_of_memory();
        putchar('\n');
    }
}

static void put_chance(printer *out, const srk_chance *chance, const srk_chance *last) {
    if (last && strcmp(last->fighter, chance->fighter) == 0)
        put(out, STYLE_PLAIN, " or %s", chance->name);
    else
        put(out, STYLE_PLAIN, "%s%s's %s", last ? ", then " : "", chance->fighter, chance->name);
}

/* Only if the act is the last news, for otherwise the rules have had their say about dice. */
static void print_rolls(printer *out, const round_events *news) {
    const srk_event *act = NULL;
    for (size_t i = 0; i < news->events.count; i++) {
        const srk_event *event = news->events.items[i];
        if (event->kind == SRK_EVENT_ACT)
            act = event;
        else if (event->kind == SRK_EVENT_REPORT)
            act = NULL;
    }
    if (!act || act->chance_count == 0 || act->failed)
        return;
    hang_at(out, MARGIN, 7);
    put(out, STYLE_GOOD, "Roll   ");
    for (size_t i = 0; i < act->chance_count; i++)
        put_chance(out, &act->chances[i], i > 0 ? &act->chances[i - 1] : NULL);
    end_line(out);
}

static void print_next(game *table, const outlook *ahead) {
    printer *out = &table->out;
    const srk_event *act = next_act(ahead);
    if (!table->at_terminal || ahead->clock.state != SRK_ROUND_RESOLVING || !ahead->forecast)
        return;
    hang_at(out, MARGIN, 7);
    if (act) {
        char *time = landing_time(&ahead->round, act);
        put(out, STYLE_FAINT, "Next   %s on %s", act->actor, time);
        free(time);
    } else {
        put(out, STYLE_FAINT, "Next   the end of round %d", ahead->round.number);
    }
    end_line(out);
}

static void print_milestone(game *table, int round, const char *words) {
    put(&table->out, STYLE_STRONG, "Round %d %s.", round, words);
    end_line(&table->out);
}

/* On a terminal, the prompts between them keep grids apart. */
static void draw(game *table, outlook *ahead) {
    if (!table->at_terminal)
        end_line(&table->out);
    print_grid(&ahead->shown, &ahead->round);
}

static bool upsets_plans(const round_events *news) {
    for (size_t i = 0; i < news->events.count; i++)
        if (news->events.items[i]->kind == SRK_EVENT_MOVED ||
            news->events.items[i]->kind == SRK_EVENT_CANCELLED)
            return true;
    return false;
}

/* For a line that has ended the round that was last shown, and begun another. */
static void tell_rest_of_round(game *table, outlook *ahead) {
    round_events past = gather_round(fight_of(table), table->seen.round);
    round_events news = find_news(&table->seen, &past, past.events.count);
    print_story(&ahead->shown, &news);
    if (table->seen.under_way)
        print_milestone(table, past.number, "is over");
    free(news.events.items);
    free(past.events.items);
}

static void tell_changes(game *table, outlook *ahead, occasion why) {
    bool new_round = ahead->round.number != table->seen.round;
    if (new_round)
        tell_rest_of_round(table, ahead);
    round_events news = find_news(&table->seen, &ahead->round, ahead->happened);
    shifts found = {0};
    if (ahead->forecast)
        found = find_shifts(&table->seen, ahead, &news);
    bool drawn =
        ahead->forecast && (found.count > 0 || upsets_plans(&news) || why == AFTER_STATEMENT);

    /* A new round's grid comes first, and its title does for a heading. */
    if (drawn && new_round)
        draw(table, ahead);
    else if (new_round)
        print_milestone(table, ahead->round.number, "begins");
    print_story(&ahead->shown, &news);
    if (why == AFTER_STEP && !ahead->clock.rolling)
        print_rolls(&ahead->shown.out, &news);
    if (drawn && !new_round)
        draw(table, ahead);
    print_shifts(ahead, &found);

    if (ahead->clock.state == SRK_ROUND_NONE && table->seen.under_way && !new_round)
        print_milestone(table, ahead->round.number, "is over");
    if (ahead->clock.decided && !table->seen.decided)
        print_line(&table->out, 0, STYLE_STRONG, "No more than one side is left in the fight.");
    if (drawn || news.events.count > 0)
        print_next(table, ahead);
    free(found.items);
    free(news.events.items);
}

void report(game *table, occasion why) {
    outlook ahead;
    open_outlook(table, NULL, &ahead);
    if (table->json) {
        print_json(table);
    } else if (why != AFTER_JUMP) {
        tell_changes(table, &ahead, why);
    } else if (ahead.clock.state != SRK_ROUND_NONE) {
        draw(table, &ahead);
        print_next(table, &ahead);
    }
    remember(&table->seen, &ahead);
    table->taken.events_intact = srk_fight_event_count(fight_of(table));
    close_outlook(&ahead);
}
