/* Operations for an editor that keeps a fight as text. */
#include "fight/event_json.h"
#include "protocol/protocol.h"
#include "scenario/scenario.h"

static void add_command(srk_buffer *reply, const srk_outline_line *line) {
    const srk_instruction *command = &line->command;
    srk__json_object(reply, "command");
    srk__json_text(reply, "kind", line->kind);
    srk__json_text(reply, "name", command->name);
    if (command->kind == SRK_DO_FIGHTER)
        srk__json_text(reply, "like", command->subject);
    else if (line->names_owner)
        srk__json_text(reply, "who", command->subject);
    srk__json_number_if_any(reply, "at", command->at ? command->at : SRK_NONE);
    srk__json_number_if_any(reply, "number", command->number ? command->number : SRK_NONE);
    srk__json_text(reply, "id", command->id);
    srk__json_object(reply, "stats");
    for (size_t i = 0; i < command->fields.count; i++)
        srk__json_field(reply, &command->fields.items[i]);
    srk__json_end_object(reply);
    srk__json_end_object(reply);
}

static void add_line(srk_buffer *reply, const srk_outline *outline, const srk_outline_line *line) {
    srk__json_object(reply, NULL);
    srk__json_number(reply, "line", line->number);
    srk__json_text(reply, "kind", line->kind);
    srk__json_text(reply, "who", line->who);
    srk__json_list(reply, "names");
    for (size_t i = 0; i < line->name_count; i++) {
        const srk_outline_name *names = outline->names.items + line->first_name;
        size_t first = 0;
        while (names[first].declared != names[i].declared)
            first++;
        srk__json_text(reply, NULL, first == i ? names[i].declared : NULL);
    }
    srk__json_end_list(reply);
    if (line->comment.text) {
        srk_buffer comment = {.allocator = reply->allocator};
        srk__buffer_write(&comment, line->comment.text, line->comment.size);
        srk__json_document(reply, "comment", &comment);
    }
    if (line->has_command)
        add_command(reply, line);
    srk__json_end_object(reply);
}

static srk_status prepare(srk_call *call, srk_text_reading *reading, srk_span *text) {
    SRK_TRY(srk__runs_prepare(call, reading));
    reading->settings.rules = reading->own[0];
    *text = (srk_span){reading->fight.text, reading->fight.size};
    return SRK_OK;
}

static srk_status outline(srk_call *call) {
    srk_text_reading reading;
    srk_span text;
    SRK_TRY(prepare(call, &reading, &text));
    srk_outline made = {0};
    srk_status status =
        srk__outline_read(reading.fight.context, text, &reading.settings, &made, call->error);
    if (status == SRK_OK) {
        srk__json_text(call->reply, "rules", srk_rules_about(made.scenario->rules)->name);
        srk__json_flag_if_set(call->reply, "save", made.scenario->is_save);
        srk__json_list(call->reply, "lines");
        for (size_t i = 0; i < made.lines.count; i++)
            add_line(call->reply, &made, &made.lines.items[i]);
        srk__json_end_list(call->reply);
    }
    srk__outline_clear(&made);
    return status;
}

static srk_status rename_fighter(srk_call *call) {
    srk_text_reading reading;
    srk_span text;
    SRK_TRY(prepare(call, &reading, &text));
    srk_buffer renamed = {.allocator = call->server->allocator};
    srk_status status = srk__rename_in_text(
        reading.fight.context, text, &reading.settings, srk__get_text(call->request, "who"),
        srk__get_text(call->request, "to"), &renamed, call->error);
    srk__json_document(call->reply, "text", &renamed);
    return status;
}

static const srk_member outline_fields[] = {SRK_TEXT_FIELDS(&srk__text_shape), {0}};
static const srk_member rename_fields[] = {
    SRK_TEXT_FIELDS(&srk__text_shape),
    {"who", &srk__text_shape, true},
    {"to", &srk__text_shape, true},
    {0},
};

const srk_op srk__outline_ops[] = {
    {"outline", outline, outline_fields},
    {"rename", rename_fighter, rename_fields},
    {0},
};
