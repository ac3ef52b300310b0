/* The names that a fight has declared. */
#include "language/parser.h"

#include <stdio.h>
#include <string.h>

/* Hashed as bytes. Names of different types, and different fighters' gear, never meet. */
typedef struct roster_key {
    int type, owner_id;
    char name[SRK_NAME_SIZE];
} roster_key;

static bool is_gear(srk_type type) {
    return type == SRK_TYPE_WEAPON || type == SRK_TYPE_SPELL;
}

static size_t make_key(roster_key *key, srk_type type, int owner_id, srk_span name) {
    key->type = (int)type;
    key->owner_id = is_gear(type) ? owner_id : 0;
    return offsetof(roster_key, name) + srk__word_key(name, key->name);
}

srk_roster srk__roster_in(srk_arena *arena) {
    return (srk_roster){.index = {.arena = arena}};
}

void srk__member_name(const char *group, int number, char name[SRK_NAME_SIZE]) {
    (void)snprintf(name, SRK_NAME_SIZE, "%s %d", group, number);
}

static srk_named *find(const srk_roster *roster, srk_type type, const srk_named *owner,
                       srk_span name) {
    roster_key key;
    size_t size = make_key(&key, type, owner ? owner->group_id : -1, name);
    const srk_map_entry *found = srk__map_find(&roster->index, (const char *)&key, size);
    if (!found && owner && is_gear(type) && owner->owner_id != owner->group_id) {
        key.owner_id = owner->owner_id;
        found = srk__map_find(&roster->index, (const char *)&key, size);
    }
    return found ? roster->entries[found->value] : NULL;
}

const srk_named *srk__roster_find(const srk_roster *roster, srk_type type, const srk_named *owner,
                                  srk_span name) {
    return find(roster, type, owner, name);
}

const srk_named *srk__roster_current(const srk_named *named, srk_line_time now) {
    while (named && named->renamed && !srk__line_time_before(now, named->renamed->since))
        named = named->renamed;
    return named;
}

const srk_named *srk__roster_find_clash(const srk_roster *roster, srk_type type,
                                        const srk_named *owner, srk_span name) {
    const srk_named *found = srk__roster_find(roster, type, owner, name);
    if (!owner || !owner->members || !roster->members_differ)
        return found;
    for (const srk_named *one = owner->next_member; !found && one; one = one->next_member)
        found = srk__roster_find(roster, type, one, name);
    return found;
}

static bool make_room(srk_roster *roster) {
    if (roster->count < roster->capacity)
        return true;
    size_t capacity = roster->capacity * 2 + 16;
    srk_named **entries = srk__arena_allocate(roster->index.arena, capacity * sizeof(srk_named *));
    if (!entries)
        return false;
    srk__copy_bytes(entries, roster->entries, roster->count * sizeof(srk_named *));
    roster->entries = entries;
    roster->capacity = capacity;
    return true;
}

/* If an earlier entry has that name, it is still the one that is found. NULL if memory ran out. */
static srk_named *append(srk_roster *roster, srk_named named) {
    srk_span name = srk__span_of(named.name);
    roster_key key;
    size_t size = make_key(&key, named.type, named.owner_id, name);
    srk_named *entry = srk__arena_copy(roster->index.arena, &named, sizeof named);
    if (!entry || !make_room(roster) ||
        !srk__map_add(&roster->index, (const char *)&key, size, (int)roster->count))
        return NULL;
    roster->entries[roster->count++] = entry;
    if (name.size > roster->longest_name)
        roster->longest_name = name.size;
    return entry;
}

/* The entry of that name, new or not. NULL if memory ran out. */
static srk_named *add(srk_roster *roster, srk_named named) {
    srk_named *entry = find(roster, named.type, &named, srk__span_of(named.name));
    if (entry)
        return entry;
    roster->fighter_count += named.type == SRK_TYPE_FIGHTER && named.members == 0;
    return append(roster, named);
}

static srk_named *find_fighter(const srk_roster *roster, const char *name) {
    return name ? find(roster, SRK_TYPE_FIGHTER, NULL, srk__span_of(name)) : NULL;
}

static bool add_members(srk_roster *roster, srk_named *group) {
    srk_named *last = group;
    for (int i = 1; last && i <= group->members; i++) {
        char name[SRK_NAME_SIZE];
        srk__member_name(group->name, i, name);
        srk_named member = *group;
        member.members = 0;
        member.next_member = NULL;
        member.owner_id = (int)roster->count;
        member.name = srk__arena_string(roster->index.arena, name);
        last = last->next_member = member.name ? add(roster, member) : NULL;
    }
    return last != NULL;
}

static bool copy_gear(srk_roster *roster, const srk_named *model, const srk_named *copy) {
    for (size_t i = 0, count = roster->count; i < count; i++) {
        srk_named gear = *roster->entries[i];
        if (!is_gear(gear.type) ||
            (gear.owner_id != model->owner_id && gear.owner_id != model->group_id))
            continue;
        gear.owner_id = copy->owner_id;
        gear.group_id = copy->group_id;
        if (!add(roster, gear))
            return false;
    }
    return true;
}

static bool add_fighters(srk_roster *roster, const srk_instruction *command, srk_named named) {
    if (find_fighter(roster, named.name))
        return true;
    srk_named *last = find_fighter(roster, command->text);
    named.type = SRK_TYPE_FIGHTER;
    named.members = command->number;
    named.owner_id = (int)roster->count;
    named.group_id = last ? last->group_id : named.owner_id;
    srk_named *added = add(roster, named);
    while (last && last->next_member)
        last = last->next_member;
    if (last)
        last->next_member = added;
    const srk_named *model = find_fighter(roster, command->subject);
    return added && add_members(roster, added) && (!model || copy_gear(roster, model, added));
}

static bool rename_fighter(srk_roster *roster, srk_named *fighter, srk_named named) {
    while (fighter->renamed)
        fighter = fighter->renamed;
    named.type = SRK_TYPE_FIGHTER;
    named.owner_id = fighter->owner_id;
    named.group_id = fighter->group_id;
    fighter->renamed = append(roster, named);
    return fighter->renamed != NULL;
}

static bool add_gear(srk_roster *roster, srk_type type, srk_named *owner, srk_named named) {
    named.type = type;
    named.owner_id = owner ? owner->owner_id : -1;
    named.group_id = owner ? owner->group_id : -1;
    roster->members_differ |= named.owner_id != named.group_id;
    size_t before = roster->count;
    bool added = add(roster, named) != NULL;
    if (owner && type == SRK_TYPE_WEAPON)
        owner->weapon_count += roster->count > before;
    return added;
}

bool srk__roster_learn(srk_roster *roster, const srk_instruction *command, srk_line_time since) {
    srk_named named = {.name = command->name,
                       .line = command->place.line,
                       .sequence = command->sequence,
                       .since = since};
    for (size_t i = 0; i < command->fields.count; i++) {
        const srk_field *field = &command->fields.items[i];
        if (field->type == SRK_TYPE_TEXT &&
            !add(roster, (srk_named){.type = SRK_TYPE_TEXT, .name = field->text}))
            return false;
    }
    if (command->kind == SRK_DO_FIGHTER)
        return add_fighters(roster, command, named);
    if (command->kind == SRK_DO_WEAPON || command->kind == SRK_DO_SPELL)
        return add_gear(roster, command->kind == SRK_DO_WEAPON ? SRK_TYPE_WEAPON : SRK_TYPE_SPELL,
                        find_fighter(roster, command->subject), named);
    if (command->kind != SRK_DO_RENAME && command->kind != SRK_DO_REMOVE_GEAR)
        return true;

    srk_named *owner = find_fighter(roster, command->subject);
    named.name = command->text;
    if (!command->name)
        return rename_fighter(roster, owner, named);
    srk_named *gear = find(roster, command->part, owner, srk__span_of(command->name));
    if (gear)
        gear->reusable = true;
    return !named.name || add_gear(roster, command->part, owner, named);
}

const srk_named *srk__roster_take(const srk_roster *roster, srk_type type, const srk_named *owner,
                                  const srk_token **at) {
    const srk_token *start = *at;
    const srk_token *end = start + (start->kind == SRK_TOKEN_QUOTED);
    /* Typed with its accents apart, a name may take three times the bytes that it was given. */
    size_t most = roster->longest_name * 3;
    while (srk__token_is_plain(start) && srk__token_is_plain(end) &&
           srk__span_verbatim(start, end + 1).size <= most)
        end++;
    for (; end > start; end--) {
        const srk_named *named =
            srk__roster_find(roster, type, owner, srk__span_between(start, end));
        if (named) {
            *at = end;
            return named;
        }
    }
    return NULL;
}

const srk_named *srk__roster_next(const srk_roster *roster, srk_type type, const srk_named *owner,
                                  size_t *index) {
    while (*index < roster->count) {
        const srk_named *named = roster->entries[(*index)++];
        bool owned =
            owner && (named->owner_id == owner->owner_id || named->owner_id == owner->group_id);
        if (named->type == type && !named->renamed && (owned || !is_gear(type)))
            return named;
    }
    return NULL;
}
