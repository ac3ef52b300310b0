/* Short names for the columns. */
#include <string.h>

#include "base/system.h"
#include "study/compare/comparison.h"

enum { LONGEST_LABEL = 18, LETTERS = 26 };

/* "my-rule" for "house/my-rule.lua". */
static const char *file_stem(srk_string_pool *pool, const char *path) {
    const char *stem = path + srk__path_folder_size(path);
    size_t size = strlen(stem);
    bool is_script = size > 4 && strcmp(stem + size - 4, ".lua") == 0;
    return is_script ? srk__pool_format(pool, "%.*s", (int)size - 4, stem) : stem;
}

/* A long name may be known by its file, or by the one layer that it adds to `base`. NULL if it has
 * no short form that would not mislead. */
static const char *shorten(srk_string_pool *pool, const char *name, const char *base) {
    if (strlen(name) <= LONGEST_LABEL)
        return name;
    const char *plus = strrchr(name, '+');
    if (plus && !srk__same_text(srk__pool_format(pool, "%.*s", (int)(plus - name), name), base))
        return NULL;
    const char *stem = file_stem(pool, plus ? plus + 1 : name);
    const char *label = srk__pool_format(pool, "%s%s", plus ? "+" : "", stem);
    return strlen(label) <= LONGEST_LABEL ? label : NULL;
}

static bool is_taken(const srk_comparison *self, size_t column, const char *label) {
    for (size_t other = 0; other < self->count; other++) {
        const srk_column *there = &self->plays[other].column;
        if (other != column && srk__same_text(other < column ? there->label : there->name, label) &&
            (other < column || !srk__same_text(self->plays[column].column.name, label)))
            return true;
    }
    return false;
}

void srk__label_columns(srk_comparison *self) {
    for (size_t column = 0; column < self->count; column++) {
        const char *label =
            shorten(&self->pool, self->plays[column].column.name, self->plays[0].column.name);
        if (!label || is_taken(self, column, label))
            label = column < LETTERS
                        ? srk__pool_format(&self->pool, "ruleset %c", (char)('A' + column))
                        : srk__pool_format(&self->pool, "ruleset %zu", column + 1);
        srk_column *own = &self->plays[column].column;
        const char *stacked =
            srk__pool_format(&self->pool, "%s%s", self->plays[0].column.name, label);
        own->label = label;
        own->needs_key = !srk__same_text(own->name, label) && !srk__same_text(own->name, stacked);
    }
}
