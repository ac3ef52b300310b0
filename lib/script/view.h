/* The globals that scripts may name while they load, but read only once a fight is under way. */
#ifndef SRK_SCRIPT_VIEW_H
#define SRK_SCRIPT_VIEW_H

#include <lua.h>

/* Pushes an empty table that raises if it is read. `name` is what scripts call it. */
void srk_view_push(lua_State *lua, const char *name);

/* Pops a table, which the view at `index` shows from now on. Scripts cannot change it, and a name
 * that it lacks is an error. */
void srk_view_show(lua_State *lua, int index, const char *name);

#endif
