/* The stats of a fighter, a weapon or a spell. */
#include "language/read.h"

#include <string.h>

#include "language/write.h"

static bool is_called(const srk_stat_info *stat, const char *name) {
    for (size_t i = 0; i < stat->names.count; i++)
        if (srk__word_equal(srk__span_of(stat->names.items[i]), srk__span_of(name)))
            return true;
    return false;
}

/* A key wins over another stat's name. */
static const srk_stat_info *find_stat(const srk_rules *rules, srk_type owner, const char *key) {
    const srk_stat_info *named = NULL;
    for (const srk_stat_info *stat = rules->stats; stat < rules->stats + rules->stat_count;
         stat++) {
        if (stat->owner == owner && strcmp(stat->key, key) == 0)
            return stat;
        if (stat->owner == owner && !named && is_called(stat, key))
            named = stat;
    }
    return named;
}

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
              srk__stats_noun(owner), SRK_SHOW(srk__span_of(key)), listed ? "; the stats are " : "",
              listed ? known.text : "");
    srk__error_suggest(out->error, nearest.best);
    return SRK_ERROR_INPUT;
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
        if (find_stat(out->rules, stat->owner, first->key) == stat)
            return srk__fail(out->error, SRK_ERROR_INPUT, "the stat '%s' is given twice",
                             stat->names.items[0]);
    return SRK_OK;
}

srk_status srk__write_stats(const srk_line_writer *out, srk_type owner,
                            const srk_command *command) {
    SRK_TRY(srk__check_fields(out, command->stats, command->stat_count, "stats"));
    const char *separator = ":";
    for (size_t i = 0; i < command->stat_count; i++) {
        const srk_field *field = &command->stats[i];
        const srk_stat_info *stat = find_stat(out->rules, owner, field->key);
        if (!stat)
            return refuse_key(out, owner, field->key);
        SRK_TRY(check_once(out, stat, command->stats, field));
        srk_list label = {0};
        srk__list_add(&label, "the stat '%s'", stat->names.items[0]);
        srk_checked value;
        SRK_TRY(srk__check_field(field, &stat->domain, label.text, &value, out->error));
        if (value.type == SRK_TYPE_FLAG && value.number == 0)
            continue;
        srk__buffer_format(out->line, "%s %s", separator, stat->names.items[0]);
        if (value.type != SRK_TYPE_FLAG)
            srk__write_value(out, &value, *value.text && !begins_another(out->rules, stat));
        separator = ",";
    }
    return SRK_OK;
}
