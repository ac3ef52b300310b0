/* Events as JSON: from the program, and from events made by hand. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

/* `wanted` has ' in place of ". */
static void assert_json(const srk_event *event, const char *wanted) {
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    assert_int_equal(srk_event_write_json(event, write_to_file, stream), SRK_OK);
    fclose(stream);
    for (char *quote = text; (quote = strchr(quote, '"'));)
        *quote = '\'';
    assert_string_equal(text, wanted);
    free(text);
}

static srk_event blank(srk_event_kind kind, const char *name) {
    return (srk_event){
        .kind = kind, .name = name, .start = SRK_NONE, .from = SRK_NONE, .to = SRK_NONE};
}

static srk_event full_blow(void) {
    static const srk_term terms[] = {{"DEX", "dex", "rqg", 0}, {"haste", NULL, NULL, -1}};
    static const srk_defence defences[] = {{.name = "dodge"},
                                           {.name = "parry", .closed = "no weapon"}};
    static const srk_modifier modifiers[] = {{"aimed", SRK_MODIFIER_DIVIDE, 2}};
    static const srk_chance chances[] = {{"attack", "A", 70, 35, modifiers, 1},
                                         {"dodge", "B", SRK_NONE, SRK_NONE, NULL, 0}};
    static const srk_field details[] = {{"aimed", SRK_TYPE_FLAG, 1, NULL}};
    srk_event event = blank(SRK_EVENT_ACT, "act");
    event.round = 1;
    event.start = 4;
    event.sr = 3;
    event.simultaneous = true;
    event.terms = terms;
    event.defences = defences;
    event.chances = chances;
    event.term_count = event.defence_count = event.chance_count = 2;
    event.details = details;
    event.detail_count = 1;
    return event;
}

TEST(absent_fields_are_left_out) {
    srk_event event = blank(SRK_EVENT_NOTE, "note");
    assert_json(&event, "{'event':'note','round':0}");
    event.sr = SRK_NONE;
    assert_json(&event, "{'event':'note','round':0}");
}

TEST(a_blow_explains_itself) {
    srk_event event = full_blow();
    assert_json(&event, "{'event':'act','round':1,'sr':3,'simultaneous':true,'start':4,'terms':["
                        "{'label':'DEX','sr':0,'name':'dex','script':'rqg'},"
                        "{'label':'haste','sr':-1}],'arithmetic':'from 4 + DEX 0 - haste 1',"
                        "'defences':['dodge'],'closed':{'parry':'no weapon'},'chances':["
                        "{'name':'attack','fighter':'A','skill':70,'percent':35,"
                        "'modifiers':[{'label':'aimed','kind':'divide','amount':2}],"
                        "'arithmetic':'35% = skill 70, x1/2 aimed'},"
                        "{'name':'dodge','fighter':'B','modifiers':[]}],'details':{'aimed':true}}");
}

TEST(a_blow_with_no_open_defence_has_an_empty_list) {
    srk_event event = blank(SRK_EVENT_ACT, "act");
    event.defences = &(srk_defence){.name = "parry", .closed = "surprised"};
    assert_json(&event, "{'event':'act','round':0,'defences':[]}");
    event.defence_count = 1;
    assert_json(&event, "{'event':'act','round':0,'defences':[],'closed':{'parry':'surprised'}}");
}

TEST(a_reports_fields_never_replace_standard_ones) {
    srk_event event = blank(SRK_EVENT_REPORT, "roll");
    event.details = (srk_field[]){{"chance", SRK_TYPE_NUMBER, 65, NULL},
                                  {"event", SRK_TYPE_TEXT, 0, "act"},
                                  {"sr", SRK_TYPE_FLAG, 0, NULL}};
    event.detail_count = 3;
    assert_json(&event,
                "{'event':'roll','round':0,'chance':65,'details':{'event':'act','sr':false}}");
}

/* Parses every line, and returns a new reference to the last event of a kind. */
static json_t *last_printed(const char *lines, const char *kind) {
    json_t *found = NULL;
    for (const char *end; (end = strchr(lines, '\n')); lines = end + 1) {
        json_t *event = json_loadb(lines, (size_t)(end - lines), JSON_REJECT_DUPLICATES, NULL);
        assert_non_null(event);
        bool wanted = strcmp(json_string_value(json_object_get(event, "event")), kind) == 0;
        json_decref(wanted ? found : event);
        found = wanted ? event : found;
    }
    assert_string_equal(lines, "");
    assert_non_null(found);
    return found;
}

static void assert_field(const json_t *event, const char *key, const char *wanted) {
    const char *found = json_string_value(json_object_get(event, key));
    assert_string_equal(found ? found : "(absent)", wanted);
}

TEST(awkward_text_stays_text) {
    write_file("my.lua", "return { on = { round_start = function() print('\"a\"\\n\\\\') end } }");
    write_file("my.fight", "rules rqg+my\nfighter O'Hara \\ <b>%s</b> 虎: DEX 13, SIZ 12\n"
                           "  weapon sword: SR 3\nfighter Post: DEX 3\n"
                           "round\nO'Hara \\ <b>%s</b> 虎: attack Post\n");
    const char *out = output_of("strikerank run my.fight --json");
    json_t *act = last_printed(out, "act"), *print = last_printed(out, "print");
    assert_field(act, "actor", "O'Hara \\ <b>%s</b> 虎");
    assert_int_equal(json_integer_value(json_object_get(act, "sr")), 2 + 2 + 3);
    assert_field(print, "text", "\"a\"\n\\");
    json_decref(act);
    json_decref(print);
}

TEST(a_refusal_has_its_code) {
    json_t *refused = last_printed(
        output_of("strikerank run duel.fight --json --option round_length=6"), "refused");
    assert_field(refused, "actor", "Asta");
    assert_field(refused, "action", "attack");
    assert_field(refused, "code", "does_not_fit");
    assert_null(json_object_get(refused, "sr"));
    json_decref(refused);
}

TEST(a_spell_that_is_no_blow_has_no_defences) {
    json_t *act = last_printed(
        output_of("(cat duel.fight; echo round; echo Asta: cast Heal 1) | strikerank run - --json"),
        "act");
    assert_field(act, "spell", "Heal");
    assert_null(json_object_get(act, "defences"));
    json_decref(act);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(absent_fields_are_left_out),
        PROGRAM_TEST(a_blow_explains_itself),
        PROGRAM_TEST(a_blow_with_no_open_defence_has_an_empty_list),
        PROGRAM_TEST(a_reports_fields_never_replace_standard_ones),
        PROGRAM_TEST(awkward_text_stays_text),
        PROGRAM_TEST(a_refusal_has_its_code),
        PROGRAM_TEST(a_spell_that_is_no_blow_has_no_defences),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
