#include "format/command/read_back.h"

#include <string.h>

void srk_meaning_add(srk_meaning *meaning, const char *key, const srk_checked *value) {
    const char *text = srk_arena_string(&meaning->arena, value->text);
    meaning->failed |= !text;
    meaning->fields[meaning->count++] = (srk_field){key, value->type, value->number, text};
}

/* Puts the names that the deed has on the roster, with the gear as nobody's. */
static bool learn_names(srk_roster *roster, const srk_meaning *meaning) {
    for (size_t i = 0; i < meaning->count; i++) {
        const srk_field *field = &meaning->fields[i];
        srk_instruction declaration = {.kind = SRK_DO_FIGHTER, .subject = "", .name = field->text};
        if (field->type != SRK_TYPE_FIGHTER)
            declaration.kind = field->type == SRK_TYPE_WEAPON ? SRK_DO_WEAPON : SRK_DO_SPELL;
        if (field->type >= SRK_TYPE_FIGHTER &&
            !srk_roster_learn(roster, &declaration, (srk_moment){0}))
            return false;
    }
    return true;
}

/* The values were written in order, so the same keys in order have the same values. */
static bool agrees(const srk_match *match, const srk_meaning *meaning) {
    if (match->verb != meaning->verb || match->count != meaning->count)
        return false;
    for (size_t i = 0; i < match->count; i++)
        if (strcmp(match->arguments[i].key, meaning->fields[i].key) != 0 ||
            match->arguments[i].value.field.type != meaning->fields[i].type)
            return false;
    return true;
}

static srk_status read_words(srk_parser *parser, const srk_meaning *meaning, const char *words) {
    if (meaning->failed || !learn_names(parser->roster, meaning))
        return srk_fail_memory(parser->error);
    SRK_TRY(srk_parser_start(parser, srk_span_of(words)));
    srk_matcher matcher;
    srk_matcher_start(&matcher, parser, NULL, meaning->happening);
    srk_match match;
    SRK_TRY(srk_match_phrase(&matcher, parser->rulesets.own, false, &match));
    if (agrees(&match, meaning))
        return SRK_OK;
    return srk_fail(parser->error, SRK_ERROR_INPUT,
                    "%s has no words for '%s' with just these parameters: '%.*s' would mean "
                    "something else",
                    parser->rulesets.own->info.name, meaning->verb->info.name,
                    SRK_SHOW(srk_span_of(words)));
}

srk_status srk_read_back(const srk_draft *draft, srk_meaning *meaning, const char *words) {
    srk_roster roster = srk_roster_in(&meaning->arena);
    srk_parser parser = {
        .arena = &meaning->arena,
        .error = draft->error,
        .roster = &roster,
        .rulesets = {.context = draft->rules->context, .own = draft->rules},
        .schedule = {.allocator = draft->line->allocator},
        .line = {.allocator = draft->line->allocator},
    };
    srk_status status = read_words(&parser, meaning, words);
    srk_parser_free(&parser);
    return status;
}
