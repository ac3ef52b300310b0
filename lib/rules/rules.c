/* Loading a ruleset for the first time, and keeping what it declares. */
#include <stdatomic.h>
#include <string.h>

#include "base/base.h"
#include "rules/lua_rules.h"

/* The stack that is wanted, the one that it may go on top of, and the default. */
enum { STACKS = 3, MAX_STACK_ITEMS = 64 };

typedef struct parsed_stack {
    srk_words names;
    srk_words settings; /* Each "OPTION=VALUE". */
} parsed_stack;

static bool is_setting(const char *item) {
    return strchr(item, '=') && !srk__is_script_path(item);
}

static srk_status parse_stack(srk_arena *arena, const char *text, parsed_stack *stack,
                              srk_error *error) {
    const char **names = srk__arena_allocate(arena, sizeof(char *[MAX_STACK_ITEMS]));
    const char **settings = srk__arena_allocate(arena, sizeof(char *[MAX_STACK_ITEMS]));
    if (!names || !settings)
        return srk__fail_memory(error);
    *stack = (parsed_stack){{names, 0}, {settings, 0}};

    /* A leading "+" says that the rest goes on top of something, as a tweak does anyway. */
    for (const char *at = text ? text + (*text == '+') : NULL; at;) {
        at += strspn(at, " ");
        const char *end = strchr(at, '+');
        size_t size = end ? (size_t)(end - at) : strlen(at);
        while (size > 0 && at[size - 1] == ' ')
            size--;
        if (size == 0)
            return srk__fail(error, SRK_ERROR_INPUT, "a ruleset's name is missing in '%s'", text);
        if (stack->names.count + stack->settings.count == MAX_STACK_ITEMS)
            return srk__fail(error, SRK_ERROR_LIMIT, "a stack may have %d parts at most",
                             MAX_STACK_ITEMS);
        const char *item = srk__arena_text(arena, at, size);
        if (!item)
            return srk__fail_memory(error);
        if (is_setting(item))
            settings[stack->settings.count++] = item;
        else
            names[stack->names.count++] = item;
        at = end ? end + 1 : NULL;
    }
    return SRK_OK;
}

const char *srk__type_name(srk_type type) {
    static const char *const names[] = {"flag",    "number", "choice", "text",    "dice",
                                        "fighter", "weapon", "spell",  "location"};
    return names[type];
}

static srk_type type_named(const char *name) {
    int type = SRK_TYPE_FLAG;
    while (type < SRK_TYPE_LOCATION && strcmp(srk__type_name((srk_type)type), name) != 0)
        type++;
    return (srk_type)type;
}

static srk_domain read_domain(lua_State *lua, srk_arena *arena) {
    lua_getfield(lua, -1, "domain");
    srk_domain domain = {
        .type = type_named(srk__digest_text(lua, arena, "type")),
        .min = srk__digest_number(lua, "min"),
        .max = srk__digest_number(lua, "max"),
        .choices = srk__digest_words(lua, arena, "choices"),
    };
    lua_pop(lua, 1);
    return domain;
}

static const char *read_help(lua_State *lua, srk_arena *arena) {
    const char *help = srk__digest_text(lua, arena, "help");
    return help ? help : "";
}

static void read_option(lua_State *lua, srk_arena *arena, void *item) {
    srk_option_info *option = &((srk_option *)item)->info;
    option->name = srk__digest_text(lua, arena, "name");
    option->help = read_help(lua, arena);
    option->domain = read_domain(lua, arena);
    option->value = option->default_value = srk__digest_text(lua, arena, "value");
    ((srk_option *)item)->in_format_1 = srk__digest_text(lua, arena, "in_format_1");
}

static void read_stat(lua_State *lua, srk_arena *arena, void *item) {
    srk_stat_info *stat = item;
    stat->owner = type_named(srk__digest_text(lua, arena, "owner"));
    stat->key = srk__digest_text(lua, arena, "key");
    stat->names = srk__digest_words(lua, arena, "names");
    stat->help = read_help(lua, arena);
    stat->domain = read_domain(lua, arena);
    stat->scale = srk__digest_number(lua, "scale");
    stat->rare = srk__digest_flag(lua, "rare");
    stat->describes = srk__digest_flag(lua, "describes");
}

static void read_verb(lua_State *lua, srk_arena *arena, void *item) {
    const srk_rules *rules = srk__sandbox_owner(lua);
    srk_verb *verb = item;
    verb->info.name = srk__digest_text(lua, arena, "name");
    verb->info.help = read_help(lua, arena);
    verb->info.forms = srk__digest_words(lua, arena, "forms");
    verb->info.script = rules->scripts.items[srk__digest_number(lua, "script")].info.name;

    verb->is_answer = srk__digest_flag(lua, "question");
    lua_getfield(lua, -1, "spec");
    verb->any_time = srk__digest_flag(lua, "any_time");
    verb->info.lowers = srk__digest_text(lua, arena, "lowers");
    verb->info.raises = srk__digest_text(lua, arena, "raises");
    verb->info.removes = srk__digest_text(lua, arena, "removes");
    lua_pop(lua, 1);

    srk_words texts = verb->info.forms;
    srk_form *forms =
        srk__check_alloc(lua, srk__arena_allocate(arena, texts.count * sizeof *forms));
    for (size_t i = 0; i < texts.count; i++) {
        srk_error error;
        if (srk__form_compile(arena, texts.items[i], rules->body_parts, &forms[i], &error) !=
            SRK_OK)
            srk__sandbox_fail(lua, error.status, &(srk_place){0}, "%s", error.message);
    }
    verb->forms = forms;
    if (!srk__list_parameters(arena, forms, &verb->info))
        srk__check_alloc(lua, NULL);
}

static srk_verbs read_verbs(lua_State *lua, srk_arena *arena, const char *key) {
    srk_verbs verbs;
    verbs.items = srk__digest_list(lua, arena, key, sizeof(srk_verb), &verbs.count, read_verb);
    return verbs;
}

static void read_measure(lua_State *lua, srk_arena *arena, void *item) {
    srk_measure_info *measure = item;
    measure->name = srk__digest_text(lua, arena, "name");
    measure->label = srk__digest_text(lua, arena, "label");
    measure->of_side = srk__digest_flag(lua, "of_side");
    lua_getfield(lua, -1, "spec");
    measure->help = read_help(lua, arena);
    measure->headline = srk__digest_text(lua, arena, "headline");
    measure->is_share = srk__digest_flag(lua, "share");
    lua_pop(lua, 1);
}

static void read_question(lua_State *lua, srk_arena *arena, void *item) {
    srk_question_rules *question = item;
    question->name = srk__digest_text(lua, arena, "name");
    question->help = read_help(lua, arena);
    question->answers = srk__digest_words(lua, arena, "answers");
}

static void keep_print(lua_State *lua, srk_place place, const char *text) {
    srk_rules *rules = srk__sandbox_owner(lua);
    srk__sandbox_charge(lua, (int64_t)strlen(text) + 1000);
    if (place.file)
        place.file = srk__check_alloc(lua, srk__arena_string(&rules->arena, place.file));
    srk_warning printed = {place, srk__check_alloc(lua, srk__arena_string(&rules->arena, text))};
    if (!SRK_PUSH(&rules->context->allocator, &rules->printed, printed))
        srk__check_alloc(lua, NULL);
}

static void load_and_read(lua_State *lua, void *user) {
    const srk_load *load = user;
    srk_rules *rules = load->filling;
    srk_arena *arena = &rules->arena;
    srk__load_scripts(lua, load);
    if (rules->faults.count > 0)
        return;

    rules->info.title = srk__digest_text(lua, arena, "title");
    rules->info.tweak = srk__digest_flag(lua, "tweak");
    rules->stack = srk__digest_words(lua, arena, "stack");
    rules->options = srk__digest_list(lua, arena, "options", sizeof(srk_option),
                                      &rules->option_count, read_option);
    rules->stats =
        srk__digest_list(lua, arena, "stats", sizeof(srk_stat_info), &rules->stat_count, read_stat);
    rules->body_parts = srk__digest_words(lua, arena, "body_parts");
    rules->actions = read_verbs(lua, arena, "actions");
    rules->happenings = read_verbs(lua, arena, "happenings");
    rules->order_conditions = read_verbs(lua, arena, "order_conditions");
    rules->measures = srk__digest_list(lua, arena, "measures", sizeof(srk_measure_info),
                                       &rules->measure_count, read_measure);
    rules->questions = srk__digest_list(lua, arena, "questions", sizeof(srk_question_rules),
                                        &rules->question_names.count, read_question);
    rules->question_names = srk__digest_names(lua, arena, "questions");
    lua_getfield(lua, -1, "timing");
    rules->top_rank = srk__digest_number(lua, "top_rank");
    lua_pop(lua, 1);
    rules->weapons = srk__digest_words(lua, arena, "weapons");
    rules->spells = srk__digest_words(lua, arena, "spells");
    rules->locations = srk__digest_words(lua, arena, "locations");
    rules->states = srk__digest_names(lua, arena, "states");
    rules->defences = srk__digest_names(lua, arena, "defences");
    rules->chances = srk__digest_names(lua, arena, "chances");
    rules->reports = srk__digest_words(lua, arena, "reports");

    srk_first_load *kept = srk__check_alloc(lua, srk__arena_allocate(arena, sizeof *kept));
    kept->digest = srk__pop_ref(lua);
    kept->views = srk__pop_ref(lua);
    memcpy(kept->limits, rules->context->limits, sizeof kept->limits);
    rules->first_load = kept;
}

srk_sandbox *srk__take_first_load(const srk_rules *rules) {
    srk_first_load *kept = rules->first_load;
    if (!kept || memcmp(kept->limits, rules->context->limits, sizeof kept->limits) != 0)
        return NULL;
    return atomic_exchange(&kept->sandbox, NULL);
}

static srk_status run_scripts(srk_rules *rules, const parsed_stack parsed[STACKS], bool lenient,
                              srk_error *error) {
    srk_words stacks[STACKS];
    for (int i = 0; i < STACKS; i++)
        stacks[i] = parsed[i].names;
    srk_load load = {rules, rules, stacks, STACKS, lenient, NULL};
    srk_sandbox *sandbox;
    SRK_TRY(srk__sandbox_new(rules->context, rules, &sandbox, error));
    srk__sandbox_on_print(sandbox, keep_print);
    srk_status status = srk__sandbox_run(sandbox, load_and_read, &load, error);
    if (rules->first_load)
        rules->first_load->sandbox = sandbox;
    else
        srk__sandbox_free(sandbox);
    return status;
}

static srk_status extend_name(srk_rules *rules, const char *part, srk_error *error) {
    const char *so_far = rules->info.name;
    char *name = srk__arena_format(&rules->arena, "%s%s%s", so_far, *so_far ? "+" : "", part);
    if (!name)
        return srk__fail_memory(error);
    srk__text_repair(name);
    rules->info.name = name;
    return SRK_OK;
}

static srk_status pin_settings(srk_rules *rules, srk_words settings, srk_error *error) {
    for (size_t i = 0; i < settings.count; i++) {
        const char *value = strchr(settings.items[i], '=');
        char *name =
            srk__arena_text(&rules->arena, settings.items[i], (size_t)(value - settings.items[i]));
        if (!name)
            return srk__fail_memory(error);
        SRK_TRY(srk_rules_set_option(rules, name, value + 1, error));
        rules->options[srk__rules_find_option(rules, name) - rules->options].pinned = true;
        SRK_TRY(extend_name(rules, settings.items[i], error));
    }
    return SRK_OK;
}

static srk_status fill(srk_rules *rules, const char *stack, const char *base, bool lenient,
                       srk_error *error) {
    const char *texts[STACKS] = {stack, base, SRK_DEFAULT_RULES};
    parsed_stack parsed[STACKS];
    for (int i = 0; i < STACKS; i++)
        SRK_TRY(parse_stack(&rules->arena, texts[i], &parsed[i], error));
    SRK_TRY(run_scripts(rules, parsed, lenient, error));
    if (rules->faults.count > 0)
        return SRK_OK;

    for (size_t i = 0; i < rules->stack.count; i++)
        SRK_TRY(extend_name(rules, rules->stack.items[i], error));
    if (!rules->info.title)
        rules->info.title = rules->info.name;
    if (rules->info.tweak)
        SRK_TRY(pin_settings(rules, parsed[1].settings, error));
    return pin_settings(rules, parsed[0].settings, error);
}

/* The last of what was printed that fits, since the rules that hold it will not be handed out. */
static void pass_on_printed(const srk_warnings *printed, srk_error *error) {
    for (size_t i = printed->count; i > 0; i--) {
        if (!srk__error_add_printed(error, printed->items[i - 1].message))
            break;
    }
}

static srk_status make_rules(const srk_context *context, const char *stack, const char *base,
                             bool lenient, srk_rules **rules, srk_error *error) {
    *rules = srk__allocate(&context->allocator, sizeof **rules);
    if (!*rules)
        return srk__fail_memory(error);
    **rules =
        (srk_rules){.context = context, .arena.allocator = &context->allocator, .info.name = ""};
    srk_status status = fill(*rules, stack, base, lenient, error);
    if (status == SRK_ERROR_INPUT || status == SRK_ERROR_NOT_FOUND) {
        srk_status cause = srk__refuse_plus_in_path(*rules, stack, error);
        if (cause == SRK_OK)
            cause = srk__refuse_plus_in_path(*rules, base, error);
        status = cause == SRK_OK ? status : cause;
    }
    if (status != SRK_OK) {
        if (error)
            pass_on_printed(&(*rules)->printed, error);
        srk_rules_free(*rules);
        *rules = NULL;
    }
    return status;
}

srk_status srk__rules_load_over(const srk_context *context, const char *stack, const char *base,
                                srk_rules **rules, srk_error *error) {
    return make_rules(context, stack, base, false, rules, error);
}

srk_status srk__rules_inspect(const srk_context *context, const char *stack, srk_rules **rules,
                              srk_error *error) {
    return make_rules(context, stack, NULL, true, rules, error);
}

srk_status srk_rules_load(const srk_context *context, const char *stack, srk_rules **rules,
                          srk_error *error) {
    if (rules)
        *rules = NULL;
    if (!context || !rules)
        return srk__fail_null(error, __func__);
    return srk__rules_load_over(context, stack, NULL, rules, error);
}

void srk_rules_free(srk_rules *rules) {
    if (!rules)
        return;
    const srk_allocator *allocator = &rules->context->allocator;
    if (rules->first_load)
        srk__sandbox_free(rules->first_load->sandbox);
    srk__release(allocator, rules->scripts.items);
    srk__release(allocator, rules->lookups.items);
    srk__release(allocator, rules->warnings.items);
    srk__release(allocator, rules->faults.items);
    srk__release(allocator, rules->printed.items);
    srk__arena_clear(&rules->arena);
    srk__release(allocator, rules);
}
