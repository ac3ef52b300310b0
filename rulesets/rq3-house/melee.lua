-- A round's first melee attack takes DEX SR + SIZ SR + weapon SR, and each further one 3 SR.

local arms = require("common/arms")
local blow = require("rq3-house/blow")
local plan = require("common/plan")

local FURTHER_ATTACK = 3
local MOST_FROM_PREPARING = 10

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
local function modify_for_manner(_, act)
  if act.prepare then
    chance.add(math.min(act.prepare, MOST_FROM_PREPARING), "prepared")
  end
  if act.aimed then
    chance.divide(2, "aimed")
  end
  if act.wild then
    chance.divide(2, "wild swing")
  end
end

---@type Ruleset
return {
  options = {
    natural_routine_actions = {
      help = "The actions that it takes to attack once with each natural weapon.",
      default = 1,
      min = 1,
      max = 2,
    },
  },

  costs = {
    -- An attack with a hold takes DEX SR alone. A total SR has DEX SR in it already.
    dex = function(act, so_far)
      if act.by_hold then
        return parent.costs.dex(act, so_far), "DEX, with a hold"
      elseif act.action ~= "attack" or (blow.is_first(act) and not act.weapon.total_sr) then
        return parent.costs.dex(act, so_far), "DEX"
      end
    end,
    size = function(act, so_far)
      if blow.is_first(act) then
        return parent.costs.size(act, so_far)
      end
    end,
    weapon = function(act, so_far)
      if blow.is_first(act) then
        return parent.costs.weapon(act, so_far)
      end
    end,
    further_attack = function(act)
      if not (act.by_hold or act.routine_gap or blow.is_first(act)) then
        return FURTHER_ATTACK, "further attack"
      end
    end,
    wild_swing = function(act)
      if act.wild and blow.is_first(act) then
        return -1, "wild swing"
      end
    end,
    preparation = blow.preparation,
  },

  actions = {
    attack = {
      help = "Strikes in melee: aimed on the last SR, wild 1 SR sooner, or prepared for some SRs more.",
      says = "attack [<target>] [with <weapon>] [wild]",
      clauses = blow.clauses,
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
      cost = { "dex", "size", "weapon", "further_attack", "wild_swing", "preparation" },
      waits = { aimed = blow.wait },
    },
  },

  chances = { attack = { modifiers = { manner = modify_for_manner } } },
}
