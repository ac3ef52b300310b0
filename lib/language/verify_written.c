/* Checking that words which were written for a deed are read as that deed. A ruleset may have forms
 * that cannot be told apart, such as "wait [<ranks>] [<rounds>]" with only the rounds given. */
#include "language/write.h"

#include <string.h>

void srk__intended_deed_add(srk_intended_deed *intended, const char *key,
                            const srk_checked *value) {
    const char *text = srk__arena_string(&intended->arena, value->text);
    intended->failed |= !text;
    intended->fields[intended->count++] = (srk_field){key, value->type, value->number, text};
}

/* Puts the names that the deed has on the roster, with the gear as nobody's. */
static bool learn_names(srk_roster *roster, const srk_intended_deed *intended) {
    for (size_t i = 0; i < intended->count; i++) {
        const srk_field *field = &intended->fields[i];
        srk_instruction declaration = {.kind = SRK_DO_FIGHTER, .subject = "", .name = field->text};
        if (field->type != SRK_TYPE_FIGHTER)
            declaration.kind = field->type == SRK_TYPE_WEAPON ? SRK_DO_WEAPON : SRK_DO_SPELL;
        if (field->type >= SRK_TYPE_FIGHTER &&
            !srk__roster_learn(roster, &declaration, (srk_line_time){0}))
            return false;
    }
    return true;
}

/* The values were written in order, so the same keys in order have the same values. */
static bool agrees(const srk_form_match *match, const srk_intended_deed *intended) {
    if (match->verb != intended->verb || match->count != intended->count)
        return false;
    for (size_t i = 0; i < match->count; i++)
        if (strcmp(match->arguments[i].key, intended->fields[i].key) != 0 ||
            match->arguments[i].value.field.type != intended->fields[i].type)
            return false;
    return true;
}

static srk_status read_words(srk_parser *parser, const srk_intended_deed *intended,
                             const char *words) {
    if (intended->failed || !learn_names(parser->roster, intended))
        return srk__fail_memory(parser->error);
    SRK_TRY(srk__parser_start(parser, srk__span_of(words)));
    srk_matcher matcher;
    srk__matcher_start(&matcher, parser, NULL, intended->happening);
    srk_form_match match;
    SRK_TRY(srk__match_phrase(&matcher, parser->rulesets.own, false, &match));
    if (agrees(&match, intended))
        return SRK_OK;
    return srk__fail(parser->error, SRK_ERROR_INPUT,
                     "%s has no words for '%s' with just these parameters: '%.*s' would mean "
                     "something else",
                     parser->rulesets.own->info.name, intended->verb->info.name,
                     SRK_SHOW(srk__span_of(words)));
}

srk_status srk__verify_written(const srk_line_writer *out, srk_intended_deed *intended,
                               const char *words) {
    srk_roster roster = srk__roster_in(&intended->arena);
    srk_parser parser = {
        .arena = &intended->arena,
        .error = out->error,
        .roster = &roster,
        .rulesets = {.context = out->rules->context, .own = out->rules},
        .schedule = {.allocator = out->line->allocator},
        .line = {.allocator = out->line->allocator},
    };
    srk_status status = read_words(&parser, intended, words);
    srk__parser_free(&parser);
    return status;
}
