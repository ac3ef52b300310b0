/* What the files that run a fight offer one another.
 *
 * Everything here runs inside the sandbox, and raises on failure. Any call into a script may move
 * the world's arrays, so fighters and acts are passed by number. */
#ifndef SRK_FIGHT_ENGINE_H
#define SRK_FIGHT_ENGINE_H

#include "core/dice.h"
#include "fight/state.h"

/* As srk__sandbox_run, with what the fight knows of where an error lies. */
srk_status srk__fight_run(srk_fight *fight, void (*work)(lua_State *lua, void *user), void *user,
                          srk_error *error);

/* Goes back to before the first command. */
void srk__reset_world(srk_fight *fight);

/* ---- script_calls.c: passing things to scripts, and checking what comes back ---- */

void srk__push_fighter(srk_fight *fight, int fighter);
void srk__push_act(srk_fight *fight, int act);
void srk__push_field(lua_State *lua, const srk_field *field);

/* The number of the fighter or act at `index`, or SRK_NOBODY if that is not one of this fight's. */
int srk__to_fighter(srk_fight *fight, int index);
int srk__to_act(srk_fight *fight, int index);

/* Calls `function`, if there is one, with the value at `argument`. */
void srk__call_hook(srk_fight *fight, srk_ref function, int argument);

/* Calls `function` with the `count` values from `first` on, and pushes `results` values. The script
 * may change nothing meanwhile. */
void srk__call_query(srk_fight *fight, srk_ref function, int first, int count, int results);

/* Calls an event's hooks with the `count` values from `first` on. */
void srk__run_hooks(srk_fight *fight, int event, int first, int count);
void srk__run_fighter_hooks(srk_fight *fight, srk_hook hook, int fighter);

/* Calls the hooks of one of the engine's events with the `count` values at the top of the stack,
 * and pops them. */
void srk__raise_event(srk_fight *fight, srk_hook hook, int count);

/* Asks each ban in turn. If one applies, pushes its two results and returns it; otherwise NULL. */
const srk_rule *srk__find_ban(srk_fight *fight, srk_rule_list bans, int first, int count);

/* The place for srk__sandbox_fail: NULL if a script is running, and otherwise the command's. */
const srk_place *srk__error_place(const srk_fight *fight);

/* Where `function` begins, or {0} if that is not in a script. */
srk_place srk__place_of(const srk_fight *fight, srk_ref function);

/* Ends the run, and blames the line on which `function` begins. */
_Noreturn void srk__fail_in_function(srk_fight *fight, srk_ref function, const char *format, ...)
    SRK_PRINTF(3);

/* The whole number at `index`, which `function` returned. */
int srk__returned_number(srk_fight *fight, srk_ref function, int index);

/* ---- fighters.c, out.c and gear.c: who is in the fight, and with what ---- */

void srk__join(srk_fight *fight, const srk_instruction *command);
void srk__equip(srk_fight *fight, const srk_instruction *command);

/* Gives a name to some fighters, beside any that they have. */
void srk__name_fighters(srk_fight *fight, const char *name, srk_fighter_range range);
/* Adds to the number of his side who are still in. */
void srk__count_standing(srk_fight *fight, int fighter, int change);
/* Moves a fighter to the side that his Lua table now names. */
void srk__change_side(srk_fight *fight, int fighter);
/* Tells the rules that this round has begun for a fighter, unless they have been told. */
void srk__begin_fighter_round(srk_fight *fight, int fighter);
/* Brings back one who is out. False if he is not. */
bool srk__bring_back(srk_fight *fight, int fighter);
/* Gives one fighter the weapon or spell that a command declares. */
void srk__give_gear(srk_fight *fight, int fighter, const srk_instruction *command);
/* A mistake if he has been given a weapon or a spell of that name. */
void srk__check_gear_name(srk_fight *fight, int fighter, srk_type type, const char *name);
/* Takes the weapon or spell at the top of the stack out of a fighter's list. */
void srk__take_gear(srk_fight *fight, int fighter, srk_type type);

/* Tells the rules of the fighters who have joined since it was last called. */
void srk__ready_fighters(srk_fight *fight);

/* `count` is 0 if nobody of that name has joined. */
srk_fighter_range srk__find_fighters(const srk_fight *fight, const char *name);
/* As srk__find_fighters, but that is a mistake. */
srk_fighter_range srk__require_fighters(srk_fight *fight, const char *name);

/* Pushes a list of all who are on a side, whether in the fight or out. */
void srk__push_side(srk_fight *fight, int side);

void srk__put_out(srk_fight *fight, int fighter, const char *reason);
/* Its two halves: the fact, and then what follows for acts and for the rules. */
void srk__mark_out(srk_fight *fight, int fighter);
void srk__handle_out(srk_fight *fight, int fighter, const char *reason);

/* Sets the ruleset's defaults, then `fields`, in the table at the top of the stack. */
void srk__set_defaults(srk_fight *fight, srk_type owner);
void srk__set_fields(lua_State *lua, srk_fields fields);
/* Pushes a table of just `fields`, in which a stat that is cleared is false. */
void srk__push_written(lua_State *lua, srk_fields fields);

/* Pushes a fighter's weapon or spell, or nil if he has none of that name. */
void srk__push_gear(srk_fight *fight, int fighter, srk_type type, const char *name);

/* ---- set.c and reinforce.c: changing a fighter, and copying one ---- */

/* Carries out a `location`, a `set`, a `rename` or the removal of gear. */
void srk__change_fighters(srk_fight *fight, const srk_instruction *command);
/* The same, or gives gear, for one fighter and with no event. False if he lacks the gear. */
bool srk__define(srk_fight *fight, int fighter, const srk_instruction *command);
/* Gives a fighter the host's id, if there is one. */
void srk__set_fighter_id(srk_fight *fight, int fighter, const char *id);

void srk__keep_definition(srk_fight *fight, const srk_instruction *command,
                          srk_fighter_range range);
/* The stats with which a fighter joined. */
srk_fields srk__first_stats(const srk_fight *fight, int fighter);
/* Gives one who has just joined with those all else that `model` has been given. */
void srk__copy_definitions(srk_fight *fight, int fighter, int model);

/* ---- sheet.c and conditions.c: how the fighters stand ---- */

/* A list of every fighter's sheet, in the memory of the fight's log. */
srk_data srk__make_sheets(srk_fight *fight);
/* Keeps the sheets of the round that has ended, if they are wanted. */
void srk__keep_round_sheets(srk_fight *fight);
/* The value at the top of the stack, which `function` gave. It is blamed if that is not plain data.
 */
srk_data srk__read_data(srk_fight *fight, srk_ref function);

typedef struct srk_listed_condition {
    srk_condition condition;
    bool on_sheet;
    srk_data more; /* An object, for the sheet. */
} srk_listed_condition;

/* Calls `receive` with what he has under way, and then all that the ruleset's `status` says of him.
 */
void srk__list_conditions(srk_fight *fight, int fighter,
                          void (*receive)(srk_fight *fight, const srk_listed_condition *listed,
                                          void *user),
                          void *user);

/* ---- acts.c, statement.c and declare.c: from words to an accepted action ---- */

/* Sets aside ids for a statement that is held, so that its acts have the same ones in every
 * forecast whoever else speaks. Gives the first. Each clause has one, and the rest are for the
 * rules' own acts. */
int srk__reserve_ids(srk_fight *fight, size_t clauses);
enum { SRK_SPARE_IDS = 19 };

/* Pushes the Lua table of a new act, and returns its number. An `id` of 0 is the next free one. */
int srk__propose(srk_fight *fight, const srk_action *action, int actor, int line, int id);
void srk__discard(srk_fight *fight, int act);

/* Sets a phrase's parameters in the table at the top of the stack. If one names what is not there,
 * pushes the reason and returns false. `named` becomes those whom it names as its target. */
bool srk__set_parameters(srk_fight *fight, int actor, const srk_phrase *phrase,
                         srk_fighter_range *named);

/* Pushes a phrase as a table, with its `action` and those parameters that can be had. */
void srk__push_phrase(srk_fight *fight, int actor, const srk_phrase *phrase);
/* A list of them, without those that are undefined. */
void srk__push_phrases(srk_fight *fight, int actor, const srk_phrase *phrases, size_t count);

/* Whether anyone has something under way that is not quiet. */
bool srk__anything_waits(const srk_world *world);

/* Ties an act to the activity that it has been queued as. */
void srk__note_activity(srk_fight *fight, int act, const srk_activity *activity);

/* Keep a fighter's Lua `plan` in step with his acts. */
void srk__plan_add(srk_fight *fight, int actor, int index);
void srk__plan_remove(srk_fight *fight, int actor, int index);
/* Forgets the last round: settled acts, and what `this_round` holds. */
void srk__begin_plans(srk_fight *fight);

typedef enum srk_declare_mode {
    SRK_DECLARE, /* Subject to bans and slots. */
    SRK_ATTEMPT, /* The same, but a refusal is not reported. */
    SRK_INSERT,  /* Subject only to fitting in the round. */
} srk_declare_mode;

/* The GM's word that an action goes ahead, whatever bans, slots or the round's end say. Functions
 * that take one also take NULL. */
typedef struct srk_override {
    int declared; /* When it counts as having been declared, or SRK_NONE for now. */
    int pin;      /* The strike rank on which it lands, or 0 for what it costs. */
    int id;       /* That of the act which it was before, or 0 if it is new. */
} srk_override;

/* Accepts or refuses the proposed act at the top of the stack. On refusal, pushes the reason. */
srk_refusal srk__decide(srk_fight *fight, int act, srk_declare_mode mode,
                        const srk_override *override);
/* Refuses the proposed act at `index`, for the reason at the top of the stack. */
void srk__refuse_outright(srk_fight *fight, int act, int index);

/* NULL if the ruleset does not define it. */
const srk_action *srk__find_action(const srk_fight *fight, const srk_phrase *phrase);
void srk__declare(srk_fight *fight, int fighter, srk_statement statement, bool standing);
void srk__declare_clause(srk_fight *fight, int fighter, srk_clause clause,
                         const srk_override *override);
/* Declares a fighter's standing orders, if he has any. */
void srk__follow_orders(srk_fight *fight, int fighter);
/* Remembers that an act is not to be, in case the GM says otherwise. */
void srk__remember_refusal(srk_fight *fight, int act, int declared);

/* ---- targets.c ---- */

/* The first fighter still in who is on another side, or SRK_NOBODY. */
int srk__first_foe(srk_fight *fight, int fighter);
/* The first of a group who is still in and is not `actor`, or else its very first. */
int srk__first_member(const srk_fight *fight, srk_fighter_range range, int actor);
/* Who takes the place of an act's target that is missing, a group, or out; or SRK_NOBODY. */
int srk__next_target(srk_fight *fight, int act);

/* ---- order_conditions.c ---- */

/* Goes through the clauses of a statement whose conditions hold, asking each as it is reached. */
typedef struct srk_clause_walk {
    srk_statement statement;
    int fighter;
    size_t next, end;
    bool followed; /* The last conditional one was, or one that it is an `otherwise` to. */
} srk_clause_walk;

srk_clause_walk srk__walk_clauses(srk_fight *fight, int fighter, srk_statement statement);
bool srk__next_clause(srk_fight *fight, srk_clause_walk *walk, srk_clause *clause);
/* Pushes a list of the standing orders that he would follow now. */
void srk__push_orders(srk_fight *fight, int fighter);

/* ---- costs.c and retime.c: when things land ---- */

/* Works out the cost, not-before time, stage and tie keys of the act at `index`. */
void srk__price(srk_fight *fight, int act, int index, srk_plan *plan);
/* The same, with what never changes: its lanes, phase and overflow. */
srk_plan srk__make_plan(srk_fight *fight, int act, int index);
/* When a proposed act would start, whatever it costs. */
int srk__find_start(srk_fight *fight, int act, int index);

/* Pushes the reason why an act does not fit at `activity`'s times. */
void srk__push_no_fit_reason(srk_fight *fight, int act, const srk_activity *activity);

/* A fighter's waiting acts, listed first since scripts may change them meanwhile. */
typedef struct srk_waiting_acts {
    int items[SRK_MAX_PENDING];
    int count;
} srk_waiting_acts;

void srk__list_waiting(const srk_fight *fight, int fighter, srk_waiting_acts *list);

/* False if it has been settled already, or is simultaneous with what is landing. */
bool srk__cancel(srk_fight *fight, int act, const char *reason);
/* As srk__cancel, but its actor has no more use for it, so it does not count as spoiled. */
bool srk__abandon(srk_fight *fight, int act, const char *reason);
/* Cancels what a fighter has waiting; unless `everything`, only what he chose to do. */
void srk__cancel_waiting(srk_fight *fight, int fighter, const char *reason, bool everything);

/* Marks a fighter's costs as out of date. srk__retime then works them all out again. */
void srk__mark_stale(srk_fight *fight, int fighter, const char *reason);
void srk__retime(srk_fight *fight);
/* Marks him if the timeline has moved any of his acts, as it may when one of them leaves it. */
void srk__notice_moves(srk_fight *fight, int fighter);

/* ---- round.c, landing.c, happenings.c and execute.c: the course of a round ---- */

void srk__begin_round(srk_fight *fight);
void srk__make_statement(srk_fight *fight, int fighter, srk_statement statement);
/* Declares the statements that have been held, if that is still to do. */
void srk__take_statements(srk_fight *fight);
void srk__ask_for_statement(srk_fight *fight, int fighter);
/* Lands the next thing, if there is one on or before `until`. */
bool srk__step(srk_fight *fight, int until);
/* The two halves of a step, short of retiming. */
bool srk__take_next(srk_fight *fight, int until, srk_activity *activity);
void srk__settle(srk_fight *fight, const srk_activity *activity);
void srk__end_moment(srk_fight *fight, bool simultaneous);
void srk__sort_turns(srk_fight *fight);
void srk__finish_round(srk_fight *fight);

void srk__land(srk_fight *fight, const srk_activity *activity);
void srk__bind_failure(srk_fight *fight, const srk_instruction *command);
/* Whether a `fails` is about something that has landed. If so, sets its `at`. */
bool srk__failure_is_late(srk_fight *fight, srk_instruction *command);
void srk__end_failures(srk_fight *fight);

/* Brings about the happening whose table is at the top of the stack. On refusal, pushes the reason
 * and returns false. */
bool srk__happen(srk_fight *fight, const srk_action *happening, int fighter);
/* NULL if the ruleset does not define it. */
const srk_action *srk__find_happening(const srk_fight *fight, const srk_phrase *phrase);
void srk__happen_as_written(srk_fight *fight, int fighter, const srk_phrase *phrase);

void srk__execute(srk_fight *fight, const srk_instruction *command);
/* Says that a command cannot do what it asks: a mistake if it is said live, and else a note. */
void srk__reject_line(srk_fight *fight, srk_mistake mistake, const char *format, ...) SRK_PRINTF(3);
/* Ends the run with a mistake in the command that is being carried out. */
_Noreturn void srk__raise_mistake(srk_fight *fight, srk_mistake mistake, const char *format, ...)
    SRK_PRINTF(3);
/* Rejects the line, and gives false, if no round is under way. */
bool srk__require_round(srk_fight *fight);

/* ---- next_action.c, repeat_statement.c, rulings.c and held_rulings.c ---- */

void srk__next_action(srk_fight *fight, const srk_instruction *command);
/* Makes a bare `next` or `roll`, just carried out, say what it came to. */
void srk__name_landed_act(const srk_fight *fight, srk_instruction *command);
void srk__repeat_statements(srk_fight *fight, const srk_instruction *command);

/* Applies a ruling, or holds it until the statements are taken. */
void srk__make_ruling(srk_fight *fight, const srk_instruction *command);
/* `statements` is how many had been made when it was. */
void srk__apply_ruling(srk_fight *fight, const srk_instruction *command, int statements);
void srk__apply_held_rulings(srk_fight *fight);
/* Follows up the removals that were made since the last round ended. */
void srk__handle_removed(srk_fight *fight);

/* ---- journal.c, play_to_end.c and simulation.c: runs of commands ---- */

/* Carries a command out, and keeps it in the journal. */
void srk__accept_command(srk_fight *fight, const srk_instruction *command);

/* Carries out a whole fight's commands, and plays on until it is decided. */
void srk__play_to_the_end(srk_fight *fight, srk_instructions commands);
bool srk__is_decided(const srk_world *world);

/* Calls `work` in the sandbox, and on an error leaves the fight as it was. */
srk_status srk__transact(srk_fight *fight, void (*work)(srk_fight *fight, const void *user),
                         const void *user, srk_error *error);

/* ---- measures.c ---- */

/* Asks the ruleset what came of a fight that has ended. */
void srk__take_measures(srk_fight *fight);

/* ---- clock.c ---- */

/* The round in which a waiting activity will land, and the strike rank there. */
void srk__find_due_time(const srk_fight *fight, const srk_activity *activity, int *round, int *sr);

/* ---- chances.c ---- */

/* A chance for the fighter and act at `first` and the index after it. Leaves its modifiers in the
 * fight's `modifiers`. */
srk_chance srk__work_out_chance(srk_fight *fight, int chance, int first);
/* Replaces the target at `first` with whoever would use a defence against the blow after it. False
 * if that defence does not arise. */
bool srk__choose_defender(srk_fight *fight, int defence, int first);
/* Why the fighter at `first` cannot use a defence against the blow after it, pushed; or false. */
bool srk__defence_is_closed(srk_fight *fight, int defence, int first);
/* Gives the event of the landing act at `index` its chances and defences. */
void srk__add_chances(srk_fight *fight, srk_event *event, const srk_action *action, int index);

/* ---- roll_answers.c ---- */

/* These go round the landing of the act that a `roll` line means. */
void srk__open_answers(srk_fight *fight, srk_fields answers, int actor);
void srk__close_answers(srk_fight *fight);
/* Takes in what the table at `index` says of the next roll. */
void srk__describe_roll(srk_fight *fight, int index);
/* Gives `*total` the GM's answer for a roll, or is false if the dice are to be rolled. */
bool srk__take_answer(srk_fight *fight, const srk_dice_expr *expr, int *total);

/* ---- questions.c ---- */

/* Keeps the answer in the happening at `index`, for when he is asked. */
void srk__give_answer(srk_fight *fight, int fighter, int question, int index);
/* Asks the fighter at `first` about the value after it, and pushes his answer above other values.
 */
void srk__put_question(srk_fight *fight, int question, int first);
void srk__note_unused_answers(srk_fight *fight);

/* ---- not_modelled.c ---- */

/* Remembers that something is not modelled. False if that was known already. */
bool srk__record_not_modelled(srk_fight *fight, const char *what, const char *how);

/* ---- defence_windows.c ---- */

/* Reports the defences that open or close before the next landing, or by `until` if sooner. */
void srk__watch_windows(srk_fight *fight, int until);

/* ---- blame.c ---- */

/* After a run has failed in a script or at a limit: has the error name a GM's script, if there is
 * one and it does not. */
void srk__blame_house_rule(srk_fight *fight, srk_error *error);

/* ---- memory_limit.c ---- */

/* In bytes, apart from Lua's. */
size_t srk__fight_size(const srk_fight *fight);
/* Raises unless the fight may hold `more` bytes than it does. */
void srk__check_room(srk_fight *fight, size_t more);

/* ---- event_log.c and act_events.c. An event is NULL if nobody watches. ---- */

bool srk__is_engine_event(const char *name);
void srk__log_clear(srk_log *log);
/* A lasting, printable copy of `text`. */
const char *srk__intern(srk_fight *fight, const char *text);
/* As srk__intern, but only while the fight is watched; otherwise "". */
const char *srk__label(srk_fight *fight, const char *text);
void *srk__log_allocate(srk_fight *fight, size_t size);
const char *srk__log_text(srk_fight *fight, const char *text);

srk_event *srk__emit(srk_fight *fight, srk_event_kind kind, int fighter);
void srk__note(srk_fight *fight, int fighter, const char *text);
void srk__notef(srk_fight *fight, const char *format, ...) SRK_PRINTF(2);
void srk__emit_print(lua_State *lua, srk_place place, const char *text);
void srk__emit_undefined(srk_fight *fight, int fighter, const char *word, const char *reason);
void srk__refuse_undefined(srk_fight *fight, int fighter, const srk_phrase *phrase);

/* Pushes what the ruleset calls a time: its number, unless the ruleset has a name for it. */
const char *srk__push_time(srk_fight *fight, int sr, int stage);

/* What the ruleset's players would call this round's strike rank 0. */
int srk__origin(srk_fight *fight);

/* An event about the action or happening whose table is at `index`. */
srk_event *srk__emit_about(srk_fight *fight, srk_event_kind kind, const srk_action *action,
                           int fighter, int index);
srk_event *srk__emit_act(srk_fight *fight, srk_event_kind kind, int act, int index);
/* Gives an event the arithmetic by which an act comes to `activity`'s times. */
void srk__add_arithmetic(srk_fight *fight, srk_event *event, int act, const srk_activity *activity);
/* Says in a refusal's event which ban it came from. */
void srk__name_ban(const srk_fight *fight, srk_event *event, const srk_rule *ban);

/* Gives an event the ids of the fighters and gear that the table at `index` names. */
void srk__read_host_ids(srk_fight *fight, srk_event *event, int index);
/* Reads the Lua value at the top of the stack as a detail. False if it cannot be one. */
bool srk__read_detail(srk_fight *fight, const char *key, srk_field *detail);

/* ---- api/: what scripts may call ---- */

/* Fills in the API globals, which are in the table at the top of the stack. */
void srk__provide_api(lua_State *lua);

/* ---- copy.c ---- */

typedef struct srk_fight_copy {
    srk_fight fight;
    srk_fight *original;
} srk_fight_copy;

/* The copy must stay where it is. It needs closing only if this succeeds. */
srk_status srk__copy_open(srk_fight_copy *copy, srk_fight *original, srk_error *error);

/* Makes it the same as the original again, and forgets its events. */
srk_status srk__copy_reset(srk_fight_copy *copy, srk_error *error);

/* All that a copy's events may point into, besides the original. Start from {0}. */
typedef struct srk_copy_memory {
    srk_log log;
    srk_arena commands, texts;
    srk_fight *original; /* Which lasts until this is freed. */
} srk_copy_memory;

/* With NULL `remains`, those are freed too. */
void srk__copy_close(srk_fight_copy *copy, srk_copy_memory *memory);
/* Frees that, and then `answer`, the block that holds it. */
void srk__answer_free(void *answer, srk_copy_memory *memory);

#endif
