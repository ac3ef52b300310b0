/* The fights that a server holds open, by name. */
#include "protocol/protocol.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const srk_member srk__fight_fields[] = {SRK_FIGHT_FIELD, {0}};

static srk_open_fight *named(const srk_server *server, const char *name) {
    for (size_t i = 0; i < server->fights.count; i++)
        if (strcmp(server->fights.items[i].name, name) == 0)
            return &server->fights.items[i];
    return NULL;
}

srk_status srk__fights_find(srk_call *call, srk_open_fight **fight) {
    const char *name = srk__get_text(call->request, "fight");
    *fight = named(call->server, name);
    call->session = *fight ? (*fight)->session : NULL;
    if (*fight)
        return SRK_OK;
    /* No suggestion, since a bot may show this to someone whom the other fights do not concern. */
    srk__fail(call->error, SRK_ERROR_NOT_FOUND, "no fight called '%.60s' is open", name);
    srk__in_field(call->fault, SRK_ERROR_NOT_FOUND, "fight");
    return SRK_ERROR_NOT_FOUND;
}

srk_status srk__fights_refuse_beside(srk_call *call, srk_words fields) {
    for (size_t i = 0; i < fields.count; i++) {
        if (!srk__get(call->request, fields.items[i]))
            continue;
        srk__fail(call->error, SRK_ERROR_USAGE,
                  "'%s' cannot go with 'fight', which has rules of its own and is read already",
                  fields.items[i]);
        return srk__in_field(call->fault, SRK_ERROR_USAGE, "%s", fields.items[i]);
    }
    return SRK_OK;
}

static srk_status choose_name(srk_server *server, const char *wanted, srk_open_fight *fight,
                              srk_error *error) {
    if (!wanted) {
        do
            (void)snprintf(fight->name, sizeof fight->name, "fight-%" PRIu64, ++server->names_made);
        while (named(server, fight->name));
        return SRK_OK;
    }
    size_t size = strlen(wanted);
    if (size == 0 || size >= sizeof fight->name)
        return srk__fail(error, SRK_ERROR_INPUT, "a fight's name must have from 1 to %zu bytes",
                         sizeof fight->name - 1);
    if (named(server, wanted))
        return srk__fail(error, SRK_ERROR_INPUT, "a fight called '%.60s' is already open", wanted);
    memcpy(fight->name, wanted, size + 1);
    return SRK_OK;
}

srk_status srk__fights_prepare(srk_call *call, srk_open_fight *fight) {
    srk_server *server = call->server;
    if (server->fights.count == SRK_MAX_OPEN_FIGHTS)
        return srk__fail(call->error, SRK_ERROR_LIMIT,
                         "the limit of %d open fights is reached; close one first",
                         SRK_MAX_OPEN_FIGHTS);
    if (!SRK_RESERVE(server->allocator, &server->fights, server->fights.count + 1))
        return srk__fail_memory(call->error);
    const char *wanted = srk__get_text(call->request, "fight");
    return srk__in_field(call->fault, choose_name(server, wanted, fight, call->error), "fight");
}

void srk__fights_close(srk_server *server, srk_open_fight *fight) {
    srk_session_free(fight->session);
    srk__request_context_free(fight->request_context);
    size_t later = --server->fights.count - (size_t)(fight - server->fights.items);
    memmove(fight, fight + 1, later * sizeof *fight);
}

srk_status srk__call_line(srk_call *call, const char **line, srk_command *command) {
    const json_t *given = srk__get(call->request, "command");
    *line = srk__get_text(call->request, "line");
    if (!*line != !given)
        return given ? srk__command_from_json(call, given, command) : SRK_OK;
    srk__fail(call->error, SRK_ERROR_USAGE, "give either 'line' or 'command'%s",
              given ? ", and not both" : "");
    return srk__in_field(call->fault, SRK_ERROR_USAGE, "line");
}

srk_status srk__call_add_clock(srk_call *call, srk_fight *fight) {
    static const char *const states[] = {
        [SRK_ROUND_NONE] = "none",
        [SRK_ROUND_DECLARING] = "declaring",
        [SRK_ROUND_RESOLVING] = "resolving",
    };
    srk_clock clock = {0};
    SRK_TRY(srk_fight_clock(fight, &clock, call->error));
    srk__json_object(call->reply, "clock");
    srk__json_text(call->reply, "state", states[clock.state]);
    srk__json_number(call->reply, "round", clock.round);
    srk__json_number(call->reply, "stage", clock.stage);
    srk__json_number(call->reply, "sr", clock.sr);
    srk__json_number(call->reply, "round_length", clock.round_length);
    srk__json_text(call->reply, "when", clock.when);
    srk__json_flag(call->reply, "rolling", clock.rolling);
    srk__json_flag(call->reply, "decided", clock.decided);
    srk__json_end_object(call->reply);
    return SRK_OK;
}
