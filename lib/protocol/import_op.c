/* The `import` operation. */
#include <string.h>

#include "protocol/protocol.h"

static void add_note(srk_buffer *reply, const srk_import_note *note) {
    static const char *const kinds[] = {
        [SRK_IMPORT_ASSUMED] = "assumed",
        [SRK_IMPORT_DIFFERS] = "differs",
        [SRK_IMPORT_LEFT_OUT] = "left_out",
        [SRK_IMPORT_PRINTED] = "printed",
    };
    srk__json_object(reply, NULL);
    srk__json_text(reply, "kind", kinds[note->kind]);
    srk__json_text(reply, "file", note->file);
    if (note->line)
        srk__json_number(reply, "line", note->line);
    srk__json_text(reply, "fighter", note->fighter);
    srk__json_text(reply, "message", note->message);
    srk__json_end_object(reply);
}

srk_status srk__import_text(srk_call *call) {
    const char *pasted = srk__get_text(call->request, "text");
    srk_import_text text = {srk__get_text(call->request, "name"), pasted, strlen(pasted)};
    srk_import_settings settings = {.rules = srk__get_text(call->request, "rules")};
    srk_import *imported;
    SRK_TRY(srk__call_make_context(call));
    SRK_TRY(srk_import_new(call->request_context->context, &text, 1, &settings, &imported,
                           call->error));
    srk__json_text(call->reply, "text", srk_import_about(imported)->lines);
    srk__json_words(call->reply, "fighters", srk_import_about(imported)->fighters);
    srk__json_list(call->reply, "notes");
    for (size_t i = 0; srk_import_note_at(imported, i); i++)
        add_note(call->reply, srk_import_note_at(imported, i));
    srk__json_end_list(call->reply);
    srk_import_free(imported);
    return SRK_OK;
}

const srk_member srk__import_fields[] = {
    {"text", &srk__text_shape, true},      {"name", &srk__text_shape, false},
    {"rules", &srk__text_shape, false},    {"scripts", &srk__scripts_shape, false},
    {"limits", &srk__limits_shape, false}, {0},
};
