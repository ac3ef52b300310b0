/* For `test --rules`: what a house rule changes in a fight. */
#ifndef CLI_CHANGES_H
#define CLI_CHANGES_H

#include "lineup.h"
#include "printer.h"

/* Whether `stack` loads at all. Complains if not. */
bool rules_load(const char *stack);

/* Whether the fight at `path` can be read under `stack`, and that keeps all of the fight's own
 * rules. It complains of nothing. */
bool builds_on_rules_of(const char *stack, const char *path);

/* Plays a fight under its own rules, and second under --rules. If they differ, it says how under
 * the heading `name`, or else its own, and sets `changed`. Complains and gives false on failure.
 * Call unload_lineup. */
bool print_changes(printer *out, const char *path, const char *name, const arguments *given,
                   lineup *both, bool *changed);

#endif
