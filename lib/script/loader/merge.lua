-- Laying one script's table over the rules beneath it. Nothing beneath is changed, so each script
-- can keep what it replaced as its `parent`.

---@class Loader
local loader = ...

local origin, below = loader.origin, loader.below

-- A map's keys in the order in which scripts first gave them.
---@type table<table, string[]>
local orders = {}

---@param map table?
---@return string[]
function loader.in_order(map)
  return map and orders[map] or {}
end

---@param original table?
---@return table
local function copy(original)
  local made = {}
  for key, value in pairs(original or {}) do
    made[key] = value
  end
  return made
end

-- Two tweaks that give the same key: the later wins, which its user may not expect.
---@param script Script
---@param path string[]
local function claim(script, path)
  local key = table.concat(path, ".")
  local earlier = origin[key]
  origin[key] = script
  if earlier and earlier.item > 1 and earlier.item ~= script.item then
    if path[1] == "procedures" then
      key = "procedures." .. path[2]
    end
    if key ~= "title" and not loader.mentions(script, "parent." .. key) then
      local message = "%s and %s both replace %s, so that of %s is lost"
      loader.warn(script, path, message:format(earlier.name, script.name, key, earlier.name))
    end
  end
end

-- A new name that is all but an old one was probably meant to replace it.
---@param script Script
---@param path string[]
---@param noun string
---@param known string[]
local function warn_of_near_miss(script, path, noun, known)
  local name = path[#path]
  local nearest, distance = loader.nearest(name, known)
  if nearest and distance <= (#name > 7 and 2 or #name > 3 and 1 or 0) then
    local message = "'%s' is a new %s, and replaces nothing; did you mean '%s'?"
    loader.warn(script, path, message:format(name, noun, nearest))
  end
end

---@type table<string, fun(shape: Shape, old: any, new: any, script: Script, path: string[]): any>
local merges = {}

---@param shape Shape
---@param old any
---@param new any
---@param script Script
---@param path string[]
---@return any
local function merge(shape, old, new, script, path)
  if (shape.kind == "record" or shape.kind == "map") and type(new) ~= "table" then
    local message = "%s must be a table, in braces, but is %s"
    loader.raise(script, path, message:format(table.concat(path, "."), loader.show(new)))
  end
  return merges[shape.kind](shape, old, new, script, path)
end

function merges.value(shape, old, new, script, path)
  local removes = new == false and old ~= nil and not shape.is(false)
  if not removes and not shape.is(new) then
    local message = "%s must be %s, but is %s"
    loader.raise(script, path, message:format(table.concat(path, "."), shape.wanted, loader.show(new)))
  end
  claim(script, path)
  if not removes then
    return new
  end
end

-- Tables with names for keys are merged entry by entry. Lists, and all else, are replaced whole.
function merges.data(shape, old, new, script, path)
  if type(old) ~= "table" or type(new) ~= "table" or old[1] ~= nil or new[1] ~= nil then
    claim(script, path)
    return new
  end
  if #path > 16 then
    loader.raise(script, path, "tables." .. path[2] .. " is nested too deeply, or contains itself")
  end
  local merged = copy(old)
  for key, value in pairs(new) do
    if old[key] == nil and #path == 2 then
      warn_of_near_miss(script, below(path, key), "entry", loader.keys(old))
    end
    merged[key] = merges.data(shape, old[key], value, script, below(path, key)) or nil
  end
  return merged
end

function merges.record(shape, old, new, script, path)
  local merged = copy(old)
  for key, value in pairs(new) do
    local field = shape.fields[key]
    if field then
      merged[key] = merge(field, merged[key], value, script, below(path, key))
    elseif #path > 0 or not loader.header[key] then
      local known = loader.keys(shape.fields)
      for name in pairs(#path == 0 and loader.header or {}) do
        known[#known + 1] = name
      end
      local where = #path > 0 and table.concat(path, ".") or "a ruleset"
      local message = ("%s has no key '%s'"):format(where, tostring(key))
      loader.raise(script, below(path, key), message .. loader.suggestion(key, known))
    end
  end
  return merged
end

---@param shape Shape
---@param beneath string[]
---@param entry any
---@param script Script
---@param path string[]
local function admit(shape, beneath, entry, script, path)
  local name = path[#path]
  local declares = type(entry) == "table" and entry.help ~= nil
  if (entry == false or shape.declared) and not declares then
    local message = ("the rules beneath have no %s '%s' to change"):format(shape.noun, name)
    if loader.nearest(name, beneath) or not shape.declared then
      loader.raise(script, path, message .. loader.suggestion(name, beneath))
    end
    loader.raise(script, path, message .. '; a new one needs { help = "what it is for", ... }')
  elseif not shape.declared and not shape.stacks and path[1] ~= "costs" then
    warn_of_near_miss(script, path, shape.noun, beneath)
  end
  origin[table.concat(path, ".")] = script
end

---@param shape Shape
---@param old any
---@param entry any
---@param script Script
---@param path string[]
---@return any
local function merge_entry(shape, old, entry, script, path)
  if shape.stacks then
    origin[table.concat(path, ".")] = nil
    local all = { table.unpack(old or {}) }
    all[#all + 1] = merge(shape.entry, nil, entry, script, path)
    return all
  elseif shape.short and type(entry) ~= "table" then
    entry = { [shape.short] = entry }
  elseif entry == false then
    claim(script, path)
    return nil
  end
  return merge(shape.entry, old, entry, script, path)
end

function merges.map(shape, old, new, script, path)
  local merged, beneath = copy(old), loader.in_order(old)
  local order = { table.unpack(beneath) }
  for name, entry in pairs(new) do
    if type(name) ~= "string" or #name > 64 then
      local message = "each %s in %s needs a short name, as in { my_name = ... }"
      loader.raise(script, path, message:format(shape.noun, table.concat(path, ".")))
    end
    if merged[name] == nil then
      admit(shape, beneath, entry, script, below(path, name))
      order[#order + 1] = name
    end
    merged[name] = merge_entry(shape, merged[name], entry, script, below(path, name))
  end

  orders[merged] = {}
  for _, name in ipairs(order) do
    if merged[name] ~= nil then
      table.insert(orders[merged], name)
    end
  end
  return merged
end

---@param rules table
---@param script Script
---@return table
function loader.merge(rules, script)
  return merge(loader.schema, rules, script.layer, script, {})
end
