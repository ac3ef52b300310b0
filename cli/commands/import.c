/* strikerank import: pasted stat blocks, as lines of a fight. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "support/shared_flags.h"

static const flag for_rules_flag = {
    .name = "rules",
    .value = "RULES",
    .completes = COMPLETE_RULES,
    .help = "Write the lines for this ruleset, whose stats and tables say what is read.",
};

static void print_notes(const srk_import *imported) {
    static const char *const kinds[] = {
        [SRK_IMPORT_ASSUMED] = "assumed",
        [SRK_IMPORT_DIFFERS] = "kept as printed",
        [SRK_IMPORT_LEFT_OUT] = "left out",
        [SRK_IMPORT_PRINTED] = "print",
    };
    printer out = line_printer(stderr);
    const srk_import_note *note;
    for (size_t i = 0; (note = srk_import_note_at(imported, i)); i++) {
        if (note->file && note->line)
            put(&out, STYLE_FAINT, "%s:%d: ", note->file, note->line);
        else if (note->file)
            put(&out, STYLE_FAINT, "%s: ", note->file);
        if (note->fighter)
            put(&out, STYLE_STRONG, "%s: ", note->fighter);
        put(&out, STYLE_WARNING, "%s: ", kinds[note->kind]);
        put(&out, STYLE_PLAIN, "%s", note->message);
        end_line(&out);
    }
    close_printer(&out);
}

static outcome print_import(const srk_import_text *texts, size_t count, const char *stack) {
    srk_context *context = new_context(NULL, stack);
    srk_import_settings settings = {.rules = stack};
    srk_import *imported;
    srk_error error;
    outcome result = OUTCOME_DONE;
    if (srk_import_new(context, texts, count, &settings, &imported, &error) == SRK_OK) {
        fputs(srk_import_about(imported)->lines, stdout);
        /* At a terminal the notes should come last, where they are seen. */
        fflush(stdout);
        print_notes(imported);
    } else {
        result = report_library_error(&error, NULL);
    }
    srk_import_free(imported);
    srk_context_free(context);
    return result;
}

static outcome import(const arguments *given) {
    size_t count = given->operands.count;
    input *files = allocate(count, sizeof *files);
    srk_import_text *texts = allocate(count, sizeof *texts);
    outcome result = OUTCOME_DONE;
    size_t room = SRK_MAX_IMPORT_SIZE;
    for (size_t i = 0; result == OUTCOME_DONE && i < count; room -= files[i++].size) {
        int fault = read_input(given->operands.items[i], room, &files[i]);
        if (fault == EFBIG)
            result = report_error("%s is too big: one import may have %d bytes at most",
                                  files[i].name, SRK_MAX_IMPORT_SIZE);
        else if (fault)
            result = report_error("cannot read %s: %s", files[i].name, strerror(fault));
        texts[i] = (srk_import_text){files[i].name, files[i].text, files[i].size};
    }
    if (result == OUTCOME_DONE)
        result = print_import(texts, count, flag_value(given, &for_rules_flag));
    for (size_t i = 0; i < count; i++)
        free_input(&files[i]);
    free(texts);
    free(files);
    return result;
}

const command import_command = {
    .name = "import",
    .operands = "FILE...",
    .completes = {COMPLETE_FILE},
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .missing = "a file of stat blocks, or '-' for standard input",
    .summary = "Turn pasted stat blocks into fighters",
    .description = "Reads stat blocks as books, forums and wikis lay them out, or actors exported "
                   "from Foundry VTT, and prints them as lines of a fight. What it assumed, and "
                   "what it left out, go to standard error.",
    .flags = (const flag *const[]){&for_rules_flag, NULL},
    .examples =
        (const example[]){
            {"import examples/pasted-party.txt", "Get the lines for a party of four."},
            {"import examples/pasted-party.txt --rules rq3-house", "Write them for other rules."},
            {0},
        },
    .perform = import,
};
