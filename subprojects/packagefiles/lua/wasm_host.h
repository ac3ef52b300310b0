/* How Lua is fitted to WebAssembly. It includes this itself, as LUA_USER_H. */

/* WebAssembly has no longjmp, so the host unwinds the stack: see bindings/js/host/unwind.c.
 * LUAI_TRY is used once, where its statement is `f(L, ud)`. */
struct lua_State;
void srk_js_try(void (*work)(struct lua_State *, void *), struct lua_State *lua, void *user);
_Noreturn void srk_js_throw(void);
#define LUAI_TRY(L, jump, statement) srk_js_try(f, L, ud)
#define LUAI_THROW(L, jump) srk_js_throw()
#define luai_jmpbuf int

/* The sandbox gives scripts none of these, and without them neither files nor their tables of
 * constants are linked in. */
#ifdef lbaselib_c
#define luaL_loadfilex(L, name, mode) (__builtin_trap(), 0)
#define lua_writestring(text, size) __builtin_trap()
#define lua_writeline() __builtin_trap()
#endif

#ifdef lmathlib_c
#define WITHHELD (__builtin_trap(), 0.0)
#define acos(x) WITHHELD
#define asin(x) WITHHELD
#define atan2(y, x) WITHHELD
#define cos(x) WITHHELD
#define exp(x) WITHHELD
#define log(x) WITHHELD
#define log10(x) WITHHELD
#define log2(x) WITHHELD
#define sin(x) WITHHELD
#define tan(x) WITHHELD
#endif
