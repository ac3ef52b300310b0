-- The events that blows raise, and the happenings by which a fight without dice raises them.

local harm = require("blows/harm")
local locations = require("blows/locations")

local LOCATION, no_such_part = locations.PARAMETER, locations.forbid_missing

---@type Ruleset
return {
  options = {
    fight_until = {
      help = "Whether a fighter goes on until wounds put him out, or only until any location is disabled.",
      choices = { "out", "disabled" },
      default = "out",
    },
  },

  events = {
    damaged = "(fighter, amount, location, blow): damage got past armour. The last two may be nil.",
    disabled = "(fighter, location): a location is out of use. `fighter.disabled` counts them.",
    defending = "(fighter, defence, blow): he is about to roll it. This does not wait for simultaneous blows.",
    defended = "(fighter, defence, level, blow): a defence was rolled, well or badly. The blow may be nil.",
    fumbled = "(fighter, act): a roll to make or to stop that act was fumbled.",
  },

  reports = {
    wound = "Hit points that a fighter has lost, and what he has left.",
    out = "Why a fighter can fight no longer.",
  },

  happenings = {
    takes = {
      help = "Is hurt, after armour. If his hit points are known, they are kept count of.",
      says = {
        "takes <amount:1-10000> damage [in the " .. LOCATION .. "]",
        "takes <amount:1-10000> damage to the " .. LOCATION,
      },
      any_time = true,
      forbids = { no_such_part = no_such_part },
      happens = function(what)
        harm.wound(what.actor, what.amount, what.location)
      end,
    },
    loses = {
      help = "Has a location disabled: an arm lets go, a leg or the abdomen fells him, and a vital part puts him out.",
      says = "loses the use of the " .. LOCATION,
      any_time = true,
      forbids = {
        no_such_part = no_such_part,
        already = function(what)
          local useless = what.actor.useless
          if useless and useless[what.location] then
            return "the " .. what.location .. " is already disabled"
          end
        end,
      },
      happens = function(what)
        harm.disable(what.actor, what.location)
      end,
    },
    parries_critically = {
      help = "Has rolled a critical parry, for rules that reward one.",
      says = "parries critically",
      happens = function(what)
        local blow = what.actor.this_round.last_blow
        fight.emit("defending", what.actor, "parry", blow)
        fight.emit("defended", what.actor, "parry", "critical", blow)
      end,
    },
  },

  help = {
    already = "A location is disabled only once.",
    no_such_part = "The location must be one of his.",
  },
}
