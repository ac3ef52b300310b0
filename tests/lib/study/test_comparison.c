/* Windows and comparisons as a host sees them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

#define ASTA_AND_BROOS                                                                             \
    "fighter Asta: DEX 13, SIZ 12\nweapon sword: SR 3, skill 70\n"                                 \
    "fighter Broo x3: DEX 11, SIZ 12\nweapon club: SR 3, skill 50\n"
#define BUSY_FIGHT                                                                                 \
    ASTA_AND_BROOS                                                                                 \
    "round\nAsta: cast Protection 2, attack Broo, cast Heal 3\nBroo: attack Asta\n"                \
    "at 4 Broo 2 is out\nat 6 Asta falls\nround\nAsta: stand, parry\nBroo: attack Asta\n"

typedef struct played {
    srk_scenario *scenario;
    srk_fight *fight;
} played;

static played play_text(const srk_context *context, const char *text, const char *rules,
                        bool windows) {
    played made;
    srk_error error;
    if (srk_scenario_read(context, text, strlen(text), &(srk_scenario_settings){.rules = rules},
                          &made.scenario, &error) != SRK_OK ||
        srk_scenario_play(made.scenario, &(srk_fight_settings){.windows = windows}, &made.fight,
                          &error) != SRK_OK)
        fail_msg("%s: %s:%d: %s", rules, error.file, error.line, error.message);
    return made;
}

static void free_played(played done) {
    srk_fight_free(done.fight);
    srk_scenario_free(done.scenario);
}

static srk_context *context_on_folder(const srk_allocator *allocator) {
    srk_context *context;
    assert_int_equal(srk_context_new(allocator, &context), SRK_OK);
    assert_int_equal(srk_context_add_folder(context, "."), SRK_OK);
    return context;
}

/* Asta's parry must open and close as `wanted` says: "1:-1 1:+3" is round:sign and strike rank. */
static void assert_windows(const char *text, const char *rules, const char *wanted) {
    srk_context *context = context_on_folder(NULL);
    played done = play_text(context, text, rules, true);
    char found[256] = "";
    const srk_event *event;
    for (size_t i = 0; (event = srk_fight_event(done.fight, i)); i++)
        if (event->kind == SRK_EVENT_WINDOW && strcmp(event->actor, "Asta") == 0 &&
            strcmp(event->defences->name, "parry") == 0)
            snprintf(found + strlen(found), sizeof found - strlen(found), "%s%d:%c%d",
                     *found ? " " : "", event->round, event->defences->closed ? '-' : '+',
                     event->sr);
    assert_string_equal(found, wanted);
    free_played(done);
    srk_context_free(context);
}

/* Drawing a weapon takes 5 SR. */
TEST(what_ends_on_a_strike_rank_is_usable_on_it) {
    assert_windows("fighter Asta: DEX 13, SIZ 12\nweapon sword: SR 3, sheathed\n"
                   "round\nAsta: draw sword\nround\n",
                   "rqg", "1:-1 1:+5 2:+1");
}

TEST(a_happening_closes_a_window_from_the_next_strike_rank) {
    assert_windows(ASTA_AND_BROOS "round\nat 6 Asta drops sword\n", "rqg", "1:+1 1:-7");
    assert_windows(ASTA_AND_BROOS "round\nat 6 Asta is out\nround\n", "rqg", "1:+1 1:-7");
}

TEST(a_window_may_depend_on_the_clock_alone) {
    write_file("t.lua", "return { defences = { parry = { closed = { lull = function()"
                        " return fight.now() >= 4 and fight.now() < 9 and 'lull' end } } } }");
    assert_windows(ASTA_AND_BROOS "round\n", "t.lua", "1:+1 1:-4 1:+9");
}

TEST(watching_windows_changes_nothing_under_any_shipped_rules) {
    srk_context *context = context_on_folder(NULL);
    const char *rules;
    for (size_t r = 0; (rules = srk_shipped_rules(r)); r++) {
        played plain = play_text(context, BUSY_FIGHT, rules, false);
        played watched = play_text(context, BUSY_FIGHT, rules, true);
        size_t seen = 0;
        const srk_event *event;
        for (size_t i = 0; (event = srk_fight_event(watched.fight, i)); i++) {
            if (event->kind == SRK_EVENT_WINDOW)
                continue;
            const srk_event *other = srk_fight_event(plain.fight, seen++);
            assert_true(other && other->kind == event->kind && other->sr == event->sr &&
                        other->id == event->id && other->start == event->start);
        }
        assert_int_equal(seen, srk_fight_event_count(plain.fight));
        assert_true(seen < srk_fight_event_count(watched.fight));
        free_played(plain);
        free_played(watched);
    }
    srk_context_free(context);
}

TEST(a_round_that_is_told_again_counts_once) {
    srk_context *context = context_on_folder(NULL);
    srk_rules *rules;
    srk_fight *fight;
    srk_comparison *comparison;
    assert_int_equal(srk_rules_load(context, "rqg", &rules, NULL), SRK_OK);
    assert_int_equal(srk_fight_new(rules, NULL, &fight, NULL), SRK_OK);
    assert_int_equal(srk_fight_say(fight, "fighter Asta: DEX 13", NULL), SRK_OK);
    assert_int_equal(srk_fight_say(fight, "round", NULL), SRK_OK);
    assert_int_equal(srk_fight_say(fight, "Asta: cast Protection 2", NULL), SRK_OK);
    assert_int_equal(srk_fight_step(fight, NULL, NULL), SRK_OK);
    assert_int_equal(srk_fight_say(fight, "at 3 Asta fails", NULL), SRK_OK);
    assert_int_equal(srk_fight_finish_round(fight, NULL), SRK_OK);

    const srk_fight *fights[] = {fight};
    assert_int_equal(srk_comparison_new(fights, 0, &comparison, NULL), SRK_ERROR_USAGE);
    assert_int_equal(srk_comparison_new(fights, 1, &comparison, NULL), SRK_OK);
    assert_true(srk_comparison_row(comparison, 0)->courses->event->failed);
    assert_null(srk_comparison_row(comparison, 1));
    srk_comparison_free(comparison);
    srk_fight_free(fight);
    srk_rules_free(rules);
    srk_context_free(context);
}

static void count_bytes(void *total, const char *text __attribute__((unused)), size_t size) {
    *(size_t *)total += size;
}

static srk_status compare_and_write(const srk_fight *const *fights, size_t count, size_t *bytes) {
    srk_comparison *comparison;
    *bytes = 0;
    srk_status status = srk_comparison_new(fights, count, &comparison, NULL);
    if (status == SRK_OK)
        status = srk_comparison_write_svg(comparison, count_bytes, bytes);
    if (status == SRK_OK)
        status = srk_comparison_write_html(comparison, "Title", NULL, count_bytes, bytes);
    srk_comparison_free(comparison);
    return status;
}

TEST(any_allocation_may_fail) {
    heap memory = {0};
    srk_context *context = context_on_folder(ALLOCATOR(&memory));
    played all[] = {play_text(context, BUSY_FIGHT, "rqg", true),
                    play_text(context, BUSY_FIGHT, "rq3-house", true),
                    play_text(context, BUSY_FIGHT, "dex-ranks", true)};
    const srk_fight *fights[] = {all[0].fight, all[1].fight, all[2].fight};
    long held = memory.blocks;
    size_t whole, bytes;
    assert_int_equal(compare_and_write(fights, 3, &whole), SRK_OK);
    for (long allowed = 0;; allowed++) {
        refuse_one(&memory, allowed);
        srk_status status = compare_and_write(fights, 3, &bytes);
        assert_int_equal(memory.blocks, held);
        assert_int_equal(status, memory.refused ? SRK_ERROR_MEMORY : SRK_OK);
        if (status == SRK_OK)
            break;
    }
    assert_int_equal(bytes, whole);
    refuse_none(&memory);
    for (size_t i = 0; i < 3; i++)
        free_played(all[i]);
    srk_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(what_ends_on_a_strike_rank_is_usable_on_it),
        PROGRAM_TEST(a_happening_closes_a_window_from_the_next_strike_rank),
        PROGRAM_TEST(a_window_may_depend_on_the_clock_alone),
        PROGRAM_TEST(watching_windows_changes_nothing_under_any_shipped_rules),
        PROGRAM_TEST(a_round_that_is_told_again_counts_once),
        PROGRAM_TEST(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
