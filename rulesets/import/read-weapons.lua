-- Reading a weapon: a name and the figures after it, in a table, a sentence or a list of skills.

local cells = require("import/read-cells")
local rolls = require("import/dice")
local tidy = require("import/tidy")
local vocabulary = require("import/vocabulary")

local phrase_at = vocabulary.phrase_at

local weapons = {}

local FILLERS, HIGHEST_SR, LABELS = cells.FILLERS, cells.HIGHEST_SR, cells.LABELS
local MOST_WORDS = 5
local MOST_CARRIED = 12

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
  while last > from and (FILLERS[words[last]] or (line.kinds[last] == "mark" and words[last] ~= ")")) do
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
    local may_begin = first == from or (line.kinds[first - 1] == "word" and line.texts[first - 1] == before)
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

-- A table that is copied from a PDF may lose its spaces: "Lance701D10+1+3D6510".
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
local function join_split_name(page, weapon)
  local above = page.findings[#page.findings]
  if above and above.kind == "title" and page.identify(above.title .. " " .. weapon.name) then
    weapon.name = table.remove(page.findings).title .. " " .. weapon.name
  end
end

-- Whether it has more than a skill, and so is a weapon whatever it is called.
---@param weapon table
---@return boolean
local function has_weapon_figures(weapon)
  if weapon.damage or (weapon.in_table and weapon.hp) then
    return true
  end
  return weapon.sr ~= nil and weapon.sr <= 2 * HIGHEST_SR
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
    if from <= 1 then
      page.weapon_columns = nil
    end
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
  local figures, after = cells.gather(page, line, at)
  local weapon = { kind = "weapon", in_table = columns ~= nil and #figures > 1, shoots = page.section == "missiles" }
  if weapon.in_table then
    cells.place_by_columns(weapon, figures, columns --[[@as string[] ]])
  else
    cells.place_by_form(weapon, figures)
  end
  local has_skill = weapon.skill or weapon.parry
  if weapon.damage and weapon.damage[1][2] == 100 then
    -- A D100 is a roll to make, and never damage.
    return nil
  elseif weapon.guessed and weapon.guessed[1] == "skill" and not (weapon_word or weapon.sr) then
    return nil
  end
  local is_row = has_skill and has_weapon_figures(weapon)
  local is_named = weapon_word and (has_skill or weapon.damage)
  if not (is_row or is_named) then
    return nil
  end
  local first, after_article
  if not weapon.in_table then
    first, after_article = start_of_name(page, line, from, last)
  end
  local is_kind = weapon_word == last and has_skill and (page.known.weapon_flags[line.words[last]] or last - from < 3)
  if is_kind and (weapon.parry or weapon.hp) then
    is_row = true
  end
  if not (first or is_row or is_kind or weapon.in_table) then
    return nil
  end
  first = first or after_article or from
  if last - first > 3 * MOST_WORDS then
    return nil
  end
  weapon.name, weapon.is_skill = tidy.text(line, first, last), not (is_row or weapon.damage or weapon.in_table)
  -- As in "3 javelins".
  if kinds[first - 1] == "number" and weapon.name:sub(-1) == "s" and not weapon.in_table then
    local count = line.words[first - 1]
    if count > 1 and count <= MOST_CARRIED then
      weapon.count = count
    end
  end
  if weapon.in_table and first == 1 then
    join_split_name(page, weapon)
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
  if phrase and LABELS[phrase.column] and line.kinds[after] ~= "word" then
    return true
  end
  return word == "," and (from == 1 or line.words[from - 1] == '"') and page.weapon_columns ~= nil
end

return weapons
