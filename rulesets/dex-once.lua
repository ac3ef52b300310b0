-- A round's first melee attack does not pay DEX SR again, if a spell before it has.

local plan = require("common/plan")

local is_cast, is_attack = plan.is("cast"), plan.is("attack")

-- The spell that has already paid an attack's DEX SR, if one has.
---@param act Act
---@return Act?
local function cast_that_paid(act)
  if act.action ~= "attack" or plan.before(act, is_attack) then
    return
  end
  local cast = plan.before(act, is_cast)
  -- In RQ:G, `casting_dex` tells the spells that pay DEX SR from those that do not.
  local dex_cost = rules.costs.casting_dex or parent.costs.dex
  if cast and dex_cost(cast, 0) then
    return cast
  end
end

---@type Ruleset
return {
  title = "A spell and then a melee attack pay DEX SR once",
  costs = {
    dex = function(act, so_far)
      local cast = cast_that_paid(act)
      if not cast then
        return parent.costs.dex(act, so_far)
      end
      local label = "DEX paid with " .. cast.spell.name
      -- A total SR has DEX SR in it, which is taken back out.
      if act.weapon.total_sr then
        return -rules.procedures.dex_sr(act.actor), label
      end
      return 0, label
    end,
  },
}
