-- The round is a budget of strike ranks. A fighter's actions add up, and must fit in it.

---@type Ruleset
return {
  options = {
    round_length = { help = "Strike ranks in a round.", default = 12, min = 1, max = 1000 },
  },

  lanes = {
    hands = "Attacks, spells and readying.",
    feet = "Movement that holds up attacks and spells.",
    stride = "Movement that goes on beside everything else.",
  },
  every_action = { lanes = { "hands", "feet" } },

  -- An action that is cancelled gives back whatever slots a house rule had it use.
  timing = { refund = true },

  costs = {
    -- Nothing is instant, so what would cost nothing still holds up what follows it.
    minimum = function(act, so_far)
      if so_far < 1 and not act.routine_gap then
        return 1 - so_far, "minimum"
      end
    end,
    unlisted = function(act)
      if act.srs then
        return act.srs, "as given"
      end
      return 5, act.action
    end,
  },

  actions = {
    other = {
      help = "Does anything for which the rules list no time.",
      says = { "do something else", "other" },
      cost = { "unlisted" },
    },
  },

  help = {
    minimum = "Brings what would cost nothing up to 1 SR.",
    unlisted = "5 SR, for whatever has no time of its own.",
  },
}
