-- Reading lists of spells, which may run across a line or down the page.

local notes = require("import/notes")
local tidy = require("import/tidy")
local titles = require("import/read-titles")
local vocabulary = require("import/vocabulary")

local phrase_at = vocabulary.phrase_at

local spells = {}

---@class SpellList
---@field magic string? "spirit", "rune" or "sorcery".
---@field runs_across boolean? It began on its heading's line, and so ends with a full stop.
---@field broken Finding? The last spell, if the line may have ended in the middle of its name.
---@field wraps boolean? The last line ended in a comma.
---@field count integer

local MOST_WORDS = 4
local MOST_POINTS = 20
local CASTING = { spirit = "spirit_magic", rune = "rune_magic" }
local NO_SPELL = { all = true, none = true, any = true, see = true, as = true, n = true, no = true, plus = true }
local KINDS = { spirit = "spirit", battle = "spirit", rune = "rune", divine = "rune", sorcery = "sorcery" }
local GROUPS = { common = true, special = true, associated = true, known = true }
-- A line with one of these stats may be printed in the middle of a list of spells.
local STATS_AMONG_SPELLS = { rune_points = true, mp = true, spirit_magic = true, rune_magic = true, other = true }
local AROUND_POINTS = { ["-"] = true, pt = true, pts = true, points = true, x = true }
local SEPARATORS = { [","] = true, [";"] = true, ["and"] = true, ["&"] = true }

local ROMAN = { I = 1, II = 2, III = 3, IV = 4, V = 5, VI = 6, VII = 7, VIII = 8 }

-- Older books give points as in "Shield II".
---@param line Line
---@param at integer
---@return integer?
local function roman(line, at)
  if line.kinds[at + 1] == "word" then
    return nil
  end
  return ROMAN[line.texts[at]]
end

-- Passes over what stands between a heading and its colon: "(POW x5)", or a chance such as "65%".
---@param line Line
---@param at integer
---@return integer? chance, integer after
function spells.read_casting(line, at)
  local words, chance = line.words, nil
  if line.kinds[at] == "percent" then
    return words[at], at + 1
  elseif words[at] == "(" then
    for last = at + 1, math.min(line.count, at + 20) do
      if words[last] == ")" then
        return chance, last + 1
      elseif (words[last] == "+" or words[last] == "-") and line.kinds[last + 1] ~= "word" then
        -- "Magic (+5%)" heads a category of skills. In "(55%-ENC)" a word follows the sign, and 55 is the chance.
        break
      elseif line.kinds[last] == "percent" or (line.kinds[last] == "number" and words[last + 2] == "enc") then
        chance = words[last]
      end
    end
  end
  return nil, at
end

-- Reads the points and the like that follow a spell's name.
---@param line Line
---@param at integer
---@param spell table
---@return integer after
local function read_figures(line, at, spell)
  local words, kinds, depth = line.words, line.kinds, 0
  while at <= line.count do
    local kind, word = kinds[at], words[at]
    if word == "(" then
      depth, spell.has_figures = depth + 1, true
    elseif word == ")" then
      depth, spell.has_figures = math.max(depth - 1, 0), true
    elseif kind == "number" or kind == "range" then
      spell.points, spell.has_figures = spell.points or word, true
    elseif roman(line, at) then
      spell.points, spell.has_figures = spell.points or roman(line, at), true
    elseif kind == "percent" then
      spell.skill = spell.skill or word
    elseif depth == 0 and not AROUND_POINTS[word] then
      break
    end
    at = at + 1
  end
  return at
end

---@param page Page
---@param line Line
---@param at integer
---@return table spell, integer after
local function read_item(page, line, at)
  local words, kinds, from, count = line.words, line.kinds, at, 0
  while (kinds[at] == "word" and not SEPARATORS[words[at]]) or (words[at] == "-" and kinds[at + 1] == "word") do
    if at > from and (line.gaps[at] > 1 or words[at] == "x" or roman(line, at)) then
      break
    end
    if kinds[at] == "word" then
      count = count + 1
    end
    at = at + 1
  end
  local spell = { kind = "spell", name = tidy.text(line, from, at - 1), words = count }
  local known = page.known.spells[spell.name:lower()]
  spell.is_known, spell.name = known ~= nil, known or spell.name
  spell.is_capital = line.texts[from] ~= words[from]
  return spell, read_figures(line, at, spell)
end

---@param list SpellList
---@param spell table
---@return boolean
local function is_spell(list, spell)
  if spell.words == 0 or spell.words > MOST_WORDS or (spell.points or 0) > MOST_POINTS then
    return false
  end
  return spell.is_known or not spell.skill or list.magic == "sorcery"
end

-- Whether a token begins something that is no spell: a heading, a stat, or the name of the next fighter.
---@param page Page
---@param line Line
---@param at integer
---@return boolean ends, string? stat
local function begins_other(page, line, at)
  local phrase, after = phrase_at(page.known, line, at)
  if not phrase then
    return false
  end
  local kind, word = line.kinds[after], line.words[after]
  local has_points = word == "(" and line.kinds[after + 1] == "number"
  local is_alone = at == 1 and kind ~= "word" and kind ~= "number" and not has_points
  if phrase.heading and (word == ":" or is_alone) then
    return true, phrase.stat
  elseif phrase.stat == "str" and line.words[at] ~= "str" then
    -- "Strength 2" is the spell, and "Strength 13" is the characteristic.
    return word == ":" or (kind == "number" and word > 4)
  elseif phrase.is_usual and kind ~= "word" and after <= line.count and word ~= "," and word ~= "." then
    return true, phrase.stat
  elseif at ~= 1 then
    return false
  end
  local is_location_row = phrase.locations ~= nil and kind ~= "word"
  return phrase.column == "name" or is_location_row or phrase.stat == "str"
end

---@param page Page
---@param line Line
---@param at integer
---@param list SpellList
---@return integer after
local function read_list(page, line, at, list)
  local words = line.words
  list.broken = nil
  while at <= line.count and words[at] ~= "." and not begins_other(page, line, at) do
    local spell, after = read_item(page, line, at)
    local phrase, following = phrase_at(page.known, line, after - 2)
    if words[after] == ":" and spell.words > 0 then
      if KINDS[words[at]] then
        list.magic = KINDS[words[at]]
      elseif list.count > 0 and not GROUPS[words[at]] and words[at - 1] ~= ";" then
        page.list = nil
        return at
      end
    elseif spell.words > 1 and phrase and phrase.stat == "str" and following < after and words[after - 2] == "str" then
      return at
    elseif is_spell(list, spell) and not NO_SPELL[words[at]] then
      spell.magic, list.count = list.magic, list.count + 1
      page.add(spell)
      list.broken = nil
      if after > line.count and not spell.has_figures and not spell.is_known then
        list.broken = spell
      end
    elseif spell.words > 0 and words[at] ~= "none" then
      local message = ("'%s', among the spells"):format(tidy.text(line, at, after - 1))
      page.add({ kind = "note", about = notes.LEFT_OUT, message = message })
    end
    at = math.max(after, at + 1)
  end
  local last = page.findings[#page.findings]
  if at > line.count and last and last.kind == "spell" and line.kinds[line.count] == "word" then
    list.broken = last
  end
  list.wraps = SEPARATORS[words[line.count]]
  if at <= line.count and list.runs_across then
    page.list = nil
  end
  return at
end

-- Reads what follows a heading on its own line.
---@param page Page
---@param line Line
---@param at integer
---@param casting integer?
---@return integer after
function spells.begin(page, line, at, casting)
  local magic = KINDS[page.section]
  if line.kinds[at] == "percent" then
    casting, at = line.words[at], at + 1
  end
  if casting and CASTING[magic] then
    page.add({ kind = "stat", key = CASTING[magic], value = casting })
  end
  page.magic = magic
  page.list = { magic = magic, runs_across = at <= line.count, count = 0 }
  return read_list(page, line, at, page.list)
end

-- A line such as "Common Rune Spells (RPs)" or "Spells in Mind".
---@param page Page
---@param line Line
---@return integer? after
local function read_subheading(page, line)
  local words, magic, has_spells, at = line.words, nil, false, 1
  if words[1] ~= "spells" and words[2] ~= "spells" and words[3] ~= "spells" and words[4] ~= "spells" then
    return nil
  end
  while line.kinds[at] == "word" and at <= 5 do
    magic = magic or KINDS[line.words[at]]
    has_spells, at = has_spells or line.words[at] == "spells", at + 1
  end
  if not has_spells then
    return nil
  end
  local casting, after = spells.read_casting(line, at)
  if line.words[after] == ":" then
    after = after + 1
  elseif after <= line.count then
    return nil
  end
  page.section = magic or page.magic or "spells"
  return spells.begin(page, line, after, casting)
end

-- Whether the first item on a line is one more spell of the list above it, and not a skill, a name or a sentence.
---@param line Line
---@param list SpellList
---@param spell table
---@param following integer The token after it.
---@return boolean
local function belongs_to_list(line, list, spell, following)
  local word, kind = line.words[following], line.kinds[following]
  local has_more_figures = following <= line.count and kind ~= "word" and kind ~= "mark"
  if not is_spell(list, spell) or has_more_figures then
    return false
  end
  -- After a list that seemed complete, "Zombie 1" is no spell.
  local is_alone = following > line.count and line.words[following - 1] ~= ")"
  if list.runs_across and not list.wraps and is_alone and not spell.is_known then
    return false
  elseif spell.is_known or spell.has_figures or list.wraps then
    return true
  end
  -- A list that runs down the page has a spell on each line, as far as a blank one.
  local is_expected = not list.runs_across and (list.count == 0 or not line.follows_gap)
  if line.follows_gap and not is_expected then
    return false
  elseif spell.skill or (is_expected and spell.is_capital) then
    return true
  end
  -- It may be the rest of a name that the last line broke off.
  local ends_item = word == "," or word == ":" or (word == "." and list.runs_across == true)
  return ends_item and list.broken ~= nil
end

-- Reads as much of a line as continues the current list.
---@param page Page
---@param line Line
---@return integer after
function spells.continue_list(page, line)
  local list = page.list
  local after = read_subheading(page, line)
  if after or not list or line.kinds[1] ~= "word" then
    return after or 1
  end
  local ends, stat = begins_other(page, line, 1)
  local spell, following = read_item(page, line, 1)
  local next_word = line.words[following]
  if ends or next_word == "@" or (next_word == ":" and not GROUPS[line.words[1]]) then
    local is_heading = following == line.count and next_word == ":"
    if list.runs_across or is_heading or (ends and not STATS_AMONG_SPELLS[stat]) then
      page.list = nil
    end
    return 1
  elseif not belongs_to_list(line, list, spell, following) then
    page.list = nil
    return 1
  end
  local broken, before = nil, #page.findings
  if list.runs_across and not line.follows_gap then
    broken = list.broken
  end
  after = read_list(page, line, 1, list)
  local first = page.findings[before + 1]
  if broken and first and first.kind == "spell" and not first.is_known then
    first.name = broken.name .. " " .. first.name
    first.name = page.known.spells[first.name:lower()] or first.name
    table.remove(page.findings, before)
  elseif first and first.kind == "spell" and #page.findings == before + 1 and not first.is_known and not list.wraps then
    -- It may yet turn out to be the next fighter's name.
    local title = titles.find(page, line, 1, line.count)
    if title then
      first.title, first.score = title.title, -1
      if line.follows_gap then
        first.score = 3
      end
    end
  end
  return after
end

-- A spell that the rules know, with a capital and its points, under no heading: "he casts Bladesharp 2".
---@param page Page
---@param line Line
---@param from integer
---@param at integer
---@return integer? after
function spells.read_without_heading(page, line, from, at)
  if line.kinds[at] ~= "number" or line.words[at] > MOST_POINTS or line.words[at] == 0 then
    return nil
  elseif line.kinds[at + 1] == "word" then
    return nil
  end
  local last = tidy.word_before(line, at)
  for first = math.max(from, last - 1), last do
    local has_capital = line.texts[first] ~= line.words[first]
    if has_capital and (first == from or line.texts[first - 1] == line.words[first - 1]) then
      local name = page.known.spells[tidy.text(line, first, last):lower()]
      if name then
        page.add({ kind = "spell", name = name, points = line.words[at], has_no_heading = true })
        return at + 1
      end
    end
  end
end

return spells
