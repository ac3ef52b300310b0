/* Tab completion. */
#include "play/play.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED = 100 };

typedef struct completion_search {
    completions found;
    const char *typed;
    const char *part; /* The end of `typed` that is being completed. */
    bool only_fights; /* Among files. */
} completion_search;

static void add(void *user, size_t start, const char *word) {
    completion_search *search = user;
    start += (size_t)(search->part - search->typed);
    APPEND(&search->found,
           (completion){format_string("%.*s%s", (int)start, search->typed, word), start});
}

static void add_if_begun(void *user, const char *word) {
    completion_search *search = user;
    if (srk_name_begins(word, search->part))
        add(search, 0, word);
}

static void add_fighters(completion_search *search, const play_state *play) {
    srk_situation *situation;
    if (srk_situation_new(fight_of(play), &situation, NULL) != SRK_OK)
        return;
    const srk_fighter_info *fighter;
    for (size_t i = 0; (fighter = srk_situation_fighter(situation, i)); i++) {
        add_if_begun(search, fighter->name);
        if (fighter->group)
            add_if_begun(search, fighter->group);
    }
    srk_situation_free(situation);
}

static void add_file(completion_search *search, const char *folder, size_t start,
                     const char *name) {
    const char *begun = search->part + start;
    if (strncmp(name, begun, strlen(begun)) != 0 || (*name == '.' && *begun != '.'))
        return;
    char *path = format_string("%s/%s", folder, name);
    bool leads_on = is_folder(path);
    char *word = format_string("%s%s", name, leads_on ? "/" : "");
    if (!search->only_fights || leads_on || ends_with(name, ".fight") || ends_with(name, ".txt"))
        add(search, start, word);
    free(word);
    free(path);
}

/* A relative path starts from `base`, or with NULL is as `save` would take it. */
static void add_files(completion_search *search, const char *base) {
    size_t start = (size_t)(file_name_of(search->part) - search->part);
    char *typed = format_string("%.*s.", (int)start, search->part);
    char *folder =
        base && !is_absolute(typed) ? format_string("%s/%s", base, typed) : expand_home(typed);
    DIR *entries = opendir(folder);
    for (const struct dirent *entry; entries && (entry = readdir(entries));)
        add_file(search, folder, start, entry->d_name);
    if (entries)
        closedir(entries);
    free(folder);
    free(typed);
}

static void add_operands(completion_search *search, const play_state *play, operand_kind kind) {
    if (kind == TAKES_LINE)
        srk_fight_complete(fight_of(play), search->part, add, search, NULL);
    if (kind == TAKES_FIGHTER || kind == TAKES_TOPIC)
        add_fighters(search, play);
    if (kind == TAKES_TOPIC)
        list_topics(play, add_if_begun, search);
    if (kind == TAKES_FILE)
        add_files(search, NULL);
}

/* It is the session's line, so the fight does not offer it. */
static void add_include(completion_search *search, const play_state *play) {
    const char *rest = after_word(search->typed, "include");
    search->part = skip_spaces(search->typed);
    if (!rest || rest == search->part + strlen("include")) {
        add_if_begun(search, "include");
        return;
    }
    char *folder = folder_of(play->files.count ? play->files.items[0].path : "-");
    search->part = rest;
    search->only_fights = true;
    add_files(search, folder);
    add_files(search, play->folder);
    free(folder);
}

static int compare_completions(const void *a, const void *b) {
    return strcmp(((const completion *)a)->line, ((const completion *)b)->line);
}

static void drop_repeats(completions *found) {
    SORT(found, compare_completions);
    size_t kept = 0;
    for (size_t i = 0; i < found->count; i++) {
        if (kept > 0 && compare_completions(&found->items[kept - 1], &found->items[i]) == 0)
            free(found->items[i].line);
        else
            found->items[kept++] = found->items[i];
    }
    found->count = kept;
}

completions find_completions(const play_state *play, const char *typed) {
    completion_search search = {.typed = typed, .part = typed};
    add_operands(&search, play, TAKES_LINE);
    for (const prompt_command *word = prompt_commands; word->name; word++) {
        const char *rest = after_word(typed, word->name);
        bool finished = rest && rest > skip_spaces(typed) + strlen(word->name);
        search.part = finished ? rest : skip_spaces(typed);
        if (finished)
            add_operands(&search, play, word->takes);
        else if (word->help)
            add_if_begun(&search, word->name);
    }
    add_include(&search, play);
    drop_repeats(&search.found);
    return search.found;
}

void free_completions(completions *found) {
    for (size_t i = 0; i < found->count; i++)
        free(found->items[i].line);
    free(found->items);
}

/* Bytes in the whole characters that both begin with. */
static size_t shared_size(const char *a, const char *b) {
    size_t size = 0;
    while (a[size] && a[size] == b[size])
        size++;
    while (size > 0 && (a[size] & 0xC0) == 0x80)
        size--;
    return size;
}

/* A colon may come next, so a space would be in the way. */
static bool may_begin_statement(const play_state *play, const char *line) {
    char *begun = format_string("%s: ", line);
    completions actions = find_completions(play, begun);
    bool may = actions.count > 0 && !strchr(line, ':');
    free_completions(&actions);
    free(begun);
    return may;
}

char *extend_line(const play_state *play, const completions *found, const char *typed) {
    if (found->count == 0)
        return NULL;
    const char *first = found->items[0].line;
    if (found->count == 1) {
        bool open = ends_with(first, "/") ||
                    (strcmp(first, typed) != 0 && may_begin_statement(play, first));
        return format_string("%s%s", first, open ? "" : " ");
    }
    /* They are in order, so the first and the last differ soonest. */
    size_t size = shared_size(first, found->items[found->count - 1].line);
    if (count_characters(first, size) <= count_characters(typed, strlen(typed)))
        return NULL;
    return format_string("%.*s", (int)size, first);
}

void print_completions(FILE *screen, const completions *found) {
    printer out = wrapping_printer(screen);
    hang_at(&out, 2, 0);
    for (size_t i = 0; i < found->count && i < MOST_LISTED; i++) {
        put(&out, STYLE_PLAIN, "%s", i > 0 ? "   " : "");
        put_together(&out, STYLE_ACCENT, "%s", found->items[i].line + found->items[i].start);
    }
    if (found->count > MOST_LISTED)
        put(&out, STYLE_FAINT, "   and %zu more", found->count - MOST_LISTED);
    end_line(&out);
    close_printer(&out);
}
