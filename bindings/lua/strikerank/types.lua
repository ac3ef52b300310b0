---@meta _
-- For the Lua language server: what the module adds to the protocol's types, which are in generated_types.lua.

---@class (partial) strikerank.Settings
---@field folders string[]? Where else to look for scripts, and for files to `include`.

---@class (partial) strikerank.ImportSettings
---@field folders string[]?

---@class (partial) strikerank.PlaySettings
---@field roller (fun(sides: integer): integer)? The host's own dice. It must not yield, or use the fight.

---@class (partial) strikerank.SimulateSettings
---@field progress (fun(done: integer, total: integer): boolean?)? `false` stops with the results so far.

--- "parry", or { "attack", target = "Broo" }, or the `deed` of a choice.
---@alias strikerank.Deed string|table<string|1, string|number|boolean|table>

---@class (partial) strikerank.Change
---@field line string? What `undo` took back, or `redo` did again.
---@field differences string[]? What `reload` changed.

---@class (partial) strikerank.SheetCondition: strikerank.Condition

--- `compare` puts the rest of its result here.
---@class (partial) strikerank.Comparison
---@field events strikerank.Event[][]?
---@field descriptions strikerank.RulesInfo[]?
---@field svg string?
---@field html string?

-- core.c, which is not for hosts -----------------------------------------------------------------

---@class strikerank.Server
---@field request fun(self: strikerank.Server, request: table, progress: function?): table?, strikerank.Error
---@field close fun(self: strikerank.Server)

---@class strikerank.Core
---@field version string
---@field new fun(folders: string[], roller: function?): strikerank.Server
