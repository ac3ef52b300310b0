/* Making hostile names, and bringing them into a fight. */
#ifndef TESTS_COMMANDS_NAMES_H
#define TESTS_COMMANDS_NAMES_H

#include "base/base.h"
#include "commands.h"
#include "fight/fight.h"
#include "rules/rules.h"

enum { SIZE = 256, MOST = 32 };

/* A name as a user typed it, and as the fight should have it. */
typedef struct name {
    char typed[SIZE], kept[SIZE];
} name;

typedef struct trial {
    const srk_rules *rules;
    srk_fight *fight;
    srk_session *session; /* If there is one, it takes the commands. */
    srk_dice dice;
    name actor, foe, weapon, spell;
    srk_field parameters[MOST];
    const char *kept[MOST];
    srk_deed deed;
    srk_buffer line;
} trial;

/* From 0 to one less than `count`. */
size_t pick(trial *t, size_t count);
void must(const trial *t, srk_status status, const srk_error *error);
srk_status obey(trial *t, const srk_command *command, srk_error *error);
const srk_instruction *last_instruction(const trial *t);

/* Brings in a fighter, or gives the actor a weapon or a spell, under a new hostile name. */
void declare_new(trial *t, srk_command_kind kind, name *made);

/* Names a fighter, a weapon and a spell after a run of the line's words, less their quotes. */
void declare_decoy(trial *t);

#endif
