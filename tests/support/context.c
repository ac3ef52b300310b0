/* Contexts whose scripts are held in memory. */
#include <stdio.h>
#include <string.h>

#include "support.h"

static const char other[] =
    "local rolls = require('common/rolls')\n"
    "return { extends = 'rqg',\n"
    "  options = { omens = { help = '-', default = 1, min = 1, max = 5 },\n"
    "              ties = { choices = { 'dex', 'simultaneous', 'coin' } } },\n"
    "  stats = { fighter = { mov = { default = 3, scale = 3 }, luck = { help = '-' } } },\n"
    "  tables = { spells = { Zap = { spirit = true, mp = 1 } } },\n"
    "  actions = {\n"
    "    attack = { clauses = { gusto = 'with gusto', windup = 'windup <turns:1-9>' } },\n"
    "    caper = { help = '-', says = { 'caper <metres>', 'skip about' }, cost = { 'dex' } },\n"
    "  },\n"
    "  happenings = { sneeze = { help = '-', says = 'sneezes', happens = function(what)\n"
    "    rolls.times(what.actor, 'dex', 5, 'to keep hold') end } },\n"
    "}\n";

srk_context *test_context;

enum { MOST_SCRIPTS = 16 };
static struct {
    const char *name, *text;
    char path[256];
} scripts[MOST_SCRIPTS + 1];

/* Where the script is, or else the first free place. */
static size_t place_of(const char *name) {
    size_t i = 0;
    while (scripts[i].name && strcmp(scripts[i].name, name) != 0)
        i++;
    return i;
}

void set_script(const char *name, const char *text) {
    size_t i = place_of(name);
    assert_true(i < MOST_SCRIPTS);
    scripts[i].name = name;
    scripts[i].text = text;
    snprintf(scripts[i].path, sizeof scripts[i].path, "%s%s", name,
             strstr(name, ".lua") ? "" : ".lua");
}

static srk_status open_script(void *user, const char *name, const char *from, srk_source *source,
                              srk_error *error) {
    (void)user, (void)from, (void)error;
    size_t i = place_of(name);
    if (!scripts[i].text)
        return SRK_ERROR_NOT_FOUND;
    *source = (srk_source){scripts[i].path, scripts[i].text, strlen(scripts[i].text), NULL};
    return SRK_OK;
}

srk_context *new_context(const srk_allocator *allocator) {
    srk_context *context;
    assert_int_equal(srk_context_new(allocator, &context), SRK_OK);
    srk_context_set_reader(context, &(srk_reader){.open = open_script});
    return context;
}

int open_context(void **state) {
    memset(scripts, 0, sizeof scripts);
    set_script("other", other);
    *state = test_context = new_context(NULL);
    return 0;
}

int close_context(void **state) {
    srk_context_free(*state);
    return 0;
}
