/* A round with no script: costs, slots and the queue, under rules that are made up here.
 *
 *     cc primitives.c $(pkg-config --cflags --libs strikerank) -o primitives && ./primitives
 */
#include <stdio.h>
#include <strikerank.h>

typedef struct fighter {
    const char *name;
    int dex, dex_sr, weapon_sr;
} fighter;

/* The timeline numbers its actors from 0, in the order that they are added. */
static const fighter fighters[] = {{"Broo", 10, 3, 2}, {"Asta", 16, 1, 4}, {"Troll", 7, 4, 3}};
enum { FIGHTERS = sizeof fighters / sizeof *fighters, ROUND_LENGTH = 12, TRIES = 3 };

/* A blow needs a slot, and time. */
static srk_status strike(srk_timeline *timeline, int actor) {
    const fighter *who = &fighters[actor];
    if (!srk_timeline_spend(timeline, actor, &(srk_slots){{1}})) {
        printf("%s has no blows left\n", who->name);
        return SRK_OK;
    }
    srk_cost cost = {0};
    srk_cost_add(&cost, (srk_term){.label = "DEX", .sr = who->dex_sr});
    srk_cost_add(&cost, (srk_term){.label = "weapon", .sr = who->weapon_sr});

    /* Blows in one lane follow one another. On one strike rank, the higher DEX goes first. */
    srk_plan plan = {.actor = actor, .cost = cost.total, .lanes = 1, .tie = {who->dex}};
    srk_activity blow;
    srk_status status = srk_timeline_add(timeline, &plan, &blow);
    if (status != SRK_ERROR_NO_FIT)
        return status;
    printf("%s's blow would land on %d\n", who->name, blow.end);
    return SRK_OK;
}

static srk_status play(srk_timeline *timeline) {
    srk_timeline_allow(timeline, &(srk_slots){{2}});
    srk_status status = SRK_OK;
    for (int actor = 0; actor < FIGHTERS && status == SRK_OK; actor++) {
        status = srk_timeline_add_actor(timeline, NULL);
        for (int i = 0; i < TRIES && status == SRK_OK; i++)
            status = strike(timeline, actor);
    }
    for (srk_activity blow; status == SRK_OK && srk_timeline_take(timeline, SRK_MAX_SR, &blow);)
        printf("SR %d  %s strikes\n", blow.end, fighters[blow.plan.actor].name);
    return status;
}

int main(void) {
    srk_timeline *timeline;
    srk_status status = srk_timeline_new(NULL, ROUND_LENGTH, &timeline);
    if (status == SRK_OK)
        status = play(timeline);
    if (status != SRK_OK)
        (void)fprintf(stderr, "error: %s\n", srk_status_name(status));
    srk_timeline_free(timeline);
    return status != SRK_OK;
}
