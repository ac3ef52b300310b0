-- Covering with a shield, in place of parrying or dodging. Its hit points are armour against missiles: on its own arm,
-- on one more location for a medium shield, and on two more for a large.

local arms = require("common/arms")
local damage = require("blows/damage")
local locations = require("blows/locations")
local plan = require("common/plan")

local MEDIUM, LARGE = 12, 16 -- The hit points of such shields.

---@param weapon Weapon
---@return boolean?
local function is_shield(weapon)
  return weapon.shield
end

---@type Ban
local function prepare(act)
  local shield = arms.choose(act, is_shield)
  if not (shield and shield.shield and shield.hp) then
    return "it needs a shield whose HP are known"
  end
  local size = (rules.tables.weapons[shield.table_name or false] or {}).hp or shield.hp
  if (act.covered and size < MEDIUM) or (act.also_covered and size < LARGE) then
    return shield.name .. " is too small to cover so much"
  end
  act.actor.has_covered = true
  return arms.trouble_ahead(act)
    or locations.lack(act.actor, act.covered)
    or locations.lack(act.actor, act.also_covered)
end

---@param fighter Fighter
---@return Act?
local function cover_of(fighter)
  local cover = fighter.has_covered and plan.find(fighter, "cover_with_shield")
  if cover and not arms.trouble(cover.weapon) then
    return cover
  end
end

---@param fighter Fighter
---@return string?
local function is_covering(fighter)
  if fighter.has_covered and cover_of(fighter) then
    return "covering with a shield"
  end
end

---@type Ruleset
return {
  gives_way = true,

  procedures = {
    armour = function(fighter, location, blow)
      local points = parent.procedures.armour(fighter, location, blow)
      local cover = blow and blow.weapon and damage.is_ranged(blow) and cover_of(fighter)
      if cover and (location == "left arm" or location == cover.covered or location == cover.also_covered) then
        return points + cover.weapon.hp
      end
      return points
    end,
  },

  actions = {
    cover_with_shield = {
      help = "Keeps a shield over some locations, as armour against missiles, and neither parries nor dodges.",
      says = "cover [the <covered:location>] [and the <also_covered:location>] [with <weapon>]",
      prepare = prepare,
    },
  },

  defences = { parry = { closed = { covering = is_covering } }, dodge = { closed = { covering = is_covering } } },

  on = {
    change_of_intent = function(fighter)
      local cover = cover_of(fighter)
      if cover then
        fight.cancel(cover, "change of intent")
      end
    end,
  },

  help = { covering = "One who covers with his shield makes no defence." },
}
