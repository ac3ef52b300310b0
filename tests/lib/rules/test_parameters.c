/* The parameters of actions and happenings, as data. */
#include <string.h>

#include "support.h"

static void assert_parameter(const srk_parameter_info *parameter, const char *key, srk_type type,
                             bool required) {
    assert_string_equal(parameter->key, key);
    assert_int_equal(parameter->domain.type, type);
    assert_int_equal(parameter->required, required);
}

static void each_key_is_listed_once_with_all_that_any_form_allows(void **state) {
    set_script("house", "return { extends = false, happenings = {\n"
                        "  jeers = { help = 'h', clauses = { loud = 'out loud' }, says = {\n"
                        "    'jeers <target> <times:2-5> [<tone:sly|crude>]',\n"
                        "    'mocks <target> [<times:1-3>] [<tone:crude|dry>]' } },\n"
                        "  sighs = { help = 'h', says = 'sighs' } } }");
    fixture at = start_fight(state, "house", NULL, "");
    const srk_verb_info *jeers = srk_rules_happening(at.rules, 0);
    assert_int_equal(jeers->parameter_count, 4);
    assert_parameter(&jeers->parameters[0], "target", SRK_TYPE_FIGHTER, true);
    assert_parameter(&jeers->parameters[1], "times", SRK_TYPE_NUMBER, false);
    assert_parameter(&jeers->parameters[2], "tone", SRK_TYPE_CHOICE, false);
    assert_parameter(&jeers->parameters[3], "out_loud", SRK_TYPE_FLAG, false);
    assert_int_equal(jeers->parameters[1].domain.min, 1);
    assert_int_equal(jeers->parameters[1].domain.max, 5);
    assert_int_equal(jeers->parameters[2].domain.choices.count, 3);
    assert_string_equal(jeers->parameters[2].domain.choices.items[2], "dry");
    assert_int_equal(srk_rules_happening(at.rules, 1)->parameter_count, 0);
    end_fight(&at);
}

static void a_cast_needs_only_its_spell(void **state) {
    fixture at = start_fight(state, "rqg", NULL, "");
    const srk_verb_info *cast;
    for (size_t i = 0; strcmp((cast = srk_rules_action(at.rules, i))->name, "cast") != 0;)
        i++;
    assert_parameter(&cast->parameters[0], "spell", SRK_TYPE_SPELL, true);
    assert_parameter(&cast->parameters[1], "points", SRK_TYPE_NUMBER, false);
    assert_parameter(&cast->parameters[2], "target", SRK_TYPE_FIGHTER, false);
    end_fight(&at);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_is_listed_once_with_all_that_any_form_allows),
        cmocka_unit_test(a_cast_needs_only_its_spell),
    };
    return RUN_TESTS(tests);
}
