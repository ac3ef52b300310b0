/* The stats of a fighter, a weapon or a spell. */
#include "language/read.h"

#include <string.h>

#include "language/write.h"

static srk_status refuse_key(const srk_line_writer *out, srk_type owner, const char *key) {
    srk_nearest nearest = srk__nearest_to(key);
    srk_list known = {0};
    for (size_t i = 0; i < out->rules->stat_count; i++) {
        const srk_stat_info *stat = &out->rules->stats[i];
        if (stat->owner != owner)
            continue;
        srk__list_add(&known, "%s", stat->names.items[0]);
        for (size_t j = 0; j < stat->names.count; j++)
            srk__nearest_offer(&nearest, stat->names.items[j]);
        srk__nearest_offer(&nearest, stat->key);
    }
    bool listed = !nearest.best && known.size > 0;
    srk__fail(out->error, SRK_ERROR_INPUT, "a %s has no stat called '%.*s'%s%s",
              srk__type_name(owner), SRK_SHOW(srk__span_of(key)), listed ? "; the stats are " : "",
              listed ? known.text : "");
    srk__error_suggest(out->error, nearest.best);
    return srk__classify(out->error, SRK_MISTAKE_UNKNOWN_WORD, SRK_ERROR_INPUT);
}

/* Whether the stat's name and a bare value could be read as the longer name of another stat. */
static bool begins_another(const srk_rules *rules, const srk_stat_info *stat) {
    char key[SRK_NAME_SIZE];
    size_t size = srk__word_key(srk__span_of(stat->names.items[0]), key);
    for (const srk_stat_info *other = rules->stats; other < rules->stats + rules->stat_count;
         other++) {
        for (size_t i = 0; other->owner == stat->owner && i < other->names.count; i++) {
            char longer[SRK_NAME_SIZE];
            if (srk__word_key(srk__span_of(other->names.items[i]), longer) > size &&
                memcmp(longer, key, size) == 0 && longer[size] == ' ')
                return true;
        }
    }
    return false;
}

static srk_status check_once(const srk_line_writer *out, const srk_stat_info *stat,
                             const srk_field *first, const srk_field *field) {
    for (; first < field; first++)
        if (srk__find_stat_called(out->rules, stat->owner, first->key) == stat)
            return srk__fail_input(out->error, SRK_MISTAKE_DUPLICATE,
                                   "the stat '%s' is given twice", stat->names.items[0]);
    return SRK_OK;
}

static srk_status write_id(const srk_line_writer *out, const srk_field *field) {
    srk__buffer_add(out->line, "id");
    if (field->type == SRK_TYPE_NUMBER && !field->text) {
        srk__buffer_format(out->line, " \"%d\"", field->number);
        return SRK_OK;
    }
    srk_checked value;
    SRK_TRY(srk__check_field(field, &(srk_domain){.type = SRK_TYPE_TEXT}, "the stat 'id'", &value,
                             out->error));
    if (strcmp(value.text, field->text) != 0)
        return srk__fail_input(
            out->error, SRK_MISTAKE_BAD_VALUE,
            "an id must come back as it was given, so it can have only single spaces between "
            "words, plain quotes and dashes, and nothing invisible");
    srk__write_value(out, &value, false);
    return SRK_OK;
}

static srk_status write_stat(const srk_line_writer *out, srk_type owner, const srk_command *command,
                             const srk_field *field) {
    const srk_stat_info *stat = srk__find_stat_called(out->rules, owner, field->key);
    if (!stat && owner != SRK_TYPE_LOCATION && strcmp(field->key, "id") == 0)
        return write_id(out, field);
    if (!stat)
        return refuse_key(out, owner, field->key);
    SRK_TRY(check_once(out, stat, command->stats, field));

    srk_list label = {0};
    srk__list_add(&label, "the stat '%s'", stat->names.items[0]);
    bool clears = field->type == SRK_TYPE_FLAG && field->number == 0;
    const srk_domain *domain = clears && command->kind == SRK_COMMAND_SET
                                   ? &(srk_domain){.type = SRK_TYPE_FLAG}
                                   : &stat->domain;
    srk_checked value;
    SRK_TRY(srk__check_field(field, domain, label.text, &value, out->error));
    srk__buffer_format(out->line, "%s%s", clears ? "not " : "", stat->names.items[0]);
    if (value.type != SRK_TYPE_FLAG)
        srk__write_value(out, &value, *value.text && !begins_another(out->rules, stat));
    return SRK_OK;
}

srk_status srk__write_stats(const srk_line_writer *out, srk_type owner,
                            const srk_command *command) {
    SRK_TRY(srk__check_fields(out, command->stats, command->stat_count, "stats"));
    for (size_t i = 0; i < command->stat_count; i++) {
        srk__buffer_add(out->line, i == 0 ? ": " : ", ");
        SRK_TRY(write_stat(out, owner, command, &command->stats[i]));
    }
    return SRK_OK;
}
