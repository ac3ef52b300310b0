-- Asking what the spells on a fighter give him. As each begins, its parts are worked out into its `gives`.

local effects = require("common/effects")
local kinds = require("magic/weapon-kinds")

local parts = {}

local NONE = {}

-- Whether a spell that is for some weapon, or for a shot or a blow, bears on this use of this weapon.
---@param effect ActiveEffect
---@param weapon Weapon?
---@param act Act?
---@return boolean?
local function bears_on(effect, weapon, act)
  if effect.weapon then
    return effect.weapon == weapon
  elseif effect.with_weapons then
    return weapon and kinds.all[effect.with_weapons].suits(weapon)
  elseif effect.used_by then
    return act and act.weapon == weapon and (act.action == "shoot") == (effect.used_by == "shot")
  end
  return true
end

-- For a spell that a script has put on a fighter by itself, with only its points.
---@param effect ActiveEffect
---@param name string
---@param key string
---@return any
local function value_from_table(effect, name, key)
  local listed = effects.parts_of(rules.tables.effects[name])
  local each = (listed.per_point or NONE)[key]
  if type(each) == "number" then
    return each * (effect.points or 1)
  end
  return (listed.gives or NONE)[key]
end

---@param effect ActiveEffect
---@param name string
---@param fighter Fighter
---@param key string
---@param act Act?
---@return any
local function value_of(effect, name, fighter, key, act)
  local gives = effect.gives
  if not gives then
    return value_from_table(effect, name, key)
  end
  if act and gives.against_chaos and gives.against_chaos[key] then
    local other = act.actor
    if other == fighter then
      other = act.target
    end
    if other and other.is_chaotic then
      return gives.against_chaos[key]
    end
  end
  return gives[key]
end

-- Calls `visit` for each spell on him that gives that part, with this weapon and in this act.
---@param fighter Fighter
---@param key string
---@param weapon Weapon?
---@param act Act?
---@param visit fun(value: any, effect: ActiveEffect, name: string)
function parts.each(fighter, key, weapon, act, visit)
  for name, effect in pairs(fighter.effects or NONE) do
    local value = value_of(effect, name, fighter, key, act)
    if value and bears_on(effect, weapon, act) then
      visit(value, effect, name)
    end
  end
end

-- What the first such spell gives, if there is one.
---@param fighter Fighter
---@param key string
---@param weapon Weapon?
---@param act Act?
---@return any
function parts.find(fighter, key, weapon, act)
  for name, effect in pairs(fighter.effects or NONE) do
    local value = value_of(effect, name, fighter, key, act)
    if value and bears_on(effect, weapon, act) then
      return value
    end
  end
end

-- The total of those that give a number.
---@param fighter Fighter
---@param key string
---@param weapon Weapon?
---@param act Act?
---@return integer
function parts.sum(fighter, key, weapon, act)
  local sum = 0
  for name, effect in pairs(fighter.effects or NONE) do
    local value = value_of(effect, name, fighter, key, act)
    if type(value) == "number" and bears_on(effect, weapon, act) then
      sum = sum + value
    end
  end
  return sum
end

-- An effect's own `armour` is for each point.
---@param fighter Fighter
---@return integer
function parts.armour(fighter)
  local points = 0
  for name, effect in pairs(fighter.effects or NONE) do
    points = points + effect.points * ((rules.tables.effects[name] or NONE).armour or 0)
    points = points + ((effect.gives or NONE).armour or 0)
  end
  return points
end

-- So many times a number, or some dice.
---@param value integer|string
---@param times integer
---@return integer|string
function parts.multiply(value, times)
  if type(value) == "number" then
    return value * times
  end
  local groups, plus = dice.parts(value)
  local text = ""
  for _, group in ipairs(groups) do
    text = ("%s%+dD%d"):format(text, math.max(math.min(group.count * times, 100), -100), group.sides)
  end
  if plus ~= 0 or text == "" then
    text = ("%s%+d"):format(text, plus * times)
  end
  if text:sub(1, 1) == "+" then
    return text:sub(2)
  end
  return text
end

-- Whether any part of an effect grows with its points.
---@param effect Effect
---@return any
function parts.go_by_points(effect)
  local once = effect.once or {}
  return effect.per_point
    or effect.armour
    or effect.least_mp
    or once.per_point
    or once.ends_magic
    or once.heals == "points"
end

return parts
