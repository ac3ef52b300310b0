/* The value of a stat or a parameter. */
#include <stdio.h>
#include <string.h>

#include "core/dice.h"
#include "language/parser.h"
#include "language/write.h"

srk_status srk__check_fields(const srk_line_writer *out, const srk_field *fields, size_t count,
                             const char *label) {
    if (count > 0 && !fields)
        return srk__fail(out->error, SRK_ERROR_USAGE, "`%s` is NULL, but its count is %zu", label,
                         count);
    for (size_t i = 0; i < count; i++)
        if (!fields[i].key)
            return srk__fail(out->error, SRK_ERROR_USAGE, "`%s[%zu]` has no key", label, i);
    return SRK_OK;
}

static bool is_textual(srk_type type) {
    return type != SRK_TYPE_FLAG && type != SRK_TYPE_NUMBER;
}

static srk_status refuse(const srk_domain *domain, const char *label, const char *given,
                         srk_error *error) {
    srk_list wanted = srk__domain_describe(domain);
    return srk__fail_input(error, SRK_MISTAKE_BAD_VALUE, "%s must be %s, not %s", label,
                           domain->type == SRK_TYPE_FLAG ? "true or false" : wanted.text, given);
}

static srk_status check_type(const srk_field *field, const srk_domain *domain, const char *label,
                             srk_error *error) {
    static const char *const types[] = {"a flag", "a number",  "a choice", "text",
                                        "dice",   "a fighter", "a weapon", "a spell"};
    if ((size_t)field->type >= SRK_COUNT(types))
        return srk__fail(error, SRK_ERROR_USAGE, "%s has the type %d, which is no srk_type", label,
                         (int)field->type);
    /* A fraction can only be given as text, and is better shown than called that. */
    bool is_fraction = field->type == SRK_TYPE_TEXT && field->text && strchr(field->text, '.') &&
                       !field->text[strspn(field->text, "-0123456789.")];
    if (field->type != domain->type && !(field->type == SRK_TYPE_TEXT && is_textual(domain->type)))
        return refuse(domain, label, is_fraction ? field->text : types[field->type], error);
    if (is_textual(field->type) && (!field->text || field->number != 0))
        return srk__fail(error, SRK_ERROR_USAGE, "%s must have `text`, and no `number`", label);
    if (!is_textual(field->type) && field->text)
        return srk__fail(error, SRK_ERROR_USAGE, "%s must have `number`, and no `text`", label);
    return SRK_OK;
}

static bool is_dice(const char *text) {
    srk_dice_expr expr;
    return strlen(text) < SRK_DICE_SIZE && srk__dice_expr_parse(text, &expr);
}

static srk_status check_text(const srk_domain *domain, const char *label, char text[SRK_NAME_SIZE],
                             srk_error *error) {
    if (domain->type == SRK_TYPE_DICE ? is_dice(text) : domain->type != SRK_TYPE_CHOICE)
        return SRK_OK;
    srk_nearest nearest = srk__nearest_to(text);
    for (size_t i = 0; i < domain->choices.count; i++) {
        const char *choice = domain->choices.items[i];
        if (srk__word_equal(srk__span_of(choice), srk__span_of(text))) {
            (void)snprintf(text, SRK_NAME_SIZE, "%s", choice);
            return SRK_OK;
        }
        srk__nearest_offer(&nearest, choice);
    }
    srk_list given = {0};
    srk__list_add(&given, "'%.*s'", SRK_SHOW(srk__span_of(text)));
    refuse(domain, label, given.text, error);
    srk__error_suggest(error, nearest.best);
    return SRK_ERROR_INPUT;
}

srk_status srk__check_field(const srk_field *field, const srk_domain *domain, const char *label,
                            srk_checked *checked, srk_error *error) {
    SRK_TRY(check_type(field, domain, label, error));
    *checked = (srk_checked){.type = domain->type, .number = field->number};
    if (is_textual(domain->type)) {
        size_t most = domain->type == SRK_TYPE_FIGHTER ? SRK_MAX_MEMBER_NAME : SRK_MAX_NAME;
        SRK_TRY(srk__tidy_name(field->text, most, label, checked->text, error));
        return check_text(domain, label, checked->text, error);
    }
    if (domain->type == SRK_TYPE_FLAG ||
        (field->number >= domain->min && field->number <= domain->max))
        return SRK_OK;
    srk_list given = {0};
    srk__list_add(&given, "%d", field->number);
    return refuse(domain, label, given.text, error);
}

void srk__write_value(const srk_line_writer *out, const srk_checked *value, bool bare) {
    srk__buffer_add(out->line, " ");
    if (value->type == SRK_TYPE_NUMBER)
        srk__buffer_format(out->line, value->half ? "%d.5" : "%d", value->number - value->half);
    else if (value->type == SRK_TYPE_CHOICE || value->type == SRK_TYPE_DICE ||
             (bare && srk__name_is_word(value->text)))
        srk__buffer_add(out->line, value->text);
    else
        srk__write_name(value->text, srk__buffer_write, out->line);
}
