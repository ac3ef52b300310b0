/* Commands that are wrong, and what the host is told. */
#include <stdlib.h>
#include <string.h>

#include "support.h"

#define USAGE(words, command) assert_command_refused(state, command, SRK_ERROR_USAGE, words)
#define INPUT(words, command) assert_command_refused(state, command, SRK_ERROR_INPUT, words)
#define ASTA(...) COMMAND(STATEMENT, .who = "Asta", DEEDS(__VA_ARGS__))
#define NEW(...) COMMAND(FIGHTER, .name = "Bo", STATS(__VA_ARGS__))

static void begin(void **state) {
    say(fight_in(state), "fighter Asta: DEX 13, SIZ 12\nweapon sword: SR 3\n"
                         "fighter Broo x2: DEX 10, SIZ 16\nround");
}

TEST(a_kind_takes_its_own_fields_and_no_others) {
    USAGE("`kind` is 0", &(srk_command){0});
    USAGE("`kind` is 99", &(srk_command){.kind = (srk_command_kind)99});
    USAGE("'round' does not use `at`", COMMAND(ROUND, .at = 3));
    USAGE("'fighter' does not use `who`", COMMAND(FIGHTER, .who = "A", .name = "B"));
    USAGE("'weapon' does not use `number`", COMMAND(WEAPON, .name = "axe", .number = 2));
    USAGE("'remove' does not use `stats`", COMMAND(REMOVE, .who = "A", STATS(NUMBER("dex", 3))));
    USAGE("'fighter' needs `name`", COMMAND(FIGHTER, .at = 0));
    USAGE("'happening' needs `deeds`", COMMAND(HAPPENING, .who = "Asta"));
    USAGE("both `who` and `name`", COMMAND(NEXT, .who = "Asta"));
    USAGE("not both", COMMAND(FORCE, .who = "Asta", .name = "attack", DEEDS(BARE("dodge"))));
    USAGE("either `rolls` or `name`", COMMAND(DICE, .at = 0));
    USAGE("`reserved`", COMMAND(ROUND, .reserved = {.zero[7] = 1}));
}

TEST(null_is_never_followed) {
    USAGE("the command is NULL", NULL);
    USAGE("`stats` is NULL", COMMAND(FIGHTER, .name = "Bo", .stat_count = 1));
    USAGE("`deeds` is NULL", COMMAND(STATEMENT, .who = "Asta", .deed_count = 1));
    USAGE("`rolls` is NULL", COMMAND(DICE, .roll_count = 1));
    USAGE("`stats[1]` has no key", NEW(NUMBER("dex", 3), NUMBER(NULL, 3)));
    USAGE("`verb` is NULL", ASTA(BARE(NULL)));
    USAGE("`parameters` is NULL", ASTA({"attack", NULL, 1}));
    USAGE("the 'target' of 'attack' must have `text`", ASTA(DEED("attack", TEXT("target", NULL))));
}

TEST(unknown_words_get_the_nearest) {
    INPUT("no stat called 'dexx'; did you mean 'DEX'?", NEW(NUMBER("dexx", 3)));
    INPUT("no action called 'atack'; did you mean 'attack'?", ASTA(BARE("atack")));
    INPUT("no action called 'attack Broo'", ASTA(BARE("attack Broo")));
    INPUT("no parameter called 'taget'; did you mean 'target'?",
          ASTA(DEED("attack", TEXT("taget", "Broo"))));
    INPUT("no parameter called 'x'; it goes: attack [", ASTA(DEED("attack", FLAG("x", 0))));
    INPUT("no happening called 'attack'", COMMAND(HAPPENING, .who = "Asta", DEEDS(BARE("attack"))));
    INPUT("did you mean 'dodge'?", COMMAND(CANCEL, .who = "Asta", .name = "doge"));
    INPUT("not 'upp'; did you mean 'up'?", ASTA(DEED("point", TEXT("way", "upp"))));
}

TEST(values_must_be_of_their_type_and_in_range) {
    INPUT("the stat 'DEX' must be a whole number from 1 to", NEW(TEXT("dex", "13, SIZ 3")));
    INPUT("not -1", NEW(NUMBER("dex", -1)));
    INPUT("the stat 'DEX' is given twice", NEW(NUMBER("dex", 3), NUMBER("DEX", 4)));
    INPUT("must be true or false, not a number", ASTA(DEED("attack", NUMBER("aimed", 1))));
    INPUT("must be a fighter's name, not a weapon",
          ASTA(DEED("attack", {"target", SRK_TYPE_WEAPON, 0, "sword"})));
    INPUT("must be dice such as 1D8+1, not '1D6, dodge'",
          ASTA(DEED("gamble", TEXT("stake", "1D6, dodge"))));
    INPUT("'cast' needs the parameter 'spell'", ASTA(DEED("cast", NUMBER("points", 2))));
    INPUT("given twice", ASTA(DEED("attack", TEXT("target", "A"), TEXT("target", "B"))));
    INPUT("`at` must be", COMMAND(FAILS, .at = -1, .who = "Asta"));
    INPUT("`number` must be", COMMAND(FIGHTER, .name = "Bo", .number = -1));
    INPUT("`number` must be a strike rank", COMMAND(PUT, .who = "Asta", .name = "attack"));
    INPUT("`rolls[1]`: a D6 cannot come up 7", COMMAND(DICE, ROLLS({6, 6}, {6, 7})));
    INPUT("`nth` must be", COMMAND(CANCEL, .who = "Asta", .name = "attack", .nth = -1));
    INPUT("'on', 'off' or 'clear'", COMMAND(DICE, .name = "D6 6"));
    USAGE("no srk_type", NEW({"dex", (srk_type)42, 3, NULL}));
    USAGE("and no `text`", NEW({"dex", SRK_TYPE_NUMBER, 3, "3"}));
}

TEST(what_the_forms_cannot_say_is_not_said_wrongly) {
    assert_line(state, ASTA(DEED("wait", NUMBER("ranks", 1), NUMBER("rounds", 2))),
                "Asta: wait 1 2");
    INPUT("'wait 2' would mean something else", ASTA(DEED("wait", NUMBER("rounds", 2))));
}

TEST(a_name_that_cannot_be_kept_is_an_error) {
    INPUT("`name` is blank", COMMAND(FIGHTER, .name = ""));
    INPUT("`name` is blank", COMMAND(FIGHTER, .name = " \u00A0\u200B"));
    INPUT("`name` is not valid UTF-8", COMMAND(FIGHTER, .name = "Bj\xF6rn"));
    INPUT("`who` has a line break or a control character in it (U+000A)",
          COMMAND(REMOVE, .who = "Asta\nround"));
    INPUT("the stat 'side' has a line break", NEW(TEXT("side", "a\u2028b")));
    INPUT("(U+001B)", ASTA(DEED("attack", TEXT("target", "\x1B[31mBroo"))));

    char name[202] = "";
    memset(name, '"', 201);
    INPUT("`name` is longer than the limit of 200 bytes", COMMAND(FIGHTER, .name = name));
    give(state, COMMAND(FIGHTER, .name = name + 1, .number = 12));
}

TEST(a_missing_name_is_named_without_a_column) {
    begin(state);
    INPUT("no fighter called 'Atsa'; did you mean 'Asta'?", COMMAND(STATEMENT, .who = "Atsa"));
    INPUT("no fighter called 'Broo 3'", COMMAND(STATEMENT, .who = "Broo 3"));
    INPUT("no fighter called 'Zorak Zoran'", COMMAND(STATEMENT, .who = "Zorak Zoran"));
    INPUT("no fighter called 'Zorak, Zoran'", COMMAND(FAILS, .who = "Zorak, Zoran"));
    INPUT("no fighter called 'Zorak Zoran'", COMMAND(WEAPON, .who = "Zorak Zoran", .name = "axe"));
    INPUT("no fighter called 'aimed'", ASTA(DEED("attack", TEXT("target", "aimed"))));
    INPUT("no fighter called 'Broo aimed'", ASTA(DEED("attack", TEXT("target", "Broo aimed"))));
    INPUT("Asta has no weapon called 'axe'", ASTA(DEED("attack", TEXT("weapon", "axe"))));
    INPUT("already a fighter called 'Broo 2'", COMMAND(FIGHTER, .name = "broo\u200B  2"));
}

static void must_not_write(void *user, const char *text, size_t size) {
    (void)user;
    fail_msg("it wrote %.*s", (int)size, text);
}

TEST(a_wrong_command_writes_nothing) {
    fixture *t = *state;
    assert_int_equal(srk_command_write(t->rules, ASTA(BARE("attack"), BARE("atack")),
                                       must_not_write, NULL, NULL),
                     SRK_ERROR_INPUT);
}

/* `user` counts down the allocations that are granted before one is refused. */
static void *ration(void *user, void *block, size_t size) {
    if (size == 0) {
        free(block);
        return NULL;
    }
    return (*(long *)user)-- == 0 ? NULL : realloc(block, size);
}

static void count_bytes(void *user, const char *text, size_t size) {
    (void)text;
    *(size_t *)user += size;
}

TEST(any_allocation_may_fail) {
    long left = -1;
    srk_context *context;
    srk_rules *rules;
    assert_int_equal(srk_context_new(&(srk_allocator){ration, &left}, &context), SRK_OK);
    assert_int_equal(srk_rules_load(context, "rqg", &rules, NULL), SRK_OK);
    const srk_command *command =
        ASTA(DEED("cast", TEXT("spell", "Heal"), TEXT("target", "Bo")), BARE("dodge"));
    size_t written = 0;
    for (long granted = 0; written == 0; granted++) {
        left = granted;
        srk_error error = {0};
        srk_status status = srk_command_write(rules, command, count_bytes, &written, &error);
        assert_int_equal(status, left < 0 ? SRK_ERROR_MEMORY : SRK_OK);
        assert_int_equal(error.status, status);
    }
    assert_int_equal(written, strlen("Asta: cast \"Heal\" on Bo, dodge"));
    srk_rules_free(rules);
    srk_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(a_kind_takes_its_own_fields_and_no_others),
        COMMAND_TEST(null_is_never_followed),
        COMMAND_TEST(unknown_words_get_the_nearest),
        COMMAND_TEST(values_must_be_of_their_type_and_in_range),
        COMMAND_TEST(what_the_forms_cannot_say_is_not_said_wrongly),
        COMMAND_TEST(a_name_that_cannot_be_kept_is_an_error),
        COMMAND_TEST(a_missing_name_is_named_without_a_column),
        COMMAND_TEST(a_wrong_command_writes_nothing),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
