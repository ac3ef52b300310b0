/* Operations that take a whole fight's text, and keep nothing. */
#include "protocol/describe.h"
#include "protocol/lineup.h"

static srk_status with_lineup(srk_call *call, srk_status (*use)(srk_call *, srk_lineup *)) {
    srk_lineup lineup = {0};
    srk_status status = srk_lineup_read(call, &lineup);
    if (status == SRK_OK)
        status = use(call, &lineup);
    srk_lineup_clear(&lineup);
    return status;
}

static bool asks(const srk_call *call, const char *key) {
    return srk_get_flag(call->request, key);
}

static void add_rules_name(srk_buffer *reply, const srk_scenario *scenario) {
    srk_reply_text(reply, "rules", srk_rules_about(srk_scenario_rules(scenario))->name);
}

static void add_svg(srk_buffer *reply, const srk_comparison *comparison) {
    srk_buffer picture = {.allocator = reply->allocator};
    srk_reply_check(&picture, srk_comparison_write_svg(comparison, srk_buffer_write, &picture));
    srk_reply_document(reply, "svg", &picture);
}

static void add_html(srk_buffer *reply, const srk_lineup *lineup, const char *title) {
    srk_buffer page = {.allocator = reply->allocator};
    srk_reply_check(&page, srk_comparison_write_html(lineup->comparison, title ? title : "A fight",
                                                     lineup->odds, srk_buffer_write, &page));
    srk_reply_document(reply, "html", &page);
}

static srk_status add_run(srk_call *call, srk_lineup *lineup) {
    lineup->roller = call->server->roller;
    SRK_TRY(srk_lineup_play(call, lineup, asks(call, "windows") || asks(call, "svg")));
    add_rules_name(call->reply, lineup->scenarios[0]);
    srk_reply_events(call->reply, "events", lineup->fights[0], 0);
    if (!asks(call, "svg"))
        return SRK_OK;
    SRK_TRY(srk_lineup_compare(call, lineup));
    add_svg(call->reply, lineup->comparison);
    return SRK_OK;
}

typedef struct judgement {
    srk_buffer *reply;
    size_t checks, failures;
} judgement;

static void add_verdict(void *user, const srk_verdict *verdict) {
    judgement *judged = user;
    judged->checks++;
    judged->failures += !verdict->holds;
    srk_reply_object(judged->reply, NULL);
    srk_reply_number(judged->reply, "line", verdict->line);
    srk_reply_number(judged->reply, "round", verdict->round);
    srk_reply_flag(judged->reply, "holds", verdict->holds);
    srk_reply_text(judged->reply, "expected", verdict->expected);
    srk_reply_text(judged->reply, "found", verdict->found);
    srk_reply_end_object(judged->reply);
}

static srk_status add_verdicts(srk_call *call, srk_lineup *lineup) {
    SRK_TRY(srk_lineup_play(call, lineup, false));
    judgement judged = {.reply = call->reply};
    srk_reply_list(call->reply, "verdicts");
    srk_reply_check(call->reply, srk_scenario_judge(lineup->scenarios[0], lineup->fights[0],
                                                    add_verdict, &judged));
    srk_reply_end_list(call->reply);
    srk_reply_flag(call->reply, "passed", judged.checks > 0 && judged.failures == 0);
    return SRK_OK;
}

static srk_status add_cards(srk_call *call, srk_lineup *lineup) {
    srk_cards *cards;
    SRK_TRY(srk_cards_new(lineup->scenarios[0], &cards, call->error));
    srk_buffer object = {.allocator = call->server->allocator};
    srk_reply_check(&object, srk_cards_write_json(cards, srk_buffer_write, &object));
    srk_cards_free(cards);
    /* That object is the result itself, whose braces the server supplies. */
    if (object.failed)
        call->reply->failed = true;
    else
        srk_buffer_write(call->reply, object.bytes.items + 1, object.bytes.count - 2);
    srk_buffer_free(&object);
    return SRK_OK;
}

static void add_descriptions(srk_buffer *reply, const srk_lineup *lineup) {
    srk_reply_list(reply, "descriptions");
    for (size_t i = 0; i < lineup->count; i++) {
        srk_reply_object(reply, NULL);
        srk_describe_rules(reply, srk_scenario_rules(lineup->scenarios[i]), false);
        srk_reply_end_object(reply);
    }
    srk_reply_end_list(reply);
}

static srk_status add_comparison(srk_call *call, srk_lineup *lineup) {
    srk_buffer *reply = call->reply;
    bool windows = asks(call, "events") || asks(call, "svg") || asks(call, "html");
    SRK_TRY(srk_lineup_play(call, lineup, windows));
    SRK_TRY(srk_lineup_compare(call, lineup));
    if (srk_get(call->request, "fights"))
        SRK_TRY(srk_lineup_simulate(call, lineup));
    srk_reply_key(reply, "comparison");
    srk_reply_check(reply, srk_comparison_write_json(lineup->comparison, lineup->odds,
                                                     srk_buffer_write, reply));
    if (asks(call, "events")) {
        srk_reply_list(reply, "events");
        for (size_t i = 0; i < lineup->count; i++)
            srk_reply_events(reply, NULL, lineup->fights[i], 0);
        srk_reply_end_list(reply);
    }
    if (asks(call, "describe"))
        add_descriptions(reply, lineup);
    if (asks(call, "svg"))
        add_svg(reply, lineup->comparison);
    if (asks(call, "html"))
        add_html(reply, lineup, srk_get_text(call->request, "title"));
    return SRK_OK;
}

static srk_status add_odds(srk_call *call, srk_lineup *lineup) {
    srk_buffer *reply = call->reply;
    SRK_TRY(srk_lineup_simulate(call, lineup));
    srk_reply_list(reply, "odds");
    for (size_t i = 0; i < lineup->count; i++) {
        srk_reply_key(reply, NULL);
        srk_reply_check(reply, srk_simulation_write_json(lineup->odds, i, srk_buffer_write, reply));
    }
    srk_reply_end_list(reply);
    return SRK_OK;
}

static srk_status run(srk_call *call) {
    return with_lineup(call, add_run);
}

static srk_status test(srk_call *call) {
    return with_lineup(call, add_verdicts);
}

static srk_status make_cards(srk_call *call) {
    return with_lineup(call, add_cards);
}

static srk_status compare(srk_call *call) {
    return with_lineup(call, add_comparison);
}

static srk_status simulate(srk_call *call) {
    return with_lineup(call, add_odds);
}

static const srk_shape stack_or_own = {.types = SRK_JSON_TEXT | SRK_JSON_NULL};
static const srk_shape stacks = {.types = SRK_JSON_TEXT | SRK_JSON_LIST,
                                 .each = &stack_or_own,
                                 .fewest = 1,
                                 .most = SRK_MAX_LINEUP};
static const srk_shape rivals = {
    .types = SRK_JSON_LIST, .each = &srk_text_shape, .most = SRK_MAX_LINEUP};

// clang-format off
#define TEXT_FIELDS(rules_shape)                                                                   \
    {"text", &srk_text_shape, true},                                                               \
    {"name", &srk_text_shape, false},                                                              \
    {"rules", (rules_shape), false},                                                               \
    SRK_RULES_FIELDS,                                                                              \
    {"rivals", &rivals, false}

#define ODDS_FIELDS                                                                                \
    {"tactics", &srk_text_shape, false},                                                           \
    {"fights", SRK_WHOLE(1, SRK_MAX_FIGHTS), false},                                               \
    {"seed", &srk_seed_shape, false},                                                              \
    {"threads", SRK_WHOLE(0, SRK_MAX_THREADS), false},                                             \
    {"progress", &srk_flag_shape, false}
// clang-format on

static const srk_member text_fields[] = {TEXT_FIELDS(&srk_text_shape), {0}};
static const srk_member simulate_fields[] = {TEXT_FIELDS(&stacks), ODDS_FIELDS, {0}};

static const srk_member run_fields[] = {
    TEXT_FIELDS(&srk_text_shape),       {"tactics", &srk_text_shape, false},
    {"roll", &srk_flag_shape, false},   {"seed", &srk_seed_shape, false},
    {"stream", &srk_seed_shape, false}, {"windows", &srk_flag_shape, false},
    {"svg", &srk_flag_shape, false},    {0},
};

static const srk_member compare_fields[] = {
    TEXT_FIELDS(&stacks),
    ODDS_FIELDS,
    {"events", &srk_flag_shape, false},
    {"describe", &srk_flag_shape, false},
    {"svg", &srk_flag_shape, false},
    {"html", &srk_flag_shape, false},
    {"title", &srk_text_shape, false},
    {0},
};

const srk_op srk_study_ops[] = {
    {"run", run, run_fields},
    {"test", test, text_fields},
    {"cards", make_cards, text_fields},
    {"compare", compare, compare_fields},
    {"simulate", simulate, simulate_fields},
    {0},
};
