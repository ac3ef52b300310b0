/* Events as JSON. */
#include "fight/event_json.h"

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

static void add_unless_zero(srk_buffer *json, const char *key, int number) {
    if (number != 0)
        srk__json_number_if_any(json, key, number);
}

void srk__json_refusal(srk_buffer *json, srk_refusal code, const char *reason) {
    srk__json_text(json, "code", refusal_names[code]);
    srk__json_text(json, "reason", reason);
}

void srk__json_sum(srk_buffer *json, const srk_sum *sum) {
    add_unless_zero(json, "origin", sum->origin);
    srk__json_flag_if_set(json, "counts_down", sum->counts_down);
    srk__json_number_if_any(json, "start", sum->start);
    srk__json_list(json, "terms");
    for (const srk_term *term = sum->terms; term < sum->terms + sum->term_count; term++) {
        srk__json_object(json, NULL);
        srk__json_text(json, "label", term->label);
        srk__json_number(json, "sr", term->sr);
        srk__json_text(json, "name", term->name);
        srk__json_text(json, "script", term->script);
        srk__json_end_object(json);
    }
    srk__json_end_list(json);
    srk_buffer words = {.allocator = json->allocator};
    srk_write_sum(sum, srk__buffer_write, &words);
    srk__json_document(json, "arithmetic", &words);
}

/* An object that is begun by its first member, and is left out if it has none. */
static void begin_once(srk_buffer *json, const char *key, bool *begun) {
    if (!*begun)
        srk__json_object(json, key);
    *begun = true;
}

/* Either why each defence is closed, or who else would make it. */
static void add_defence_notes(srk_buffer *json, const srk_event *event, bool reasons) {
    bool begun = false;
    for (size_t i = 0; i < event->defence_count; i++) {
        const char *note = reasons ? event->defences[i].closed : event->defences[i].by;
        if (note)
            begin_once(json, reasons ? "closed" : "defenders", &begun);
        srk__json_text(json, event->defences[i].name, note);
    }
    if (begun)
        srk__json_end_object(json);
}

static void add_defences(srk_buffer *json, const srk_event *event) {
    srk__json_list(json, "defences");
    for (size_t i = 0; i < event->defence_count; i++)
        if (!event->defences[i].closed)
            srk__json_text(json, NULL, event->defences[i].name);
    srk__json_end_list(json);
    add_defence_notes(json, event, true);
    add_defence_notes(json, event, false);
}

static void add_chance(srk_buffer *json, const srk_chance *chance, srk_thresholds thresholds) {
    srk__json_object(json, NULL);
    srk__json_text(json, "name", chance->name);
    srk__json_text(json, "fighter", chance->fighter);
    srk__json_number_if_any(json, "skill", chance->skill);
    srk__json_number_if_any(json, "percent", chance->percent);
    bool begun = false;
    for (size_t i = 0; i < thresholds.count; i++) {
        begin_once(json, "thresholds", &begun);
        srk__json_number(json, thresholds.items[i].name, thresholds.items[i].roll);
    }
    if (begun)
        srk__json_end_object(json);
    srk__json_list(json, "modifiers");
    for (size_t i = 0; i < chance->modifier_count; i++) {
        srk__json_object(json, NULL);
        srk__json_text(json, "label", chance->modifiers[i].label);
        srk__json_text(json, "kind", modifier_names[chance->modifiers[i].kind]);
        srk__json_number(json, "amount", chance->modifiers[i].amount);
        srk__json_end_object(json);
    }
    srk__json_end_list(json);
    if (chance->skill != SRK_NONE || chance->modifier_count > 0) {
        srk_buffer words = {.allocator = json->allocator};
        srk_write_chance(chance, srk__buffer_write, &words);
        srk__json_document(json, "arithmetic", &words);
    }
    srk__json_end_object(json);
}

void srk__json_field(srk_buffer *json, const srk_field *field) {
    if (field->type == SRK_TYPE_FLAG)
        srk__json_flag(json, field->key, field->number);
    else if (field->type != SRK_TYPE_NUMBER)
        srk__json_text(json, field->key, field->text);
    else if (field->text)
        srk__json_raw(json, field->key, field->text);
    else
        srk__json_number(json, field->key, field->number);
}

/* A report's own fields stand beside the standard ones. */
static bool is_on_top(const srk_event *event, const char *key) {
    return event->kind == SRK_EVENT_REPORT &&
           srk__words_index((srk_words){standard_fields, SRK_COUNT(standard_fields)}, key) < 0;
}

static void add_details(srk_buffer *json, const srk_event *event) {
    for (size_t i = 0; i < event->detail_count; i++)
        if (is_on_top(event, event->details[i].key))
            srk__json_field(json, &event->details[i]);
    bool begun = false;
    for (size_t i = 0; i < event->detail_count; i++) {
        if (is_on_top(event, event->details[i].key))
            continue;
        begin_once(json, "details", &begun);
        srk__json_field(json, &event->details[i]);
    }
    if (begun)
        srk__json_end_object(json);
}

/* A report may have a field of its own with such a name, and that one wins. */
static bool is_taken(const srk_event *event, const char *key) {
    return event->kind == SRK_EVENT_REPORT && srk_event_detail(event, key);
}

static void add_host_id(srk_buffer *json, const srk_event *event, const char *key, const char *id) {
    if (id && !is_taken(event, key))
        srk__json_text(json, key, id);
}

void srk__json_event(srk_buffer *json, const char *key, const srk_event *event) {
    srk__json_object(json, key);
    srk__json_text(json, "event", event->name);
    srk__json_number(json, "round", event->round);
    add_unless_zero(json, "stage", event->stage);
    add_unless_zero(json, "sr", event->sr);
    srk__json_text(json, "when", event->when);
    srk__json_text(json, "actor", event->actor);
    srk__json_text(json, "action", event->action);
    srk__json_text(json, "target", event->target);
    srk__json_text(json, "weapon", event->weapon);
    srk__json_text(json, "spell", event->spell);
    add_host_id(json, event, "actor_id", event->actor_id);
    add_host_id(json, event, "target_id", event->target_id);
    add_host_id(json, event, "weapon_id", event->weapon_id);
    add_host_id(json, event, "spell_id", event->spell_id);
    srk__json_text(json, "text", event->text);
    srk__json_number_if_any(json, "from", event->from);
    srk__json_number_if_any(json, "to", event->to);
    srk__json_flag_if_set(json, "simultaneous", event->simultaneous);
    srk__json_flag_if_set(json, "failed", event->failed);
    srk__json_flag_if_set(json, "ruling", event->ruling);
    srk__json_flag_if_set(json, "between_rounds",
                          event->between_rounds && !is_taken(event, "between_rounds"));
    srk__json_refusal(json, event->code, event->reason);
    srk__json_text(json, "ban", event->ban);
    srk__json_text(json, "ban_script", event->ban_script);
    srk_sum sum = srk_event_sum(event);
    if (sum.start != SRK_NONE)
        srk__json_sum(json, &sum);
    /* A blow has the list even when no defence arises. */
    if (event->defences)
        add_defences(json, event);
    if (event->chance_count > 0) {
        srk__json_list(json, "chances");
        for (size_t i = 0; i < event->chance_count; i++)
            add_chance(json, &event->chances[i],
                       event->thresholds ? event->thresholds[i] : (srk_thresholds){0});
        srk__json_end_list(json);
    }
    add_details(json, event);
    add_unless_zero(json, "id", event->id);
    add_unless_zero(json, "line", event->line);
    srk__json_end_object(json);
}

void srk__json_events(srk_buffer *json, const char *key, const srk_fight *fight, size_t from) {
    srk__json_list(json, key);
    for (size_t i = from; i < srk_fight_event_count(fight) && !json->failed; i++)
        srk__json_event(json, NULL, srk_fight_event(fight, i));
    srk__json_end_list(json);
}

srk_status srk_event_write_json(const srk_event *event, srk_writer writer, void *user) {
    if (!event || !writer)
        return SRK_ERROR_USAGE;
    /* An event does not know its context. */
    srk_allocator allocator = srk__allocator_or_default(NULL);
    srk_buffer json = {.allocator = &allocator};
    srk__json_event(&json, NULL, event);
    return srk__json_send(&json, writer, user);
}
