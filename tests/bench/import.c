/* How long a paste of a megabyte takes to import. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "strikerank.h"

enum { PASTE_SIZE = 1000000, LONGEST_SAMPLE = 8192, RUNS = 5 };

static const char story[] =
    "She came down from the hills in the year of the long frost, with her mother's shield and 12 "
    "goats, and has kept the ford since then for whoever will pay.\n";

typedef struct paste {
    srk_import_text text;
    size_t fighters;
} paste;

static void import(void *subject) {
    paste *pasted = subject;
    srk_context *context;
    srk_import *imported;
    srk_error error;
    if (srk_context_new(NULL, &context) != SRK_OK)
        give_up("import", "out of memory");
    if (srk_import_new(context, &pasted->text, 1, NULL, &imported, &error) != SRK_OK)
        give_up("import", error.message);
    pasted->fighters = srk_import_about(imported)->fighters.count;
    srk_import_free(imported);
    srk_context_free(context);
}

/* The example party again and again, with `stories` lines of prose after each copy. */
static void measure(const char *what, const char *party, int stories) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    while (stream && ftell(stream) < PASTE_SIZE) {
        fprintf(stream, "%s\n", party);
        for (int i = 0; i < stories; i++)
            fputs(story, stream);
    }
    if (!stream || fclose(stream) != 0)
        give_up("import", "out of memory");
    paste pasted = {.text = {.text = text, .size = size}};
    double time = median_ms(RUNS, import, &pasted);
    printf("  %-22s %8.1f ms  (%zu fighters)\n", what, time, pasted.fighters);
    free(text);
}

void measure_import(void) {
    char party[LONGEST_SAMPLE] = "";
    FILE *file = fopen(BENCH_FOLDER "/../../examples/pasted-party.txt", "r");
    if (!file || fread(party, 1, sizeof party - 1, file) == 0)
        give_up("import", "cannot read the example party");
    fclose(file);
    printf("import: a paste of 1 MB, median of %d\n", RUNS);
    measure("blocks among prose", party, 40);
    measure("nothing but blocks", party, 0);
}
