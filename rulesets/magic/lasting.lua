-- A lasting spell as it begins and ends: what it cannot share a fighter with, which weapon it is on, and what its
-- parts come to.

local bans = require("magic/bans")
local effects = require("common/effects")
local kinds = require("magic/weapon-kinds")
local parts = require("magic/parts")
local stats = require("magic/raised-stats")

local lasting = {}

local NONE = {}

---@param list string[]?
---@param wanted string
---@return boolean
function lasting.lists(list, wanted)
  for _, item in ipairs(list or NONE) do
    if item == wanted then
      return true
    end
  end
  return false
end

-- The spell on a fighter that makes him immune to another, if any.
---@param fighter Fighter
---@param name string
---@return ActiveEffect?
function lasting.immunity(fighter, name)
  for other, effect in pairs(fighter.effects or NONE) do
    if lasting.lists(effects.parts_of(rules.tables.effects[other]).immune_to, name) then
      return effect
    end
  end
end

-- Whether this would end any spell that is on a fighter.
---@param fighter Fighter
---@param event string
---@return boolean
function lasting.is_ended_by(fighter, event)
  for _, effect in pairs(fighter.effects) do
    if lasting.lists(effect.ends_on, event) then
      return true
    end
  end
  return false
end

-- Ends each spell on a fighter that this ends.
---@param fighter Fighter
---@param event string One of an effect's `ends_on`.
---@param test? fun(effect: ActiveEffect): boolean
function lasting.end_on(fighter, event, test)
  local ending = {}
  for name, effect in pairs(fighter.effects) do
    if lasting.lists(effect.ends_on, event) then
      ending[#ending + 1] = name
    end
  end
  for _, name in ipairs(ending) do
    if not test or test(fighter.effects[name]) then
      effects.wear_off(fighter, name)
    end
  end
end

-- The first spell on him that the new one's `key` names, or whose own names it. Two on different weapons never clash.
---@param fighter Fighter
---@param active ActiveEffect
---@param key "excludes"|"cancels"
---@return string? name
local function find_clash(fighter, active, key)
  local own = effects.parts_of(rules.tables.effects[active.name])
  for name, other in pairs(fighter.effects) do
    local is_named = lasting.lists(own[key], name)
      or lasting.lists(effects.parts_of(rules.tables.effects[name])[key], active.name)
    if is_named and (not (active.weapon and other.weapon) or active.weapon == other.weapon) then
      return name
    end
  end
end

---@param total table
---@param given table?
---@param times integer
local function add_parts(total, given, times)
  for key, value in pairs(given or NONE) do
    if type(value) == "table" then
      total[key] = total[key] or {}
      add_parts(total[key], value, times)
    elseif type(value) == "number" then
      total[key] = (total[key] or 0) + value * times
    elseif type(value) == "string" and times ~= 1 then
      total[key] = parts.multiply(value, times)
    else
      total[key] = value
    end
  end
end

-- Gives false if the spell is for a kind of weapon, and there is none for it.
---@param fighter Fighter
---@param active ActiveEffect
---@param effect Effect
---@param named Weapon?
---@return boolean
local function find_weapon(fighter, active, effect, named)
  local kind = effect.on_weapon or effect.with_weapons
  if effect.used_by == "shot" and fighter.weapons[1] and not kinds.choose(fighter, "missile") then
    fight.not_modelled(("%s on %s, who has no missile"):format(active.spell, fighter.group), "cast", fighter)
  end
  if not kind then
    return true
  end
  local weapon = named or kinds.choose(fighter, kind)
  local suits = weapon and kinds.all[kind].suits(weapon)
  if not suits and fighter.weapons[1] then
    local what = "%s on %s's %s, which is no %s"
    local unsuited = named or kinds.choose(fighter, "made") or fighter.weapons[1]
    fight.not_modelled(what:format(active.spell, fighter.group, unsuited.name, kinds.all[kind].called), "cast", fighter)
  end
  if suits and effect.on_weapon then
    active.weapon = weapon
  else
    active.with_weapons = kind
  end
  return suits or not named
end

-- Gives false if the spell does not take. The one that is already up stands.
---@param fighter Fighter
---@param active ActiveEffect
---@param effect Effect
---@param casting Act|Happening
---@return boolean
function lasting.start(fighter, active, effect, casting)
  if not find_weapon(fighter, active, effect, casting.cast_on_item) then
    return false
  end
  local cancelled, excluded = find_clash(fighter, active, "cancels"), find_clash(fighter, active, "excludes")
  if cancelled then
    fight.note(("%s and %s cancel each other"):format(active.spell, fighter.effects[cancelled].spell), fighter)
    effects.cancel(fighter, cancelled, "cancelled")
    return false
  elseif excluded then
    fight.note(("%s does not take, as %s is up"):format(active.spell, fighter.effects[excluded].spell), fighter)
    return false
  end

  active.gives, active.used_by, active.ends_on = {}, effect.used_by, effect.ends_on
  add_parts(active.gives, effect.gives, 1)
  add_parts(active.gives, effect.per_point, active.points)
  add_parts(active.gives, effect.per_mp, casting.mp or active.points)
  if effect.per_mp then
    active.mp = casting.mp or active.points
  end
  for _, name in ipairs(effect.immune_to or NONE) do
    if fighter.effects[name] then
      effects.wear_off(fighter, name)
    end
  end
  stats.raise(fighter, active, effect)
  bans.impose(fighter, active, effect)
  return true
end

return lasting
