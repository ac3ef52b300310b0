/* What scripts may call. rulesets/api/strikerank.lua describes each function for their authors. */
#ifndef SRK_FIGHT_API_H
#define SRK_FIGHT_API_H

#include "fight/engine.h"

extern const luaL_Reg srk__api_queries[], srk__api_changes[], srk__api_reports[];
extern const luaL_Reg srk__api_dice[], srk__api_chance[];

/* The fight, for a function that changes it. Raises if the script is only being asked a question.
 */
srk_fight *srk__fight_to_change(lua_State *lua, const char *function);

/* These raise if the argument is not what they read. */
int srk__check_fighter(lua_State *lua, int argument);
int srk__check_amount(lua_State *lua, int argument);
/* SRK_NOBODY for an act of an earlier round, or one that was refused. */
int srk__check_act(lua_State *lua, int argument);
/* SRK_NOBODY for nil. */
int srk__optional_fighter(lua_State *lua, int argument);

/* Whether it is one of those that a modifier calls. */
bool srk__changes_chance(lua_CFunction function);

#endif
