/* Carrying out one command. */
#include "fight/engine.h"

void srk_object(srk_fight *fight, const char *format, ...) {
    srk_error made;
    va_list arguments;
    va_start(arguments, format);
    srk_vfail_at(&made, SRK_ERROR_INPUT, fight->place, format, arguments);
    va_end(arguments);
    if (fight->strict)
        srk_sandbox_fail(fight->lua, SRK_ERROR_INPUT, &fight->place, "%s", made.message);
    srk_remark(fight, "%s changes nothing: %s", fight->ruling ? "a ruling" : "a line",
               made.message);
}

bool srk_require_round(srk_fight *fight) {
    if (fight->world.progress.state != SRK_ROUND_NONE)
        return true;
    srk_object(fight, "no round is under way; begin one with the line 'round'");
    return false;
}

static void advance_to(srk_fight *fight, int sr) {
    /* If it is a mistake, then so it is for a line that needs no round. */
    if (fight->world.progress.state == SRK_ROUND_NONE) {
        if (fight->strict)
            srk_require_round(fight);
        return;
    }
    if (sr < srk_now(fight) && srk_timeline_stage(fight->world.timeline) == 0) {
        if (fight->strict)
            srk_object(fight, "SR %d has passed: the round has reached %d", sr, srk_now(fight));
        srk_remark(fight, "SR %d has passed, so what is due then comes on %d", sr, srk_now(fight));
        return;
    }
    while (srk_step(fight, sr))
        continue;
    if (srk_now(fight) < sr)
        srk_remark(fight, "this round has no SR %d, so what is due then comes at its end", sr);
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
        if (!srk_require_round(fight))
            return;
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
    if (command->place.line || command->place.column || command->place.file)
        fight->place = command->place;
    bool is_gear = command->kind == SRK_DO_WEAPON || command->kind == SRK_DO_SPELL;
    /* Gear comes with its fighter, who is not ready until it has. */
    if (command->at && command->kind != SRK_DO_FAILS && !is_gear)
        advance_to(fight, command->at);

    switch (command->kind) {
    case SRK_DO_FIGHTER:
        fight->ruling = command->ruling;
        srk_join(fight, command);
        fight->ruling = false;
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
        if (srk_require_round(fight))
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
        if (!command->exact || srk_require_round(fight))
            srk_finish_round(fight);
        break;
    case SRK_DO_NEXT:
    case SRK_DO_ROLL:
        srk_go_on(fight, command);
        break;
    case SRK_DO_ROLLING:
        srk_set_rolling(fight, command->number != 0);
        break;
    case SRK_DO_DICE:
        srk_give_dice(fight, command);
        break;
    case SRK_DO_ROLLED:
        break; /* The tape is no part of the world, and is loaded only once. */
    case SRK_DO_AGAIN:
        if (srk_require_round(fight))
            srk_repeat_statements(fight, command);
        break;
    case SRK_DO_PUT:
    case SRK_DO_FORCE:
    case SRK_DO_CANCEL:
    case SRK_DO_REMOVE:
        srk_make_ruling(fight, command);
        break;
    }
    srk_retime(fight);
}
