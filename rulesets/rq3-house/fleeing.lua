-- One who is held cannot run from the fight.
local grapple = require("rq3-house/grapple")

return {
  include = { "rq3/shared/fleeing" },

  actions = {
    flee = {
      forbids = {
        held = function(act)
          if grapple.hold_on(act.actor) then
            return "is held"
          end
        end,
      },
    },
  },

  help = { held = "One who is held cannot flee." },
}
