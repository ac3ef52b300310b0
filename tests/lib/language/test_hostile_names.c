/* Under every shipped ruleset, every form of every verb is given with hostile names, among fighters
 * and gear named after pieces of its own line. The fight must take just what the command said. */
#include <stdlib.h>
#include <string.h>

#include "fight/fight.h"
#include "rules/rules.h"
#include "support.h"

enum { SIZE = 256, MOST = 32 };

/* A name as a user typed it, and as the fight should have it. */
typedef struct name {
    char typed[SIZE], kept[SIZE];
} name;

typedef struct trial {
    const srk_rules *rules;
    srk_fight *fight;
    srk_session *session; /* If there is one, it takes the commands. */
    srk_dice dice;
    name actor, foe, weapon, spell;
    srk_field parameters[MOST];
    const char *kept[MOST];
    srk_deed deed;
    srk_buffer line;
} trial;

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

/* From 0 to one less than `count`. */
static size_t pick(trial *t, size_t count) {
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

static void must(const trial *t, srk_status status, const srk_error *error) {
    if (status != SRK_OK)
        fail_msg("%s: %s: %s", t->rules->info.name, srk__buffer_text(&t->line), error->message);
}

static srk_status obey(trial *t, const srk_command *command, srk_error *error) {
    if (!t->session)
        return srk_fight_do(t->fight, command, error);
    srk_status status = srk_session_do(t->session, command, error);
    t->fight = srk_session_about(t->session)->fight;
    return status;
}

static const srk_instruction *last_instruction(const trial *t) {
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

/* Brings in a fighter, or gives the actor a weapon or a spell, under a new hostile name. */
static void declare_new(trial *t, srk_command_kind kind, name *made) {
    do
        *made = make_name(t);
    while (!declare(t, kind, made->typed));
    assert_string_equal(last_instruction(t)->name, made->kept);
    if (kind != SRK_COMMAND_FIGHTER)
        assert_string_equal(last_instruction(t)->subject, t->actor.kept);
}

/* Names a fighter, a weapon and a spell after a run of the line's words, less their quotes. */
static void declare_decoy(trial *t) {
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

enum { DECOYS = 6 };

static void add_parameter(trial *t, const char *key, const srk_domain *domain) {
    const name *names[] = {&t->foe, &t->weapon, &t->spell};
    size_t index = t->deed.parameter_count++;
    srk_field *field = &t->parameters[index];
    *field = (srk_field){key, domain->type, domain->type == SRK_TYPE_FLAG, NULL};
    if (domain->type == SRK_TYPE_NUMBER)
        field->number = domain->min + (int)pick(t, domain->max - domain->min > 2 ? 3 : 1);
    if (domain->type == SRK_TYPE_CHOICE)
        field->text = domain->choices.items[pick(t, domain->choices.count)];
    if (domain->type == SRK_TYPE_TEXT)
        field->text = t->weapon.kept;
    if (domain->type == SRK_TYPE_DICE)
        field->text = "1D6+1";
    t->kept[index] = field->text;
    if (domain->type >= SRK_TYPE_FIGHTER) {
        field->text = names[domain->type - SRK_TYPE_FIGHTER]->typed;
        t->kept[index] = names[domain->type - SRK_TYPE_FIGHTER]->kept;
    }
}

static void make_deed(trial *t, const srk_verb *verb, const srk_form *form) {
    t->deed = (srk_deed){verb->info.name, t->parameters, 0};
    for (size_t i = 0; i < form->group_count; i++) {
        const srk_form_group *group = &form->groups[i];
        if (i > 0 && pick(t, form->group_count > 5 ? 5 : 2) > 0)
            continue;
        if (group->flag)
            add_parameter(t, group->flag, &(srk_domain){.type = SRK_TYPE_FLAG});
        for (size_t j = 0; j < group->part_count; j++)
            if (group->parts[j].key)
                add_parameter(t, group->parts[j].key, &group->parts[j].domain);
    }
}

static void check_instruction(const trial *t) {
    const srk_instruction *taken = last_instruction(t);
    assert_string_equal(taken->subject, t->actor.kept);
    assert_int_equal(taken->phrase_count, 1);
    assert_string_equal(taken->phrases->verb, t->deed.verb);
    srk_fields fields = taken->phrases->fields;
    assert_int_equal(fields.count, t->deed.parameter_count);
    for (size_t i = 0; i < fields.count; i++) {
        size_t j = 0;
        while (j < fields.count && strcmp(fields.items[j].key, t->parameters[i].key) != 0)
            j++;
        assert_true(j < fields.count);
        assert_int_equal(fields.items[j].number, t->parameters[i].number);
        if (t->kept[i])
            assert_string_equal(fields.items[j].text, t->kept[i]);
    }
}

/* Whether the deed is accepted or refused, an event must say that the actor tried it on the foe. */
static void check_events(const trial *t) {
    const srk_event *event;
    for (size_t i = 0; (event = srk_fight_event(t->fight, i)); i++) {
        if (!event->action || strcmp(event->action, t->deed.verb) != 0)
            continue;
        assert_string_equal(event->actor, t->actor.kept);
        for (size_t j = 0; j < t->deed.parameter_count; j++)
            if (event->target && strcmp(t->parameters[j].key, "target") == 0)
                assert_string_equal(event->target, t->foe.kept);
        return;
    }
    fail_msg("no event came of: %s", srk__buffer_text(&t->line));
}

static void try_form(trial *t, srk_command_kind kind, const srk_verb *verb, const srk_form *form) {
    srk_error error;
    must(t, srk_fight_new(t->rules, NULL, &t->fight, &error), &error);
    declare_new(t, SRK_COMMAND_FIGHTER, &t->actor);
    declare_new(t, SRK_COMMAND_FIGHTER, &t->foe);
    declare_new(t, SRK_COMMAND_WEAPON, &t->weapon);
    declare_new(t, SRK_COMMAND_SPELL, &t->spell);
    make_deed(t, verb, form);
    srk_command command = {.kind = kind, .who = t->actor.typed, .deeds = &t->deed, 1};
    must(t, srk_command_write(t->rules, &command, srk__buffer_write, &t->line, &error), &error);
    for (int i = 0; i < DECOYS; i++)
        declare_decoy(t);

    must(t, srk_fight_do(t->fight, COMMAND(ROUND, .at = 0), &error), &error);
    must(t, srk_fight_do(t->fight, &command, &error), &error);
    check_instruction(t);
    must(t, srk_fight_do(t->fight, COMMAND(FINISH, .at = 0), &error), &error);
    check_events(t);
    srk__buffer_free(&t->line);
    srk_fight_free(t->fight);
}

static void try_verbs(trial *t, srk_command_kind kind, srk_verbs verbs) {
    for (const srk_verb *verb = verbs.items; verb < verbs.items + verbs.count; verb++)
        for (size_t i = 0; i < verb->info.forms.count; i++)
            try_form(t, kind, verb, &verb->forms[i]);
}

/* SEED=N in the environment tries other names. */
TEST(no_name_changes_what_a_command_means) {
    fixture *shared = *state;
    const char *seed = getenv("SEED");
    for (size_t i = 0; srk_shipped_rules(i); i++) {
        srk_rules *rules;
        assert_int_equal(srk_rules_load(shared->context, srk_shipped_rules(i), &rules, NULL),
                         SRK_OK);
        trial t = {.rules = rules,
                   .dice = srk_dice_seed(seed ? strtoull(seed, NULL, 10) : 0, i),
                   .line = {.allocator = &shared->context->allocator}};
        try_verbs(&t, SRK_COMMAND_STATEMENT, rules->actions);
        try_verbs(&t, SRK_COMMAND_HAPPENING, rules->happenings);
        srk_rules_free(rules);
    }
}

static void tell(const srk_fight *fight, srk_buffer *told) {
    for (size_t i = 0; i < srk_fight_event_count(fight); i++) {
        srk_event event = *srk_fight_event(fight, i);
        event.line = 0;
        assert_int_equal(srk_event_write_json(&event, srk__buffer_write, told), SRK_OK);
    }
}

/* In a file, a line can also be captured by a fighter who joins further down. */
static void check_save(trial *t) {
    srk_error error;
    srk_session *opened;
    must(t, srk_session_save(t->session, srk__buffer_write, &t->line, &error), &error);
    must(t,
         srk_session_open(t->rules->context, t->line.bytes.items, t->line.bytes.count, NULL,
                          &opened, &error),
         &error);
    srk__buffer_free(&t->line);
    srk_buffer again = t->line;
    tell(srk_session_about(t->session)->fight, &t->line);
    tell(srk_session_about(opened)->fight, &again);
    assert_string_equal(srk__buffer_text(&again), srk__buffer_text(&t->line));
    srk__buffer_free(&again);
    srk__buffer_free(&t->line);
    srk_session_free(opened);
}

/* The lines that begin with a keyword, each beside fighters named after it, and then saved. */
TEST(no_name_captures_a_keyword) {
    fixture *shared = *state;
    trial t = {.rules = shared->rules, .line = {.allocator = &shared->context->allocator}};
    const char *who = t.actor.typed;
    const srk_command *script[] = {
        COMMAND(USUALLY, .who = who, DEEDS(BARE("attack"))),
        COMMAND(ROUND, .at = 0),
        COMMAND(STATEMENT, .who = who, DEEDS(BARE("attack"))),
        COMMAND(PUT, .who = who, .name = "attack", .number = 9),
        COMMAND(DICE, ROLLS({100, 45}, {8, 3})),
        COMMAND(FAILS, .at = 9, .who = who, .name = "attack"),
        COMMAND(NEXT, .who = who, .name = "attack"),
        COMMAND(ROUND, .at = 0),
        COMMAND(AGAIN, .who = who),
        COMMAND(CANCEL, .at = 2, .who = who),
        COMMAND(DICE, .name = "off"),
        COMMAND(FORCE, .who = who, DEEDS(BARE("dodge"))),
        COMMAND(REMOVE, .who = who),
    };
    for (uint64_t stream = 0; stream < 40; stream++) {
        srk_error error;
        t.dice = srk_dice_seed(1, stream);
        must(&t, srk_session_open(shared->context, NULL, 0, NULL, &t.session, &error), &error);
        declare_new(&t, SRK_COMMAND_FIGHTER, &t.actor);
        declare_new(&t, SRK_COMMAND_FIGHTER, &t.foe);
        declare_new(&t, SRK_COMMAND_WEAPON, &t.weapon);
        for (size_t i = 0; i < SRK_COUNT(script); i++) {
            must(&t, srk_command_write(t.rules, script[i], srk__buffer_write, &t.line, &error),
                 &error);
            declare_decoy(&t);
            declare_decoy(&t);
            must(&t, obey(&t, script[i], &error), &error);
            const char *subject = last_instruction(&t)->subject;
            assert_string_equal(subject ? subject : "", script[i]->who ? t.actor.kept : "");
            srk__buffer_free(&t.line);
        }
        check_save(&t);
        srk_session_free(t.session);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(no_name_changes_what_a_command_means),
        COMMAND_TEST(no_name_captures_a_keyword),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
