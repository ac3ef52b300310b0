/* Under every shipped ruleset, every form of every verb is given with hostile names, among fighters
 * and gear named after pieces of its own line. The fight must take just what the command said. */
#include <stdlib.h>
#include <string.h>

#include "hostile_names.h"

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
    table *shared = *state;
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
    table *shared = *state;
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
        TABLE_TEST(no_name_changes_what_a_command_means),
        TABLE_TEST(no_name_captures_a_keyword),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
