-- A block's spells, as entries.

local notes = require("import/notes")

local spells = {}

-- The points that a spell has when a fight gives it none.
---@param usual table Its entry in the table of spells.
---@return integer?
local function usual_points(usual)
  local points = usual.mp or usual.points
  if not points and usual.rune then
    return usual.least_rune_points or 1
  end
  return points
end

---@param importing Importing
---@param block Block
---@return Entry[]
function spells.entries(importing, block)
  local entries, by_name, assumed_spirit = {}, {}, {}
  for _, spell in ipairs(block.spells) do
    local key = importing.language.key(spell.name)
    local name = importing.known.spells[key] or spell.name
    local usual, points = (rules.tables.spells or {})[name], spell.points
    if points == 0 then
      points = nil
    end
    local entry = { keyword = "spell", name = name, line = spell.line, stats = { skill = spell.skill, id = spell.id } }
    if not usual then
      entry.stats[spell.magic or "spirit"], entry.stats.points = true, points
      if not (spell.magic or by_name[key]) then
        assumed_spirit[#assumed_spirit + 1] = name
      end
    elseif points ~= usual_points(usual) then
      -- "Heal 2" is written only if no colon follows, since in "Heal 2: skill 60" the number would be part of the name.
      if spell.skill or spell.id then
        entry.stats.points = points
      else
        entry.points = points
      end
    end
    if usual and spell.magic and not usual[spell.magic] then
      local text = "%s is the spell in the table, though the block has it as %s magic"
      notes.assumed(block, spell.line, text:format(name, spell.magic))
    end
    if spell.has_no_heading then
      notes.assumed(block, spell.line, ("he knows %s, though it is under no heading of spells"):format(name))
    end
    local earlier = by_name[key]
    if not earlier then
      entries[#entries + 1], by_name[key] = entry, spell
    elseif points and points ~= earlier.points then
      notes.left_out(block, spell.line, ("%s %d, since the block has that spell already"):format(name, points))
    end
  end
  if assumed_spirit[1] then
    notes.assumed(block, block.spells[1].line, "these are spirit magic: " .. notes.list(assumed_spirit))
  end
  return entries
end

return spells
