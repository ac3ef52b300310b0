/* Separate fights on separate threads, which share only what the header says that they may. It is
 * meant for ThreadSanitizer, and also holds each thread's results equal to the first's. */
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "support.h"

enum { THREADS = 4 };

static const char FIGHT[] = "fighter Asta: DEX 13, SIZ 12, CON 12, STR 12, POW 12\n"
                            "weapon broadsword: skill 70\n"
                            "fighter Broo: DEX 10, SIZ 16, CON 14, STR 14, POW 10\n"
                            "weapon club: skill 50, damage 1D6, HP 9\n"
                            "usually Asta: attack, parry\nusually Broo: attack, parry\nround\n";

static srk_context *context;
static srk_scenario *scenario;

/* cmocka's assertions are for the main thread alone. */
typedef struct worker {
    srk_status (*work)(struct worker *self);
    srk_status status;
    srk_error error;
    uint64_t digest;
} worker;

#define TRY(call)                                                                                  \
    do {                                                                                           \
        if (status == SRK_OK)                                                                      \
            status = (call);                                                                       \
    } while (0)

static void digest(void *user, const char *text, size_t size) {
    worker *self = user;
    for (size_t i = 0; i < size; i++)
        self->digest = self->digest * 31 + (unsigned char)text[i];
}

static srk_status digest_events(worker *self, const srk_fight *fight) {
    srk_status status = SRK_OK;
    for (size_t i = 0; i < srk_fight_event_count(fight); i++)
        TRY(srk_event_write_json(srk_fight_event(fight, i), digest, self));
    return status;
}

static void *start(void *user) {
    worker *self = user;
    self->status = self->work(self);
    return NULL;
}

static void run_together(srk_status (*work)(worker *self)) {
    pthread_t threads[THREADS];
    worker workers[THREADS];
    for (size_t i = 0; i < THREADS; i++) {
        workers[i] = (worker){.work = work};
        assert_int_equal(pthread_create(&threads[i], NULL, start, &workers[i]), 0);
    }
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    for (size_t i = 0; i < THREADS; i++) {
        if (workers[i].status != SRK_OK)
            fail_msg("%s", workers[i].error.message);
        assert_int_not_equal(workers[i].digest, 0);
        assert_int_equal(workers[i].digest, workers[0].digest);
    }
}

static srk_status serve(worker *self) {
    static const char *const requests[] = {
        ("{\"op\":\"open\",\"fight\":\"f\",\"text\":\"fighter A: DEX 9, SIZ 9\\nround\\nA: move "
         "6\"}"),
        "{\"op\":\"choices\",\"fight\":\"f\",\"fighter\":\"A\"}",
        "{\"op\":\"next\",\"fight\":\"f\"}",
        "{\"op\":\"undo\",\"fight\":\"f\"}",
        "{\"op\":\"save\",\"fight\":\"f\"}",
    };
    srk_server *server = NULL;
    srk_status status = srk_server_new(context, &server);
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++)
        TRY(srk_server_request(server, requests[i], strlen(requests[i]), digest, self));
    srk_server_free(server);
    return status;
}

static srk_status fight_live(worker *self) {
    static const char *const lines[] = {"fighter A: DEX 13, SIZ 12",
                                        "weapon club",
                                        "fighter B: DEX 9, SIZ 9",
                                        "round",
                                        "A: cast Coordination, attack",
                                        "next",
                                        "A fails"};
    srk_fight *fight = NULL;
    srk_forecast *forecast = NULL;
    srk_status status = srk_fight_new(srk_scenario_rules(scenario), NULL, &fight, &self->error);
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        TRY(srk_fight_say(fight, lines[i], &self->error));
    TRY(srk_forecast_say(fight, "B: move 9", &forecast, &self->error));
    TRY(srk_fight_finish_round(fight, &self->error));
    TRY(digest_events(self, fight));
    srk_forecast_free(forecast);
    srk_fight_free(fight);
    return status;
}

static srk_status play_and_compare(worker *self) {
    srk_fight *fights[] = {NULL, NULL};
    srk_scenario *rival = NULL;
    srk_comparison *comparison = NULL;
    srk_fight_settings settings = {.seed = 3, .roll = true};
    srk_status status = srk_scenario_play(scenario, &settings, &fights[0], &self->error);
    TRY(srk_scenario_read(context, FIGHT, strlen(FIGHT),
                          &(srk_scenario_settings){.rules = "rq3-house"}, &rival, &self->error));
    TRY(srk_scenario_play(rival, &settings, &fights[1], &self->error));
    TRY(srk_comparison_new((const srk_fight *const *)fights, 2, &comparison, &self->error));
    TRY(srk_comparison_write_json(comparison, NULL, digest, self));
    srk_comparison_free(comparison);
    srk_fight_free(fights[0]);
    srk_fight_free(fights[1]);
    srk_scenario_free(rival);
    return status;
}

static srk_status run_simulation(worker *self) {
    srk_simulation *simulation = NULL;
    srk_status status = srk_simulate((const srk_scenario *const *)&scenario, 1,
                                     &(srk_simulation_settings){.fights = 300, .threads = 3},
                                     &simulation, &self->error);
    TRY(srk_simulation_write_json(simulation, 0, digest, self));
    srk_simulation_free(simulation);
    return status;
}

/* First, since it is then the first use of Jansson too. */
TEST(servers_share_a_context) {
    run_together(serve);
}

TEST(fights_share_their_rules) {
    run_together(fight_live);
}

TEST(comparisons_share_a_scenario) {
    run_together(play_and_compare);
}

TEST(simulations_share_a_scenario) {
    run_together(run_simulation);
}

static int set_up(void **state) {
    (void)state;
    /* The time limit goes by the fuel, and the sanitizer is slow. */
    return srk_context_new(NULL, &context) ||
           srk_context_set_limit(context, SRK_LIMIT_FUEL, INT64_C(1) << 32) ||
           srk_scenario_read(context, FIGHT, strlen(FIGHT), NULL, &scenario, NULL);
}

static int tear_down(void **state) {
    (void)state;
    srk_scenario_free(scenario);
    srk_context_free(context);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(servers_share_a_context, set_up, tear_down),
        cmocka_unit_test_setup_teardown(fights_share_their_rules, set_up, tear_down),
        cmocka_unit_test_setup_teardown(comparisons_share_a_scenario, set_up, tear_down),
        cmocka_unit_test_setup_teardown(simulations_share_a_scenario, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
