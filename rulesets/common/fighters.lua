-- Fighters, as both editions see them: their characteristics, and who goes first in a tie.

---@param says string|string[]
---@param help string
---@return StatRules
local function characteristic(says, help)
  return { says = says, help = help, min = 1, max = 1000 }
end

-- `bands` is a list of { up_to = SCORE, sr = SR }, in which the last needs no `up_to`.
---@param bands { up_to: integer?, sr: integer }[]
---@param score integer?
---@return integer?
local function look_up(bands, score)
  for _, band in ipairs(score and bands or {}) do
    if score <= (band.up_to or score) then
      return band.sr
    end
  end
end

---@type Ruleset
return {
  options = {
    ties = {
      help = "Who goes first on one SR: the higher DEX, or nobody.",
      choices = { "dex", "simultaneous" },
      default = "dex",
    },
  },

  stats = {
    fighter = {
      str = characteristic("STR", "Strength."),
      con = characteristic("CON", "Constitution."),
      siz = characteristic("SIZ", "Size, which gives SIZ SR."),
      dex = characteristic("DEX", "Dexterity, which gives DEX SR and settles ties."),
      int = characteristic("INT", "Intelligence."),
      pow = characteristic("POW", "Power."),
      dex_sr = { says = "DEX SR", help = "In place of the table's figure for DEX.", max = 100 },
      siz_sr = { says = "SIZ SR", help = "In place of the table's figure for SIZ.", max = 100 },
      mov = characteristic({ "MOV", "move" }, "Speed. The default is a human's."),
      armour = { help = "Armour points." },
      dodge = { help = "Dodge skill." },
      side = { help = "Fighters on one side are friends. The default is a side of one's own.", type = "text" },
      pc = { says = "PC", help = "A player character, who declares before the others.", type = "flag" },
      mounted = { help = "Is riding.", type = "flag" },
    },
  },

  procedures = {
    dex_sr = {
      help = "A fighter's DEX SR, before any spell changes it.",
      run = function(fighter)
        return fighter.dex_sr
          or fight.mistake(fighter, fighter.name .. " needs a DEX, or a DEX SR, to work out a strike rank")
      end,
    },
  },

  costs = {
    size = function(act)
      local siz_sr = act.actor.siz_sr
      if not (act.weapon and act.weapon.total_sr) then
        return siz_sr or 0, siz_sr and "SIZ" or "no SIZ"
      end
    end,
  },

  reports = { roll = "A percentile roll that the rules call for." },

  timing = {
    -- Someone whose DEX is not given loses ties.
    tie = function(act)
      return options.ties == "dex" and act.actor.dex or 0
    end,
    declares = function(fighter)
      return fighter.pc and 1 or 2
    end,
  },

  happenings = {
    out = {
      help = "Leaves the fight for good. Whatever he had yet to do is cancelled.",
      says = "is out",
      happens = function(what)
        fight.remove(what.actor)
      end,
    },
  },

  status = {
    mounted = function(fighter)
      return fighter.mounted and "mounted"
    end,
  },

  on = {
    join = function(fighter)
      fighter.dex_sr = fighter.dex_sr or look_up(rules.tables.dex_sr, fighter.dex)
      fighter.siz_sr = fighter.siz_sr or look_up(rules.tables.siz_sr, fighter.siz)
    end,
  },
}
