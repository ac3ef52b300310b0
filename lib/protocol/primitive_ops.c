/* Operations that need no script. */
#include "protocol/protocol.h"

enum { MAX_PERCENT = 10000, MAX_MODIFIERS = 100, MAX_SIDES = 1000000, MAX_DICE = 100000 };

/* In the order of srk_modifier_kind. */
static const char *const modifier_kinds[] = {"cap", "add", "divide", "add_last", NULL};

static srk_status modify(srk_call *call) {
    const json_t *given = srk__get(call->request, "modifiers");
    srk_modifier modifiers[MAX_MODIFIERS];
    for (size_t i = 0; i < json_array_size(given); i++) {
        const json_t *modifier = json_array_get(given, i);
        modifiers[i] = (srk_modifier){
            .label = srk__get_text(modifier, "label"),
            .kind = (srk_modifier_kind)srk__get_choice(modifier, "kind", modifier_kinds, 0),
            .amount = srk__get_int(modifier, "amount", 0),
        };
        if (modifiers[i].kind == SRK_MODIFIER_DIVIDE && modifiers[i].amount < 1) {
            srk__fail(call->error, SRK_ERROR_USAGE, "a divisor must be 1 or more, not %d",
                      modifiers[i].amount);
            return srk__in_field(call->fault, SRK_ERROR_USAGE, "modifiers[%zu].amount", i);
        }
    }
    int skill = srk__get_int(call->request, "skill", 0);
    srk__json_number(call->reply, "percent", srk_modify(skill, modifiers, json_array_size(given)));
    return SRK_OK;
}

static srk_status roll(srk_call *call) {
    const json_t *sides = srk__get(call->request, "sides");
    srk_dice dice = srk_dice_seed(srk__get_unsigned(call->request, "seed", 0),
                                  srk__get_unsigned(call->request, "stream", 0));
    srk__json_list(call->reply, "rolls");
    for (size_t i = 0; i < json_array_size(sides); i++) {
        int size = srk__int_value(json_array_get(sides, i));
        srk__json_object(call->reply, NULL);
        srk__json_number(call->reply, "sides", size);
        srk__json_number(call->reply, "value", srk_dice_roll(&dice, size));
        srk__json_end_object(call->reply);
    }
    srk__json_end_list(call->reply);
    return SRK_OK;
}

static const srk_json_shape percent = {
    .types = SRK_JSON_WHOLE, .min = -MAX_PERCENT, .max = MAX_PERCENT};

static const srk_member modifier_fields[] = {
    {"label", &srk__text_shape, false},
    {"kind", SRK_ONE_OF(modifier_kinds), true},
    {"amount", &percent, true},
    {0},
};

static const srk_member chance_fields[] = {
    {"skill", &percent, true},
    {"modifiers", SRK_LIST_OF(SRK_OBJECT(modifier_fields), MAX_MODIFIERS), false},
    {0},
};

static const srk_member dice_fields[] = {
    {"seed", &srk__seed_shape, true},
    {"stream", &srk__seed_shape, false},
    {"sides", SRK_LIST_OF(SRK_WHOLE(1, MAX_SIDES), MAX_DICE), true},
    {0},
};

const srk_op srk__primitive_ops[] = {
    {"timeline", srk__order_plans, srk__timeline_fields},
    {"chance", modify, chance_fields},
    {"dice", roll, dice_fields},
    {0},
};
