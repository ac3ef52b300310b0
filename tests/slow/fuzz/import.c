/* Fuzzes the import of stat blocks. Whatever it writes, a fight must accept. */
#include <stdio.h>
#include <string.h>

#include "fuzz.h"

static void require_accepted(const srk_import_info *about) {
    srk_scenario *scenario = NULL;
    srk_fight *fight = NULL;
    srk_error error;
    srk_status status = srk_scenario_read(fuzz_context(), about->lines, strlen(about->lines), NULL,
                                          &scenario, &error);
    if (status == SRK_OK)
        status = srk_scenario_play(scenario, NULL, &fight, &error);
    if (status != SRK_OK)
        (void)fprintf(stderr, "%s%d: %s\n", about->lines, error.line, error.message);
    require(status == SRK_OK, "the lines make a fight");
    srk_situation *situation;
    require(srk_situation_new(fight, &situation, &error) == SRK_OK, "the fighters can be listed");
    for (size_t i = 0; i < about->fighters.count; i++) {
        const srk_fighter_info *fighter = srk_situation_fighter(situation, i);
        require(fighter && strcmp(fighter->name, about->fighters.items[i]) == 0,
                "each name is read back as it was found");
    }
    require(!srk_situation_fighter(situation, about->fighters.count), "no name became a group");
    srk_situation_free(situation);
    srk_fight_free(fight);
    srk_scenario_free(scenario);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    srk_import_text text = {.text = (const char *)data, .size = size};
    srk_import_settings settings = {.rules = size % 4 ? "rqg" : "rq3-house"};
    srk_import *imported;
    srk_error error;
    srk_status status = srk_import_new(fuzz_context(), &text, 1, &settings, &imported, &error);
    if (status == SRK_OK)
        require_accepted(srk_import_about(imported));
    else
        require(status == SRK_ERROR_INPUT || status == SRK_ERROR_LIMIT, error.message);
    srk_import_free(imported);
    return 0;
}
