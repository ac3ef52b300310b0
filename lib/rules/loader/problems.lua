-- Telling a script's author what is wrong, and where.

---@class Script
---@field name string
---@field index integer Its place in the list of scripts that C keeps.
---@field parent table What its global `parent` will hold.
---@field layer any What it returned.
---@field shipped boolean
---@field item? integer Which part of the stack brought it in.
---@field position? integer Its place among the layers, from the bottom.

---@class Form
---@field required string What must be written, as fights compare it: "drops <weapon>".
---@field parameters table<string, string> The type of each key.

---@class Loader What the loader's files share. The host's functions are in run_scripts.c and loader_helpers.c.
---@field api integer The version of the script API.
---@field engine_events string[]
---@field run fun(name: string, from: Script?, key: string?, depth: integer?): Script
---@field first boolean False when a ruleset that is known to work is loaded again.
---@field checking boolean? Whether to look for mistakes, of which one shipped ruleset alone has none.
---@field copy fun(original: table?): table
---@field below fun(path: string[], key: any): string[] The path, one key longer.
---@field has_rejected? true
---@field is_from_save boolean The scripts came with a save, and may be older than some of the checks.
---@field names_wanted string? The word to find, if the rules' names are to be listed; "" for all of them.
---@field reads fun(key: string): boolean Whether any of a GM's scripts reads a field of that name.
---@field raise fun(script: Script?, path: string[], message: string) Stops the load.
---@field object fun(script: Script?, path: string[], message: string) As `raise`, unless a check wants all faults.
---@field warn fun(script: Script?, path: string[], message: string)
---@field mentions fun(script: Script?, text: string): boolean With no script: whether any does.
---@field fold fun(name: string): string The form in which a fight compares names.
---@field nearest fun(word: string, known: string[]): string?, integer
---@field read_form fun(text: string): Form?, string?
---@field is_dice fun(text: string): boolean
---@field count_entry fun(count: integer): integer Gives one more, and now and then fresh fuel.
---@field refuel fun()
---@field unlock fun(view: table)
---@field schema Shape
---@field header table<string, Shape>
local loader = ...

-- The script that last gave each key, by its path joined with dots.
---@type table<string, Script>
loader.origin = {}

---@param list any[]
---@param wanted any
---@return boolean
function loader.contains(list, wanted)
  for _, item in ipairs(list) do
    if item == wanted then
      return true
    end
  end
  return false
end

---@param map table?
---@return string[]
function loader.keys(map)
  local keys = {}
  for key in pairs(map or {}) do
    keys[#keys + 1] = tostring(key)
  end
  return keys
end

---@param word any
---@param known string[]
---@return string
function loader.suggestion(word, known)
  local nearest = loader.nearest(tostring(word), known)
  if nearest then
    return "; did you mean '" .. nearest .. "'?"
  end
  return #known > 0 and #known <= 12 and "; the choices are " .. table.concat(known, ", ") or ""
end

---@param value any
---@return string
function loader.show(value)
  if type(value) == "string" then
    return '"' .. value .. '"'
  elseif type(value) == "table" or type(value) == "function" then
    return "a " .. type(value)
  end
  return tostring(value)
end

-- The script that gave `path`, or the nearest key above it.
---@param path string[]
---@return Script?
function loader.author(path)
  for depth = #path, 1, -1 do
    local script = loader.origin[table.concat(path, ".", 1, depth)]
    if script then
      return script
    end
  end
end

-- Of keys that do not go together, the one that was given last is to blame.
---@param ... string[]
---@return string[]
function loader.latest(...)
  local latest, highest = nil, -1
  for _, path in ipairs({ ... }) do
    local script = loader.author(path)
    local position = script and script.position or 0
    if position > highest then
      latest, highest = path, position
    end
  end
  return latest --[[@as string[] ]]
end

-- The entries, such as "actions.attack", that lost something to a fault.
---@type table<string, true>
local faulty = {}

---@param path string[]
---@return string
local function entry_of(path)
  return table.concat(path, ".", 1, math.min(#path, path[1] == "stats" and 3 or 2))
end

---@param path string[]
---@return boolean
function loader.is_faulty(path)
  return faulty[entry_of(path)] or faulty[path[1]] or false
end

-- For what a script gives that cannot be taken in. If it returns, the caller leaves that out.
---@param script Script
---@param path string[]
---@param message string
function loader.reject(script, path, message)
  faulty[entry_of(path)] = true
  loader.has_rejected = true
  loader.object(script, path, message)
end

-- For a fault in the merged rules, unless it may only be the echo of what was left out. It may return.
---@param path string[]
---@param message string
function loader.fault(path, message)
  if not loader.is_faulty(path) then
    loader.object(loader.author(path), path, message)
  end
end

---@param path string[]
---@param message string
function loader.doubt(path, message)
  loader.warn(loader.author(path), path, message)
end
