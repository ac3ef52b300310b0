-- Running from the fight. Nothing is known of it in RQ3, so it goes as in rqg: a round with no defence.

local fleeing = require("blows/fleeing")

---@type Ruleset
return {
  gives_way = true,

  actions = {
    flee = {
      help = "Turns and runs, which takes the round and both actions, and is then out of the fight.",
      says = { "flee", "run away" },
      replaces_orders = true,
      can_follow = fleeing.is_able,
      forbids = { down = fleeing.forbid_if_down },
      uses = { action = 2 },
      cost = { "whole_round" },
      phase = "end",
      lands = function(act)
        fleeing.leave(act.actor, "has fled")
      end,
    },
  },

  help = { down = "One who is down cannot flee." },
}
