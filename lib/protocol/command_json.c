/* Commands and deeds, to and from JSON. */
#include <stdlib.h>

#include "protocol/protocol.h"

/* In the order of srk_command_kind. */
static const char *const kinds[] = {
    "fighter", "weapon", "spell",    "round",  "statement", "usually", "again", "happening",
    "fails",   "next",   "roll",     "finish", "dice",      "put",     "force", "cancel",
    "add",     "remove", "location", "set",    "rename",    NULL,
};
_Static_assert(SRK_COUNT(kinds) == SRK_COMMAND_RENAME + 1, "every kind needs its name");

/* Which numbers make sense is for the command's own checks to say. */
static const srk_json_shape number_shape = {.types = SRK_JSON_WHOLE, .min = 0, .max = INT32_MAX};

static const srk_json_shape parameter_shape = {
    .types = SRK_JSON_TEXT | SRK_JSON_WHOLE | SRK_JSON_HALF | SRK_JSON_FLAG,
    .min = -INT32_MAX,
    .max = INT32_MAX,
};

static const srk_member deed_fields[] = {
    {"verb", &srk__text_shape, true},
    {"parameters", SRK_MAP_OF(&parameter_shape), false},
    {0},
};

const srk_json_shape srk__deeds_shape = {.types = SRK_JSON_LIST, .each = SRK_OBJECT(deed_fields)};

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
    {"action_id", SRK_WHOLE(1, INT32_MAX), false},
    {"id", &srk__text_shape, false},
    {"like", &srk__text_shape, false},
    {"to", &srk__text_shape, false},
    {"stats", &srk__values_shape, false},
    {"deeds", &srk__deeds_shape, false},
    {"rolls", SRK_LIST_OF(SRK_OBJECT(roll_fields), 0), false},
    {0},
};

const srk_json_shape srk__command_shape = {.types = SRK_JSON_OBJECT, .members = command_fields};

/* A number with a half becomes text, which is NULL if memory ran out. */
static srk_field field_from(srk_call *call, const char *key, const json_t *value) {
    if (json_is_string(value))
        return (srk_field){.key = key, .type = SRK_TYPE_TEXT, .text = json_string_value(value)};
    if (json_is_boolean(value))
        return (srk_field){.key = key, .type = SRK_TYPE_FLAG, .number = json_is_true(value)};
    int whole = srk__int_value(value);
    if (whole == json_number_value(value))
        return (srk_field){.key = key, .type = SRK_TYPE_NUMBER, .number = whole};
    const char *sign = json_number_value(value) < 0 ? "-" : "";
    return (srk_field){.key = key,
                       .type = SRK_TYPE_TEXT,
                       .text = srk__arena_format(&call->arena, "%s%d.5", sign, abs(whole))};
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
        srk_field field = items[(*count)++] = field_from(call, key, value);
        if (field.type == SRK_TYPE_TEXT && !field.text)
            return srk__fail_memory(call->error);
    }
    return SRK_OK;
}

srk_status srk__deeds_from_json(srk_call *call, const json_t *list, srk_command *command) {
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

/* srk_command keeps `like`, `to`, `id` and `action_id` in members that have other uses, so it
 * could not tell which of the two was meant. */
static srk_status check_members(const json_t *object, srk_command_kind kind, srk_error *error) {
    bool is_ruling = kind >= SRK_COMMAND_PUT && kind <= SRK_COMMAND_CANCEL;
    bool takes_id = kind <= SRK_COMMAND_SPELL || kind == SRK_COMMAND_ADD || kind == SRK_COMMAND_SET;
    bool by_id = is_ruling && srk__get(object, "action_id");
    const struct {
        const char *key;
        bool allowed, needed;
    } members[] = {
        {"action_id", is_ruling, false},
        {"id", takes_id, false},
        {"like", kind == SRK_COMMAND_ADD, false},
        {"to", kind == SRK_COMMAND_RENAME, kind == SRK_COMMAND_RENAME},
        {"stats", kind != SRK_COMMAND_RENAME, false},
        {"who", kind != SRK_COMMAND_ADD && !by_id, is_ruling && !by_id},
        {"name", !by_id, false},
        {"nth", !by_id, false},
        {"deeds", !by_id, false},
    };
    for (size_t i = 0; i < SRK_COUNT(members); i++) {
        bool given = srk__get(object, members[i].key) != NULL;
        if (given ? !members[i].allowed : members[i].needed)
            return srk__fail(error, SRK_ERROR_USAGE, "the command '%s'%s %s `%s`",
                             srk__get_text(object, "kind"), by_id ? " with `action_id`" : "",
                             given ? "does not use" : "needs", members[i].key);
    }
    if (srk__get(object, "id") && srk__get(srk__get(object, "stats"), "id"))
        return srk__fail(error, SRK_ERROR_USAGE, "`id` is given twice, once among the `stats`");
    return SRK_OK;
}

static srk_status add_stat(srk_call *call, const char *key, const char *text,
                           srk_command *command) {
    if (!text)
        return SRK_OK;
    srk_field *stats = srk__call_allocate(call, command->stat_count + 1, sizeof *stats);
    if (!stats)
        return SRK_ERROR_MEMORY;
    srk__copy_bytes(stats, command->stats, command->stat_count * sizeof *stats);
    stats[command->stat_count++] = (srk_field){.key = key, .type = SRK_TYPE_TEXT, .text = text};
    command->stats = stats;
    return SRK_OK;
}

srk_status srk__command_from_json(srk_call *call, const json_t *object, srk_command *command) {
    *command = (srk_command){
        .kind = (srk_command_kind)(SRK_COMMAND_FIGHTER + srk__get_choice(object, "kind", kinds, 0)),
        .at = srk__get_int(object, "at", 0),
        .who = srk__get_text(object, srk__get(object, "like") ? "like" : "who"),
        .name = srk__get_text(object, "name"),
        .number = srk__get_int(object, "number", 0),
        .nth = srk__get_int(object, "nth", srk__get_int(object, "action_id", 0)),
    };
    SRK_TRY(check_members(object, command->kind, call->error));
    SRK_TRY(read_fields(call, srk__get(object, "stats"), &command->stats, &command->stat_count));
    SRK_TRY(add_stat(call, "id", srk__get_text(object, "id"), command));
    SRK_TRY(add_stat(call, "name", srk__get_text(object, "to"), command));
    SRK_TRY(srk__deeds_from_json(call, srk__get(object, "deeds"), command));
    return read_rolls(call, srk__get(object, "rolls"), command);
}

void srk__reply_deed(srk_buffer *reply, const char *key, const srk_deed *deed) {
    srk__json_object(reply, key);
    srk__json_text(reply, "verb", deed->verb);
    srk__json_object(reply, "parameters");
    for (size_t i = 0; i < deed->parameter_count; i++)
        srk__json_field(reply, &deed->parameters[i]);
    srk__json_end_object(reply);
    srk__json_end_object(reply);
}
