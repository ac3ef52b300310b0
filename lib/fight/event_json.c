/* Events as JSON values, for documents that embed them. */
#include "fight/event_json.h"

#include <string.h>

#include "base/base.h"
#include "base/json.h"

/* The fields that mean the same in every event, which a report may therefore not take. */
static const char *const standard_fields[] = {
    "event",  "round",  "stage",       "sr",     "when",      "actor",        "action",  "target",
    "weapon", "spell",  "text",        "from",   "to",        "simultaneous", "failed",  "code",
    "reason", "start",  "terms",       "closed", "id",        "defences",     "chances", "details",
    "line",   "origin", "counts_down", "ruling", "defenders",
};

static const char *const refusal_names[] = {
    [SRK_REFUSAL_DOES_NOT_FIT] = "does_not_fit",
    [SRK_REFUSAL_NO_SLOT] = "no_slot",
    [SRK_REFUSAL_FORBIDDEN] = "forbidden",
    [SRK_REFUSAL_UNDEFINED] = "undefined",
};

static const char *const modifier_names[] = {
    [SRK_MODIFIER_CAP] = "cap",
    [SRK_MODIFIER_ADD] = "add",
    [SRK_MODIFIER_DIVIDE] = "divide",
    [SRK_MODIFIER_ADD_LAST] = "add_last",
};

/* Jansson takes over `value` even when it fails, and accepts NULL for either argument. So values
 * are built without checks, and one flag remembers whether anything was lost. */
static json_t *set(bool *whole, json_t *object, const char *key, json_t *value) {
    if (json_object_set_new(object, key, value) == 0)
        return value;
    *whole = false;
    return NULL;
}

static json_t *append(bool *whole, json_t *array, json_t *value) {
    if (json_array_append_new(array, value) == 0)
        return value;
    *whole = false;
    return NULL;
}

static void set_text(bool *whole, json_t *object, const char *key, const char *text) {
    if (text)
        set(whole, object, key, json_string(text));
}

static void set_number(bool *whole, json_t *object, const char *key, int number) {
    if (number != SRK_NONE)
        set(whole, object, key, json_integer(number));
}

static void set_unless_zero(bool *whole, json_t *object, const char *key, int number) {
    if (number != 0)
        set_number(whole, object, key, number);
}

static void set_flag(bool *whole, json_t *object, const char *key, bool flag) {
    if (flag)
        set(whole, object, key, json_true());
}

static void set_terms(bool *whole, json_t *object, const srk_event *event) {
    if (event->start == SRK_NONE && event->term_count == 0)
        return;
    if (event->origin)
        set_number(whole, object, "origin", event->origin);
    set_flag(whole, object, "counts_down", event->counts_down);
    set_number(whole, object, "start", event->start);
    json_t *terms = set(whole, object, "terms", json_array());
    for (size_t i = 0; i < event->term_count; i++) {
        json_t *term = append(whole, terms, json_object());
        set_text(whole, term, "label", event->terms[i].label);
        set_number(whole, term, "sr", event->terms[i].sr);
        set_text(whole, term, "name", event->terms[i].name);
        set_text(whole, term, "script", event->terms[i].script);
    }
}

static void set_defences(bool *whole, json_t *object, const srk_event *event) {
    /* A blow has the list even when no defence arises. */
    if (!event->defences)
        return;
    json_t *open = set(whole, object, "defences", json_array());
    json_t *closed = NULL;
    for (size_t i = 0; i < event->defence_count; i++) {
        const srk_defence *defence = &event->defences[i];
        if (!defence->closed) {
            append(whole, open, json_string(defence->name));
            continue;
        }
        if (!closed)
            closed = set(whole, object, "closed", json_object());
        set_text(whole, closed, defence->name, defence->closed);
    }
}

static void set_defenders(bool *whole, json_t *object, const srk_event *event) {
    json_t *defenders = NULL;
    for (size_t i = 0; i < event->defence_count; i++) {
        const srk_defence *defence = &event->defences[i];
        if (defence->by && !defenders)
            defenders = set(whole, object, "defenders", json_object());
        set_text(whole, defenders, defence->name, defence->by);
    }
}

static void fill_chance(bool *whole, json_t *object, const srk_chance *chance) {
    set_text(whole, object, "name", chance->name);
    set_text(whole, object, "fighter", chance->fighter);
    set_number(whole, object, "skill", chance->skill);
    set_number(whole, object, "percent", chance->percent);
    json_t *modifiers = set(whole, object, "modifiers", json_array());
    for (size_t i = 0; i < chance->modifier_count; i++) {
        json_t *modifier = append(whole, modifiers, json_object());
        set_text(whole, modifier, "label", chance->modifiers[i].label);
        set_text(whole, modifier, "kind", modifier_names[chance->modifiers[i].kind]);
        set_number(whole, modifier, "amount", chance->modifiers[i].amount);
    }
}

static void set_chances(bool *whole, json_t *object, const srk_event *event) {
    if (event->chance_count == 0)
        return;
    json_t *chances = set(whole, object, "chances", json_array());
    for (size_t i = 0; i < event->chance_count; i++)
        fill_chance(whole, append(whole, chances, json_object()), &event->chances[i]);
}

static bool is_standard(const char *key) {
    for (size_t i = 0; i < SRK_COUNT(standard_fields); i++)
        if (strcmp(key, standard_fields[i]) == 0)
            return true;
    return false;
}

static json_t *field_value(const srk_field *field) {
    if (field->type == SRK_TYPE_FLAG)
        return json_boolean(field->number);
    if (field->type == SRK_TYPE_NUMBER)
        return field->text ? json_real(field->number - 0.5) : json_integer(field->number);
    return json_string(field->text);
}

static void set_details(bool *whole, json_t *object, const srk_event *event) {
    json_t *nested = NULL;
    for (size_t i = 0; i < event->detail_count; i++) {
        const srk_field *field = &event->details[i];
        bool on_top = event->kind == SRK_EVENT_REPORT && !is_standard(field->key);
        if (!on_top && !nested)
            nested = set(whole, object, "details", json_object());
        set(whole, on_top ? object : nested, field->key, field_value(field));
    }
}

json_t *srk__event_to_json(const srk_event *event) {
    json_t *object = json_object();
    bool whole = true;
    set_text(&whole, object, "event", event->name);
    set_number(&whole, object, "round", event->round);
    set_unless_zero(&whole, object, "stage", event->stage);
    set_unless_zero(&whole, object, "sr", event->sr);
    set_text(&whole, object, "when", event->when);
    set_text(&whole, object, "actor", event->actor);
    set_text(&whole, object, "action", event->action);
    set_text(&whole, object, "target", event->target);
    set_text(&whole, object, "weapon", event->weapon);
    set_text(&whole, object, "spell", event->spell);
    set_text(&whole, object, "actor_id", event->actor_id);
    set_text(&whole, object, "target_id", event->target_id);
    set_text(&whole, object, "weapon_id", event->weapon_id);
    set_text(&whole, object, "spell_id", event->spell_id);
    set_text(&whole, object, "text", event->text);
    set_number(&whole, object, "from", event->from);
    set_number(&whole, object, "to", event->to);
    set_flag(&whole, object, "simultaneous", event->simultaneous);
    set_flag(&whole, object, "failed", event->failed);
    set_flag(&whole, object, "ruling", event->ruling);
    set_flag(&whole, object, "between_rounds", event->between_rounds);
    set_text(&whole, object, "code", refusal_names[event->code]);
    set_text(&whole, object, "reason", event->reason);
    set_terms(&whole, object, event);
    set_defences(&whole, object, event);
    set_defenders(&whole, object, event);
    set_chances(&whole, object, event);
    set_details(&whole, object, event);
    set_unless_zero(&whole, object, "id", event->id);
    set_unless_zero(&whole, object, "line", event->line);
    if (whole)
        return object;
    json_decref(object);
    return NULL;
}

srk_status srk_event_write_json(const srk_event *event, srk_writer writer, void *user) {
    if (!event || !writer)
        return SRK_ERROR_USAGE;
    return srk__json_write(srk__event_to_json(event), writer, user);
}
