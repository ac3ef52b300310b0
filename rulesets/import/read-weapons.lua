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
  local figures, after = cells.gather(page, line, at)
  local weapon = { kind = "weapon", in_table = columns ~= nil and #figures > 1, shoots = page.section == "missiles" }
  if weapon.in_table then
    cells.place_by_columns(weapon, figures, columns --[[@as string[] ]])
  else
    cells.place_by_look(weapon, figures)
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
  -- As in "3 javelins".
  local count = kinds[first - 1] == "number" and line.words[first - 1]
  if count and count > 1 and count <= MOST_CARRIED and weapon.name:sub(-1) == "s" and not weapon.in_table then
    weapon.count = count
  end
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
