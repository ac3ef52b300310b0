/* Keeping the fighters' sheets as each round ends, for `expect` lines to be judged against. */
#include "fight/engine.h"

void srk__fight_keep_sheets(srk_fight *fight) {
    fight->keeps_sheets = true;
}

void srk__keep_round_sheets(srk_fight *fight) {
    if (!fight->keeps_sheets || fight->log != &fight->history)
        return;
    int round = fight->world.progress.round;
    fight->log = &fight->sheet_log;
    srk_round_sheets sheets = {round ? round : 1, srk__make_sheets(fight)};
    fight->log = &fight->history;
    SRK_PUSH_OR_RAISE(fight, &fight->sheets, sheets);
}

static void keep_last(srk_fight *fight, const void *user) {
    (void)user;
    srk__keep_round_sheets(fight);
}

srk_status srk__fight_keep_last_sheets(srk_fight *fight, srk_error *error) {
    return fight->keeps_sheets ? srk__transact(fight, keep_last, NULL, error) : SRK_OK;
}

const srk_data *srk__fight_kept_sheet(const srk_fight *fight, int round, const char *name) {
    srk_fighter_range range = srk__find_fighters(fight, name);
    /* From the end, since a round that is told again is kept again. */
    for (size_t i = fight->sheets.count; range.count && i-- > 0;) {
        const srk_data *fighters = &fight->sheets.items[i].fighters;
        if (fight->sheets.items[i].round == round)
            return (size_t)range.first < fighters->count ? &fighters->items[range.first] : NULL;
    }
    return NULL;
}
