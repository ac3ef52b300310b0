-- Writing entries as lines that a fight is sure to accept: only the ruleset's own stats, each within its
-- range, and no name that could be read as anything else.

local notes = require("import/notes")
local rolls = require("import/dice")
local vocabulary = require("import/vocabulary")

local write = {}

---@class Entry What one line will say.
---@field keyword "fighter"|"location"|"weapon"|"spell"
---@field name string
---@field stats table<string, any>
---@field points integer? Written after a spell's name.
---@field line integer?

-- Stats are written in this order, and any others after them.
-- stylua: ignore
local ORDER = {
  fighter = { "str", "con", "siz", "dex", "int", "pow", "cha", "app", "body", "hp", "mp", "mov", "armour" },
  location = { "armour", "hp" },
  weapon = { "skill", "sr", "total_sr", "damage", "melee_damage", "total_damage", "hp" },
  spell = { "spirit", "rune", "sorcery", "points" },
}
local PLAIN_MARKS = { ["("] = true, [")"] = true, ["-"] = true, ["'"] = true, ["."] = true, ["/"] = true }
local LONGEST_NAME = 100
local LONGEST_COMMENT = 110

---@param text string
---@return string
local function quoted(text)
  return '"' .. table.concat(vocabulary.split(text, '"'), '""') .. '"'
end

---@param text string
---@param most integer
---@return string
local function cut(text, most)
  if #text <= most then
    return text
  end
  -- Not within a character, nor after a space.
  while text:byte(most + 1) // 64 == 2 or text:byte(most) == 32 do
    most = most - 1
  end
  return text:sub(1, most)
end

-- Puts a name in quotes if a fight could misread it. A number could be a stat, a spell's points or the size of a group;
-- "like" copies from another; and "of" names an owner.
---@param language Language
---@param name string
---@param is_fighter boolean
---@return string
function write.name(language, name, is_fighter)
  local bare = name
  if not is_fighter and (name:sub(1, 3) == "1H " or name:sub(1, 3) == "2H ") then
    bare = name:sub(4)
  end
  local line = language.split(bare)
  local is_plain = line.kinds[1] == "word" and (not is_fighter or language.is_plain(bare))
  for at = 1, line.count do
    local word = line.words[at]
    local is_syntax = line.kinds[at] == "mark" and not PLAIN_MARKS[word]
    if is_syntax or line.kinds[at] == "number" or word == "like" or (word == "of" and not is_fighter) then
      is_plain = false
    end
  end
  if is_plain then
    return name
  end
  return quoted(name)
end

-- A name that none in `taken` has.
---@param language Language
---@param taken table<string, integer>
---@param name string
---@return string
function write.unique_name(language, taken, name)
  name = cut(name, LONGEST_NAME)
  local key, unique = language.key(name), name
  local free = key
  while taken[free] do
    taken[key] = taken[key] + 1
    unique = name .. " " .. taken[key]
    free = language.key(unique)
  end
  taken[free] = 1
  return unique
end

-- Gives nothing if the stat cannot have that value.
---@param stat Writable
---@param value any
---@return string?
local function write_stat(stat, value)
  local kind, label = stat.type, stat.label
  if kind == "number" then
    if math.type(value) == "integer" and value >= stat.min and value <= stat.max then
      return label .. " " .. value
    end
  elseif kind == "flag" then
    if value then
      return label
    end
    return "not " .. label
  elseif kind == "dice" then
    return label .. " " .. rolls.show(value)
  elseif kind == "text" then
    if type(value) == "string" then
      return label .. " " .. quoted(cut(value, LONGEST_NAME))
    end
  else
    for _, choice in ipairs(stat.choices or {}) do
      if choice == value then
        return label .. " " .. choice
      end
    end
  end
  return nil
end

-- It takes stats out of the entry as it goes. A location with none that can be written makes no line.
---@param importing Importing
---@param block Block
---@param entry Entry
---@return string?
function write.entry(importing, block, entry)
  local keyword, stats, parts, unusable = entry.keyword, entry.stats, {}, {}
  local language, writable, keys = importing.language, importing.known.writable[keyword], {}
  local values = {}
  for _, key in ipairs(ORDER[keyword]) do
    if stats[key] ~= nil then
      keys[#keys + 1], values[#keys + 1], stats[key] = key, stats[key], nil
    end
  end
  if next(stats) then
    for key, value in pairs(stats) do
      keys[#keys + 1], values[#keys + 1] = key, value
    end
  end
  for position = 1, #keys do
    local key, value = keys[position], values[position]
    local text
    if writable[key] then
      text = write_stat(writable[key], value)
    end
    if text then
      parts[#parts + 1] = text
    else
      unusable[#unusable + 1] = notes.label(key) .. " " .. rolls.show(value)
    end
  end
  if unusable[1] then
    local what = notes.list(unusable)
    if keyword ~= "fighter" then
      what = what .. " for " .. entry.name
    end
    notes.left_out(block, entry.line, what .. ", which these rules cannot use")
  end
  local name = entry.name
  if keyword == "fighter" then
    name = write.name(language, name, true)
  elseif keyword ~= "location" then
    name = importing.gear_name(name)
  elseif not parts[1] then
    return nil
  end
  local text = keyword .. " " .. name
  if entry.points then
    text = text .. " " .. entry.points
  end
  if parts[1] then
    text = text .. ": " .. table.concat(parts, ", ")
  end
  if keyword == "fighter" then
    return text
  end
  return "  " .. text
end

---@param note ImportNote
---@return string
function write.comment(note)
  local text = "  # Left out: " .. note.message
  if #text > LONGEST_COMMENT then
    return cut(text, LONGEST_COMMENT - 1) .. "…"
  end
  return text
end

---@param stack string
---@return string
function write.rules_line(stack)
  local items = {}
  for _, item in ipairs(vocabulary.split(stack, "+")) do
    if item:find("#") or item:find('"') or item:find(",") then
      items[#items + 1] = quoted(item)
    elseif item ~= "" then
      items[#items + 1] = item
    end
  end
  return "rules " .. table.concat(items, "+") .. "\n"
end

return write
