#include "fight/engine.h"

srk_status srk_fight_clock(srk_fight *fight, srk_clock *clock, srk_error *error) {
    if (!fight || !clock)
        return srk_fail(error, SRK_ERROR_USAGE, "srk_fight_clock needs a fight and a clock");
    /* With no commands, this only mends what an earlier failure left. */
    if (fight->damaged)
        SRK_TRY(srk_fight_apply(fight, NULL, 0, error));
    *clock = (srk_clock){
        .state = fight->world.progress.state,
        .round = fight->world.progress.round,
        .stage = srk_timeline_stage(fight->world.timeline),
        .sr = srk_now(fight),
        .round_length = fight->program.round_length,
    };
    return SRK_OK;
}
