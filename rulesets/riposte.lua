-- A critical parry of a melee blow earns a free attack on the next SR, which holds up nothing else.

local arms = require("common/arms")

---@type Ruleset
return {
  title = "A critical parry earns a free attack on the next SR",
  actions = {
    riposte = {
      help = "The free attack that a critical parry earns.",
      hostile = true,
      blow = true,
      involuntary = true,
      chance = "attack",
      prepare = arms.prepare_attack,
      cost = 1,
      lanes = {},
      overflow = "allow",
    },
  },
  on = {
    defended = function(fighter, defence, level, blow)
      if defence == "parry" and level == "critical" and not (blow and blow.action == "shoot") then
        fight.insert(fighter, "riposte", { target = blow and blow.actor })
      end
    end,
  },
}
