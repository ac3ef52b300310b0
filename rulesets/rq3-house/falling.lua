-- Falling down, and getting up: in a round, or sooner with a roll of Acrobatics or Jump.

local arms = require("common/arms")
local plan = require("common/plan")
local rolls = require("common/rolls")

local JUST_FALLEN, JUMPING = 3, 3
local SKILLS = { acrobatics = "Acrobatics", jump = "Jump" }

---@type Ban
local function cannot_brace(act)
  return act.action == "brace" and act.actor.down and "cannot brace while down"
end

---@param what Happening
local function fall(what)
  local fighter = what.actor
  parent.happenings.falls.happens(what)
  fighter.this_round.fell_on = fight.now()
  plan.cancel(fighter, cannot_brace)
  for _, weapon in ipairs(fighter.weapons) do
    local in_hand = not weapon.natural and not arms.trouble(weapon)
    if in_hand and not rolls.times(fighter, "dex", 5, "to keep hold of " .. weapon.name) then
      fight.happen(fighter, "drops", { weapon = weapon })
    end
  end
end

---@param act Act
---@return boolean
local function roll_to_rise(act)
  if not act.skill then
    return true
  end
  local succeeded, level = rolls.check(act.actor, SKILLS[act.skill], act.actor[act.skill], "to get up")
  if level == "fumble" then
    fight.note("fumbles in getting up; what comes of it is the GM's call", act.actor)
  end
  return succeeded
end

---@type Ruleset
return {
  stats = {
    fighter = {
      acrobatics = { help = "Acrobatics skill, for getting up at once." },
      jump = { help = "Jump skill, for getting up quickly." },
    },
  },

  costs = {
    rising = function(act)
      return rules.costs[act.skill and "dex" or "whole_round"](act, 0)
    end,
    jumping_up = function(act)
      return act.skill == "jump" and JUMPING, "jumping up"
    end,
  },

  happenings = {
    falls = { help = "Is down until he stands, and rolls DEX x 5% to keep each thing in his hands.", happens = fall },
  },

  actions = {
    stand = {
      help = "Gets up: in a round and an action, or sooner by Acrobatics or Jump.",
      clauses = { skill = "by <skill:acrobatics|jump>" },
      forbids = {
        too_soon = function(act)
          return act.skill == "jump" and act.actor.this_round.fell_on and "cannot jump up in the round of the fall"
        end,
        failed = function(act)
          local earlier = plan.find(act.actor, "stand")
          return earlier and earlier.failed and "has already failed to get up this round"
        end,
      },
      uses = function(act)
        return act.skill ~= "acrobatics" and "action"
      end,
      cost = { "rising", "jumping_up" },
      waits = {
        -- As with a dropped weapon, the 3 SR more count from the fall.
        just_fallen = function(act)
          local fell_on = act.skill and act.actor.this_round.fell_on
          return fell_on and fell_on + JUST_FALLEN + rules.procedures.dex_sr(act.actor), "just fallen"
        end,
      },
      phase = function(act)
        return act.skill and "ready" or "end"
      end,
      attempt = roll_to_rise,
    },
    brace = {
      help = "Sets himself against a knockdown this round, which he cannot do while down.",
      says = "brace",
      forbids = { down = cannot_brace },
    },
  },

  chances = {
    attack = {
      modifiers = {
        down = function(fighter, act)
          if fighter.down then
            chance.add(-20, "down")
          end
          if act.target.down then
            chance.add(20, "target is down")
          end
        end,
      },
    },
    dodge = {
      modifiers = {
        down = function(fighter)
          if fighter.down then
            chance.divide(2, "down")
          end
        end,
      },
    },
  },
}
