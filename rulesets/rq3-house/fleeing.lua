-- Running from the fight. The house rules have nothing on it, so it goes as in rqg: a round with no defence.

local fleeing = require("blows/fleeing")
local grapple = require("rq3-house/grapple")

---@type Ruleset
return {
  gives_way = true,

  actions = {
    flee = {
      help = "Turns and runs, which takes the round and both actions, and is then out of the fight.",
      says = { "flee", "run away" },
      replaces_orders = true,
      can_follow = fleeing.is_able,
      forbids = {
        down = fleeing.forbid_if_down,
        held = function(act)
          if grapple.hold_on(act.actor) then
            return "is held"
          end
        end,
      },
      uses = { action = 2 },
      cost = { "whole_round" },
      phase = "end",
      lands = function(act)
        fleeing.leave(act.actor, "has fled")
      end,
    },
  },
}
