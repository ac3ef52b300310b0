-- Running from the fight. The house rules have nothing on it, so it goes as in rqg: a round with no defence.

local grapple = require("rq3-house/grapple")
local harm = require("blows/harm")

---@type Ruleset
return {
  gives_way = true,

  actions = {
    flee = {
      help = "Turns and runs, which takes the round and both actions, and is then out of the fight.",
      says = { "flee", "run away" },
      replaces_orders = true,
      forbids = {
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
        harm.put_out(act.actor, "has fled")
      end,
    },
  },
}
