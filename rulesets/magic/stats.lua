-- A `set` gives a stat as it is without magic. This comes before the layers that work other figures out from it.

---@type Ruleset
return {
  on = {
    stats_set = function(_, fighter, written, kind)
      for key, change in pairs(fighter.raised_stats or {}) do
        if kind == "fighter" and written[key] then
          fighter[key] = fighter[key] + change
        end
      end
    end,
  },
}
