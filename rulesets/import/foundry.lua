-- Reading an actor that was exported from Foundry VTT's RQG system. Any part of one may be missing, or of
-- another type, so everything is fetched with a check.

local notes = require("import/notes")
local rolls = require("import/dice")
local vocabulary = require("import/vocabulary")

local foundry = {}

local CHARACTERISTICS = {
  strength = "str",
  constitution = "con",
  size = "siz",
  dexterity = "dex",
  intelligence = "int",
  power = "pow",
  charisma = "cha",
}
local MAGIC = { spiritMagic = "spirit", runeMagic = "rune" }
local GRIPS = { "oneHand", "twoHand", "offHand" }
local GRIP_NAMES = { twoHand = "2H", offHand = "off hand" }

-- Makes a function that follows keys down into a value, and gives what is there only if it is of the wanted type.
---@param wanted type
---@return fun(value: any, ...: string): any
local function getter(wanted)
  return function(value, ...)
    for _, key in ipairs({ ... }) do
      if type(value) ~= "table" then
        return nil
      end
      value = value[key]
    end
    if type(value) ~= wanted or value == "" then
      return nil
    end
    return value
  end
end

local get_table, get_text, get_number = getter("table"), getter("string"), getter("number")

-- An export may have a number as text: "12".
---@param value any
---@param ... string
---@return integer?
local function get_whole(value, ...)
  local number = get_number(value, ...) or tonumber(get_text(value, ...) or "")
  if not number then
    return nil
  end
  local whole = math.tointeger(number)
  if whole and math.abs(whole) < 1000000 then
    return whole
  end
  return nil
end

-- Older exports have `data` for `system`.
---@param thing any
---@return table
local function system_of(thing)
  return get_table(thing, "system") or get_table(thing, "data") or {}
end

-- The id by which a weapon refers to its skill, and armour to its locations.
---@param item any
---@return string?
local function rqid_of(item)
  return get_text(item, "flags", "rqg", "documentRqidFlags", "id")
end

---@class Actor An actor being read.
---@field importing Importing
---@field block Block
---@field skills table<string, integer> By rqid, and by `_id`.
---@field locations table<string, Finding> By rqid, and by name.

---@param actor Actor
---@param name string
---@return Phrase
local function meaning_of(actor, name)
  local line = actor.importing.language.split(name)
  local phrase, after = vocabulary.phrase_at(actor.importing.known, line, 1)
  if phrase and after > line.count then
    return phrase
  end
  return {}
end

---@param actor Actor
---@param item table
---@param name string
---@return boolean? used
local function read_skill(actor, item, name)
  local system = system_of(item)
  local chance = (get_whole(system, "baseChance") or 0) + (get_whole(system, "gainedChance") or 0)
  actor.skills[rqid_of(item) or name], actor.skills[get_text(item, "_id") or name] = chance, chance
  local key, stats = meaning_of(actor, name).stat, actor.block.stats
  local stat = actor.importing.known.writable.fighter[key]
  if not (key and stat) or stat.type ~= "number" or stats[key] then
    return false
  elseif key == "dodge" and stats.dex and (get_whole(system, "baseChance") or 0) == 0 then
    notes.assumed(actor.block, nil, "Dodge has no base chance in the file, so that is DEX x 2")
    chance = chance + 2 * stats.dex
  end
  stats[key] = chance
  return true
end

---@param actor Actor
---@param item table
---@param name string
---@return boolean used
local function read_location(actor, item, name)
  local system = system_of(item)
  local names = meaning_of(actor, name).locations or { name:lower() }
  local location = { kind = "location", name = names[1], armour = math.max(get_whole(system, "naturalAp") or 0, 0) }
  actor.locations[rqid_of(item) or name], actor.locations[name] = location, location
  table.insert(actor.block.locations, location)
  if (get_table(system, "wounds") or {})[1] then
    notes.left_out(actor.block, nil, "wounds in the " .. location.name)
  end
  return true
end

---@param actor Actor
---@param item table
---@param name string
---@return boolean used
local function read_armour(actor, item, name)
  local system, worn = system_of(item), false
  if (get_text(system, "equippedStatus") or "equipped") == "equipped" then
    for _, link in ipairs(get_table(system, "hitLocationRqidLinks") or get_table(system, "hitLocations") or {}) do
      local location = actor.locations[get_text(link, "rqid") or get_text(link)]
        or actor.locations[get_text(link, "name")]
      if location then
        location.armour, worn = location.armour + math.max(get_whole(system, "absorbs") or 0, 0), true
      end
    end
  end
  if not worn then
    notes.left_out(actor.block, nil, name .. ", which is not worn on any location")
  end
  return true
end

-- One way of using a weapon. All four are always in the file, and those that are real have a skill.
---@param actor Actor
---@param name string
---@param usage any
---@return table?
local function read_usage(actor, name, usage)
  local link = get_text(usage, "skillRqidLink", "rqid") or get_text(usage, "skillId")
  if not link then
    return nil
  end
  local row = { kind = "weapon", name = name, skill = actor.skills[link], sr_is_part = true }
  row.sr, row.damage = get_whole(usage, "strikeRank"), actor.importing.dice(get_text(usage, "damage") or "")
  if not row.skill then
    notes.left_out(actor.block, nil, ("the skill for %s, which the actor does not have"):format(name))
  end
  return row
end

-- A row for each way of holding a weapon. Only the first can be in hand, and a natural weapon is never sheathed.
---@param actor Actor
---@param name string
---@param system table
---@return table[]
local function read_grips(actor, name, system)
  local rows, is_natural = {}, system.isNatural == true
  for _, grip in ipairs(GRIPS) do
    local own_name = name
    if rows[1] then
      own_name = ("%s (%s)"):format(name, GRIP_NAMES[grip])
    end
    local row = read_usage(actor, own_name, get_table(system, "usage", grip))
    if row and grip == "offHand" and rows[1] then
      notes.left_out(actor.block, nil, ("the use of %s in the off hand"):format(name))
    elseif row then
      row.is_melee, row.flags = true, {}
      if grip == "twoHand" then
        row.flags.two_handed = true
      end
      if is_natural then
        row.flags.natural = true
      end
      if rows[1] or (system.equippedStatus == "carried" and not is_natural) then
        row.sheathed = true
      end
      rows[#rows + 1] = row
    end
  end
  return rows
end

-- A weapon that can also be held keeps its throw in its first row. One that cannot gets a row as a missile.
---@param actor Actor
---@param name string
---@param system table
---@param rows table[]
local function add_missile_use(actor, name, system, rows)
  local shot = read_usage(actor, name, get_table(system, "usage", "missile"))
  if not shot then
    return
  elseif rows[1] then
    rows[1].thrown_skill = shot.skill
    if shot.damage and rolls.are_usable(shot.damage) then
      rows[1].thrown_damage = rolls.text(shot.damage)
    end
    return
  end
  shot.shoots, shot.rate = true, get_whole(system, "rate") or 0
  if system.equippedStatus == "carried" then
    shot.sheathed = true
  end
  if system.isThrownWeapon == true then
    shot.flags = { thrown = true }
  end
  rows[1] = shot
end

---@param actor Actor
---@param item table
---@param name string
---@return boolean used
local function read_weapon(actor, item, name)
  local system = system_of(item)
  if system.isProjectile == true and system.isThrownWeapon ~= true then
    -- Arrows are items of type "weapon" too.
    return false
  elseif system.equippedStatus == "notCarried" and system.isNatural ~= true then
    notes.left_out(actor.block, nil, name .. ", which is not carried")
    return true
  end
  local rows = read_grips(actor, name, system)
  add_missile_use(actor, name, system, rows)
  if not rows[1] then
    return false
  end
  rows[1].id = get_text(item, "_id")
  for _, row in ipairs(rows) do
    row.hp = get_whole(system, "hitPoints", "max") or get_whole(system, "hitPoints", "value")
    table.insert(actor.block.weapons, row)
  end
  return true
end

---@param actor Actor
---@param item table
---@param name string
---@return boolean used
local function read_spell(actor, item, name)
  local points = get_whole(system_of(item), "points")
  local spell = { kind = "spell", name = name, magic = MAGIC[item.type], id = get_text(item, "_id") }
  if points and points > 0 and points <= 100 then
    spell.points = points
  end
  table.insert(actor.block.spells, spell)
  return true
end

---@param actor Actor
---@param item table
---@return boolean used
local function read_cult(actor, item)
  local points, stats = get_whole(system_of(item), "runePoints", "max"), actor.block.stats
  if points and points > 0 then
    stats.rune_points = (stats.rune_points or 0) + points
  end
  return points ~= nil
end

-- Weapons need the skills, and armour needs the locations.
local PASSES = {
  { skill = read_skill, hitLocation = read_location },
  { weapon = read_weapon, armor = read_armour, spiritMagic = read_spell, runeMagic = read_spell, cult = read_cult },
}

---@param actor Actor
---@param items table
local function read_items(actor, items)
  local used, counts, passed = {}, {}, {}
  for _, readers in ipairs(PASSES) do
    for position = 1, #items do
      local name, read = get_text(items[position], "name"), readers[get_text(items[position], "type")]
      if name and read then
        used[position] = read(actor, items[position], name)
      end
    end
  end
  for position = 1, #items do
    if not used[position] then
      local kind = get_text(items[position], "type") or "unknown"
      counts[kind] = (counts[kind] or 0) + 1
    end
  end
  for kind, count in pairs(counts) do
    passed[#passed + 1] = ("%d of type %s"):format(count, kind)
  end
  if passed[1] then
    notes.left_out(actor.block, nil, "items: " .. notes.list(passed))
  end
  if counts.skill or actor.block.stats.dodge then
    notes.left_out(actor.block, nil, "the category modifiers of skills, which are not in the file")
  end
end

-- Gives nothing if the value is no actor.
---@param importing Importing
---@param value any
---@return Block?
function foundry.read(importing, value)
  local system = system_of(value)
  if not get_table(system, "characteristics") then
    return nil
  end
  local stats = { id = get_text(value, "_id") }
  local block = { name = get_text(value, "name"), stats = stats, lines = {} }
  block.locations, block.weapons, block.spells, block.notes = {}, {}, {}, {}
  for name, key in pairs(CHARACTERISTICS) do
    local score = get_whole(system, "characteristics", name, "value")
    if score ~= 0 then
      stats[key] = score
    end
    if not score and (get_table(system, "characteristics", name) or {}).value then
      notes.left_out(block, nil, name .. ", which is no whole number")
    end
  end
  local move = get_table(system, "attributes", "move")
  stats.mov = get_whole(move, get_text(move, "currentLocomotion") or "walk", "value") or get_whole(move, "value")
  block.is_rqg = true
  block.hp_now = get_whole(system, "attributes", "hitPoints", "value")
  block.mp_now = get_whole(system, "attributes", "magicPoints", "value")
  read_items({ importing = importing, block = block, skills = {}, locations = {} }, get_table(value, "items") or {})
  return block
end

-- The file has only the current hit points and magic points, and a fighter is imported at his full ones.
---@param block Block
---@param derived Derived
function foundry.note_losses(block, derived)
  for _, pool in ipairs({ { "hp", block.hp_now, derived.hp }, { "mp", block.mp_now, block.stats.pow } }) do
    local key, now, full = pool[1], pool[2], pool[3]
    if now and now > 0 and not full then
      block.stats[key] = now
      notes.assumed(block, nil, ("the %d %s that he has now are all that he can have"):format(now, notes.label(key)))
    elseif now and full and now ~= full then
      notes.left_out(block, nil, ("that he has %d of his %d %s now"):format(now, full, notes.label(key)))
    end
  end
end

return foundry
