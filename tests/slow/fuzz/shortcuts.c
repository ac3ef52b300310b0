/* Keeps each input quick. The linker's --wrap sends the library's own calls through here. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "rules/rules.h"

enum { MOST_SHIPPED = 64, MOST_FIGHTS = 2 };

void report(const char *what) {
    (void)fprintf(stderr, "not so: %s\n", what);
    abort();
}

void require_json(void *count, const char *text, size_t size) {
    json_error_t why;
    json_t *value = json_loadb(text, size, JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, &why);
    /* An id comes back just as it was written, however large. */
    bool too_large = !value && json_error_code(&why) == json_error_numeric_overflow;
    require((json_is_object(value) || too_large) && !memchr(text, '\n', size),
            "output is an object on one line");
    json_decref(value);
    if (count)
        ++*(int *)count;
}

const srk_context *fuzz_context(void) {
    static srk_context *context;
    if (!context) {
        require(srk_context_new(NULL, &context) == SRK_OK, "there is a context");
        srk_context_set_limit(context, SRK_LIMIT_FIGHTERS, 40);
        srk_context_set_limit(context, SRK_LIMIT_FUEL, 1000000);
        srk_context_set_limit(context, SRK_LIMIT_MEMORY, 16 << 20);
        srk_context_set_limit(context, SRK_LIMIT_EVENTS, 1 << 20);
    }
    return context;
}

/* NOLINTBEGIN: the linker chooses these names. */
srk_status __real_srk__rules_load_over(const srk_context *, const char *, const char *,
                                       srk_rules **, srk_error *);
void __real_srk_rules_free(srk_rules *);
srk_status __real_srk_context_set_limit(srk_context *, srk_limit, int64_t);
srk_status __real_srk_simulate(const srk_scenario *const *, size_t, const srk_simulation_settings *,
                               srk_simulation **, srk_error *);
srk_status __real_srk_checkup_new(const srk_context *, const char *, const srk_checkup_settings *,
                                  srk_checkup **, srk_error *);

/* A misspelt word has other shipped rulesets loaded, which takes a thousand times as long as
 * reading it. So each is loaded once, and lent out. */
static struct {
    srk_rules *rules;
    bool lent;
} shipped[MOST_SHIPPED][2];

static const char *shipped_name(size_t index) {
    static const char *const words[] = {"words/rq3", "words/rqg"};
    return index < SRK_COUNT(words) ? words[index] : srk_shipped_rules(index - SRK_COUNT(words));
}

srk_status __wrap_srk__rules_load_over(const srk_context *context, const char *stack,
                                       const char *base, srk_rules **rules, srk_error *error) {
    for (size_t i = 0; !base && shipped_name(i); i++) {
        size_t copy = shipped[i][0].lent;
        if (strcmp(shipped_name(i), stack) != 0 || shipped[i][copy].lent)
            continue;
        if (!shipped[i][copy].rules)
            SRK_TRY(__real_srk__rules_load_over(fuzz_context(), stack, NULL,
                                                &shipped[i][copy].rules, error));
        shipped[i][copy].lent = true;
        *rules = shipped[i][copy].rules;
        return SRK_OK;
    }
    return __real_srk__rules_load_over(context, stack, base, rules, error);
}

void __wrap_srk_rules_free(srk_rules *rules) {
    for (size_t i = 0; rules && i < MOST_SHIPPED * 2; i++) {
        if (shipped[i / 2][i % 2].rules != rules)
            continue;
        shipped[i / 2][i % 2].lent = false;
        for (size_t j = 0; j < rules->option_count; j++)
            rules->options[j].info.value = rules->options[j].info.default_value;
        return;
    }
    __real_srk_rules_free(rules);
}

/* A request may ask for as much work as it likes, and that is no fault. */
srk_status __wrap_srk_context_set_limit(srk_context *context, srk_limit limit, int64_t value) {
    int64_t most = srk_context_limit(fuzz_context(), limit);
    return __real_srk_context_set_limit(context, limit, value < most ? value : most);
}

srk_status __wrap_srk_simulate(const srk_scenario *const *scenarios, size_t count,
                               const srk_simulation_settings *settings, srk_simulation **simulation,
                               srk_error *error) {
    srk_simulation_settings brief = *settings;
    brief.fights = brief.fights < MOST_FIGHTS ? brief.fights : MOST_FIGHTS;
    brief.threads = 1;
    return __real_srk_simulate(scenarios, count, &brief, simulation, error);
}

srk_status __wrap_srk_checkup_new(const srk_context *context, const char *stack,
                                  const srk_checkup_settings *settings, srk_checkup **checkup,
                                  srk_error *error) {
    (void)settings;
    return __real_srk_checkup_new(context, stack, NULL, checkup, error);
}
/* NOLINTEND */
