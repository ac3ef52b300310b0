/* The server as a C host has it: its allocator, its reader, its dice and its threads. */
#include <jansson.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

#define QUOTED_DUEL                                                                                \
    "'fighter A: DEX 13, SIZ 12, STR 10, CON 10, POW 10\\nweapon broadsword: skill 60\\n"          \
    "fighter B: DEX 10, SIZ 16, STR 10, CON 10, POW 10\\nweapon broadsword: skill 60\\n"           \
    "usually A: attack\\nusually B: attack\\nround'"
#define OPEN "{'id':1,'op':'open','fight':'f','text':" QUOTED_DUEL "}"

typedef struct client {
    heap memory;
    srk_context *context;
    srk_server *server;
    char *line; /* The last that the server wrote. */
    int replies, reports;
} client;

static void receive(void *user, const char *text, size_t size) {
    client *self = user;
    free(self->line);
    self->line = calloc(size + 1, 1);
    if (!self->line)
        abort();
    memcpy(self->line, text, size);
    if (strstr(self->line, ",\"progress\":{")) {
        self->reports++;
        srk_server_interrupt(self->server);
    } else {
        self->replies++;
    }
}

/* Its single quotes stand for double ones. The server is given no NUL to stop at. */
static srk_status ask(client *self, const char *request) {
    size_t size = strlen(request);
    char *json = malloc(size);
    if (!json)
        abort();
    for (size_t i = 0; i < size; i++)
        json[i] = (char)(request[i] == '\'' ? '"' : request[i]);
    self->replies = 0;
    srk_status status = srk_server_request(self->server, json, size, receive, self);
    free(json);
    return self->replies == 1 ? status : SRK_ERROR_NO_FIT;
}

static bool says(const client *self, const char *words) {
    return strstr(self->line, words) != NULL;
}

static void begin(client *self) {
    *self = (client){0};
    assert_int_equal(srk_context_new(&(srk_allocator){heap_resize, &self->memory}, &self->context),
                     0);
    assert_int_equal(srk_server_new(self->context, &self->server), SRK_OK);
}

static void end(client *self) {
    srk_server_free(self->server);
    srk_context_free(self->context);
    free(self->line);
    assert_int_equal(self->memory.blocks, 0);
}

/* The caller frees it. */
static char *answer_to(client *self, const char *request) {
    (void)ask(self, request);
    char *line = self->line;
    self->line = NULL;
    return line;
}

/* A request that fails must leave the fight `f` as it was, unless it says otherwise. One that gets
 * by must give the usual reply. Returns whether the reply said that the fight had changed. */
static bool ask_while_refusing(const char *request, const char *usual, long first, long last) {
    client self;
    begin(&self);
    if (strcmp(request, OPEN) != 0 && strstr(request, "'fight':"))
        assert_int_equal(ask(&self, OPEN), SRK_OK);
    char *before = answer_to(&self, "{'op':'save','fight':'f'}");
    self.memory =
        (heap){.blocks = self.memory.blocks, .first_refused = first, .last_refused = last};
    srk_status status = ask(&self, request);
    refuse_none(&self.memory);

    if (status == SRK_OK)
        assert_string_equal(self.line, usual);
    else if (status != SRK_ERROR_MEMORY ||
             !says(&self, "{\"id\":1,\"ok\":false,\"error\":{\"code\":\"memory\""))
        fail_msg("%s, refused from %ld to %ld, gave %s", request, first, last, self.line);
    bool changed = says(&self, "\"changed\":true");
    if (status != SRK_OK) {
        (void)ask(&self, "{'op':'save','fight':'f'}");
        assert_int_equal(strcmp(self.line, before) != 0, changed);
    }
    free(before);
    end(&self);
    return changed;
}

/* Lua makes thousands of the allocations in between, which the tests of reliability go through. */
static bool refuse_at_both_ends(const char *request) {
    enum { ENDS = 8 };
    client self;
    begin(&self);
    if (strcmp(request, OPEN) != 0 && strstr(request, "'fight':"))
        assert_int_equal(ask(&self, OPEN), SRK_OK);
    (void)ask(&self, "{'op':'save','fight':'f'}");
    self.memory.asked = 0;
    assert_int_equal(ask(&self, request), SRK_OK);
    bool changed = false;
    for (long n = 1, all = self.memory.asked; n <= all; n++) {
        if (n > ENDS && n <= all - ENDS)
            continue;
        changed |= ask_while_refusing(request, self.line, n, n);
        changed |= ask_while_refusing(request, self.line, n, INT32_MAX);
    }
    end(&self);
    return changed;
}

TEST(out_of_memory_still_gets_its_reply) {
    static const char *const requests[] = {
        "{'id':1,'op':'timeline','round_length':9,'plans':[{'actor':'a','cost':1,'lanes':['x']}]}",
        "{'id':1,'op':'rules','rules':'a','scripts':{'a':'return "
        "{}'},'options':{'round_length':9}}",
        "{'id':1,'op':'compare','text':" QUOTED_DUEL ",'options':{'ties':'dex'},'svg':true}",
        OPEN,
        "{'id':1,'op':'write','fight':'f','commands':[{'kind':'add','name':'C','stats':{'DEX':9}}]"
        "}",
        "{'id':1,'op':'save','fight':'f'}",
        "{'id':1,'op':'status','fight':'f'}",
        "{'id':1,'op':'close','fight':'f'}",
    };
    for (size_t i = 0; i < SRK_COUNT(requests); i++)
        assert_false(refuse_at_both_ends(requests[i]));
}

TEST(a_change_that_cannot_be_told_is_owned_up_to) {
    assert_true(refuse_at_both_ends("{'id':1,'op':'finish','fight':'f'}"));
    assert_true(refuse_at_both_ends("{'id':1,'op':'undo','fight':'f'}"));
}

static heap jansson_memory;

static void *allocate_for_jansson(size_t size) {
    return heap_resize(&jansson_memory, NULL, size);
}

static void free_for_jansson(void *block) {
    heap_resize(&jansson_memory, block, 0);
}

TEST(jansson_may_run_out_too) {
    client self;
    begin(&self);
    assert_int_equal(ask(&self, OPEN), SRK_OK);
    const char *request = "{'id':'a','op':'try','fight':'f','line':'A: attack B with broadsword'}";
    char *usual = answer_to(&self, request);
    json_set_alloc_funcs(allocate_for_jansson, free_for_jansson);
    for (long n = 1; n == 1 || jansson_memory.asked >= n - 1; n++) {
        for (int lasting = 0; lasting < 2; lasting++) {
            jansson_memory = (heap){.first_refused = n, .last_refused = lasting ? INT32_MAX : n};
            if (ask(&self, request) == SRK_OK)
                assert_string_equal(self.line, usual);
            else
                assert_true(
                    says(&self, "{\"id\":\"a\",\"ok\":false,\"error\":{\"code\":\"memory\""));
            assert_int_equal(jansson_memory.blocks, 0);
        }
    }
    json_set_alloc_funcs(malloc, free);
    assert_true(says(&self, "\"event\":\"act\""));
    free(usual);
    end(&self);
}

TEST(there_is_a_limit_to_open_fights) {
    client self;
    begin(&self);
    const char *bare = "{'op':'open','rules':'a','scripts':{'a':'return { extends = false }'}}";
    for (int i = 0; i < SRK_MAX_OPEN_FIGHTS; i++)
        assert_int_equal(ask(&self, bare), SRK_OK);
    assert_int_equal(ask(&self, bare), SRK_ERROR_LIMIT);
    assert_int_equal(ask(&self, "{'op':'close','fight':'fight-7'}"), SRK_OK);
    assert_int_equal(ask(&self, bare), SRK_OK);
    end(&self);
}

static srk_status open_script(void *user, const char *name, const char *from, srk_source *source,
                              srk_error *error) {
    (void)from;
    (void)error;
    if (strncmp(name, "hosts", strlen("hosts")) != 0 && !strstr(name, ".lua"))
        return SRK_ERROR_NOT_FOUND;
    ++*(int *)user;
    *source = (srk_source){.path = "hosts.lua", .text = "return {}", .size = strlen("return {}")};
    return SRK_OK;
}

static void close_script(void *user, srk_source *source) {
    (void)source;
    --*(int *)user;
}

TEST(the_hosts_reader_and_limits_hold) {
    client self;
    int unclosed = 0;
    begin(&self);
    srk_context_set_reader(self.context, &(srk_reader){open_script, close_script, &unclosed});
    assert_int_equal(ask(&self, "{'op':'rules','rules':'hosts+a','scripts':{'a':'return {}'}}"), 0);
    assert_int_equal(ask(&self, "{'op':'rules','rules':'../a.lua'}"), SRK_ERROR_NOT_FOUND);
    assert_int_equal(unclosed, 0);
    srk_context_set_limit(self.context, SRK_LIMIT_FIGHTERS, 1);
    assert_int_equal(ask(&self, "{'op':'run','text':" QUOTED_DUEL "}"), SRK_ERROR_LIMIT);
    assert_int_equal(ask(&self, "{'op':'run','text':" QUOTED_DUEL ",'limits':{'fighters':2}}"),
                     SRK_OK);
    end(&self);
}

static int roll_highest(void *count, int sides) {
    ++*(int *)count;
    return sides;
}

TEST(the_host_may_roll_the_dice) {
    client self;
    int rolls = 0;
    begin(&self);
    srk_server_set_roller(self.server, &(srk_roller){roll_highest, &rolls});
    assert_int_equal(ask(&self, OPEN), SRK_OK);
    srk_server_set_roller(self.server, NULL);
    assert_int_equal(ask(&self, "{'op':'run','roll':true,'text':" QUOTED_DUEL "}"), SRK_OK);
    assert_int_equal(rolls, 0);
    assert_int_equal(ask(&self, "{'op':'next','fight':'f','roll':true}"), SRK_OK);
    assert_true(rolls > 0 && says(&self, "fumble"));
    end(&self);
}

TEST(the_writer_may_stop_a_simulation) {
    client self;
    begin(&self);
    assert_int_equal(
        ask(&self,
            "{'op':'simulate','fights':1e9,'threads':1,'progress':true,'text':" QUOTED_DUEL "}"),
        0);
    assert_true(self.reports > 0 && says(&self, "\"odds\""));
    end(&self);
}

static void *play_a_round(void *user) {
    (void)ask(user, OPEN);
    (void)ask(user, "{'op':'finish','fight':'f'}");
    return NULL;
}

TEST(servers_on_separate_threads_may_share_a_context) {
    srk_context *context;
    client clients[4] = {0};
    pthread_t threads[SRK_COUNT(clients)];
    assert_int_equal(srk_context_new(NULL, &context), SRK_OK);
    for (size_t i = 0; i < SRK_COUNT(clients); i++) {
        assert_int_equal(srk_server_new(context, &clients[i].server), SRK_OK);
        assert_int_equal(pthread_create(&threads[i], NULL, play_a_round, &clients[i]), 0);
    }
    for (size_t i = 0; i < SRK_COUNT(clients); i++) {
        pthread_join(threads[i], NULL);
        assert_true(says(&clients[i], "\"event\":\"act\""));
        end(&clients[i]);
    }
    srk_context_free(context);
}

TEST(nothing_at_all_is_a_malformed_request) {
    client self;
    begin(&self);
    assert_int_equal(srk_server_request(self.server, NULL, 5, receive, &self), SRK_ERROR_USAGE);
    assert_int_equal(srk_server_request(self.server, "", 0, receive, &self), SRK_ERROR_USAGE);
    assert_int_equal(srk_server_request(NULL, "{}", 2, receive, &self), SRK_ERROR_USAGE);
    assert_int_equal(self.replies, 2);
    end(&self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        /* First, so that it is also the first use of Jansson. */
        cmocka_unit_test(servers_on_separate_threads_may_share_a_context),
        cmocka_unit_test(out_of_memory_still_gets_its_reply),
        cmocka_unit_test(a_change_that_cannot_be_told_is_owned_up_to),
        cmocka_unit_test(jansson_may_run_out_too),
        cmocka_unit_test(there_is_a_limit_to_open_fights),
        cmocka_unit_test(the_hosts_reader_and_limits_hold),
        cmocka_unit_test(the_host_may_roll_the_dice),
        cmocka_unit_test(the_writer_may_stop_a_simulation),
        cmocka_unit_test(nothing_at_all_is_a_malformed_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
