/* Each form of `expect`, where it holds and where it does not. */
#include <stdio.h>

#include "support.h"

typedef struct claim {
    const char *text;
    const char *found; /* Part of what is found instead, or NULL if it holds. */
} claim;

typedef struct hearing {
    const claim *claims;
    size_t heard;
} hearing;

static void hear(void *user, const srk_verdict *verdict) {
    hearing *h = user;
    const claim *c = &h->claims[h->heard++];
    assert_string_equal(verdict->expected, c->text);
    if (verdict->holds != !c->found)
        fail_msg("'%s' was judged wrongly: %s", c->text, verdict->found);
    if (c->found)
        assert_contains(verdict->found, c->found);
}

/* `claims` end with an empty one. */
static void judge(void **state, const char *fight_text, const char *rules, const claim *claims) {
    char text[4000];
    size_t count = 0;
    int size = sprintf(text, "%s\n", fight_text);
    for (; claims[count].text; count++)
        size += sprintf(text + size, "expect %s\n", claims[count].text);
    srk_scenario *scenario = must_read(state, text, &(srk_scenario_settings){.rules = rules});
    srk_fight *fight;
    assert_int_equal(srk_scenario_play(scenario, NULL, &fight, NULL), SRK_OK);
    hearing h = {claims, 0};
    assert_int_equal(srk_scenario_judge(scenario, fight, hear, &h), SRK_OK);
    assert_int_equal(h.heard, count);
    srk_fight_free(fight);
    srk_scenario_free(scenario);
}

TEST(landings_refusals_and_order) {
    judge(state, DUEL "weapon tusks: SR 3\nAsta: attack, attack\nWild Boar: attack, dodge", NULL,
          (const claim[]){{"Asta attack at 7", NULL},
                          {"Asta attack at 8", "at 7"},
                          {"Asta attack at 7, 12", "at 7"},
                          {"Asta attack never", "at 7"},
                          {"Asta cast never", NULL},
                          {"Asta cast at 2", "never"},
                          {"Asta attack on Wild Boar at 7", NULL},
                          {"Asta attack on Asta at 7", "never"},
                          {"Asta attack at 7 simultaneous", "not simultaneous"},
                          {"Asta attack refused", NULL},
                          {"Wild Boar attack refused", "at 8"},
                          {"Asta attack refused \"SKILL\"", NULL},
                          {"Asta attack refused \"weather\"", "refused ("},
                          {"Asta attack cancelled", "at 7"},
                          {"order Asta, Wild Boar", NULL},
                          {"order Wild Boar, Asta", "Asta, Wild Boar"},
                          {"order Asta", "Asta, Wild Boar"},
                          {"order Asta, Wild Boar, Asta", "Asta, Wild Boar"},
                          {"Wild Boar may dodge at 7", NULL},
                          {"Wild Boar may not dodge at 7", "may dodge"},
                          {"Wild Boar may not dodge at 6", "no blow"},
                          {0}});
}

TEST(only_this_round_counts) {
    judge(state, DUEL "Asta: attack\nround\nAsta: attack\nat 2 Asta is out", NULL,
          (const claim[]){{"Asta attack never", NULL},
                          {"Asta attack cancelled", NULL},
                          {"Asta attack at 7", "cancelled"},
                          {0}});
}

TEST(a_group_must_hold_for_each_member) {
    judge(state,
          DUEL "fighter Broo x2: DEX 10, SIZ 12\nweapon club: SR 4\nBroo: attack Asta\nBroo 1: "
               "attack Asta, move 3",
          NULL,
          (const claim[]){{"Broo attack at 9 simultaneous", NULL},
                          {"Broo move at 1", "Broo 2: never"},
                          {"order Broo, Broo", NULL},
                          {0}});
}

TEST(chances_and_modifiers) {
    /* An aimed blow is at half skill, on the last strike rank: 60 - 30 + 40. */
    judge(state, DUEL "Wild Boar falls\nAsta: attack aimed", NULL,
          (const claim[]){{"Asta attack chance 70% at 12", NULL},
                          {"Asta attack chance 60 at 12", "chance 70"},
                          {"Asta attack chance 70 at 7", "no attack chance at 7"},
                          {"Asta attack modifiers -30, +40 at 12", NULL},
                          {"Asta attack modifiers +40, -30 at 12", NULL},
                          {"Asta attack modifiers +40 at 12", "-30"},
                          {"Asta attack modifiers max 40, -30 at 12", "+40"},
                          {"Asta attack modifiers none at 12", "+40"},
                          {0}});
    judge(state, DUEL "Asta: attack aimed", NULL,
          (const claim[]){{"Asta attack modifiers x1/2 at 12", NULL}, {0}});
    judge(state, DUEL "Asta: attack", NULL,
          (const claim[]){{"Asta attack modifiers none at 7", NULL}, {0}});
}

TEST(rolls) {
    judge(state, "rules other\n" DUEL "at 6 Asta sneezes", NULL,
          (const claim[]){{"Asta rolls 65", NULL},
                          {"Asta rolls 65 at 6", NULL},
                          {"Asta rolls 65 at 5", "at 6"},
                          {"Asta rolls 60", "(65)"},
                          {"Asta rolls \"dex x 5%\" at 6", NULL},
                          {"Asta rolls \"INT x 3%\"", "DEX x 5%"},
                          {"Asta rolls nothing", "DEX x 5%"},
                          {"Wild Boar rolls nothing", NULL},
                          {"Wild Boar rolls 50", "no roll"},
                          {0}});
}

TEST(undefined_words_and_notes_from_before_the_first_round) {
    judge(state, "rules other\nfighter Order: DEX 9, MOV 3, luck 2\nround\nOrder: skip about",
          "rqg",
          (const claim[]){{"undefined luck", NULL},
                          {"undefined caper", NULL},
                          {"undefined omens", "luck"},
                          {"Order skip about refused", NULL},
                          {"note \"to MOV 8\"", NULL},
                          {"note \"to MOV 9\"", "MOV 8"},
                          {0}});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(landings_refusals_and_order),
        cmocka_unit_test(only_this_round_counts),
        cmocka_unit_test(a_group_must_hold_for_each_member),
        cmocka_unit_test(chances_and_modifiers),
        cmocka_unit_test(rolls),
        cmocka_unit_test(undefined_words_and_notes_from_before_the_first_round),
    };
    return RUN_TESTS(tests);
}
