/* Random fights that dice can settle, with standing orders and some scripted rounds. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

typedef struct author {
    FILE *out;
    srk_dice dice;
    bool rq3;
    bool humdrum; /* Most only attack and defend, which is what a simulation takes short cuts in. */
    int present;  /* How many of NAMES have joined. */
} author;

static const char *const NAMES[] = {"Asta", "Broo", "Cara", "Duck", "Elf"};

static int roll(author *self, int least, int most) {
    return least + srk_dice_roll(&self->dice, most - least + 1) - 1;
}

#define PICK(self, list) (list)[roll(self, 0, (int)SRK_COUNT(list) - 1)]

/* Sides alternate, so those an odd number of places apart are foes. */
static const char *foe_of(author *self, int fighter) {
    int foe = roll(self, 0, self->present - 1);
    return NAMES[(foe + fighter) % 2 ? foe : !(fighter % 2)];
}

static void write_actions(author *self, int fighter) {
    static const char *const on_a_foe[] = {
        "attack",
        "attack",
        "attack",
        "attack",
        "attack",
        "shoot",
        "volley",
        "cast Demoralize on",
        "cast Disruption on",
        "cast Bladesharp 2, attack",
        "attack, attack",
        "attack with dagger, attack",
    };
    static const char *const alone[] = {"attack",          "attack aimed", "cast Heal 2",
                                        "cast Protection", "shoot",        "do something else"};
    static const char *const rqg_only[] = {"attack at 9", "cast Coordination, attack",
                                           "cast Slow on Asta", "move 6, attack"};
    static const char *const defences[] = {", parry", ", parry", ", dodge", ""};
    int kind = roll(self, 1, 10);
    const char *foe = foe_of(self, fighter);
    if (self->humdrum && roll(self, 1, 5) > 1)
        fputs(": attack", self->out);
    else if (kind <= 7)
        fprintf(self->out, ": %s %s", PICK(self, on_a_foe), foe);
    else
        fprintf(self->out, ": %s",
                kind < 10 || self->rq3 ? PICK(self, alone) : PICK(self, rqg_only));
    fprintf(self->out, "%s\n", PICK(self, defences));
}

static void write_fighter(author *self, const char *when) {
    static const char *const weapons[] = {"broadsword", "short spear", "heavy mace", "great axe"};
    static const char *const stats[] = {"STR", "CON", "SIZ", "DEX", "POW", "INT"};
    int fighter = self->present++;
    fprintf(self->out, "%sfighter %s%s: side %s", when, NAMES[fighter],
            fighter % 2 && roll(self, 0, 1) ? " x2" : "", fighter % 2 ? "blue" : "red");
    /* A narrow range makes for ties. */
    for (size_t i = 0; i < SRK_COUNT(stats); i++)
        fprintf(self->out, ", %s %d", stats[i], roll(self, 12, 16));
    fprintf(self->out, ", armour %d\n", roll(self, 0, 6) + (self->humdrum ? 4 : 0));
    fprintf(self->out, "weapon %s", PICK(self, weapons));
    fprintf(self->out, ": skill %d", roll(self, 40, 130));
    fprintf(self->out, ", HP %d\n", roll(self, 2, 12) + (self->humdrum ? 6 : 0));
    fprintf(self->out, "weapon medium shield: skill 60, HP %d\n",
            roll(self, 2, 12) + (self->humdrum ? 6 : 0));
    fprintf(self->out, "weapon dagger: skill 50, offhand%s\n",
            roll(self, 0, 5) ? "" : ", sheathed");
    fprintf(self->out, "weapon self bow: skill 60, shots %d\n", roll(self, 1, 9));
}

static void write_orders(author *self, int fighter) {
    fprintf(self->out, "usually %s", NAMES[fighter]);
    write_actions(self, fighter);
}

static void write_round(author *self) {
    static const char *const happenings[] = {"falls", "is surprised", "drops medium shield",
                                             "takes 3 damage in the left leg", "fails"};
    fputs("round\n", self->out);
    for (int lines = roll(self, 0, 2); lines > 0; lines--) {
        int fighter = roll(self, 0, self->present - 1);
        int kind = roll(self, 1, 5);
        if (kind == 1) {
            write_orders(self, fighter);
            continue;
        }
        if (roll(self, 0, 1))
            fprintf(self->out, "at %d ", roll(self, 1, 9));
        fputs(NAMES[fighter], self->out);
        if (kind <= 3)
            write_actions(self, fighter);
        else
            fprintf(self->out, " %s\n", PICK(self, happenings));
    }
    if (self->present < (int)SRK_COUNT(NAMES) && roll(self, 1, 4) == 1) {
        write_fighter(self, roll(self, 0, 1) ? "at 4 " : "");
        write_orders(self, self->present - 1);
    }
}

char *random_fight(const char *rules, uint64_t seed) {
    static const char *const options[] = {"", "", "option fight_until disabled\n",
                                          "option blows rq3\n", "option ties simultaneous\n"};
    char *text;
    size_t size;
    author self = {.out = open_memstream(&text, &size),
                   .dice = srk_dice_seed(seed, 0),
                   .rq3 = strstr(rules, "rq3"),
                   .humdrum = seed % 3 != 0};
    fprintf(self.out, "rules %s\noption round_limit 15\n%s", rules, PICK(&self, options));
    for (int count = roll(&self, self.humdrum ? 3 : 2, 4); count > 0; count--)
        write_fighter(&self, "");
    for (int fighter = 0; fighter < self.present; fighter++)
        write_orders(&self, fighter);
    for (int rounds = roll(&self, 0, 3); rounds > 0; rounds--)
        write_round(&self);
    fclose(self.out);
    return text;
}

void walk_random_fight(void **state, const char *rules, const srk_fight_settings *settings,
                       uint64_t seed, visitor visit) {
    char *text = random_fight(rules, seed);
    char *accepted = calloc(2 * strlen(text) + 1, 1);
    size_t size = 0;
    fixture at = start_fight(state, rules, settings, "");
    char *rest;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (strncmp(line, "round", 5) == 0 && strstr(accepted, "round\n") &&
            srk_fight_say(at.fight, "finish", NULL) == SRK_OK) {
            size += (size_t)sprintf(accepted + size, "finish\n");
            visit(state, &at, accepted, settings);
        }
        /* Some rulesets lack a held attack, and to tell that they load all the others. */
        if (strstr(line, "attack at 9") || srk_fight_say(at.fight, line, NULL) != SRK_OK)
            continue;
        size += (size_t)sprintf(accepted + size, "%s\n", line);
        if (strstr(accepted, "round\n"))
            visit(state, &at, accepted, settings);
    }
    end_fight(&at);
    free(accepted);
    free(text);
}
