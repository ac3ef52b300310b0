/* Every part of the interface, with each allocation failing in turn. */
#include <string.h>

#include "failing_allocations.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

#define FIGHTERS                                                                                   \
    "fighter Asta: DEX 13, SIZ 12, CON 12, STR 12, POW 12\n"                                       \
    "weapon broadsword: skill 70\n"                                                                \
    "fighter Broo x2: DEX 10, SIZ 16, CON 14, STR 14, POW 10\n"                                    \
    "weapon club: skill 50, damage 1D6, HP 9\n"                                                    \
    "usually Broo: attack Asta, parry\n"

static const char FIGHT[] = FIGHTERS "usually Asta: attack\nround\n"
                                     "Asta: cast Coordination, attack Broo, cast Protection 3\n"
                                     "at 8 Broo 2 falls\nexpect Asta attack at 9\n";

static void digest_events(const srk_fight *fight) {
    for (size_t i = 0; i < srk_fight_event_count(fight); i++)
        must(srk_event_write_json(srk_fight_event(fight, i), digest, NULL));
}

static void say_all(srk_fight *fight, const char *lines, bool failing) {
    for (size_t size; *lines; lines += size + 1) {
        char line[200] = "";
        size = strcspn(lines, "\n");
        memcpy(line, lines, size);
        if (failing)
            ATTEMPT(srk_fight_say(fight, line, &error));
        else
            must(srk_fight_say(fight, line, &error));
    }
}

static void primitives(srk_context *context) {
    (void)context;
    srk_timeline *timeline = NULL;
    srk_activity activity;
    if (!MADE(srk_timeline_new(&failing_allocator, 12, &timeline)))
        return;
    for (int i = 0, actor; i < 40; i++) {
        ATTEMPT(srk_timeline_add_actor(timeline, &actor));
        ATTEMPT(srk_timeline_add(timeline, &(srk_plan){.actor = actor, .cost = 1 + i % 12}, NULL));
    }
    while (srk_timeline_take(timeline, SRK_MAX_SR, &activity))
        digest(NULL, (const char *)&activity.plan.actor, sizeof(int));
    srk_timeline_free(timeline);
}

static void load(srk_context *context) {
    srk_rules *rules = NULL;
    srk_fight *fight = NULL;
    if (MADE(srk_rules_load(context, "rqg-quickstart+round_length=10", &rules, &error)) &&
        MADE(srk_fight_new(rules, NULL, &fight, &error)))
        digest_text(srk_rules_about(rules)->name);
    srk_fight_free(fight);
    srk_rules_free(rules);
}

static void play_rounds(srk_context *context, const char *stack, bool resolving) {
    srk_rules *rules;
    srk_fight *fight;
    must(srk_rules_load(context, stack, &rules, &error));
    must(srk_fight_new(rules, &(srk_fight_settings){.windows = true}, &fight, &error));
    say_all(fight, FIGHTERS "round\nBroo 1 is surprised\nAsta: cast Protection 2, attack Broo 2\n",
            !resolving);
    srk_command orders = {.kind = SRK_COMMAND_USUALLY,
                          .who = "Asta",
                          .deeds = &(srk_deed){.verb = "dodge"},
                          .deed_count = 1};
    ATTEMPT(srk_fight_do(fight, &orders, &error));
    if (resolving) {
        srk_forecast *waiting;
        ATTEMPT(srk_forecast_roll(fight, "roll Asta cast", &waiting, &error));
        srk_forecast_free(waiting);
        ATTEMPT(srk_fight_step(fight, NULL, &error));
        say_all(fight, "Asta fails\nput Asta attack on 5\nroll\nadd Duck: DEX 18, SIZ 5\n", true);
        ATTEMPT(srk_fight_finish_round(fight, &error));
    }
    digest_events(fight);
    srk_fight_free(fight);
    srk_rules_free(rules);
}

static void declare(srk_context *context) {
    play_rounds(context, "rqg", false);
}

static void resolve(srk_context *context) {
    play_rounds(context, "rqg", true);
}

static void resolve_under_rq3(srk_context *context) {
    play_rounds(context, "rq3-house", true);
}

static srk_scenario *read_under(srk_context *context, const char *stack) {
    srk_scenario *scenario;
    must(srk_scenario_read(context, FIGHT, strlen(FIGHT), &(srk_scenario_settings){.rules = stack},
                           &scenario, &error));
    return scenario;
}

static void compare(srk_context *context) {
    srk_scenario *scenarios[] = {read_under(context, "rqg"), read_under(context, "rqg-quickstart")};
    srk_fight *fights[COUNT(scenarios)];
    for (size_t i = 0; i < COUNT(scenarios); i++)
        must(srk_scenario_play(scenarios[i], &(srk_fight_settings){.windows = true}, &fights[i],
                               &error));
    srk_comparison *comparison;
    ATTEMPT(
        srk_comparison_new((const srk_fight *const *)fights, COUNT(fights), &comparison, &error));
    ATTEMPT(srk_comparison_write_json(comparison, NULL, digest, NULL));
    ATTEMPT(srk_comparison_write_svg(comparison, digest, NULL));
    ATTEMPT(srk_comparison_write_html(comparison, "Title", NULL, digest, NULL));
    srk_comparison_free(comparison);
    for (size_t i = 0; i < COUNT(scenarios); i++) {
        srk_fight_free(fights[i]);
        srk_scenario_free(scenarios[i]);
    }
}

static void digest_verdict(void *user, const srk_verdict *verdict) {
    (void)user;
    digest_text(verdict->found);
}

static void fight_file(srk_context *context) {
    srk_scenario *scenario = NULL;
    srk_fight *fight = NULL;
    if (MADE(srk_scenario_read(context, FIGHT, strlen(FIGHT), NULL, &scenario, &error)) &&
        MADE(srk_scenario_play(scenario, &(srk_fight_settings){.roll = true}, &fight, &error))) {
        ATTEMPT(srk_scenario_judge(scenario, fight, digest_verdict, NULL));
        digest_events(fight);
    }
    srk_fight_free(fight);
    srk_scenario_free(scenario);
}

static void studies(srk_context *context) {
    srk_scenario *scenario = read_under(context, "rqg");
    srk_simulation *simulation = NULL;
    srk_cards *cards = NULL;
    srk_checkup *checkup = NULL;
    srk_simulation_settings settings = {.fights = 3, .threads = 1};
    if (MADE(srk_simulate((const srk_scenario *const *)&scenario, 1, &settings, &simulation,
                          &error)) &&
        MADE(srk_simulation_write_json(simulation, 0, digest, NULL)) &&
        MADE(srk_cards_new(scenario, &cards, &error)) &&
        MADE(srk_cards_write_json(cards, digest, NULL)) &&
        MADE(srk_checkup_new(context, "rqg", &(srk_checkup_settings){.fights = 1}, &checkup,
                             &error)))
        digest_text(srk_checkup_flaw(checkup, 0) ? "flawed" : "sound");
    srk_rule_names *names = NULL;
    if (checkup && MADE(srk_rule_names_new(srk_scenario_rules(scenario), "split", &names, &error)))
        digest_text(srk_rule_names_get(names, 0)->path);
    srk_rule_names_free(names);
    srk_checkup_free(checkup);
    srk_cards_free(cards);
    srk_simulation_free(simulation);
    srk_scenario_free(scenario);
}

static void requests(srk_context *context, const char *const *texts) {
    srk_server *server;
    ATTEMPT(srk_server_new(context, &server));
    while (*texts && MADE(srk_server_request(server, *texts, strlen(*texts), digest, NULL)))
        texts++;
    srk_server_free(server);
}

#define TEXT                                                                                       \
    "\"text\":\"fighter A: DEX 13, SIZ 12\\nweapon club\\nfighter B: DEX 9, SIZ 9\\nround\\nA: "   \
    "attack\""
#define RULES "\"rules\":\"mine\",\"scripts\":{\"mine\":\"return {options={round_length=10}}\"}"

static void protocol_studies(srk_context *context) {
    static const char *const texts[] = {
        "{\"id\":1,\"op\":\"rules\"," RULES "}",
        "{\"op\":\"import\",\"name\":\"a\",\"text\":\"Ann\\nSTR 9 DEX 9\\nClub 40% 1D6\"}",
        "{\"op\":\"compare\",\"rules\":[\"rqg\",\"rqg-quickstart\"],\"svg\":true,\"events\":"
        "true," TEXT "}",
        "{\"op\":\"write\",\"commands\":[{\"kind\":\"fighter\",\"name\":\"A\",\"stats\":{\"DEX\":9}"
        "}]}",
        NULL,
    };
    requests(context, texts);
}

/* Each value and each opening loads the rules again, so these are as small as can be. */
#define DICE                                                                                       \
    "\"fights\":2,\"threads\":1,\"html\":true,\"rules\":\"coin\",\"scripts\":{\"coin\":\""         \
    "return {extends=false,options={n={help='-',default=1}},"                                      \
    "actions={hit={help='-',says='hit',cost=1,lands=function() fight.remove(fight.find('B')) "     \
    "end}},order_conditions={ever={help='-',says='ever',holds=function() return false end}},"      \
    "measures={fighter={out={help='-',share=true,headline='falls',count=function(f) return f.out " \
    "end}}}}\"},\"text\":\"fighter A\\nfighter B\\nusually A: hit if ever\""

static void protocol_odds(srk_context *context) {
    static const char *const texts[] = {
        "{\"op\":\"sweep\",\"vary\":\"n=1,2\",\"each_fight\":true," DICE "}",
        "{\"op\":\"openings\",\"fighter\":\"A\"," DICE "}",
        "{\"op\":\"cards\",\"rules\":[\"rqg\",\"rqg\"],\"side\":\"A\",\"html\":true," TEXT "}",
        NULL,
    };
    requests(context, texts);
}

static void protocol_fights(srk_context *context) {
    static const char *const texts[] = {
        "{\"op\":\"open\",\"fight\":\"f\"," TEXT "," RULES "}",
        "{\"op\":\"try\",\"fight\":\"f\",\"line\":\"B: move 3\"}",
        "{\"op\":\"choices\",\"fight\":\"f\",\"fighter\":\"A\"}",
        "{\"op\":\"complete\",\"fight\":\"f\",\"line\":\"A: at\"}",
        "{\"op\":\"forecast\",\"fight\":\"f\"}",
        "{\"op\":\"status\",\"fight\":\"f\"}",
        "{\"op\":\"next\",\"fight\":\"f\"}",
        NULL,
    };
    requests(context, texts);
}

static void keep_text(void *buffer, const char *text, size_t size) {
    strncat(buffer, text, size);
}

static void sessions(srk_context *context) {
    static char saved[1 << 14];
    srk_session *session;
    must(srk_session_open(context, FIGHTERS, strlen(FIGHTERS), NULL, &session, &error));
    ATTEMPT(srk_session_say(session, "seed 4", &error));
    must(srk_session_say(session, "round", &error));
    ATTEMPT(srk_session_say(session, "roll", &error));
    ATTEMPT(srk_session_undo(session, &error));
    ATTEMPT(srk_session_redo(session, &error));
    ATTEMPT(srk_session_reload(session, &error));
    saved[0] = '\0';
    ATTEMPT(srk_session_save(session, keep_text, saved, &error));
    digest_text(saved);
    srk_session_free(session);

    srk_scenario *scenario = NULL;
    srk_fight *fight = NULL;
    if (MADE(srk_session_open(context, saved, strlen(saved), NULL, &session, &error)) &&
        MADE(srk_scenario_read(context, saved, strlen(saved), NULL, &scenario, &error)) &&
        MADE(srk_scenario_play(scenario, NULL, &fight, &error)))
        digest_events(fight);
    srk_fight_free(fight);
    srk_scenario_free(scenario);
    srk_session_free(session);
}

int main(void) {
    static const workload workloads[] = {
        {"primitives", primitives, false},
        {"load", load, false},
        {"declare", declare, false},
        {"resolve", resolve, false},
        {"resolve under rq3-house", resolve_under_rq3, false},
        {"compare", compare, false},
        {"fight file", fight_file, true},
        {"studies", studies, true},
        {"sessions", sessions, true},
        {"protocol studies", protocol_studies, true},
        {"protocol odds", protocol_odds, true},
        {"protocol fights", protocol_fights, true},
    };
    return run_with_failures(workloads, COUNT(workloads));
}
