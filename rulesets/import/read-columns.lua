-- Reading the head of a table of weapons or of hit locations.

local vocabulary = require("import/vocabulary")

local phrase_at = vocabulary.phrase_at

local columns = {}

local MOST_TOKENS = 40
local IN_HEAD = { word = true, mark = true, blank = true }
local TABLE_HEADINGS = { weapons = true, missiles = true, locations = true }

-- What each column holds, up to the first token that can be no part of a table's head.
---@param page Page
---@param line Line
---@param at integer
---@return string[] names, table<string, boolean> has, integer after
local function gather(page, line, at)
  local words, kinds, names, has = line.words, line.kinds, {}, {}
  local last, after, unknown_words = math.min(line.count, at + MOST_TOKENS), at, 0
  while at <= last do
    local phrase, following = phrase_at(page.known, line, at)
    local name = phrase and phrase.column
    if kinds[at] == "dice" and words[at][1][2] == 20 then
      name, following = "roll", at + 1
    elseif words[at] == "%" then
      -- "%" heads the skill, except in "Parry %".
      name, following = "skill", at + 1
      if names[#names] == "parry" then
        name = "parry"
      end
    elseif (phrase and phrase.locations) or not IN_HEAD[kinds[at]] then
      break
    elseif not name then
      following = at + 1
      if kinds[at] == "word" then
        unknown_words = unknown_words + 1
      end
    end
    -- "HP/current" is one column, and so is "Attack %".
    if unknown_words > 2 then
      break
    elseif name and not (name == "other" and words[at - 1] == "/") then
      if name ~= names[#names] or name == "other" then
        names[#names + 1], has[name] = name, true
      end
      after = following
    end
    at = following
  end
  -- In a line such as "attack damage 1D6, SR 7", the words are labels.
  if at <= line.count and at == after and kinds[at] ~= "word" then
    return {}, {}, at
  elseif at > line.count then
    return names, has, at
  end
  return names, has, after
end

---@param names string[]
---@return string[]
local function weapon_columns(names)
  local kept, skills = {}, 0
  for _, name in ipairs(names) do
    if name == "skill" then
      skills = skills + 1
    end
  end
  for position, name in ipairs(names) do
    if name == "points" or name == "armour" then
      name = "hp"
    end
    -- In "Attack  SR  Skill  Damage", the first column holds the weapons' names.
    if name ~= "name" and name ~= "roll" and not (position == 1 and name == "skill" and skills > 1) then
      kept[#kept + 1] = name
    end
  end
  return kept
end

---@param names string[]
---@param has table<string, boolean>
---@return string[]
local function location_columns(names, has)
  local kept = {}
  for _, name in ipairs(names) do
    if name == "armour" or name == "hp" or name == "other" then
      kept[#kept + 1] = name
    elseif name == "points" and not has.hp and has.armour then
      kept[#kept + 1] = "hp"
    end
  end
  return kept
end

-- A table of weapons has at least two of skill, damage and SR.
---@param names string[]
---@param has table<string, boolean>
---@return boolean
local function heads_weapons(names, has)
  if #names < 3 then
    return false
  elseif has.skill then
    return has.damage or has.sr
  end
  return has.damage and has.sr
end

-- A table of locations has armour or hit points, or else "D20" and "Points".
---@param names string[]
---@param has table<string, boolean>
---@return boolean
local function heads_locations(names, has)
  if #names < 2 or has.skill or has.damage then
    return false
  end
  return has.armour or has.hp or (has.points and has.roll)
end

---@param page Page
---@param line Line
---@param at integer
---@param phrase Phrase What is at that token.
---@param following integer
---@return integer? after
function columns.read(page, line, at, phrase, following)
  local kind = line.kinds[following]
  if kind ~= "word" and kind ~= "mark" and kind ~= "dice" then
    return nil
  elseif not (phrase.column or TABLE_HEADINGS[phrase.heading]) then
    return nil
  elseif at > 1 and phrase.column ~= "name" and phrase.column ~= "roll" then
    return nil
  end
  local first = following
  if phrase.column then
    first = at
  end
  local names, has, after = gather(page, line, first)
  if heads_weapons(names, has) then
    page.section, page.list, page.weapon_columns = "weapons", nil, weapon_columns(names)
    if phrase.heading == "missiles" or line.words[at] == "missile" or (has.rate and not has.sr) then
      page.section = "missiles"
    end
    return after
  elseif heads_locations(names, has) then
    page.section, page.list, page.location_columns = "locations", nil, location_columns(names, has)
    return after
  end
end

return columns
