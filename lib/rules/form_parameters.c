/* What all of a verb's forms take, as one list for hosts. */
#include <string.h>

#include "base/base.h"
#include "rules/rules.h"

typedef struct listing {
    srk_arena *arena;
    srk_parameter_info *items;
    size_t count;
} listing;

static bool add_choices(srk_arena *arena, srk_words *choices, srk_words more) {
    const char **all = srk__arena_allocate(arena, (choices->count + more.count) * sizeof *all);
    if (!all)
        return false;
    srk__copy_bytes(all, choices->items, choices->count * sizeof *all);
    choices->items = all;
    for (size_t i = 0; i < more.count; i++) {
        if (srk__words_index(*choices, more.items[i]) < 0)
            all[choices->count++] = more.items[i];
    }
    return true;
}

static bool widen(srk_arena *arena, srk_domain *domain, const srk_domain *other) {
    if (domain->type != other->type)
        return true;
    domain->min = other->min < domain->min ? other->min : domain->min;
    domain->max = other->max > domain->max ? other->max : domain->max;
    return other->choices.count == 0 || add_choices(arena, &domain->choices, other->choices);
}

static bool add(listing *list, const char *key, const srk_domain *domain) {
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i].key, key) == 0)
            return widen(list->arena, &list->items[i].domain, domain);
    }
    list->items[list->count++] = (srk_parameter_info){key, *domain, false};
    return true;
}

static bool add_group(listing *list, const srk_form_group *group) {
    if (group->flag)
        return add(list, group->flag, &(srk_domain){.type = SRK_TYPE_FLAG});
    for (size_t i = 0; i < group->part_count; i++) {
        if (group->parts[i].key && !add(list, group->parts[i].key, &group->parts[i].domain))
            return false;
    }
    return true;
}

static bool needs(const srk_form *form, const char *key) {
    for (size_t i = 0; i < form->groups->part_count; i++) {
        if (form->groups->parts[i].key && strcmp(form->groups->parts[i].key, key) == 0)
            return true;
    }
    return false;
}

/* No fewer than the parameters and flags that the forms have. */
static size_t count_parts(const srk_form *forms, size_t count) {
    size_t parts = 0;
    for (const srk_form *form = forms; form < forms + count; form++) {
        for (size_t i = 0; i < form->group_count; i++)
            parts += form->groups[i].part_count;
    }
    return parts;
}

bool srk__list_parameters(srk_arena *arena, const srk_form *forms, srk_verb_info *verb) {
    const srk_form *end = forms + verb->forms.count;
    listing list = {.arena = arena};
    list.items =
        srk__arena_allocate(arena, count_parts(forms, verb->forms.count) * sizeof *list.items);
    if (!list.items)
        return false;
    for (const srk_form *form = forms; form < end; form++) {
        for (size_t i = 0; i < form->group_count; i++) {
            if (!add_group(&list, &form->groups[i]))
                return false;
        }
    }
    for (srk_parameter_info *item = list.items; item < list.items + list.count; item++) {
        item->required = true;
        for (const srk_form *form = forms; form < end; form++)
            item->required &= needs(form, item->key);
    }
    verb->parameters = list.items;
    verb->parameter_count = list.count;
    return true;
}
