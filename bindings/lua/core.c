/* strikerank.core: the protocol's one call, with tables for JSON. strikerank/init.lua wraps it.
 *
 * A Lua error must never unwind through the library, or past memory that only C knows of. So all
 * that can raise during a request runs under lua_pcall, and the error is raised again at the end.
 */
#include <lauxlib.h>
#include <stdlib.h>

#include "strikerank.h"
#include "values.h"

#define SERVER "strikerank.server"

/* The stack of `request`. OUTCOME is what the reply gives, or else the first error raised. */
enum { SELF = 1, REQUEST, PROGRESS, ROLLER, OUTCOME };

typedef struct exchange {
    lua_State *L;
    json_t *json; /* The request, or the message that has just come. */
    int sides, rolled;
    bool goes_on; /* By the word of the progress function. */
    bool ok;      /* By the reply. */
    bool failed;  /* Lua has raised an error. */
} exchange;

typedef struct server {
    srk_context *context;
    srk_server *server; /* NULL once it is closed. */
    exchange *current;  /* NULL between requests. */
} server;

/* Calls `step` with the exchange and one value of the stack, and leaves its result on top. Nothing
 * here allocates: a C function is always given room on the stack for this much. */
static bool attempt(exchange *call, lua_CFunction step, int argument) {
    if (call->failed)
        return false;
    lua_settop(call->L, OUTCOME);
    lua_pushcfunction(call->L, step);
    lua_pushlightuserdata(call->L, call);
    lua_pushvalue(call->L, argument);
    call->failed = lua_pcall(call->L, 2, 1, 0) != LUA_OK;
    if (call->failed)
        lua_replace(call->L, OUTCOME);
    return !call->failed;
}

/* Lua knows these words, and raises them as a memory error. */
static int out_of_memory(lua_State *L) {
    lua_pushliteral(L, "not enough memory");
    return lua_error(L);
}

static int encode(lua_State *L) {
    exchange *call = lua_touserdata(L, 1);
    call->json = json_object();
    if (!call->json)
        return out_of_memory(L);
    srk_lua_fill_object(L, 2, call->json);
    return 0;
}

static int decode(lua_State *L) {
    exchange *call = lua_touserdata(L, 1);
    if (!call->json)
        return out_of_memory(L);
    json_t *progress = json_object_get(call->json, "progress");
    call->goes_on = true;
    if (!progress) {
        call->ok = json_is_true(json_object_get(call->json, "ok"));
        srk_lua_push_json(L, json_object_get(call->json, call->ok ? "result" : "error"));
        return 1;
    }
    if (lua_isnil(L, 2))
        return 0;
    srk_lua_push_json(L, json_object_get(progress, "done"));
    srk_lua_push_json(L, json_object_get(progress, "total"));
    lua_call(L, 2, 1);
    call->goes_on = lua_isnil(L, -1) || lua_toboolean(L, -1);
    return 0;
}

static void receive(void *user, const char *text, size_t size) {
    server *self = user;
    exchange *call = self->current;
    call->json = json_loadb(text, size, JSON_ALLOW_NUL, NULL);
    if (attempt(call, decode, PROGRESS))
        lua_replace(call->L, OUTCOME);
    json_decref(call->json);
    if (call->failed || !call->goes_on)
        srk_server_interrupt(self->server);
}

static int ask_roller(lua_State *L) {
    exchange *call = lua_touserdata(L, 1);
    lua_pushinteger(L, call->sides);
    lua_call(L, 1, 1);
    lua_Integer value = lua_type(L, -1) == LUA_TNUMBER ? lua_tointeger(L, -1) : 0;
    if (value < 1 || value > call->sides)
        return luaL_error(L, "the roller gave %s for a D%d", luaL_tolstring(L, -1, NULL),
                          call->sides);
    call->rolled = (int)value;
    return 0;
}

static int roll(void *user, int sides) {
    exchange *call = ((server *)user)->current;
    call->sides = sides;
    return attempt(call, ask_roller, ROLLER) ? call->rolled : 0;
}

static server *check_idle(lua_State *L) {
    server *self = luaL_checkudata(L, SELF, SERVER);
    if (self->current)
        luaL_error(L, "a fight cannot be used from within its own roller");
    return self;
}

static void send(server *self, exchange *call) {
    /* Sorted, so that a save does not depend on the order of Lua's tables. */
    size_t size = json_dumpb(call->json, NULL, 0, JSON_SORT_KEYS);
    char *text = size ? malloc(size) : NULL;
    bool written = text && json_dumpb(call->json, text, size, JSON_SORT_KEYS) == size;
    json_decref(call->json);
    if (written)
        (void)srk_server_request(self->server, text, size, receive, self);
    else
        attempt(call, out_of_memory, REQUEST);
    free(text);
}

/* server:request(request, progress) gives the result, or nil and the reply's `error`. */
static int request(lua_State *L) {
    server *self = check_idle(L);
    if (!self->server)
        return luaL_error(L, "attempt to use a closed fight");
    luaL_checktype(L, REQUEST, LUA_TTABLE);
    lua_settop(L, PROGRESS);
    lua_getiuservalue(L, SELF, 1);
    lua_settop(L, OUTCOME);

    exchange call = {.L = L};
    self->current = &call;
    bool encoded = attempt(&call, encode, REQUEST);
    if (encoded)
        send(self, &call);
    else
        json_decref(call.json);
    self->current = NULL;

    lua_settop(L, OUTCOME);
    if (call.failed && (encoded || !lua_istable(L, OUTCOME)))
        return lua_error(L);
    if (call.ok)
        return 1;
    lua_pushnil(L);
    lua_insert(L, OUTCOME);
    return 2;
}

static int close_server(lua_State *L) {
    server *self = check_idle(L);
    srk_server_free(self->server);
    srk_context_free(self->context);
    *self = (server){0};
    return 0;
}

/* core.new(folders, roller). The userdata comes first, so that it frees whatever an error leaves.
 */
static int new_server(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 2);
    server *self = lua_newuserdatauv(L, sizeof *self, 1);
    *self = (server){0};
    luaL_setmetatable(L, SERVER);
    lua_pushvalue(L, 2);
    lua_setiuservalue(L, 3, 1);

    if (srk_context_new(NULL, &self->context) != SRK_OK)
        return out_of_memory(L);
    for (lua_Integer i = 1; lua_rawgeti(L, 1, i) == LUA_TSTRING; i++, lua_pop(L, 1))
        if (srk_context_add_folder(self->context, lua_tostring(L, -1)) != SRK_OK)
            return out_of_memory(L);
    if (srk_server_new(self->context, &self->server) != SRK_OK)
        return out_of_memory(L);
    if (!lua_isnil(L, 2))
        srk_server_set_roller(self->server, &(srk_roller){roll, self});
    lua_settop(L, 3);
    return 1;
}

SRK_API int luaopen_strikerank_core(lua_State *L);

int luaopen_strikerank_core(lua_State *L) {
    static const luaL_Reg methods[] = {{"request", request}, {"close", close_server}, {0}};
    static const luaL_Reg ends[] = {{"__gc", close_server}, {"__close", close_server}, {0}};
    static const luaL_Reg module[] = {{"new", new_server}, {0}};

    luaL_newmetatable(L, SERVER);
    luaL_setfuncs(L, ends, 0);
    luaL_newlib(L, methods);
    lua_setfield(L, -2, "__index");

    luaL_newlib(L, module);
    lua_pushstring(L, srk_version());
    lua_setfield(L, -2, "version");
    return 1;
}
