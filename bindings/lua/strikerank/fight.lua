-- A fight in progress.

local calls = require("strikerank.calls")

--- A refused action is an event. A mistake returns nil, a message and an error, and changes nothing.
---@class strikerank.Fight
---@field differences string[] How the save that was opened now replays differently, if it does.
---@field package server strikerank.Server?
---@field package name string
local Fight = {}

local NO_COLON = "call a fight's methods with a colon, as in fight:next()"
local metatable = { __name = "strikerank.Fight", __index = Fight }

---@param fight strikerank.Fight
---@param op string
---@param parameters table?
---@param field string? The part of the result that is wanted.
---@return any, string?, strikerank.Error?
local function ask(fight, op, parameters, field)
  if getmetatable(fight) ~= metatable then
    return calls.misuse(NO_COLON)
  elseif not fight.server then
    return calls.misuse("attempt to use a closed fight")
  end
  local result, failure = fight.server:request(calls.merge(parameters, { op = op, fight = fight.name }))
  if not result then
    return calls.fail(failure)
  end
  return field and result[field] or result
end

---@param command string|strikerank.Command
---@return table
local function command_parameters(command)
  return type(command) == "string" and { line = command } or { command = calls.command(command) }
end

--- Any op of docs/reference/protocol.md that takes a `fight`.
---@param op string
---@param parameters table?
---@return table?, string?, strikerank.Error?
function Fight:request(op, parameters)
  return ask(self, op, parameters)
end

--- Carries out a line of the fight language, or any command.
---@param command string|strikerank.Command
---@return strikerank.Change?, string?, strikerank.Error?
function Fight:say(command)
  return ask(self, "say", command_parameters(command))
end

--- Several lines, or several commands: all or nothing, and one `undo`.
---@param batch string[]|strikerank.Command[]
---@return strikerank.Change?, string?, strikerank.Error?
function Fight:say_all(batch)
  local are_commands = type(batch) == "table" and type(batch[1]) ~= "string"
  return ask(self, "say", are_commands and { commands = calls.commands(batch) } or { lines = batch })
end

---@param name string
---@param stats strikerank.Values?
---@param count integer? For a group.
---@return strikerank.Change?, string?, strikerank.Error?
function Fight:add_fighter(name, stats, count)
  if count == 0 then -- To the library, that means no group at all.
    return calls.fail({ code = "input", mistake = "bad_value", message = "a group needs at least one fighter" })
  end
  return Fight.say(self, { kind = "fighter", name = name, stats = stats, number = count })
end

---@param who string
---@param name string
---@param stats strikerank.Values?
---@return strikerank.Change?, string?, strikerank.Error?
function Fight:add_weapon(who, name, stats)
  return Fight.say(self, { kind = "weapon", who = who, name = name, stats = stats })
end

---@param who string
---@param name string
---@param stats strikerank.Values?
---@return strikerank.Change?, string?, strikerank.Error?
function Fight:add_spell(who, name, stats)
  return Fight.say(self, { kind = "spell", who = who, name = name, stats = stats })
end

--- The armour and hit points of one location, or of all his "legs" or "arms".
---@param who string
---@param name string
---@param stats strikerank.Values
---@return strikerank.Change?, string?, strikerank.Error?
function Fight:add_location(who, name, stats)
  return Fight.say(self, { kind = "location", who = who, name = name, stats = stats })
end

--- He has these stats from now on. `false` clears one.
---@param who string
---@param stats strikerank.Values
---@param gear string? A weapon, a spell or a location of his, which has them instead.
---@return strikerank.Change?, string?, strikerank.Error?
function Fight:set(who, stats, gear)
  return Fight.say(self, { kind = "set", who = who, name = gear, stats = stats })
end

--- Ends any round under way, and begins the next.
---@return strikerank.Change?, string?, strikerank.Error?
function Fight:begin_round()
  return Fight.say(self, { kind = "round" })
end

--- A statement of intent. Its events come when time first passes: see `forecast`.
---@param who string
---@param ... strikerank.Deed
---@return strikerank.Change?, string?, strikerank.Error?
function Fight:declare(who, ...)
  return Fight.say(self, { kind = "statement", who = who, deeds = { ... } })
end

--- Standing orders, for any round in which he makes no statement.
---@param who string
---@param ... strikerank.Deed
---@return strikerank.Change?, string?, strikerank.Error?
function Fight:usually(who, ...)
  return Fight.say(self, { kind = "usually", who = who, deeds = { ... } })
end

--- Something befalls him, such as "falls".
---@param who string
---@param ... strikerank.Deed
---@return strikerank.Change?, string?, strikerank.Error?
function Fight:happen(who, ...)
  return Fight.say(self, { kind = "happening", who = who, deeds = { ... } })
end

--- Lands the next thing, or else ends the round.
---@param settings { roll: boolean? }? `roll` settles it with dice.
---@return strikerank.Change?, string?, strikerank.Error?
function Fight:next(settings)
  return ask(self, "next", settings)
end

--- Settles the next act a die at a time. While the result `needs` a roll, the fight is unchanged.
---@param answers (integer|string)[]? All so far: a number, a result such as "parried", or "auto" to have it rolled.
---@param who string? With `action`, goes on to that act.
---@param action string?
---@return strikerank.RollStep?, string?, strikerank.Error?
function Fight:roll(answers, who, action)
  return ask(self, "roll", { answers = answers, who = who, name = action })
end

--- Lands the rest of the round, and ends it.
---@return strikerank.Change?, string?, strikerank.Error?
function Fight:finish()
  return ask(self, "finish")
end

--- All that has happened, after the first `skipped` events.
---@param skipped integer?
---@return strikerank.Event[]?, string?, strikerank.Error?
function Fight:events(skipped)
  return ask(self, "events", { from = skipped }, "events")
end

--- What the rest of the round would bring without dice, after `command` if one is given.
---@param command (string|strikerank.Command)?
---@return strikerank.Event[]?, string?, strikerank.Error?
function Fight:forecast(command)
  return ask(self, command and "try" or "forecast", command and command_parameters(command), "events")
end

--- What he might declare: as his whole statement, or with `adding` at the end of it.
---@param who string
---@param settings { adding: boolean?, menu: boolean? }? `menu` leaves out what he could never want.
---@return strikerank.Choice[]?, string?, strikerank.Error?
function Fight:choices(who, settings)
  return ask(self, "choices", calls.merge(settings, { fighter = who }), "choices")
end

---@return strikerank.Status?, string?, strikerank.Error?
function Fight:status()
  return ask(self, "status")
end

--- All that a side may know of the fight, and so is safe to show it. With no side, it is the GM's.
---@param settings? {side?: string, from_round?: integer}
---@return strikerank.View?, string?, strikerank.Error?
function Fight:view(settings)
  return ask(self, "view", settings)
end

--- Each fighter as he now stands, in the order that they joined.
---@return strikerank.Sheet[]?, string?, strikerank.Error?
function Fight:sheets()
  return ask(self, "sheet", nil, "fighters")
end

--- One of those, by his name exactly as events give it.
---@param who string
---@return strikerank.Sheet?, string?, strikerank.Error?
function Fight:sheet(who)
  local sheets, message, failure = Fight.sheets(self)
  if not sheets then
    return nil, message, failure
  end
  for _, sheet in ipairs(sheets) do
    if sheet.name == who then
      return sheet
    end
  end
  message = ("no fighter is called exactly '%s'"):format(who)
  return calls.fail({ code = "input", mistake = "unknown_fighter", message = message })
end

--- All that its ruleset declares, as in docs/reference/protocol.md.
---@param settings { source: boolean? }?
---@return table?, string?, strikerank.Error?
function Fight:rules(settings)
  return ask(self, "rules", settings)
end

--- Each way of going on from what has been typed: keep `start` characters, and add `word`.
---@param line string
---@return { start: integer, word: string }[]?, string?, strikerank.Error?
function Fight:complete(line)
  return ask(self, "complete", { line = line }, "completions")
end

---@return strikerank.Change?, string?, strikerank.Error?
function Fight:undo()
  return ask(self, "undo")
end

---@return strikerank.Change?, string?, strikerank.Error?
function Fight:redo()
  return ask(self, "redo")
end

--- Replays the fight under its scripts as they now are.
---@param scripts table<string, string>? New text for some of them.
---@return strikerank.Change?, string?, strikerank.Error?
function Fight:reload(scripts)
  return ask(self, "reload", { scripts = scripts })
end

--- A fight file that needs no other, for `strikerank.open` or `strikerank play`.
---@return string?, string?, strikerank.Error?
function Fight:save()
  return ask(self, "save", nil, "text")
end

--- Frees the fight now, and not when it is collected. Twice is harmless.
function Fight:close()
  if getmetatable(self) ~= metatable then
    error(NO_COLON, 2)
  elseif self.server then
    self.server:close()
    self.server = nil
  end
end

metatable.__close = Fight.close

---@param server strikerank.Server
---@param opened table The result of `open`.
---@return strikerank.Fight
return function(server, opened)
  return setmetatable({ server = server, name = opened.fight, differences = opened.differences }, metatable)
end
