-- A round's first melee attack takes DEX SR + SIZ SR + weapon SR, and each further one 3 SR.

local aiming = require("rq3/shared/aiming")
local arms = require("common/arms")
local plan = require("common/plan")

local FURTHER_ATTACK = 3

local is_attack = plan.is("attack")

---@type ActTest
local function with_same_weapon(other, act)
  return other.action == "attack" and other.weapon == act.weapon
end

-- Natural weapons, once each, make one routine. A weapon's second use belongs to a second routine.
---@type ActTest
local function in_same_routine(other, act)
  return other.action == "attack" and other.weapon.natural and other.routine == act.routine
end

-- An attack uses an action, unless it is part of a routine that has been paid for.
---@param act Act
---@return Uses
local function uses(act)
  local paid = act.routine and plan.count(act, in_same_routine) >= options.natural_routine_actions
  if not paid then
    return "action"
  end
end

---@type Modifier
local function halve_if_aimed(_, act)
  if act.aimed then
    chance.divide(2, "aimed")
  end
end

return {
  options = {
    natural_routine_actions = {
      help = "The actions that it takes to attack once with each natural weapon.",
      default = 1,
      min = 1,
      max = 2,
    },
  },

  procedures = {
    is_first_attack = {
      help = "Whether an attack is the one of its round that takes his melee SR.",
      arguments = "act",
      gives_way = true,
      run = function(act)
        return not plan.before(act, is_attack)
      end,
    },
  },

  costs = {
    -- A total SR has DEX SR in it already.
    dex = function(act, so_far)
      if act.action ~= "attack" or (rules.procedures.is_first_attack(act) and not act.weapon.total_sr) then
        return parent.costs.dex(act, so_far), "DEX"
      end
    end,
    size = function(act, so_far)
      if rules.procedures.is_first_attack(act) then
        return parent.costs.size(act, so_far)
      end
    end,
    weapon = function(act, so_far)
      if rules.procedures.is_first_attack(act) then
        return parent.costs.weapon(act, so_far)
      end
    end,
    further_attack = function(act)
      if not (act.routine_gap or rules.procedures.is_first_attack(act)) then
        return FURTHER_ATTACK, "further attack"
      end
    end,
  },

  actions = {
    attack = {
      help = "Strikes in melee. An aimed blow lands on the last SR, at half skill.",
      says = "attack [<target>] [with <weapon>]",
      clauses = { aimed = "aimed" },
      hostile = true,
      blow = true,
      chance = "attack",
      prepare = function(act)
        local trouble = arms.prepare_attack(act)
        if not trouble and act.weapon.natural then
          act.routine = plan.count(act, with_same_weapon) + 1
        end
        return trouble
      end,
      uses = uses,
      cost = { "dex", "size", "weapon", "further_attack" },
      waits = { aimed = aiming.wait },
    },
  },

  chances = { attack = { modifiers = { manner = halve_if_aimed } } },

  help = {
    further_attack = "3 SR, for each attack after a round's first.",
    aimed = aiming.HELP,
    manner = "Half the chance, if it is aimed.",
  },
}
