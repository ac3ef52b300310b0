-- Getting out of a melee: by a round of doing nothing but defend, or by turning to run.

local fleeing = require("blows/fleeing")

---@type Ruleset
return {
  gives_way = true,

  costs = {
    leaving_melee = function(act)
      if act.freely then
        return 1, "freely"
      end
      return options.round_length, "whole round"
    end,
  },

  actions = {
    disengage = {
      help = "Gets away from a foe in a round of only defending; or at once, if the GM lets him go freely.",
      says = "disengage [from <target>] [freely] [anyway]",
      hostile = true,
      cost = { "leaving_melee" },
      phase = "end",
      lands = function(act)
        act.actor.engaged_by, act.actor.clings_to = nil, nil
        if act.target.clings_to == act.actor then
          act.target.clings_to = nil
        end
      end,
    },
    flee = {
      help = "Turns and runs, with no defence for the round, and is then out of the fight.",
      says = { "flee", "run away" },
      replaces_orders = true,
      can_follow = fleeing.is_able,
      forbids = { down = fleeing.forbid_if_down },
      prepare = function(act)
        act.forfeits_defence = "fleeing"
      end,
      cost = { "leaving_melee" },
      phase = "end",
      lands = function(act)
        fleeing.leave(act.actor, "has fled")
      end,
    },
    move = {
      accepted = function(act)
        local fighter, foe = act.actor, act.actor.engaged_by
        if foe and not foe.out and fighter.attacked_in_round >= fight.round() - 1 then
          local what = "that %s is engaged, and cannot move off without 'disengage' or 'flee'"
          fight.not_modelled(what:format(fighter.group), "ignored", fighter)
        end
      end,
    },
  },

  help = {
    leaving_melee = "The whole round, or 1 SR if he is let go freely.",
    down = "One who is down cannot flee.",
  },
}
