-- Spirit combat goes on beside all else, and is settled once a round. rq3/spirit-combat has its dice.
local plan = require("common/plan")

return {
  actions = {
    spirit_attack = {
      help = "Attacks in spirit combat, which uses no action, and is settled as the round begins.",
      says = "spirit attack [<target>]",
      hostile = true,
      forbids = {
        once = function(act)
          if plan.find(act.actor, "spirit_attack") then
            return "spirit combat is settled once a round"
          end
        end,
      },
      cost = 1,
      lanes = {},
    },
  },

  help = { once = "Spirit combat is settled once a round." },
}
