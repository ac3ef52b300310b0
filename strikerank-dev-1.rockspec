rockspec_format = "3.0"
package = "strikerank"
version = "dev-1"

-- This rock is built from a clone, by `luarocks make`, which fetches nothing.
source = { url = "file://." }

description = {
  summary = "RuneQuest combat timing: who acts on which strike rank, and why",
  detailed = "Building needs a C compiler, Meson, pkg-config, and the headers of Lua 5.4 and Jansson.",
  license = "MIT",
}

dependencies = { "lua >= 5.4, < 5.5" }

build = {
  type = "command",
  build_command = "{ test -f build-rock/build.ninja || meson setup build-rock -Dprogram=disabled; }"
    .. " && meson compile -C build-rock bindings/lua/core",
  install = {
    lib = { ["strikerank.core"] = "build-rock/bindings/lua/core.so" },
    lua = {
      ["strikerank.init"] = "bindings/lua/strikerank/init.lua",
      ["strikerank.calls"] = "bindings/lua/strikerank/calls.lua",
      ["strikerank.fight"] = "bindings/lua/strikerank/fight.lua",
      ["strikerank.types"] = "bindings/lua/strikerank/types.lua",
      ["strikerank.generated_types"] = "bindings/lua/strikerank/generated_types.lua",
    },
  },
}
