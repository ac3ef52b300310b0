-- RuneQuest combat timing, for Lua hosts: see docs/guide/lua.md.

local calls = require("strikerank.calls")
local new_fight = require("strikerank.fight")

---@type strikerank.Core
local core = require("strikerank.core")

-- Roughly what a fight holds outside the host's heap, which its collector would otherwise not count.
local FIGHT_KB = 1024

local REPORTS_PROGRESS = { compare = true, simulate = true, sweep = true, openings = true }

local strikerank = { version = core.version }

---@param folders any
---@return boolean
local function are_folders(folders)
  if type(folders) ~= "table" then
    return false
  end
  local count = 0
  for _ in pairs(folders) do
    count = count + 1
    if type(folders[count]) ~= "string" or folders[count]:find("\0", 1, true) then
      return false
    end
  end
  return true
end

---@param value any
---@return boolean
local function is_optional_function(value)
  return value == nil or type(value) == "function"
end

---@param request table
---@param key string
---@return any
local function take(request, key)
  local value = request[key]
  request[key] = nil
  return value
end

---@param op string
---@param settings table?
---@param finish (fun(result: table, server: strikerank.Server): any)? What to make of the result.
---@return any, string?, strikerank.Error?
local function ask(op, settings, finish)
  if settings ~= nil and type(settings) ~= "table" then
    return calls.misuse(("'%s' takes a table of settings, and not a %s"):format(op, type(settings)))
  end
  local request = calls.merge(settings, { op = op })
  local folders, progress, roller = take(request, "folders") or {}, nil, nil
  if REPORTS_PROGRESS[op] then
    -- Reports are asked for in any case, since they let the interpreter act on Ctrl-C.
    progress = take(request, "progress")
    request.progress = true
  elseif op == "open" or op == "run" then
    roller = take(request, "roller")
  end
  if not are_folders(folders) then
    return calls.misuse("'folders' must be a list of strings")
  elseif not (is_optional_function(progress) and is_optional_function(roller)) then
    return calls.misuse(("'%s' must be a function"):format(roller == nil and "progress" or "roller"))
  end

  local server = core.new(folders, roller)
  local result, failure = server:request(request, progress)
  if not result or op ~= "open" then
    server:close()
  end
  if not result then
    return calls.fail(failure)
  end
  return finish and finish(result, server) or result
end

--- Any op of docs/reference/protocol.md that needs no live fight.
---@param op string
---@param parameters table?
---@return table?, string?, strikerank.Error?
function strikerank.request(op, parameters)
  return ask(op, parameters)
end

--- A live fight: empty, or from the `text` of a save or any other fight file.
---@param settings strikerank.PlaySettings?
---@return strikerank.Fight?, string?, strikerank.Error?
function strikerank.open(settings)
  return ask("open", settings, function(opened, server)
    if collectgarbage("isrunning") then
      collectgarbage("step", FIGHT_KB)
    end
    return new_fight(server, opened)
  end)
end

---@param settings strikerank.RunSettings
---@return { rules: string, events: strikerank.Event[], svg: string? }?, string?, strikerank.Error?
function strikerank.run(settings)
  return ask("run", settings)
end

--- Plays a fight, and judges its `expect` lines.
---@param settings strikerank.TextSettings
---@return { passed: boolean, verdicts: strikerank.Verdict[] }?, string?, strikerank.Error?
function strikerank.test(settings)
  return ask("test", settings)
end

--- Sets each ruleset against the first. Indexes in the result count from 1.
---@param settings strikerank.CompareSettings
---@return strikerank.Comparison?, string?, strikerank.Error?
function strikerank.compare(settings)
  return ask("compare", settings, function(result)
    local comparison = result.comparison
    for _, difference in ipairs(comparison.differences) do
      difference.ruleset = difference.ruleset + 1
      for i, row in ipairs(difference.rows) do
        difference.rows[i] = row + 1
      end
    end
    result.comparison = nil
    return calls.merge(comparison, result)
  end)
end

--- The odds under each ruleset.
---@param settings strikerank.SimulateSettings
---@return strikerank.Odds[]?, string?, strikerank.Error?
function strikerank.simulate(settings)
  return ask("simulate", settings, function(result)
    return result.odds
  end)
end

--- The odds for each value of one thing, as in docs/reference/sweeps.md.
---@param settings strikerank.SweepSettings
---@return strikerank.Sweep?, string?, strikerank.Error?
function strikerank.sweep(settings)
  return ask("sweep", settings)
end

--- Ranks what a fighter can declare in the first round, by how often his side then wins.
---@param settings strikerank.OpeningsSettings
---@return strikerank.Openings?, string?, strikerank.Error?
function strikerank.openings(settings)
  return ask("openings", settings)
end

--- A crib sheet for each fighter, or for those chosen, as in docs/reference/cards.md.
---@param settings strikerank.CardSettings|strikerank.TextSettings
---@return { rules: string, cards: table[], compared: table[]?, html: string? }?, string?, strikerank.Error?
function strikerank.cards(settings)
  return ask("cards", settings)
end

--- Each fighter as the fight leaves him.
---@param settings strikerank.TextSettings
---@return strikerank.Sheet[]?, string?, strikerank.Error?
function strikerank.sheets(settings)
  return ask("sheet", settings, function(result)
    return result.fighters
  end)
end

--- Looks for faults in a ruleset: in what it declares, and in random fights.
---@param settings strikerank.CheckSettings
---@return strikerank.Checkup?, string?, strikerank.Error?
function strikerank.check(settings)
  return ask("check", settings)
end

--- Pasted stat blocks, or a Foundry VTT actor, as lines of a fight.
---@param settings strikerank.ImportSettings
---@return strikerank.Imported?, string?, strikerank.Error?
function strikerank.import(settings)
  return ask("import", settings)
end

--- All that a ruleset declares, as in docs/reference/protocol.md.
---@param settings strikerank.DescribeSettings?
---@return table?, string?, strikerank.Error?
function strikerank.rules(settings)
  return ask("rules", settings)
end

--- The shipped rulesets and tweaks.
---@return { name: string, title: string?, tweak: boolean }[]?, string?, strikerank.Error?
function strikerank.rulesets()
  return ask("rulesets", nil, function(result)
    return result.rulesets
  end)
end

--- The commands as the text of a fight, with every name safely quoted.
---@param commands strikerank.Command[]
---@param settings strikerank.Settings?
---@return string?, string?, strikerank.Error?
function strikerank.write(commands, settings)
  return ask("write", calls.merge(settings, { commands = calls.commands(commands) }), function(result)
    table.insert(result.lines, "")
    return table.concat(result.lines, "\n")
  end)
end

return strikerank
