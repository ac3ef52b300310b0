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

const srk_named *srk__roster_find(const srk_roster *roster, srk_type type, const srk_named *owner,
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

const srk_named *srk__roster_find_clash(const srk_roster *roster, srk_type type,
                                        const srk_named *owner, srk_span name) {
    const srk_named *found = srk__roster_find(roster, type, owner, name);
    for (int i = 1; !found && owner && roster->members_differ && i <= owner->members; i++) {
        char member[SRK_NAME_SIZE];
        srk__member_name(owner->name, i, member);
        const srk_named *one =
            srk__roster_find(roster, SRK_TYPE_FIGHTER, NULL, srk__span_of(member));
        found = srk__roster_find(roster, type, one, name);
    }
    return found;
}

static bool make_room(srk_roster *roster) {
    if (roster->count < roster->capacity)
        return true;
    size_t capacity = roster->capacity * 2 + 16;
    const srk_named **entries =
        srk__arena_allocate(roster->index.arena, capacity * sizeof(const srk_named *));
    if (!entries)
        return false;
    srk__copy_bytes(entries, roster->entries, roster->count * sizeof(const srk_named *));
    roster->entries = entries;
    roster->capacity = capacity;
    return true;
}

/* The entry of that name, new or not. NULL if memory ran out. */
static const srk_named *add(srk_roster *roster, srk_named named) {
    srk_span name = srk__span_of(named.name);
    const srk_named *entry = srk__roster_find(roster, named.type, &named, name);
    if (entry)
        return entry;
    roster_key key;
    size_t size = make_key(&key, named.type, named.owner_id, name);
    entry = srk__arena_copy(roster->index.arena, &named, sizeof named);
    if (!entry || !make_room(roster) ||
        !srk__map_add(&roster->index, (const char *)&key, size, (int)roster->count))
        return NULL;
    roster->entries[roster->count++] = entry;
    roster->fighter_count += named.type == SRK_TYPE_FIGHTER && named.members == 0;
    if (name.size > roster->longest_name)
        roster->longest_name = name.size;
    return entry;
}

static bool add_fighters(srk_roster *roster, srk_named named) {
    const srk_named *group = add(roster, named);
    for (int i = 1; group && i <= group->members; i++) {
        char name[SRK_NAME_SIZE];
        srk__member_name(group->name, i, name);
        if (srk__roster_find(roster, SRK_TYPE_FIGHTER, NULL, srk__span_of(name)))
            continue;
        srk_named member = *group;
        member.members = 0;
        member.owner_id = (int)roster->count;
        member.name = srk__arena_string(roster->index.arena, name);
        if (!member.name || !add(roster, member))
            return false;
    }
    return group != NULL;
}

bool srk__roster_learn(srk_roster *roster, const srk_instruction *command, srk_line_time since) {
    srk_named named = {.name = command->name, .line = command->place.line, .since = since};
    for (size_t i = 0; i < command->fields.count; i++) {
        const srk_field *field = &command->fields.items[i];
        if (field->type == SRK_TYPE_TEXT &&
            !add(roster, (srk_named){.type = SRK_TYPE_TEXT, .name = field->text}))
            return false;
    }
    if (command->kind == SRK_DO_FIGHTER) {
        named.type = SRK_TYPE_FIGHTER;
        named.members = command->number;
        named.owner_id = named.group_id = (int)roster->count;
        return add_fighters(roster, named);
    }
    if (command->kind != SRK_DO_WEAPON && command->kind != SRK_DO_SPELL)
        return true;
    const srk_named *owner =
        srk__roster_find(roster, SRK_TYPE_FIGHTER, NULL, srk__span_of(command->subject));
    named.type = command->kind == SRK_DO_WEAPON ? SRK_TYPE_WEAPON : SRK_TYPE_SPELL;
    named.owner_id = named.group_id = owner ? owner->owner_id : -1;
    roster->members_differ |= owner && owner->owner_id != owner->group_id;
    return add(roster, named) != NULL;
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
        if (named->type == type && (owned || !is_gear(type)))
            return named;
    }
    return NULL;
}
