-- Battle magic fails only on 96 or more, and costs its points even then. Rune magic needs no roll. A wound stops a
-- spell that has yet to land, at no cost.
local plan = require("common/plan")
local rolls = require("common/rolls")

local SURE = 95
local MOST_POINTS = { Bladesharp = 4, Bludgeon = 4, Protection = 4, Shimmer = 4 }

return {
  tables = {
    spells = {
      Befuddle = { mp = 1 },
      Binding = { spirit = true, mp = 1, attack = true, effect = "Slow" },
      Demoralise = { mp = 1, amend = true },
      Demoralize = { mp = 1 },
      ["Spirit Shield"] = { spirit = true, effect = "Spirit Screen" },
      Xenohealing = { spirit = true, effect = "Heal" },
    },
    effects = {
      Mobility = { help = "Twice his MOV.", dex_sr = false, begins = false },
      Slow = { help = "An attack. Half his MOV.", dex_sr = false, begins = false },
    },
  },

  procedures = {
    casting_roll = function(act)
      if act.spell.rune then
        return "success"
      elseif act.spell.sorcery then
        return parent.procedures.casting_roll(act)
      end
      local percent = chance.of("cast", act.actor, act)
      return select(2, rolls.make(act.actor, "battle magic", percent, "to cast " .. act.spell.name))
    end,
    casting_price = function(act)
      return parent.procedures.casting_price(act, "success")
    end,
  },

  actions = {
    cast = {
      forbids = {
        most_points = function(act)
          local most = MOST_POINTS[act.spell.effect or false]
          if most and (act.points or 1) > most then
            return ("%s takes %d points at most"):format(act.spell.name, most)
          end
        end,
      },
    },
  },

  chances = {
    cast = {
      thresholds = false,
      skill = function(fighter, act)
        if not (act and act.spell) or act.spell.sorcery then
          return parent.chances.cast.skill(fighter, act)
        elseif act.spell.spirit then
          return SURE
        end
      end,
    },
  },

  on = {
    damaged = function(fighter)
      plan.cancel(fighter, function(act)
        if act.action == "cast" then
          return "is hurt before it is cast"
        end
      end)
    end,
  },

  help = {
    most_points = "Bladesharp, Bludgeon, Protection and Shimmer stop at 4 points.",
  },

  unconfirmed = {
    battle_magic = "Failure on 96, a wound's stopping a spell, and the spells' costs and limits have one source.",
    rune_magic = "That Rune magic lands on SR 1 with no roll, and that POW is matched as it stands, is from memory.",
    healing = "Healing and Xenohealing both heal anyone. Other spells do what they do in RQ:G.",
  },
}
