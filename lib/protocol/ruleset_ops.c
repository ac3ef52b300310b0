/* Operations that need rules and no fight. */
#include <stdlib.h>
#include <string.h>

#include "protocol/command.h"
#include "protocol/describe.h"
#include "protocol/fights.h"

enum { USUAL_CHECK_FIGHTS = 75 };

static srk_status tell_version(srk_call *call) {
    srk_reply_text(call->reply, "version", srk_version());
    srk_reply_number(call->reply, "protocol", SRK_PROTOCOL);
    srk_reply_number(call->reply, "save_format", SRK_SAVE_FORMAT);
    return SRK_OK;
}

/* Every whole ruleset loads by itself, so one that does not is a tweak of some other. */
static srk_status add_shipped(srk_call *call, const srk_context *context, const char *name) {
    srk_rules *rules = NULL;
    srk_status status = srk_rules_load(context, name, &rules, call->error);
    if (status != SRK_OK && status != SRK_ERROR_SCRIPT)
        return status;
    srk_reply_object(call->reply, NULL);
    srk_reply_text(call->reply, "name", name);
    srk_reply_text(call->reply, "title", rules ? srk_rules_about(rules)->title : name);
    srk_reply_flag(call->reply, "tweak", !rules || srk_rules_about(rules)->tweak);
    srk_reply_end_object(call->reply);
    srk_rules_free(rules);
    return SRK_OK;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static srk_status list_rulesets(srk_call *call) {
    size_t count = 0;
    while (srk_shipped_rules(count))
        count++;
    const char **names = srk_call_allocate(call, count, sizeof *names);
    if (!names)
        return SRK_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        names[i] = srk_shipped_rules(i);
    qsort(names, count, sizeof *names, compare_names);

    SRK_TRY(srk_call_shelve(call));
    /* So that no script can stand in for a shipped one. */
    srk_context_set_reader(call->shelf->context, NULL);
    srk_reply_list(call->reply, "rulesets");
    for (size_t i = 0; i < count; i++)
        SRK_TRY(add_shipped(call, call->shelf->context, names[i]));
    srk_reply_end_list(call->reply);
    return SRK_OK;
}

static const char *stack_or_default(const srk_call *call) {
    const char *stack = srk_get_text(call->request, "rules");
    return stack ? stack : SRK_DEFAULT_RULES;
}

static srk_status set_options(srk_call *call, srk_rules *rules) {
    json_t *options = srk_get(call->request, "options");
    const char *name;
    json_t *value;
    json_object_foreach(options, name, value) {
        const char *text = srk_call_option_text(call, value);
        if (!text)
            return srk_fail_memory(call->error);
        SRK_TRY(srk_in_field(call->fault, srk_rules_set_option(rules, name, text, call->error),
                             "options.%s", name));
    }
    return SRK_OK;
}

static srk_status find_fight_rules(srk_call *call, const srk_rules **rules) {
    static const char *const others[] = {"rules", "options", "scripts", "limits"};
    for (size_t i = 0; i < SRK_COUNT(others); i++) {
        if (srk_get(call->request, others[i])) {
            srk_fail(call->error, SRK_ERROR_USAGE,
                     "'%s' cannot go with 'fight', which has rules of its own", others[i]);
            return srk_in_field(call->fault, SRK_ERROR_USAGE, "%s", others[i]);
        }
    }
    srk_open_fight *fight;
    SRK_TRY(srk_fights_find(call, &fight));
    *rules = srk_session_about(fight->session)->rules;
    return SRK_OK;
}

static srk_status with_rules(srk_call *call, srk_status (*use)(srk_call *, const srk_rules *)) {
    if (srk_get(call->request, "fight")) {
        const srk_rules *own = NULL;
        SRK_TRY(find_fight_rules(call, &own));
        return use(call, own);
    }
    srk_rules *rules;
    SRK_TRY(srk_call_shelve(call));
    SRK_TRY(srk_rules_load(call->shelf->context, stack_or_default(call), &rules, call->error));
    srk_status status = set_options(call, rules);
    if (status == SRK_OK)
        status = use(call, rules);
    srk_rules_free(rules);
    return status;
}

static srk_status add_description(srk_call *call, const srk_rules *rules) {
    srk_describe_rules(call->reply, rules, srk_get_flag(call->request, "source"));
    return SRK_OK;
}

static srk_status describe(srk_call *call) {
    return with_rules(call, add_description);
}

static srk_status add_line(srk_call *call, const srk_rules *rules, const json_t *given) {
    srk_command command;
    SRK_TRY(srk_command_from_json(call, given, &command));
    srk_buffer line = {.allocator = call->server->allocator};
    srk_status status = srk_command_write(rules, &command, srk_buffer_write, &line, call->error);
    srk_reply_document(call->reply, NULL, &line);
    return status;
}

static srk_status add_lines(srk_call *call, const srk_rules *rules) {
    const json_t *commands = srk_get(call->request, "commands");
    srk_reply_list(call->reply, "lines");
    for (size_t i = 0; i < json_array_size(commands); i++)
        SRK_TRY(srk_in_field(call->fault, add_line(call, rules, json_array_get(commands, i)),
                             "commands[%zu]", i));
    srk_reply_end_list(call->reply);
    return SRK_OK;
}

static srk_status write_commands(srk_call *call) {
    return with_rules(call, add_lines);
}

static void add_flaw(srk_buffer *reply, const srk_flaw *flaw) {
    static const char *const kinds[] = {
        [SRK_FLAW_FAULT] = "fault",
        [SRK_FLAW_DOUBT] = "doubt",
        [SRK_FLAW_IN_FIGHT] = "in_fight",
        [SRK_FLAW_IN_FORECAST] = "in_forecast",
    };
    srk_reply_object(reply, NULL);
    srk_reply_text(reply, "kind", kinds[flaw->kind]);
    srk_reply_object(reply, "error");
    srk_reply_error(reply, &flaw->error);
    srk_reply_end_object(reply);
    srk_reply_text(reply, "fight", flaw->fight);
    if (flaw->fight)
        srk_reply_flag(reply, "roll", flaw->roll);
    srk_reply_end_object(reply);
}

static void add_checkup(srk_buffer *reply, const srk_checkup *checkup) {
    const srk_checkup_info *about = srk_checkup_about(checkup);
    srk_reply_text(reply, "rules", about->rules);
    srk_reply_list(reply, "flaws");
    for (size_t i = 0; srk_checkup_flaw(checkup, i); i++)
        add_flaw(reply, srk_checkup_flaw(checkup, i));
    srk_reply_end_list(reply);
    srk_reply_words(reply, "printed", about->printed);
    srk_reply_number(reply, "fights", (int64_t)about->fights);
    srk_reply_number(reply, "rounds", (int64_t)about->rounds);
    srk_reply_number(reply, "lines", (int64_t)about->lines);
    srk_reply_number(reply, "mistakes", (int64_t)about->mistakes);
    srk_reply_number(reply, "accepted", (int64_t)about->accepted);
    srk_reply_number(reply, "refused", (int64_t)about->refused);
    srk_reply_number(reply, "landed", (int64_t)about->landed);
    srk_reply_words(reply, "unseen_actions", about->unseen_actions);
    srk_reply_words(reply, "unseen_happenings", about->unseen_happenings);
}

/* A checkup takes options only as settings in its stack, where they must not pass for scripts. */
static srk_status add_setting(srk_call *call, const char *name, const json_t *value,
                              srk_buffer *stack) {
    const char *text = srk_call_option_text(call, value);
    if (!text)
        return srk_fail_memory(call->error);
    if (strpbrk(name, "+=") || strchr(text, '+') || strstr(text, ".lua"))
        return srk_fail(
            call->error, SRK_ERROR_INPUT,
            "'%.60s=%.60s' cannot be checked, since a stack would not take it for one setting",
            name, text);
    srk_buffer_format(stack, "+%s=%s", name, text);
    return SRK_OK;
}

static srk_status write_stack(srk_call *call, srk_buffer *stack) {
    json_t *options = srk_get(call->request, "options");
    const char *name;
    json_t *value;
    srk_buffer_add(stack, stack_or_default(call));
    json_object_foreach(options, name, value) {
        SRK_TRY(
            srk_in_field(call->fault, add_setting(call, name, value, stack), "options.%s", name));
    }
    return stack->failed ? srk_fail_memory(call->error) : SRK_OK;
}

static srk_status check(srk_call *call) {
    srk_checkup_settings settings = {
        .seed = srk_get_unsigned(call->request, "seed", 0),
        .fights = (size_t)srk_get_int(call->request, "fights", USUAL_CHECK_FIGHTS),
    };
    srk_checkup *checkup = NULL;
    SRK_TRY(srk_call_shelve(call));
    srk_buffer stack = {.allocator = call->server->allocator};
    srk_status status = write_stack(call, &stack);
    if (status == SRK_OK)
        status = srk_checkup_new(call->shelf->context, srk_buffer_text(&stack), &settings, &checkup,
                                 call->error);
    srk_buffer_free(&stack);
    SRK_TRY(status);
    add_checkup(call->reply, checkup);
    srk_checkup_free(checkup);
    return SRK_OK;
}

static const srk_member rules_fields[] = {
    {"rules", &srk_text_shape, false},
    SRK_RULES_FIELDS,
    {"fight", &srk_text_shape, false},
    {"source", &srk_flag_shape, false},
    {0},
};

static const srk_member write_fields[] = {
    {"rules", &srk_text_shape, false},
    SRK_RULES_FIELDS,
    {"fight", &srk_text_shape, false},
    {"commands", SRK_LIST_OF(&srk_command_shape, 0), true},
    {0},
};

static const srk_member check_fields[] = {
    {"rules", &srk_text_shape, false},
    SRK_RULES_FIELDS,
    {"fights", SRK_WHOLE(0, SRK_MAX_FIGHTS), false},
    {"seed", &srk_seed_shape, false},
    {0},
};

const srk_op srk_ruleset_ops[] = {
    {"version", tell_version, srk_no_fields}, {"rulesets", list_rulesets, srk_no_fields},
    {"rules", describe, rules_fields},        {"write", write_commands, write_fields},
    {"check", check, check_fields},           {0},
};
