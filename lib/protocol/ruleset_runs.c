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

srk_status srk__runs_read(srk_call *call, srk_ruleset_runs *runs) {
    SRK_TRY(srk__call_make_context(call));
    const json_t *text = srk__get(call->request, "text");
    srk_fight_source fight = {call->request_context->context, srk__call_text_name(call),
                              json_string_value(text), json_string_length(text)};
    srk_scenario_settings settings = {.name = fight.name,
                                      .rules = srk__get_text(call->request, "tactics")};
    SRK_TRY(srk__call_options(call, &settings.options));
    const char *rivals[SRK_MAX_RULESETS] = {0}, *own[SRK_MAX_RULESETS];
    if (srk__get(call->request, "rivals"))
        settings.rivals = read_stacks(srk__get(call->request, "rivals"), rivals);
    for (size_t i = 0; i < settings.rivals.count; i++)
        SRK_TRY(srk__in_field(call->fault, srk__check_stack(&fight, rivals[i], call->error),
                              "rivals[%zu]", i));

    srk_words stacks = read_stacks(srk__get(call->request, "rules"), own);
    size_t failed;
    runs->count = stacks.count;
    srk_status status = srk_scenario_read_each(fight.context, fight.text, fight.size, &settings,
                                               stacks, runs->scenarios, &failed, call->error);
    const char *option =
        stacks.count > 1 ? srk__overriding_option(own[failed], settings.options) : NULL;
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
    return srk_comparison_new((const srk_fight *const *)runs->fights, runs->count,
                              &runs->comparison, call->error);
}

typedef struct progress {
    const srk_call *call;
    bool wanted;
    int64_t total;
    int64_t next_ms;
} progress;

static int64_t now_ms(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool report_progress(void *user, int64_t done) {
    progress *self = user;
    const srk_call *call = self->call;
    if (self->wanted && now_ms() >= self->next_ms) {
        srk_buffer json = {.allocator = call->server->allocator};
        srk__json_object(&json, NULL);
        srk__json_raw(&json, "id", call->id);
        srk__json_object(&json, "progress");
        srk__json_number(&json, "done", done);
        srk__json_number(&json, "total", self->total);
        srk__json_end_object(&json);
        srk__json_end_object(&json);
        (void)srk__json_send(&json, call->writer, call->user); /* One report may be missed. */
        self->next_ms = now_ms() + PROGRESS_MS;
    }
    return !atomic_load(&call->server->interrupted);
}

srk_status srk__runs_simulate(srk_call *call, srk_ruleset_runs *runs) {
    progress reports = {
        .call = call,
        .wanted = srk__get_flag(call->request, "progress"),
        .total = srk__get_int(call->request, "fights", USUAL_FIGHTS),
    };
    srk_simulation_settings settings = {
        .seed = seed_of(call, runs),
        .fights = reports.total,
        .threads = srk__get_int(call->request, "threads", 0),
        .progress = report_progress,
        .user = &reports,
    };
    return srk_simulate((const srk_scenario *const *)runs->scenarios, runs->count, &settings,
                        &runs->odds, call->error);
}
