/* Commands and deeds, to and from JSON. */
#include "protocol/protocol.h"

/* In the order of srk_command_kind. */
static const char *const kinds[] = {
    "fighter",   "weapon", "spell", "round",  "statement", "usually", "again",
    "happening", "fails",  "next",  "roll",   "finish",    "dice",    "put",
    "force",     "cancel", "add",   "remove", NULL,
};
_Static_assert(SRK_COUNT(kinds) == SRK_COMMAND_REMOVE + 1, "every kind needs its name");

/* Which numbers make sense is for the command's own checks to say. */
static const srk_json_shape number_shape = {.types = SRK_JSON_WHOLE, .min = 0, .max = INT32_MAX};

static const srk_member deed_fields[] = {
    {"verb", &srk__text_shape, true},
    {"parameters", &srk__values_shape, false},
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
    {"who", &srk__text_shape, false},
    {"name", &srk__text_shape, false},
    {"number", &number_shape, false},
    {"nth", &number_shape, false},
    {"stats", &srk__values_shape, false},
    {"deeds", SRK_LIST_OF(SRK_OBJECT(deed_fields), 0), false},
    {"rolls", SRK_LIST_OF(SRK_OBJECT(roll_fields), 0), false},
    {0},
};

const srk_json_shape srk__command_shape = {.types = SRK_JSON_OBJECT, .members = command_fields};

static srk_field field_from(const char *key, const json_t *value) {
    if (json_is_string(value))
        return (srk_field){.key = key, .type = SRK_TYPE_TEXT, .text = json_string_value(value)};
    if (json_is_boolean(value))
        return (srk_field){.key = key, .type = SRK_TYPE_FLAG, .number = json_is_true(value)};
    return (srk_field){.key = key, .type = SRK_TYPE_NUMBER, .number = srk__int_value(value)};
}

/* Each of these leaves an empty list NULL, as a field that a command does not use must be. */

static srk_status read_fields(srk_call *call, json_t *object, const srk_field **fields,
                              size_t *count) {
    if (json_object_size(object) == 0)
        return SRK_OK;
    srk_field *items = srk__call_allocate(call, json_object_size(object), sizeof *items);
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
    srk_deed *deeds = srk__call_allocate(call, command->deed_count, sizeof *deeds);
    if (!deeds)
        return SRK_ERROR_MEMORY;
    command->deeds = deeds;
    for (size_t i = 0; i < command->deed_count; i++) {
        const json_t *deed = json_array_get(list, i);
        deeds[i].verb = srk__get_text(deed, "verb");
        SRK_TRY(read_fields(call, srk__get(deed, "parameters"), &deeds[i].parameters,
                            &deeds[i].parameter_count));
    }
    return SRK_OK;
}

static srk_status read_rolls(srk_call *call, const json_t *list, srk_command *command) {
    command->roll_count = json_array_size(list);
    if (command->roll_count == 0)
        return SRK_OK;
    srk_roll *rolls = srk__call_allocate(call, command->roll_count, sizeof *rolls);
    if (!rolls)
        return SRK_ERROR_MEMORY;
    command->rolls = rolls;
    for (size_t i = 0; i < command->roll_count; i++) {
        const json_t *roll = json_array_get(list, i);
        rolls[i] = (srk_roll){srk__get_int(roll, "sides", 0), srk__get_int(roll, "value", 0)};
    }
    return SRK_OK;
}

srk_status srk__command_from_json(srk_call *call, const json_t *object, srk_command *command) {
    *command = (srk_command){
        .kind = (srk_command_kind)(SRK_COMMAND_FIGHTER + srk__get_choice(object, "kind", kinds, 0)),
        .at = srk__get_int(object, "at", 0),
        .who = srk__get_text(object, "who"),
        .name = srk__get_text(object, "name"),
        .number = srk__get_int(object, "number", 0),
        .nth = srk__get_int(object, "nth", 0),
    };
    SRK_TRY(read_fields(call, srk__get(object, "stats"), &command->stats, &command->stat_count));
    SRK_TRY(read_deeds(call, srk__get(object, "deeds"), command));
    return read_rolls(call, srk__get(object, "rolls"), command);
}

void srk__reply_deed(srk_buffer *reply, const char *key, const srk_deed *deed) {
    srk__reply_object(reply, key);
    srk__reply_text(reply, "verb", deed->verb);
    srk__reply_object(reply, "parameters");
    for (size_t i = 0; i < deed->parameter_count; i++) {
        const srk_field *field = &deed->parameters[i];
        /* The key is a script's word, and may need escapes. */
        srk__reply_text(reply, NULL, field->key);
        srk__buffer_write(reply, ":", 1);
        if (field->type == SRK_TYPE_FLAG)
            srk__reply_flag(reply, NULL, field->number);
        else if (field->type == SRK_TYPE_NUMBER)
            srk__reply_number(reply, NULL, field->number);
        else
            srk__reply_text(reply, NULL, field->text);
    }
    srk__reply_end_object(reply);
    srk__reply_end_object(reply);
}
