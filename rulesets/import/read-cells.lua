-- Reading the figures after a weapon's name, and deciding which is its skill, its SR, and so on.

local vocabulary = require("import/vocabulary")

local phrase_at = vocabulary.phrase_at

local cells = {}

---@class Figure
---@field kind string A token's kind; or "metres".
---@field value any
---@field label string? The column that it says that it belongs to.
---@field second integer? Of a pair such as "40/35".
---@field has_slash boolean?

local MOST_FIGURES = 12
local HIGHEST_SR = 12
local LABELS = {
  skill = "skill",
  parry = "parry",
  damage = "damage",
  sr = "sr",
  hp = "hp",
  points = "hp",
  armour = "hp",
  range = "range",
  rate = "rate",
}
local BETWEEN = { [","] = true, ["("] = true, [")"] = true, [":"] = true, ["+"] = true, ["/"] = true, ['"'] = true }
local BETWEEN_IN_TABLE = { [";"] = true, ["."] = true, ["%"] = true }
local FILLERS = { at = true, ["for"] = true, doing = true, does = true, on = true, ["and"] = true }
local METRES = { m = true, meters = true, metres = true }
local EMPTY_CELLS = { special = true, spec = true, none = true, na = true, ["?"] = true }
local OWN_COLUMNS = { dice = "damage", percent = "skill", rate = "rate", metres = "range" }

---@param kind string?
---@return boolean
local function is_figure(kind)
  return kind ~= nil and kind ~= "word" and kind ~= "mark"
end

-- Reads the figure at a token, with any second half or unit.
---@param line Line
---@param at integer
---@return Figure, integer after
local function read_figure(line, at)
  local words, kinds = line.words, line.kinds
  local figure, after = { kind = kinds[at], value = words[at] }, at + 1
  if words[after] == "/" and figure.kind ~= "dice" and line.gaps[after] < 2 then
    figure.has_slash, after = true, after + 1
    if kinds[after] == "number" or kinds[after] == "percent" then
      -- In "40/35%", both are percentages.
      if kinds[after] == "percent" then
        figure.kind = "percent"
      end
      figure.second, after = words[after], after + 1
    end
  end
  if METRES[words[after]] and figure.kind == "number" then
    figure.kind, after = "metres", after + 1
  elseif words[after] == "." and line.gaps[after] == 0 and is_figure(kinds[after + 1]) and line.gaps[after + 1] > 1 then
    after = after + 1
  end
  return figure, after
end

-- Reads a label and its figure. In "Parry (20) 40%", the number in brackets is the weapon's hit points.
---@param line Line
---@param at integer The token after the label.
---@param label string
---@param figures Figure[]
---@return integer? after
local function read_labelled(line, at, label, figures)
  local words, kinds = line.words, line.kinds
  if label == "parry" and words[at] == "(" and kinds[at + 1] == "number" and words[at + 2] == ")" then
    figures[#figures + 1], at = { kind = "number", value = words[at + 1], label = "hp" }, at + 3
  end
  while words[at] == ":" or words[at] == "%" or words[at] == "(" or words[at] == "+" do
    at = at + 1
  end
  if is_figure(kinds[at]) and (kinds[at] == "dice") == (label == "damage") then
    local figure, after = read_figure(line, at)
    figure.label, figures[#figures + 1] = label, figure
    return after
  end
end

-- Whether a number after a comma or a bracket counts something else: ", 2 javelins". And in "Spear 50%, 14 HP", which
-- has no damage, the hit points are the fighter's.
---@param page Page
---@param line Line
---@param at integer
---@param has_dice boolean
---@return boolean
local function counts_something_else(page, line, at, has_dice)
  if line.words[at - 1] == "," and not has_dice then
    return true
  end
  local phrase = phrase_at(page.known, line, at + 1)
  local is_labelled = phrase and phrase.column
  return not (is_labelled or METRES[line.words[at + 1]])
end

-- Whether the last figure is the fighter's, as in "Spear 50%, HP 14" and "Spear 50% 1D6, armour 3". A weapon with a
-- chance to parry has "AP" of its own.
---@param word any
---@param column string
---@param figures table[]
---@param has_dice boolean
---@return boolean
local function is_the_fighters(word, column, figures, has_dice)
  for _, figure in ipairs(figures) do
    if word == "ap" and (figure.label == "parry" or (figure.second and figure.label ~= "sr")) then
      return false
    end
  end
  return not has_dice or column == "armour"
end

-- The figures that follow a weapon's name, up to the first thing that is no part of them.
---@param page Page
---@param line Line
---@param at integer
---@return Figure[], integer after
function cells.gather(page, line, at)
  local words, kinds, in_table = line.words, line.kinds, page.weapon_columns ~= nil
  local figures, after, has_dice = {}, at, false
  while at <= line.count and #figures < MOST_FIGURES do
    local kind, word, following = kinds[at], words[at], nil
    if is_figure(kind) then
      local before = words[at - 1]
      if kind == "number" and (before == "," or before == "(") and kinds[at + 1] == "word" then
        if counts_something_else(page, line, at, has_dice) then
          break
        end
      end
      figures[#figures + 1], following = read_figure(line, at)
      has_dice = has_dice or kind == "dice"
    elseif in_table and (EMPTY_CELLS[word] or (word == "/" and not is_figure(kinds[at + 1]))) then
      figures[#figures + 1], following = { kind = "blank" }, at + 1
    elseif kind == "word" and not FILLERS[word] then
      local phrase, past = phrase_at(page.known, line, at)
      local label, last = phrase and LABELS[phrase.column], figures[#figures]
      if not (phrase and label) then
        break
      elseif label == "hp" and words[at - 1] == "," and is_the_fighters(word, phrase.column, figures, has_dice) then
        break
      end
      following = read_labelled(line, past, label, figures)
      if not following and last and not last.label and after == at then
        last.label, following = label, past
      elseif not following then
        break
      end
      has_dice = has_dice or label == "damage"
    elseif word == ";" and words[at + 1] == "parry" and words[at + 2] == "(" then
      following = at + 1 -- As in "Maul (2D8) 65% SR 5; Parry (15) 55%".
    elseif kind == "mark" and not (BETWEEN[word] or (in_table and BETWEEN_IN_TABLE[word])) then
      break
    end
    at, after = following or at + 1, following or after
  end
  return figures, after
end

---@param weapon table
---@param column string
---@param figure Figure
local function put(weapon, column, figure)
  -- Only a missile has a rate ("1/MR"), or two SRs ("3/9").
  if figure.kind == "rate" or (column == "sr" and figure.second) then
    weapon.shoots = true
  end
  if figure.kind == "rate" then
    weapon.rate = figure.value
  elseif column == "skill" and weapon.skill then
    -- A second percentage is the parry.
    if figure.kind == "percent" and not weapon.parry then
      weapon.parry = figure.value
    end
  elseif column == "damage" and weapon.damage then
    weapon.has_second_damage = figure.kind == "dice"
  elseif (figure.kind == "dice") ~= (column == "damage") or figure.kind == "blank" or figure.kind == "decimal" then
    return
  elseif column == "hp" then
    weapon.hp = weapon.hp or math.max(figure.value, figure.second or 0)
  elseif column == "skill" then
    weapon.skill, weapon.parry = figure.value, figure.second or weapon.parry
  else
    weapon[column] = weapon[column] or figure.value
  end
end

---@param columns string[]
---@param from integer
---@param name string?
---@return integer?
local function find_column(columns, from, name)
  for position = from, #columns do
    if columns[position] == name then
      return position
    end
  end
end

-- Gives each figure to the next column of the table. An empty cell often leaves no trace in a paste, so a figure whose
-- column is plain to see, such as dice or a percentage, skips ahead to that column.
---@param weapon table
---@param figures Figure[]
---@param columns string[]
function cells.place_by_columns(weapon, figures, columns)
  local position = 1
  for index, figure in ipairs(figures) do
    local column = figure.label or OWN_COLUMNS[figure.kind]
    if column == "skill" and not figure.label and not find_column(columns, position, "skill") then
      if weapon.skill or find_column(columns, position, "parry") then
        column = "parry"
      end
    elseif not column and figure.kind == "number" then
      -- A melee weapon has no range, and some have no damage.
      local is_last = index == #figures and not weapon.shoots and figure.value <= 20
      if columns[position] == "damage" or (columns[position] == "rate" and figure.value > 5) then
        position = position + 1
      end
      if columns[position] == "range" and (figure.has_slash or is_last) then
        position = find_column(columns, position, "hp") or position
      end
    end
    if figure.kind == "rate" and columns[position] == "sr" then
      position = position + 1
    elseif column then
      position = (find_column(columns, position, column) or position - 1) + 1
    else
      column, position = columns[position], position + 1
    end
    put(weapon, column or "other", figure)
  end
end

-- With no table, dice are the damage and a percentage is the skill. A plain number is guessed at by its size.
---@param weapon table
---@param figures Figure[]
function cells.place_by_form(weapon, figures)
  for _, figure in ipairs(figures) do
    local column = figure.label or OWN_COLUMNS[figure.kind]
    if column then
      put(weapon, column, figure)
    end
  end
  -- In "Broadsword (10) 65%", which has no damage, the number is only the skill's base chance.
  if not weapon.damage then
    return
  end
  for _, figure in ipairs(figures) do
    local column = "hp"
    if figure.label or figure.kind ~= "number" then
      column = "other"
    elseif not weapon.skill and figure.value > HIGHEST_SR then
      column = "skill"
    elseif not weapon.sr and figure.value <= HIGHEST_SR then
      column = "sr"
    end
    if column ~= "other" and not weapon[column] then
      put(weapon, column, figure)
      weapon.guessed = weapon.guessed or {}
      table.insert(weapon.guessed, column)
    end
  end
end

cells.FILLERS, cells.HIGHEST_SR, cells.LABELS = FILLERS, HIGHEST_SR, LABELS

return cells
