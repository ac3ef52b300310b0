-- A fighter's own stats, and his locations. What the rules would work out for themselves is not written, so
-- that it follows a later change to his characteristics.

local derived_stats = require("common/derived")
local notes = require("import/notes")
local rolls = require("import/dice")

local fighter = {}

---@class Derived What the rules will make of a fighter.
---@field dex_sr integer?
---@field siz_sr integer?
---@field bonus PrintedDice?
---@field hp integer?

-- Gives the printed figure, or else the usual one. The block keeps it only if they differ.
---@param block Block
---@param key string
---@param usual any
---@return any
local function keep_if_unusual(block, key, usual)
  local printed = block.stats[key]
  if printed == nil or usual == nil then
    return printed or usual
  end
  local shown, usual_shown = printed, usual
  if key == "bonus" then
    shown, usual_shown = rolls.text(printed), rolls.text(usual)
  end
  if shown == usual_shown then
    block.stats[key] = nil
  else
    local text = ("%s %s, where the characteristics give %s"):format(notes.label(key), shown, usual_shown)
    notes.differs(block, block.lines[key], text)
  end
  return printed
end

---@param block Block
local function drop_impossible(block)
  for key, value in pairs(block.stats) do
    local stat = rules.stats.fighter[key]
    if stat and math.type(value) == "integer" and (value < (stat.min or 0) or value > (stat.max or 10000)) then
      local text = "%s %d, since these rules allow only %d to %d"
      notes.left_out(block, block.lines[key], text:format(notes.label(key), value, stat.min or 0, stat.max or 10000))
      block.stats[key] = nil
    end
  end
end

-- One "SR" for a fighter is his DEX SR and SIZ SR together.
---@param block Block
---@param derived Derived
local function settle_base_sr(block, derived)
  local stats, base, line = block.stats, block.stats.base_sr, block.lines.base_sr
  stats.base_sr = nil
  if not base or derived.dex_sr and base == derived.dex_sr + (derived.siz_sr or 0) then
    return
  elseif derived.dex_sr then
    local text = "SR %d, since DEX SR and SIZ SR come to %d"
    notes.left_out(block, line, text:format(base, derived.dex_sr + (derived.siz_sr or 0)))
  elseif base >= (derived.siz_sr or 0) and base <= 8 then
    derived.dex_sr = base - (derived.siz_sr or 0)
    stats.dex_sr = derived.dex_sr
    notes.assumed(block, line, ("SR %d is DEX SR and SIZ SR together, so DEX SR is %d"):format(base, stats.dex_sr))
  else
    notes.left_out(block, line, ("SR %d, which cannot be DEX SR and SIZ SR together"):format(base))
  end
end

---@param importing Importing
---@param block Block
---@return Derived
function fighter.settle_stats(importing, block)
  drop_impossible(block)
  local stats, procedures, bonus = block.stats, rules.procedures, nil
  if stats.str and stats.siz and procedures.usual_damage_bonus then
    bonus = importing.dice(procedures.usual_damage_bonus(stats.str, stats.siz) or "") or { plus = 0 }
  end
  local derived = {
    dex_sr = keep_if_unusual(block, "dex_sr", derived_stats.look_up(rules.tables.dex_sr, stats.dex)),
    siz_sr = keep_if_unusual(block, "siz_sr", derived_stats.look_up(rules.tables.siz_sr, stats.siz)),
    bonus = keep_if_unusual(block, "bonus", bonus),
    hp = keep_if_unusual(block, "hp", procedures.hit_points and procedures.hit_points(stats) or nil),
  }
  if stats.mp == stats.pow then
    stats.mp = nil
  end
  settle_base_sr(block, derived)
  return derived
end

-- The body that has most of the locations that were found, and the names of its own.
---@param found table<string, table>
---@param bodies table<string, string[]> The names of each one's locations.
---@return string?, string[]
local function choose_body(found, bodies)
  local best, most = "humanoid", 0
  for body, names in pairs(bodies) do
    local count = 0
    for _, name in ipairs(names) do
      count = count + (found[name] and 1 or 0)
    end
    if count > most or count == most and body == "humanoid" then
      best, most = body, count
    end
  end
  return best ~= "humanoid" and best or nil, bodies[best] or {}
end

-- The names of each body's locations, in the order of the die.
---@return table<string, string[]>
function fighter.list_bodies()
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
  return found
end

-- The fighter's own armour is what most of his locations have.
---@param block Block
---@param found table<string, table>
---@param names string[]
local function settle_armour(block, found, names)
  local otherwise, counts, best = block.stats.armour or 0, {}, nil
  for _, name in ipairs(names) do
    found[name] = found[name] or {}
    local armour = math.min(found[name].armour or otherwise, 1000)
    found[name].armour, counts[armour] = armour, (counts[armour] or 0) + 1
    if not best or counts[armour] > counts[best] then
      best = armour
    end
  end
  block.stats.armour = best ~= 0 and best or nil
end

local PAIRS = { ["right leg"] = { "left leg", "legs" }, ["right arm"] = { "left arm", "arms" } }

---@param block Block
---@param derived Derived
---@param bodies table<string, string[]>
---@return Entry[]
function fighter.settle_locations(block, derived, bodies)
  local found, entries, unusual, lacking = merge_rows(block), {}, {}, {}
  apply_description(block, found)
  if not next(found) then
    return entries
  end
  local body, names = choose_body(found, bodies)
  for name in pairs(found) do
    lacking[#lacking + 1] = not names[name] and name or nil
  end
  if lacking[1] then
    notes.left_out(
      block,
      found[lacking[1]].line,
      ("locations that a %s lacks: %s"):format(body or "humanoid", notes.list(lacking))
    )
  end
  block.stats.body = body
  settle_armour(block, found, names)
  local by_name, share = {}, rules.procedures.location_points
  for _, name in ipairs(names) do
    local location = found[name]
    local usual = derived.hp and share and share(derived.hp, rules.tables.locations[name].size)
    local stats = {
      armour = location.armour ~= (block.stats.armour or 0) and location.armour or nil,
      hp = location.hp ~= usual and location.hp ~= 0 and location.hp or nil,
    }
    if stats.hp and usual then
      unusual[#unusual + 1] = ("%s %d, not %d"):format(name, stats.hp, usual)
    end
    by_name[name] = stats
  end
  for _, name in ipairs(names) do
    local stats, pair = by_name[name], PAIRS[name]
    local twin = pair and by_name[pair[1]]
    if twin and twin.armour == stats.armour and twin.hp == stats.hp then
      name, by_name[pair[1]] = pair[2], {}
    end
    if (stats.armour or stats.hp) and rules.stats.location then
      entries[#entries + 1] = { keyword = "location", name = name, stats = stats }
    end
  end
  if unusual[1] then
    notes.differs(
      block,
      block.locations[1].line,
      "hit points that are not the usual share: " .. table.concat(unusual, "; ")
    )
  end
  return entries
end

return fighter
