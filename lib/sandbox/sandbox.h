/* A Lua state in which a stranger's script can do no harm. It knows nothing of fights. */
#ifndef SRK_SANDBOX_SANDBOX_H
#define SRK_SANDBOX_SANDBOX_H

#include <lua.h>

#include "base/base.h"

typedef struct srk_sandbox srk_sandbox;

/* `owner` is for the caller's own C functions to find with srk__sandbox_owner. */
srk_status srk__sandbox_new(const srk_context *context, void *owner, srk_sandbox **sandbox,
                            srk_error *error);
void srk__sandbox_free(srk_sandbox *sandbox);
void srk__sandbox_set_owner(srk_sandbox *sandbox, void *owner);

/* The only way in. Calls `work` in protected mode with an empty stack and full fuel.
 * Whatever it raises is turned into `error`, and the sandbox can then be used again. Calls do not
 * nest. `work` must hold no block that it would have to free across a Lua call. */
srk_status srk__sandbox_run(srk_sandbox *sandbox, void (*work)(lua_State *lua, void *user),
                            void *user, srk_error *error);

/* Receives what scripts `print`, with the place of the call. It may raise. */
typedef void (*srk_print_handler)(lua_State *lua, srk_place place, const char *text);
void srk__sandbox_on_print(srk_sandbox *sandbox, srk_print_handler handler);

/* Says how many pieces of work the owner is in the middle of. An error that would cut one short
 * cannot be caught by a `pcall` from outside it. */
typedef int (*srk_depth_counter)(lua_State *lua);
void srk__sandbox_set_depth_counter(srk_sandbox *sandbox, srk_depth_counter count_depth);

/* The best guess at the line on which a script's table constructors spell the key `path`, such as
 * {"actions", "attack", "cost"}. An item of a list is given as the string that it holds. Failing
 * that, the line of the deepest key found, or of the last key anywhere in the text, or 0. */
int srk__source_key_line(const char *text, size_t size, const char *const *path, size_t depth);

/* Whether a script seems to read a field: it has `.name`, or the name in quotes, but not as a key.
 */
bool srk__source_reads_field(const char *text, size_t size, const char *name);

/* The rest is for use inside srk__sandbox_run, and may raise. */

void *srk__sandbox_owner(lua_State *lua);

/* Restores the fuel, for a new piece of work. Only the engine's outermost loops may call it. */
void srk__sandbox_refuel(lua_State *lua);

/* Charges for work that C does for a script, in Lua instructions. */
void srk__sandbox_charge(lua_State *lua, int64_t fuel);

/* Has `size` bytes that are held outside Lua count against the memory limit, in place of any that
 * did. False, with no change, if there is no room for them. */
bool srk__sandbox_share_memory(lua_State *lua, size_t size);

/* Where the innermost script now is, or {0}. The path lasts as long as the script's functions. */
srk_place srk__sandbox_place(lua_State *lua);

/* Ends the run with an error that no script can catch. With no `place`, that of the innermost
 * script is used. */
_Noreturn void srk__sandbox_fail(lua_State *lua, srk_status status, const srk_place *place,
                                 const char *format, ...) SRK_PRINTF(4);

/* Pushes a new table of the globals that every script may use. Its libraries are frozen. */
void srk__sandbox_push_globals(lua_State *lua);

/* Turns the table at `index` into a script's environment: reading a name that it lacks, or
 * assigning to any, is an error that gives the nearest known name. C may still add to it with
 * lua_rawset, but only the names that it has when a script is loaded are safe from that script's
 * assignments. */
void srk__sandbox_seal_globals(lua_State *lua, int index);

/* Compiles Lua source with the table at `environment` as its globals, and pushes the function.
 * Errors call it `path`. Frames of a script whose path begins with '=' are the engine's own, and
 * are left out of places and tracebacks. No script can catch its errors. */
void srk__sandbox_load(lua_State *lua, const char *path, const char *text, size_t size,
                       int environment);

/* The same for a script that was compiled, with its tolls, when the library was built. Nothing else
 * may be given to it. False, with nothing pushed, if this Lua cannot read what that one wrote. */
bool srk__sandbox_load_built_in(lua_State *lua, const char *code, size_t size, int environment);

/* Makes the value at `index` read-only in place, with every table that can be reached from it, even
 * through a function's upvalues. Reading, `#`, `ipairs` and `pairs` work as before. A frozen table
 * is the only kind that has a metatable, besides an environment; C must read it without raw access.
 * The walk stops at a sealed environment, and does not enter a C function's upvalues. */
void srk__sandbox_freeze(lua_State *lua, int index);

/* The same, for all that scripts have made, which lets them read it more quickly. Nothing that they
 * can reach may be frozen before this or after it, but for the libraries. */
void srk__sandbox_freeze_last(lua_State *lua, int index);

/* Pushes the plain table that holds the contents of the table at `index`: itself, unless it is
 * frozen. It must never reach a script. */
void srk__sandbox_push_contents(lua_State *lua, int index);

/* Raises if a script has assigned to an upvalue of a frozen function, which would carry state from
 * one fight into the next. It first puts the value back. */
void srk__sandbox_check_upvalues(lua_State *lua);

/* Pushes a deep copy of the table at `index`, with the same shape of shared references and cycles.
 * Frozen tables are shared. Raises if it meets a function, which could not be copied. Like any new
 * table, each copy costs fuel, so refuel before calling a script. */
void srk__sandbox_copy(lua_State *lua, int index);

/* Pushes a record of what is in the table at `index`, and in all that srk__sandbox_copy would copy
 * with it. Restoring puts those same tables back as they were, as often as is wanted. */
void srk__sandbox_snapshot(lua_State *lua, int index);
void srk__sandbox_restore(lua_State *lua, int snapshot);

#endif
