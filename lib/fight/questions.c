/* The questions that rules put to a fighter, and the answers that lines give beforehand.
 *
 * His answers to each are kept in his Lua table, so that they are copied and replayed with it: as a
 * list, with the standing one in `always`. */
#include <stdio.h>

#include "fight/engine.h"

static const char BY_TACTICS[] = "auto";

static int push_answers(srk_fight *fight, int fighter, int question) {
    lua_State *lua = fight->lua;
    srk__push_fighter(fight, fighter);
    const char *key = lua_pushfstring(lua, "answers to %s", fight->rules->questions[question].name);
    luaL_getsubtable(lua, -2, key);
    return lua_gettop(lua);
}

void srk__give_answer(srk_fight *fight, int fighter, int question, int index) {
    lua_State *lua = fight->lua;
    int top = lua_gettop(lua), answers = push_answers(fight, fighter, question);
    lua_getfield(lua, index, "from_now_on");
    lua_getfield(lua, index, "answer");
    if (lua_toboolean(lua, -2)) {
        lua_setfield(lua, answers, "always");
    } else {
        lua_seti(lua, answers, luaL_len(lua, answers) + 1);
        lua_pushboolean(lua, true);
        lua_setfield(lua, answers, "is_new");
    }
    lua_settop(lua, top);
}

/* Pushes the answer that the fight has given, or nil. */
static const char *take_given_answer(lua_State *lua, int answers) {
    lua_Integer count = luaL_len(lua, answers);
    if (count == 0)
        lua_getfield(lua, answers, "always");
    else
        lua_geti(lua, answers, 1);
    srk__sandbox_charge(lua, count);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_geti(lua, answers, i + 1);
        lua_seti(lua, answers, i);
    }
    return lua_tostring(lua, -1);
}

/* A command that stops leaves no events, so the question itself says which act it is about. */
static const char *push_text(srk_fight *fight, const srk_question_rules *question, int about) {
    int act = srk__to_act(fight, about);
    if (act == SRK_NOBODY)
        return lua_pushstring(fight->lua, question->help);
    const srk_act *subject = srk__act_at(fight, act);
    return lua_pushfstring(fight->lua, "%s (%s's %s)", question->help,
                           srk__fighter_at(fight, subject->actor)->name,
                           subject->action->verb->info.name);
}

_Noreturn static void stop_at(srk_fight *fight, int fighter, const srk_question_rules *question,
                              int about) {
    const char *name = srk__fighter_at(fight, fighter)->name;
    (void)snprintf(fight->question_text, sizeof fight->question_text, "%s",
                   push_text(fight, question, about));
    srk__text_repair(fight->question_text);
    fight->question = (srk_question){name, question->name, fight->question_text, question->answers};
    srk__raise_mistake(fight, SRK_MISTAKE_UNANSWERED,
                       "%s is asked: %s First say '%s chooses ANSWER', with one of %s or %s", name,
                       fight->question_text, name, srk__list_of(question->answers).text,
                       BY_TACTICS);
}

/* Without tactics, or if they have nothing to say, it is the first answer. */
static const char *ask_tactics(srk_fight *fight, int question, int first) {
    srk_words answers = fight->rules->questions[question].answers;
    srk_ref tactics = fight->compiled.questions[question];
    if (!tactics)
        return answers.items[0];
    srk__call_query(fight, tactics, first, 2, 1);
    if (!lua_toboolean(fight->lua, -1))
        return answers.items[0];
    int chosen = srk__words_index(answers, srk__or_empty(lua_tostring(fight->lua, -1)));
    if (chosen < 0)
        srk__fail_in_function(fight, tactics, "these tactics must return one of %s, or nothing",
                              srk__list_of(answers).text);
    return answers.items[chosen];
}

static void report(srk_fight *fight, int fighter, const srk_question_rules *question, int about,
                   const char *answer, bool by_tactics) {
    const char *text = lua_pushfstring(fight->lua, "is asked: %s He chooses %s%s.",
                                       push_text(fight, question, about), answer,
                                       by_tactics ? ", by his tactics" : "");
    srk_field *details = srk__log_allocate(fight, sizeof(srk_field[3]));
    details[0] = (srk_field){"answer", SRK_TYPE_TEXT, 0, srk__intern(fight, answer)};
    details[1] = (srk_field){"by_tactics", SRK_TYPE_FLAG, by_tactics, NULL};
    details[2] = (srk_field){"question", SRK_TYPE_TEXT, 0, question->name};
    text = srk__intern(fight, text);
    srk_event *event = srk__emit(fight, SRK_EVENT_NOTE, fighter);
    event->text = text;
    event->details = details;
    event->detail_count = 3;
}

void srk__put_question(srk_fight *fight, int question, int first) {
    lua_State *lua = fight->lua;
    const srk_question_rules *asked = &fight->rules->questions[question];
    int fighter = srk__to_fighter(fight, first);
    const char *answer = take_given_answer(lua, push_answers(fight, fighter, question));
    if (!answer && fight->waits_for_answers && fighter < fight->able_to_answer &&
        fight->mode == SRK_MODE_LIVE)
        stop_at(fight, fighter, asked, first + 1);
    bool by_tactics = !answer || strcmp(answer, BY_TACTICS) == 0;
    if (by_tactics)
        answer = ask_tactics(fight, question, first);
    if (srk__is_watched(fight))
        report(fight, fighter, asked, first + 1, answer, by_tactics);
    lua_pushstring(lua, answer);
}

void srk__note_unused_answers(srk_fight *fight) {
    lua_State *lua = fight->lua;
    int top = lua_gettop(lua);
    for (int question = 0; (size_t)question < fight->rules->question_names.count; question++) {
        for (int fighter = 0; (size_t)fighter < fight->world.fighters.count; fighter++) {
            srk__sandbox_refuel(lua);
            int answers = push_answers(fight, fighter, question);
            if (lua_getfield(lua, answers, "is_new") != LUA_TNIL &&
                lua_geti(lua, answers, 1) == LUA_TSTRING)
                srk__note(fight, fighter,
                          lua_pushfstring(lua,
                                          "has not been asked since, so '%s' waits until he is",
                                          lua_tostring(lua, -1)));
            lua_pushnil(lua);
            lua_setfield(lua, answers, "is_new");
            lua_settop(lua, top);
        }
    }
}

void srk__fight_leave_unattended(srk_fight *fight) {
    fight->unattended = true;
}

const srk_question *srk_fight_question(const srk_fight *fight) {
    return fight->question.name ? &fight->question : NULL;
}
