-- Naming what dice need and a fight has not given.

local arms = require("common/arms")

local needs = {
  HP = "CON and SIZ, or HP",
  BONUS = "STR and SIZ, or a damage bonus",
  DODGE = "a dodge skill, or DEX",
  SIZ = "SIZ, against knockback",
}

-- What is missing, in the order found, and each thing once.
---@alias Lacks table<string|integer, string|true>

---@param lacks Lacks
---@param given any
---@param what string
local function want(lacks, given, what)
  if given == nil and not lacks[what] then
    lacks[what], lacks[#lacks + 1] = true, what
  end
end

---@param fighter Fighter
---@param lacks Lacks
local function complain(fighter, lacks)
  if #lacks > 0 then
    fight.mistake(fighter, ("to roll dice, %s needs: %s"):format(fighter.name, table.concat(lacks, "; ")))
  end
end

---@param lacks Lacks
---@param fighter Fighter
local function want_body(lacks, fighter)
  want(lacks, fighter.hp, needs.HP)
  if options.blows == "rq3" then
    want(lacks, fighter.siz, needs.SIZ)
    want(lacks, fighter.dex, "DEX, against knockback")
  end
end

---@param lacks Lacks
---@param fighter Fighter
---@param weapon Weapon
---@param use "attack"|"shoot"|"parry"
local function want_weapon(lacks, fighter, weapon, use)
  -- In RQ:G a good parry damages the attacker's weapon.
  local counters = options.blows == "rqg"
  want(lacks, weapon.skill, "a skill for " .. weapon.name)
  if use ~= "parry" or counters then
    want(lacks, weapon.damage, "damage for " .. weapon.name)
    want(lacks, use == "shoot" and not weapon.thrown or fighter.bonus, needs.BONUS)
  end
  if use == "parry" or use == "attack" and counters and not weapon.natural then
    want(lacks, weapon.hp, "HP for " .. weapon.name)
  end
end

-- The weapon that an order names, and those that he would turn to without it.
---@param lacks Lacks
---@param fighter Fighter
---@param order Act
local function want_weapons(lacks, fighter, order)
  for _, weapon in ipairs(fighter.weapons) do
    if order.action ~= "attack" and weapon.missile and weapon == (order.weapon or weapon) then
      want_weapon(lacks, fighter, weapon, "shoot")
    elseif arms.is_melee(weapon) and (weapon == order.weapon or not weapon.shield) then
      want_weapon(lacks, fighter, weapon, "attack")
    end
  end
end

---@param lacks Lacks
---@param fighter Fighter
---@param order Act
local function want_for_order(lacks, fighter, order)
  local action = order.action
  if action == "attack" or action == "shoot" or action == "volley" then
    want_weapons(lacks, fighter, order)
  elseif action == "parry" then
    local item = order.weapon or arms.parrying(fighter)
    if item then
      want_weapon(lacks, fighter, item, "parry")
    end
  elseif action == "dodge" then
    want(lacks, fighter.dodge or fighter.dex, needs.DODGE)
  elseif action == "cast" then
    want(lacks, fighter.pow, "POW, to cast spells")
  end
end

-- What he needs so that his foes' orders can be carried out on him.
---@param lacks Lacks
---@param fighter Fighter
local function want_as_target(lacks, fighter)
  -- In a group, one who follows another has the same needs.
  local follows = fighter.name ~= fighter.group and fighter.name ~= fighter.group .. " 1"
  if follows or fighter.hp and fighter.siz and fighter.dex and fighter.pow then
    return
  end
  for _, other in ipairs(fight.fighters()) do
    for _, order in ipairs(fight.are_foes(fighter, other) and fight.orders(other) or {}) do
      local action = rules.actions[order.action]
      local hostile_spell = order.spell and order.spell.attack
      if hostile_spell or action and action.hostile then
        want_body(lacks, fighter)
      end
      want(lacks, not hostile_spell or fighter.pow, "POW, to resist spells")
    end
  end
end

-- Stops the fight before it starts if standing orders would come to need something that is missing.
---@param fighter Fighter
function needs.check_orders(fighter)
  if fight.rolling() then
    local lacks = {}
    want_as_target(lacks, fighter)
    for _, order in ipairs(fight.orders(fighter)) do
      want_for_order(lacks, fighter, order)
    end
    complain(fighter, lacks)
  end
end

-- Stops the fight over what a round's own statement has turned out to need. It does not return.
---@param fighter Fighter
---@param what string
---@param weapon Weapon? What it is needed for.
---@return any
function needs.stop(fighter, what, weapon)
  complain(fighter, { weapon and what .. " for " .. weapon.name or what })
end

return needs
