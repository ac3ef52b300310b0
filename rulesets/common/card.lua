-- What `strikerank card` tries for a fighter. The answers come from whatever rules are in use.

local arms = require("common/arms")

---@class Casting
---@field name string
---@field fields table

-- His own spells at their least, then each other casting that the fight has him make.
---@param fighter Fighter
---@param said table<string, any>[]
---@return Casting[]
local function castings(fighter, said)
  local list, seen = {}, {}
  local function add(spell, points, boost)
    local name = spell.name
    if points then
      name = name .. " " .. points
    end
    if boost then
      name = name .. " boost " .. boost
    end
    if not seen[name] then
      seen[name] = true
      list[#list + 1] = { name = name, fields = { spell = spell, points = points, boost = boost } }
    end
  end
  local cast = {}
  for _, order in ipairs(said) do
    if order.action == "cast" and order.spell then
      cast[order.spell.name] = true
      add(order.spell, order.points, order.boost)
    end
  end
  for _, spell in ipairs(fighter.spells) do
    if not cast[spell.name] then
      add(spell)
    end
  end
  return list
end

-- Declares some actions, each given as { action, fields }, with their weapons in hand.
---@param fighter Fighter
---@param ... [string, table]
local function declare(fighter, ...)
  for _, step in ipairs({ ... }) do
    if step[2].weapon then
      step[2].weapon.sheathed = nil
    end
    fight.declare(fighter, step[1], step[2])
  end
end

---@param lines CardLine[]
---@param fighter Fighter
---@param weapon Weapon
local function add_volleys(lines, fighter, weapon)
  local function add(name, loaded)
    lines[#lines + 1] = {
      section = "Missiles",
      name = name,
      counts = "shoot",
      unit = "shot",
      try = function()
        weapon.loaded = loaded
        declare(fighter, { "volley", { weapon = weapon } })
      end,
    }
  end
  if weapon.rate == 1 then
    add(weapon.name, true)
  else
    add(weapon.name .. ", loaded", true)
    add(weapon.name .. ", unloaded", false)
  end
end

-- What might share a round with an attack by his first weapon.
---@param add fun(name: string, try: fun())
---@param fighter Fighter
---@param melee Weapon[]
---@param spells Casting[]
local function add_combinations(add, fighter, melee, spells)
  local main = melee[1]
  local attack = { "attack", { weapon = main } }
  for _, casting in ipairs(spells) do
    add(casting.name .. ", then " .. main.name, function()
      declare(fighter, { "cast", casting.fields }, attack)
    end)
  end
  for _, other in ipairs(melee) do
    local name = main.name .. ", then " .. other.name
    if other == main then
      name = main.name .. " twice"
    end
    add(name, function()
      declare(fighter, attack, { "attack", { weapon = other } })
    end)
  end
  if rules.actions.draw and not main.natural then
    add("draw, then " .. main.name, function()
      main.sheathed = true
      fight.declare(fighter, "draw", { weapon = main })
      fight.declare(fighter, "attack", { weapon = main })
    end)
  end
  if rules.happenings.surprised then
    add("surprised, then " .. main.name, function()
      fight.happen(fighter, "surprised")
      declare(fighter, attack)
    end)
  end
end

---@param fighter Fighter
---@param said table<string, any>[]
---@return CardLine[]
local function lines_for(fighter, said)
  local lines, melee, spells = {}, {}, castings(fighter, said)
  local function adder(section)
    return function(name, try)
      lines[#lines + 1] = { section = section, name = name, try = try }
    end
  end

  for _, weapon in ipairs(fighter.weapons) do
    if arms.is_melee(weapon) then
      melee[#melee + 1] = weapon
      adder("Weapons")(weapon.name, function()
        declare(fighter, { "attack", { weapon = weapon } })
      end)
    end
  end
  for _, weapon in ipairs(fighter.weapons) do
    if weapon.missile then
      add_volleys(lines, fighter, weapon)
    end
  end
  for _, casting in ipairs(spells) do
    adder("Spells")(casting.name, function()
      declare(fighter, { "cast", casting.fields })
    end)
  end
  if melee[1] then
    add_combinations(adder("In one round"), fighter, melee, spells)
  end
  return lines
end

---@type Ruleset
return {
  card = {
    lines = lines_for,
    improve = function(fighter)
      if (fighter.dex_sr or 0) > 0 then
        fighter.dex_sr = fighter.dex_sr - 1
        return "one DEX SR less"
      end
    end,
  },
}
