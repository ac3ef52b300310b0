-- A round has 10 strike ranks and two actions. A fighter does one thing after another, and whatever
-- has no listed time takes 3 SR.

local plan = require("common/plan")

local PAUSE = 3

return {
  options = {
    round_length = { help = "Strike ranks in a round.", default = 10, min = 1, max = 1000 },
  },

  slots = { action = { help = "An attack, a parry or a dodge uses one, and so do some other things.", count = 2 } },

  lanes = {
    hands = "Attacks, spells and readying.",
    feet = "Movement.",
  },

  every_action = {
    lanes = { "hands", "feet" },
    extra = {
      change_of_intent = function(act)
        if act.after_change or act.actor.this_round.changing_intent then
          return PAUSE, "change of intent"
        end
      end,
    },
  },

  costs = {
    dex = function(act)
      return rules.procedures.dex_sr(act.actor), "DEX"
    end,
    unlisted = function(act)
      if act.srs then
        return act.srs, "as given"
      end
      return PAUSE, act.action
    end,
    whole_round = function()
      return options.round_length, "whole round"
    end,
    -- Surprise is over when the round is.
    surprise = function(act)
      return math.min(PAUSE, options.round_length - act.came_on)
    end,
  },

  happenings = { surprised = { help = "Loses 3 SR of this round, at any distance, but may still defend." } },

  actions = {
    surprise = {
      prepare = function(act)
        act.came_on = fight.now()
      end,
    },
    other = {
      help = "Does anything for which the rules list no time.",
      says = { "do something else", "other" },
      cost = { "unlisted" },
    },
  },

  status = {
    actions = plan.slots_left("action"),
  },

  on = {
    -- The first new act that takes time pays for a change of intent.
    change_of_intent = function(fighter)
      fighter.this_round.changing_intent = true
      for _, act in ipairs(fighter.plan) do
        act.before_change = true
      end
    end,
    accepted = function(act)
      local this_round = act.actor.this_round
      if this_round.changing_intent and fight.when(act) and not rules.actions[act.action].involuntary then
        act.after_change, this_round.changing_intent = true, nil
      end
    end,
  },

  help = {
    change_of_intent = "3 SR, on the first action after one.",
    dex = "His DEX SR.",
    ["costs.surprise"] = "3 SR, or what is left of the round.",
    unlisted = "3 SR, for whatever has no time of its own.",
    whole_round = "The whole round.",
    ["status.actions"] = "The actions that he has left.",
  },
}
