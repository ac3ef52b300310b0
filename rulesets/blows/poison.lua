-- Poison. Its potency is matched against CON, and comes off total hit points as the third round ends: all of it
-- if it wins, and otherwise half.

local condition = require("blows/condition")
local harm = require("blows/harm")
local locations = require("blows/locations")
local plan = require("common/plan")
local rolls = require("common/rolls")

local ROUNDS_TO_WORK = 3 -- The round of the wound is the first.

---@param victim Fighter
---@param potency integer
---@param resisted boolean? Nil if that is for the dice to say.
local function poison(victim, potency, resisted)
  if not victim.hp then
    return fight.not_modelled(("poison in %s, who has no hit points"):format(victim.name), "used", victim)
  elseif resisted == nil then
    local percent = rolls.resistance(potency, victim.con or victim.hp)
    resisted = not rolls.make(victim, "potency against CON", percent, "for the poison to win")
  end
  local round = plan.current_round() + ROUNDS_TO_WORK - 1
  table.insert(condition.injury(victim).doses, { potency = potency, resisted = resisted, round = round })
  fight.note(("is poisoned, with potency %d, which works as round %d ends"):format(potency, round), victim)
end

---@param victim Fighter
---@param injury Injury
local function work(victim, injury)
  while injury.doses[1] and injury.doses[1].round <= fight.round() and not injury.dead do
    local amount = condition.poison_damage(table.remove(injury.doses, 1))
    if amount > 0 then
      fight.note("suffers from the poison", victim)
      injury.poison = injury.poison + amount
      harm.wound(victim, amount)
    end
  end
end

-- The first dose that nobody has yet treated.
---@param victim Fighter
---@return table?
local function untreated_dose(victim)
  for _, dose in ipairs((victim.injury_record or {}).doses or {}) do
    if not dose.treated then
      return dose
    end
  end
end

---@param victim Fighter
---@param dose table
---@param points integer
local function weaken(victim, dose, points)
  dose.potency = math.max(dose.potency - points, 0)
  fight.note(("has the poison weakened by %d, to potency %d"):format(points, dose.potency), victim)
end

---@param act Act
local function treat(act)
  local dose = untreated_dose(act.target)
  if not dose then
    fight.note("has no poison that can still be treated", act.target)
  elseif fight.rolling() then
    dose.treated = true
    weaken(act.target, dose, rolls.amount(act.actor, "2D6", "to weaken the poison"))
  else
    fight.note("has the poison weakened by 2D6, once 'takes antidote' says how much", act.target)
  end
end

---@type Ruleset
return {
  gives_way = true,

  options = {
    poison_needs_wound = { help = "Whether a poisoned blow must get past armour.", default = true },
  },

  stats = {
    fighter = { treat_poison_skill = { says = "treat poison", help = "Treat Poison skill." } },
    weapon = {
      venom_potency = { says = { "poison", "venom" }, help = "The potency of its poison.", min = 1, rare = true },
      venom_from_con = { says = { "poisonous", "venomous" }, help = "Its potency is its owner's CON.", type = "flag" },
    },
  },

  procedures = {
    deliver_poison = {
      help = "Poisons the target that a poisoned weapon has reached.",
      arguments = "blow",
      run = function(blow)
        local potency = blow.weapon.venom_potency or blow.actor.con
        if not potency then
          fight.mistake(blow.weapon, ("%s needs a potency, as in 'poison 12'"):format(blow.weapon.name), "missing_stat")
        end
        poison(blow.target, potency)
      end,
    },
  },

  happenings = {
    is_poisoned = {
      help = "Has poison in him, which works as the third round ends. Without dice it wins, unless he resists.",
      says = "is poisoned <potency:1-1000> [and resists]",
      any_time = true,
      forbids = { no_body = locations.forbid_missing },
      happens = function(what)
        poison(what.actor, what.potency, what.and_resists)
      end,
    },
    takes_antidote = {
      help = "Takes that much off the potency of the first poison in him.",
      says = "takes antidote <potency:1-1000>",
      any_time = true,
      forbids = {
        not_poisoned = function(what)
          if not (what.actor.injury_record and what.actor.injury_record.doses[1]) then
            return "has no poison that is yet to work"
          end
        end,
      },
      happens = function(what)
        weaken(what.actor, what.actor.injury_record.doses[1], what.potency)
      end,
    },
  },

  costs = {
    treating_poison = function()
      return options.round_length, "whole round"
    end,
  },

  actions = {
    treat_poison = {
      help = "Takes 2D6 off a poison that has yet to work, once. It takes the round.",
      says = "treat poison [in <target>]",
      prepare = function(act)
        act.target = act.target or act.actor
      end,
      cost = { "treating_poison" },
      overflow = "carry",
      phase = "end",
      attempt = function(act)
        return (rolls.check(act.actor, "Treat Poison", act.actor.treat_poison_skill, "on " .. act.target.name))
      end,
      lands = treat,
    },
  },

  status = {
    poison_doses = function(fighter)
      local lines = {}
      for position, dose in ipairs((fighter.injury_record or {}).doses or {}) do
        lines[position] = { text = ("poisoned, potency %d"):format(dose.potency), round = dose.round }
      end
      return lines
    end,
  },

  states = {
    poisoned = function(fighter)
      return fighter.injury_record and fighter.injury_record.doses[1]
    end,
  },

  on = {
    round_end = function()
      for _, fighter in ipairs(fight.scene().with_injury_records or {}) do
        work(fighter, fighter.injury_record)
      end
    end,
  },

  help = {
    treating_poison = "The whole round.",
    no_body = "A spirit cannot be poisoned.",
    not_poisoned = "An antidote needs a poison that has yet to work.",
    poison_doses = "The poison that has yet to work.",
  },
}
