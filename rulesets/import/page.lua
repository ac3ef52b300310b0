-- Reading a page of text into findings: a stat, a weapon, a title, and so on, in the order that they come.
-- import/blocks then divides those among the fighters.
--
-- No layout is recognised as a whole. Each line is read from left to right, and each reader takes what it knows.

local columns = require("import/read-columns")
local locations = require("import/read-locations")
local spells = require("import/read-spells")
local stats = require("import/read-stats")
local tidy = require("import/tidy")
local titles = require("import/read-titles")
local vocabulary = require("import/vocabulary")
local weapons = require("import/read-weapons")

local phrase_at = vocabulary.phrase_at

local pages = {}

---@class Finding
---@field kind "title"|"stat"|"location"|"weapon"|"spell"|"armour"|"skill"|"note"|"creature"|"unused"
---@field line integer?
---@field is_doubtful boolean? A stat that may be about something else, and so gives way to another figure.
---@field [string] any Those of its kind, which docs/reference/import.md lists.

---@class Page
---@field known Vocabulary
---@field findings Finding[]
---@field add fun(finding: Finding) Adds one for the current line.
---@field layouts (fun(line: Line, page: Page): boolean?)[] The ruleset's own.
---@field identify fun(name: string): string?
---@field number integer The current line.
---@field section string? What the last heading said.
---@field magic string? The kind that the last heading of spells named.
---@field list SpellList?
---@field weapon_columns string[]?
---@field location_columns string[]?
---@field roster string[]? The stats that head a table with a fighter in each row.
---@field refusal { line: integer, message: string }?

local ENDS_NAME = { [","] = true, [";"] = true, ["."] = true, ["!"] = true, ["?"] = true, [":"] = true }
local MOST_WORDS_SHOWN = 4
local SPELL_SECTIONS = { spirit = true, rune = true, sorcery = true, spells = true }

---@param known Vocabulary
---@param identify fun(name: string): string?
---@return Page
function pages.new(known, identify)
  local findings, layouts = {}, {}
  for _, layout in pairs(rules.tables.import_layouts or {}) do
    layouts[#layouts + 1] = layout
  end
  local page = { known = known, identify = identify, findings = findings, layouts = layouts, number = 0 }
  function page.add(finding)
    finding.line = page.number
    findings[#findings + 1] = finding
  end
  return page
end

---@param page Page
---@param line Line
local function add_unused(page, line)
  local last = page.findings[#page.findings]
  if last and last.kind == "unused" then
    last.last_line = line.last
  else
    page.add({ kind = "unused", last_line = line.last })
  end
end

---@param page Page
---@param line Line
---@param at integer
---@param after integer
---@param section string
---@return integer? after
local function read_heading(page, line, at, after, section)
  local words = line.words
  local casting
  if SPELL_SECTIONS[section] then
    casting, after = spells.read_casting(line, after)
  end
  -- A spreadsheet has "Name" in one cell and the name in the next. If another label is there, it heads a table.
  local is_cell = section == "name" and at == 1 and (words[after] == "," or (line.gaps[after] or 0) > 1)
  if is_cell and words[after] == "," then
    after = after + 1
  end
  if is_cell and phrase_at(page.known, line, after) then
    return nil
  elseif words[after] == ":" then
    after = after + 1
  elseif is_cell then
    page.list = nil
  elseif at > 1 then
    return nil
  elseif after <= line.count and not casting then
    -- With no colon, a heading has its line to itself, except that spells may follow in the next cell.
    if not (SPELL_SECTIONS[section] and line.gaps[after] > 1) then
      return nil
    end
  end
  page.section, page.list, page.weapon_columns = section, nil, nil
  if section == "name" or section == "companion" then
    return titles.read_labelled(page, line, at, after)
  elseif section == "armour" then
    return locations.read_armour(page, line, after)
  elseif SPELL_SECTIONS[section] then
    return spells.begin(page, line, after, casting)
  elseif section == "gear" then
    -- Equipment is skipped, so that "a POW 12 crystal" is not his POW. But one with a percentage may be a weapon.
    while after <= line.count and words[after] ~= "." do
      if line.kinds[after] == "percent" then
        return at + 1
      end
      after = after + 1
    end
  end
  return after
end

-- Reads what a known phrase begins.
---@param page Page
---@param line Line
---@param at integer
---@param from integer? Where the words just before it began.
---@param free integer The first token after the last thing read.
---@return integer? after
local function read_phrase(page, line, at, from, free)
  local phrase, after = phrase_at(page.known, line, at)
  if not phrase then
    return nil
  end
  local read
  if phrase.column or phrase.heading then
    read = columns.read(page, line, at, phrase, after)
  end
  if not read and phrase.column and from then
    read = weapons.read(page, line, from, at)
  end
  if not read and phrase.locations then
    read = locations.read(page, line, after, phrase.locations)
  end
  -- "Spirit Magic" and "Armour:" are stats as well as headings, and are tried as headings first.
  local is_heading_first = SPELL_SECTIONS[phrase.heading] or (phrase.heading == "armour" and line.words[after] == ":")
  if not read and is_heading_first then
    read = read_heading(page, line, at, after, phrase.heading)
  end
  if not read and phrase.stat then
    read = stats.read(page, line, at, after, phrase.stat, free)
  end
  if not read and phrase.heading and not is_heading_first then
    read = read_heading(page, line, at, after, phrase.heading)
  end
  return read
end

-- Other skills are named only if their line is not left out whole.
---@param page Page
---@param line Line
---@param skills [integer, integer][]
local function add_skills(page, line, skills)
  for position = 1, #skills do
    page.add({ kind = "skill", name = tidy.text(line, skills[position][1], skills[position][2]) })
    skills[position] = nil
  end
end

-- A percentage that nothing else has a use for.
---@param page Page
---@param line Line
---@param from integer?
---@param at integer
---@param skills [integer, integer][]
local function read_skill(page, line, from, at, skills)
  if page.section == "spirit_combat" and line.words[from] == "attack" then
    page.add({ kind = "stat", key = "spirit_combat", value = line.words[at] })
  elseif from and line.words[at - 1] ~= "+" and line.words[at - 1] ~= "-" then
    skills[#skills + 1] = { from, at }
  end
end

---@param page Page
---@param line Line
---@param at integer
---@param skills [integer, integer][] Gains where each other skill's name and figure are.
---@param other_figures [integer, integer][] Likewise gains any other figure that words lead up to, such as "POT 12".
---@return boolean is_known Whether any of it meant anything.
local function scan(page, line, at, skills, other_figures)
  local words, kinds, phrases = line.words, line.kinds, page.known.phrases
  local from, free, is_known, before = nil, at, at > 1, #page.findings
  while at <= line.count do
    local kind, after = kinds[at], nil
    if kind == "word" then
      if phrases[words[at]] then
        after = read_phrase(page, line, at, from, free)
      end
      from = from or at
    elseif kind ~= "mark" then
      after = stats.read_value_first(page, line, at, from)
      if from and not after then
        after = weapons.read(page, line, from, at)
          or spells.read_without_heading(page, line, from, at)
          or locations.read_unknown(page, line, from, at)
      end
      if kind == "percent" and not after then
        read_skill(page, line, from, at, skills)
        from, free = nil, at + 1
      elseif kind ~= "number" or words[at + 1] ~= ")" then
        if from and not after and kind ~= "blank" then
          other_figures[#other_figures + 1] = { math.max(from, at - MOST_WORDS_SHOWN), at }
        end
        from = nil
      end
    elseif words[at] == "." and skills[1] and #page.findings > before then
      add_skills(page, line, skills)
      from = nil
    elseif ENDS_NAME[words[at]] and from and not weapons.name_goes_on(page, line, from, at) then
      from = nil
    end
    if after then
      at, from, free, is_known = after, nil, after, true
    else
      at = at + 1
    end
  end
  return is_known
end

---@param page Page
---@param line Line
function pages.read(page, line)
  local before = #page.findings
  page.number = line.number
  for position = 1, #page.layouts do
    if page.layouts[position](line, page) then
      return
    end
  end
  if page.roster and stats.read_roster_row(page, line) then
    return
  end
  local skills, other_figures = {}, {}
  local is_known = scan(page, line, spells.continue_list(page, line), skills, other_figures)
  if #page.findings > before then
    titles.read_inline(page, line, before)
    add_skills(page, line, skills)
    add_skills(page, line, other_figures)
  elseif skills[1] then
    add_unused(page, line)
  elseif is_known and page.section ~= "other" and page.section ~= "gear" then
    return
  elseif is_known or not titles.read(page, line) then
    add_unused(page, line)
  end
end

return pages
