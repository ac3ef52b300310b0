-- Collecting one fighter's findings, and saying which of them were passed over.

local notes = require("import/notes")
local rolls = require("import/dice")

local show = rolls.show

local gather = {}

-- A title with this score looks like a heading, so it may begin a fighter whose characteristics could not be read.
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

-- The first figure for a stat is kept, unless it was a doubtful one.
---@param block Block
---@param kept table<string, Finding>
---@param finding Finding
local function add_stat(block, kept, finding)
  local key = finding.key
  local earlier, dropped = kept[key], finding
  if not earlier or (earlier.is_doubtful and not finding.is_doubtful) then
    kept[key], dropped = finding, earlier
    block.stats[key], block.lines[key] = finding.value, finding.line
  end
  if dropped and show(dropped.value) ~= show(block.stats[key]) then
    local label = notes.label(key)
    local text = ("%s %s, since the block also has %s %s"):format(
      label,
      show(dropped.value),
      label,
      show(block.stats[key])
    )
    notes.left_out(block, dropped.line, text)
  elseif finding.assumed and not dropped then
    notes.assumed(block, finding.line, finding.assumed)
  end
end

---@param block Block
---@param unused [integer, integer][]
local function note_unused(block, unused)
  local ranges = {}
  for index, range in ipairs(unused) do
    if range[1] == range[2] then
      ranges[index] = tostring(range[1])
    else
      ranges[index] = range[1] .. "-" .. range[2]
    end
  end
  if not ranges[1] then
    return
  end
  local noun = "lines"
  if #unused == 1 and unused[1][1] == unused[1][2] then
    noun = "line"
  end
  notes.left_out(block, unused[1][1], ("%s %s, where nothing was read"):format(noun, notes.list(ranges)))
  block.notes[#block.notes].is_about_lines = true
end

---@param findings Finding[]
---@param extent Extent
---@return Block
function gather.block(findings, extent)
  local title = findings[extent.title] or {}
  local block = { name = title.title, line = title.line, stats = {}, lines = {} }
  block.locations, block.weapons, block.spells, block.notes = {}, {}, {}, {}
  local lists = { location = block.locations, weapon = block.weapons, spell = block.spells }
  local kept, unused, last_unused, last_creature, skills = {}, {}, nil, nil, {}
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
    elseif kind == "creature" and line ~= last_creature then
      notes.left_out(block, line, ("%s, who has too few figures to be a fighter"):format(finding.name or "someone"))
      last_creature = line
    elseif kind == "unused" or (kind == "title" and finding ~= title and not finding.is_inline) then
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
  if extent.runner_up then
    notes.assumed(block, block.line, ("this is the name, and not '%s'"):format(extent.runner_up.title))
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
