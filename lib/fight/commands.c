/* Carrying out one command. */
#include "fight/engine.h"

static void require_round(srk_fight *fight) {
    if (fight->world.progress.state == SRK_ROUND_NONE)
        srk_sandbox_fail(fight->lua, SRK_ERROR_INPUT, &fight->place,
                         "no round is under way; begin one with the line 'round'");
}

static void advance_to(srk_fight *fight, int sr) {
    lua_State *lua = fight->lua;
    require_round(fight);
    if (sr < srk_now(fight) && srk_timeline_stage(fight->world.timeline) == 0)
        srk_sandbox_fail(lua, SRK_ERROR_INPUT, &fight->place,
                         "SR %d has passed: the round has reached %d", sr, srk_now(fight));
    while (srk_step(fight, sr))
        continue;
    if (srk_now(fight) < sr) {
        srk_note(fight, SRK_NOBODY,
                 lua_pushfstring(
                     lua, "this round has no SR %d, so what is due then comes at its end", sr));
        lua_pop(lua, 1);
    }
}

static void carry_out_for(srk_fight *fight, const srk_instruction *command, int fighter) {
    srk_statement statement = {command->phrases, command->phrase_count, 0};
    srk_disturb(srk_fighter_at(fight, fighter));
    if (command->kind == SRK_DO_USUALLY)
        srk_fighter_at(fight, fighter)->usually = statement;
    else if (command->kind == SRK_DO_STATEMENT)
        srk_make_statement(fight, fighter, statement);
    else
        srk_happen_as_written(fight, fighter, command->phrases);
}

static void carry_out_for_each(srk_fight *fight, const srk_instruction *command) {
    if (command->kind != SRK_DO_USUALLY) {
        require_round(fight);
        srk_ready_fighters(fight);
    }
    srk_party party = srk_party_named(fight, command->subject);
    for (int fighter = party.first; fighter < party.first + party.count; fighter++) {
        srk_sandbox_refuel(fight->lua);
        /* A word to a group is for those of it who are left. */
        if (party.count == 1 || !srk_fighter_at(fight, fighter)->out)
            carry_out_for(fight, command, fighter);
    }
}

/* The one fighter that a remark is about, if there is one. */
static int subject_of(const srk_fight *fight, const srk_instruction *command) {
    srk_party party = command->subject ? srk_find_party(fight, command->subject) : (srk_party){0};
    return party.count == 1 ? party.first : SRK_NOBODY;
}

static void report_undefined(srk_fight *fight, const srk_instruction *command) {
    srk_emit_undefined(fight, subject_of(fight, command), command->name,
                       lua_pushfstring(fight->lua, "%s does not define the %s '%s'",
                                       fight->rules->info.name, command->text, command->name));
    lua_pop(fight->lua, 1);
}

void srk_carry_out(srk_fight *fight, const srk_instruction *command) {
    srk_sandbox_refuel(fight->lua);
    fight->clause = 0;
    if (command->place.line || command->place.file)
        fight->place = command->place;
    bool is_gear = command->kind == SRK_DO_WEAPON || command->kind == SRK_DO_SPELL;
    /* Gear comes with its fighter, who is not ready until it has. */
    if (command->at && command->kind != SRK_DO_FAILS && !is_gear)
        advance_to(fight, command->at);

    switch (command->kind) {
    case SRK_DO_FIGHTER:
        srk_join(fight, command);
        break;
    case SRK_DO_WEAPON:
    case SRK_DO_SPELL:
        srk_equip(fight, command);
        break;
    case SRK_DO_ROUND:
        srk_begin_round(fight);
        break;
    case SRK_DO_STATEMENT:
    case SRK_DO_USUALLY:
    case SRK_DO_HAPPENING:
        carry_out_for_each(fight, command);
        break;
    case SRK_DO_FAILS:
        require_round(fight);
        srk_bind_failure(fight, command);
        break;
    case SRK_DO_UNDEFINED:
        report_undefined(fight, command);
        break;
    case SRK_DO_NOTE:
        srk_note(fight, subject_of(fight, command), command->text);
        break;
    case SRK_DO_STEP:
        fight->stepped = srk_step(fight, SRK_MAX_SR);
        break;
    case SRK_DO_FINISH:
        srk_finish_round(fight);
        break;
    }
    srk_retime(fight);
}
