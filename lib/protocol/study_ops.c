/* Operations that take a whole fight's text, and keep nothing. */
#include "protocol/protocol.h"
#include "query/query.h"

enum { USUAL_SWEEP_FIGHTS = 2000 };

static srk_status with_runs(srk_call *call, srk_status (*use)(srk_call *, srk_ruleset_runs *)) {
    srk_ruleset_runs runs = {0};
    srk_status status = srk__runs_read(call, &runs);
    if (status == SRK_OK)
        status = use(call, &runs);
    srk__runs_clear(&runs);
    return status;
}

static bool asks(const srk_call *call, const char *key) {
    return srk__get_flag(call->request, key);
}

static void add_rules_name(srk_buffer *reply, const srk_scenario *scenario) {
    srk__json_text(reply, "rules", srk_rules_about(srk_scenario_rules(scenario))->name);
}

static void add_svg(srk_buffer *reply, const srk_comparison *comparison) {
    srk_buffer picture = {.allocator = reply->allocator};
    reply->failed |= srk_comparison_write_svg(comparison, srk__buffer_write, &picture) != SRK_OK;
    srk__json_document(reply, "svg", &picture);
}

static void add_html(srk_buffer *reply, const srk_ruleset_runs *runs, const char *title) {
    srk_buffer page = {.allocator = reply->allocator};
    reply->failed |= srk_comparison_write_html(runs->comparison, title, runs->odds,
                                               srk__buffer_write, &page) != SRK_OK;
    srk__json_document(reply, "html", &page);
}

static srk_status add_run(srk_call *call, srk_ruleset_runs *runs) {
    runs->roller = call->server->roller;
    SRK_TRY(srk__runs_play(call, runs, asks(call, "windows") || asks(call, "svg")));
    add_rules_name(call->reply, runs->scenarios[0]);
    srk__json_events(call->reply, "events", runs->fights[0], 0);
    if (!asks(call, "svg"))
        return SRK_OK;
    SRK_TRY(srk__runs_compare(call, runs));
    add_svg(call->reply, runs->comparison);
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
    srk__json_object(judged->reply, NULL);
    srk__json_number(judged->reply, "line", verdict->line);
    srk__json_number(judged->reply, "round", verdict->round);
    srk__json_flag(judged->reply, "holds", verdict->holds);
    srk__json_text(judged->reply, "expected", verdict->expected);
    srk__json_text(judged->reply, "found", verdict->found);
    srk__json_end_object(judged->reply);
}

static srk_status add_verdicts(srk_call *call, srk_ruleset_runs *runs) {
    SRK_TRY(srk__runs_play(call, runs, false));
    judgement judged = {.reply = call->reply};
    srk__json_list(call->reply, "verdicts");
    SRK_TRY(srk_scenario_judge(runs->scenarios[0], runs->fights[0], add_verdict, &judged));
    srk__json_end_list(call->reply);
    srk__json_flag(call->reply, "passed", judged.checks > 0 && judged.failures == 0);
    return SRK_OK;
}

static const char *title_of(const srk_call *call) {
    const char *title = srk__get_text(call->request, "title");
    return title ? title : "A fight";
}

static srk_status add_handout(srk_call *call, srk_cards *const *cards, size_t count) {
    srk_handout *handout;
    srk_buffer page = {.allocator = call->reply->allocator};
    SRK_TRY(srk_handout_new((const srk_cards *const *)cards, count, asks(call, "all"), &handout,
                            call->error));
    (void)srk_handout_write_html(handout, title_of(call), srk__buffer_write, &page);
    srk__json_document(call->reply, "html", &page);
    srk_handout_free(handout);
    return SRK_OK;
}

static void add_card_sets(srk_buffer *reply, srk_cards *const *cards, size_t count) {
    srk__json_cards(reply, cards[0]);
    if (count == 1)
        return;
    srk__json_list(reply, "compared");
    for (size_t i = 1; i < count; i++) {
        srk__json_object(reply, NULL);
        srk__json_cards(reply, cards[i]);
        srk__json_end_object(reply);
    }
    srk__json_end_list(reply);
}

static srk_status add_cards(srk_call *call, srk_ruleset_runs *runs) {
    srk_card_choice choice = {.side = srk__get_text(call->request, "side")};
    SRK_TRY(srk__call_words(call, "fighters", &choice.fighters));
    srk_cards *cards[SRK_MAX_RULESETS] = {0};
    srk_status status = SRK_OK;
    for (size_t i = 0; status == SRK_OK && i < runs->count; i++)
        status = srk_cards_new_for(runs->scenarios[i], &choice, &cards[i], call->error);
    if (status == SRK_OK)
        add_card_sets(call->reply, cards, runs->count);
    if (status == SRK_OK && asks(call, "html"))
        status = add_handout(call, cards, runs->count);
    for (size_t i = 0; i < runs->count; i++)
        srk_cards_free(cards[i]);
    return status;
}

/* Takes over the sheets. */
static srk_status add_sheets(srk_call *call, srk_sheets *sheets) {
    srk__json_sheets(call->reply, "fighters", sheets);
    srk_sheets_free(sheets);
    return SRK_OK;
}

static srk_status add_text_sheets(srk_call *call, srk_ruleset_runs *runs) {
    srk_sheets *sheets;
    SRK_TRY(srk_scenario_sheets(runs->scenarios[0], &sheets, call->error));
    return add_sheets(call, sheets);
}

static void add_descriptions(srk_buffer *reply, const srk_ruleset_runs *runs) {
    srk__json_list(reply, "descriptions");
    for (size_t i = 0; i < runs->count; i++) {
        srk__json_object(reply, NULL);
        srk__describe_rules(reply, srk_scenario_rules(runs->scenarios[i]), false);
        srk__json_end_object(reply);
    }
    srk__json_end_list(reply);
}

static srk_status add_comparison(srk_call *call, srk_ruleset_runs *runs) {
    srk_buffer *reply = call->reply;
    bool windows = asks(call, "events") || asks(call, "svg") || asks(call, "html");
    SRK_TRY(srk__runs_play(call, runs, windows));
    SRK_TRY(srk__runs_compare(call, runs));
    if (srk__get(call->request, "fights") || srk__get(call->request, "within") ||
        srk__get(call->request, "tallies"))
        SRK_TRY(srk__runs_simulate(call, runs));
    srk__json_comparison(reply, "comparison", runs->comparison, runs->odds);
    if (asks(call, "events")) {
        srk__json_list(reply, "events");
        for (size_t i = 0; i < runs->count; i++)
            srk__json_events(reply, NULL, runs->fights[i], 0);
        srk__json_end_list(reply);
    }
    if (asks(call, "describe"))
        add_descriptions(reply, runs);
    if (asks(call, "svg"))
        add_svg(reply, runs->comparison);
    if (asks(call, "html"))
        add_html(reply, runs, title_of(call));
    return SRK_OK;
}

static void add_tally(srk_buffer *reply, const srk_simulation *simulation) {
    srk_buffer tally = {.allocator = reply->allocator};
    reply->failed |= srk_simulation_tally(simulation, srk__buffer_write, &tally) != SRK_OK;
    srk__json_document(reply, NULL, &tally);
}

static srk_status add_odds(srk_call *call, srk_ruleset_runs *runs) {
    srk_buffer *reply = call->reply;
    SRK_TRY(srk__runs_simulate(call, runs));
    srk__json_list(reply, "odds");
    for (size_t i = 0; i < runs->count; i++)
        srk__json_odds(reply, NULL, runs->odds, i);
    srk__json_end_list(reply);
    if (srk__get(call->request, "skip")) {
        srk__json_list(reply, "tallies");
        add_tally(reply, runs->odds);
        srk__json_end_list(reply);
    }
    return SRK_OK;
}

static srk_status sweep(srk_call *call) {
    srk_text_reading reading;
    srk_progress_reports reports;
    srk_sweep_settings settings;
    SRK_TRY(srk__odds_settings(call, USUAL_SWEEP_FIGHTS, &reports, &settings));
    srk_sweep *made;
    SRK_TRY(srk__runs_prepare(call, &reading));
    SRK_TRY(srk_sweep_new(reading.fight.context, reading.fight.text, reading.fight.size,
                          &reading.settings, reading.stacks, srk__get_text(call->request, "vary"),
                          &settings, &made, call->error));
    srk__json_sweep(call->reply, made);
    if (srk__get(call->request, "skip")) {
        srk__json_list(call->reply, "tallies");
        for (size_t i = 0; srk_sweep_get(made, i); i++)
            add_tally(call->reply, srk_sweep_get(made, i)->simulation);
        srk__json_end_list(call->reply);
    }
    if (asks(call, "html")) {
        srk_buffer page = {.allocator = call->reply->allocator};
        call->reply->failed |=
            srk_sweep_write_html(made, title_of(call), srk__buffer_write, &page) != SRK_OK;
        srk__json_document(call->reply, "html", &page);
    }
    srk_sweep_free(made);
    return SRK_OK;
}

static srk_status add_openings(srk_call *call, srk_ruleset_runs *runs) {
    srk_progress_reports reports;
    srk_sweep_settings settings;
    SRK_TRY(srk__odds_settings(call, USUAL_SWEEP_FIGHTS, &reports, &settings));
    srk_openings *made;
    SRK_TRY(srk_openings_new(runs->scenarios[0], srk__get_text(call->request, "fighter"), &settings,
                             &made, call->error));
    srk__json_openings(call->reply, made);
    if (asks(call, "html")) {
        srk_buffer page = {.allocator = call->reply->allocator};
        call->reply->failed |=
            srk_openings_write_html(made, title_of(call), srk__buffer_write, &page) != SRK_OK;
        srk__json_document(call->reply, "html", &page);
    }
    srk_openings_free(made);
    return SRK_OK;
}

static srk_status rank_openings(srk_call *call) {
    return with_runs(call, add_openings);
}

static srk_status run(srk_call *call) {
    return with_runs(call, add_run);
}

static srk_status test(srk_call *call) {
    return with_runs(call, add_verdicts);
}

static srk_status make_cards(srk_call *call) {
    return with_runs(call, add_cards);
}

static srk_status make_sheets(srk_call *call) {
    static const char *const others[] = {"text",    "name",   "rules", "options",
                                         "scripts", "limits", "rivals"};
    if (!srk__get(call->request, "fight")) {
        if (srk__get(call->request, "text"))
            return with_runs(call, add_text_sheets);
        srk__fail(call->error, SRK_ERROR_USAGE, "'sheet' needs an open 'fight', or a 'text'");
        return srk__in_field(call->fault, SRK_ERROR_USAGE, "fight");
    }
    srk_open_fight *fight;
    srk_sheets *sheets;
    SRK_TRY(srk__fights_refuse_beside(call, (srk_words){others, SRK_COUNT(others)}));
    SRK_TRY(srk__fights_find(call, &fight));
    SRK_TRY(srk_sheets_new(srk_session_about(fight->session)->fight, &sheets, call->error));
    return add_sheets(call, sheets);
}

static srk_status compare(srk_call *call) {
    return with_runs(call, add_comparison);
}

static srk_status simulate(srk_call *call) {
    return with_runs(call, add_odds);
}

static const srk_json_shape stack_or_own = {.types = SRK_JSON_TEXT | SRK_JSON_NULL};
static const srk_json_shape stacks = {.types = SRK_JSON_TEXT | SRK_JSON_LIST,
                                      .each = &stack_or_own,
                                      .fewest = 1,
                                      .most = SRK_MAX_RULESETS};

static const srk_json_shape points = {.types = SRK_JSON_POSITIVE, .max = 100};

// clang-format off
#define ODDS_FIELDS                                                                                \
    {"tactics", &srk__text_shape, false},                                                           \
    {"fights", SRK_WHOLE(1, SRK_MAX_FIGHTS), false},                                               \
    {"within", &points, false},                                                                    \
    {"each_fight", &srk__flag_shape, false},                                                       \
    {"seed", &srk__seed_shape, false},                                                             \
    {"threads", SRK_WHOLE(0, SRK_MAX_THREADS), false},                                             \
    {"progress", &srk__flag_shape, false}
#define SIDE_FIELD {"side", &srk__text_shape, false}
#define TALLIES_FIELD {"tallies", SRK_LIST_OF(&srk__text_shape, 0), false}
#define PART_FIELDS {"skip", SRK_WHOLE(0, SRK_MAX_FIGHTS), false}, TALLIES_FIELD
#define PAGE_FIELDS {"html", &srk__flag_shape, false}, {"title", &srk__text_shape, false}
// clang-format on

static const srk_member text_fields[] = {SRK_TEXT_FIELDS(&srk__text_shape), {0}};
static const srk_member simulate_fields[] = {
    SRK_TEXT_FIELDS(&stacks), ODDS_FIELDS, SIDE_FIELD, PART_FIELDS, {0}};
static const srk_member sweep_fields[] = {
    SRK_TEXT_FIELDS(&stacks),
    {"vary", &srk__text_shape, true},
    ODDS_FIELDS,
    SIDE_FIELD,
    PAGE_FIELDS,
    PART_FIELDS,
    {0},
};
static const srk_member openings_fields[] = {
    SRK_TEXT_FIELDS(&srk__text_shape),
    {"fighter", &srk__text_shape, true},
    ODDS_FIELDS,
    PAGE_FIELDS,
    {0},
};
static const srk_member cards_fields[] = {
    SRK_TEXT_FIELDS(&stacks),
    {"fighters", SRK_LIST_OF(&srk__text_shape, 0), false},
    SIDE_FIELD,
    {"all", &srk__flag_shape, false},
    PAGE_FIELDS,
    {0},
};

static const srk_member sheet_fields[] = {
    {"fight", &srk__text_shape, false},
    {"text", &srk__text_shape, false},
    {"name", &srk__text_shape, false},
    {"rules", &srk__text_shape, false},
    SRK_RULES_FIELDS,
    {"rivals", SRK_LIST_OF(&srk__text_shape, SRK_MAX_RULESETS), false},
    {0},
};

static const srk_member run_fields[] = {
    SRK_TEXT_FIELDS(&srk__text_shape),   {"tactics", &srk__text_shape, false},
    {"roll", &srk__flag_shape, false},   {"seed", &srk__seed_shape, false},
    {"stream", &srk__seed_shape, false}, {"windows", &srk__flag_shape, false},
    {"svg", &srk__flag_shape, false},    {0},
};

static const srk_member compare_fields[] = {
    SRK_TEXT_FIELDS(&stacks),
    ODDS_FIELDS,
    {"events", &srk__flag_shape, false},
    {"describe", &srk__flag_shape, false},
    {"svg", &srk__flag_shape, false},
    SIDE_FIELD,
    PAGE_FIELDS,
    TALLIES_FIELD,
    {0},
};

const srk_op srk__study_ops[] = {
    {"run", run, run_fields},
    {"test", test, text_fields},
    {"cards", make_cards, cards_fields},
    {"sheet", make_sheets, sheet_fields},
    {"compare", compare, compare_fields},
    {"simulate", simulate, simulate_fields},
    {"sweep", sweep, sweep_fields},
    {"openings", rank_openings, openings_fields},
    {0},
};
