-- Falling down, and getting up: in a round, or sooner with a roll of Acrobatics or Jump.

local arms = require("common/arms")
local plan = require("common/plan")
local rolls = require("common/rolls")

local JUST_FALLEN, JUMPING = 3, 3
local SKILLS = { acrobatics = "Acrobatics", jump = "Jump" }

---@type Ban
local function cannot_brace(act)
  if act.action == "brace" and act.actor.down then
    return "cannot brace while down"
  end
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
  split_into = { "rq3/shared/falling" },

  stats = {
    fighter = {
      acrobatics = { help = "Acrobatics skill, for getting up at once." },
      jump = { help = "Jump skill, for getting up quickly." },
    },
  },

  costs = {
    rising = function(act)
      if act.skill then
        return rules.costs.dex(act, 0)
      end
      return rules.costs.whole_round(act, 0)
    end,
    jumping_up = function(act)
      if act.skill == "jump" then
        return JUMPING, "jumping up"
      end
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
          if act.skill == "jump" and act.actor.this_round.fell_on then
            return "cannot jump up in the round of the fall"
          end
        end,
        failed = function(act)
          local earlier = plan.find(act.actor, "stand")
          if earlier and earlier.failed then
            return "has already failed to get up this round"
          end
        end,
      },
      uses = function(act)
        if act.skill ~= "acrobatics" then
          return "action"
        end
      end,
      cost = { "rising", "jumping_up" },
      waits = {
        -- As with a dropped weapon, the 3 SR more count from the fall.
        just_fallen = function(act)
          local fell_on = act.actor.this_round.fell_on
          if act.skill and fell_on then
            return fell_on + JUST_FALLEN + rules.procedures.dex_sr(act.actor), "just fallen"
          end
        end,
      },
      phase = function(act)
        if act.skill then
          return "ready"
        end
        return "end"
      end,
      attempt = roll_to_rise,
    },
    brace = {
      help = "Sets himself against a knockdown this round, which he cannot do while down.",
      says = "brace",
      forbids = { down = cannot_brace },
      accepted = function(act)
        if fight.rolling() then
          fight.not_modelled("bracing, which changes no roll", "declared", act.actor)
        end
      end,
    },
  },

  chances = {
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

  help = {
    jumping_up = "3 SR more, by Jump.",
    rising = "The whole round, or DEX SR with a skill.",
    just_fallen = "3 SR more, counted from the fall.",
    ["brace.down"] = "One who is down cannot brace.",
    failed = "He tries to get up only once in a round.",
    too_soon = "Nobody jumps up in the round of the fall.",
    ["dodge.down"] = "Half the chance for one who is down.",
  },
}
