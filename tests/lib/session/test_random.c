/* Random sessions. Whatever is said, the save and the undoing must be true to it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

static srk_error error;

enum { SESSIONS = 2, LINES = 45 };

/* '@' stands for a fighter, and '%' for a strike rank. */
static const char *const patterns[] = {
    "next",
    "next",
    "next",
    "next",
    "next",
    "next",
    "roll",
    "round",
    "round",
    "finish",
    "again",
    "next @ attack",
    "@: attack",
    "@: attack @, parry",
    "@: attack @, attack @",
    "@: dodge, move 6",
    "@: cast Coordination, attack",
    "@: cast Protection 4, cast Heal 6",
    "usually @: attack, dodge",
    "@ fails",
    "@ fails",
    "at % @ fails",
    "@ falls",
    "@ is surprised",
    "at % @ falls, fails",
    "at % @: attack",
    "@ is out",
    "put @ attack on %",
    "force @",
    "force @: attack",
    "cancel @",
    "remove @",
    "add Cara x2: DEX 13, SIZ 12, CON 9, STR 9, POW 9, INT 9",
    "weapon dagger: skill 40",
    "dice D100 %, D20 %",
    "dice on",
    "dice off",
    "# A remark.",
    "@: atack",
};

static void make_line(srk_dice *dice, char line[200]) {
    static const char *const names[] = {"Asta", "Asta", "Broo", "Broo", "Duck", "Cara", "Cara 2"};
    int count = (int)(sizeof patterns / sizeof *patterns);
    for (const char *at = patterns[srk_dice_roll(dice, count) - 1]; *at; at++) {
        if (*at == '@')
            line += sprintf(line, "%s", names[srk_dice_roll(dice, 7) - 1]);
        else if (*at == '%')
            line += sprintf(line, "%d", srk_dice_roll(dice, 10));
        else
            *line++ = *at;
    }
    *line = '\0';
}

static void assert_saves_as(srk_session *session, const char *wanted) {
    char *text = session_save(session);
    assert_string_equal(text, wanted);
    free(text);
}

/* Undoes up to three of the `accepted` lines and redoes some. Returns how many then stand. */
static size_t think_again(srk_session *session, srk_dice *dice, char **saves, size_t accepted) {
    size_t standing = accepted;
    for (int back = srk_dice_roll(dice, 3); back > 0 && standing > 0; back--) {
        session_undo(session);
        assert_saves_as(session, saves[--standing]);
    }
    while (standing < accepted && srk_dice_roll(dice, 4) > 1) {
        session_redo(session);
        assert_saves_as(session, saves[++standing]);
    }
    while (accepted > standing)
        free(saves[accepted--]);
    return standing;
}

static void play_session(const char *rules, uint64_t seed) {
    srk_dice dice = srk_dice_seed(seed, strlen(rules));
    srk_session *session = open_session(
        "fighter Asta: DEX 13, SIZ 12, CON 12, STR 12, POW 16, INT 12, armour 6\n"
        "weapon broadsword: skill 70\n"
        "fighter Broo: DEX 13, SIZ 12, CON 18, STR 12, POW 16, INT 9, armour 6\n"
        "weapon broadsword: skill 50\n"
        "fighter Duck: DEX 18, SIZ 5, CON 18, STR 8, POW 16, INT 15, armour 6\n"
        "weapon short spear: skill 50\n"
        "round\nAsta: attack Broo\nBroo: attack Asta, parry\nDuck: cast Coordination, attack\n",
        &(srk_session_settings){
            .rules = rules, .has_seed = true, .seed = seed, .roll = seed % 2 == 0});
    char *saves[LINES + 1] = {session_save(session)};
    size_t accepted = 0;
    while (accepted < LINES) {
        char line[200];
        make_line(&dice, line);
        srk_status status = srk_session_say(session, line, &error);
        if (status != SRK_OK) {
            if (status != SRK_ERROR_INPUT)
                fail_msg("%s, %s: %s:%d: %s", rules, line, error.file, error.line, error.message);
            assert_saves_as(session, saves[accepted]);
            continue;
        }
        saves[++accepted] = session_save(session);
        bool is_due = accepted % 15 == 0;
        if (accepted < LINES && srk_dice_roll(&dice, 8) == 1)
            accepted = think_again(session, &dice, saves, accepted);
        if (is_due)
            assert_save_is_true(session);
    }
    for (size_t back = 1; back <= 8; back++) {
        session_undo(session);
        assert_saves_as(session, saves[LINES - back]);
    }
    for (size_t back = 8; back-- > 0;)
        session_redo(session);
    assert_saves_as(session, saves[LINES]);
    for (size_t i = 0; i <= LINES; i++)
        free(saves[i]);
    srk_session_free(session);
}

TEST(under_every_shipped_ruleset) {
    const char *wanted = getenv("SESSIONS");
    uint64_t sessions = wanted ? strtoull(wanted, NULL, 10) : SESSIONS;
    const char *rules;
    for (size_t i = 0; (rules = srk_shipped_rules(i)); i++) {
        for (uint64_t seed = 1; seed <= sessions; seed++)
            play_session(rules, seed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {CONTEXT_TEST(under_every_shipped_ruleset)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
