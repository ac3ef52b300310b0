-- A fighter's body, armour and hit locations. A location gets a line only if it differs from what the rules give it.

local notes = require("import/notes")

local locations = {}

-- A block does not name its body, so it is the one that has most of the printed locations. Of several, it is the
-- humanoid, or else the one with the fewest others.
---@param found table<string, table>
---@param bodies table<string, string[]> The names of each one's locations.
---@return string
local function choose_body(found, bodies)
  local best, highest = "humanoid", 0
  for body, names in pairs(bodies) do
    local score = 0
    for _, name in ipairs(names) do
      if found[name] then
        score = score + 1000
      end
    end
    if body ~= "humanoid" then
      score = score - #names
    end
    if score > highest then
      best, highest = body, score
    end
  end
  return best
end

-- The names of each body's locations, in the order of the die.
---@return table<string, string[]>
function locations.list_bodies()
  local bodies = {}
  for body, by_roll in pairs(rules.tables.bodies or {}) do
    local names = {}
    for _, name in ipairs(by_roll) do
      if not names[name] then
        names[#names + 1], names[name] = name, true
      end
    end
    bodies[body] = names
  end
  return bodies
end

-- Gives the locations the armour that was described in words, where no table does.
---@param block Block
---@param found table<string, table>
local function apply_description(block, found)
  local described, used, unused = block.armour, false, false
  if not described then
    return
  end
  for _, location in pairs(found) do
    if location.armour then
      return
    end
  end
  for _, piece in ipairs(described.pieces) do
    if piece.points and not piece.covers[1] and not block.stats.armour then
      block.stats.armour, used = math.min(piece.points, 1000), true
    elseif piece.points and piece.covers[1] then
      for _, name in ipairs(piece.covers) do
        found[name] = found[name] or {}
        found[name].armour, used = math.max(piece.points, found[name].armour or 0), true
      end
    else
      unused = true
    end
  end
  if used then
    notes.assumed(block, described.line, ("what each piece covers in '%s'"):format(described.text))
  end
  if unused then
    notes.left_out(block, described.line, ("armour that has no points in '%s'"):format(described.text))
  end
end

-- On one who has no legs or arms, "body" is a location of its own, and not the chest and the abdomen.
---@param found table<string, table>
local function find_plain_body(found)
  for name in pairs(found) do
    if name ~= "chest" and name ~= "abdomen" and name ~= "head" and name ~= "tail" then
      return
    end
  end
  local is_one_row = found.chest and found.abdomen and found.chest.line == found.abdomen.line
  if is_one_row and rules.tables.locations.body and (found.tail or not found.head) then
    found.body, found.chest, found.abdomen = found.chest, nil, nil
  end
end

---@param block Block
---@return table<string, table>
local function merge_rows(block)
  local found = {}
  for _, row in ipairs(block.locations) do
    local kept = found[row.name] or { line = row.line }
    found[row.name] = kept
    kept.armour, kept.hp = kept.armour or row.armour, kept.hp or row.hp
    if (row.armour or kept.armour) ~= kept.armour or (row.hp or kept.hp) ~= kept.hp then
      notes.left_out(block, row.line, ("a second set of figures for the %s"):format(row.name))
    end
  end
  find_plain_body(found)
  return found
end

-- The fighter's own armour is what most of his locations have.
---@param block Block
---@param found table<string, table>
---@param names string[]
local function set_common_armour(block, found, names)
  local otherwise, counts, best = block.stats.armour or 0, {}, nil
  for _, name in ipairs(names) do
    found[name] = found[name] or {}
    local armour = math.min(found[name].armour or otherwise, 1000)
    found[name].armour, counts[armour] = armour, (counts[armour] or 0) + 1
    if not best or counts[armour] > counts[best] then
      best = armour
    end
  end
  if best == 0 then
    best = nil
  end
  block.stats.armour = best
end

---@param block Block
---@param found table<string, table>
---@param body string
---@param names table Those of the body's locations.
local function note_lacking(block, found, body, names)
  local lacking = {}
  for name in pairs(found) do
    if not names[name] then
      lacking[#lacking + 1] = name
    end
  end
  if lacking[1] then
    notes.left_out(block, found[lacking[1]].line, ("locations that a %s lacks: %s"):format(body, notes.list(lacking)))
  end
end

---@param block Block
---@param found table<string, table>
---@param body string
---@param names string[] Those of the body's locations.
local function note_unprinted(block, found, body, names)
  local unprinted = {}
  for _, name in ipairs(names) do
    if not found[name] then
      unprinted[#unprinted + 1] = name
    end
  end
  if unprinted[1] and block.locations[1] then
    local text = ("the body is %s, which also has: %s"):format(body, notes.list(unprinted))
    notes.assumed(block, block.locations[1].line, text)
  end
end

-- By location, the armour that is not the fighter's own, and the hit points that are not the usual share of his.
---@param block Block
---@param derived Derived
---@param found table<string, table>
---@param names string[]
---@return table<string, table>
local function unusual_stats(block, derived, found, names)
  local by_name, differences, share = {}, {}, rules.procedures.location_points
  local own_parts = (rules.tables.body_parts or {})[block.stats.body] or {}
  for _, name in ipairs(names) do
    local location, stats, usual = found[name], {}, nil
    local size = (own_parts[name] or rules.tables.locations[name]).size
    if size == "whole" then
      usual = derived.hp
    elseif derived.hp and share then
      usual = share(derived.hp, size)
    end
    if location.armour ~= (block.stats.armour or 0) then
      stats.armour = location.armour
    end
    if location.hp ~= usual and location.hp ~= 0 then
      stats.hp = location.hp
    end
    if stats.hp and usual then
      differences[#differences + 1] = ("%s %d, not %d"):format(name, stats.hp, usual)
    end
    by_name[name] = stats
  end
  if differences[1] then
    local text = "hit points that are not the usual share: " .. table.concat(differences, "; ")
    notes.differs(block, block.locations[1].line, text)
  end
  return by_name
end

-- Two limbs with the same figures are written as one line.
local PAIRS = {
  ["right leg"] = { left = "left leg", both = "legs" },
  ["right arm"] = { left = "left arm", both = "arms" },
}

---@param block Block
---@param derived Derived
---@param bodies table<string, string[]>
---@return Entry[]
function locations.entries(block, derived, bodies)
  local found, entries = merge_rows(block), {}
  apply_description(block, found)
  if not next(found) then
    return entries
  end
  local body = choose_body(found, bodies)
  local names = bodies[body] or {}
  note_lacking(block, found, body, names)
  block.stats.body = nil
  if body ~= "humanoid" then
    block.stats.body = body
    note_unprinted(block, found, body, names)
  end
  set_common_armour(block, found, names)
  local by_name = unusual_stats(block, derived, found, names)
  for _, name in ipairs(names) do
    local stats, pair = by_name[name], PAIRS[name]
    local left = pair and by_name[pair.left]
    if left and left.armour == stats.armour and left.hp == stats.hp then
      name, by_name[pair.left] = pair.both, {}
    end
    if (stats.armour or stats.hp) and rules.stats.location then
      entries[#entries + 1] = { keyword = "location", name = name, stats = stats }
    end
  end
  return entries
end

return locations
