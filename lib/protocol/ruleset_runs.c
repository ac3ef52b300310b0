/* A request's text, read under each of its rulesets. */
#define _POSIX_C_SOURCE 200809L

#include "protocol/protocol.h"

#include <string.h>
#include <time.h>

#include "study/study.h"

enum { USUAL_FIGHTS = 10000, PROGRESS_MS = 50 };

static srk_status under(srk_call *call, size_t index, srk_status status) {
    if (status != SRK_OK && json_is_array(srk__get(call->request, "rules")))
        call->ruleset = (int)index;
    return status;
}

/* `given` is one stack or a list of them, in which null stands for the text's own rules. */
static srk_words read_stacks(const json_t *given, const char *stacks[SRK_MAX_RULESETS]) {
    size_t count = json_is_array(given) ? json_array_size(given) : 1;
    for (size_t i = 0; i < count; i++)
        stacks[i] = json_string_value(json_is_array(given) ? json_array_get(given, i) : given);
    return (srk_words){stacks, count};
}

srk_status srk__runs_prepare(srk_call *call, srk_text_reading *reading) {
    SRK_TRY(srk__call_make_context(call));
    const json_t *text = srk__get(call->request, "text");
    *reading = (srk_text_reading){
        .fight = {call->request_context->context, srk__call_text_name(call),
                  json_string_value(text), json_string_length(text)},
        .settings = {.name = srk__call_text_name(call),
                     .rules = srk__get_text(call->request, "tactics")},
    };
    SRK_TRY(srk__call_options(call, &reading->settings.options));
    if (srk__get(call->request, "rivals"))
        reading->settings.rivals = read_stacks(srk__get(call->request, "rivals"), reading->rivals);
    for (size_t i = 0; i < reading->settings.rivals.count; i++)
        SRK_TRY(srk__in_field(call->fault,
                              srk__check_stack(&reading->fight, reading->rivals[i], call->error),
                              "rivals[%zu]", i));
    reading->stacks = read_stacks(srk__get(call->request, "rules"), reading->own);
    return SRK_OK;
}

srk_status srk__runs_read(srk_call *call, srk_ruleset_runs *runs) {
    srk_text_reading reading;
    SRK_TRY(srk__runs_prepare(call, &reading));
    size_t failed;
    runs->count = reading.stacks.count;
    srk_status status = srk__read_each(&reading.fight, &reading.settings, reading.stacks, NULL,
                                       runs->scenarios, &failed, call->error);
    const char *option = runs->count > 1
                             ? srk__overriding_option(reading.own[failed], reading.settings.options)
                             : NULL;
    if (option)
        srk__in_field(call->fault, status, "options.%.*s", (int)strcspn(option, "="), option);
    return under(call, failed, status);
}

void srk__runs_clear(srk_ruleset_runs *runs) {
    srk_simulation_free(runs->odds);
    srk_comparison_free(runs->comparison);
    for (size_t i = 0; i < runs->count; i++) {
        srk_fight_free(runs->fights[i]);
        srk_scenario_free(runs->scenarios[i]);
    }
}

static uint64_t seed_of(const srk_call *call, const srk_ruleset_runs *runs) {
    return srk__get_unsigned(call->request, "seed", srk_scenario_seed(runs->scenarios[0]));
}

srk_status srk__runs_play(srk_call *call, srk_ruleset_runs *runs, bool windows) {
    srk_fight_settings settings = {
        .seed = seed_of(call, runs),
        .stream = srk__get_unsigned(call->request, "stream", 0),
        .roll = srk__get_flag(call->request, "roll"),
        .windows = windows,
        .roller = runs->roller,
    };
    for (size_t i = 0; i < runs->count; i++)
        SRK_TRY(
            under(call, i,
                  srk_scenario_play(runs->scenarios[i], &settings, &runs->fights[i], call->error)));
    return SRK_OK;
}

srk_status srk__runs_compare(srk_call *call, srk_ruleset_runs *runs) {
    return srk_comparison_new_for((const srk_fight *const *)runs->fights, runs->count,
                                  srk__get_text(call->request, "side"), &runs->comparison,
                                  call->error);
}

static int64_t now_ms(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool report_progress(void *user, int64_t done, int64_t total) {
    srk_progress_reports *self = user;
    const srk_call *call = self->call;
    if (srk__get_flag(call->request, "progress") && now_ms() >= self->next_ms) {
        srk_buffer json = {.allocator = call->server->allocator};
        srk__json_object(&json, NULL);
        srk__json_raw(&json, "id", call->id);
        srk__json_object(&json, "progress");
        srk__json_number(&json, "done", done);
        srk__json_number(&json, "total", total);
        srk__json_end_object(&json);
        srk__json_end_object(&json);
        (void)srk__json_send(&json, call->writer, call->user); /* One report may be missed. */
        self->next_ms = now_ms() + PROGRESS_MS;
    }
    return !atomic_load(&call->server->interrupted);
}

static bool report_simulation(void *reports, int64_t done) {
    return report_progress(reports, done, ((srk_progress_reports *)reports)->total);
}

srk_status srk__odds_settings(srk_call *call, int usual, srk_progress_reports *reports,
                              srk_sweep_settings *settings) {
    const json_t *request = call->request;
    double within = json_number_value(srk__get(request, "within"));
    int fights = srk__get_int(request, "fights", within > 0 ? SRK_MAX_FIGHTS : usual);
    *reports = (srk_progress_reports){.call = call, .total = within > 0 ? 0 : fights};
    *settings = (srk_sweep_settings){
        .fights = fights,
        .threads = srk__get_int(request, "threads", 0),
        .has_seed = srk__get(request, "seed") != NULL,
        .seed = srk__get_unsigned(request, "seed", 0),
        .options = {.within = within,
                    .side = srk__get_text(request, "side"),
                    .each_fight = srk__get_flag(request, "each_fight"),
                    .skip = srk__get_int(request, "skip", 0)},
        .progress = report_progress,
        .user = reports,
    };
    return srk__call_words(call, "tallies", &settings->options.tallies);
}

srk_status srk__runs_simulate(srk_call *call, srk_ruleset_runs *runs) {
    srk_progress_reports reports;
    srk_sweep_settings asked;
    SRK_TRY(srk__odds_settings(call, USUAL_FIGHTS, &reports, &asked));
    srk_simulation_settings settings = {
        .seed = seed_of(call, runs),
        .fights = asked.fights,
        .threads = asked.threads,
        .progress = report_simulation,
        .user = &reports,
    };
    return srk_simulate_with((const srk_scenario *const *)runs->scenarios, runs->count, &settings,
                             &asked.options, &runs->odds, call->error);
}
