-- The lowest INT declares first, so the clever hear what the dull intend. What lands when is unchanged.

---@type Ruleset
return {
  title = "The lowest INT declares first",
  timing = {
    declares = function(fighter)
      -- Someone whom the other rules keep from declaring still cannot.
      if not parent.timing.declares(fighter) then
        return false
      end
      -- Someone whose INT is not given is taken for a beast.
      return fighter.int or 0
    end,
  },
}
