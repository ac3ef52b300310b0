#include "questions/reading.h"

#include "fight/fight.h"
#include "format/text/say.h"

srk_status srk_reading_open(srk_reading *reading, srk_fight *fight, srk_error *error) {
    SRK_TRY(srk_parser_for_fight(fight, &reading->parser, error));
    reading->arena = (srk_arena){.allocator = srk_fight_arena(fight)->allocator};
    reading->parser.arena = &reading->arena;
    reading->parser.error = NULL;
    reading->parser.now = (srk_moment){.round = 1};
    return SRK_OK;
}

void srk_reading_close(srk_reading *reading) {
    srk_parser_free(&reading->parser);
    srk_arena_clear(&reading->arena);
}
