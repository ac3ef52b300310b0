-- The lowest INT declares first, so the clever hear what the dull intend. What lands when is unchanged.

---@type Ruleset
return {
  title = "The lowest INT declares first",
  timing = {
    -- Someone whose INT is not given is taken for a beast.
    declares = function(fighter)
      return parent.timing.declares(fighter) and (fighter.int or 0)
    end,
  },
}
