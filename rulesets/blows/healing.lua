-- The GM's word that a fighter heals, comes back, or loses or regains points.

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

-- With no location, each wound is healed in turn from the worst, until the points run out.
---@param what Happening
local function heal(what)
  local left = what.amount
  repeat
    local healed = recover.heal(what.actor, left, what.location)
    left = left - healed
  until what.location or healed == 0 or left == 0 or what.actor.damage == 0
  if left == what.amount and what.actor.hp then
    fight.note("has no such wound to heal", what.actor)
  elseif left == what.amount then
    fight.note("has no hit points to keep count of", what.actor)
  end
  recover.return_if_able(what.actor)
end

---@param help string
---@param says string|string[]
---@param happens fun(what: Happening)
---@return HappeningRules
local function ruling(help, says, happens)
  return { help = help, says = says, any_time = true, ruling = true, happens = happens }
end

---@param key "mp_spent"|"rune_points_spent"
---@return fun(what: Happening)
local function regain(key)
  return function(what)
    what.actor[key] = math.max((what.actor[key] or 0) - what.amount, 0)
  end
end

---@param fighter Fighter
local function reconsider(fighter)
  harm.reconsider(fighter)
  recover.return_if_able(fighter)
end

---@type Ruleset
return {
  gives_way = true,

  happenings = {
    heals = {
      help = "Regains hit points, up to what he has lost. With no location, the worst wound comes first.",
      says = { "heals <amount:1-10000> [HP]" .. IN_LOCATION, "regains <amount:1-10000> HP" .. IN_LOCATION },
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
    loses_mp = ruling("Loses magic points.", "loses <amount:1-10000> MP", function(what)
      points.spend_mp(what.actor, what.amount)
    end),
    loses_rune_points = ruling("Loses Rune points.", rune_points("loses"), function(what)
      points.spend_rune_points(what.actor, what.amount)
    end),
    regains_mp = ruling(
      "Gets back magic points, up to what he has spent.",
      "regains <amount:1-10000> MP",
      regain("mp_spent")
    ),
    regains_rune_points = ruling(
      "Gets back Rune points, up to what he has spent.",
      rune_points("regains"),
      regain("rune_points_spent")
    ),
  },

  on = {
    back_in = function(fighter)
      fighter.out_by_wounds = nil
    end,
    stats_set = function(_, fighter, written, kind)
      if kind == "fighter" and written.hp and (fighter.damage or 0) > 0 then
        local note = "HP %d is the maximum, and the %d that are lost stay lost; 'heals' and 'takes' change those"
        fight.note(note:format(written.hp, fighter.damage), fighter)
      end
      if kind == "fighter" and (written.hp ~= nil or written.con or written.siz or written.pow) then
        reconsider(fighter)
      end
    end,
    location_given = function(fighter, _, written)
      if written.hp ~= nil then
        reconsider(fighter)
      end
    end,
  },
}
