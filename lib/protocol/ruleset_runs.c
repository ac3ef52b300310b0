/* A request's text, read under each of its rulesets. */
#define _POSIX_C_SOURCE 200809L

#include "protocol/protocol.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/base.h"

enum { USUAL_FIGHTS = 10000, PROGRESS_MS = 50 };

/* Null stands for the text's own rules. */
static const char *stack_at(const json_t *rules, size_t index) {
    return json_string_value(json_is_array(rules) ? json_array_get(rules, index) : rules);
}

static srk_status under(srk_call *call, size_t index, srk_status status) {
    if (status != SRK_OK && json_is_array(srk__get(call->request, "rules")))
        call->ruleset = (int)index;
    return status;
}

static srk_status read_text(srk_call *call, const srk_scenario_settings *settings,
                            srk_scenario **scenario) {
    const json_t *text = srk__get(call->request, "text");
    return srk_scenario_read(call->request_context->context, json_string_value(text),
                             json_string_length(text), settings, scenario, call->error);
}

/* Fails for what is wrong with the stack itself, and not for a mistake on a line of the text. */
static srk_status check_stack(srk_call *call, const char *stack) {
    srk_scenario_settings settings = {.name = srk__call_text_name(call), .rules = stack};
    srk_scenario *scenario = NULL;
    srk_status status = read_text(call, &settings, &scenario);
    srk_scenario_free(scenario);
    return status == SRK_ERROR_INPUT && call->error->line > 0 ? SRK_OK : status;
}

static bool is_set_in(const char *stack, const char *option) {
    for (const char *layer = stack; *layer; layer += *layer == '+') {
        layer += strspn(layer, " ");
        char name[SRK_NAME_SIZE];
        size_t size = strcspn(layer, "=+");
        srk__name_fold(layer, size, name);
        if (layer[size] == '=' && srk__name_equal(name, option))
            return true;
        layer += strcspn(layer, "+");
    }
    return false;
}

/* `options` would win, and the setting that was to be compared would do nothing. */
static srk_status check_settings(srk_call *call, const char *stack) {
    json_t *options = srk__get(call->request, "options");
    const char *option;
    json_t *value;
    json_object_foreach(options, option, value) {
        if (!is_set_in(stack, option))
            continue;
        srk__fail(call->error, SRK_ERROR_INPUT,
                  "the option %s would override the setting in '%s'; give it to each ruleset "
                  "instead, as in RULES+%s=VALUE",
                  option, stack, option);
        return srk__in_field(call->fault, SRK_ERROR_INPUT, "options.%s", option);
    }
    return SRK_OK;
}

static srk_status gather_rivals(srk_call *call, const char **stacks, size_t *count) {
    const json_t *rules = srk__get(call->request, "rules");
    const json_t *others = srk__get(call->request, "rivals");
    for (size_t i = 0; i < json_array_size(rules); i++) {
        const char *stack = stack_at(rules, i);
        if (!stack || json_array_size(rules) == 1)
            continue;
        SRK_TRY(under(call, i, check_settings(call, stack)));
        stacks[(*count)++] = stack;
    }
    for (size_t i = 0; i < json_array_size(others); i++) {
        stacks[(*count)++] = stack_at(others, i);
        SRK_TRY(
            srk__in_field(call->fault, check_stack(call, stack_at(others, i)), "rivals[%zu]", i));
    }
    return SRK_OK;
}

/* Reading under one ruleset may load the others for their words, so the fault may be one of theirs.
 */
static srk_status find_culprit(srk_call *call, size_t index, srk_status status) {
    const json_t *rules = srk__get(call->request, "rules");
    if (status == SRK_OK || status == SRK_ERROR_MEMORY || json_array_size(rules) < 2)
        return under(call, index, status);
    srk_error first = *call->error;
    for (size_t i = index; i < json_array_size(rules); i++)
        SRK_TRY(under(call, i, check_stack(call, stack_at(rules, i))));
    *call->error = first;
    return under(call, index, status);
}

srk_status srk__runs_read(srk_call *call, srk_ruleset_runs *runs) {
    const json_t *rules = srk__get(call->request, "rules");
    const char *rivals[2 * SRK_MAX_RULESETS];
    srk_scenario_settings settings = {.name = srk__call_text_name(call), .rivals.items = rivals};
    SRK_TRY(srk__call_make_context(call));
    SRK_TRY(srk__call_options(call, &settings.options));
    SRK_TRY(gather_rivals(call, rivals, &settings.rivals.count));
    runs->count = json_is_array(rules) ? json_array_size(rules) : 1;
    for (size_t i = 0; i < runs->count; i++) {
        settings.rules = stack_at(rules, i);
        SRK_TRY(srk__call_stack(call, &settings.rules));
        SRK_TRY(find_culprit(call, i, read_text(call, &settings, &runs->scenarios[i])));
    }
    return SRK_OK;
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
        char text[SRK_MAX_ID + 96];
        int size = snprintf(text, sizeof text,
                            "{\"id\":%s,\"progress\":{\"done\":%" PRId64 ",\"total\":%" PRId64 "}}",
                            call->id, done, self->total);
        call->writer(call->user, text, (size_t)size);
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
