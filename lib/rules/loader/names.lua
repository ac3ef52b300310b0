-- Listing every name that a script may override, with its help and the scripts that gave it.
---@class Loader
local loader = ...

local ANY = "*"

-- Each kind of name, and the places where a ruleset keeps them.
local KINDS = {
  { "option", { "options" } },
  { "stat", { "stats", ANY } },
  { "action", { "actions" } },
  { "happening", { "happenings" } },
  { "condition", { "order_conditions" } },
  { "cost", { "costs" }, { "actions", ANY, "extra" }, { "every_action", "extra" } },
  { "wait", { "actions", ANY, "waits" }, { "every_action", "waits" } },
  { "ban", { "actions", ANY, "forbids" }, { "every_action", "forbids" }, { "happenings", ANY, "forbids" } },
  { "slot", { "slots" } },
  { "lane", { "lanes" } },
  { "defence", { "defences" } },
  { "closure", { "defences", ANY, "closed" } },
  { "chance", { "chances" } },
  { "modifier", { "chances", ANY, "modifiers" }, { "every_chance", "modifiers" } },
  { "effect", { "tables", "effects" } },
  { "procedure", { "procedures" } },
  { "event", { "events" } },
  { "question", { "questions" } },
  { "status", { "status" } },
  { "table", { "tables" } },
  { "unconfirmed", { "unconfirmed" } },
}

---@alias NameVisitor fun(path: string[], value: any, owner: string?)

-- Calls `visit` for each name in one place.
---@param value any What stands at `path`.
---@param place string[]
---@param path string[]
---@param visit NameVisitor
---@param owner? string The key that stood for ANY.
local function each_name(value, place, path, visit, owner)
  local key = place[#path + 1]
  if type(value) ~= "table" then
    return
  elseif key and key ~= ANY then
    return each_name(value[key], place, loader.below(path, key), visit, owner)
  end
  for name, entry in pairs(value) do
    if key then
      each_name(entry, place, loader.below(path, name), visit, name)
    else
      visit(loader.below(path, name), entry, owner)
    end
  end
end

---@param layer table
---@param visit fun(kind: string, path: string[], value: any, owner: string?)
local function each_of_any_kind(layer, visit)
  for _, kind in ipairs(KINDS) do
    loader.refuel()
    for position = 2, #kind do
      each_name(layer, kind[position] --[[@as string[] ]], {}, function(path, value, owner)
        visit(kind[1], path, value, owner)
      end)
    end
  end
end

-- The keys of a script's `help` that stand for a name, from the least exact. A script that uses one name in two
-- senses puts a key above it first, as in "attack.down" or "forbids.down".
---@param path string[]
---@return string[]
local function help_keys(path)
  local keys = { path[#path] }
  for position = #path - 1, 1, -1 do
    keys[#keys + 1] = path[position] .. "." .. path[#path]
  end
  return keys
end

---@param stack Stack
function loader.check_help(stack)
  for _, script in ipairs(stack.applied) do
    local given = {}
    if script.layer.help and not script.shipped then
      each_of_any_kind(script.layer, function(_, path)
        for _, key in ipairs(help_keys(path)) do
          given[key] = true
        end
      end)
      for key, text in pairs(script.layer.help) do
        local path = { "help", tostring(key) }
        if not given[key] then
          local message = ("this script has nothing called '%s' to give help for"):format(tostring(key))
          loader.object(script, path, message .. loader.suggestion(key, loader.keys(given)))
        elseif type(text) ~= "string" then
          loader.object(script, path, ("the help for %s must be text in quotes"):format(key))
        end
      end
    end
  end
end

-- By each name's path: the scripts that have given it since it was last removed, and the latest `help` for it.
---@param stack Stack
---@return table<string, { scripts: string[], help: string? }>
local function trace_names(stack)
  local traces = {}
  for _, script in ipairs(stack.applied) do
    local help = script.layer.help or {}
    each_of_any_kind(script.layer, function(_, path, value)
      local key = table.concat(path, ".")
      local trace = traces[key] or { scripts = {} }
      table.insert(trace.scripts, script.name)
      for _, help_key in ipairs(help_keys(path)) do
        trace.help = help[help_key] or trace.help
      end
      if value == false and path[1] ~= "options" then
        traces[key] = nil
      else
        traces[key] = trace
      end
    end)
  end
  return traces
end

---@param rules table
---@param cost string
---@return string[]
local function actions_that_list(rules, cost)
  local names = {}
  for name, action in pairs(rules.actions or {}) do
    if type(action.cost) == "table" and loader.contains(action.cost, cost) then
      names[#names + 1] = name
    end
  end
  return names
end

---@param entry table
---@return boolean
local function is_wanted(entry)
  local text = table.concat({ entry.kind, entry.path, entry.help, entry.script, table.concat(entry.owners, " ") }, " ")
  return loader.spaced(text:lower()):find(loader.spaced(loader.names_wanted:lower()), 1, true) ~= nil
end

---@param stack Stack
---@return table[]
function loader.list_rule_names(stack)
  local traces, by_kind, list = trace_names(stack), {}, {}
  each_of_any_kind(stack.rules, function(kind, path, value, owner)
    local entry = { kind = kind, name = path[#path], path = table.concat(path, "."), owners = { owner }, run = value }
    local trace = traces[entry.path]
    entry.script, entry.changed_by = trace.scripts[1], { table.unpack(trace.scripts, 2) }
    if type(value) == "string" and kind ~= "table" then
      entry.help = value
    elseif type(value) == "table" and kind ~= "table" then
      entry.help, entry.arguments, entry.run = value.help, value.arguments, value.run
    end
    if path[1] == "costs" then
      entry.owners = actions_that_list(stack.rules, entry.name)
    end
    if type(entry.help) ~= "string" then
      entry.help = trace.help or ""
    end
    if is_wanted(entry) then
      by_kind[kind] = by_kind[kind] or {}
      table.insert(by_kind[kind], entry)
    end
  end)
  for _, kind in ipairs(KINDS) do
    local entries = by_kind[kind[1]] or {}
    table.sort(entries, function(a, b)
      return a.name < b.name
    end)
    table.move(entries, 1, #entries, #list + 1, list)
  end
  return list
end
