/* Which of some fights are only there for the others to include, for `test`. */
#include "support/shared_flags.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef LIST(file_id) file_list;

/* Loading rules is most of a test's work, so a text that cannot have the word is spared it. */
static bool may_include(const input *source) {
    if (strlen(source->text) < source->size)
        return true; /* UTF-16. */
    for (const char *at = source->text; *at; at++)
        if (strncasecmp(at, "include", strlen("include")) == 0)
            return true;
    return false;
}

/* It prints no error, and leaves `scenario` NULL after one. Call unload_fight. */
static loaded_fight load_quietly(const char *path, bool if_it_may_include) {
    loaded_fight loaded = {.context = new_context(path, NULL)};
    size_t limit = (size_t)srk_context_limit(loaded.context, SRK_LIMIT_FIGHT_SIZE);
    if (read_input(path, limit, &loaded.source) == 0 &&
        (!if_it_may_include || may_include(&loaded.source)))
        srk_scenario_read(loaded.context, loaded.source.text, loaded.source.size,
                          &(srk_scenario_settings){.name = path}, &loaded.scenario, NULL);
    return loaded;
}

static void add_included(file_list *included, const char *path) {
    loaded_fight loaded = load_quietly(path, true);
    const char *its;
    file_id id;
    for (size_t i = 0; loaded.scenario && (its = srk_scenario_included(loaded.scenario, i)); i++)
        if (identify_file(its, &id))
            APPEND(included, id);
    unload_fight(&loaded);
}

static bool is_included(const file_list *included, const char *path) {
    file_id id;
    if (!identify_file(path, &id))
        return false;
    for (size_t i = 0; i < included->count; i++)
        if (included->items[i].device == id.device && included->items[i].number == id.number)
            return true;
    return false;
}

static void note_verdict(void *found, const srk_verdict *verdict) {
    (void)verdict;
    *(bool *)found = true;
}

/* One that cannot be read by itself may lean on the fight that includes it. */
static bool tests_nothing(const char *path) {
    loaded_fight loaded = load_quietly(path, false);
    bool has_work = false;
    if (loaded.scenario)
        has_work = srk_scenario_play(loaded.scenario, NULL, &loaded.fight, NULL) != SRK_OK;
    if (loaded.fight)
        srk_scenario_judge(loaded.scenario, loaded.fight, note_verdict, &has_work);
    unload_fight(&loaded);
    return !has_work;
}

bool *find_only_included(char *const *paths, size_t count) {
    file_list included = {0};
    for (size_t i = 0; i < count; i++)
        add_included(&included, paths[i]);
    bool *only = allocate(count + 1, sizeof *only);
    for (size_t i = 0; i < count; i++)
        only[i] = is_included(&included, paths[i]) && tests_nothing(paths[i]);
    free(included.items);
    return only;
}
