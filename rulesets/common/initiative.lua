-- Lets the table roll its own initiative dice. A ruleset that includes this has the option
-- `initiative_die`, and keeps each fighter's roll in his `initiative_roll`.

---@type Ruleset
return {
  happenings = {
    rolls_initiative = {
      help = "Gives the initiative die as it fell at the table, in place of the program's own roll.",
      says = "rolls <roll:1-100> for initiative",
      forbids = {
        too_high = function(what)
          if what.roll > options.initiative_die then
            return ("the die is a D%d"):format(options.initiative_die)
          end
        end,
        too_late = function(what)
          if what.actor.plan[1] and fight.now() > 0 then
            return "has already declared"
          end
        end,
      },
      happens = function(what)
        what.actor.initiative_roll = what.roll
      end,
    },
  },

  status = {
    initiative = function(fighter)
      if fighter.initiative_roll then
        return ("rolled %d for initiative"):format(fighter.initiative_roll)
      end
    end,
  },

  help = {
    too_high = "The roll must be on the die.",
    too_late = "It must come before he acts.",
    initiative = "His initiative.",
  },
}
