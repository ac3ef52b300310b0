-- Naming what dice need and a fight has not given. Once anything is missing, all of it is named at once.
--
-- A ruleset with needs of its own adds a function(fighter, want) to `tables.dice_needs`.

local arms = require("common/arms")
local locations = require("blows/locations")

local needs = {
  HP = "CON and SIZ, or HP",
  BONUS = "STR and SIZ, or a damage bonus",
  DODGE = "a dodge skill, or DEX",
  SIZ = "SIZ, against knockback",
  RESIST = "POW, to resist spells",
}

local LONGEST_MESSAGE = 480 -- Bytes: an error holds little more.

-- Notes that a fighter needs something, unless `given` is there.
---@alias Want fun(fighter: Fighter, given: any, what: string)

---@param want Want
---@param fighter Fighter
local function want_body(want, fighter)
  want(fighter, fighter.hp, needs.HP)
  rules.procedures.stats_for_being_hit(fighter, want)
end

---@param want Want
---@param fighter Fighter
---@param weapon Weapon
---@param use "attack"|"shoot"|"parry"
local function want_weapon(want, fighter, weapon, use)
  if weapon.is_undefined then
    return
  end
  local counters = rules.procedures.parry_damages_weapon()
  local skill, damage = weapon.skill, weapon.damage or weapon.melee_damage
  if use == "shoot" then
    skill, damage = weapon.skill or weapon.thrown_skill, weapon.damage or weapon.thrown_damage
  end
  if use == "parry" then
    skill = arms.parry_skill(weapon)
  end
  want(fighter, skill, "a skill for " .. weapon.name)
  if use ~= "parry" or counters then
    want(fighter, damage, "damage for " .. weapon.name)
    if weapon.printed_bonus == nil and (weapon.thrown or use ~= "shoot") then
      want(fighter, fighter.bonus, needs.BONUS)
    end
  end
  if use == "parry" or (use == "attack" and counters and not weapon.natural) then
    want(fighter, weapon.hp, "HP for " .. weapon.name)
  end
end

-- The weapon that an order names, and those that he would turn to without it.
---@param want Want
---@param fighter Fighter
---@param order Act|Order
local function want_weapons(want, fighter, order)
  local weapons = fighter.weapons
  if order.actor then -- It has been declared, so its weapon is settled.
    weapons = { order.weapon }
  end
  for _, weapon in ipairs(weapons) do
    if order.action ~= "attack" and weapon.missile and weapon == (order.weapon or weapon) then
      want_weapon(want, fighter, weapon, "shoot")
    elseif arms.is_melee(weapon) and (weapon == order.weapon or not weapon.shield) then
      want_weapon(want, fighter, weapon, "attack")
    end
  end
end

-- `order` is a standing order, or an act that he has declared.
---@param want Want
---@param fighter Fighter
---@param order Act|Order
local function want_for_order(want, fighter, order)
  local action = order.action
  if action == "attack" or action == "shoot" or action == "volley" then
    want_weapons(want, fighter, order)
  elseif action == "parry" then
    local item = order.weapon or arms.parrying(fighter)
    if item then
      want_weapon(want, fighter, item, "parry")
    end
  elseif action == "dodge" then
    want(fighter, fighter.dodge or fighter.dex, needs.DODGE)
  elseif action == "cast" then
    want(fighter, fighter.pow, "POW, to cast spells")
  end
end

-- What a fighter needs so that a foe's order can be carried out on him.
---@param want Want
---@param fighter Fighter
---@param order Act|Order
local function want_as_target(want, fighter, order)
  local action = rules.actions[order.action]
  local hostile_spell = order.spell and order.spell.attack
  local strikes = hostile_spell or (action and action.hostile and order.action ~= "spirit_attack")
  if strikes and not locations.is_bodiless(fighter) then
    want_body(want, fighter)
  end
  if hostile_spell then
    want(fighter, fighter.pow or fighter.full_mp, needs.RESIST)
  end
end

---@param want Want
---@param fighter Fighter
local function want_for_standing_orders(want, fighter)
  -- In a group, one who follows another has the same needs as a target.
  local follows = fighter ~= fight.find(fighter.group)
  if not (follows or (fighter.hp and fighter.siz and fighter.dex and fighter.pow)) then
    for _, other in ipairs(fight.fighters()) do
      if fight.are_foes(fighter, other) then
        for _, order in ipairs(fight.orders(other, true)) do
          want_as_target(want, fighter, order)
        end
      end
    end
  end
  for _, order in ipairs(fight.orders(fighter, true)) do
    want_for_order(want, fighter, order)
  end
  for _, more in pairs(rules.tables.dice_needs or {}) do
    more(fighter, want)
  end
end

---@param want Want
---@param fighter Fighter
local function want_for_plan(want, fighter)
  for _, act in ipairs(fighter.plan) do
    want_for_order(want, fighter, act)
    if act.target and act.target ~= fighter then
      want_as_target(want, act.target, act)
    end
  end
end

-- Fighters who lack the same things share a sentence: "Asta and Broo need: DEX; POW. Bran needs: STR".
---@param lacks string[] What is missing, in the order found.
---@param who table<string, string[]> The names of those who lack each.
---@return string
local function describe(lacks, who)
  local subjects, things = {}, {}
  for _, what in ipairs(lacks) do
    local names = who[what]
    table.sort(names)
    local subject = names[1] .. " needs"
    if names[2] then
      subject = ("%s and %s need"):format(table.concat(names, ", ", 1, #names - 1), names[#names])
    end
    if not things[subject] then
      subjects[#subjects + 1], things[subject] = subject, {}
    end
    table.insert(things[subject], what)
  end

  local text = "to roll dice, "
  for position, subject in ipairs(subjects) do
    local sentence = subject .. ": " .. table.concat(things[subject], "; ")
    if position == 1 then
      text = text .. sentence
    elseif #text + #". " + #sentence <= LONGEST_MESSAGE then
      text = text .. ". " .. sentence
    else
      return ("%s. %d more will not fit here"):format(text, #subjects - position + 1)
    end
  end
  return text
end

-- Stops the fight over what one fighter lacks, and names all that anyone else does too. It does not return.
---@param fighter Fighter
---@param what string?
---@param weapon Weapon? What it is needed for.
---@return any
function needs.stop(fighter, what, weapon)
  -- Up to here, looking at everyone is well within the limit on a script's work.
  local everyone = fight.fighters()
  local looked_at = { fighter, table.unpack(everyone, 1, math.min(#everyone, 100)) }
  local lacks, who, named = {}, {}, {}

  ---@type Want
  local function want(someone, given, thing)
    local key = someone.group .. "\n" .. thing
    if given == nil and not named[key] then
      if not who[thing] then
        lacks[#lacks + 1], who[thing] = thing, {}
      end
      table.insert(who[thing], someone.name)
      named[key] = true
    end
  end

  if what and weapon then
    want(fighter, nil, what .. " for " .. weapon.name)
  elseif what then
    want(fighter, nil, what)
  end
  for _, someone in ipairs(looked_at) do
    want_for_standing_orders(want, someone)
    want_for_plan(want, someone)
  end
  fight.mistake(fighter, describe(lacks, who), "missing_stat")
end

-- Stops the fight before it starts if standing orders would come to need something that is missing.
---@param fighter Fighter
function needs.check_orders(fighter)
  if fight.rolling() then
    want_for_standing_orders(function(someone, given)
      if given == nil then
        needs.stop(someone)
      end
    end, fighter)
  end
end

return needs
