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
          return what.roll > options.initiative_die and ("the die is a D%d"):format(options.initiative_die)
        end,
        too_late = function(what)
          return what.actor.plan[1] and fight.now() > 0 and "has already declared"
        end,
      },
      happens = function(what)
        what.actor.initiative_roll = what.roll
      end,
    },
  },

  status = {
    initiative = function(fighter)
      return fighter.initiative_roll and ("rolled %d for initiative"):format(fighter.initiative_roll)
    end,
  },
}
