/* A parser that knows what a fight's own does, and leaves nothing behind in the fight. */
#include "query/query.h"

#include "fight/fight.h"
#include "language/read.h"

srk_status srk__scratch_parser_open(srk_scratch_parser *scratch, srk_fight *fight,
                                    srk_error *error) {
    SRK_TRY(srk__parser_for_fight(fight, &scratch->parser, error));
    scratch->arena = (srk_arena){.allocator = srk__fight_arena(fight)->allocator};
    scratch->parser.arena = &scratch->arena;
    scratch->parser.error = NULL;
    scratch->parser.now = (srk_line_time){.round = 1};
    return SRK_OK;
}

void srk__scratch_parser_close(srk_scratch_parser *scratch) {
    srk__parser_free(&scratch->parser);
    srk__arena_clear(&scratch->arena);
}
