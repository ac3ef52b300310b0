-- RuneQuest's third edition by the book, as far as that is known. It is not official.
-- What the house rules of rq3-house keep is in rq3/shared. docs/reference/rq3.md says what is unconfirmed.
return {
  title = "RQ3 by the book",
  extends = false,
  include = {
    "common/fighters",
    "common/weapons",
    "common/parry-skill",
    "common/spells",
    "common/missiles",
    "common/chances",
    "common/readiness",
    "common/card",
    "rq3/shared/tables",
    "rq3/shared/round",
    "common/something-else",
    "rq3/shared/melee",
    "rq3/shared/defence",
    "rq3/shared/missiles",
    "rq3/shared/magic",
    "rq3/shared/falling",
    "rq3/shared/moving",
    "rq3/shared/fleeing",
    "rq3/shared/mounted",
    "rq3/splitting",
    "rq3/moving",
    "rq3/spirit-attack",
    "common/routines",
    "blows/layer",
    "blows/status",
    "common/conditions",
    "common/never",
    "rq3/shared/with-dice",
    "common/split-targets",
    "rq3/mounted",
    "rq3/magic",
    "magic/older-casting",
    "rq3/spirit-combat",
    "rq3/fumbled-dodge",
    "rq3/fatigue",
  },

  options = { standing_sr = { help = "The SRs that it takes to get up.", default = 3, max = 1000 } },

  costs = {
    unlisted = function(act, so_far)
      if act.action == "stand" then
        return options.standing_sr, "stand"
      end
      return parent.costs.unlisted(act, so_far)
    end,
  },

  unconfirmed = {
    standing = "No time for getting up is known, and players use 3 or 6 SR. The 20% for being down is from memory.",
    readying = "That surprise, readying and reloading take 3 SR, and a second weapon 3 SR more, is from memory.",
    blows = "What a parry, an impale and a knockback do is from memory. Wounds are as in RQ:G.",
    close_combat = "Close combat, holds and disengaging are not modelled.",
  },
}
