-- Reading a fighter's stats: "STR 13", "14 HP", or a row of labels over a row of numbers.

local notes = require("import/notes")
local rolls = require("import/dice")
local tidy = require("import/tidy")
local titles = require("import/read-titles")
local vocabulary = require("import/vocabulary")

local phrase_at = vocabulary.phrase_at

local stats = {}

local CHARACTERISTICS =
  { str = true, con = true, siz = true, dex = true, int = true, pow = true, cha = true, app = true }
stats.CHARACTERISTICS = CHARACTERISTICS

-- These may be printed as current and full points: "HP 9/13".
local POOLS = { hp = true, mp = true, rune_points = true, fatigue = true }
-- These may have their number first: "14 HP".
local NUMBER_FIRST = { hp = true, mp = true, rune_points = true, fatigue = true, armour = true }
local RANKS = { dex = "dex_sr", siz = "siz_sr" }
local BEFORE_VALUE = { [":"] = true, ["+"] = true, ["/"] = true, ['"'] = true, [")"] = true }
local VALUES = { number = true, percent = true, dice = true, decimal = true, range = true, blank = true }
local NO_BONUS = { none = true, no = true, ["nil"] = true, n = true, ["-"] = true }
local FASTEST = 20
local FEWEST_LABELS = 3
local MOST_LABELS = 30

---@param page Page
---@param kind integer
---@param message string
local function note(page, kind, message)
  page.add({ kind = "note", about = kind, message = message })
end

-- A bestiary prints dice for a characteristic, often with their average beside them: "STR 3D6 10-11".
---@param page Page
---@param line Line
---@param at integer
---@param key string
---@return integer? after
local function read_dice(page, line, at, key)
  local words, kinds = line.words, line.kinds
  local dice, label = words[at], notes.label(key)
  if not rolls.are_usable(dice) then
    return nil
  end
  local value, after = rolls.mean(dice), at + 1
  local text = ("%s is %s, and is taken at its mean: %d"):format(label, rolls.text(dice), value)
  local printed = after
  if words[after] == "(" then
    printed = after + 1
  end
  if (kinds[printed] == "number" or kinds[printed] == "range") and math.abs(words[printed] - value) <= 1 then
    if kinds[printed] == "number" then
      value = words[printed]
      text = ("%s is %s, and is taken at the average beside it: %d"):format(label, rolls.text(dice), value)
    end
    after = printed + 1
  elseif kinds[printed] == "number" then
    value, after = words[printed], printed + 1
    text = ("%s is %s, and is taken at the number beside it: %d"):format(label, rolls.text(dice), value)
  end
  page.add({ kind = "stat", key = key, value = value, assumed = text })
  return after
end

---@param page Page
---@param line Line
---@param at integer
---@return integer? after
local function read_bonus(page, line, at)
  local word = line.words[at]
  if line.kinds[at] == "dice" and rolls.are_usable(word) then
    local dice = word
    if rolls.text(dice) == "0" then
      dice = { plus = 0 }
    end
    page.add({ kind = "stat", key = "bonus", value = dice })
  elseif NO_BONUS[word] or (word == 0 and line.kinds[at] == "number") then
    page.add({ kind = "stat", key = "bonus", value = { plus = 0 } })
  else
    return nil
  end
  return at + 1
end

-- A second number, as in "STR 13 (17)", or in a table with a column for each fighter.
---@param line Line
---@param at integer
---@return boolean
local function is_second_number(line, at)
  if line.words[at] == "(" or line.words[at] == "/" then
    return line.kinds[at + 1] == "number" or (line.kinds[at + 2] == "number" and line.words[at + 3] == ")")
  elseif line.kinds[at] ~= "number" then
    return false
  end
  -- A number before a word belongs to that word: "STR 13  12 Chest".
  return line.kinds[at + 1] ~= "word"
end

---@param page Page
---@param line Line
---@param at integer The value.
---@param key string
---@return integer? after
local function read_value(page, line, at, key)
  local words, kinds = line.words, line.kinds
  local kind, value, after = kinds[at], words[at], at + 1
  if key == "other" then
    return after
  elseif key == "bonus" then
    return read_bonus(page, line, at)
  elseif kind == "dice" then
    if CHARACTERISTICS[key] or key == "hp" then
      return read_dice(page, line, at, key)
    end
    return nil
  elseif kind == "blank" then
    return after
  elseif kind ~= "percent" and (key == "spirit_magic" or key == "rune_magic") then
    return nil
  elseif kind == "percent" and (CHARACTERISTICS[key] or POOLS[key] or key == "mov") then
    return nil
  end
  local finding = { kind = "stat", key = key, value = value, line = line.number }
  if kind == "range" or kind == "decimal" then
    finding.assumed = ("%s is %s, and is taken as %d"):format(notes.label(key), line.texts[at], value)
  elseif POOLS[key] and words[after] == "/" and kinds[after + 1] == "number" then
    finding.value, after = math.max(value, words[after + 1]), after + 2
    if words[after - 1] ~= value then
      local text = "%s is %s, and is taken at its full %d"
      finding.assumed = text:format(notes.label(key), tidy.text(line, at, after - 1), finding.value)
    end
  elseif key == "fatigue" and line.texts[after] == "-" and kinds[after + 1] == "number" then
    -- "27 - 14 = 13" has ENC taken off.
    page.add({ kind = "stat", key = "enc", value = words[after + 1], is_doubtful = true })
    finding.value, after = value - words[after + 1], after + 2
    if words[after] == ":" and kinds[after + 1] == "number" then
      after = after + 2
    end
  elseif (CHARACTERISTICS[key] or key == "mov" or key == "fatigue") and is_second_number(line, after) then
    finding.assumed = ("%s has more than one figure, and is taken at the first: %d"):format(notes.label(key), value)
  end
  page.add(finding)
  return after
end

-- "DEX 2, SIZ 1", after a label that says that they are strike ranks.
---@param page Page
---@param line Line
---@param at integer
---@return integer? after
local function read_ranks(page, line, at)
  local words, after = line.words, nil
  for _ = 1, 2 do
    while line.kinds[at] == "mark" do
      at = at + 1
    end
    local phrase, value = phrase_at(page.known, line, at)
    if words[value] == ":" then
      value = value + 1
    end
    if not (phrase and RANKS[phrase.stat] and line.kinds[value] == "number" and words[value] <= 5) then
      break
    end
    page.add({ kind = "stat", key = RANKS[phrase.stat], value = words[value] })
    at, after = value + 1, value + 1
  end
  return after
end

-- Where each figure is, from a token up to the next word. "9/13" counts once, and one in brackets does not count.
---@param line Line
---@param at integer
---@return integer[]
local function list_values(line, at)
  local values = {}
  for position = at, line.count do
    local before = line.words[position - 1]
    if line.kinds[position] == "word" and not NO_BONUS[line.words[position]] then
      break
    elseif line.kinds[position] ~= "mark" and before ~= "(" and (before ~= "/" or line.gaps[position] > 0) then
      values[#values + 1] = position
    end
  end
  return values
end

---@param page Page
---@param line Line
---@param keys string[]
---@param values integer[]
local function read_row(page, line, keys, values)
  -- Each figure is read as a line by itself, or the one beside it would be taken for a second figure of the same stat.
  for index, key in ipairs(keys) do
    local at = values[#values - #keys + index]
    local last = at
    if line.words[at + 1] == "/" then
      last = at + 2
    end
    local cell = {} --[[@as table]]
    for _, list in ipairs({ "texts", "words", "kinds", "gaps" }) do
      cell[list] = table.move(line[list], at, last, 1, {})
    end
    cell.count, cell.number = last - at + 1, line.number
    read_value(page, cell, 1, key)
  end
end

-- "STR CON SIZ DEX", and the figures under them. If none follow, it heads a table with a fighter in each row.
---@param page Page
---@param line Line
---@param at integer
---@param free integer
---@return integer? after
local function read_labels(page, line, at, free)
  local keys, characteristics, first = {}, 0, at
  while #keys < MOST_LABELS and (line.kinds[at] == "word" or line.kinds[at] == "mark") do
    local phrase, after = phrase_at(page.known, line, at)
    if phrase and phrase.stat then
      keys[#keys + 1], at = phrase.stat, after
      if CHARACTERISTICS[phrase.stat] then
        characteristics = characteristics + 1
      end
    elseif line.kinds[at] == "mark" then
      at = at + 1
    elseif #keys >= FEWEST_LABELS and line.texts[at] ~= line.words[at] then
      keys[#keys + 1], at = "other", at + 1
    else
      return nil
    end
  end
  if #keys < 2 or (#keys < FEWEST_LABELS and line.last == line.number) then
    return nil
  end
  local values = list_values(line, at)
  if #values == #keys then
    if characteristics > 0 then
      titles.read_before(page, line, free, first)
      page.section, page.list = nil, nil
    end
    read_row(page, line, keys, values)
  elseif characteristics < FEWEST_LABELS then
    return nil
  elseif #values == 0 then
    page.roster = keys
  elseif #values % #keys == 0 and line.kinds[values[1]] == "number" then
    for row = 1, #values, #keys do
      read_row(page, line, keys, table.move(values, row, row + #keys - 1, 1, {}))
    end
  else
    note(page, notes.LEFT_OUT, ("%d labels over %d figures, which cannot be paired"):format(#keys, #values))
  end
  return math.max(at, (values[#values] or 0) + 1)
end

-- A row of a table with a fighter in each.
---@param page Page
---@param line Line
---@return boolean
function stats.read_roster_row(page, line)
  local keys, first = page.roster or {}, 1
  while line.kinds[first] == "word" or line.kinds[first] == "mark" do
    first = first + 1
  end
  local values = list_values(line, first)
  if #values < #keys or #values > #keys + 1 or first == 1 then
    page.roster = nil
    return false
  end
  local last = values[#values - #keys + 1] - 1
  while line.kinds[last] == "mark" and line.words[last] ~= ")" do
    last = last - 1
  end
  page.add({ kind = "title", title = tidy.text(line, 1, last), score = 5, is_row = true })
  read_row(page, line, keys, values)
  if values[#values] < line.count and line.kinds[line.count] ~= "mark" then
    note(page, notes.LEFT_OUT, "the end of the row: " .. tidy.text(line, values[#values] + 1, line.count))
  end
  return true
end

-- Reads what follows a stat's label.
---@param page Page
---@param line Line
---@param at integer The label.
---@param value integer The token after it.
---@param key string
---@param free integer The first token that may be part of a title before it.
---@return integer? after
function stats.read(page, line, at, value, key, free)
  local words, kinds = line.words, line.kinds
  if words[value] == "(" and words[value + 2] == ")" then
    -- The brackets are skipped in "Dodge (22) 45%" and "Hit Points (HP): 12". In "STR (13)" they hold the value.
    if words[value + 3] == ":" or VALUES[kinds[value + 3]] then
      value = value + 3
    else
      value = value + 1
    end
  elseif words[value] == "," and kinds[value + 1] ~= "word" and line.gaps[value + 1] == 0 then
    value = value + 1
  elseif kinds[value] == "blank" and kinds[value + 1] ~= "word" and VALUES[kinds[value + 1]] then
    value = value + 1
  end
  while BEFORE_VALUE[words[value]] do
    value = value + 1
  end
  local has_value = VALUES[kinds[value]] or (key == "bonus" and NO_BONUS[words[value]])
  if not has_value then
    if key == "base_sr" then
      return read_ranks(page, line, value) or read_labels(page, line, at, free)
    end
    return read_labels(page, line, at, free)
  elseif words[at] == "movement" and kinds[value] == "number" and words[value] > FASTEST then
    -- "Movement 75" is the Rune.
    return nil
  elseif CHARACTERISTICS[key] then
    titles.read_before(page, line, free, at)
    page.list, page.magic = nil, nil
  end
  local after = read_value(page, line, value, key)
  if key == "base_sr" and words[after] == "(" then
    return read_ranks(page, line, after --[[@as integer]]) or after
  end
  return after
end

-- "14 HP". It counts only if no label says otherwise, since "2 MP" is often a cost.
---@param page Page
---@param line Line
---@param at integer
---@param from integer? Where the words just before it began.
---@return integer? after
function stats.read_value_first(page, line, at, from)
  local before = line.words[at - 1]
  if line.kinds[at] ~= "number" or line.kinds[at + 1] ~= "word" or before == "+" or before == "-" or before == "(" then
    return nil
  end
  local phrase, after = phrase_at(page.known, line, at + 1)
  if not (phrase and NUMBER_FIRST[phrase.stat]) then
    return nil
  elseif line.words[after] == ":" then
    return nil
  elseif from and (phrase.stat ~= "hp" or line.kinds[after] == "number") then
    return nil
  end
  page.add({ kind = "stat", key = phrase.stat, value = line.words[at], is_doubtful = true })
  return after
end

return stats
