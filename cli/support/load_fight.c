/* From a command line to a scenario: finding scripts, and reading a fight. */
#include "support/shared_flags.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

const flag rules_flag = {
    .name = "rules",
    .value = "RULES",
    .completes = COMPLETE_RULES,
    .help = "Use a ruleset in place of the fight's own, or stack a tweak on that. Give a name, a "
            "path to a .lua file, or several joined by '+'.",
};

const flag option_flag = {
    .name = "option",
    .value = "NAME=VALUE",
    .help = "Set one of the ruleset's options.",
    .repeats = true,
};

const flag seed_flag = {
    .name = "seed",
    .value = "N",
    .help = "Seed the dice, in place of the fight's 'seed' line.",
};

const flag tactics_flag = {
    .name = "tactics",
    .value = "SCRIPT",
    .completes = COMPLETE_SCRIPT,
    .help = "Let a script decide what fighters do, on top of whatever rules are in use.",
};

/* Takes over `folder`, which may be NULL. */
static void add_folder(srk_context *context, char *folder) {
    if (folder && *folder && srk_context_add_folder(context, folder) != SRK_OK)
        out_of_memory();
    free(folder);
}

static void add_search_path(srk_context *context) {
    for (const char *rest = getenv("STRIKERANK_PATH"); rest && *rest;) {
        size_t size = strcspn(rest, PATH_LIST_SEPARATOR);
        add_folder(context, format_string("%.*s", (int)size, rest));
        rest += size + (rest[size] != '\0');
    }
}

srk_context *new_context(const char *fight_path, const char *stack) {
    srk_context *context;
    if (srk_context_new(NULL, &context) != SRK_OK)
        out_of_memory();
    /* A path that was typed means what it does in the shell, so the current folder comes first. */
    bool typed_path = stack && strstr(stack, ".lua");
    if (typed_path)
        add_folder(context, format_string("."));
    if (fight_path)
        add_folder(context, folder_of(fight_path));
    add_search_path(context);
    add_folder(context, user_folder("XDG_DATA_HOME", DATA_IN_BASE));
    if (stack && !typed_path)
        add_folder(context, format_string("."));
    return context;
}

/* A copy of `stack` with any tactics on top, or NULL if there is neither. */
static char *with_tactics(const char *stack, const arguments *given) {
    const char *tactics = flag_value(given, &tactics_flag);
    if (stack && tactics)
        return format_string("%s+%s", stack, tactics);
    return stack || tactics ? format_string("%s", stack ? stack : tactics) : NULL;
}

bool open_fight(const char *path, const arguments *given, const char *stack, loaded_fight *loaded) {
    char *named = with_tactics(stack, given);
    *loaded = (loaded_fight){.context = new_context(path, named)};
    free(named);
    size_t limit = (size_t)srk_context_limit(loaded->context, SRK_LIMIT_FIGHT_SIZE);
    int fault = read_input(path, limit, &loaded->source);
    if (fault == EFBIG)
        report_error("%s is too big: a fight may have %zu bytes at most", loaded->source.name,
                     limit);
    else if (fault)
        report_error("cannot read %s: %s", loaded->source.name, strerror(fault));
    return fault == 0;
}

bool load_fight(const char *path, const arguments *given, loaded_fight *loaded) {
    if (!open_fight(path, given, flag_value(given, &rules_flag), loaded))
        return false;
    char *stack = with_tactics(flag_value(given, &rules_flag), given);
    srk_scenario_settings settings = {
        .name = loaded->source.name, .rules = stack, .options = flag_values(given, &option_flag)};
    srk_error error;
    srk_status status = srk_scenario_read(loaded->context, loaded->source.text, loaded->source.size,
                                          &settings, &loaded->scenario, &error);
    free((void *)settings.options.items);
    free(stack);
    if (status != SRK_OK)
        report_library_error(&error, &loaded->source);
    return status == SRK_OK;
}

bool play_fight(loaded_fight *loaded, const srk_fight_settings *settings) {
    srk_error error;
    srk_status status = srk_scenario_play(loaded->scenario, settings, &loaded->fight, &error);
    if (status != SRK_OK)
        report_library_error(&error, &loaded->source);
    return status == SRK_OK;
}

void unload_fight(loaded_fight *loaded) {
    srk_fight_free(loaded->fight);
    srk_scenario_free(loaded->scenario);
    srk_context_free(loaded->context);
    free_input(&loaded->source);
}
