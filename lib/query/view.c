/* A fight's events, forecast and fighters in one answer, for the GM or for one side. */
#include "query/query.h"

typedef SRK_VECTOR(const srk_event *) event_vector;

struct srk_view {
    srk_view_info info;
    srk_string_pool pool;
    event_vector events, foreseen;
    srk_forecast *forecast; /* Which also keeps the fight's own events alive. */
    srk_situation *situation;
    srk_sheets *sheets;
};

static void add_event(srk_view *self, event_vector *list, const srk_fight *fight, int side,
                      const srk_event *event) {
    if (side != SRK_NOBODY)
        event = srk__event_for_side(&self->pool, fight, side, event);
    if (event)
        SRK_POOL_PUSH(&self->pool, list, event);
}

static srk_status fill(srk_view *self, srk_fight *fight, int side, int from_round,
                       srk_error *error) {
    SRK_TRY(srk__forecast_for_side(fight, side, &self->forecast, error));
    SRK_TRY(srk_situation_new(fight, &self->situation, error));
    SRK_TRY(srk_sheets_new(fight, &self->sheets, error));
    for (int round = from_round; round <= srk_fight_last_round(fight); round++) {
        srk_event_list events = srk_fight_round_events(fight, round);
        for (size_t i = 0; i < events.count; i++)
            add_event(self, &self->events, fight, side, events.items[i]);
    }
    const srk_event *event;
    for (size_t i = 0; (event = srk_forecast_event(self->forecast, i)); i++) {
        bool is_own = event->actor && srk__fight_side_of(fight, event->actor) == side;
        if (side == SRK_NOBODY || is_own)
            add_event(self, &self->foreseen, fight, side, event);
    }
    const char *name = side == SRK_NOBODY ? NULL : srk__fight_side_name(fight, side);
    if (name) {
        srk__sheets_keep_to_side(self->sheets, self->situation, name);
        srk__situation_keep_to_side(self->situation, name);
    }
    self->info = (srk_view_info){name,
                                 {self->events.items, self->events.count},
                                 {self->foreseen.items, self->foreseen.count},
                                 self->situation,
                                 self->sheets};
    return self->pool.failed ? srk__fail_memory(error) : SRK_OK;
}

srk_status srk_view_new(srk_fight *fight, const char *side, int from_round, srk_view **view,
                        srk_error *error) {
    if (view)
        *view = NULL;
    if (!fight || !view)
        return srk__fail_null(error, __func__);
    SRK_TRY(srk__fight_mend(fight, error));
    size_t number = 0;
    if (side)
        SRK_TRY(srk__fight_find_side(fight, side, &number, error));
    srk_view *made = srk__allocate(fight->allocator, sizeof *made);
    if (!made)
        return srk__fail_memory(error);
    made->pool.arena.allocator = fight->allocator;
    srk_status status =
        fill(made, fight, side ? (int)number : SRK_NOBODY, from_round > 0 ? from_round : 0, error);
    if (status == SRK_OK)
        *view = made;
    else
        srk_view_free(made);
    return status;
}

void srk_view_free(srk_view *view) {
    if (!view)
        return;
    srk_allocator allocator = *view->pool.arena.allocator;
    srk__release(&allocator, (void *)view->events.items);
    srk__release(&allocator, (void *)view->foreseen.items);
    srk__arena_clear(&view->pool.arena);
    srk_sheets_free(view->sheets);
    srk_situation_free(view->situation);
    srk_forecast_free(view->forecast);
    srk__release(&allocator, view);
}

const srk_view_info *srk_view_about(const srk_view *view) {
    return &view->info;
}
