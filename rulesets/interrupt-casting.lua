-- Whoever is hurt in the middle of a spell must roll INT x 3%, or lose the spell.

local plan = require("common/plan")
local rolls = require("common/rolls")

---@type Ruleset
return {
  title = "Damage may break a caster's concentration",
  options = { concentration = { help = "The multiple of INT that keeps a spell going.", default = 3, max = 100 } },
  on = {
    damaged = function(fighter)
      local cast = plan.waiting(fighter, "cast")
      if not (cast and plan.has_begun(cast)) then
        return
      end
      if not rolls.times(fighter, "int", options.concentration, "to keep " .. cast.spell.name) then
        fight.cancel(cast, "concentration broken")
      end
    end,
  },
}
