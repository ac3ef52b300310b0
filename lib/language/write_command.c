/* Turning a command into its line. */
#include "language/read.h"
#include "language/write.h"

#include <string.h>

#include "base/base.h"
#include "fight/fight.h"
#include "language/tokens.h"

/* The fields of a command, in the order of `field_names`. */
enum { AT = 1, WHO = 2, NAME = 4, NUMBER = 8, STATS = 16, DEEDS = 32, ROLLS = 64, NTH = 128 };
static const char *const field_names[] = {"at",    "who",   "name",  "number",
                                          "stats", "deeds", "rolls", "nth"};

typedef struct line_kind {
    const char *name; /* Which is also the line's first word, if it has a keyword. */
    unsigned allowed, needed;
    srk_status (*write)(const srk_line_writer *out, const srk_command *command,
                        const char *keyword);
} line_kind;

/* With `bare`, a colon or the end of the line follows, so a plain name needs no quotes. A name
 * after a keyword is never bare, since a fighter may be called "fighter Asta". */
static srk_status write_name(const srk_line_writer *out, const char *name, bool is_who, bool bare) {
    char tidied[SRK_NAME_SIZE];
    SRK_TRY(srk__tidy_name(name, is_who ? SRK_MAX_MEMBER_NAME : SRK_MAX_NAME,
                           is_who ? "`who`" : "`name`", tidied, out->error));
    if (bare && srk__name_is_plain(tidied))
        srk__buffer_add(out->line, tidied);
    else
        srk__write_name(tidied, srk__buffer_write, out->line);
    return SRK_OK;
}

static srk_status write_action_name(const srk_line_writer *out, const char *lead,
                                    const char *name) {
    if (!name)
        return SRK_OK;
    const srk_verb *verb;
    SRK_TRY(srk__find_verb(out, false, name, &verb));
    srk__buffer_format(out->line, "%s %s", lead, verb->info.name);
    return SRK_OK;
}

static srk_status write_deeds(const srk_line_writer *out, const srk_command *command) {
    bool happening = command->kind == SRK_COMMAND_HAPPENING;
    if (!happening)
        srk__buffer_add(out->line, command->deed_count ? ":" : ": nothing");
    for (size_t i = 0; i < command->deed_count; i++) {
        srk__buffer_add(out->line, i > 0 ? "," : "");
        SRK_TRY(srk__write_deed(out, happening, &command->deeds[i]));
    }
    return SRK_OK;
}

static srk_status write_declaration(const srk_line_writer *out, const srk_command *command,
                                    const char *keyword) {
    srk__buffer_format(out->line, "%s ", keyword);
    SRK_TRY(write_name(out, command->name, false, false));
    if (command->number < 0)
        return srk__fail_input(out->error, SRK_MISTAKE_BAD_VALUE,
                               "`number` must be the size of a group, or 0 for one fighter, not %d",
                               command->number);
    if (command->number > 0)
        srk__buffer_format(out->line, " x%d", command->number);
    if (command->who) {
        srk__buffer_add(out->line, command->kind == SRK_COMMAND_ADD ? " like " : " of ");
        SRK_TRY(write_name(out, command->who, true, srk__name_is_word(command->who)));
    }
    if (command->kind == SRK_COMMAND_LOCATION)
        return srk__write_stats(out, SRK_TYPE_LOCATION, command);
    if (command->kind == SRK_COMMAND_WEAPON)
        return srk__write_stats(out, SRK_TYPE_WEAPON, command);
    return srk__write_stats(
        out, command->kind == SRK_COMMAND_SPELL ? SRK_TYPE_SPELL : SRK_TYPE_FIGHTER, command);
}

/* KEYWORD [GEAR of] NAME */
static srk_status write_change(const srk_line_writer *out, const srk_command *command,
                               const char *keyword) {
    srk__buffer_format(out->line, "%s ", keyword);
    if (command->name) {
        SRK_TRY(write_name(out, command->name, false, false));
        srk__buffer_add(out->line, " of ");
    }
    return write_name(out, command->who, true, false);
}

/* What a `set` is about. Only a fight knows its gear, so that is told by which has most of the
 * stats. */
static srk_type guess_owner(const srk_rules *rules, const srk_command *command) {
    srk_type best = SRK_TYPE_FIGHTER;
    size_t most = 0;
    for (srk_type owner = SRK_TYPE_WEAPON; command->name && owner <= SRK_TYPE_LOCATION; owner++) {
        size_t score = 1;
        for (size_t i = 0; i < command->stat_count; i++)
            score += srk__find_stat_called(rules, owner, command->stats[i].key) != NULL;
        best = score > most ? owner : best;
        most = score > most ? score : most;
    }
    return best;
}

static srk_status write_set(const srk_line_writer *out, const srk_command *command,
                            const char *keyword) {
    SRK_TRY(srk__check_fields(out, command->stats, command->stat_count, "stats"));
    SRK_TRY(write_change(out, command, keyword));
    return srk__write_stats(out, guess_owner(out->rules, command), command);
}

static srk_status write_rename(const srk_line_writer *out, const srk_command *command,
                               const char *keyword) {
    SRK_TRY(srk__check_fields(out, command->stats, command->stat_count, "stats"));
    if (command->stat_count != 1 || strcmp(command->stats->key, "name") != 0 ||
        !command->stats->text)
        return srk__fail(out->error, SRK_ERROR_USAGE,
                         "the command 'rename' takes just the stat 'name', as text");
    SRK_TRY(write_change(out, command, keyword));
    srk__buffer_add(out->line, " to ");
    return write_name(out, command->stats->text, false, false);
}

/* A line that begins with the fighter's name. */
static srk_status write_subject(const srk_line_writer *out, const srk_command *command,
                                const char *keyword) {
    SRK_TRY(write_name(out, command->who, true, command->kind == SRK_COMMAND_STATEMENT));
    if (command->kind != SRK_COMMAND_FAILS)
        return write_deeds(out, command);
    srk__buffer_format(out->line, " %s", keyword);
    return write_action_name(out, " to", command->name);
}

/* Whether it is a ruling that names an action by its id alone. */
static bool is_by_id(const srk_command *command) {
    return command->kind >= SRK_COMMAND_PUT && command->kind <= SRK_COMMAND_CANCEL &&
           command->nth > 0 && !command->who && !command->name && !command->deed_count;
}

/* KEYWORD [NAME [[ORDINAL] ACTION]] */
static srk_status write_keyword(const srk_line_writer *out, const srk_command *command,
                                const char *keyword) {
    srk__buffer_add(out->line, keyword);
    if (is_by_id(command))
        srk__buffer_format(out->line, " action %d", command->nth);
    if (!command->who)
        return SRK_OK;
    srk__buffer_add(out->line, " ");
    SRK_TRY(write_name(out, command->who, true, false));
    static const char *const ordinals[] = {"", " first", " second", " third", " fourth", " fifth"};
    if ((size_t)command->nth >= SRK_COUNT(ordinals))
        return srk__fail_input(out->error, SRK_MISTAKE_BAD_VALUE,
                               "`nth` must be from 1 to 5, not %d", command->nth);
    if (command->nth && !command->name)
        return srk__fail(out->error, SRK_ERROR_USAGE, "`nth` needs `name`");
    return write_action_name(out, ordinals[command->nth], command->name);
}

static srk_status write_orders(const srk_line_writer *out, const srk_command *command,
                               const char *keyword) {
    SRK_TRY(write_keyword(out, command, keyword));
    return write_deeds(out, command);
}

static srk_status write_landing(const srk_line_writer *out, const srk_command *command,
                                const char *keyword) {
    if (!command->who != !command->name)
        return srk__fail(out->error, SRK_ERROR_USAGE,
                         "the command '%s' takes both `who` and `name`, or neither", keyword);
    return write_keyword(out, command, keyword);
}

static srk_status write_roll(const srk_line_writer *out, const srk_command *command,
                             const char *keyword) {
    SRK_TRY(write_landing(out, command, keyword));
    for (size_t i = 0; i < command->stat_count; i++) {
        const srk_field *answer = &command->stats[i];
        bool is_word = answer->type == SRK_TYPE_TEXT && answer->text;
        if (!srk__same_text(answer->key, "answer") || !(is_word || answer->type == SRK_TYPE_NUMBER))
            return srk__fail(out->error, SRK_ERROR_USAGE,
                             "`stats[%zu]` must be a number or text, with the key \"answer\"", i);
        srk__buffer_add(out->line, i > 0 ? ", " : ": ");
        if (is_word)
            SRK_TRY(write_name(out, answer->text, false, false));
        else
            srk__buffer_format(out->line, "%d", answer->number);
    }
    return SRK_OK;
}

static srk_status write_put(const srk_line_writer *out, const srk_command *command,
                            const char *keyword) {
    if (command->number < 1)
        return srk__fail_input(out->error, SRK_MISTAKE_BAD_VALUE,
                               "`number` must be a strike rank, which counts from 1, not %d",
                               command->number);
    SRK_TRY(write_keyword(out, command, keyword));
    srk__buffer_format(out->line, " on %d", command->number);
    return SRK_OK;
}

static srk_status write_force(const srk_line_writer *out, const srk_command *command,
                              const char *keyword) {
    if (command->name && command->deed_count)
        return srk__fail(out->error, SRK_ERROR_USAGE,
                         "the command 'force' takes `name` or `deeds`, but not both");
    return (command->deed_count ? write_orders : write_keyword)(out, command, keyword);
}

static srk_status write_dice(const srk_line_writer *out, const srk_command *command,
                             const char *keyword) {
    const char *name = command->name;
    if (!name == !command->roll_count)
        return srk__fail(out->error, SRK_ERROR_USAGE,
                         "the command 'dice' takes either `rolls` or `name`");
    if (name && strcmp(name, "on") != 0 && strcmp(name, "off") != 0 && strcmp(name, "clear") != 0)
        return srk__fail_input(out->error, SRK_MISTAKE_BAD_VALUE,
                               "`name` must be 'on', 'off' or 'clear', not '%.*s'",
                               SRK_SHOW(srk__span_of(name)));
    srk__buffer_format(out->line, "%s %s", keyword, name ? name : "");
    for (size_t i = 0; i < command->roll_count; i++) {
        srk_roll roll = command->rolls[i];
        if (roll.sides < 1 || roll.sides > SRK_MAX_SR)
            return srk__fail_input(out->error, SRK_MISTAKE_BAD_VALUE,
                                   "`rolls[%zu]`: a die has from 1 to %d sides, not %d", i,
                                   SRK_MAX_SR, roll.sides);
        if (roll.value < 1 || roll.value > roll.sides)
            return srk__fail_input(out->error, SRK_MISTAKE_BAD_VALUE,
                                   "`rolls[%zu]`: a D%d cannot come up %d", i, roll.sides,
                                   roll.value);
        srk__buffer_format(out->line, "%sD%d %d", i > 0 ? ", " : "", roll.sides, roll.value);
    }
    return SRK_OK;
}

static const line_kind kinds[] = {
    [SRK_COMMAND_FIGHTER] = {"fighter", AT | NAME | NUMBER | STATS, NAME, write_declaration},
    [SRK_COMMAND_WEAPON] = {"weapon", AT | WHO | NAME | STATS, NAME, write_declaration},
    [SRK_COMMAND_SPELL] = {"spell", AT | WHO | NAME | STATS, NAME, write_declaration},
    [SRK_COMMAND_ROUND] = {"round", 0, 0, write_keyword},
    [SRK_COMMAND_STATEMENT] = {"statement", AT | WHO | DEEDS, WHO, write_subject},
    [SRK_COMMAND_USUALLY] = {"usually", AT | WHO | DEEDS, WHO, write_orders},
    [SRK_COMMAND_AGAIN] = {"again", AT | WHO, 0, write_keyword},
    [SRK_COMMAND_HAPPENING] = {"happening", AT | WHO | DEEDS, WHO | DEEDS, write_subject},
    [SRK_COMMAND_FAILS] = {"fails", AT | WHO | NAME, WHO, write_subject},
    [SRK_COMMAND_NEXT] = {"next", WHO | NAME, 0, write_landing},
    [SRK_COMMAND_ROLL] = {"roll", WHO | NAME | STATS, 0, write_roll},
    [SRK_COMMAND_FINISH] = {"finish", 0, 0, write_keyword},
    [SRK_COMMAND_DICE] = {"dice", AT | NAME | ROLLS, 0, write_dice},
    [SRK_COMMAND_PUT] = {"put", AT | WHO | NAME | NUMBER | NTH, WHO | NAME, write_put},
    [SRK_COMMAND_FORCE] = {"force", AT | WHO | NAME | DEEDS, WHO, write_force},
    [SRK_COMMAND_CANCEL] = {"cancel", AT | WHO | NAME | NTH, WHO, write_keyword},
    [SRK_COMMAND_ADD] = {"add", AT | WHO | NAME | NUMBER | STATS, NAME, write_declaration},
    [SRK_COMMAND_REMOVE] = {"remove", AT | WHO | NAME, WHO, write_change},
    [SRK_COMMAND_LOCATION] = {"location", AT | WHO | NAME | STATS, NAME | STATS, write_declaration},
    [SRK_COMMAND_SET] = {"set", AT | WHO | NAME | STATS, WHO | STATS, write_set},
    [SRK_COMMAND_RENAME] = {"rename", AT | WHO | NAME | STATS, WHO | STATS, write_rename},
};

static srk_status check_shape(const srk_command *command, const line_kind *kind, srk_error *error) {
    const bool given[] = {command->at,         command->who,        command->name,
                          command->number,     command->stat_count, command->deed_count,
                          command->roll_count, command->nth};
    unsigned allowed = is_by_id(command) ? kind->allowed | NTH : kind->allowed;
    unsigned needed = is_by_id(command) ? 0 : kind->needed;
    for (unsigned i = 0; i < SRK_COUNT(given); i++) {
        if (given[i] && !(allowed >> i & 1))
            return srk__fail(error, SRK_ERROR_USAGE, "the command '%s' does not use `%s`",
                             kind->name, field_names[i]);
        if (!given[i] && (needed >> i & 1))
            return srk__fail(error, SRK_ERROR_USAGE, "the command '%s' needs `%s`", kind->name,
                             field_names[i]);
    }
    if ((command->deed_count && !command->deeds) || (command->roll_count && !command->rolls))
        return srk__fail(error, SRK_ERROR_USAGE, "`%s` is NULL, but its count is not 0",
                         command->deed_count ? "deeds" : "rolls");
    if (command->at < 0 || command->at > SRK_MAX_SR)
        return srk__fail_input(error, SRK_MISTAKE_BAD_VALUE,
                               "`at` must be a strike rank from 1 to %d, or 0 for at once, not %d",
                               SRK_MAX_SR, command->at);
    return srk__check_reserved(&command->reserved, "srk_command", error);
}

srk_status srk__command_line(const srk_rules *rules, const srk_command *command, srk_buffer *line,
                             srk_error *error) {
    if (!command)
        return srk__fail(error, SRK_ERROR_USAGE, "the command is NULL");
    if ((size_t)command->kind >= SRK_COUNT(kinds) || !kinds[command->kind].name)
        return srk__fail(error, SRK_ERROR_USAGE, "`kind` is %d, which is no srk_command_kind",
                         (int)command->kind);
    const line_kind *kind = &kinds[command->kind];
    SRK_TRY(check_shape(command, kind, error));
    if (command->at)
        srk__buffer_format(line, "at %d ", command->at);
    SRK_TRY(kind->write(&(srk_line_writer){rules, line, error}, command, kind->name));
    if (line->failed)
        return srk__fail_memory(error);
    if (line->bytes.count > SRK_MAX_LINE)
        return srk__fail(error, SRK_ERROR_LIMIT,
                         "this command is longer than the limit of %d bytes when written out",
                         SRK_MAX_LINE);
    return SRK_OK;
}

srk_status srk__command_outcome(srk_status status, srk_error *error) {
    if (status != SRK_OK && error && !error->file[0])
        error->line = error->column = 0;
    return status;
}

srk_status srk_command_write(const srk_rules *rules, const srk_command *command, srk_writer writer,
                             void *user, srk_error *error) {
    if (!rules || !writer)
        return srk__fail_null(error, __func__);
    srk_buffer line = {.allocator = &rules->context->allocator};
    srk_status status = srk__command_line(rules, command, &line, error);
    if (status == SRK_OK)
        writer(user, line.bytes.items, line.bytes.count);
    srk__buffer_free(&line);
    return status;
}

srk_status srk_fight_do(srk_fight *fight, const srk_command *command, srk_error *error) {
    SRK_TRY(srk__fight_check_direct(fight, __func__, error));
    const srk_rules *rules = srk__fight_rules(fight);
    srk_buffer line = {.allocator = &rules->context->allocator};
    srk_status status = srk__command_line(rules, command, &line, error);
    if (status == SRK_OK)
        status = srk__command_outcome(srk_fight_say(fight, srk__buffer_text(&line), error), error);
    srk__buffer_free(&line);
    return status;
}
