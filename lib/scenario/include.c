/* `include`: the lines of another file, which the host's reader finds beside the fight. */
#include <inttypes.h>
#include <string.h>

#include "base/system.h"
#include "scenario/scenario.h"

typedef struct srk_included_file {
    const char *name; /* From the fight's own folder, as the reader is asked for it. */
    const char *path; /* What the reader calls it. */
    srk_span text;
    struct srk_included_file *next;
} included_file;

/* A file that is being read. */
typedef struct srk_include {
    const included_file *file;
    const struct srk_include *outer;
    int depth;
} include;

static srk_status refuse(const srk_parser *parser, const srk_token *at, const char *name,
                         const char *why) {
    return srk__classify(parser->error, SRK_MISTAKE_FILE,
                         srk__parse_error(parser, at, "cannot include '%.200s': %s", name, why));
}

static srk_status keep_file(srk_includes *includes, const char *name, const srk_source *source,
                            const included_file **kept, srk_error *error) {
    srk_arena *arena = includes->arena;
    included_file file = {name,
                          srk__arena_string(arena, source->path),
                          {srk__arena_text(arena, source->text, source->size), source->size},
                          includes->files};
    included_file *copy = NULL;
    if (!file.path || !file.text.text || !srk__source_decode(arena, &file.text) ||
        !(copy = srk__arena_copy(arena, &file, sizeof file)))
        return srk__fail_memory(error);
    *kept = includes->files = copy;
    return SRK_OK;
}

static srk_status open_file(srk_includes *includes, const srk_parser *parser, const srk_token *at,
                            const char *name, const included_file **file) {
    for (*file = includes->files; *file; *file = (*file)->next) {
        if (strcmp((*file)->name, name) == 0)
            return SRK_OK;
    }
    const srk_reader *reader = &includes->context->reader;
    srk_source source = {.path = name};
    srk_error why = {0};
    srk_status status = reader->open
                            ? reader->open(reader->user, name, includes->from, &source, &why)
                            : SRK_ERROR_NOT_FOUND;
    if (status == SRK_ERROR_MEMORY)
        return srk__fail_memory(parser->error);
    if (status != SRK_OK) {
        why.message[sizeof why.message - 1] = '\0';
        refuse(parser, at, name,
               status == SRK_ERROR_NOT_FOUND ? "there is no such file beside this one"
                                             : why.message);
        return SRK_ERROR_INPUT;
    }
    status = keep_file(includes, name, &source, file, parser->error);
    if (reader->close)
        reader->close(reader->user, &source);
    return status;
}

/* A name in an included file starts from that file's folder. */
static const char *full_name(const srk_includes *includes, srk_span typed) {
    const char *outer = includes->innermost && !srk__path_root_size(typed.text)
                            ? includes->innermost->file->name
                            : "";
    const char *slash = strrchr(outer, '/');
    char *name =
        srk__arena_format(includes->arena, "%.*s%.*s", slash ? (int)(slash - outer) + 1 : 0, outer,
                          (int)typed.size, typed.text);
    /* So that a fight written on Windows finds its files anywhere. */
    for (char *at = name; at && (at = strchr(at, '\\'));)
        *at = '/';
    return name;
}

static srk_status check_room(srk_includes *includes, const srk_parser *parser, const srk_token *at,
                             const include *entering) {
    const int64_t *limits = includes->context->limits;
    for (const include *outer = entering->outer; outer; outer = outer->outer) {
        if (strcmp(outer->file->path, entering->file->path) == 0)
            return refuse(parser, at, entering->file->name,
                          "it is being read already, so it would include itself");
    }
    if (entering->depth > limits[SRK_LIMIT_DEPTH])
        return srk__fail_at(parser->error, SRK_ERROR_LIMIT, srk__parser_place(parser, at),
                            "files include one another deeper than the limit of %" PRId64,
                            limits[SRK_LIMIT_DEPTH]);
    includes->size += entering->file->text.size + 1;
    if (includes->size > (uint64_t)limits[SRK_LIMIT_FIGHT_SIZE])
        return srk__fail_at(parser->error, SRK_ERROR_LIMIT, srk__parser_place(parser, at),
                            "what this fight includes is larger than the limit of %" PRId64
                            " bytes",
                            limits[SRK_LIMIT_FIGHT_SIZE]);
    return SRK_OK;
}

static srk_status read_lines(const included_file *file, srk_parser *parser,
                             srk_status (*read)(void *user, srk_span line), void *user) {
    srk_place place = {.file = file->path};
    for (srk_span rest = file->text; rest.size > 0;) {
        place.line++;
        parser->line.inner = srk__arena_copy(parser->arena, &place, sizeof place);
        if (!parser->line.inner)
            return srk__fail_memory(parser->error);
        SRK_TRY(read(user, srk__source_take_line(&rest)));
    }
    return SRK_OK;
}

srk_status srk__read_include(srk_includes *includes, srk_parser *parser,
                             srk_status (*read)(void *user, srk_span line), void *user) {
    srk__take_separator(&parser->next);
    const srk_token *at = parser->next;
    const char *name =
        full_name(includes, srk__span_between(at, srk__find_token(at, SRK_TOKEN_END)));
    if (!name)
        return srk__fail_memory(parser->error);
    if (at->kind == SRK_TOKEN_END)
        return srk__parse_error(parser, at,
                                "a file's name must follow, as in 'include party.fight'");
    if (!srk__is_fight_path(name))
        return refuse(parser, at, name, "the file's name must end in .fight or .txt");

    const include *outer = includes->innermost;
    include entering = {.outer = outer, .depth = outer ? outer->depth + 1 : 1};
    SRK_TRY(open_file(includes, parser, at, name, &entering.file));
    SRK_TRY(check_room(includes, parser, at, &entering));
    const srk_place *place = parser->line.inner;
    includes->innermost = &entering;
    srk_status status = read_lines(entering.file, parser, read, user);
    includes->innermost = outer;
    parser->line.inner = place;
    return status;
}

const char *srk_scenario_included(const srk_scenario *scenario, size_t index) {
    const included_file *file = scenario->included;
    for (; file && index > 0; index--)
        file = file->next;
    return file ? file->path : NULL;
}

srk_status srk__load_included_rules(srk_parser *parser, srk_rules **rules) {
    srk_place place = srk__parser_place(parser, parser->next);
    const char *stack;
    *rules = NULL;
    SRK_TRY(srk__read_stack(parser, &stack));
    if (strcmp(stack, parser->rulesets.own->info.name) == 0)
        return SRK_OK;
    return srk__rulesets_load(parser->rulesets.context, NULL, stack, place, rules, parser->error);
}
