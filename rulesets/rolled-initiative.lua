-- Each round everyone rolls a die, and adds it to his first SR. What follows that is later by as much.

local plan = require("common/plan")

---@type Ruleset
return {
  title = "A die is added to each fighter's first SR",
  options = { initiative_die = { help = "The sides of the initiative die.", default = 4, min = 1, max = 100 } },
  include = { "common/initiative" },
  every_action = {
    extra = {
      initiative = function(act)
        return act.initiative
      end,
    },
  },
  on = {
    fighter_round = function(fighter)
      fighter.initiative_roll = dice.roll(options.initiative_die)
    end,
    proposed = function(act)
      if plan.before(act, plan.holds_up) then
        act.initiative = nil
      else
        act.initiative = act.actor.initiative_roll
      end
    end,
  },
  help = { initiative = "His die, on his first action." },
}
