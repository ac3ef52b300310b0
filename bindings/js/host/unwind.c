/* Lua's errors, as JavaScript exceptions. subprojects/packagefiles/lua/wasm_host.h leads here. */
#include "host.h"

struct lua_State;

typedef struct attempt {
    void (*work)(struct lua_State *lua, void *user);
    struct lua_State *lua;
    void *user;
} attempt;

/* Calls srk_js_attempt, and returns when that does or when host_raise is called inside it. */
IMPORT(protect) void host_protect(const attempt *todo);
IMPORT(raise) _Noreturn void host_raise(void);

EXPORT(attempt) void srk_js_attempt(const attempt *todo) {
    todo->work(todo->lua, todo->user);
}

/* An exception leaves C's stack pointer where it was thrown. `todo` gives this function a frame on
 * that stack, and returning from the frame puts the pointer right. */
__attribute__((noinline)) void srk_js_try(void (*work)(struct lua_State *, void *),
                                          struct lua_State *lua, void *user) {
    attempt todo = {work, lua, user};
    host_protect(&todo);
}

_Noreturn void srk_js_throw(void) {
    host_raise();
}
