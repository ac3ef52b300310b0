/* strikerank new: starts a house rule, with a fight that tests it. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "starters/starters.h"
#include "support/shared_flags.h"

enum { LONGEST_NAME = 60 };

static const flag extends_flag = {
    .name = "extends",
    .value = "RULES",
    .completes = COMPLETE_RULES,
    .help = "Build on this ruleset. Otherwise the rule is a tweak, which goes on top of any.",
};

static const flag kind_flag = {
    .name = "kind",
    .value = "KIND",
    .help = "Start from a spell, a creature, an action or a clock, in place of a cost. A clock "
            "builds on rqg.",
};

typedef struct starter {
    const char *kind, *script, *fight;
    const char *needs; /* What it must stand on, or NULL if any ruleset will do. */
} starter;

/* The first one's fight has no `expect` lines, since its strike ranks depend on the rules beneath.
 */
static const starter STARTERS[] = {
    {"cost", COST_LUA, COST_FIGHT, NULL},
    {"spell", SPELL_LUA, SPELL_FIGHT, NULL},
    {"creature", CREATURE_LUA, CREATURE_FIGHT, NULL},
    {"action", ACTION_LUA, ACTION_FIGHT, NULL},
    {"clock", CLOCK_LUA, CLOCK_FIGHT, "rqg/no-limits"},
};

/* NULL, after printing an error, if there is none. */
static const starter *find_starter(const char *kind) {
    for (size_t i = 0; i < COUNT(STARTERS); i++)
        if (!kind || strcmp(kind, STARTERS[i].kind) == 0)
            return &STARTERS[i];
    report_error("--kind takes cost, spell, creature, action or clock, but not '%s'", kind);
    return NULL;
}

static bool is_plain_name(const char *name) {
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    for (const char *at = name; *at; at++)
        if (!strchr(allowed, *at) && (unsigned char)*at < 0x80)
            return false;
    return *name && *name != '-' && strlen(name) <= LONGEST_NAME;
}

static outcome check_name(const char *name) {
    if (!is_plain_name(name))
        return report_error(
            "'%s' cannot be a rule's name: use up to %d letters, digits, '-' and '_', "
            "as in 'my-rule'%s",
            name, LONGEST_NAME, ends_with(name, ".lua") ? ", and leave out '.lua'" : "");
    for (size_t i = 0; srk_shipped_rules(i); i++)
        if (strcasecmp(srk_shipped_rules(i), name) == 0)
            return report_error("'%s' is a shipped ruleset, which your script would hide; try: "
                                "strikerank new my-%s --extends %s",
                                name, name, srk_shipped_rules(i));
    return OUTCOME_DONE;
}

/* A script names others without ".lua". NULL, after printing an error, if it could not name this
 * one. */
static char *name_in_script(const char *item, const char *own_name) {
    char *name = format_string("%.*s", (int)strlen(item) - (ends_with(item, ".lua") ? 4 : 0), item);
    if (is_plain_name(name) && strcmp(name, own_name) != 0)
        return name;
    report_error(
        "--extends takes the names of other rulesets, or of scripts in this folder, joined by "
        "'+'; '%s' is not one",
        item);
    free(name);
    return NULL;
}

/* The lines of the script that say what it stands on, or NULL after printing an error. */
static char *format_extends_lines(const char *stack, const char *own_name, const char *needs) {
    if (!stack && needs)
        return format_string("  extends = \"rqg\",\n  include = { \"%s\" },", needs);
    if (!stack)
        return format_string(
            "  -- With no `extends`, this is a tweak, which goes on top of any ruleset.");
    char *lines = format_string("%s", "");
    size_t count = 0;
    for (const char *rest = stack; rest && lines; count++) {
        char *item = format_string("%.*s", (int)strcspn(rest, "+"), rest);
        char *name = name_in_script(item, own_name);
        rest = strchr(rest, '+') ? strchr(rest, '+') + 1 : NULL;
        const char *before = count == 0 ? "  extends = " : count == 1 ? "\n  include = { " : " ";
        const char *after = count > 0 && !rest && !needs ? " }," : ",";
        char *longer = name ? format_string("%s%s\"%s\"%s", lines, before, name, after) : NULL;
        free(item);
        free(name);
        free(lines);
        lines = longer;
    }
    if (!lines || !needs)
        return lines;
    char *all = format_string("%s%s\"%s\" },", lines, count == 1 ? "\n  include = { " : " ", needs);
    free(lines);
    return all;
}

static outcome check_loads(const srk_context *context, const char *stack) {
    srk_rules *rules = NULL;
    srk_error error;
    srk_status status = stack ? srk_rules_load(context, stack, &rules, &error) : SRK_OK;
    srk_rules_free(rules);
    return status == SRK_OK ? OUTCOME_DONE : report_library_error(&error, NULL);
}

static bool exists(const char *path) {
    return access(path, F_OK) == 0 || is_link(path);
}

/* Never overwrites, and leaves nothing behind if it fails. */
static outcome create(const char *path, const char *text) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    if (!file)
        return report_error("cannot create %s: %s", path, strerror(errno));
    bool written = fputs(text, file) >= 0;
    if (fclose(file) == 0 && written)
        return OUTCOME_DONE;
    report_error("cannot write %s: %s", path, strerror(errno));
    (void)remove(path);
    return OUTCOME_ERROR;
}

/* Takes over `text`, and adds a line that expects a fighter's attacks where they landed. */
static char *add_expectation(char *text, const srk_fight *fight, const char *fighter) {
    char *line = format_string("%sexpect %s attack", text, fighter);
    const char *separator = " at";
    const srk_event *event;
    for (size_t i = 0; (event = srk_fight_event(fight, i)); i++) {
        if (event->kind != SRK_EVENT_ACT || strcmp(event->actor, fighter) != 0 ||
            strcmp(event->action, "attack") != 0)
            continue;
        char *longer = format_string("%s%s %d", line, separator, event->sr);
        free(line);
        line = longer;
        separator = ",";
    }
    free(text);
    text = format_string("%s%s\n", line, *separator == ',' ? "" : " never");
    free(line);
    return text;
}

/* The fight is played first, to see that it suits the rules, and to learn any strike ranks. */
static outcome create_fight(const srk_context *context, const starter *start, const char *name,
                            char *path) {
    input source = {path, replace_all(start->fight, "@NAME@", name), 0};
    source.size = strlen(source.text);
    srk_scenario *scenario = NULL;
    srk_fight *fight = NULL;
    srk_error error;
    outcome result;
    if (srk_scenario_read(context, source.text, source.size, &(srk_scenario_settings){.name = path},
                          &scenario, &error) == SRK_OK &&
        srk_scenario_play(scenario, NULL, &fight, &error) == SRK_OK) {
        if (start == STARTERS)
            source.text =
                add_expectation(add_expectation(source.text, fight, "Asta"), fight, "Bera");
        result = create(path, source.text);
    } else {
        report_library_error(&error, &source);
        result = report_error("the example does not suit those rules, so nothing was written");
    }
    srk_fight_free(fight);
    srk_scenario_free(scenario);
    free(source.text);
    return result;
}

static char *json_string(const char *text) {
    LIST(char) quoted = {0};
    for (; *text; text++) {
        char piece[8] = {*text};
        if ((unsigned char)*text < ' ' || *text == '"' || *text == '\\')
            (void)snprintf(piece, sizeof piece, "\\u%04x", (unsigned)*text);
        for (const char *at = piece; *at; at++)
            APPEND(&quoted, *at);
    }
    APPEND(&quoted, '\0');
    return quoted.items;
}

/* False if there is nothing to point at, or the folder has settings of its own. */
static bool point_editor_at_annotations(void) {
    bool has_settings = exists(".luarc.json") || exists(".luarc.jsonc");
    char *folder = has_settings ? NULL : find_annotations_folder();
    if (!folder)
        return false;
    char *quoted = json_string(folder);
    char *text = format_string(
        "{\n  \"runtime.version\": \"Lua 5.4\",\n  \"workspace.library\": [\"%s\"]\n}\n", quoted);
    bool made = create(".luarc.json", text) == OUTCOME_DONE;
    free(text);
    free(quoted);
    free(folder);
    return made;
}

static void print_entry(printer *out, int column, char *name, const char *meaning) {
    begin_entry(out, name, column);
    put(out, STYLE_PLAIN, "%s", meaning);
    end_line(out);
    free(name);
}

static void print_next_steps(const char *name, bool pointed) {
    printer out = wrapping_printer(stdout);
    int column = text_width(name) + 30;
    print_line(&out, 0, STYLE_STRONG, "Wrote:");
    print_entry(&out, column, format_string("%s.lua", name), "The rule. Edit this.");
    print_entry(&out, column, format_string("%s.fight", name), "A fight that tests it.");
    if (pointed)
        print_entry(&out, column, format_string(".luarc.json"), "Lets an editor check the script.");
    print_heading(&out, "Next:");
    print_entry(&out, column, format_string("strikerank run %s.fight", name), "See what it does.");
    print_entry(&out, column, format_string("strikerank check %s.lua", name), "Look for slips.");
    print_entry(&out, column, format_string("strikerank test %s.fight", name),
                "Check the 'expect' lines.");
    close_printer(&out);
}

static outcome create_both(const starter *start, const char *name, const char *stack,
                           const char *extends_lines) {
    char *script_path = format_string("%s.lua", name);
    char *fight_path = format_string("%s.fight", name);
    char *named = replace_all(start->script, "@NAME@", name);
    char *script = replace_all(named, "  -- @EXTENDS@", extends_lines);
    free(named);
    srk_context *context = new_context(fight_path, NULL);

    outcome result = check_loads(context, stack);
    if (exists(script_path) || exists(fight_path))
        result = report_error("%s already exists; choose another name, or move that file away",
                              exists(script_path) ? script_path : fight_path);
    if (result == OUTCOME_DONE)
        result = create(script_path, script);
    if (result == OUTCOME_DONE && create_fight(context, start, name, fight_path) != OUTCOME_DONE) {
        (void)remove(script_path);
        result = OUTCOME_ERROR;
    }
    srk_context_free(context);
    free(script);
    free(fight_path);
    free(script_path);
    return result;
}

static outcome start_rule(const arguments *given) {
    const char *name = given->operands.items[0];
    const char *stack = flag_value(given, &extends_flag);
    const starter *start = find_starter(flag_value(given, &kind_flag));
    char *extends_lines = start && check_name(name) == OUTCOME_DONE
                              ? format_extends_lines(stack, name, start->needs)
                              : NULL;
    outcome result = extends_lines ? create_both(start, name, stack, extends_lines) : OUTCOME_ERROR;
    if (result == OUTCOME_DONE)
        print_next_steps(name, point_editor_at_annotations());
    free(extends_lines);
    return result;
}

const command new_command = {
    .name = "new",
    .operands = "NAME",
    .least_operands = 1,
    .most_operands = 1,
    .missing = "a name for the rule, such as my-rule",
    .summary = "Start a house rule, with a fight that tests it",
    .description = "Writes NAME.lua and NAME.fight in this folder. Both work as they stand. It "
                   "also writes .luarc.json, for editors that use the Lua language server, unless "
                   "there is one. It never overwrites a file.",
    .flags = (const flag *const[]){&kind_flag, &extends_flag, NULL},
    .examples =
        (const example[]){
            {"new my-rule", "Start a house rule."},
            {"new barkskin --kind spell", "Start a spell."},
            {"new our-table --extends rqg-quickstart", "Start a ruleset that builds on another."},
            {0},
        },
    .perform = start_rule,
};
