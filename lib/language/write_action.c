/* One action or happening: the first of its verb's forms that says it, and says nothing else. */
#include <stdlib.h>
#include <string.h>

#include "language/write.h"

/* A deed, and the form that is being tried for it. */
typedef struct wording {
    const srk_line_writer *out;
    bool happening;
    const srk_deed *deed;
    const srk_verb *verb;
    const srk_form *form;
} wording;

srk_status srk__find_verb(const srk_line_writer *out, bool happening, const char *name,
                          const srk_verb **verb) {
    srk_verbs verbs = srk__verbs_of(out->rules, happening);
    *verb = srk__verbs_find(verbs, name);
    if (*verb)
        return SRK_OK;
    srk_nearest nearest = srk__nearest_to(name);
    srk_list known = {0};
    for (size_t i = 0; i < verbs.count; i++) {
        srk__nearest_offer(&nearest, verbs.items[i].info.name);
        srk__list_add(&known, "%s", verbs.items[i].info.name);
    }
    bool listed = !nearest.best && known.size > 0;
    srk__fail(out->error, SRK_ERROR_INPUT, "%s has no %s called '%.*s'%s%s", out->rules->info.name,
              happening ? "happening" : "action", SRK_SHOW(srk__span_of(name)),
              listed ? "; it has " : "", listed ? known.text : "");
    srk__error_suggest(out->error, nearest.best);
    return srk__classify(out->error, SRK_MISTAKE_UNKNOWN_WORD, SRK_ERROR_INPUT);
}

/* The form's parameter or flag of that key, or NULL. */
static const srk_form_part *part_of(const srk_form *form, const char *key) {
    static const srk_form_part flag = {.domain.type = SRK_TYPE_FLAG};
    for (const srk_form_group *group = form->groups; group < form->groups + form->group_count;
         group++) {
        if (group->flag && strcmp(group->flag, key) == 0)
            return &flag;
        for (size_t i = 0; i < group->part_count; i++)
            if (group->parts[i].key && strcmp(group->parts[i].key, key) == 0)
                return &group->parts[i];
    }
    return NULL;
}

/* Reads text such as "4.5" as the next whole number. */
static bool read_half(const srk_field *field, srk_field *rounded) {
    size_t digits =
        field->type == SRK_TYPE_TEXT && field->text ? strspn(field->text, "0123456789") : 0;
    if (digits < 1 || digits > 6 || strcmp(field->text + digits, ".5") != 0)
        return false;
    *rounded =
        (srk_field){field->key, SRK_TYPE_NUMBER, (int)strtol(field->text, NULL, 10) + 1, NULL};
    return true;
}

static srk_status check_key(const wording *w, const char *key) {
    srk_nearest nearest = srk__nearest_to(key);
    for (size_t i = 0; i < w->verb->info.parameter_count; i++) {
        if (strcmp(w->verb->info.parameters[i].key, key) == 0)
            return SRK_OK;
        srk__nearest_offer(&nearest, w->verb->info.parameters[i].key);
    }
    srk__fail(w->out->error, SRK_ERROR_INPUT, "'%s' has no parameter called '%.*s'%s%s",
              w->verb->info.name, SRK_SHOW(srk__span_of(key)),
              nearest.best ? "" : "; it goes: ", nearest.best ? "" : w->verb->info.forms.items[0]);
    srk__error_suggest(w->out->error, nearest.best);
    return srk__classify(w->out->error, SRK_MISTAKE_UNKNOWN_WORD, SRK_ERROR_INPUT);
}

static const srk_field *find_parameter(const srk_deed *deed, const char *key) {
    for (size_t i = 0; key && i < deed->parameter_count; i++)
        if (strcmp(deed->parameters[i].key, key) == 0)
            return &deed->parameters[i];
    return NULL;
}

static bool is_unset_flag(const srk_field *field) {
    return field->type == SRK_TYPE_FLAG && field->number == 0;
}

static srk_status check_parameter(const wording *w, const srk_field *field, srk_checked *value) {
    const srk_form_part *part = part_of(w->form, field->key);
    if (!part)
        return srk__fail(w->out->error, SRK_ERROR_INPUT,
                         "'%s' has no form with both '%s' and the other parameters given",
                         w->verb->info.name, field->key);
    srk_list label = {0};
    srk__list_add(&label, "the '%s' of '%s'", field->key, w->verb->info.name);
    srk_field rounded;
    bool half = part->halves && read_half(field, &rounded);
    SRK_TRY(
        srk__check_field(half ? &rounded : field, &part->domain, label.text, value, w->out->error));
    value->half = half;
    return SRK_OK;
}

static bool is_given(const wording *w, const srk_form_group *group) {
    const srk_field *flag = find_parameter(w->deed, group->flag);
    bool given = group == w->form->groups || (flag && !is_unset_flag(flag));
    for (size_t i = 0; i < group->part_count; i++)
        given |= find_parameter(w->deed, group->parts[i].key) != NULL;
    return given;
}

/* A name goes without quotes only if a word calls for it, nothing follows it that could make it a
 * longer name, and it is not a word that could stand there. */
static bool may_be_bare(const wording *w, const srk_form_group *group, size_t index,
                        const char *name) {
    if (index == 0 || !group->parts[index - 1].word || index + 1 < group->part_count)
        return false;
    while (++group < w->form->groups + w->form->group_count)
        if (is_given(w, group))
            return false;
    srk_verbs verbs = srk__verbs_of(w->out->rules, w->happening);
    return !srk__forms_have_word(verbs, w->form, srk__span_of(name), false);
}

static srk_status write_group(const wording *w, const srk_form_group *group,
                              srk_intended_deed *intended) {
    if (group->flag)
        srk__intended_deed_add(intended, group->flag,
                               &(srk_checked){.type = SRK_TYPE_FLAG, .number = 1});
    for (size_t i = 0; i < group->part_count; i++) {
        const srk_form_part *part = &group->parts[i];
        const srk_field *field = find_parameter(w->deed, part->key);
        if (part->word) {
            srk__buffer_format(w->out->line, " %s", part->word);
            continue;
        }
        if (!field)
            return srk__fail(w->out->error, SRK_ERROR_INPUT,
                             "'%s' needs the parameter '%s'; it goes: %s", w->verb->info.name,
                             part->key, w->verb->info.forms.items[w->form - w->verb->forms]);
        srk_checked value;
        SRK_TRY(check_parameter(w, field, &value));
        srk__write_value(w->out, &value,
                         value.type != SRK_TYPE_TEXT && may_be_bare(w, group, i, value.text));
        srk__intended_deed_add(intended, part->key, &value);
    }
    return SRK_OK;
}

static srk_status write_form(const wording *w, srk_intended_deed *intended) {
    size_t start = w->out->line->bytes.count;
    for (size_t i = 0; i < w->deed->parameter_count; i++) {
        const srk_field *field = &w->deed->parameters[i];
        srk_checked value;
        if (!is_unset_flag(field) || part_of(w->form, field->key))
            SRK_TRY(check_parameter(w, field, &value));
    }
    for (size_t i = 0; i < w->form->group_count; i++)
        if (is_given(w, &w->form->groups[i]))
            SRK_TRY(write_group(w, &w->form->groups[i], intended));
    if (w->out->line->failed)
        return srk__fail_memory(w->out->error);
    return srk__verify_written(w->out, intended, srk__buffer_text(w->out->line) + start + 1);
}

/* How many of the deed's parameters a form has. */
static size_t count_known(const wording *w) {
    size_t count = 0;
    for (size_t i = 0; i < w->deed->parameter_count; i++)
        count += part_of(w->form, w->deed->parameters[i].key) != NULL;
    return count;
}

static srk_status try_form(const wording *w) {
    size_t start = w->out->line->bytes.count;
    srk_intended_deed intended = {.happening = w->happening,
                                  .verb = w->verb,
                                  .arena = {.allocator = w->out->line->allocator}};
    srk_status status = write_form(w, &intended);
    srk__arena_clear(&intended.arena);
    if (status != SRK_OK)
        w->out->line->bytes.count = start;
    return status;
}

/* If no form will do, the error is that of the one which came nearest. */
static srk_status try_forms(wording *w) {
    srk_line_writer quiet = {w->out->rules, w->out->line, NULL};
    wording trial = *w;
    trial.out = &quiet;
    w->form = w->verb->forms;
    for (size_t i = 0; i < w->verb->info.forms.count; i++) {
        trial.form = &w->verb->forms[i];
        srk_status status = try_form(&trial);
        if (status == SRK_OK)
            return SRK_OK;
        if (status == SRK_ERROR_MEMORY)
            return srk__fail_memory(w->out->error);
        if (count_known(&trial) > count_known(w))
            w->form = trial.form;
    }
    return try_form(w);
}

srk_status srk__write_deed(const srk_line_writer *out, bool happening, const srk_deed *deed) {
    if (!deed->verb)
        return srk__fail(out->error, SRK_ERROR_USAGE, "a deed's `verb` is NULL");
    SRK_TRY(srk__check_fields(out, deed->parameters, deed->parameter_count, "parameters"));
    wording w = {.out = out, .happening = happening, .deed = deed};
    SRK_TRY(srk__find_verb(out, happening, deed->verb, &w.verb));
    if (w.verb->info.forms.count == 0)
        return srk__fail(out->error, SRK_ERROR_INPUT, "only the rules can bring about '%s'",
                         w.verb->info.name);
    for (size_t i = 0; i < deed->parameter_count; i++) {
        const srk_field *field = &deed->parameters[i];
        SRK_TRY(check_key(&w, field->key));
        if (find_parameter(deed, field->key) != field)
            return srk__fail(out->error, SRK_ERROR_INPUT, "the '%s' of '%s' is given twice",
                             field->key, w.verb->info.name);
    }
    return try_forms(&w);
}
