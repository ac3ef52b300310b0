/* The names that a script may override. loader/names.lua lists them, in a load of its own. */
#include <string.h>

#include "rules/lua_rules.h"

struct srk_rule_names {
    srk_arena arena;
    srk_load load;
    const srk_rule_name *items;
    size_t count;
};

static void read_name(lua_State *lua, srk_arena *arena, void *item) {
    srk_rule_name *name = item;
    name->kind = srk__digest_text(lua, arena, "kind");
    name->name = srk__digest_text(lua, arena, "name");
    name->path = srk__digest_text(lua, arena, "path");
    name->arguments = srk__digest_text(lua, arena, "arguments");
    name->help = srk__digest_text(lua, arena, "help");
    name->owners = srk__digest_words(lua, arena, "owners");
    name->script = srk__digest_text(lua, arena, "script");
    name->changed_by = srk__digest_words(lua, arena, "changed_by");
    if (lua_getfield(lua, -1, "run") != LUA_TFUNCTION) {
        lua_pop(lua, 1);
        return;
    }
    lua_Debug about;
    lua_getinfo(lua, ">S", &about);
    if (about.linedefined > 0) {
        name->file = srk__check_alloc(lua, srk__arena_string(arena, about.source + 1));
        name->line = about.linedefined;
    }
}

static void load_and_list(lua_State *lua, void *user) {
    srk_rule_names *names = user;
    srk__load_scripts(lua, &names->load);
    names->items = srk__digest_list(lua, &names->arena, "names", sizeof(srk_rule_name),
                                    &names->count, read_name);
}

srk_status srk_rule_names_new(const srk_rules *rules, const char *word, srk_rule_names **names,
                              srk_error *error) {
    if (names)
        *names = NULL;
    if (!rules || !names)
        return srk__fail_null(error, __func__);
    srk_rule_names *made = srk__allocate(&rules->context->allocator, sizeof *made);
    if (!made)
        return srk__fail_memory(error);
    made->arena.allocator = &rules->context->allocator;
    made->load = (srk_load){.rules = rules,
                            .stacks = &rules->stack,
                            .stack_count = 1,
                            .names_wanted = srk__or_empty(word)};
    srk_sandbox *sandbox = NULL;
    srk_status status = srk__sandbox_new(rules->context, NULL, &sandbox, error);
    if (status == SRK_OK)
        status = srk__sandbox_run(sandbox, load_and_list, made, error);
    srk__sandbox_free(sandbox);
    if (status == SRK_OK)
        *names = made;
    else
        srk_rule_names_free(made);
    return status;
}

void srk_rule_names_free(srk_rule_names *names) {
    if (!names)
        return;
    const srk_allocator *allocator = names->arena.allocator;
    srk__arena_clear(&names->arena);
    srk__release(allocator, names);
}

const srk_rule_name *srk_rule_names_get(const srk_rule_names *names, size_t index) {
    return index < names->count ? &names->items[index] : NULL;
}
