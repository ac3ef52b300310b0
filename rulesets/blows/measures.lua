-- What the odds count of each fighter and each side, as a fight ends.

local condition = require("blows/condition")

---@param fighter Fighter
---@return any
local function is_dead(fighter)
  return fighter.injury_record and fighter.injury_record.dead
end

---@param fighter Fighter
---@return boolean?
local function is_out(fighter)
  return fighter.out
end

-- Poison that has yet to work counts, if there is enough of it.
---@param fighter Fighter
---@return boolean
local function is_dying(fighter)
  local injury = fighter.injury_record
  if not injury or injury.dead then
    return false
  end
  local damage = fighter.damage or 0
  for _, dose in ipairs(injury.doses) do
    damage = damage + condition.poison_damage(dose)
  end
  return condition.is_dying(fighter) or (injury.doses[1] ~= nil and damage >= (fighter.hp or math.maxinteger))
end

---@param fighter Fighter
---@return boolean
local function is_lost(fighter)
  return fighter.out or is_dying(fighter)
end

---@param fighters Fighter[]
---@param test fun(fighter: Fighter): any
---@return boolean
local function any(fighters, test)
  for position = 1, #fighters do
    if test(fighters[position]) then
      return true
    end
  end
  return false
end

-- A measure of what a fighter's field has come to.
---@param order integer
---@param label string
---@param field string
---@param help string
---@return MeasureRules
local function total(order, label, field, help)
  return {
    help = help,
    label = label,
    order = order,
    count = function(fighter)
      return fighter[field]
    end,
  }
end

-- Wounds that he begins the fight with are left out.
---@param fighter Fighter
---@param amount integer
---@param blow Act?
local function count_damage(fighter, amount, _, blow)
  if fight.round() > 0 then
    fighter.measured_damage_taken = (fighter.measured_damage_taken or 0) + amount
  end
  if blow and blow.actor and blow.actor ~= fighter then
    blow.actor.measured_damage_dealt = (blow.actor.measured_damage_dealt or 0) + amount
  end
end

---@type Ruleset
return {
  measures = {
    is_player = function(fighter)
      return fighter.pc
    end,

    side = {
      wins_with_nobody_lost = {
        help = "It wins, and none of it is out or dying.",
        label = "wins, nobody lost",
        headline = "it wins with nobody lost",
        share = true,
        order = 10,
        count = function(fighters, won)
          return won and not any(fighters, is_lost)
        end,
      },
      someone_dead = {
        help = "Someone on it is dead.",
        headline = "someone dies",
        share = true,
        order = 20,
        count = function(fighters)
          return any(fighters, is_dead)
        end,
      },
    },

    fighter = {
      dead = { help = "He is dead.", headline = "dies", share = true, order = 10, count = is_dead },
      dying = { help = "He will die unless he is helped.", share = true, order = 20, count = is_dying },
      out = {
        help = "He is out of the fight for any reason, even flight.",
        headline = "ends up out",
        share = true,
        order = 30,
        count = is_out,
      },
      maimed = {
        help = "A location of his has lost twice its hit points, even if it was then healed.",
        share = true,
        order = 40,
        count = function(fighter)
          return fighter.injury_record and fighter.injury_record.was_maimed
        end,
      },
      damage_dealt = total(
        50,
        "dealt",
        "measured_damage_dealt",
        "The damage that his blows and spells got past armour."
      ),
      damage_taken = total(
        60,
        "taken",
        "measured_damage_taken",
        "The damage that got past his armour, and what he bled."
      ),
      mp_spent = total(70, "MP", "measured_mp", "The magic points that he spent on spells."),
      rune_points_spent = total(80, "RP", "measured_rune_points", "The Rune points that he spent on spells."),
    },
  },

  on = { damaged = count_damage },
}
