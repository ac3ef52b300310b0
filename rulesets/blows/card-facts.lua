-- What a card has beside strike ranks: skills and damage, hit locations, and points.

local points = require("blows/magic-points")

---@alias Fact { name: string, text: string }

-- Adds a fact of whichever parts are known. Each is a format, and then its value.
---@param facts Fact[]
---@param name string
---@param ... any
local function add(facts, name, ...)
  local given, parts = table.pack(...), {}
  for position = 1, given.n, 2 do
    if given[position + 1] then
      parts[#parts + 1] = given[position]:format(given[position + 1])
    end
  end
  if parts[1] then
    facts[#facts + 1] = { name = name, text = table.concat(parts, ", ") }
  end
end

-- A weapon's dice with the bonus, of which a throw has half.
---@param damage string?
---@param bonus string?
---@param is_thrown any
---@return string?
local function with_bonus(damage, bonus, is_thrown)
  if not (damage and bonus) then
    return damage
  elseif is_thrown then
    return ("%s and half of %s"):format(damage, bonus)
  elseif bonus:sub(1, 1) == "-" then
    return damage .. bonus
  end
  return damage .. "+" .. bonus
end

---@param fighter Fighter
---@return Fact[]
local function list_skills(fighter)
  local facts = {}
  for position, weapon in ipairs(rules.sheet.weapons(fighter)) do
    local thrown, is_halved = weapon.thrown, not fighter.weapons[position].printed_bonus
    if not thrown or thrown.in_melee_too then
      add(
        facts,
        weapon.name,
        "%s%%",
        weapon.skill,
        "parry %s%%",
        weapon.parry,
        "%s",
        with_bonus(weapon.damage, weapon.bonus),
        "%s HP",
        weapon.hp
      )
    end
    if thrown then
      add(
        facts,
        weapon.name .. ", thrown",
        "%s%%",
        thrown.skill,
        "%s",
        with_bonus(thrown.damage, weapon.bonus, is_halved)
      )
    end
  end
  add(facts, "dodge", "%s%%", rules.defences.dodge and fighter.dodge)
  add(facts, "Defense", "%s%%", rules.options.defense_against and fighter.defense_percent)
  if fighter.mounted and (not rules.options.ride_cap or options.ride_cap) then
    add(facts, "Ride", "%s%%, which caps those when mounted", fighter.ride)
  end
  for _, spell in ipairs(fighter.spells) do
    local skill = rules.chances.cast and rules.chances.cast.skill
    local casting = points.casting_for({ action = "cast", actor = fighter, spell = spell })
    local mp, rune_points = casting.mp > 0 and casting.mp, spell.rune and points.rune_cost(casting)
    add(facts, spell.name, "%s%%", skill and skill(fighter, casting), "%s MP", mp, "%s RP", rune_points)
  end
  return facts
end

-- The rolls of a D20 that strike a location, as in "01-04".
---@param fighter Fighter
---@param name string
---@return string
local function rolls_for(fighter, name)
  local low, high
  for roll, location in ipairs(rules.tables.bodies[fighter.body or "humanoid"]) do
    if location == name then
      low, high = low or roll, roll
    end
  end
  if low == high then
    return ("%02d"):format(low)
  end
  return ("%02d-%02d"):format(low, high)
end

---@param fighter Fighter
---@return Fact[]
local function list_locations(fighter)
  local facts = {}
  for _, location in ipairs(rules.sheet.locations(fighter) or {}) do
    local name = ("%s (%s)"):format(location.name, rolls_for(fighter, location.name))
    add(facts, name, "armour %s", location.armour, "%s HP", location.max)
  end
  return facts
end

---@param fighter Fighter
---@return Fact[]
local function list_points(fighter)
  local facts = {}
  add(facts, "hit points", "%s", fighter.hp)
  add(facts, "magic points", "%s", points.full_mp(fighter))
  add(facts, "Rune points", "%s", fighter.full_rune_points)
  return facts
end

---@type Ruleset
return {
  card = { facts = { Chances_and_damage = list_skills, Hit_locations = list_locations, Points = list_points } },
}
