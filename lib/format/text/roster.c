#include "format/text/roster.h"

#include <stdio.h>
#include <string.h>

/* Hashed as bytes. Names of different types, and different fighters' gear, never meet. */
typedef struct roster_key {
    int type, kit;
    char name[SRK_NAME_SIZE];
} roster_key;

static bool is_gear(srk_type type) {
    return type == SRK_TYPE_WEAPON || type == SRK_TYPE_SPELL;
}

static size_t make_key(roster_key *key, srk_type type, int kit, srk_span name) {
    key->type = (int)type;
    key->kit = is_gear(type) ? kit : 0;
    return offsetof(roster_key, name) + srk_word_key(name, key->name);
}

srk_roster srk_roster_in(srk_arena *arena) {
    return (srk_roster){.index = {.arena = arena}};
}

void srk_member_name(const char *group, int number, char name[SRK_NAME_SIZE]) {
    (void)snprintf(name, SRK_NAME_SIZE, "%s %d", group, number);
}

const srk_named *srk_roster_find(const srk_roster *roster, srk_type type, const srk_named *owner,
                                 srk_span name) {
    roster_key key;
    size_t size = make_key(&key, type, owner ? owner->group_kit : -1, name);
    const srk_map_entry *found = srk_map_find(&roster->index, (const char *)&key, size);
    if (!found && owner && is_gear(type) && owner->kit != owner->group_kit) {
        key.kit = owner->kit;
        found = srk_map_find(&roster->index, (const char *)&key, size);
    }
    return found ? roster->entries[found->value] : NULL;
}

const srk_named *srk_roster_find_clash(const srk_roster *roster, srk_type type,
                                       const srk_named *owner, srk_span name) {
    const srk_named *found = srk_roster_find(roster, type, owner, name);
    for (int i = 1; !found && owner && roster->members_differ && i <= owner->members; i++) {
        char member[SRK_NAME_SIZE];
        srk_member_name(owner->name, i, member);
        const srk_named *one = srk_roster_find(roster, SRK_TYPE_FIGHTER, NULL, srk_span_of(member));
        found = srk_roster_find(roster, type, one, name);
    }
    return found;
}

static bool make_room(srk_roster *roster) {
    if (roster->count < roster->capacity)
        return true;
    size_t capacity = roster->capacity * 2 + 16;
    const srk_named **entries =
        srk_arena_allocate(roster->index.arena, capacity * sizeof(const srk_named *));
    if (!entries)
        return false;
    srk_copy_bytes(entries, roster->entries, roster->count * sizeof(const srk_named *));
    roster->entries = entries;
    roster->capacity = capacity;
    return true;
}

/* The entry of that name, new or not. NULL if memory ran out. */
static const srk_named *add(srk_roster *roster, srk_named named) {
    srk_span name = srk_span_of(named.name);
    const srk_named *entry = srk_roster_find(roster, named.type, &named, name);
    if (entry)
        return entry;
    roster_key key;
    size_t size = make_key(&key, named.type, named.kit, name);
    entry = srk_arena_copy(roster->index.arena, &named, sizeof named);
    if (!entry || !make_room(roster) ||
        !srk_map_add(&roster->index, (const char *)&key, size, (int)roster->count))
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
        srk_member_name(group->name, i, name);
        if (srk_roster_find(roster, SRK_TYPE_FIGHTER, NULL, srk_span_of(name)))
            continue;
        srk_named member = *group;
        member.members = 0;
        member.kit = (int)roster->count;
        member.name = srk_arena_string(roster->index.arena, name);
        if (!member.name || !add(roster, member))
            return false;
    }
    return group != NULL;
}

bool srk_roster_learn(srk_roster *roster, const srk_instruction *command, srk_moment since) {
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
        named.kit = named.group_kit = (int)roster->count;
        return add_fighters(roster, named);
    }
    if (command->kind != SRK_DO_WEAPON && command->kind != SRK_DO_SPELL)
        return true;
    const srk_named *owner =
        srk_roster_find(roster, SRK_TYPE_FIGHTER, NULL, srk_span_of(command->subject));
    named.type = command->kind == SRK_DO_WEAPON ? SRK_TYPE_WEAPON : SRK_TYPE_SPELL;
    named.kit = named.group_kit = owner ? owner->kit : -1;
    roster->members_differ |= owner && owner->kit != owner->group_kit;
    return add(roster, named) != NULL;
}

const srk_named *srk_roster_take(const srk_roster *roster, srk_type type, const srk_named *owner,
                                 const srk_token **at) {
    const srk_token *start = *at;
    const srk_token *end = start + (start->kind == SRK_TOKEN_QUOTED);
    /* Typed with its accents apart, a name may take three times the bytes that it was given. */
    size_t most = roster->longest_name * 3;
    while (srk_token_is_plain(start) && srk_token_is_plain(end) &&
           srk_span_verbatim(start, end + 1).size <= most)
        end++;
    for (; end > start; end--) {
        const srk_named *named = srk_roster_find(roster, type, owner, srk_span_between(start, end));
        if (named) {
            *at = end;
            return named;
        }
    }
    return NULL;
}

const srk_named *srk_roster_next(const srk_roster *roster, srk_type type, const srk_named *owner,
                                 size_t *index) {
    while (*index < roster->count) {
        const srk_named *named = roster->entries[(*index)++];
        bool owned = owner && (named->kit == owner->kit || named->kit == owner->group_kit);
        if (named->type == type && (owned || !is_gear(type)))
            return named;
    }
    return NULL;
}
