-- What each of a block's weapons is: one in the ruleset's table, one like it, or a new one.

local notes = require("import/notes")
local rolls = require("import/dice")

local kinds = {}

---@class Row: Finding A weapon as it was found, and what has been made of it.
---@field name string
---@field key string? Its entry in the table, which the engine will find too.
---@field like string? Failing that, the entry that part of its name means.
---@field usual table The stats of either, or those that a word of its name suggests.

---@param importing Importing
---@param name string
---@return string[]
local function words_of(importing, name)
  local line, words = importing.language.split(name), {}
  for at = 1, math.min(line.count, 12) do
    if line.kinds[at] == "word" and line.words[at] ~= "h" then
      words[#words + 1] = line.words[at]
    end
  end
  return words
end

-- The longest run of words that names a weapon, as "Broadsword" does in "Iron Broadsword".
---@param importing Importing
---@param words string[]
---@return string?
local function find_like(importing, words)
  for size = math.min(#words, 3), 1, -1 do
    for first = #words - size + 1, 1, -1 do
      local last = first + size - 1
      if importing.known.weapon_words[words[last]] or importing.known.weapon_words[words[first]] then
        local key = importing.identify(table.concat(words, " ", first, last))
        if key then
          return key
        end
      end
    end
  end
end

---@param importing Importing
---@param row Row
local function recognise(importing, row)
  row.key = importing.identify(row.name)
  if row.key then
    row.usual = rules.tables.weapons[row.key]
    return
  end
  local words = words_of(importing, row.name)
  row.like, row.usual = find_like(importing, words), {}
  if row.like then
    for key, value in pairs(rules.tables.weapons[row.like] or {}) do
      row.usual[key] = value
    end
  end
  for _, word in ipairs(words) do
    -- A weapon that is like one in the table has that one's flags, but "Throwing" still makes it a missile.
    local flags = importing.known.weapon_flags[word]
    if flags and (not row.like or flags[1] == "missile") then
      for _, flag in ipairs(flags) do
        row.usual[flag] = true
      end
    end
  end
  local name = row.name:lower()
  if name:find("2h") or name:find("two-h") or name:find("two h") then
    row.usual.two_handed = true
  elseif name:find("1h") or name:find("one-h") or name:find("one h") then
    row.usual.two_handed = nil
  end
end

-- A javelin's row may be for a throw or for a thrust. It is a throw unless its SR or its damage is that of a thrust.
---@param row Row
---@param derived Derived
---@return boolean
local function is_thrown(row, derived)
  local usual, damage = row.usual, row.damage
  if row.shoots or row.is_melee or not (usual.missile and usual.sr) or row.name:lower():find("melee") then
    return row.shoots == true
  elseif row.sr and derived.dex_sr and derived.siz_sr and row.sr == derived.dex_sr + derived.siz_sr + usual.sr then
    return false
  end
  local first
  if damage then
    first = rolls.text({ damage[1], plus = 0 })
  end
  return first ~= usual.melee_damage or row.range ~= nil
end

---@param importing Importing
---@param block Block
---@param row Row
---@param derived Derived
local function decide_melee_or_missile(importing, block, row, derived)
  local usual = row.usual
  local is_both = usual.missile and usual.sr
  local is_new_with_range = row.range and not (row.key or row.like)
  if row.thrown_skill or row.thrown_damage then
    row.is_missile = false
  elseif usual.missile and not is_both then
    row.is_missile = true
  elseif is_both and not (row.damage or row.sr or row.shoots) then
    return
  elseif not (is_thrown(row, derived) or is_new_with_range) then
    row.is_held = is_both
  elseif row.key or row.like then
    local lower = row.name:lower()
    if not (lower:find("throw") or lower:find("missile")) then
      notes.assumed(block, row.line, ("the figures for %s are for throwing it"):format(row.name))
      row.name = row.name .. " (thrown)"
      recognise(importing, row)
    end
    row.is_missile = true
    if not row.key then
      row.usual.missile, row.usual.thrown, row.usual.sr, row.usual.melee_damage = true, true, nil, nil
    end
  else
    row.is_missile, usual.missile = true, true
  end
end

---@param row Row
---@param other Row
---@return boolean
local function is_skill_for(row, other)
  if row.key and (row.key == other.key or row.key == other.like) then
    return true
  end
  -- A skill may cover a kind of weapon, as "1H Sword" or "Shield" does.
  local name = row.name:lower()
  local word = name:sub(#name + 2 - (name:reverse():find(" ") or #name + 1))
  if word:sub(-1) == "s" then
    word = word:sub(1, -2)
  end
  local names_a_kind = not row.key or row.key == word or not row.key:find(word, 1, true) or name:find("h ") == 2
  return names_a_kind and other.name:lower():find(word, 1, true) ~= nil
end

-- Gives a skill to each weapon that it is for and that has none of its own.
---@param block Block
---@param row Row From the list of skills.
---@param full Row[] The weapons that have more than a skill.
---@return boolean covered Whether it is for any of them.
local function share_skill(block, row, full)
  local covered = false
  for _, other in ipairs(full) do
    if is_skill_for(row, other) then
      other.skill, covered = other.skill or row.skill, true
      if row.skill and other.skill ~= row.skill and row.key == other.key then
        local text = "%s %d%% among the skills, since the weapon itself has %d%%"
        notes.left_out(block, row.line, text:format(row.name, row.skill, other.skill))
      end
    end
  end
  return covered
end

-- A weapon may be both in the skills and in the table. The table wins.
---@param block Block
---@param rows Row[]
---@return Row[]
local function drop_skills(block, rows)
  local full, kept, unmatched = {}, {}, {}
  for _, row in ipairs(rows) do
    if not row.is_skill then
      full[#full + 1] = row
    end
  end
  for _, row in ipairs(rows) do
    if not row.is_skill then
      kept[#kept + 1] = row
    elseif not share_skill(block, row, full) then
      if row.key or not full[1] then
        kept[#kept + 1] = row
      else
        unmatched[#unmatched + 1] = row.name
      end
    end
  end
  if unmatched[1] then
    notes.left_out(block, block.line, "skills with no weapon: " .. notes.list(unmatched))
  end
  return kept
end

---@param importing Importing
---@param block Block
---@param derived Derived
---@return Row[]
function kinds.classify(importing, block, derived)
  local rows = block.weapons --[[@as Row[] ]]
  for _, row in ipairs(rows) do
    recognise(importing, row)
  end
  rows = drop_skills(block, rows)
  local named = {}
  for _, row in ipairs(rows) do
    decide_melee_or_missile(importing, block, row, derived)
    -- A second sling will be called "Sling 2", which the table does not know, so it must be given all its stats.
    local name = importing.language.key(row.name)
    if named[name] and row.key then
      row.like, row.key = row.key, nil
    end
    named[name] = true
  end
  return rows
end

return kinds
