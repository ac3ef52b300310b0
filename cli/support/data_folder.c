/* Finding the data that is installed with the program. */
#include "support/support.h"

#include <stdlib.h>
#include <unistd.h>

/* Where the annotations are in an installed data folder, and in a checkout. */
static const char *const ANNOTATIONS[] = {"lua", "rulesets/api"};

/* `name`, or the annotations' own folder if it is NULL, in a folder that holds the annotations and
 * so is ours. */
static char *look_in(const char *base, const char *folder, const char *name) {
    char *found = NULL;
    for (size_t i = 0; !found && i < sizeof ANNOTATIONS / sizeof *ANNOTATIONS; i++) {
        char *mark = format_string("%s%s/%s/strikerank.lua", base, folder, ANNOTATIONS[i]);
        char *path = format_string("%s%s/%s", base, folder, name ? name : ANNOTATIONS[i]);
        found = access(mark, R_OK) == 0 ? real_path(path) : NULL;
        free(mark);
        free(path);
    }
    return found;
}

/* For a program that was moved along with its prefix, or unpacked from a release, or that runs from
 * build/cli. */
static char *look_near_program(const char *name) {
    static const char *const places[] = {"/../share/strikerank", "", "/../.."};
    char *program = program_path();
    char *folder = program ? folder_of(program) : NULL;
    char *found = NULL;
    for (size_t i = 0; folder && !found && i < COUNT(places); i++)
        found = look_in(folder, places[i], name);
    free(folder);
    free(program);
    return found;
}

static char *find_data_folder(const char *name) {
    const char *chosen = getenv("STRIKERANK_DATA");
    char *found = chosen && *chosen ? look_in("", chosen, name) : look_near_program(name);
    return found ? found : look_in("", DATA_FOLDER, name);
}

char *find_annotations_folder(void) {
    return find_data_folder(NULL);
}

char *find_examples_folder(void) {
    return find_data_folder("examples");
}
