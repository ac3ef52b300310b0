-- A block's spells, as entries.

local notes = require("import/notes")

local spells = {}

---@param importing Importing
---@param block Block
---@return Entry[]
function spells.settle(importing, block)
  local entries, by_name, unsorted = {}, {}, {}
  for _, spell in ipairs(block.spells) do
    local key = importing.language.key(spell.name)
    local name = importing.known.spells[key] or spell.name
    local usual, points = (rules.tables.spells or {})[name], spell.points ~= 0 and spell.points or nil
    local entry = { keyword = "spell", name = name, line = spell.line, stats = { skill = spell.skill, id = spell.id } }
    if not usual then
      entry.stats[spell.magic or "spirit"], entry.stats.points = true, points
      unsorted[#unsorted + 1] = not (spell.magic or by_name[key]) and name or nil
    elseif points ~= (usual.mp or usual.points or usual.rune and 1) then
      -- Before a colon, a number would be part of the name.
      local holder = (spell.skill or spell.id) and entry.stats or entry
      holder.points = points
    end
    if usual and spell.magic and not usual[spell.magic] then
      local text = "%s is the spell in the table, though the block has it as %s magic"
      notes.assumed(block, spell.line, text:format(name, spell.magic))
    end
    if spell.is_loose then
      notes.assumed(block, spell.line, ("he knows %s, though it is under no heading of spells"):format(name))
    end
    local earlier = by_name[key]
    if not earlier then
      entries[#entries + 1], by_name[key] = entry, spell
    elseif points and points ~= earlier.points then
      notes.left_out(block, spell.line, ("%s %d, since the block has that spell already"):format(name, points))
    end
  end
  if unsorted[1] then
    notes.assumed(block, block.spells[1].line, "these are spirit magic: " .. notes.list(unsorted))
  end
  return entries
end

return spells
