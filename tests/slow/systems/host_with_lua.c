/* A host that has a Lua of its own. It prints what that works out, and what loading rules says. */
#include <lauxlib.h>
#include <stdio.h>

#include "strikerank.h"

int main(void) {
    lua_State *lua = luaL_newstate();
    srk_context *context;
    if (!lua || luaL_dostring(lua, "return 6 * 7") || srk_context_new(NULL, &context) != SRK_OK)
        return 1;
    srk_rules *rules;
    srk_error error;
    srk_status status = srk_rules_load(context, "rqg", &rules, &error);
    printf("%s, %s\n", lua_tostring(lua, -1), status == SRK_OK ? "loaded" : error.message);
    srk_rules_free(rules);
    srk_context_free(context);
    lua_close(lua);
    return 0;
}
