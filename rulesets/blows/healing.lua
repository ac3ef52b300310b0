-- The GM's word that a fighter heals, comes back, or loses or regains points.

local condition = require("blows/condition")
local harm = require("blows/harm")
local locations = require("blows/locations")
local points = require("blows/magic-points")
local recover = require("blows/recover")

local IN_LOCATION = " [in the " .. locations.PARAMETER .. "]"

---@param verb string
---@return string[]
local function rune_points(verb)
  return { verb .. " <amount:1-10000> rune points", verb .. " <amount:1-10000> rune point" }
end

---@param what Happening
local function heal(what)
  local healed
  if what.location then
    healed = recover.heal(what.actor, what.amount, what.location)
  else
    healed = recover.heal_all(what.actor, what.amount)
  end
  if healed == 0 and not what.actor.hp then
    fight.note("has no hit points to keep count of", what.actor)
  elseif healed == 0 and condition.of(what.actor) ~= "dead" then
    fight.note("has no such wound to heal", what.actor)
  end
  recover.return_if_able(what.actor)
end

---@param happening HappeningRules
---@return HappeningRules
local function ruling(happening)
  happening.any_time, happening.ruling = true, true
  return happening
end

---@param key "mp_spent"|"rune_points_spent"
---@return fun(what: Happening)
local function regain(key)
  return function(what)
    what.actor[key] = math.max((what.actor[key] or 0) - what.amount, math.min(what.actor[key] or 0, 0))
    condition.improve(what.actor)
  end
end

---@type Ruleset
return {
  gives_way = true,

  happenings = {
    heals = {
      help = "Regains hit points, up to what he has lost. With no location, the worst wound comes first.",
      says = { "heals <amount:1-10000> [HP]" .. IN_LOCATION, "regains <amount:1-10000> HP" .. IN_LOCATION },
      raises = "hp",
      any_time = true,
      ruling = true,
      forbids = { no_such_part = locations.forbid_missing },
      happens = heal,
    },
    returns = {
      help = "Is back in the fight, whatever put him out.",
      says = "returns",
      any_time = true,
      ruling = true,
      forbids = {
        not_out = function(what)
          if not what.actor.out then
            return "is not out of the fight"
          end
        end,
      },
      happens = function(what)
        fight.restore(what.actor)
      end,
    },
    loses_hp = {
      help = "The same as 'takes'.",
      says = "loses <amount:1-10000> HP" .. IN_LOCATION,
      lowers = "hp",
      any_time = true,
      forbids = { no_such_part = locations.forbid_missing },
      describe = function(what)
        if what.location then
          return ("takes %d damage in the %s"):format(what.amount, what.location)
        end
        return ("takes %d damage"):format(what.amount)
      end,
      happens = function(what)
        harm.wound(what.actor, what.amount, what.location)
      end,
    },
    loses_mp = ruling({
      help = "Loses magic points.",
      says = "loses <amount:1-10000> MP",
      lowers = "mp",
      happens = function(what)
        points.spend_mp(what.actor, what.amount)
        what.actor.has_overspent = nil
        condition.worsen(what.actor)
      end,
    }),
    loses_rune_points = ruling({
      help = "Loses Rune points.",
      says = rune_points("loses"),
      lowers = "rune_points",
      happens = function(what)
        points.spend_rune_points(what.actor, what.amount)
      end,
    }),
    regains_mp = ruling({
      help = "Gets back magic points, up to what he has spent.",
      says = "regains <amount:1-10000> MP",
      raises = "mp",
      happens = regain("mp_spent"),
    }),
    regains_rune_points = ruling({
      help = "Gets back Rune points, up to what he has spent.",
      says = rune_points("regains"),
      raises = "rune_points",
      happens = regain("rune_points_spent"),
    }),
  },

  on = {
    back_in = function(fighter)
      fighter.out_by_wounds = nil
      -- The GM's word that he is back overrules his death, or what a spell made of him.
      local injury = fighter.injury_record
      if injury and (injury.dead or injury.helpless) then
        injury.dead, injury.helpless, injury.dying, injury.bleeding, injury.fatal_after = nil, nil, nil, nil, {}
      end
    end,
    stats_set = function(_, fighter, written, kind)
      if kind == "fighter" and written.hp and (fighter.damage or 0) > 0 then
        local note = "HP %d is the maximum, and the %d that are lost stay lost; 'heals' and 'takes' change those"
        fight.note(note:format(written.hp, fighter.damage), fighter)
      end
      if kind == "fighter" and (written.hp ~= nil or written.con or written.siz or written.pow or written.full_mp) then
        harm.reconsider(fighter)
      end
    end,
    location_given = function(fighter, _, written)
      if written.hp ~= nil then
        harm.reconsider(fighter)
      end
    end,
  },

  help = {
    no_such_part = "The location must be one of his.",
    not_out = "Only one who is out can return.",
  },
}
