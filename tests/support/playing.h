/* Playing fights under house rules that a test writes. A test's state is a context. */
#ifndef TESTS_ENGINE_HARNESS_H
#define TESTS_ENGINE_HARNESS_H

#include "reading.h"

/* Under RQ:G her sword lands on 7, and his spear on 3. */
#define PAIR                                                                                       \
    "fighter Asta: DEX 13, SIZ 12\nweapon sword: SR 3\n"                                           \
    "fighter Rurik: DEX 16, SIZ 16\nweapon spear: SR 1\n"

/* Fails the test with the error's message. `error` must be in scope. */
#define MUST(call) assert_done((call), &error)
void assert_done(srk_status status, const srk_error *error);

/* Makes `script` the ruleset "house", in the file house.lua. It is borrowed. */
void set_house_rule(void **state, const char *script);

/* With NULL `rules`, the text's own are used. */
srk_scenario *read_under(void **state, const char *rules, const char *text);
srk_fight *play(const srk_scenario *scenario, srk_fight_settings settings);
srk_simulation *simulate(const srk_scenario *scenario, srk_simulation_settings settings);

/* Says each line of `text`. */
void say(srk_fight *fight, const char *text);

/* These give text for the caller to free. */
char *project_file(const char *path);
/* The events from `first` on, as JSON. */
char *events_from(const srk_fight *fight, size_t first);
/* A forecast's events, as JSON. It frees the forecast. */
char *forecast_text(srk_forecast *forecast);
/* A random fight, which has all that dice need. `rules` says whose words it may use. */
char *random_fight(const char *rules, uint64_t seed);

/* Frees both, and on failure shows only the first line that differs. */
void assert_same_lines(char *found, char *expected);

/* An srk_writer for a FILE. */
void write_to_file(void *file, const char *text, size_t size);

#endif
