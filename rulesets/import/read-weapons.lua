-- Reading a weapon: a name and the figures after it, in a table, a sentence or a list of skills.

local rolls = require("import/dice")
local tidy = require("import/tidy")
local vocabulary = require("import/vocabulary")

local phrase_at = vocabulary.phrase_at

local weapons = {}

---@class Figure
---@field kind string A token's kind; or "metres".
---@field value any
---@field label string? The column that it says that it belongs to.
---@field second integer? Of a pair such as "40/35".
---@field has_slash boolean?

local MOST_WORDS = 5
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
      figure.kind, figure.second, after =
        kinds[after] == "percent" and "percent" or figure.kind, words[after], after + 1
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

---@param page Page
---@param line Line
---@param at integer
---@return Figure[], integer after
local function gather(page, line, at)
  local words, kinds, in_table = line.words, line.kinds, page.weapon_columns ~= nil
  local figures, after, has_dice = {}, at, false
  while at <= line.count and #figures < MOST_FIGURES do
    local kind, word, following = kinds[at], words[at], nil
    if is_figure(kind) then
      -- "2 javelins" is no figure, and "14 HP" after a skill alone is the fighter's.
      local before = words[at - 1]
      if kind == "number" and (before == "," or before == "(") and kinds[at + 1] == "word" then
        local phrase = phrase_at(page.known, line, at + 1)
        if not (phrase and phrase.column or METRES[words[at + 1]]) or before == "," and not has_dice then
          break
        end
      end
      figures[#figures + 1], following = read_figure(line, at)
      has_dice = has_dice or kind == "dice"
    elseif in_table and (EMPTY_CELLS[word] or word == "/" and not is_figure(kinds[at + 1])) then
      figures[#figures + 1], following = { kind = "blank" }, at + 1
    elseif kind == "word" and not FILLERS[word] then
      local phrase, past = phrase_at(page.known, line, at)
      local label, last = phrase and LABELS[phrase.column], figures[#figures]
      if
        not (phrase and label)
        or label == "hp" and words[at - 1] == "," and (not has_dice or phrase.column == "armour")
      then
        break
      end
      following = read_labelled(line, past, label, figures)
      if not following and last and not last.label and after == at then
        last.label, following = label, past
      elseif not following then
        break
      end
      has_dice = has_dice or label == "damage"
    elseif kind == "mark" and not (BETWEEN[word] or in_table and (word == ";" or word == "." or word == "%")) then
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
  if figure.kind == "rate" or column == "sr" and figure.second then
    weapon.shoots = true
  end
  if figure.kind == "rate" then
    weapon.rate = figure.value
  elseif column == "skill" and weapon.skill then
    weapon.parry = weapon.parry or figure.kind == "percent" and figure.value or nil
  elseif column == "damage" and weapon.damage then
    weapon.other_damage = figure.kind == "dice" and figure.value or nil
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

-- Cells may be empty, so a figure that shows what it is puts the rest back in step.
---@param weapon table
---@param figures Figure[]
---@param columns string[]
local function place_by_columns(weapon, figures, columns)
  local position = 1
  for index, figure in ipairs(figures) do
    local column = figure.label or OWN_COLUMNS[figure.kind]
    if column == "skill" and not figure.label and not find_column(columns, position, "skill") then
      column = (weapon.skill or find_column(columns, position, "parry")) and "parry" or column
    elseif not column and figure.kind == "number" then
      -- A melee weapon has no range, and some have no damage.
      local is_last = index == #figures and not weapon.shoots and figure.value <= 20
      if columns[position] == "damage" or columns[position] == "rate" and figure.value > 5 then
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

---@param weapon table
---@param figures Figure[]
local function place_by_look(weapon, figures)
  for _, figure in ipairs(figures) do
    local column = figure.label or OWN_COLUMNS[figure.kind]
    if column then
      put(weapon, column, figure)
    end
  end
  -- A number beside a skill alone is its base chance.
  for _, figure in ipairs(weapon.damage and figures or {}) do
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

---@param page Page
---@param line Line
---@param from integer
---@param last integer
---@return integer? The last word that may be of a weapon's name.
local function find_weapon_word(page, line, from, last)
  local weapon_words, words = page.known.weapon_words, line.words
  for at = last, from, -1 do
    if weapon_words[words[at]] then
      return at
    end
  end
end

-- The name's last token, without what leads on to the figures.
---@param line Line
---@param from integer
---@param at integer
---@return integer
local function end_of_name(line, from, at)
  local words, last = line.words, at - 1
  while last > from and (line.kinds[last] == "mark" and words[last] ~= ")" or FILLERS[words[last]]) do
    last = last - 1
  end
  return last
end

-- In a sentence, the name is the last few words: "he fights with a short spear".
---@param page Page
---@param line Line
---@param from integer
---@param last integer
---@return integer? known Where a known weapon's name begins.
---@return integer? unknown Failing that, where another's may.
local function start_of_name(page, line, from, last)
  for first = math.max(from, last - MOST_WORDS), last do
    local before = line.words[first - 1]
    local may_begin = first == from or line.kinds[first - 1] == "word" and line.texts[first - 1] == before
    if may_begin and line.kinds[first] == "word" and page.identify(tidy.text(line, first, last)) then
      return first
    end
  end
  for first = last, from + 1, -1 do
    if page.known.titles[line.words[first - 1]] == "joins" and line.words[first - 1] ~= "of" then
      return nil, first
    end
  end
end

---@param page Page
---@param line Line
---@param from integer
---@param at integer
local function refuse_if_run_together(page, line, from, at)
  local dice = line.words[at]
  if not (rolls.are_usable(dice) and dice[1][1] <= 20 and dice.plus < 30) and line.gaps[at] == 0 and from == 1 then
    local text = "'%s' has no spaces between its columns, so its figures cannot be told apart; "
      .. "copy the table again, or put the spaces in"
    page.refusal = page.refusal or { line = line.number, message = text:format(tidy.text(line, from, line.count)) }
  end
end

-- A narrow column puts "Composite" on one line, and "Bow" on the next.
---@param page Page
---@param weapon table
local function mend_name(page, weapon)
  local above = page.findings[#page.findings]
  if above and above.kind == "title" and page.identify(above.title .. " " .. weapon.name) then
    weapon.name = table.remove(page.findings).title .. " " .. weapon.name
  end
end

-- Reads the figures at a token, if the words before them name a weapon.
---@param page Page
---@param line Line
---@param from integer
---@param at integer
---@return integer? after
function weapons.read(page, line, from, at)
  local kinds, columns = line.kinds, page.weapon_columns
  local last = end_of_name(line, from, at)
  local weapon_word = find_weapon_word(page, line, from, last)
  -- Most of a sheet is other skills, so those are turned away quickly.
  if not weapon_word and kinds[at] ~= "word" and at == line.count then
    page.weapon_columns = from > 1 and columns or nil
    return nil
  end
  for position = at, math.min(at + 1, line.count) do
    if
      kinds[position] == "dice"
      and line.gaps[at] == 0
      and kinds[at - 1] == "word"
      and kinds[position + 1] ~= "word"
    then
      refuse_if_run_together(page, line, from, position)
    end
  end
  local figures, after = gather(page, line, at)
  local weapon = { kind = "weapon", in_table = columns ~= nil and #figures > 1, shoots = page.section == "missiles" }
  if weapon.in_table then
    place_by_columns(weapon, figures, columns --[[@as string[] ]])
  else
    place_by_look(weapon, figures)
  end
  local has_skill = weapon.skill or weapon.parry
  if
    weapon.damage and weapon.damage[1][2] == 100
    or weapon.guessed and weapon.guessed[1] == "skill" and not (weapon_word or weapon.sr)
  then
    return nil
  end
  local is_row = has_skill
    and (weapon.damage or weapon.sr and (weapon.sr <= 2 * HIGHEST_SR) or weapon.in_table and weapon.hp)
  if not (is_row or weapon_word and (has_skill or weapon.damage)) then
    return nil
  end
  local first, after_article
  if not weapon.in_table then
    first, after_article = start_of_name(page, line, from, last)
  end
  local is_kind = weapon_word == last and has_skill and (page.known.weapon_flags[line.words[last]] or last - from < 3)
  is_row = is_row or is_kind and (weapon.parry or weapon.hp)
  if not (first or is_row or is_kind or weapon.in_table) then
    return nil
  end
  first = first or after_article or from
  if last - first > 3 * MOST_WORDS then
    return nil
  end
  weapon.name, weapon.is_skill = tidy.text(line, first, last), not (is_row or weapon.damage or weapon.in_table)
  if weapon.in_table and first == 1 then
    mend_name(page, weapon)
  end
  page.add(weapon)
  page.list = nil
  return after
end

-- Whether a mark that would end a name is part of a weapon's: "Med. Shield", "Axe, Battle", "Bite: 40%".
---@param page Page
---@param line Line
---@param from integer
---@param at integer
---@return boolean
function weapons.name_goes_on(page, line, from, at)
  local word, kind = line.words[at], line.kinds[at + 1]
  if word == "." then
    return (rules.tables.weapon_words or {})[line.words[at - 1]] ~= nil or #line.texts[at - 1] == 1
  elseif word ~= ":" and word ~= "," and not (word == ";" and page.weapon_columns) then
    return false
  elseif kind ~= "word" then
    return true
  end
  local phrase, after = phrase_at(page.known, line, at + 1)
  local is_label = phrase ~= nil and LABELS[phrase.column] ~= nil and line.kinds[after] ~= "word"
  return is_label or word == "," and (from == 1 or line.words[from - 1] == '"') and page.weapon_columns ~= nil
end

return weapons
