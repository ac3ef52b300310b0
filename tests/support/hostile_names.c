#include "hostile_names.h"

#include <stdio.h>
#include <string.h>

static const char *const pieces[][2] = {
    {","},       {":"},       {"#"},       {"\""},
    {"\"\""},    {"“", "\""}, {"»", "\""}, {"’", "'"},
    {"，", ","}, {"：", ":"}, {"—", "-"},  {"a\u200B", "a"},
    {"ﬁ", "fi"}, {"x6"},      {"(x2)"},    {"×3"},
    {"Broo"},    {"2"},       {"-1"},      {"1D6"},
    {"9m"},      {"nothing"}, {"round"},   {"Round"},
    {"at"},      {"at 3"},    {"of"},      {"fighter"},
    {"weapon"},  {"spell"},   {"usually"}, {"fails"},
    {"next"},    {"dice"},    {"on"},      {"remove"},
    {"DEX 3"},   {"side"},    {"%s"},      {"\\"},
    {"Аsta"},    {"🐉"},       {"live"},    {"record"},
    {"script"},  {"format"},  {"|"},       {"rolled"},
    {"expect"},  {"rules"},   {"seed"},    {"a\u00A0 b", "a b"},
};

size_t pick(trial *t, size_t count) {
    return (size_t)srk_dice_roll(&t->dice, (int)count) - 1;
}

/* One of the words of the ruleset's own forms. */
static const char *form_word(trial *t) {
    for (;;) {
        srk_verbs verbs = pick(t, 3) ? t->rules->actions : t->rules->happenings;
        const srk_verb *verb = &verbs.items[pick(t, verbs.count)];
        if (verb->info.forms.count == 0)
            continue;
        const srk_form *form = &verb->forms[pick(t, verb->info.forms.count)];
        const srk_form_group *group = &form->groups[pick(t, form->group_count)];
        const char *word = group->parts[pick(t, group->part_count)].word;
        if (word)
            return word;
    }
}

static void append(char text[SIZE], const char *more) {
    (void)snprintf(text + strlen(text), SIZE - strlen(text), "%s", more);
}

static name make_name(trial *t) {
    name made = {"", ""};
    for (size_t count = 1 + pick(t, 2) * pick(t, 5); count > 0; count--) {
        const char *const *piece = pieces[pick(t, SRK_COUNT(pieces))];
        const char *word = pick(t, 3) ? NULL : form_word(t);
        append(made.typed, word ? word : piece[0]);
        append(made.kept, word ? word : piece[piece[1] != NULL]);
        if (count > 1 && pick(t, 3)) {
            append(made.typed, "  ");
            append(made.kept, " ");
        }
    }
    return made;
}

void must(const trial *t, srk_status status, const srk_error *error) {
    if (status != SRK_OK)
        fail_msg("%s: %s: %s", t->rules->info.name, srk__buffer_text(&t->line), error->message);
}

srk_status obey(trial *t, const srk_command *command, srk_error *error) {
    if (!t->session)
        return srk_fight_do(t->fight, command, error);
    srk_status status = srk_session_do(t->session, command, error);
    t->fight = srk_session_about(t->session)->fight;
    return status;
}

const srk_instruction *last_instruction(const trial *t) {
    size_t count = 0;
    while (srk__fight_journal(t->fight, count))
        count++;
    return srk__fight_journal(t->fight, count - 1);
}

/* False if the name is taken, which is the only good reason. */
static bool declare(trial *t, srk_command_kind kind, const char *typed) {
    static const srk_field body[] = {NUMBER("DEX", 13), NUMBER("SIZ", 12), NUMBER("STR", 12),
                                     NUMBER("CON", 12), NUMBER("INT", 12), NUMBER("POW", 12)};
    static const srk_field weapon[] = {NUMBER("SR", 2), NUMBER("skill", 60)};
    static const srk_field spell[] = {FLAG("spirit", 1), NUMBER("MP", 1)};
    srk_command command = {.kind = kind, .name = typed, .stats = body, SRK_COUNT(body)};
    if (kind != SRK_COMMAND_FIGHTER) {
        command.who = t->actor.typed;
        command.stats = kind == SRK_COMMAND_WEAPON ? weapon : spell;
        command.stat_count = 2;
    }
    srk_error error;
    if (obey(t, &command, &error) == SRK_OK)
        return true;
    if (!strstr(error.message, "already"))
        fail_msg("%s: %s", typed, error.message);
    return false;
}

void declare_new(trial *t, srk_command_kind kind, name *made) {
    do
        *made = make_name(t);
    while (!declare(t, kind, made->typed));
    assert_string_equal(last_instruction(t)->name, made->kept);
    if (kind != SRK_COMMAND_FIGHTER)
        assert_string_equal(last_instruction(t)->subject, t->actor.kept);
}

void declare_decoy(trial *t) {
    const char *line = srk__buffer_text(&t->line);
    size_t from = pick(t, strlen(line));
    while (from > 0 && line[from - 1] != ' ')
        from--;
    char decoy[SIZE] = "";
    size_t size = 0;
    for (const char *at = line + from; *at && (*at != ' ' || (size < 80 && pick(t, 3))); at++)
        if (*at != '"' && *at != ':')
            decoy[size++] = *at;
    if (decoy[strspn(decoy, " ")])
        for (int kind = SRK_COMMAND_FIGHTER; kind <= SRK_COMMAND_SPELL; kind++)
            declare(t, (srk_command_kind)kind, decoy);
}
