/* What each line of a fight file is, and where it names fighters. */
#include <stdlib.h>
#include <string.h>

#include "scenario/scenario.h"

enum { BYTE_ORDER_MARK = 0xFEFF };

/* A place in a line. Tokens give only columns, since they point into a tidied copy. */
typedef struct position {
    srk_span line;
    size_t byte;
    int column;
    size_t word_end; /* The byte after the last character passed that is no space or comma. */
} position;

static void move_to(position *at, int column) {
    while (at->byte < at->line.size) {
        uint32_t character;
        size_t size =
            srk__utf8_read(at->line.text + at->byte, at->line.size - at->byte, &character);
        if (size == 0 || (at->column >= column && character != BYTE_ORDER_MARK))
            return;
        const char *plain = srk__plain_form(character);
        at->byte += size;
        at->column += character != BYTE_ORDER_MARK;
        if (!strchr(" ,", plain ? *plain : at->line.text[at->byte - size]))
            at->word_end = at->byte;
    }
}

static int compare_mentions(const void *a, const void *b) {
    return ((const srk_mention *)a)->column - ((const srk_mention *)b)->column;
}

static const char *declared_name(const srk_parser *parser, const srk_named *named) {
    return parser->roster->entries[named->group_id]->name;
}

/* A line that is about several members is read once for each, so a name may be there twice. */
static bool add_names(srk_outline *outline, const srk_parser *parser, position *at) {
    srk_mentions *mentions = &outline->mentions;
    if (mentions->count > 1)
        qsort(mentions->items, mentions->count, sizeof *mentions->items, compare_mentions);
    for (size_t i = 0; i < mentions->count; i++) {
        const srk_mention *mention = &mentions->items[i];
        if (mention->column < at->column)
            continue;
        move_to(at, mention->column);
        size_t start = at->byte;
        move_to(at, mention->next_column);
        srk_outline_name name = {{at->line.text + start, at->word_end - start},
                                 mention->named,
                                 declared_name(parser, mention->named)};
        if (!SRK_PUSH(parser->line.allocator, &outline->names, name))
            return false;
    }
    mentions->count = 0;
    return true;
}

static void add_command(srk_outline_line *line, const srk_parser *parser, size_t first) {
    const srk_instruction *commands = parser->schedule.commands.items;
    line->command = commands[first];
    line->has_command = true;
    for (size_t i = first; i < parser->schedule.commands.count; i++)
        line->has_command &= commands[i].kind != SRK_DO_UNDEFINED;
    if (line->command.kind == SRK_DO_FIGHTER)
        return;
    const char *owner =
        declared_name(parser, srk__roster_find(parser->roster, SRK_TYPE_FIGHTER, NULL,
                                               srk__span_of(line->command.subject)));
    line->names_owner = line->who == owner;
    line->who = owner;
}

srk_status srk__outline_line(srk_outline *outline, const srk_parser *parser, srk_span raw,
                             srk_keyword keyword, const srk_token *after, size_t first) {
    const srk_token *tokens = parser->line.tokens.items;
    if (tokens->kind == SRK_TOKEN_END)
        return SRK_OK;
    position at = {raw, .column = 1};
    srk_outline_line line = {parser->line.number, srk__kind_of_line(keyword, after),
                             .first_name = outline->names.count};
    if (!add_names(outline, parser, &at))
        return srk__fail_memory(parser->error);
    line.name_count = outline->names.count - line.first_name;
    line.who = line.name_count ? outline->names.items[line.first_name].declared : NULL;
    if (srk__keyword_declares(keyword) != SRK_TYPE_FLAG || keyword == SRK_KEYWORD_LOCATION)
        add_command(&line, parser, first);

    move_to(&at, srk__find_token(tokens, SRK_TOKEN_END)->column);
    const char *comment = memchr(raw.text + at.byte, '#', raw.size - at.byte);
    if (comment)
        line.comment = (srk_span){comment, (size_t)(raw.text + raw.size - comment)};
    return SRK_PUSH(parser->line.allocator, &outline->lines, line)
               ? SRK_OK
               : srk__fail_memory(parser->error);
}

srk_status srk__outline_read(const srk_context *context, srk_span text,
                             const srk_scenario_settings *settings, srk_outline *outline,
                             srk_error *error) {
    SRK_TRY(srk__check_fight_size(context, text.size, settings->name, error));
    outline->scenario = srk__scenario_new(context);
    if (!outline->scenario)
        return srk__fail_memory(error);
    outline->scenario->outline = outline;
    return srk__read_file(outline->scenario, text, settings, NULL, NULL, error);
}

void srk__outline_clear(srk_outline *outline) {
    if (!outline->scenario)
        return;
    const srk_allocator *allocator = outline->scenario->arena.allocator;
    srk__release(allocator, outline->lines.items);
    srk__release(allocator, outline->names.items);
    srk__release(allocator, outline->mentions.items);
    srk_scenario_free(outline->scenario);
    *outline = (srk_outline){0};
}
