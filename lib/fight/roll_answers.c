/* The GM's answers for the rolls of one act, as in `roll: 45, parried, auto`. */
#include "fight/engine.h"

void srk__open_answers(srk_fight *fight, srk_fields answers, int actor) {
    fight->answers.open = answers.count > 0 || fight->answers.stops;
    fight->answers.left = answers;
    fight->answers.actor = actor;
    fight->answers.next = (srk_needed_roll){.chance = SRK_NONE};
}

static const char *push_answer(lua_State *lua, const srk_field *answer) {
    return answer->text ? lua_pushstring(lua, answer->text)
                        : lua_pushfstring(lua, "%d", answer->number);
}

void srk__close_answers(srk_fight *fight) {
    srk_answers *answers = &fight->answers;
    bool unused = answers->open && answers->left.count > 0;
    answers->open = false;
    answers->last_word = NULL;
    if (!unused)
        return;
    const char *answer = push_answer(fight->lua, answers->left.items);
    if (fight->strict)
        srk__reject_line(fight, SRK_MISTAKE_BAD_VALUE, "no roll is left for the answer '%s'",
                         answer);
    srk__notef(fight, "no roll is left for the answer '%s', which is not used", answer);
    lua_pop(fight->lua, 1);
}

static const char *read_text(srk_fight *fight, int index, const char *key) {
    srk_field field = {0};
    lua_getfield(fight->lua, index, key);
    srk__read_detail(fight, key, &field);
    lua_pop(fight->lua, 1);
    return field.text;
}

static int read_number(srk_fight *fight, int index, const char *key) {
    srk_field field = {0};
    lua_getfield(fight->lua, index, key);
    bool given = srk__read_detail(fight, key, &field) && field.type == SRK_TYPE_NUMBER;
    lua_pop(fight->lua, 1);
    return given ? field.number : SRK_NONE;
}

/* The table at the top of the stack has a result's words, and the rolls that give it. */
static void read_result(srk_fight *fight) {
    lua_State *lua = fight->lua;
    srk_answers *answers = &fight->answers;
    int index = lua_gettop(lua);
    srk_roll_result result = {.low = read_number(fight, index, "low"),
                              .high = read_number(fight, index, "high")};
    if (result.low == SRK_NONE || result.high == SRK_NONE)
        luaL_error(lua, "each of a roll's `results` needs whole numbers for `low` and `high`");
    for (int i = 1; result.low <= result.high && lua_geti(lua, index, i) == LUA_TSTRING; i++) {
        if (answers->next.result_count == SRK_MAX_ROLL_RESULTS)
            luaL_error(lua, "a roll's `results` may have %d words at most", SRK_MAX_ROLL_RESULTS);
        result.word = srk__intern(fight, lua_tostring(lua, -1));
        result.alias = i > 1;
        answers->results[answers->next.result_count++] = result;
        lua_pop(lua, 1);
    }
    lua_settop(lua, index);
}

void srk__describe_roll(srk_fight *fight, int index) {
    lua_State *lua = fight->lua;
    fight->answers.last_word = NULL;
    if (!fight->answers.open)
        return;
    fight->answers.next = (srk_needed_roll){
        .fighter = read_text(fight, index, "fighter"),
        .purpose = read_text(fight, index, "purpose"),
        .chance = read_number(fight, index, "chance"),
    };
    if (lua_getfield(lua, index, "results") != LUA_TTABLE)
        return;
    for (int i = 1; lua_geti(lua, -1, i) == LUA_TTABLE; i++) {
        srk__sandbox_charge(lua, 20);
        read_result(fight);
        lua_pop(lua, 1);
    }
}

/* "D100" for one plain die, and otherwise as in "2D6+1". */
static const char *format_dice(srk_fight *fight, const srk_dice_expr *expr) {
    lua_State *lua = fight->lua;
    bool is_one_die = expr->group_count == 1 && expr->groups[0].count == 1 && expr->plus == 0;
    lua_pushfstring(lua, is_one_die ? "D%d" : "", expr->groups[0].sides);
    for (int i = 0; !is_one_die && i < expr->group_count; i++) {
        int count = expr->groups[i].count;
        lua_pushfstring(lua, i > 0 && count > 0 ? "+%dD%d" : "%dD%d", count, expr->groups[i].sides);
        lua_concat(lua, 2);
    }
    lua_pushfstring(lua, expr->plus > 0 ? "+%d" : expr->plus < 0 ? "%d" : "", expr->plus);
    lua_concat(lua, 2);
    const char *text = srk__intern(fight, lua_tostring(lua, -1));
    lua_pop(lua, 1);
    return text;
}

/* A house rule may roll other dice than the rules beneath it described, so results must fit. */
static srk_needed_roll complete_description(srk_fight *fight, const srk_dice_expr *expr) {
    srk_answers *answers = &fight->answers;
    srk_needed_roll roll = answers->next;
    answers->next = (srk_needed_roll){.chance = SRK_NONE};
    roll.fighter = roll.fighter ? roll.fighter : srk__fighter_at(fight, answers->actor)->name;
    roll.purpose = roll.purpose ? roll.purpose : "for the rules";
    roll.dice = format_dice(fight, expr);
    roll.least = srk__dice_expr_least(expr);
    roll.most = srk__dice_expr_most(expr);
    roll.results = answers->results;
    for (size_t i = 0; i < roll.result_count; i++) {
        if (roll.results[i].low < roll.least || roll.results[i].high > roll.most)
            roll.result_count = 0;
    }
    return roll;
}

_Noreturn static void stop_at(srk_fight *fight, srk_needed_roll roll) {
    srk_answers *answers = &fight->answers;
    if (!answers->needed) {
        size_t size = roll.result_count * sizeof *roll.results;
        roll.results = memcpy(srk__log_allocate(fight, size), roll.results, size);
        answers->needed = memcpy(srk__log_allocate(fight, sizeof roll), &roll, sizeof roll);
        answers->events_before = fight->history.events.count;
    }
    srk__raise_mistake(fight, SRK_MISTAKE_NONE, "a roll has no answer");
}

static void reject_answer(srk_fight *fight, const srk_needed_roll *roll, const srk_field *answer) {
    srk_list words = {0};
    for (size_t i = 0; i < roll->result_count; i++) {
        if (!roll->results[i].alias)
            srk__list_add(&words, "%s", roll->results[i].word);
    }
    srk__list_add(&words, "auto");
    srk__reject_line(fight, SRK_MISTAKE_BAD_VALUE,
                     "'%s' is no answer for %s's %s %s; give a number from %d to %d, or: %s",
                     push_answer(fight->lua, answer), roll->fighter, roll->dice, roll->purpose,
                     roll->least, roll->most, words.text);
    lua_pop(fight->lua, 1);
}

static bool read_answer(srk_fight *fight, const srk_needed_roll *roll, const srk_field *answer,
                        int *total) {
    if (answer->text && srk__name_equal(answer->text, "auto"))
        return false;
    for (size_t i = 0; answer->text && i < roll->result_count; i++) {
        if (srk__name_equal(answer->text, roll->results[i].word)) {
            fight->answers.last_word = roll->results[i].word;
            *total = roll->results[i].high;
            return true;
        }
    }
    /* Percentile dice show 100 as 00. */
    *total = answer->number == 0 && strcmp(roll->dice, "D100") == 0 ? 100 : answer->number;
    if (!answer->text && *total >= roll->least && *total <= roll->most)
        return true;
    reject_answer(fight, roll, answer);
    return false;
}

static int advance_seed(void *fight, int sides) {
    return srk__roll_seeded(fight, sides);
}

bool srk__take_answer(srk_fight *fight, const srk_dice_expr *expr, int *total) {
    srk_answers *answers = &fight->answers;
    answers->last_word = NULL;
    if (expr->group_count == 0) {
        answers->next = (srk_needed_roll){.chance = SRK_NONE};
        return false;
    }
    srk_needed_roll roll = complete_description(fight, expr);
    if (srk__is_die_given(fight, expr->groups[0].sides))
        return false;
    if (answers->left.count == 0 && answers->stops)
        stop_at(fight, roll);
    if (answers->left.count == 0)
        return false;
    answers->left.count--;
    if (!read_answer(fight, &roll, answers->left.items++, total))
        return false;
    /* As for any die, so that what the seed gives later does not depend on who rolled this. */
    srk__dice_expr_roll(expr, (srk_roller){advance_seed, fight});
    return true;
}
