-- Laying one script's table over the rules beneath it. Nothing beneath is changed, so each script
-- can keep what it replaced as its `parent`.

---@class Loader
local loader = ...

local origin, below, copy = loader.origin, loader.below, loader.copy

-- A map's keys in the order in which scripts first gave them.
---@type table<table, string[]>
local orders = {}

---@param map table?
---@return string[]
function loader.in_order(map)
  return map and orders[map] or {}
end

-- Whether a script shows that it knows what it replaces.
---@param script Script
---@param earlier Script
---@param key string
---@return boolean
local function builds_on(script, earlier, key)
  local layer = script.layer
  return layer.extends == earlier.name
    or loader.contains(layer.include or {}, earlier.name)
    or loader.contains(layer.split_into or {}, earlier.name)
    or loader.mentions(script, "parent." .. key)
end

-- Notes who gave a key. If two tweaks give the same one, the later wins, which its user may not expect.
---@param script Script
---@param path string[]
---@param old any
---@param new any
local function claim(script, path, old, new)
  local key, last = table.concat(path, "."), path[#path]
  local earlier = script.item > 2 and old ~= nil and old ~= new and loader.author(path)
  origin[key] = script
  if not earlier or earlier.item == 1 or earlier.item == script.item or last == "title" or last == "help" then
    return
  end
  if last == loader.schema.fields[path[1]].short then
    key = path[1] .. "." .. path[2]
  end
  if not builds_on(script, earlier, key) then
    local message = "%s and %s both replace %s, so that of %s is lost"
    loader.warn(script, path, message:format(earlier.name, script.name, key, earlier.name))
  end
end

-- A new name that is all but an old one was probably meant to replace it. Typos spare the first
-- letter, and names such as Glow and Slow, or 1H spear and 2H spear, are meant to differ.
---@param script Script
---@param path string[]
---@param noun string
---@param known string[]
local function warn_of_near_miss(script, path, noun, known)
  local name = path[#path]
  local nearest, distance = loader.nearest(name, known)
  if
    nearest
    and distance <= (#name > 7 and 2 or #name > 3 and 1 or 0)
    and name:sub(1, 1):lower() == nearest:sub(1, 1):lower()
    and not loader.mentions(script, "-- not " .. nearest)
  then
    local message = "'%s' is a new %s, and replaces nothing; did you mean '%s'? If not, add the comment: -- not %s"
    loader.warn(script, path, message:format(name, noun, nearest, nearest))
  end
end

-- The path of another entry in the same map.
---@param path string[]
---@param name string
---@return string[]
local function beside(path, name)
  return below({ table.unpack(path, 1, #path - 1) }, name)
end

---@param original table?
---@param key string
---@param value any
---@return table
function loader.copy_with(original, key, value)
  local changed = copy(original)
  changed[key] = value
  return changed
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
    loader.reject(script, path, message:format(table.concat(path, "."), loader.show(new)))
    return old
  end
  return merges[shape.kind](shape, old, new, script, path)
end

function merges.value(shape, old, new, script, path)
  local removes = new == false and old ~= nil and not shape.is(false)
  if not removes and not shape.is(new) then
    local message = "%s must be %s, but is %s"
    local hint = shape.choices and type(new) == "string" and loader.nearest(new, shape.choices)
    message = message:format(table.concat(path, "."), shape.wanted, loader.show(new))
    loader.reject(script, path, message .. (hint and loader.suggestion(new, { hint }) or ""))
    return old
  end
  claim(script, path, old, new)
  if not removes then
    return new
  end
end

-- Gives a function that lists the names in a map which could be near misses for a name, so that a
-- long table need not compare every new entry with every old one.
---@param map table
---@return fun(name: string): string[]
local function like_names_in(map)
  local by_initial, lists = {}, {}
  for _, name in ipairs(loader.keys(map)) do
    local initial = name:sub(1, 1):lower()
    if not (type(map[name]) == "table" and map[name].gives_way) then
      by_initial[initial] = by_initial[initial] or {}
      table.insert(by_initial[initial], name)
    end
  end
  return function(name)
    local initial = name:sub(1, 1):lower()
    local key = initial .. #name
    if not lists[key] then
      lists[key] = {}
      for _, other in ipairs(by_initial[initial] or {}) do
        if math.abs(#other - #name) <= 2 then
          table.insert(lists[key], other)
        end
      end
    end
    return lists[key]
  end
end

-- Tables with names for keys are merged entry by entry. Lists, and all else, are replaced whole.
-- So is an entry that gives way, since a script may have had that name first, unless it says `amend`.
function merges.data(shape, old, new, script, path)
  if type(old) ~= "table" or type(new) ~= "table" or old[1] ~= nil or new[1] ~= nil then
    claim(script, path, old, new)
    return new
  elseif #path == 3 and old.gives_way == true and not new.amend then
    claim(script, path, old, new)
    return new
  elseif #path == 3 and new.amend == true then
    new = copy(new)
    new.amend = nil
  end
  if #path > 16 then
    loader.raise(script, path, "tables." .. path[2] .. " is nested too deeply, or contains itself")
  end
  local merged, like_names, count = copy(old), nil, 0
  local is_gear = #path == 2 and (path[2] == "weapons" or path[2] == "spells")
  for key, value in pairs(new) do
    if is_gear and not script.shipped then
      count = loader.count_entry(count)
    end
    if old[key] == nil and #path == 2 and value == false then
      local message = ("the rules beneath have no entry '%s' to remove"):format(tostring(key))
      loader.warn(script, below(path, key), message .. loader.suggestion(key, loader.keys(old)))
    elseif old[key] == nil and #path == 2 and type(key) == "string" and loader.checking then
      like_names = like_names or like_names_in(old)
      warn_of_near_miss(script, below(path, key), "entry", like_names(key))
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
      loader.reject(script, below(path, key), message .. loader.suggestion(key, known))
    end
  end
  return merged
end

---@param shape Shape
---@param beneath string[]
---@param entry any
---@param script Script
---@param path string[]
---@return string? objection To a name that the rules beneath lack.
local function judge_new_name(shape, beneath, entry, script, path)
  local name = path[#path]
  if entry == false and not shape.declared or shape.declared and not (type(entry) == "table" and entry.help) then
    local message = ("the rules beneath have no %s '%s' to change"):format(shape.noun, name)
    if loader.nearest(name, beneath) or not shape.declared then
      return message .. loader.suggestion(name, beneath)
    end
    return message .. '; a new one needs { help = "what it is for", ... }'
  elseif shape.declared then
    for _, other in ipairs(beneath) do
      if #other == #name and loader.fold(other) == loader.fold(name) and not loader.gives_way(beside(path, other)) then
        return ("a fight could not tell '%s' from the %s '%s'"):format(name, shape.noun, other)
      end
    end
  elseif not shape.stacks and path[1] ~= "costs" then
    warn_of_near_miss(script, path, shape.noun, beneath)
  end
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
  elseif entry == false and shape.short ~= "default" then
    claim(script, path, old, entry)
    return nil
  elseif entry == false and path[2] == "round_length" then
    -- Its value stays, since rules measure what lasts a round by it.
    claim(script, below(path, "default"), old, entry)
    return loader.copy_with(old, "endless", true)
  elseif shape.short and type(entry) ~= "table" then
    entry = { [shape.short] = entry }
  end
  if shape.short == "default" and entry.default ~= nil and old and old.endless then
    old = loader.copy_with(old, "endless", nil)
  end
  return merge(shape.entry, old, entry, script, path)
end

-- Whether what is declared at `path` came from a script that says `gives_way`.
---@param path string[]
---@return boolean
function loader.gives_way(path)
  local script = origin[table.concat(path, ".")]
  return script ~= nil and script.layer.gives_way == true
end

-- A script may have declared a name before the shipped rules had it, and must keep its own meaning.
-- So of two declarations, one that gives way is dropped, and not merged. Gives false if that is the new one.
---@param merged table
---@param order string[]
---@param script Script
---@param path string[] Of the new declaration.
---@return boolean
local function settle_clash(merged, order, script, path)
  local name = path[#path]
  local size, folded = #name, loader.fold(name)
  for position = 1, #order do
    local other = order[position]
    if #other == size and merged[other] ~= nil and loader.fold(other) == folded then
      if not loader.gives_way(beside(path, other)) then
        return not script.layer.gives_way
      end
      merged[table.remove(order, position)] = nil
      break
    end
  end
  return true
end

-- Of two things with the same words a fight gets the first, so those that give way go last.
---@param shape Shape
---@param merged table
---@param order string[]
---@param path string[]
---@return string[]
local function final_order(shape, merged, order, path)
  local first, last, prefix = {}, {}, table.concat(path, ".") .. "."
  for position = 1, #order do
    local name = order[position]
    local script = shape.declared and origin[prefix .. name]
    if merged[name] ~= nil and script and script.layer.gives_way == true then
      last[#last + 1] = name
    elseif merged[name] ~= nil then
      first[#first + 1] = name
    end
  end
  return table.move(last, 1, #last, #first + 1, first)
end

-- The shipped procedure that a GM's own declaration takes the name of, and that shipped scripts must go on calling.
---@param old table?
---@param entry any
---@param script Script
---@param path string[]
---@return table?
local function displaced_procedure(old, entry, script, path)
  if path[1] == "procedures" and old and not script.shipped and type(entry) == "table" and entry.help then
    return old.displaced or (old.gives_way or loader.gives_way(path)) and old or nil
  end
end

function merges.map(shape, old, new, script, path)
  local merged, beneath = copy(old), loader.in_order(old)
  local order = { table.unpack(beneath) }
  for name, entry in pairs(new) do
    local place, objection, wanted = below(path, name), nil, true
    local displaced = displaced_procedure(merged[name], entry, script, place)
    if shape.declared and type(name) == "string" and type(entry) == "table" and entry.help then
      wanted = settle_clash(merged, order, script, place)
    end
    if type(name) ~= "string" or name == "" or #name > 64 then
      local message = "each %s in %s needs a short name, as in { my_name = ... }"
      place, objection = path, message:format(shape.noun, table.concat(path, "."))
    elseif wanted and merged[name] == nil and loader.checking then
      objection = judge_new_name(shape, beneath, entry, script, place)
    end
    if objection then
      loader.reject(script, place, objection)
    elseif wanted then
      if merged[name] == nil then
        origin[table.concat(place, ".")] = script
        order[#order + 1] = name
      end
      merged[name] = merge_entry(shape, merged[name], entry, script, place)
      if displaced and merged[name] then
        merged[name] = loader.copy_with(merged[name], "displaced", displaced)
      end
    end
  end

  orders[merged] = final_order(shape, merged, order, path)
  return merged
end

---@param rules table
---@param script Script
---@return table
function loader.merge(rules, script)
  return merge(loader.schema, rules, script.layer, script, {})
end
