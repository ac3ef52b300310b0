#include "protocol/command.h"

/* In the order of srk_command_kind. */
static const char *const kinds[] = {
    "fighter",   "weapon", "spell", "round",  "statement", "usually", "again",
    "happening", "fails",  "next",  "roll",   "finish",    "dice",    "put",
    "force",     "cancel", "add",   "remove", NULL,
};
_Static_assert(SRK_COUNT(kinds) == SRK_COMMAND_REMOVE + 1, "every kind needs its name");

/* Which numbers make sense is for the command's own checks to say. */
static const srk_shape number_shape = {.types = SRK_JSON_WHOLE, .min = 0, .max = INT32_MAX};

static const srk_member deed_fields[] = {
    {"verb", &srk_text_shape, true},
    {"parameters", &srk_values_shape, false},
    {0},
};

static const srk_member roll_fields[] = {
    {"sides", &number_shape, true},
    {"value", &number_shape, true},
    {0},
};

static const srk_member command_fields[] = {
    {"kind", SRK_ONE_OF(kinds), true},
    {"at", &number_shape, false},
    {"who", &srk_text_shape, false},
    {"name", &srk_text_shape, false},
    {"number", &number_shape, false},
    {"nth", &number_shape, false},
    {"stats", &srk_values_shape, false},
    {"deeds", SRK_LIST_OF(SRK_OBJECT(deed_fields), 0), false},
    {"rolls", SRK_LIST_OF(SRK_OBJECT(roll_fields), 0), false},
    {0},
};

const srk_shape srk_command_shape = {.types = SRK_JSON_OBJECT, .members = command_fields};

static srk_field field_from(const char *key, const json_t *value) {
    if (json_is_string(value))
        return (srk_field){.key = key, .type = SRK_TYPE_TEXT, .text = json_string_value(value)};
    if (json_is_boolean(value))
        return (srk_field){.key = key, .type = SRK_TYPE_FLAG, .number = json_is_true(value)};
    return (srk_field){.key = key, .type = SRK_TYPE_NUMBER, .number = srk_int_value(value)};
}

/* Each of these leaves an empty list NULL, as a field that a command does not use must be. */

static srk_status read_fields(srk_call *call, json_t *object, const srk_field **fields,
                              size_t *count) {
    if (json_object_size(object) == 0)
        return SRK_OK;
    srk_field *items = srk_call_allocate(call, json_object_size(object), sizeof *items);
    if (!items)
        return SRK_ERROR_MEMORY;
    *fields = items;
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value) {
        items[(*count)++] = field_from(key, value);
    }
    return SRK_OK;
}

static srk_status read_deeds(srk_call *call, const json_t *list, srk_command *command) {
    command->deed_count = json_array_size(list);
    if (command->deed_count == 0)
        return SRK_OK;
    srk_deed *deeds = srk_call_allocate(call, command->deed_count, sizeof *deeds);
    if (!deeds)
        return SRK_ERROR_MEMORY;
    command->deeds = deeds;
    for (size_t i = 0; i < command->deed_count; i++) {
        const json_t *deed = json_array_get(list, i);
        deeds[i].verb = srk_get_text(deed, "verb");
        SRK_TRY(read_fields(call, srk_get(deed, "parameters"), &deeds[i].parameters,
                            &deeds[i].parameter_count));
    }
    return SRK_OK;
}

static srk_status read_rolls(srk_call *call, const json_t *list, srk_command *command) {
    command->roll_count = json_array_size(list);
    if (command->roll_count == 0)
        return SRK_OK;
    srk_roll *rolls = srk_call_allocate(call, command->roll_count, sizeof *rolls);
    if (!rolls)
        return SRK_ERROR_MEMORY;
    command->rolls = rolls;
    for (size_t i = 0; i < command->roll_count; i++) {
        const json_t *roll = json_array_get(list, i);
        rolls[i] = (srk_roll){srk_get_int(roll, "sides", 0), srk_get_int(roll, "value", 0)};
    }
    return SRK_OK;
}

srk_status srk_command_from_json(srk_call *call, const json_t *object, srk_command *command) {
    *command = (srk_command){
        .kind = (srk_command_kind)(SRK_COMMAND_FIGHTER + srk_get_choice(object, "kind", kinds, 0)),
        .at = srk_get_int(object, "at", 0),
        .who = srk_get_text(object, "who"),
        .name = srk_get_text(object, "name"),
        .number = srk_get_int(object, "number", 0),
        .nth = srk_get_int(object, "nth", 0),
    };
    SRK_TRY(read_fields(call, srk_get(object, "stats"), &command->stats, &command->stat_count));
    SRK_TRY(read_deeds(call, srk_get(object, "deeds"), command));
    return read_rolls(call, srk_get(object, "rolls"), command);
}

void srk_reply_deed(srk_buffer *reply, const char *key, const srk_deed *deed) {
    srk_reply_object(reply, key);
    srk_reply_text(reply, "verb", deed->verb);
    srk_reply_object(reply, "parameters");
    for (size_t i = 0; i < deed->parameter_count; i++) {
        const srk_field *field = &deed->parameters[i];
        /* The key is a script's word, and may need escapes. */
        srk_reply_text(reply, NULL, field->key);
        srk_buffer_write(reply, ":", 1);
        if (field->type == SRK_TYPE_FLAG)
            srk_reply_flag(reply, NULL, field->number);
        else if (field->type == SRK_TYPE_NUMBER)
            srk_reply_number(reply, NULL, field->number);
        else
            srk_reply_text(reply, NULL, field->text);
    }
    srk_reply_end_object(reply);
    srk_reply_end_object(reply);
}
