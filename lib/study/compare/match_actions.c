/* Following one fight's events, and finding the row that each action belongs in. */
#include <string.h>

#include "study/compare/comparison.h"

typedef struct follower {
    srk_comparison *comparison;
    srk_string_pool *pool;
    size_t column;
    srk_map *keys;
    srk_map uses;                /* How often each key has come up in this fight. */
    srk_tracked_action **by_id;  /* Of actions. */
    srk_tracked_action **latest; /* By fighter. */
    int landings, moment, place; /* So far this round, and of the last of them. */
} follower;

int srk__fighter_number(const srk_comparison *self, const char *name) {
    const srk_map_entry *entry = name ? srk__map_find(&self->fighters, name, strlen(name)) : NULL;
    return entry ? entry->value : -1;
}

static bool is_action(const srk_event *event) {
    return event->id > 0 || event->clause > 0;
}

/* What was written is known by its place, since rulesets may have different names for it. What the
 * rules add is known by its name. Either may come up again, under standing orders or in a volley.
 */
static const char *key_of(follower *self, const srk_event *event) {
    const char *name = event->action ? event->action : event->text;
    bool written = is_action(event) && !event->by_rules;
    const char *key = srk__pool_format(
        self->pool, "%d %d %d %d %s", event->round,
        srk__fighter_number(self->comparison, event->actor), event->line, event->clause,
        written ? "" : srk__pool_format(self->pool, "%d %s", event->by_rules, name));
    int *uses = srk__pool_entry(self->pool, &self->uses, key, 0);
    return uses ? srk__pool_format(self->pool, "%d %s", (*uses)++, key) : "";
}

static srk_matched_row *match_for(follower *self, const srk_event *event) {
    srk_comparison *comparison = self->comparison;
    size_t count = comparison->matches.count;
    const int *index = srk__pool_entry(self->pool, self->keys, key_of(self, event), (int)count);
    if (!index)
        return NULL;
    if ((size_t)*index < count)
        return comparison->matches.items[*index];

    srk_matched_row *match = srk__pool_allocate(self->pool, 1, sizeof *match);
    srk_tracked_action **deeds = srk__pool_allocate(self->pool, comparison->count, sizeof *deeds);
    if (!match || !deeds)
        return NULL;
    *match = (srk_matched_row){
        .row = {event->round, event->line, event->actor, .is_action = is_action(event)},
        .deeds = deeds,
        .index = count,
        .fighter = srk__fighter_number(comparison, event->actor),
    };
    SRK_POOL_PUSH(self->pool, &comparison->matches, match);
    return match;
}

/* An action such as a volley does nothing but declare others, and the first of them is what
 * became of it. */
static bool stands_in_for(const srk_event *event, const srk_tracked_action *deed) {
    return deed && event->by_rules && !deed->first->by_rules && !deed->timing &&
           deed->last->kind == SRK_EVENT_DECLARED && event->round == deed->first->round &&
           event->line == deed->first->line && event->clause == deed->first->clause;
}

static srk_tracked_action *begin_deed(follower *self, const srk_event *event) {
    int fighter = is_action(event) ? srk__fighter_number(self->comparison, event->actor) : -1;
    srk_tracked_action *previous = fighter < 0 ? NULL : self->latest[fighter];
    srk_tracked_action *deed = srk__pool_allocate(self->pool, 1, sizeof *deed);
    if (!deed)
        return NULL;
    deed->first = event;
    deed->previous = previous;
    deed->match = stands_in_for(event, previous) ? previous->match : match_for(self, event);
    if (!deed->match)
        return NULL;
    deed->match->deeds[self->column] = deed;
    if (fighter >= 0)
        self->latest[fighter] = deed;
    if (event->id > 0)
        self->by_id[event->id] = deed;
    return deed;
}

static srk_tracked_action *deed_of(follower *self, const srk_event *event) {
    switch (event->kind) {
    case SRK_EVENT_DECLARED:
    case SRK_EVENT_REFUSED:
        /* One that has been heard of already is being forced after all. */
        return self->by_id[event->id] ? self->by_id[event->id] : begin_deed(self, event);
    case SRK_EVENT_HAPPENING:
    case SRK_EVENT_UNDEFINED:
        return begin_deed(self, event);
    case SRK_EVENT_ACT:
    case SRK_EVENT_MOVED:
    case SRK_EVENT_CANCELLED:
    case SRK_EVENT_CARRIED:
        return self->by_id[event->id];
    default:
        return NULL;
    }
}

/* Simultaneous landings share a place. */
static int take_place(follower *self, const srk_event *landing) {
    self->landings++;
    if (landing->moment != self->moment)
        self->place = self->landings;
    self->moment = landing->moment;
    return self->place;
}

void srk__match_actions(srk_comparison *self, size_t column, srk_map *keys) {
    const srk_column_events *play = &self->plays[column];
    srk_string_pool *pool = &self->pool;
    int highest_id = 0;
    for (size_t i = 0; i < play->events.count; i++)
        if (play->events.items[i]->id > highest_id)
            highest_id = play->events.items[i]->id;

    follower walk = {self, pool, column, keys, .uses.arena = &pool->arena};
    walk.by_id = srk__pool_allocate(pool, (size_t)highest_id + 1, sizeof *walk.by_id);
    walk.latest = srk__pool_allocate(pool, self->fighters.count, sizeof *walk.latest);
    for (size_t i = 0; i < play->events.count && !pool->failed; i++) {
        const srk_event *event = play->events.items[i];
        srk_tracked_action *deed = deed_of(&walk, event);
        if (event->kind == SRK_EVENT_ROUND)
            walk.landings = 0;
        if (!deed)
            continue;
        deed->last = event;
        if (event->start != SRK_NONE)
            deed->timing = event;
        if (event->kind == SRK_EVENT_ACT)
            deed->course.place = take_place(&walk, event);
    }
}
