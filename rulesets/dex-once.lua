-- A round's first melee attack does not pay DEX SR again, if a spell before it has.

local plan = require("common/plan")

local is_cast, is_attack = plan.is("cast"), plan.is("attack")

---@type Ruleset
return {
  title = "A spell and then a melee attack pay DEX SR once",
  costs = {
    dex = function(act, so_far)
      local cast = act.action == "attack" and not plan.before(act, is_attack) and plan.before(act, is_cast)
      -- In RQ:G, `casting_dex` tells the spells that pay DEX SR from those that do not.
      if cast and (rules.costs.casting_dex or parent.costs.dex)(cast, 0) then
        return act.weapon.total_sr and -rules.procedures.dex_sr(act.actor) or 0, "DEX paid with " .. cast.spell.name
      end
      return parent.costs.dex(act, so_far)
    end,
  },
}
