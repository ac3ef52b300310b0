/* A sweep: one simulation for each value, all with the same dice. */
#include "study/odds/sweep.h"

enum { MOST_CAVEATS = 100 };

static bool pass_on_progress(void *user, int64_t done) {
    srk_simulation_series *series = user;
    const srk_sweep_settings *settings = series->settings;
    if (settings->progress &&
        !settings->progress(settings->user, series->done + done, series->total))
        series->stopped = true;
    return !series->stopped;
}

srk_status srk__check_sweep_settings(const srk_sweep_settings *settings, srk_error *error) {
    SRK_TRY(srk__check_reserved(&settings->reserved, "srk_sweep_settings", error));
    return srk__check_simulation(
        &(srk_simulation_settings){.fights = settings->fights, .threads = settings->threads},
        &settings->options, error);
}

void srk__add_caveat(srk_simulation_series *series, const char *text) {
    srk_words *caveats = series->caveats;
    if (caveats->count == MOST_CAVEATS || srk__words_index(*caveats, text) >= 0)
        return;
    const char **items = srk__pool_allocate(series->pool, caveats->count + 1, sizeof *items);
    if (!items)
        return;
    srk__copy_bytes((void *)items, (const void *)caveats->items, caveats->count * sizeof *items);
    items[caveats->count] = text;
    *caveats = (srk_words){items, caveats->count + 1};
}

static void add_caveats(srk_simulation_series *series, const srk_simulation *simulation) {
    for (size_t i = 0; i < series->warned_of; i++) {
        const char *warning = simulation->results[i].odds.warning;
        if (warning)
            srk__add_caveat(series, srk__pool_format(series->pool, "%s", warning));
    }
    for (size_t i = 0; i < simulation->not_modelled.count; i++)
        srk__add_caveat(series, srk__pool_format(series->pool, "Not modelled: %s",
                                                 simulation->not_modelled.items[i].counted.what));
}

srk_status srk__simulate_next(srk_simulation_series *series, const srk_scenario *const *scenarios,
                              size_t count, int64_t fights, uint64_t seed_offset,
                              const srk_simulation_options *options, srk_simulation **simulation,
                              srk_error *error) {
    const srk_sweep_settings *given = series->settings;
    srk_simulation_settings settings = {
        .seed = (given->has_seed ? given->seed : scenarios[0]->seed) + seed_offset,
        .fights = fights,
        .threads = given->threads,
        .progress = pass_on_progress,
        .user = series,
    };
    SRK_TRY(srk_simulate_with(scenarios, count, &settings, options, simulation, error));
    series->done += (*simulation)->fights;
    add_caveats(series, *simulation);
    return SRK_OK;
}

const srk_side_odds *srk__followed_side(const srk_sweep_point *point, size_t scenario) {
    return srk_simulation_side(point->simulation, scenario,
                               srk_simulation_odds(point->simulation, 0)->side);
}

typedef struct sweep_job {
    srk_sweep *sweep;
    srk_fight_source fight;
    const srk_scenario_settings *reading;
    srk_words stacks;
    srk_simulation_series series;
} sweep_job;

/* A value that is set for the whole sweep, or for one ruleset, would be overridden in silence. */
static srk_status check_not_set(const sweep_job *job, srk_error *error) {
    const char *what = job->sweep->info.what;
    srk_words options = job->reading ? job->reading->options : (srk_words){0};
    SRK_TRY(srk__check_words(options, "options", error));
    for (size_t i = 0; i < job->stacks.count + options.count; i++) {
        const char *setting =
            i < options.count ? options.items[i] : job->stacks.items[i - options.count];
        if (srk__overriding_option(setting, (srk_words){&what, 1}))
            return srk__fail_input(error, SRK_MISTAKE_DUPLICATE,
                                   "%.200s is to be varied, so '%.200s' cannot set it too", what,
                                   setting);
    }
    return SRK_OK;
}

/* The tallies go round the values in turn. */
static srk_words tallies_of(srk_sweep *self, const srk_sweep_point *point, srk_words all) {
    const char **own = srk__pool_allocate(&self->pool, all.count / self->count + 1, sizeof *own);
    size_t count = 0;
    for (size_t i = (size_t)(point - self->points); own && i < all.count; i += self->count)
        own[count++] = all.items[i];
    return (srk_words){own, count};
}

/* Without `play`, it only makes sure that the fight can be read. */
static srk_status try_point(sweep_job *job, srk_sweep_point *point, bool play, srk_error *error) {
    srk_variation variation = {job->sweep->info.what, point->value};
    srk_scenario *scenarios[SRK_MAX_RULESETS] = {0};
    srk_simulation *simulation = NULL;
    srk_simulation_options options = job->series.settings->options;
    options.side = job->sweep->info.side ? job->sweep->info.side : options.side;
    options.tallies = tallies_of(job->sweep, point, options.tallies);
    srk_status status =
        srk__read_each(&job->fight, job->reading, job->stacks, &variation, scenarios, NULL, error);
    if (status == SRK_OK && play)
        status = srk__simulate_next(&job->series, (const srk_scenario *const *)scenarios,
                                    job->stacks.count, job->series.settings->fights, 0, &options,
                                    &simulation, error);
    point->simulation = simulation;
    for (size_t i = 0; i < job->stacks.count; i++)
        srk_scenario_free(scenarios[i]);
    if (status != SRK_OK && status != SRK_ERROR_MEMORY)
        srk__error_append(error, " (with %s=%s)", variation.what, variation.value);
    return status;
}

static void sort_points(srk_sweep *self) {
    for (size_t i = 0; i < self->count; i++) {
        size_t at = i;
        for (; self->info.is_numeric && at > 0 &&
               self->rising[at - 1]->number > self->points[i].number;
             at--)
            self->rising[at] = self->rising[at - 1];
        self->rising[at] = &self->points[i];
    }
}

/* As when a later line sets the same stat, or an order gives the spell's points itself. */
static bool changes_nothing(const srk_sweep *self) {
    for (size_t i = 1; i < self->count; i++) {
        const srk_simulation *first = self->points->simulation, *other = self->points[i].simulation;
        size_t width = srk__row_width(&first->layout);
        if (srk__row_width(&other->layout) != width)
            return false;
        for (size_t place = 0; place < self->scenario_count * width; place++) {
            if (other->sums[place].total != first->sums[place].total)
                return false;
        }
    }
    return self->count > 1;
}

static srk_status fill(sweep_job *job, const char *vary, srk_error *error) {
    srk_sweep *self = job->sweep;
    const srk_sweep_settings *settings = job->series.settings;
    SRK_TRY(srk__read_sweep_values(self, vary, error));
    SRK_TRY(check_not_set(job, error));
    /* So that a bad value is not found only after minutes of work. */
    for (size_t i = 0; i < self->count; i++)
        SRK_TRY(try_point(job, &self->points[i], false, error));

    job->series.total = settings->options.within > 0 ? 0 : settings->fights * (int64_t)self->count;
    size_t played = 0;
    for (; played < self->count && !job->series.stopped; played++) {
        SRK_TRY(try_point(job, &self->points[played], true, error));
        self->info.side = srk__followed_side(self->points, 0)->name;
    }
    self->count = played;
    self->info.stopped = job->series.stopped;
    if (changes_nothing(self))
        srk__add_caveat(&job->series,
                        srk__pool_format(&self->pool,
                                         "Every value gave the very same fights. Either %s is "
                                         "never used, or another line overrides it.",
                                         self->info.what));
    sort_points(self);
    for (size_t i = 0; i < self->scenario_count; i++)
        self->even[i] = srk__find_even_point(self, i);
    return self->pool.failed ? srk__fail_memory(error) : SRK_OK;
}

srk_status srk_sweep_new(const srk_context *context, const char *text, size_t size,
                         const srk_scenario_settings *reading, srk_words stacks, const char *vary,
                         const srk_sweep_settings *settings, srk_sweep **sweep, srk_error *error) {
    if (sweep)
        *sweep = NULL;
    if (!context || !stacks.items || !vary || !settings || !sweep)
        return srk__fail_null(error, __func__);
    if (stacks.count == 0 || stacks.count > SRK_MAX_RULESETS)
        return srk__fail(error, stacks.count ? SRK_ERROR_LIMIT : SRK_ERROR_USAGE,
                         "a sweep is under 1 to %d rulesets", SRK_MAX_RULESETS);
    SRK_TRY(srk__check_sweep_settings(settings, error));
    srk_sweep *made = srk__allocate(&context->allocator, sizeof *made);
    if (!made)
        return srk__fail_memory(error);
    made->allocator = context->allocator;
    made->pool.arena.allocator = &made->allocator;
    made->scenario_count = stacks.count;
    sweep_job job = {
        made,
        {context, reading ? reading->name : NULL, text, size},
        reading,
        stacks,
        {settings, .pool = &made->pool, .caveats = &made->info.caveats, .warned_of = stacks.count}};
    srk_status status = fill(&job, vary, error);
    if (status == SRK_OK)
        *sweep = made;
    else
        srk_sweep_free(made);
    return status;
}

void srk_sweep_free(srk_sweep *sweep) {
    if (!sweep)
        return;
    srk_allocator allocator = sweep->allocator;
    for (size_t i = 0; i < sweep->count; i++)
        srk_simulation_free((srk_simulation *)sweep->points[i].simulation);
    srk__arena_clear(&sweep->pool.arena);
    srk__release(&allocator, sweep);
}

const srk_sweep_info *srk_sweep_about(const srk_sweep *sweep) {
    return &sweep->info;
}

const srk_sweep_point *srk_sweep_get(const srk_sweep *sweep, size_t index) {
    return index < sweep->count ? &sweep->points[index] : NULL;
}

const srk_even_point *srk_sweep_even(const srk_sweep *sweep, size_t scenario) {
    return scenario < sweep->scenario_count ? &sweep->even[scenario] : NULL;
}
