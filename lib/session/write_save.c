/* Writing a save. */
#include <inttypes.h>
#include <string.h>

#include "session/session.h"

srk_status srk__head_line_is(const srk_session *session, srk_span line, const char *word,
                             bool *is) {
    srk_line read = {.allocator = srk__session_allocator(session)};
    srk_status status = srk__line_read(&read, line, NULL);
    *is = status == SRK_OK && srk__begins(read.tokens.items, word);
    srk__line_free(&read);
    return status == SRK_ERROR_MEMORY ? status : SRK_OK;
}

void srk__write_rules_line(srk_buffer *text, const srk_rules *rules) {
    srk__buffer_add(text, "rules ");
    for (const char *part = rules->info.name; *part;) {
        size_t size = strcspn(part, "+");
        bool quoted = strcspn(part, "#\",:") < size;
        srk__buffer_add(text, quoted ? "\"" : "");
        for (const char *end = part + size; part < end; part++) {
            srk__buffer_write(text, part, 1);
            srk__buffer_add(text, *part == '"' ? "\"" : "");
        }
        srk__buffer_add(text, quoted ? "\"" : "");
        if (*part)
            srk__buffer_write(text, part++, 1);
    }
}

static void put_line(srk_buffer *text, const char *indent, srk_span line) {
    srk__buffer_add(text, line.size ? indent : "");
    srk__buffer_write(text, line.text, line.size);
    srk__buffer_add(text, "\n");
}

/* Only the last `rules` and the last `seed` count, and those have been written already. */
static void put_setting(const srk_session *session, srk_buffer *text, srk_span line) {
    bool is_rules;
    bool is_seed;
    line = srk__span_unindent(line);
    if (srk__head_line_is(session, line, "rules", &is_rules) != SRK_OK ||
        srk__head_line_is(session, line, "seed", &is_seed) != SRK_OK)
        text->failed = true;
    else if (!is_rules && !is_seed && line.size > 0)
        put_line(text, "", line);
}

/* A fight that began in format 1 keeps that format's defaults, so a later one must name them. */
static void put_old_defaults(const srk_session *session, srk_buffer *text) {
    const srk_rules *rules = session->info.rules;
    for (size_t i = 0; session->info.save_format == 1 && i < rules->option_count; i++) {
        const srk_option *option = &rules->options[i];
        if (srk__same_text(option->info.value, option->in_format_1) && !option->pinned)
            srk__buffer_format(text, "option %s %s\n", option->info.name, option->info.value);
    }
}

static void write_head(const srk_session *session, srk_buffer *text) {
    srk__buffer_format(text, "format %d  # A fight saved by strikerank.\n", SRK_SAVE_FORMAT);
    srk__write_rules_line(text, session->info.rules);
    srk__buffer_format(text, "\nseed %" PRIu64 "\n", session->info.seed);
    put_old_defaults(session, text);
    for (size_t i = 0; i < session->head.count; i++)
        put_setting(session, text, session->head.items[i].text);
    for (size_t i = 0; i < session->done; i++) {
        if (session->live.items[i].is_setting)
            put_setting(session, text, srk__span_of(session->live.items[i].saved));
    }
}

static void write_written(const srk_session *session, srk_buffer *text) {
    const srk_written_line *lines = session->written.items;
    size_t end = session->written.count;
    while (end > 0 && (lines[end - 1].undone || lines[end - 1].text.size == 0))
        end--;
    if (end > 0)
        srk__buffer_add(text, "\nwritten  # The file that it began as. The settings above "
                              "replace its own.\n");
    for (size_t i = 0; i < end; i++) {
        if (!lines[i].undone)
            put_line(text, "", lines[i].text);
    }
}

static bool begins(srk_span line, const char *word) {
    size_t size = strlen(word);
    return line.size >= size && memcmp(line.text, word, size) == 0 &&
           (line.size == size || line.text[size] == ' ');
}

static void write_live(const srk_session *session, srk_buffer *text) {
    srk__buffer_add(text, "\nlive  # Each line from here on applies as it comes.\n");
    for (size_t i = 0; i < session->done; i++) {
        srk_span lines = srk__span_of(session->live.items[i].saved);
        bool continues = session->live.items[i].continues;
        /* A batch stays one undo, though a line of it is saved as several. */
        bool in_batch =
            continues || (i + 1 < session->done && session->live.items[i + 1].continues);
        for (; !session->live.items[i].is_setting && lines.size > 0; continues = in_batch) {
            srk_span line = srk__span_unindent(srk__source_take_line(&lines));
            srk__buffer_add(text, begins(line, "round") ? "\n" : "");
            srk__buffer_add(text, continues ? SRK_BATCH_MARK " " : "");
            put_line(text,
                     begins(line, "weapon") || begins(line, "spell") || begins(line, "location")
                         ? "  "
                         : "",
                     line);
        }
    }
}

static srk_status write_save(srk_session *session, srk_buffer *text, srk_error *error) {
    srk_string_pool pool = {.arena.allocator = text->allocator};
    srk_save_record record = {0};
    write_head(session, text);
    write_written(session, text);
    write_live(session, text);
    srk_status status = srk__record_fight(&pool, session->build.fight, &record, error);
    if (status == SRK_OK)
        srk__appendix_write(text, srk__session_scripts(session), session->build.fight, &record);
    srk__release(text->allocator, record.items);
    srk__arena_clear(&pool.arena);
    SRK_TRY(text->failed ? srk__fail_memory(error) : status);
    /* One that could not be opened again would be no save. */
    return srk__check_fight_size(session->context, text->bytes.count, NULL, error);
}

srk_status srk_session_save(srk_session *session, srk_writer writer, void *user, srk_error *error) {
    SRK_TRY(srk__session_check(session, error));
    if (!writer)
        return srk__fail(error, SRK_ERROR_USAGE, "srk_session_save needs a writer");
    srk_buffer text = {.allocator = srk__session_allocator(session)};
    srk_status status = write_save(session, &text, error);
    if (status == SRK_OK)
        writer(user, text.bytes.items, text.bytes.count);
    srk__buffer_free(&text);
    return status;
}
