/* Giving a fighter another name throughout a fight file, and leaving all else as it was typed. */
#include <string.h>

#include "language/write.h"
#include "scenario/scenario.h"

typedef struct renaming {
    const srk_context *context;
    const srk_scenario_settings *settings;
    srk_span text;
    srk_outline before;
    const char *who; /* As declared. */
    char to[SRK_NAME_SIZE];
} renaming;

/* What follows the old name: "", or " 2" for a member. NULL for a name that is to stay, as is one
 * that a `rename` line gave him. */
static const char *ending_of(const renaming *self, const srk_outline_name *name) {
    size_t size = strlen(self->who);
    const char *own = name->named->name;
    if (name->declared != self->who || strncmp(own, self->who, size) != 0)
        return NULL;
    return !own[size] || srk__text_to_int(own + size + 1, &(int){0}) ? own + size : NULL;
}

static void rewrite(const renaming *self, bool quoted, srk_buffer *out) {
    const char *rest = self->text.text;
    for (size_t i = 0; i < self->before.names.count; i++) {
        const srk_outline_name *name = &self->before.names.items[i];
        const char *ending = ending_of(self, name);
        if (!ending)
            continue;
        srk__buffer_write(out, rest, (size_t)(name->written.text - rest));
        rest = name->written.text + name->written.size;
        srk_list whole = {0};
        srk__list_add(&whole, "%s%s", self->to, ending);
        if (quoted)
            srk__write_name(whole.text, srk__buffer_write, out);
        else
            srk__buffer_write(out, whole.text, whole.size);
    }
    srk__buffer_write(out, rest, (size_t)(self->text.text + self->text.size - rest));
}

/* The new text must name the same fighters in the same places. */
static srk_status check(const renaming *self, const srk_buffer *text, srk_error *error) {
    if (text->failed)
        return srk__fail_memory(error);
    srk_outline after = {0};
    srk_status status = srk__outline_read(self->context, srk__span_of(srk__buffer_text(text)),
                                          self->settings, &after, error);
    bool same = after.names.count == self->before.names.count;
    for (size_t i = 0; same && i < after.names.count; i++)
        same = after.names.items[i].named->owner_id == self->before.names.items[i].named->owner_id;
    srk__outline_clear(&after);
    if (status != SRK_OK || same)
        return status;
    return srk__fail_input(error, SRK_MISTAKE_DUPLICATE,
                           "the name '%s' would change what another line means", self->to);
}

static srk_status find_declared(renaming *self, const char *who, srk_error *error) {
    if (self->before.scenario->is_save)
        return srk__fail_input(error, SRK_MISTAKE_OTHER,
                               "this is a save, so open it and say a 'rename' line");
    for (size_t i = 0; i < self->before.lines.count; i++) {
        const srk_outline_line *line = &self->before.lines.items[i];
        if (line->command.name && line->command.kind == SRK_DO_FIGHTER &&
            srk__name_equal(line->who, who)) {
            self->who = line->who;
            return SRK_OK;
        }
    }
    return srk__fail_input(error, SRK_MISTAKE_UNKNOWN_FIGHTER,
                           "this text declares no fighter or group called '%.200s'", who);
}

static srk_status rename_in(renaming *self, const char *who, srk_buffer *out, srk_error *error) {
    SRK_TRY(srk__outline_read(self->context, self->text, self->settings, &self->before, error));
    SRK_TRY(find_declared(self, who, error));
    if (srk__name_is_plain(self->to)) {
        rewrite(self, false, out);
        srk_status status = check(self, out, error);
        if (status != SRK_ERROR_INPUT)
            return status;
        srk__buffer_free(out);
    }
    rewrite(self, true, out);
    return check(self, out, error);
}

srk_status srk__rename_in_text(const srk_context *context, srk_span text,
                               const srk_scenario_settings *settings, const char *who,
                               const char *to, srk_buffer *renamed, srk_error *error) {
    renaming self = {.context = context, .settings = settings, .text = text};
    SRK_TRY(srk__tidy_name(to, SRK_MAX_NAME, "the new name", self.to, error));
    srk_status status = rename_in(&self, who, renamed, error);
    srk__outline_clear(&self.before);
    return status;
}
