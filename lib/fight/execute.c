/* Carrying out one command. */
#include "fight/engine.h"

void srk__raise_mistake(srk_fight *fight, srk_mistake mistake, const char *format, ...) {
    srk_error made;
    va_list arguments;
    va_start(arguments, format);
    srk__vfail_at(&made, SRK_ERROR_INPUT, fight->place, format, arguments);
    va_end(arguments);
    fight->mistake = mistake;
    srk__sandbox_fail(fight->lua, SRK_ERROR_INPUT, &fight->place, "%s", made.message);
}

void srk__reject_line(srk_fight *fight, srk_mistake mistake, const char *format, ...) {
    srk_error made;
    va_list arguments;
    va_start(arguments, format);
    srk__vfail_at(&made, SRK_ERROR_INPUT, fight->place, format, arguments);
    va_end(arguments);
    if (fight->strict)
        srk__raise_mistake(fight, mistake, "%s", made.message);
    srk__notef(fight, "%s changes nothing: %s", fight->ruling ? "a ruling" : "a line",
               made.message);
}

bool srk__require_round(srk_fight *fight) {
    if (fight->world.progress.state != SRK_ROUND_NONE)
        return true;
    srk__reject_line(fight, SRK_MISTAKE_TOO_EARLY,
                     "no round is under way; begin one with the line 'round'");
    return false;
}

static void advance_to(srk_fight *fight, const srk_instruction *command) {
    int sr = command->at;
    /* If it is a mistake, then so it is for a line that needs no round. */
    if (fight->world.progress.state == SRK_ROUND_NONE) {
        if (fight->strict)
            srk__require_round(fight);
        return;
    }
    const char *unit = fight->rules->top_rank ? "rank" : "SR";
    int written = srk__written_rank(fight->rules, sr);
    if (sr < srk__now(fight) && srk_timeline_stage(fight->world.timeline) == 0) {
        int now = srk__written_rank(fight->rules, srk__now(fight));
        if (fight->strict && !command->replayed)
            srk__reject_line(fight, SRK_MISTAKE_TOO_LATE,
                             "%s %d has passed: the round has reached %d", unit, written, now);
        srk__notef(fight, "%s %d has passed, so what is due then comes on %d", unit, written, now);
        return;
    }
    while (srk__step(fight, sr))
        continue;
    if (srk__now(fight) < sr)
        srk__notef(fight, "this round has no %s %d, so what is due then comes at its end", unit,
                   written);
}

static void carry_out_for(srk_fight *fight, const srk_instruction *command, int fighter) {
    srk_statement statement = {command->phrases, command->phrase_count, 0, 0};
    if (command->name)
        statement =
            srk__fighter_at(fight, srk__require_fighters(fight, command->name).first)->usually;
    if (command->kind == SRK_DO_USUALLY)
        srk__fighter_at(fight, fighter)->usually = statement;
    else if (command->kind == SRK_DO_STATEMENT)
        srk__make_statement(fight, fighter, statement);
    else
        srk__happen_as_written(fight, fighter, command->phrases);
}

static void carry_out_for_each(srk_fight *fight, const srk_instruction *command) {
    const srk_action *happening =
        command->kind == SRK_DO_HAPPENING ? srk__find_happening(fight, command->phrases) : NULL;
    /* One that is undefined is only reported, which can be done at any time. */
    fight->any_time = command->kind == SRK_DO_HAPPENING && (!happening || happening->any_time);
    if (command->kind != SRK_DO_USUALLY) {
        if (!fight->any_time && !srk__require_round(fight))
            return;
        srk__ready_fighters(fight);
    }
    srk_fighter_range range = srk__require_fighters(fight, command->subject);
    SRK_FOR_EACH (fighter, fight, range) {
        srk__sandbox_refuel(fight->lua);
        /* A word to a group is for those of it who are left, unless it is the GM's own. */
        if (srk__range_is_one(fight, range) || (happening && happening->ruling) ||
            !srk__fighter_at(fight, fighter)->out)
            carry_out_for(fight, command, fighter);
    }
}

/* The one fighter that a remark is about, if there is one. */
static int subject_of(const srk_fight *fight, const srk_instruction *command) {
    srk_fighter_range range =
        command->subject ? srk__find_fighters(fight, command->subject) : (srk_fighter_range){0};
    return srk__range_is_one(fight, range) ? range.first : SRK_NOBODY;
}

static void report_undefined(srk_fight *fight, const srk_instruction *command) {
    srk__emit_undefined(fight, subject_of(fight, command), command->name,
                        lua_pushfstring(fight->lua, "%s does not define the %s '%s'",
                                        fight->rules->info.name, command->text, command->name));
    lua_pop(fight->lua, 1);
}

void srk__execute(srk_fight *fight, const srk_instruction *command) {
    srk__sandbox_refuel(fight->lua);
    fight->clause = 0;
    if (command->place.line || command->place.column || command->place.file)
        fight->place = command->place;
    bool is_gear =
        command->kind == SRK_DO_WEAPON || command->kind == SRK_DO_SPELL ||
        (command->kind == SRK_DO_LOCATION &&
         srk__find_fighters(fight, command->subject).first >= fight->world.progress.ready);
    /* Gear comes with its fighter, who is not ready until it has. */
    if (command->at && command->kind != SRK_DO_FAILS && !is_gear)
        advance_to(fight, command);

    switch (command->kind) {
    case SRK_DO_FIGHTER:
        fight->ruling = command->ruling;
        srk__join(fight, command);
        fight->ruling = false;
        break;
    case SRK_DO_WEAPON:
    case SRK_DO_SPELL:
        srk__equip(fight, command);
        break;
    case SRK_DO_ROUND:
        srk__begin_round(fight);
        break;
    case SRK_DO_STATEMENT:
    case SRK_DO_USUALLY:
    case SRK_DO_HAPPENING:
        carry_out_for_each(fight, command);
        break;
    case SRK_DO_FAILS:
        if (srk__require_round(fight))
            srk__bind_failure(fight, command);
        break;
    case SRK_DO_UNDEFINED:
        report_undefined(fight, command);
        break;
    case SRK_DO_NOTE:
        srk__note(fight, subject_of(fight, command), command->text);
        break;
    case SRK_DO_STEP:
        fight->stepped = srk__step(fight, SRK_MAX_SR);
        break;
    case SRK_DO_FINISH:
        if (!command->exact || srk__require_round(fight))
            srk__finish_round(fight);
        break;
    case SRK_DO_NEXT:
    case SRK_DO_ROLL:
        srk__next_action(fight, command);
        break;
    case SRK_DO_ROLLING:
        fight->world.progress.rolling = command->number != 0;
        break;
    case SRK_DO_DICE:
        if (command->roll_count == 0)
            srk__clear_given_dice(fight);
        srk__give_dice(fight, command);
        break;
    case SRK_DO_ROLLED:
        break; /* The tape is no part of the world, and is loaded only once. */
    case SRK_DO_AGAIN:
        if (srk__require_round(fight))
            srk__repeat_statements(fight, command);
        break;
    case SRK_DO_ALSO:
    case SRK_DO_PUT:
    case SRK_DO_FORCE:
    case SRK_DO_CANCEL:
    case SRK_DO_REMOVE:
        srk__make_ruling(fight, command);
        break;
    case SRK_DO_LOCATION:
    case SRK_DO_SET:
    case SRK_DO_RENAME:
    case SRK_DO_REMOVE_GEAR:
        fight->any_time = true;
        srk__change_fighters(fight, command);
        break;
    }
    srk__retime(fight);
    fight->any_time = false;
}
