-- Telling a script's author what is wrong, and where.

---@class Script
---@field name string
---@field path string
---@field index integer Its place in the list of scripts that C keeps.
---@field parent table What its global `parent` will hold.
---@field layer any What it returned.
---@field item? integer Which part of the stack brought it in.

---@class Loader What the loader's files share. The host's functions are in load.c.
---@field api integer The version of the script API.
---@field engine_events string[]
---@field run fun(name: string, from: Script?, key: string?, depth: integer?): Script
---@field raise fun(script: Script?, path: string[], message: string)
---@field warn fun(script: Script, path: string[], message: string)
---@field mentions fun(script: Script, text: string): boolean
---@field nearest fun(word: string, known: string[]): string?, integer
---@field form_fault fun(form: string): string?
---@field is_dice fun(text: string): boolean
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

---@param path string[]
---@param key any
---@return string[]
function loader.below(path, key)
  local longer = { table.unpack(path) }
  longer[#longer + 1] = tostring(key)
  return longer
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

-- Stops the load, and blames the script that gave `path`, or the nearest key above it.
---@param path string[]
---@param message string
function loader.fault(path, message)
  local script
  for depth = #path, 1, -1 do
    script = script or loader.origin[table.concat(path, ".", 1, depth)]
  end
  loader.raise(script, path, message)
end
