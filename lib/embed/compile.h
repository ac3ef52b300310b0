#ifndef SRK_EMBED_COMPILE_H
#define SRK_EMBED_COMPILE_H

#include <lua.h>
#include <stdbool.h>

/* Compiles one of the project's own scripts as the sandbox would, tolls and all, but unvetted.
 * Pushes the function, or else the reason why not. Raises an error if memory runs out. */
bool srk_compile_trusted(lua_State *lua, const char *chunk_name, const char *text, size_t size);

#endif
