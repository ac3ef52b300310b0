-- What a spell does at once: damage, healing, ending other spells, and the like.

local condition = require("blows/condition")
local damage = require("blows/damage")
local effects = require("common/effects")
local kinds = require("magic/weapon-kinds")
local locations = require("blows/locations")
local moment = require("blows/moment")
local needs = require("blows/needs")
local parts = require("magic/parts")
local recover = require("blows/recover")
local rolls = require("common/rolls")

local instant = {}

---@param act Act
---@return integer
local function points_of(act)
  return act.points or act.spell.least_rune_points or act.spell.mp or 1
end

---@param act Act
---@param once Instant
---@return string
local function dice_of(act, once)
  if once.per_point then
    return parts.multiply(once.damage, points_of(act)) --[[@as string]]
  end
  return once.damage
end

-- Without dice, the table rolls, and says what came of it.
---@param act Act
---@param once Instant
function instant.ask_for_damage(act, once)
  local where = "one location"
  if once.to then
    where = "the " .. once.to
  end
  fight.note(
    ("takes %s to %s from %s, once 'takes' says how much"):format(dice_of(act, once), where, act.spell.name),
    act.target
  )
end

---@param fighter Fighter
---@return integer
local function thinnest_armour(fighter)
  local least
  for _, location in ipairs(locations.of(fighter)) do
    least = math.min(least or math.maxinteger, locations.armour(fighter, location))
  end
  return (least or 0) + parts.armour(fighter)
end

---@param act Act
---@param once Instant
local function hurt(act, once)
  if not fight.rolling() then
    return instant.ask_for_damage(act, once)
  end
  local target, what = act.target, dice_of(act, once)
  if fight.watched() then
    dice.describe({ fighter = act.actor, purpose = "for damage with " .. act.spell.name })
  end
  local total = dice.roll(what)
  if fight.watched() then
    local text = ("rolls damage for %s: %d (%s)"):format(act.spell.name, total, what)
    fight.report("damage", { actor = act.actor, spell = act.spell, dice = total, total = total, text = text })
  end

  if locations.is_bodiless(target) then
    moment.apply(act, "drain_magic_points", target, total, 0)
  elseif once.to ~= "total" then
    act.aimed_location, act.aimed = once.to, once.to and true
    damage.deal(act, total, once.armour == "none" or nil, once.armour == "magical" or nil)
  elseif not target.hp then
    needs.stop(target, needs.HP)
  else
    local armour = 0
    if once.armour == "magical" then
      armour = parts.armour(target)
    elseif once.armour ~= "none" then
      armour = thinnest_armour(target)
    end
    if total > armour then
      moment.apply(act, "wound", target, total - armour, nil, act)
    else
      fight.note("has armour enough to stop " .. act.spell.name, target)
    end
  end
end

---@param act Act
---@param heals string "points", "MP", "everything", or dice.
---@param per_point boolean?
local function heal(act, heals, per_point)
  local target = act.target --[[@as Fighter]]
  if target.out and not target.out_by_wounds then
    return fight.note("has left the fight, and is not healed", target)
  elseif heals == "everything" then
    recover.heal_all(target, math.maxinteger)
  elseif heals == "points" then
    recover.heal(target, points_of(act), act.heals_in)
  elseif heals == "MP" then
    recover.heal(target, act.mp, act.heals_in)
  else
    local what = dice_of(act, { damage = heals, per_point = per_point })
    if dice.parts(what)[1] and not fight.rolling() then
      return fight.note(("regains %s, once 'heals' says how much"):format(what), target)
    end
    recover.heal(target, rolls.amount(act.actor, what, "for " .. act.spell.name), act.heals_in)
  end
  recover.return_if_able(target)
end

-- A foe's defences go first, and then his strongest spell. Of a friend's, only what was cast against him goes.
---@param act Act
---@param strength integer
---@return string? name
function instant.spell_to_end(act, strength)
  local is_foe, best, highest = fight.are_foes(act.actor, act.target), nil, 0
  for name, effect in pairs(act.target.effects or {}) do
    local is_meant = is_foe ~= (effect.is_hostile or false)
    if act.against_spell then
      is_meant = effect.spell:lower() == act.against_spell:lower()
    end
    local rank = effect.strength or effect.points
    local fits = rank <= strength
    if (rules.tables.effects[name] or {}).defensive then
      rank = rank + 10000
    end
    if is_meant and fits and rank > highest then
      best, highest = name, rank
    end
  end
  return best
end

---@param act Act
---@param once Instant
local function end_magic(act, once)
  local target, strength = act.target, once.ends_magic * points_of(act)
  local name = instant.spell_to_end(act, strength)
  if not name then
    fight.note(("has no spell on him that %s %d can end"):format(act.spell.name, points_of(act)), target)
  end
  while name do
    local effect = target.effects[name]
    strength = strength - (effect.strength or effect.points)
    fight.note(("loses %s to %s"):format(effect.spell, act.spell.name), target)
    effects.cancel(target, name, "dispelled")
    if once.only_one then
      return
    end
    name = instant.spell_to_end(act, strength)
  end
end

-- The item is never quite as good again.
---@param act Act
---@param what string Dice for each point.
local function repair(act, what)
  local item = act.cast_on_item
  for _, weapon in ipairs(act.target.weapons) do
    if not act.cast_on_item and (weapon.hp_worn or 0) > ((item or {}).hp_worn or 0) then
      item = weapon
    end
  end
  what = parts.multiply(what, points_of(act)) --[[@as string]]
  if not fight.rolling() then
    return fight.note(("has an item repaired by %s, once 'set' gives its HP"):format(what), act.target)
  elseif not (item and (item.hp_worn or 0) > 0) then
    return fight.note("has nothing to repair", act.target)
  end
  local mended = math.min(rolls.amount(act.actor, what, "to repair " .. item.name), item.hp_worn - 1)
  item.hp, item.hp_worn = item.hp + mended, item.hp_worn - 1 - mended
  if item.hp > 0 then
    item.broken = nil
  end
  fight.note(("has %s repaired to %d HP"):format(item.name, item.hp), act.target)
end

---@param act Act
local function break_weapon(act)
  local target = act.target --[[@as Fighter]]
  local weapon = kinds.choose(target, "made")
  local is_magical = weapon and weapon.is_enchanted
  for _, effect in pairs(target.effects or {}) do
    is_magical = is_magical or (effect.weapon == weapon and not effect.is_hostile)
  end
  if not weapon or is_magical or weapon.broken then
    return fight.note(("has no weapon that %s can break"):format(act.spell.name), target)
  end
  weapon.hp = weapon.hp or 0
  rules.procedures.wear(target, weapon, weapon.hp)
end

-- Lengthens each Rune spell that is cast in a round with a spell that does so, whichever of them lands first.
---@param caster Fighter
function instant.lengthen(caster)
  local rounds = caster.this_round.rune_magic_lasts
  for _, act in ipairs(caster.plan) do
    local name = rounds and act.action == "cast" and act.landed and not act.failed and effects.name_of(act.spell)
    if name and act.spell.rune and act.target.effects and act.target.effects[name] and not act.is_lengthened then
      act.is_lengthened = true
      effects.restart(act.target, name, rounds)
      fight.note(("has %s for %d rounds"):format(act.spell.name, rounds), act.target)
    end
  end
end

---@param act Act
---@param once Instant
function instant.work(act, once)
  local target = act.target --[[@as Fighter]]
  if once.not_modelled then
    fight.not_modelled(once.not_modelled, "met", act.actor)
  end
  if once.damage then
    hurt(act, once)
  end
  if once.heals then
    heal(act, once.heals, once.per_point)
  end
  if once.ends_magic then
    end_magic(act, once)
  end
  if once.repairs then
    repair(act, once.repairs)
  end
  if once.breaks_weapon then
    break_weapon(act)
  end
  if once.lengthens_to then
    act.actor.this_round.rune_magic_lasts = once.lengthens_to
  end
  if once.fells and not (target.down or target.out) then
    fight.happen(target, "falls")
  end
  if once.acts_as and not target.out then
    local spell = { name = act.spell.name, line = act.spell.line, effect = once.acts_as, attack = true }
    effects.begin(target, spell, points_of(act), nil, act)
  end
  if once.makes then
    condition.injury(target).helpless = once.makes
    condition.worsen(target)
  end
  if once.kills then
    condition.kill(target, act.spell.name)
  end
end

-- The level of the roll that overcame the target may make it worse.
---@param act Act
function instant.begin(act)
  local effect = effects.of(act.spell) --[[@as Effect]]
  local once = effect.once
  if act.overcame_by == "critical" then
    once = effect.if_critical or effect.if_special or once
  elseif act.overcame_by == "special" then
    once = effect.if_special or once
  end
  if once then
    instant.work(act, once)
  end
end

return instant
