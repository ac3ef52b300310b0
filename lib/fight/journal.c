/* The list of accepted commands. Replaying it undoes a command that failed part-way, and lets a
 * `fails` reach back to an attempt that has already landed. */
#include "fight/engine.h"

static void bind_late_failures(srk_fight *fight, size_t round_entry) {
    for (size_t i = round_entry + 1; i < fight->journal.count; i++) {
        const srk_journal_entry *entry = &fight->journal.items[i];
        if (entry->command.kind == SRK_DO_ROUND)
            return;
        if (entry->late)
            srk__bind_failure(fight, &entry->command);
    }
}

/* Rebuilds the world. What follows the entry `retell`, if there is one, is reported again. */
static void replay(srk_fight *fight, size_t retell) {
    srk_fight_mode mode = fight->mode;
    if (mode == SRK_MODE_FORECAST)
        fight->mode = SRK_MODE_QUESTION; /* The past has its real dice. */
    fight->log = &fight->discarded;
    srk__reset_world(fight);
    for (size_t i = 0; i < fight->journal.count; i++) {
        const srk_journal_entry *entry = &fight->journal.items[i];
        if (i == retell) {
            srk__finish_round(fight);
            srk__ready_fighters(fight);
            fight->log = &fight->history;
        }
        if (!entry->late)
            srk__execute(fight, &entry->command);
        if (entry->command.kind == SRK_DO_ROUND)
            bind_late_failures(fight, i);
        srk__log_clear(&fight->discarded);
    }
    fight->log = &fight->history;
    fight->mode = mode;
}

static void rewind_round(srk_fight *fight) {
    size_t round_entry = fight->journal.count - 1;
    while (fight->journal.items[round_entry].command.kind != SRK_DO_ROUND)
        round_entry--;
    if (fight->unseen_round)
        fight->history.events.count = fight->unseen_round - 1;
    else
        srk__emit(fight, SRK_EVENT_REWIND, SRK_NOBODY);
    replay(fight, round_entry);
}

void srk__accept_command(srk_fight *fight, const srk_instruction *command) {
    srk_journal_entry entry = {*command, false};
    entry.late = command->kind == SRK_DO_FAILS &&
                 fight->world.progress.state != SRK_ROUND_DECLARING &&
                 srk__failure_is_late(fight, &entry.command);
    SRK_PUSH_OR_RAISE(fight, &fight->journal, entry);
    if (entry.late) {
        rewind_round(fight);
        return;
    }
    if (command->kind == SRK_DO_ROLLED)
        srk__load_tape(fight, command);
    bool bare = (command->kind == SRK_DO_NEXT || command->kind == SRK_DO_ROLL) &&
                !command->subject && fight->world.progress.state != SRK_ROUND_NONE;
    fight->strict = command->place.line == 0;
    fight->waits_for_answers = fight->strict && !command->replayed && !fight->unattended;
    fight->able_to_answer = (int)fight->world.fighters.count;
    srk__execute(fight, command);
    fight->strict = fight->waits_for_answers = false;
    /* A replay in which an attempt fails may land other things first. */
    if (bare)
        srk__name_landed_act(fight, &fight->journal.items[fight->journal.count - 1].command);
}

typedef struct transaction {
    void (*work)(srk_fight *fight, const void *user);
    const void *user;
} transaction;

static void run_transaction(lua_State *lua, void *user) {
    const transaction *job = user;
    srk_fight *fight = srk__sandbox_owner(lua);
    if (fight->damaged)
        replay(fight, SIZE_MAX);
    job->work(fight, job->user);
    srk__sandbox_check_upvalues(lua);
}

/* The events of a failed command are dropped, but its author needs what it printed. */
static void keep_printed(const srk_fight *fight, size_t first, srk_error *error) {
    for (size_t i = fight->history.events.count; i > first; i--) {
        const srk_event *event = fight->history.events.items[i - 1];
        if (event->kind == SRK_EVENT_PRINT && event->text &&
            !srk__error_add_printed(error, event->text))
            break;
    }
}

srk_fight_mark srk__fight_mark(const srk_fight *fight) {
    return (srk_fight_mark){fight->journal.count, fight->history.events.count, fight->tape.count};
}

static void go_back(srk_fight *fight, srk_fight_mark mark) {
    srk__trim_tape(fight, mark.rolls);
    fight->journal.count = mark.commands;
    fight->history.events.count = mark.events;
    fight->damaged = true;
}

void srk__fight_go_back(srk_fight *fight, srk_fight_mark mark) {
    if (fight->journal.count == mark.commands)
        return;
    go_back(fight, mark);
    fight->reader_state = NULL; /* It may have learnt names that are now gone. */
}

srk_status srk__transact(srk_fight *fight, void (*work)(srk_fight *fight, const void *user),
                         const void *user, srk_error *error) {
    srk_fight_mark before = srk__fight_mark(fight);
    srk_fight_mode mode = fight->mode;
    fight->unseen_round = 0;
    srk_status status = srk__fight_run(fight, run_transaction, &(transaction){work, user}, error);
    srk__log_clear(&fight->discarded);
    srk__world_discard(fight->lua, fight->allocator, &fight->scratch);
    fight->log = &fight->history;
    fight->mode = mode;
    fight->damaged = false;
    if (status != SRK_OK) {
        if (error)
            keep_printed(fight, before.events, error);
        go_back(fight, before);
    }
    return status;
}

srk_status srk__fight_mend(srk_fight *fight, srk_error *error) {
    return fight->damaged ? srk__fight_apply(fight, NULL, 0, error) : SRK_OK;
}

const srk_instruction *srk__fight_journal(const srk_fight *fight, size_t index) {
    return index < fight->journal.count ? &fight->journal.items[index].command : NULL;
}

bool srk__fight_has_late_failure(const srk_fight *fight, size_t first) {
    for (size_t i = first; i < fight->journal.count; i++) {
        if (fight->journal.items[i].late)
            return true;
    }
    return false;
}
