-- An attack may be wild, for 1 SR less at half the chance, or prepared for longer. One with a hold takes DEX SR alone.
local blow = require("rq3-house/blow")

local MOST_FROM_PREPARING = 10

---@type Modifier
local function modify_for_manner(fighter, act)
  if act.prepare then
    chance.add(math.min(act.prepare, MOST_FROM_PREPARING), "prepared")
  end
  parent.chances.attack.modifiers.manner(fighter, act)
  if act.wild then
    chance.divide(2, "wild swing")
  end
end

return {
  split_into = { "rq3/shared/melee" },

  procedures = { is_first_attack = blow.is_first },

  costs = {
    dex = function(act, so_far)
      if act.by_hold then
        return rules.procedures.dex_sr(act.actor), "DEX, with a hold"
      end
      return parent.costs.dex(act, so_far)
    end,
    further_attack = function(act, so_far)
      if not act.by_hold then
        return parent.costs.further_attack(act, so_far)
      end
    end,
    wild_swing = function(act)
      if act.wild and blow.is_first(act) then
        return -1, "wild swing"
      end
    end,
    preparation = blow.preparation,
  },

  actions = {
    attack = {
      help = "Strikes in melee: aimed on the last SR, wild 1 SR sooner, or prepared for some SRs more.",
      says = "attack [<target>] [with <weapon>] [wild]",
      clauses = blow.clauses,
      cost = { "dex", "size", "weapon", "further_attack", "wild_swing", "preparation" },
    },
  },

  chances = { attack = { modifiers = { manner = modify_for_manner } } },

  help = {
    preparation = "The SRs that he spends preparing.",
    wild_swing = "1 SR less.",
    manner = "Half the chance if it is aimed, or wild; and +1% for each SR of preparing, up to 10.",
  },
}
