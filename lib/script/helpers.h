/* What C does for the loader that needs nothing of the load in hand. loader/problems.lua has the
 * types. */
#ifndef SRK_SCRIPT_HELPERS_H
#define SRK_SCRIPT_HELPERS_H

#include <lauxlib.h>

#include "script/form.h"

extern const luaL_Reg srk_loader_helpers[];

/* Pushes a table of the words that a form requires, and the types of its parameters. */
void srk_push_form(lua_State *lua, const srk_form *form);

#endif
