/* Declaring a statement in a copy of a fight. */
#include "query/query.h"

srk_status srk__copy_need_round(srk_fight_copy *copy, srk_error *error) {
    if (copy->fight.world.progress.state != SRK_ROUND_NONE)
        return SRK_OK;
    return srk__fight_apply(&copy->fight, &(srk_instruction){.kind = SRK_DO_ROUND}, 1, error);
}

static void take_statements(srk_fight *fight, const void *user) {
    (void)user;
    if (fight->world.progress.state == SRK_ROUND_DECLARING)
        srk__take_statements(fight);
}

srk_status srk__copy_declare(srk_fight_copy *copy, const char *line, const srk_instruction *command,
                             srk_error *error) {
    srk_fight *fight = &copy->fight;
    fight->mode = SRK_MODE_QUESTION;
    srk_status status = line ? srk_fight_say(fight, line, error) : SRK_OK;
    if (command)
        status = srk__fight_apply(fight, command, 1, error);
    if (status == SRK_OK)
        status = srk__transact(fight, take_statements, NULL, error);
    fight->mode = SRK_MODE_FORECAST;
    return status;
}
