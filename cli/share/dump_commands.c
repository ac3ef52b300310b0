/* Prints the table of commands as JSON, for program.py. Only the build runs it. */
#include <jansson.h>
#include <stdlib.h>

#include "command.h"

/* As the shells' templates call them. */
static const char *const kind_names[] = {
    [COMPLETE_NOTHING] = "none",  [COMPLETE_COMMAND] = "command", [COMPLETE_FILE] = "file",
    [COMPLETE_FOLDER] = "folder", [COMPLETE_FIGHT] = "fight",     [COMPLETE_SCRIPT] = "script",
    [COMPLETE_RULES] = "rules",
};

static void append(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) != 0) {
        report_error("a command or a flag lacks some of its text, or memory ran out");
        exit(EXIT_FAILURE);
    }
}

static json_t *flag_json(const flag *shown) {
    return json_pack("{ss ss ss ss+ sb sb}",                                  //
                     "name", shown->name,                                     //
                     "value", shown->value ? shown->value : "",               //
                     "completes", kind_names[shown->completes],               //
                     "help", shown->help, shown->repeats ? repeats_help : "", //
                     "repeats", shown->repeats,                               //
                     "optional", shown->optional);
}

static json_t *command_json(const command *shown) {
    json_t *completes = json_array(), *flags = json_array(), *examples = json_array();
    for (size_t i = 0; i < MAX_OPERAND_WORDS; i++)
        append(completes, json_string(kind_names[shown->completes[i]]));
    for (const flag *const *each = shown->flags; *each; each++)
        append(flags, flag_json(*each));
    append(flags, flag_json(&help_flag));
    for (const example *each = shown->examples; each->typed; each++)
        append(examples, json_pack("[ss]", each->typed, each->effect));
    return json_pack("{ss ss ss ss so sb so so}",                        //
                     "name", shown->name,                                //
                     "summary", shown->summary,                          //
                     "description", shown->description,                  //
                     "operands", shown->operands,                        //
                     "completes", completes,                             //
                     "last_repeats", shown->most_operands == ANY_NUMBER, //
                     "flags", flags,                                     //
                     "examples", examples);
}

int main(void) {
    json_t *listed = json_array();
    for (size_t i = 0; commands[i]; i++)
        append(listed, command_json(commands[i]));
    json_t *program = json_pack("{ss ss ss so}",                    //
                                "version", srk_version(),           //
                                "description", program_description, //
                                "exit_status", exit_status_help,    //
                                "commands", listed);
    bool written = json_dumpf(program, stdout, 0) == 0 && fflush(stdout) == 0;
    json_decref(program);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
