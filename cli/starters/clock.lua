-- A house rule for strikerank. Two dashes begin a comment, like this one.
--
-- As it stands, the highest DEX + INT goes first, and each has two actions, 10 ranks apart. Change it into your own.
local plan = require("common/plan")

---@type Ruleset
return {
  api = 1,
  title = "@NAME@",
  -- @EXTENDS@

  timing = { highest_first = true },

  slots = { action = { help = "Anything but a defence uses one.", count = 2 } },

  every_action = {
    uses = "action",
    -- The rank on which it lands, as numbers and their labels. A number that is nil is left out.
    at = function(act)
      local earlier = plan.count(act, function(other)
        return rules.actions[other.action].cost
      end)
      return act.actor.dex, "DEX", act.actor.int, "INT", earlier > 0 and -10 * earlier, "later action"
    end,
  },
}
