-- Collecting one fighter's findings, and saying which of them were passed over.

local notes = require("import/notes")
local rolls = require("import/dice")

local gather = {}

-- A title that stands out this much may begin a fighter whose characteristics could not be read.
local HEADING_SCORE = 4

---@class Block All that a text says of one fighter.
---@field name string?
---@field line integer?
---@field stats table<string, any>
---@field lines table<string, integer> Where each stat was.
---@field locations Finding[]
---@field armour Finding? As it was described.
---@field weapons Finding[]
---@field spells Finding[]
---@field notes ImportNote[]
---@field is_rqg boolean? It is known to be for RQ:G.
---@field hp_now integer?
---@field mp_now integer?

---@param value any
---@return string
local function show(value)
  if type(value) == "table" then
    return rolls.text(value)
  end
  return tostring(value)
end

-- The first figure for a stat is kept, unless it was a doubtful one.
---@param block Block
---@param kept table<string, Finding>
---@param finding Finding
local function add_stat(block, kept, finding)
  local key = finding.key
  local earlier, loser = kept[key], finding
  if not earlier or earlier.weak and not finding.weak then
    kept[key], loser = finding, earlier
    block.stats[key], block.lines[key] = finding.value, finding.line
  end
  if loser and show(loser.value) ~= show(block.stats[key]) then
    local label = notes.label(key)
    local text = ("%s %s, since the block also has %s %s"):format(
      label,
      show(loser.value),
      label,
      show(block.stats[key])
    )
    notes.left_out(block, loser.line, text)
  elseif finding.assumed and not loser then
    notes.assumed(block, finding.line, finding.assumed)
  end
end

---@param block Block
---@param unused [integer, integer][]
local function note_unused(block, unused)
  local ranges = {}
  for index, range in ipairs(unused) do
    ranges[index] = range[1] == range[2] and tostring(range[1]) or range[1] .. "-" .. range[2]
  end
  if ranges[1] then
    local noun = (ranges[2] or unused[1][1] ~= unused[1][2]) and "lines" or "line"
    notes.left_out(block, unused[1][1], ("%s %s, where nothing was read"):format(noun, notes.list(ranges)))
    block.notes[#block.notes].is_of_lines = true
  end
end

---@param findings Finding[]
---@param extent Extent
---@return Block
function gather.block(findings, extent)
  local title = findings[extent.title] or {}
  local block = { name = title.title, line = title.line, stats = {}, lines = {} }
  block.locations, block.weapons, block.spells, block.notes = {}, {}, {}, {}
  local lists = { location = block.locations, weapon = block.weapons, spell = block.spells }
  local kept, unused, last_unused, last_aside, skills = {}, {}, nil, nil, {}
  local heading
  for index = extent.first, extent.last do
    local finding = findings[index]
    local kind, line = finding.kind, finding.line
    if kind == "stat" then
      add_stat(block, kept, finding)
    elseif lists[kind] and finding ~= title then
      table.insert(lists[kind], finding)
    elseif kind == "armour" then
      block.armour = finding
    elseif kind == "skill" then
      skills[#skills + 1] = finding.name
    elseif kind == "note" then
      table.insert(block.notes, { kind = finding.about or notes.LEFT_OUT, line = line, message = finding.message })
    elseif kind == "aside" and line ~= last_aside then
      notes.left_out(block, line, ("%s, who has too few figures to be a fighter"):format(finding.name or "someone"))
      last_aside = line
    elseif kind == "unused" or kind == "title" and finding ~= title and not finding.is_run_in then
      if last_unused ~= index - 1 then
        unused[#unused + 1] = { line }
      end
      unused[#unused][2], last_unused = finding.last_line or line, index
    end
    if kind == "title" and finding.score >= HEADING_SCORE and index > (extent.title or extent.first) then
      heading = finding
    elseif heading and (kind == "stat" or kind == "weapon") then
      notes.assumed(block, heading.line, ("what follows '%s' is still about this fighter"):format(heading.title))
      heading = nil
    end
    if kind ~= "unused" and kind ~= "title" then
      block.line = block.line or line
    end
  end
  if title.rest then
    notes.left_out(block, block.line, ("'%s', after the name"):format(title.rest))
  end
  if extent.rival then
    notes.assumed(block, block.line, ("this is the name, and not '%s'"):format(extent.rival.title))
  end
  if title.is_companion then
    notes.assumed(block, block.line, "this is a fighter of its own, and all that follows down to the next is about it")
  end
  if skills[1] then
    notes.left_out(block, block.line, notes.list(skills))
  end
  note_unused(block, unused)
  return block
end

return gather
