-- Importing stat blocks. The engine lays this over a ruleset only when something is imported.
--
-- 1. Markup is taken out of each line (tidy), and lines that the paste broke up are joined (join).
-- 2. Each line is read into findings: a stat, a weapon, a possible name, and so on (page, read-*).
-- 3. The findings are divided among the fighters (blocks, gather).
-- 4. Each fighter's figures are compared with what the rules give (editions, fighter, locations, weapon-*, spells).
-- 5. What the rules would not give by themselves is written as the lines of a fight (write).

local blocks = require("import/blocks")
local editions = require("import/editions")
local figures = require("import/weapon-figures")
local fighter = require("import/fighter")
local foundry = require("import/foundry")
local gather = require("import/gather")
local join = require("import/join")
local kinds = require("import/weapon-kinds")
local locations = require("import/locations")
local names = require("common/weapon-names")
local notes = require("import/notes")
local pages = require("import/page")
local spells = require("import/spells")
local tidy = require("import/tidy")
local vocabulary = require("import/vocabulary")
local write = require("import/write")

---@class Language The engine's functions for text.
---@field split fun(text: string): Line
---@field key fun(name: string): string Two names with one key are the same name in a fight.
---@field is_plain fun(name: string): boolean Whether a fighter of that name needs no quotes.

---@class Importing
---@field language Language
---@field known Vocabulary
---@field identify fun(name: string): string?
---@field gear_name fun(name: string): string As a line must have it.
---@field dice fun(text: string): PrintedDice?
---@field bodies table<string, string[]>
---@field names table<string, integer> Those that fighters have.
---@field ids table<string, boolean>

---@class Written
---@field name string? Nothing, for a part of the text that makes no fighter.
---@field lines string[]
---@field notes ImportNote[]

-- Each function refuses the text by giving a line, or nothing, and then the reason.
---@class Importer
---@field heading string
---@field read_line fun(line: Line): integer?, string?
---@field read_json fun(value: any): integer?, string?
---@field write_next fun(): Written|integer|nil, string? It gives nothing when the text is done, and another may begin.

-- These keep the work for one fighter within a script's fuel, and a table within its keys.
local MOST_FINDINGS = 5000
local MOST_WEAPONS = 100
local MOST_CACHED = 10000

local NO_FIGHTER = "no fighter was found; a stat block needs characteristics, as in 'STR 13 DEX 11', "
  .. "or hit points and a weapon"

-- Keeps a function's results, since a page has the same few weapons and spells again and again.
---@generic T
---@param work fun(text: string): T
---@return fun(text: string): T
local function cached(work)
  local results, count = {}, 0
  return function(text)
    local result = results[text]
    if result == nil then
      if count == MOST_CACHED then
        results, count = {}, 0
      end
      -- A table cannot hold nil, so false stands for it.
      result = work(text) or false
      results[text], count = result, count + 1
    end
    if result then
      return result
    end
    return nil
  end
end

---@param block Block
---@return boolean
local function is_fighter(block)
  local stats, count = block.stats, 0
  for _, key in ipairs({ "str", "con", "siz", "dex", "int", "pow", "cha", "app", "hp" }) do
    if stats[key] then
      count = count + 1
    end
  end
  local weapon = block.weapons[1]
  if count > 1 or block.is_rqg then
    return true
  elseif count == 1 and (weapon or block.locations[1]) then
    return true
  elseif not block.name then
    return false
  elseif weapon and not weapon.is_skill then
    return true
  end
  -- A name, hit points and any one other stat.
  return stats.hp ~= nil and next(stats, next(stats)) ~= nil
end

-- An id must find one thing, and a copy of an actor keeps the ids of its items.
---@param importing Importing
---@param block Block
---@param entry Entry
local function keep_id_if_new(importing, block, entry)
  local id = entry.stats.id
  if id and entry.keyword == "fighter" and importing.ids[id] then
    notes.left_out(block, nil, "the id, which an earlier fighter has")
    entry.stats.id = nil
  elseif id and entry.keyword == "fighter" then
    importing.ids[id] = true
  end
end

---@param importing Importing
---@param block Block
---@return Written
local function write_block(importing, block)
  local language = importing.language
  local name = write.unique_name(language, importing.names, block.name or "Unnamed")
  if not block.name then
    notes.assumed(block, block.line, "no name was found, so this one stands in")
  elseif name ~= block.name then
    notes.assumed(block, block.line, "the name is changed, since it was taken or too long")
  end
  editions.convert(block)
  local derived = fighter.derive_stats(importing, block)
  foundry.note_losses(block, derived)
  local groups = {
    { { keyword = "fighter", name = name, stats = block.stats, line = block.line } },
    locations.entries(block, derived, importing.bodies),
    figures.entries(block, kinds.classify(importing, block, derived), derived),
    spells.entries(importing, block),
  }
  local lines = { "" }
  for _, entries in ipairs(groups) do
    local taken = {}
    for _, entry in ipairs(entries) do
      local may_clash = entries[2] ~= nil and entry.keyword ~= "location"
      if may_clash or #entry.name > 60 then
        entry.name = write.unique_name(language, taken, entry.name)
      end
      keep_id_if_new(importing, block, entry)
      lines[#lines + 1] = write.entry(importing, block, entry)
    end
  end
  for _, note in ipairs(block.notes) do
    if note.kind == notes.LEFT_OUT and not note.is_about_lines then
      lines[#lines + 1] = write.comment(note)
    end
  end
  return { name = name, lines = lines, notes = block.notes }
end

---@param language Language
---@param stack string
---@return Importer
local function new_importer(language, stack)
  local known, identify = vocabulary.new(language), cached(names.identify)
  language.key = cached(language.key)
  ---@type Importing
  local importing = {
    language = language,
    known = known,
    identify = identify,
    gear_name = cached(function(name)
      return write.name(language, name, false)
    end),
    dice = cached(function(text)
      return tidy.dice(language, text)
    end),
    bodies = locations.list_bodies(),
    names = {},
    ids = {},
  }
  local page, previous, actors, first, written = pages.new(known, identify), nil, {}, 1, 0
  local importer = { heading = write.rules_line(stack) }

  function importer.read_line(line)
    tidy.line(line)
    if line.count > 0 and not join.lines(known, previous, line) then
      if previous then
        pages.read(page, previous)
      end
      previous = line
    end
    if page.refusal then
      return page.refusal.line, page.refusal.message
    end
  end

  function importer.read_json(value)
    local actor = foundry.read(importing, value)
    if not actor then
      return nil, "this is JSON, but no actor from Foundry VTT's RQG system, since it has no system.characteristics"
    end
    actors[#actors + 1] = actor
  end

  ---@return Block?
  local function next_block()
    if previous then
      pages.read(page, previous)
      previous = nil
    end
    if actors[1] then
      first = first + 1
      return actors[first - 1]
    elseif first <= #page.findings then
      local extent = blocks.extent(page.findings, first, MOST_FINDINGS)
      first = extent.last + 1
      return gather.block(page.findings, extent)
    end
  end

  function importer.write_next()
    local block = next_block()
    if page.refusal then
      return page.refusal.line, page.refusal.message
    elseif not block and written == 0 then
      return nil, NO_FIGHTER
    elseif not block then
      page, actors, first, written = pages.new(known, identify), {}, 1, 0
      return nil
    elseif #block.weapons > MOST_WEAPONS or #block.spells + #block.locations > MOST_FINDINGS then
      return block.line, "this has more gear than one fighter can; each block needs its characteristics"
    elseif is_fighter(block) then
      written = written + 1
      return write_block(importing, block)
    end
    local message = "the text from here to the next fighter, which has too little to make one"
    return { lines = {}, notes = { { kind = notes.LEFT_OUT, line = block.line, message = message } } }
  end

  return importer
end

---@type Ruleset
return {
  procedures = { new_importer = { help = "Begins an import of stat blocks.", run = new_importer } },
}
