/* The words of an action or a happening, compiled from a ruleset's `says`:
 *
 *     cast <spell> [<points:number>] [on <target>] [aimed] [by <means:roll|time>]
 *
 * A form begins with a word. <key:type> is a parameter, whose type is fighter, weapon, spell,
 * number, dice, text, location, or choices between bars. Without a type, <target> is a fighter,
 * <weapon> a weapon, <spell> a spell, and anything else a number. A number is from 0 to
 * SRK_MAX_PARAMETER unless it is given a range, as in <points:1-100> or <metres:1-100 by halves>. A
 * group in brackets may begin with a comma. Groups in brackets may be left out, and come in any
 * order after the rest. One with no parameter is a flag, whose key is its words joined by '_'. */
#include "rules/rules.h"

#include <string.h>

#include "base/base.h"

enum { MAX_FORM_SIZE = 1000 };

typedef struct compiler {
    srk_arena *arena;
    srk_error *error;
    const char *text;
    const char *next;
    srk_words locations;
    srk_form_part *parts; /* Those of every group, one group after another. */
    size_t part_count;
    srk_form_group *groups;
    size_t group_count;
} compiler;

static const struct {
    const char *name;
    const char *usual_key; /* A parameter with this key needs no type. */
    srk_type type;
} types[] = {
    {"fighter", "target", SRK_TYPE_FIGHTER},
    {"weapon", "weapon", SRK_TYPE_WEAPON},
    {"spell", "spell", SRK_TYPE_SPELL},
    {"number", "number", SRK_TYPE_NUMBER},
    {"dice", "", SRK_TYPE_DICE},
    {"text", "", SRK_TYPE_TEXT},
};

static srk_status refuse(const compiler *c, const char *cause) {
    return srk__fail(c->error, SRK_ERROR_SCRIPT, "%s, in the form \"%s\"", cause, c->text);
}

static size_t count_of(const char *text, char wanted) {
    size_t count = 0;
    for (; *text; text++)
        count += *text == wanted;
    return count;
}

static char *trim(char *text) {
    text += strspn(text, " ");
    size_t size = strlen(text);
    while (size > 0 && text[size - 1] == ' ')
        text[--size] = '\0';
    return text;
}

static srk_status read_choices(const compiler *c, char *text, srk_domain *domain) {
    size_t count = count_of(text, '|') + 1;
    const char **choices = srk__arena_allocate(c->arena, count * sizeof *choices);
    if (!choices)
        return srk__fail_memory(c->error);
    for (size_t i = 0; i < count; i++) {
        size_t size = strcspn(text, "|");
        text[size] = '\0';
        choices[i] = trim(text);
        if (!*choices[i] || strpbrk(choices[i], ",:#\""))
            return refuse(c, "each choice between bars must be one or more plain words");
        text += size + 1;
    }
    *domain = (srk_domain){.type = SRK_TYPE_CHOICE, .choices = {choices, count}};
    return SRK_OK;
}

static srk_status read_range(const compiler *c, char *text, srk_form_part *part) {
    srk_domain *domain = &part->domain;
    char *dash = strchr(text + 1, '-');
    if (dash)
        *dash = '\0';
    char *half = dash ? strstr(dash + 1, " by halves") : NULL;
    part->halves = half && !half[strlen(" by halves")];
    if (part->halves)
        *half = '\0';
    if (!dash || !srk__text_to_int(trim(text), &domain->min) ||
        !srk__text_to_int(trim(dash + 1), &domain->max) || domain->min > domain->max)
        return refuse(c, "a range is two whole numbers with the smaller first, such as 1-100");
    return SRK_OK;
}

/* `type` is NULL if the parameter gives none. */
static srk_status read_domain(const compiler *c, const char *key, char *type, srk_form_part *part) {
    srk_domain *domain = &part->domain;
    *domain = (srk_domain){.type = SRK_TYPE_NUMBER, .max = SRK_MAX_PARAMETER};
    for (size_t i = 0; i < SRK_COUNT(types); i++) {
        if (type ? strcmp(type, types[i].name) == 0 : strcmp(key, types[i].usual_key) == 0) {
            domain->type = types[i].type;
            return SRK_OK;
        }
    }
    if (!type)
        return SRK_OK;
    if (strcmp(type, "location") == 0) {
        *domain = (srk_domain){.type = SRK_TYPE_CHOICE, .choices = c->locations};
        return c->locations.count ? SRK_OK : refuse(c, "a location needs `tables.locations`");
    }
    if (strchr(type, '|'))
        return read_choices(c, type, domain);
    if (*type && strchr("-0123456789", *type))
        return read_range(c, type, part);

    srk_nearest nearest = srk__nearest_to(type);
    for (size_t i = 0; i < SRK_COUNT(types); i++)
        srk__nearest_offer(&nearest, types[i].name);
    refuse(c, "a parameter's type is fighter, weapon, spell, number, dice, text, location, a range "
              "such as 1-100, or choices such as high|low");
    srk__error_suggest(c->error, nearest.best);
    return SRK_ERROR_SCRIPT;
}

static srk_status read_parameter(compiler *c, srk_form_part *part) {
    size_t size = strcspn(++c->next, "<>[]");
    if (c->next[size] != '>')
        return refuse(c, "a '<' has no '>' to close it");
    char *key = srk__arena_text(c->arena, c->next, size);
    if (!key)
        return srk__fail_memory(c->error);
    c->next += size + 1;

    char *type = strchr(key, ':');
    if (type) {
        *type = '\0';
        type = trim(type + 1);
    }
    part->key = trim(key);
    if (!*part->key || strpbrk(part->key, " |,#\""))
        return refuse(c, "a parameter begins with a one-word key, as in <height:high|low>");
    return read_domain(c, part->key, type, part);
}

static srk_status read_word(compiler *c, srk_form_part *part) {
    bool leading_comma = *c->next == ',' && c->group_count > 1 && c->next[-1] == '[';
    size_t size = leading_comma ? 1 : strcspn(c->next, " <>[]|,:#\"");
    if (size == 0)
        return refuse(c, "a word may not contain any of > | , : # \"");
    part->word = srk__arena_text(c->arena, c->next, size);
    c->next += size;
    return part->word ? SRK_OK : srk__fail_memory(c->error);
}

/* Reads parts up to a bracket or the end. */
static srk_status read_group(compiler *c, srk_form_group *group) {
    group->parts = c->parts + c->part_count;
    for (;;) {
        c->next += strspn(c->next, " ");
        if (!*c->next || *c->next == '[' || *c->next == ']')
            return SRK_OK;
        srk_form_part *part = &c->parts[c->part_count++];
        group->part_count++;
        SRK_TRY(*c->next == '<' ? read_parameter(c, part) : read_word(c, part));
    }
}

static srk_status name_flag(const compiler *c, srk_form_group *group) {
    for (size_t i = 0; i < group->part_count; i++)
        if (!group->parts[i].word)
            return SRK_OK;
    group->flag = group->parts[0].word;
    for (size_t i = 1; group->flag && i < group->part_count; i++)
        group->flag = srk__arena_format(c->arena, "%s_%s", group->flag, group->parts[i].word);
    return group->flag ? SRK_OK : srk__fail_memory(c->error);
}

static srk_status read_optional_group(compiler *c) {
    if (*c->next == ']')
        return refuse(c, "a ']' has no '[' to open it");
    if (*c->next != '[')
        return refuse(c, "what must be written comes before all that is in brackets");
    if (c->group_count == SRK_MAX_FORM_GROUPS)
        return refuse(c, "there are too many groups in brackets");
    c->next++;
    srk_form_group *group = &c->groups[c->group_count++];
    SRK_TRY(read_group(c, group));
    if (*c->next != ']')
        return refuse(c, "a '[' has no ']' to close it (brackets do not nest)");
    if (group->part_count == 0)
        return refuse(c, "there is nothing between '[' and ']'");
    c->next += 1 + strspn(c->next + 1, " ");
    return name_flag(c, group);
}

static size_t uses_of_key(const compiler *c, const char *key) {
    size_t uses = 0;
    for (size_t i = 0; i < c->part_count; i++)
        uses += c->parts[i].key && strcmp(c->parts[i].key, key) == 0;
    for (size_t i = 0; i < c->group_count; i++)
        uses += c->groups[i].flag && strcmp(c->groups[i].flag, key) == 0;
    return uses;
}

static srk_status check_key(const compiler *c, const char *key) {
    if (!key || uses_of_key(c, key) == 1)
        return SRK_OK;
    return srk__fail(c->error, SRK_ERROR_SCRIPT, "the key '%s' is used twice, in the form \"%s\"",
                     key, c->text);
}

srk_status srk__form_compile(srk_arena *arena, const char *text, srk_words locations,
                             srk_form *form, srk_error *error) {
    compiler c = {
        .arena = arena, .error = error, .text = text, .next = text, .locations = locations};
    if (strlen(text) > MAX_FORM_SIZE)
        return refuse(&c, "there are more than 1000 bytes");
    if (count_of(text, '<') > SRK_MAX_FORM_PARAMETERS)
        return refuse(&c, "there are too many parameters");
    /* A part follows a space, a bracket or a parameter, or is one. */
    size_t most_parts = 1 + count_of(text, ' ') + count_of(text, '[') + 2 * count_of(text, '<');
    c.parts = srk__arena_allocate(arena, (most_parts + 1) * sizeof *c.parts);
    c.groups = srk__arena_allocate(arena, (1 + count_of(text, '[')) * sizeof *c.groups);
    if (!c.parts || !c.groups)
        return srk__fail_memory(error);

    SRK_TRY(read_group(&c, &c.groups[c.group_count++]));
    if (c.part_count == 0 || !c.parts[0].word)
        return refuse(&c, "a form must begin with a word");
    while (*c.next)
        SRK_TRY(read_optional_group(&c));
    for (size_t i = 0; i < c.part_count; i++)
        SRK_TRY(check_key(&c, c.parts[i].key));
    for (size_t i = 0; i < c.group_count; i++)
        SRK_TRY(check_key(&c, c.groups[i].flag));

    *form = (srk_form){c.groups, c.group_count};
    return SRK_OK;
}
