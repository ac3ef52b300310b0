-- Fighters, as both editions see them: their characteristics, and who goes first in a tie.

local derived = require("common/derived")

---@param says string|string[]
---@param help string
---@return StatRules
local function characteristic(says, help)
  return { says = says, help = help, min = 1, max = 1000 }
end

---@param fighter Fighter
---@param written? table
local function derive_srs(fighter, written)
  derived.update(fighter, "dex_sr", derived.look_up(rules.tables.dex_sr, fighter.dex), written)
  derived.update(fighter, "siz_sr", derived.look_up(rules.tables.siz_sr, fighter.siz), written)
end

-- A total SR is as the book printed it, and does not follow DEX or SIZ.
---@param fighter Fighter
local function note_fixed_srs(fighter)
  for _, weapon in ipairs(fighter.weapons) do
    if weapon.total_sr then
      fight.note(
        ("%s keeps its total SR of %d; set that too if it changes"):format(weapon.name, weapon.total_sr),
        fighter
      )
    end
  end
end

-- The others who would need a DEX too, so that one message names them all.
---@param fighter Fighter
---@return string
local function others_without_dex(fighter)
  local names, named = {}, { [fighter.group] = true }
  for _, other in ipairs(fight.fighters()) do
    local has_total = other.weapons[1] and other.weapons[1].total_sr
    local fights = other.weapons[1] or fight.orders(other, true)[1]
    if fights and not (other.dex_sr or has_total or named[other.group]) then
      names[#names + 1], named[other.group] = other.group, true
    end
  end
  if #names == 0 then
    return ""
  elseif #names == 1 then
    return "; so does " .. names[1]
  end
  return "; so do " .. table.concat(names, ", ", 1, math.min(#names, 30))
end

---@type Ruleset
return {
  -- common/weapons includes the defaults too, since a GM's older copy of either script would not.
  include = { "common/defaults", "common/character", "common/other-rolls" },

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
      arguments = "fighter",
      run = function(fighter)
        if not fighter.dex_sr then
          local message = fighter.name .. " needs a DEX, or a DEX SR, to work out a strike rank"
          fight.mistake(fighter, message .. others_without_dex(fighter), "missing_stat")
        end
        return fighter.dex_sr
      end,
    },
  },

  costs = {
    -- A total SR has SIZ SR in it already.
    size = function(act)
      if act.routine_gap or (act.weapon and act.weapon.total_sr) then
        return
      elseif act.actor.siz_sr then
        return act.actor.siz_sr, "SIZ"
      end
      return 0, "no SIZ"
    end,
  },

  reports = { roll = "A percentile roll that the rules call for." },

  timing = {
    -- Someone whose DEX is not given loses ties.
    tie = function(act)
      if options.ties == "dex" then
        return act.actor.dex or 0
      end
      return 0
    end,
    -- The player characters declare first.
    declares = function(fighter)
      if fighter.pc then
        return 1
      end
      return 2
    end,
  },

  happenings = {
    out = {
      help = "Leaves the fight, until he returns. Whatever he had yet to do is cancelled.",
      says = "is out",
      any_time = true,
      happens = function(what)
        what.actor.out_by_wounds = nil
        fight.remove(what.actor)
      end,
    },
  },

  status = {
    mounted = function(fighter)
      if fighter.mounted then
        return "mounted"
      end
    end,
  },

  on = {
    join = derive_srs,
    stats_set = function(_, fighter, written, kind)
      if kind == "fighter" then
        local before = (fighter.dex_sr or 0) + (fighter.siz_sr or 0)
        derive_srs(fighter, written)
        if
          written.dex_sr ~= nil
          or written.siz_sr ~= nil
          or before ~= (fighter.dex_sr or 0) + (fighter.siz_sr or 0)
        then
          note_fixed_srs(fighter)
        end
      end
    end,
  },

  help = {
    ["status.mounted"] = "That he is mounted.",
    size = "His SIZ SR.",
  },
}
