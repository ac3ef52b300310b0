-- What stands between a spell that has been cast and its target: his own magic, and then his POW.

local effects = require("common/effects")
local instant = require("magic/instant")
local lasting = require("magic/lasting")
local moment = require("blows/moment")
local needs = require("blows/needs")
local parts = require("magic/parts")
local points = require("blows/magic-points")
local rolls = require("common/rolls")

local resisting = {}

local NONE = {}

-- A Rune point counts for two magic points.
---@param act Act
---@return integer
local function strength_of(act)
  return act.mp + 2 * points.rune_cost(act)
end

---@param act Act
---@return boolean
local function is_absorbed(act)
  local target, strength = act.target, strength_of(act)
  if strength > parts.sum(target, "absorbs", nil, act) then
    return false
  end
  target.mp_spent = (target.mp_spent or 0) - strength
  fight.note(("absorbs %s, and gains %d MP"):format(act.spell.name, strength), target)
  return true
end

---@param act Act
---@return integer
local function defence_against(act)
  return parts.sum(act.target, "countermagic", nil, act) + parts.sum(act.target, "ward", nil, act)
end

-- Whether someone else's Countermagic or ward is sure to stop a casting.
---@param act Act
---@return boolean
function resisting.is_too_weak(act)
  local defence = defence_against(act)
  return act.target ~= act.actor and defence > 0 and strength_of(act) < defence + 2
end

-- A spell that is weaker by 2 is stopped. One within 1 is stopped, and takes the Countermagic with it. A stronger one
-- takes it, and goes on. A ward adds to it, and is never taken.
---@param act Act
---@return boolean
local function is_countered(act)
  local target, strength = act.target, strength_of(act)
  local defence = defence_against(act)
  if defence == 0 then
    return false
  end
  local is_stopped = resisting.is_too_weak(act)
  if is_stopped then
    fight.note(
      ("stops %s, of strength %d, with %d points of Countermagic"):format(act.spell.name, strength, defence),
      target
    )
  end
  local worn = {}
  parts.each(target, "countermagic", nil, act, function(_, _, name)
    worn[#worn + 1] = name
  end)
  for _, name in ipairs(worn) do
    if strength > defence - 2 then
      fight.note(("loses %s to %s"):format(target.effects[name].spell, act.spell.name), target)
      effects.cancel(target, name, "worn away")
    end
  end
  return is_stopped
end

-- Whether a spell would end one of the very defences that might stop it.
---@param act Act
---@param once Instant
---@return any
local function ends_a_defence(act, once)
  local name = once.ends_magic and instant.spell_to_end(act, once.ends_magic * (act.points or 1))
  local gives = name and act.target.effects[name].gives
  return gives and (gives.countermagic or gives.ward or gives.absorbs)
end

-- His own spells get past his defences.
---@param act Act
---@param effect Effect
---@return boolean
local function is_stopped(act, effect)
  if act.target == act.actor or ends_a_defence(act, effect.once or NONE) then
    return false
  end
  local immunity = lasting.immunity(act.target, act.spell.effect or "")
  if immunity then
    fight.note(("is immune to %s, by %s"):format(act.spell.name, immunity.spell), act.target)
  end
  return immunity ~= nil or is_absorbed(act) or is_countered(act)
end

-- `resisted` is true or false; or "by foes"; or the name of an option that says whether a foe resists.
---@param act Act
---@param effect Effect
---@return boolean?
local function is_resisted(act, effect)
  local resisted = effect.resisted
  if type(resisted) == "string" then
    return fight.are_foes(act.actor, act.target) and (resisted == "by foes" or options[resisted])
  elseif resisted == nil then
    return act.spell.attack
  end
  return resisted
end

-- One who has no POW uses the magic points that he has left.
---@param fighter Fighter
---@return integer?
---@return string
function resisting.power_of(fighter)
  return fighter.pow or points.mp_left(fighter), "POW"
end

-- Without dice the roll is only announced, and the spell is taken to win.
---@param act Act
---@param caster Fighter Whose POW is behind it.
---@return boolean
function resisting.overcome(act, caster)
  local target = act.target --[[@as Fighter]]
  local power_of = rules.procedures.resisting_power or resisting.power_of
  local power, name = power_of(caster, act)
  local percent = rolls.resistance(power, (power_of(target, act)))
  if not percent and fight.rolling() then
    needs.stop(target, needs.RESIST)
  elseif not percent then
    return true
  end
  local wins
  wins, act.overcame_by =
    rolls.overcome(act.actor, name .. " against " .. name, percent, "to overcome " .. target.name, "resisted")
  return wins
end

-- Gives whether a spell that has been cast reaches its target.
---@param act Act
---@return boolean
function resisting.gets_through(act)
  local target, effect = act.target, effects.parts_of(effects.of(act.spell))
  if target.effects and act.spell.attack then
    lasting.end_on(target, "a hostile spell")
    if not target.effects[act.spell.effect or false] then
      target.this_round.provoked_by_spell = lasting.is_ended_by(target, "a round in which he is attacked")
    end
  end
  if target.effects and is_stopped(act, effect) then
    return false
  elseif not is_resisted(act, effect) or resisting.overcome(act, act.actor) then
    return true
  end

  if effect.if_resisted then
    moment.apply(act, "work_instant_effect", act, effect.if_resisted)
  end
  if target.effects and strength_of(act) <= parts.sum(target, "reflects", nil, act) then
    fight.insert(target, "reflect_spell", { target = act.actor, spell = act.spell, points = act.points, mp = act.mp })
  end
  return false
end

return resisting
