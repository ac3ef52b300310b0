-- A melee attack straight after a spell does not pay DEX SR again.

local plan = require("common/plan")

local is_spell_or_attack = plan.is("cast", "attack")

---@type Ruleset
return {
  title = "A spell and then a melee attack pay DEX SR once",
  costs = {
    dex = function(act, so_far)
      local last = act.action == "attack" and plan.before(act, is_spell_or_attack)
      -- In RQ:G, `casting_dex` tells the spells that pay DEX SR from those that do not.
      if last and last.spell and (rules.costs.casting_dex or parent.costs.dex)(last, 0) then
        return act.weapon.total_sr and -rules.procedures.dex_sr(act.actor) or 0, "DEX paid with " .. last.spell.name
      end
      return parent.costs.dex(act, so_far)
    end,
  },
}
