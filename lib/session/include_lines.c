/* An `include` that is said to a session. The file's lines become live ones, so a save has them. */
#include "session/session.h"

typedef struct includer {
    srk_line_batch *batch;
    srk_includes includes;
    srk_parser parser;
} includer;

/* A live line is always read on the scales of the rules in use. */
static srk_status check_scales(srk_parser *parser) {
    const srk_rules *own = parser->rulesets.own;
    const srk_token *stack = parser->next;
    srk_rules *written;
    SRK_TRY(srk__load_included_rules(parser, &written));
    srk_status status = SRK_OK;
    for (size_t i = 0; status == SRK_OK && written && i < own->stat_count; i++) {
        const srk_stat_info *stat = &own->stats[i];
        const srk_stat_info *same = srk__find_stat(written, stat->owner, stat->key);
        if (same && same->scale && stat->scale && same->scale != stat->scale)
            status =
                srk__parse_error(parser, stack,
                                 "this file is written for %s, where %s has another scale than "
                                 "under %s; include it in a fight file, which converts it",
                                 written->info.name, stat->names.items[0], own->info.name);
    }
    srk_rules_free(written);
    return srk__classify(parser->error, SRK_MISTAKE_FILE, status);
}

static srk_status take_line(void *user, srk_span line) {
    includer *self = user;
    srk_parser *parser = &self->parser;
    srk_fight *fight = self->batch->session->build.fight;
    srk_keyword keyword;
    srk_status status = srk__peek_line(fight, line, &keyword, NULL, parser->error);
    if (status == SRK_OK && (keyword == SRK_KEYWORD_INCLUDE || keyword == SRK_KEYWORD_RULES)) {
        SRK_TRY(srk__parser_start(parser, line));
        SRK_TRY(srk__read_keyword(parser, &keyword));
        return keyword == SRK_KEYWORD_RULES
                   ? check_scales(parser)
                   : srk__read_include(&self->includes, parser, take_line, self);
    }
    if (status == SRK_OK)
        status = srk__batch_say(self->batch, line, parser->error);
    if (status == SRK_ERROR_INPUT && parser->error && !parser->error->file[0]) {
        parser->error->line = 0;
        srk__error_locate(parser->error, (srk_place){.column = parser->error->column,
                                                     .inner = parser->line.inner});
    }
    return status;
}

srk_status srk__batch_include(srk_line_batch *batch, srk_span line, srk_error *error) {
    const srk_session *session = batch->session;
    srk_arena arena = {.allocator = srk__session_allocator(session)};
    srk_roster nobody = srk__roster_in(&arena);
    includer self = {
        .batch = batch,
        .includes = {.context = session->context, .arena = &arena, .from = session->name},
        .parser =
            {
                .arena = &arena,
                .error = error,
                .roster = &nobody,
                .rulesets = {.context = session->context, .own = session->info.rules},
                .schedule.allocator = arena.allocator,
                .line.allocator = arena.allocator,
            },
    };
    srk_status status = take_line(&self, line);
    srk__parser_free(&self.parser);
    srk__arena_clear(&arena);
    return srk__locate_live_error(status, error);
}
