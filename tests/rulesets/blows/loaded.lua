-- Loaded dice: a fighter's stats say how his rolls come out, and where he is hit. Events are noted.

local LEVELS = { "critical", "special", "success", "failure", "fumble" }

return {
  stats = {
    fighter = {
      attacks = { help = "The level of all his attacks.", type = "choice", choices = LEVELS },
      defends = { help = "The level of all his defences.", type = "choice", choices = LEVELS },
      struck = { help = "Where every blow hits him.", type = "text" },
    },
  },
  procedures = {
    contest_roll = function(percent, fighter, blow)
      local level, rolled = parent.procedures.contest_roll(percent, fighter, blow)
      return fighter[fighter == blow.actor and "attacks" or "defends"] or level, rolled
    end,
    hit_location = function(blow, plus)
      if blow.target.struck then
        return blow.target.struck
      end
      return parent.procedures.hit_location(blow, plus)
    end,
  },
  on = {
    damaged = function(fighter, amount, location, blow)
      fight.note(("damaged %d %s %s"):format(amount, location, blow and blow.actor.name), fighter)
    end,
    disabled = function(fighter, location)
      fight.note(("disabled %s %d"):format(location, fighter.disabled), fighter)
    end,
    defended = function(fighter, defence, level, blow)
      fight.note(("defended %s %s %s"):format(defence, level, blow and blow.actor.name), fighter)
    end,
    fumbled = function(fighter, act)
      fight.note("fumbled " .. act.action, fighter)
    end,
    broke = function(fighter, weapon)
      fight.note("broke " .. weapon.name, fighter)
    end,
  },
}
