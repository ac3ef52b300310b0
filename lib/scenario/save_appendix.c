/* What a save holds besides the fight: settings, scripts, rolls, and the record of what came of it.
 */
#include "scenario/save.h"

#include <string.h>

#include "base/base.h"
#include "language/write.h"

void srk__appendix_free(srk_appendix *appendix) {
    const srk_allocator *allocator = appendix->pool.arena.allocator;
    srk__release(allocator, appendix->scripts.items);
    srk__release(allocator, appendix->head.items);
    srk__release(allocator, appendix->record.items);
    srk__arena_clear(&appendix->pool.arena);
}

/* ---- Reading ---- */

typedef struct reader {
    srk_appendix *appendix;
    srk_string_pool *pool;
    srk_cursor cursor;
    const char *file;
    srk_error *error;
} reader;

static srk_status refuse(const reader *self, const char *why) {
    return srk__fail_at(self->error, SRK_ERROR_INPUT,
                        (srk_place){self->file, self->cursor.number, 1, NULL}, "%s", why);
}

/* What follows `word` and a space at the start of `line`, or NULL. */
static char *after_word(char *line, const char *word) {
    size_t size = strlen(word);
    bool begins = line && strlen(line) > size && line[size] == ' ' &&
                  srk__word_equal((srk_span){line, size}, srk__span_of(word));
    return begins ? line + size + strspn(line + size, " ") : NULL;
}

/* Undoes put_quoted in place, and moves `*at` to what follows. NULL if there is no quoted text. */
static const char *take_quoted(char **at) {
    char *from = *at;
    if (!from || *from != '"')
        return NULL;
    char *text = from++;
    char *to = text;
    for (; *from && (*from != '"' || from[1] == '"'); from++) {
        from += *from == '"';
        *to++ = *from;
    }
    if (!*from)
        return NULL;
    *to = '\0';
    *at = from + 1 + strspn(from + 1, " \t");
    return text;
}

/* The lines that begin with '|', without it and the space after it. */
static srk_span take_script_text(reader *self) {
    srk_buffer text = {.allocator = self->pool->arena.allocator};
    const char *joint = "";
    for (srk_cursor ahead = self->cursor; srk__cursor_next(&ahead); joint = "\n") {
        srk_span line = srk__span_unindent(ahead.line);
        if (line.size == 0 || line.text[0] != '|')
            break;
        size_t skipped = line.size > 1 && line.text[1] == ' ' ? 2 : 1;
        srk__buffer_add(&text, joint);
        srk__buffer_write(&text, line.text + skipped, line.size - skipped);
        self->cursor = ahead;
    }
    size_t size = text.bytes.count;
    const char *copy = srk__arena_text(&self->pool->arena, srk__buffer_text(&text), size);
    self->pool->failed |= text.failed || !copy;
    srk__buffer_free(&text);
    return (srk_span){copy, size};
}

static srk_status read_script(reader *self, char *rest) {
    srk_saved_script script = {.name = take_quoted(&rest)};
    rest = after_word(rest, "in");
    script.path = take_quoted(&rest);
    char *asker = after_word(rest, "for");
    if (asker) {
        script.from = take_quoted(&asker);
        rest = asker;
    }
    if (!script.name || !script.path || !*script.path || *rest)
        return refuse(self, "this line should read 'script \"NAME\" in \"PATH\"', perhaps with "
                            "'for \"PATH\"' after it");
    int heading = self->cursor.number;
    script.text = take_script_text(self);
    if (self->cursor.number == heading)
        return refuse(self, "the script's text must follow, with '|' before each line");
    SRK_POOL_PUSH(self->pool, &self->appendix->scripts, script);
    return SRK_OK;
}

static srk_status read_entry(reader *self, char *rest) {
    char *colon = strchr(rest, ':');
    char *equals = strrchr(rest, '=');
    srk_record_entry entry = {0};
    if (colon)
        *colon = '\0';
    if (!colon || !equals || equals < colon || !srk__text_to_int(rest, &entry.round))
        return refuse(self, "this line should read 'round N: WHAT = WHEN'; the fight's own lines "
                            "go above 'appendix'");
    equals[equals[-1] == ' ' ? -1 : 0] = '\0';
    entry.what = colon[1] == ' ' ? colon + 2 : colon + 1;
    entry.facts = equals + 1 + strspn(equals + 1, " ");
    SRK_POOL_PUSH(self->pool, &self->appendix->record, entry);
    return SRK_OK;
}

static void keep_for_head(reader *self) {
    srk_span line = self->cursor.line;
    line.text = srk__arena_text(&self->pool->arena, line.text, line.size);
    self->pool->failed |= !line.text;
    SRK_POOL_PUSH(self->pool, &self->appendix->head,
                  (srk_numbered_line){line, self->cursor.number});
}

static srk_status read_line(reader *self) {
    srk_span raw = srk__span_trim(srk__span_unindent(self->cursor.line));
    if (raw.size == 0 || raw.text[0] == '#')
        return SRK_OK;
    char *line = srk__arena_text(&self->pool->arena, raw.text, raw.size);
    if (!line)
        return srk__fail_memory(self->error);
    srk__text_repair(line);
    if (after_word(line, "script"))
        return read_script(self, after_word(line, "script"));
    if (after_word(line, "file"))
        return read_script(self, after_word(line, "file"));
    if (after_word(line, "round"))
        return read_entry(self, after_word(line, "round"));
    if (!after_word(line, "rolled"))
        return refuse(
            self, "a line of the appendix begins with 'script', 'file', 'rolled' or 'round'; the "
                  "fight's own lines go above 'appendix'");
    keep_for_head(self);
    return SRK_OK;
}

srk_status srk__appendix_read(srk_appendix *appendix, srk_cursor start, const char *file,
                              srk_error *error) {
    reader self = {appendix, &appendix->pool, start, file, error};
    while (start.format_line && srk__cursor_next(&self.cursor)) {
        if (self.cursor.section == SRK_SECTION_HEAD)
            keep_for_head(&self);
        if (self.cursor.section == SRK_SECTION_APPENDIX)
            SRK_TRY(read_line(&self));
    }
    return appendix->pool.failed ? srk__fail_memory(error) : SRK_OK;
}

/* ---- Writing ---- */

static void put_quoted(srk_buffer *text, const char *word, const char *value) {
    srk__buffer_format(text, " %s ", word);
    size_t start = text->bytes.count;
    srk__write_name(value, srk__buffer_write, text);
    if (text->failed)
        return;
    char *quoted = text->bytes.items + start;
    srk__text_repair(quoted);
    while ((quoted = strchr(quoted, '\n')))
        *quoted = '?';
}

static void write_script(srk_buffer *text, const srk_saved_script *script) {
    srk__buffer_add(text, " ");
    put_quoted(text, srk__is_fight_path(script->name) ? "file" : "script", script->name);
    put_quoted(text, "in", script->path);
    if (script->from)
        put_quoted(text, "for", script->from);
    const char *end = script->text.text + script->text.size;
    for (const char *line = script->text.text; line <= end;) {
        const char *at = line;
        while (at < end && *at != '\n' && *at != '\r')
            at++;
        srk__buffer_add(text, at > line ? "\n    | " : "\n    |");
        srk__buffer_write(text, line, (size_t)(at - line));
        /* To Lua, either of these followed by the other is one line ending. */
        line = at + 1 + (at + 1 < end && at[0] + at[1] == '\r' + '\n');
    }
    srk__buffer_add(text, "\n");
}

void srk__appendix_write(srk_buffer *text, srk_saved_scripts scripts, const srk_fight *fight,
                         const srk_save_record *record) {
    srk__buffer_add(
        text, "\nappendix  # Your own scripts and files, the dice, and what came of the fight.\n");
    for (size_t i = 0; i < scripts.count; i++)
        write_script(text, &scripts.items[i]);
    srk__write_rolls(text, fight);
    for (size_t i = 0; i < record->count; i++) {
        const srk_record_entry *entry = &record->items[i];
        srk__buffer_format(text, "  round %d: %s = %s\n", entry->round, entry->what, entry->facts);
    }
    srk__buffer_add(text, "end\n");
}
