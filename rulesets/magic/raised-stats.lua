-- Stats that a spell raises or lowers while it lasts. `fighter.raised_stats` has the total change to each.

local derived = require("common/derived")
local figures = require("blows/figures")

local stats = {}

-- What STR adds to skills with weapons, and to Dodge.
---@param str integer
---@return integer
local function skill_from(str)
  if str <= 4 then
    return -5
  end
  return 5 * math.max((str - 13) // 4, 0)
end

---@param fighter Fighter
---@param changes table<string, integer>
---@param sign 1|-1
local function shift(fighter, changes, sign)
  local raised = fighter.raised_stats or {}
  for key, change in pairs(changes) do
    if fighter[key] then
      fighter[key], raised[key] = fighter[key] + sign * change, (raised[key] or 0) + sign * change
    end
  end
  fighter.raised_stats = raised
  derived.update(fighter, "siz_sr", derived.look_up(rules.tables.siz_sr, fighter.siz))
  figures.derive(fighter)
end

-- Hit points that the fight gives outright rise by as much as they would if they followed from CON and SIZ.
---@param fighter Fighter
---@param active ActiveEffect
---@param changes table<string, integer>
local function apply(fighter, active, changes)
  local hp, usual = fighter.hp, rules.procedures.hit_points(fighter)
  shift(fighter, changes, 1)
  if hp and not (fighter.derived_stats and fighter.derived_stats.hp) then
    changes.hp = changes.con or 0
    if usual then
      changes.hp = rules.procedures.hit_points(fighter) - usual
    end
    shift(fighter, { hp = changes.hp }, 1)
  end
  active.changes, active.hp_gained = changes, (fighter.hp or 0) - (hp or 0)
  fighter.hp_from_spells = (fighter.hp_from_spells or 0) + active.hp_gained
end

---@param fighter Fighter
---@param active ActiveEffect
---@param effect Effect
function stats.raise(fighter, active, effect)
  if not (effect.raises or effect.raises_by_percent) then
    return
  end
  local changes = {}
  for key, amount in pairs(effect.raises or {}) do
    changes[key] = amount
  end
  for key, percent in pairs(effect.raises_by_percent or {}) do
    local base = fighter[key]
    if key == "con" then
      base = base or fighter.hp
    end
    changes[key] = base and math.ceil((base - ((fighter.raised_stats or {})[key] or 0)) * percent / 100)
  end

  local skill = changes.str and fighter.str and skill_from(fighter.str + changes.str) - skill_from(fighter.str)
  if skill and skill ~= 0 then
    for _, key in ipairs({ "attack", "parry", "dodge" }) do
      active.gives[key] = (active.gives[key] or 0) + skill
    end
  end
  apply(fighter, active, changes)
end

---@param fighter Fighter
---@param active ActiveEffect
function stats.lower(fighter, active)
  fighter.hp_from_spells = fighter.hp_from_spells - active.hp_gained
  shift(fighter, active.changes, -1)
end

return stats
