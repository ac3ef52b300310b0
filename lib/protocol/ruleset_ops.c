/* Operations that need rules and no fight. */
#include <stdlib.h>
#include <string.h>

#include "protocol/protocol.h"

enum { USUAL_CHECK_FIGHTS = 75 };

static srk_status tell_version(srk_call *call) {
    srk__json_text(call->reply, "version", srk_version());
    srk__json_number(call->reply, "protocol", SRK_PROTOCOL);
    srk__json_number(call->reply, "save_format", SRK_SAVE_FORMAT);
    return SRK_OK;
}

/* Every whole ruleset loads by itself, so one that does not is a tweak of some other. */
static srk_status add_shipped(srk_call *call, const srk_context *context, const char *name) {
    srk_rules *rules = NULL;
    srk_status status = srk_rules_load(context, name, &rules, call->error);
    if (status != SRK_OK && status != SRK_ERROR_SCRIPT)
        return status;
    srk__json_object(call->reply, NULL);
    srk__json_text(call->reply, "name", name);
    srk__json_text(call->reply, "title", rules ? srk_rules_about(rules)->title : name);
    srk__json_flag(call->reply, "tweak", !rules || srk_rules_about(rules)->tweak);
    srk__json_end_object(call->reply);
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
    const char **names = srk__call_allocate(call, count, sizeof *names);
    if (!names)
        return SRK_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        names[i] = srk_shipped_rules(i);
    qsort(names, count, sizeof *names, compare_names);

    SRK_TRY(srk__call_make_context(call));
    /* So that no script can stand in for a shipped one. */
    srk_context_set_reader(call->request_context->context, NULL);
    srk__json_list(call->reply, "rulesets");
    for (size_t i = 0; i < count; i++)
        SRK_TRY(add_shipped(call, call->request_context->context, names[i]));
    srk__json_end_list(call->reply);
    return SRK_OK;
}

static const char *stack_or_default(const srk_call *call) {
    const char *stack = srk__get_text(call->request, "rules");
    return stack ? stack : SRK_DEFAULT_RULES;
}

static srk_status set_options(srk_call *call, srk_rules *rules) {
    json_t *options = srk__get(call->request, "options");
    const char *name;
    json_t *value;
    json_object_foreach(options, name, value) {
        const char *text = srk__call_option_text(call, value);
        if (!text)
            return srk__fail_memory(call->error);
        SRK_TRY(srk__in_field(call->fault, srk_rules_set_option(rules, name, text, call->error),
                              "options.%s", name));
    }
    return SRK_OK;
}

static srk_status find_fight_rules(srk_call *call, const srk_rules **rules) {
    static const char *const others[] = {"rules", "options", "scripts", "limits"};
    SRK_TRY(srk__fights_refuse_beside(call, (srk_words){others, SRK_COUNT(others)}));
    srk_open_fight *fight;
    SRK_TRY(srk__fights_find(call, &fight));
    *rules = srk_session_about(fight->session)->rules;
    return SRK_OK;
}

static srk_status with_rules(srk_call *call, srk_status (*use)(srk_call *, const srk_rules *)) {
    if (srk__get(call->request, "fight")) {
        const srk_rules *own = NULL;
        SRK_TRY(find_fight_rules(call, &own));
        return use(call, own);
    }
    srk_rules *rules;
    SRK_TRY(srk__call_make_context(call));
    SRK_TRY(srk_rules_load(call->request_context->context, stack_or_default(call), &rules,
                           call->error));
    srk_status status = set_options(call, rules);
    if (status == SRK_OK)
        status = use(call, rules);
    srk_rules_free(rules);
    return status;
}

static srk_status add_description(srk_call *call, const srk_rules *rules) {
    srk__describe_rules(call->reply, rules, srk__get_flag(call->request, "source"));
    const char *word = srk__get_text(call->request, "find");
    if (!word && !srk__get_flag(call->request, "names"))
        return SRK_OK;
    srk_rule_names *names;
    SRK_TRY(srk_rule_names_new(rules, word, &names, call->error));
    srk__describe_rule_names(call->reply, names);
    srk_rule_names_free(names);
    return SRK_OK;
}

static srk_status describe(srk_call *call) {
    return with_rules(call, add_description);
}

static srk_status add_line(srk_call *call, const srk_rules *rules, const json_t *given) {
    srk_command command;
    SRK_TRY(srk__command_from_json(call, given, &command));
    srk_buffer line = {.allocator = call->server->allocator};
    srk_status status = srk_command_write(rules, &command, srk__buffer_write, &line, call->error);
    srk__json_document(call->reply, NULL, &line);
    return status;
}

static srk_status add_lines(srk_call *call, const srk_rules *rules) {
    const json_t *commands = srk__get(call->request, "commands");
    srk__json_list(call->reply, "lines");
    for (size_t i = 0; i < json_array_size(commands); i++)
        SRK_TRY(srk__in_field(call->fault, add_line(call, rules, json_array_get(commands, i)),
                              "commands[%zu]", i));
    srk__json_end_list(call->reply);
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
    srk__json_object(reply, NULL);
    srk__json_text(reply, "kind", kinds[flaw->kind]);
    srk__json_object(reply, "error");
    srk__reply_error(reply, &flaw->error);
    srk__json_end_object(reply);
    srk__json_text(reply, "fight", flaw->fight);
    if (flaw->fight)
        srk__json_flag(reply, "roll", flaw->roll);
    srk__json_end_object(reply);
}

static void add_gap(srk_buffer *reply, const srk_gap *gap) {
    static const char *const kinds[] = {"never_ran", "no_effect", "misspelt"};
    srk__json_object(reply, NULL);
    srk__json_text(reply, "kind", kinds[gap->kind]);
    srk__json_text(reply, "file", gap->file);
    srk__json_number(reply, "line", gap->line);
    srk__json_text(reply, "name", gap->name);
    srk__json_text(reply, "message", gap->message);
    srk__json_end_object(reply);
}

static void add_checkup(srk_buffer *reply, const srk_checkup *checkup) {
    const srk_checkup_info *about = srk_checkup_about(checkup);
    srk__json_text(reply, "rules", about->rules);
    srk__json_list(reply, "flaws");
    for (size_t i = 0; srk_checkup_flaw(checkup, i); i++)
        add_flaw(reply, srk_checkup_flaw(checkup, i));
    srk__json_end_list(reply);
    srk__json_words(reply, "printed", about->printed);
    srk__json_number(reply, "fights", (int64_t)about->fights);
    srk__json_number(reply, "rounds", (int64_t)about->rounds);
    srk__json_number(reply, "lines", (int64_t)about->lines);
    srk__json_number(reply, "mistakes", (int64_t)about->mistakes);
    srk__json_number(reply, "accepted", (int64_t)about->accepted);
    srk__json_number(reply, "refused", (int64_t)about->refused);
    srk__json_number(reply, "landed", (int64_t)about->landed);
    srk__json_words(reply, "unseen_actions", about->unseen_actions);
    srk__json_words(reply, "unseen_happenings", about->unseen_happenings);
    srk__json_number(reply, "functions", (int64_t)about->functions);
    srk__json_number(reply, "functions_run", (int64_t)about->functions_run);
    srk__json_list(reply, "gaps");
    for (size_t i = 0; srk_checkup_gap(checkup, i); i++)
        add_gap(reply, srk_checkup_gap(checkup, i));
    srk__json_end_list(reply);
}

/* A checkup takes options only as settings in its stack, where they must not pass for scripts. */
static srk_status add_setting(srk_call *call, const char *name, const json_t *value,
                              srk_buffer *stack) {
    const char *text = srk__call_option_text(call, value);
    if (!text)
        return srk__fail_memory(call->error);
    if (strpbrk(name, "+=") || strchr(text, '+') || strstr(text, ".lua"))
        return srk__fail(
            call->error, SRK_ERROR_INPUT,
            "'%.60s=%.60s' cannot be checked, since a stack would not take it for one setting",
            name, text);
    srk__buffer_format(stack, "+%s=%s", name, text);
    return SRK_OK;
}

static srk_status write_stack(srk_call *call, srk_buffer *stack) {
    json_t *options = srk__get(call->request, "options");
    const char *name;
    json_t *value;
    srk__buffer_add(stack, stack_or_default(call));
    json_object_foreach(options, name, value) {
        SRK_TRY(
            srk__in_field(call->fault, add_setting(call, name, value, stack), "options.%s", name));
    }
    return stack->failed ? srk__fail_memory(call->error) : SRK_OK;
}

static srk_status check(srk_call *call) {
    srk_checkup_settings settings = {
        .seed = srk__get_unsigned(call->request, "seed", 0),
        .fights = (size_t)srk__get_int(call->request, "fights", USUAL_CHECK_FIGHTS),
    };
    srk_checkup *checkup = NULL;
    SRK_TRY(srk__call_make_context(call));
    srk_buffer stack = {.allocator = call->server->allocator};
    srk_status status = write_stack(call, &stack);
    if (status == SRK_OK)
        status = srk_checkup_new(call->request_context->context, srk__buffer_text(&stack),
                                 &settings, &checkup, call->error);
    srk__buffer_free(&stack);
    SRK_TRY(status);
    add_checkup(call->reply, checkup);
    srk_checkup_free(checkup);
    return SRK_OK;
}

static const srk_member rules_fields[] = {
    {"rules", &srk__text_shape, false},
    SRK_RULES_FIELDS,
    {"fight", &srk__text_shape, false},
    {"source", &srk__flag_shape, false},
    {"names", &srk__flag_shape, false},
    {"find", &srk__text_shape, false},
    {0},
};

static const srk_member write_fields[] = {
    {"rules", &srk__text_shape, false},
    SRK_RULES_FIELDS,
    {"fight", &srk__text_shape, false},
    {"commands", SRK_LIST_OF(&srk__command_shape, 0), true},
    {0},
};

static const srk_member check_fields[] = {
    {"rules", &srk__text_shape, false},
    SRK_RULES_FIELDS,
    {"fights", SRK_WHOLE(0, SRK_MAX_FIGHTS), false},
    {"seed", &srk__seed_shape, false},
    {0},
};

const srk_op srk__ruleset_ops[] = {
    {"version", tell_version, srk__no_fields},
    {"rulesets", list_rulesets, srk__no_fields},
    {"rules", describe, rules_fields},
    {"write", write_commands, write_fields},
    {"check", check, check_fields},
    {"import", srk__import_text, srk__import_fields},
    {0},
};
