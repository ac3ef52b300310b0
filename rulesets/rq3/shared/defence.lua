-- A defence is open only if it was declared. A parry covers one blow, and a dodge every blow of one
-- attacker. Missiles can be dodged only by doing nothing else.

local arms = require("common/arms")
local plan = require("common/plan")

---@param parry Act
---@return boolean
local function has_weapon(parry)
  return not (parry.weapon and rules.procedures.cannot_parry(parry.actor, parry.weapon))
end

-- The first parry that is left and has a weapon to make it with; failing that, the first that is left.
---@param fighter Fighter
---@return Act?
local function parry_in_use(fighter)
  local acts, first = fighter.plan, nil
  for position = 1, #acts do
    local act = acts[position]
    if act.action == "parry" and not act.spent then
      if not first then
        first = act
      elseif has_weapon(first) then
        return first
      elseif has_weapon(act) then
        return act
      end
    end
  end
  return first
end

-- The dodge that is meant for an attacker, or else one that is meant for nobody yet.
---@param fighter Fighter
---@param attacker Fighter?
---@return Act?
local function dodge_for(fighter, attacker)
  local free
  for _, act in ipairs(fighter.plan) do
    if act.action == "dodge" and not act.spent then
      if act.target == attacker or not attacker then
        return act
      elseif not act.target then
        free = free or act
      end
    end
  end
  return free
end

---@param fighter Fighter
---@return string?
local function no_parry(fighter)
  if parry_in_use(fighter) then
    local _, trouble = arms.parrying(fighter)
    return trouble
  elseif plan.find(fighter, "parry") then
    return "the parry is spent"
  end
  return "not declared"
end

---@param fighter Fighter
---@param attacker Fighter?
---@return string?
local function no_dodge_for(fighter, attacker)
  if dodge_for(fighter, attacker) then
    return
  end
  local other = dodge_for(fighter, nil)
  if other then
    return "the dodge is for " .. other.target.name
  end
  return "not declared"
end

---@param fighter Fighter
---@param blow Act?
---@return string?
local function no_dodge(fighter, blow)
  if not blow or blow.action ~= "shoot" then
    return no_dodge_for(fighter, blow and blow.actor)
  elseif not plan.find(fighter, "dodge_missiles") then
    return "not dodging missiles"
  end
end

-- A defence outlasts a change of intent, so to say it again in the new statement costs nothing.
---@type ActTest
local function is_restated_by(other, act)
  local same_target = not other.target or not act.target or other.target == act.target
  return other.action == act.action and other.before_change and not other.spent and same_target
end

---@param says string|string[]
---@param help string
---@return ActionRules
local function defence(says, help)
  return {
    help = help,
    says = says,
    uses = function(act)
      if not plan.before(act, is_restated_by) then
        return "action"
      end
    end,
    accepted = function(act)
      local earlier = plan.before(act, is_restated_by)
      if earlier then
        earlier.spent, act.target = true, act.target or earlier.target
      end
    end,
  }
end

---@param what Happening
---@return Fighter?
local function whom_he_dodges(what)
  return what.target or what.actor.this_round.last_attacker
end

---@type Ruleset
return {
  stats = { fighter = { enc = { says = "ENC", help = "Encumbrance, which comes off Dodge." } } },

  procedures = { parry_in_use = parry_in_use },

  actions = {
    parry = defence("parry [with <weapon>]", "Keeps an action to parry one blow."),
    dodge = defence("dodge [<target>]", "Keeps an action to dodge the melee attacks of one foe."),
    dodge_missiles = {
      help = "Dodges every missile, which takes the round and both actions.",
      says = "dodge missiles",
      uses = { action = 2 },
      cost = { "whole_round" },
      phase = "end",
    },
  },

  happenings = {
    parries = {
      help = "Spends a parry.",
      says = "parries",
      forbids = {
        closed = function(what)
          return no_parry(what.actor)
        end,
      },
      happens = function(what)
        parry_in_use(what.actor).spent = true
      end,
    },
    dodges = {
      help = "Gives a dodge to one foe for the rest of the round: by default, the last to attack him.",
      says = "dodges [<target>]",
      forbids = {
        closed = function(what)
          if plan.find(what.actor, "dodge_missiles") then
            return
          end
          local attacker = whom_he_dodges(what)
          if not attacker then
            return "nobody has attacked him in melee"
          end
          return no_dodge_for(what.actor, attacker)
        end,
      },
      happens = function(what)
        local dodge = dodge_for(what.actor, whom_he_dodges(what))
        if dodge then
          dodge.target = whom_he_dodges(what)
        end
      end,
    },
  },

  defences = {
    parry = { closed = { undeclared = no_parry } },
    dodge = { closed = { undeclared = no_dodge } },
  },

  chances = {
    dodge = {
      modifiers = {
        enc = function(fighter)
          if (fighter.enc or 0) > 0 then
            chance.add_last(-fighter.enc, "ENC")
          end
        end,
      },
    },
  },

  on = {
    landed = function(act)
      if act.action ~= "shoot" and rules.actions[act.action].blow then
        act.target.this_round.last_attacker = act.actor
      end
    end,
  },

  help = {
    closed = "The defence must be open.",
    undeclared = "A defence must have been declared, and not be spent or meant for another foe.",
    enc = "-1% for each point of ENC.",
  },
}
