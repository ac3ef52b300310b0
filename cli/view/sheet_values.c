/* The values on a sheet, in words. They go by their shapes, so a house rule's own show too. */
#include "view/view.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *text_at(const srk_data *object, const char *key) {
    const srk_data *member = srk_data_get(object, key);
    return member ? member->text : NULL;
}

int number_at(const srk_data *object, const char *key, int otherwise) {
    const srk_data *member = srk_data_get(object, key);
    bool has_number = member && (member->kind == SRK_DATA_NUMBER || member->kind == SRK_DATA_FLAG);
    return has_number ? member->number : otherwise;
}

bool is_gauge(const srk_data *value) {
    return number_at(value, "now", SRK_NONE) != SRK_NONE &&
           number_at(value, "max", SRK_NONE) != SRK_NONE;
}

style gauge_style(const srk_data *gauge) {
    int now = number_at(gauge, "now", 0);
    if (now >= number_at(gauge, "max", 0))
        return STYLE_PLAIN;
    return now > 0 ? STYLE_WARNING : STYLE_BAD;
}

/* A ruleset may put a stat on the sheet under the name that fights use, in place of its key. */
char *sheet_label(const srk_rules *rules, srk_type owner, const char *key) {
    char *label = format_string("%s", key);
    for (char *gap = label; (gap = strchr(gap, '_'));)
        *gap = ' ';
    const srk_stat_info *stat;
    for (size_t i = 0; (stat = srk_rules_stat(rules, i)); i++) {
        const char *name = stat->names.items[0];
        if (stat->owner == owner && (strcmp(stat->key, key) == 0 || strcasecmp(name, label) == 0)) {
            free(label);
            return format_string("%s", name);
        }
    }
    return label;
}

char *value_in_words(const srk_rules *rules, srk_type owner, const srk_data *value) {
    if (value->kind == SRK_DATA_TEXT)
        return format_string("%s", value->text);
    if (value->kind == SRK_DATA_NUMBER)
        return format_string("%d", value->number);
    if (value->kind == SRK_DATA_FLAG)
        return format_string("%s", value->number ? "yes" : "no");
    if (is_gauge(value) && value->count == 2)
        return format_string("%d/%d", number_at(value, "now", 0), number_at(value, "max", 0));
    char *words = format_string("%s", "");
    for (size_t i = 0; i < value->count; i++) {
        char *item = member_in_words(rules, owner, &value->items[i]);
        char *longer = format_string("%s%s%s", words, i > 0 ? ", " : "", item);
        free(item);
        free(words);
        words = longer;
    }
    return words;
}

char *member_in_words(const srk_rules *rules, srk_type owner, const srk_data *member) {
    char *label = sheet_label(rules, owner, member->key ? member->key : "");
    char *value = value_in_words(rules, owner, member), *words;
    const char *gap = *label ? " " : "";
    if (member->kind == SRK_DATA_FLAG && member->key)
        words = format_string("%s%s", member->number ? "" : "not ", label);
    else if (member->items && !(is_gauge(member) && member->count == 2))
        words = format_string("%s%s(%s)", label, gap, value);
    else
        words = format_string("%s%s%s", label, gap, value);
    free(label);
    free(value);
    return words;
}

char *condition_in_words(const srk_data *condition, int this_round) {
    const char *text = text_at(condition, "text"), *when = text_at(condition, "when");
    int round = number_at(condition, "round", SRK_NONE), sr = number_at(condition, "sr", SRK_NONE);
    const char *link = number_at(condition, "under_way", false) ? "due on" : "until";
    text = text ? text : "";
    if (sr == SRK_NONE && round == SRK_NONE)
        return format_string("%s", text);
    if (sr == SRK_NONE)
        return format_string("%s, %s the end of round %d", text, link, round);
    char *time = format_time(when, 0, sr);
    char *words = round == SRK_NONE || round == this_round
                      ? format_string("%s, %s %s", text, link, time)
                      : format_string("%s, %s %s of round %d", text, link, time, round);
    free(time);
    return words;
}
