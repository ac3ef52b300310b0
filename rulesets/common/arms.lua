-- Questions about a fighter's weapons: which are in hand, and which an act should use.

local plan = require("common/plan")

local arms = {}

local THROWING = { shoot = true, volley = true, reload = true }

-- Why a weapon cannot be used just now, if it cannot. One who has thrown it can still throw another.
---@param weapon Weapon
---@param throwing? boolean
---@return string?
function arms.trouble(weapon, throwing)
  if weapon.broken then
    return weapon.name .. " is broken"
  elseif weapon.disabled_with then
    return ("%s is of no use without the %s"):format(weapon.name, weapon.disabled_with)
  elseif weapon.is_undefined then
    return weapon.name .. " is not defined by these rules"
  elseif weapon.dropped then
    return weapon.name .. " is on the ground"
  elseif weapon.sheathed then
    return weapon.name .. " is sheathed"
  elseif weapon.thrown_away and not throwing then
    return weapon.name .. " has been thrown"
  end
end

---@type ActTest
local function takes_up_or_puts_away(other, act)
  if other.landed then
    return false
  elseif other.weapon == act.weapon and other.empties_hand then
    return not THROWING[act.action]
  end
  return (other.weapon == act.weapon and other.in_hand ~= nil) or other.put_away == act.weapon
end

-- Why an act's weapon will not be usable when its turn comes. An act that takes a weapon up or puts
-- it away says which with `in_hand`, and names in `put_away` any other that it puts away.
---@param act Act
---@return string?
function arms.trouble_ahead(act)
  local weapon = act.weapon --[[@as Weapon]]
  local handling = plan.before(act, takes_up_or_puts_away)
  if not handling or weapon.broken then
    return arms.trouble(weapon, THROWING[act.action])
  elseif handling.put_away == weapon or not handling.in_hand then
    return weapon.name .. " will no longer be in hand"
  end
  return nil
end

-- The GM may force a blow or a shot with a weapon that is not in hand, but not with one that is broken.
---@param act Act
---@return string?
function arms.trouble_unless_forced(act)
  if act.forced and not act.weapon.broken then
    return nil
  end
  return arms.trouble_ahead(act)
end

-- If an act names no weapon, gives it the first that `suits` and will be usable; failing that, the
-- first that suits, so that the refusal can say what is wrong with it.
---@param act Act
---@param suits fun(weapon: Weapon): any
---@return Weapon?
function arms.choose(act, suits)
  if act.weapon then
    return act.weapon
  end
  local weapons, fallback = act.actor.weapons, nil
  for position = 1, #weapons do
    local weapon = weapons[position]
    if suits(weapon) then
      act.weapon = weapon
      if not arms.trouble_ahead(act) then
        return weapon
      end
      fallback = fallback or weapon
    end
  end
  act.weapon = fallback
  return fallback
end

---@param weapon Weapon
---@return boolean
function arms.is_melee(weapon)
  return not weapon.missile or weapon.sr ~= nil
end

-- The `total SR` that stands for DEX SR in a shot. That of a weapon that also strikes is its melee SR.
---@param act Act
---@return integer?
function arms.total_for_shot(act)
  if act.action == "shoot" and not arms.is_melee(act.weapon) then
    return act.weapon.total_sr
  end
  return nil
end

---@param weapon Weapon
---@return boolean
local function is_for_striking(weapon)
  return not weapon.shield and (not weapon.missile or weapon.sr ~= nil)
end

-- An attack's `prepare`: settles its weapon, or gives the reason why it has none. If it names none, he strikes with a
-- shield only for want of anything else.
---@param act Act
---@return string?
function arms.prepare_attack(act)
  act.aimed = act.aimed or (act.aimed_location and true)
  local trouble = act.actor.has_routine and act.action == "attack" and rules.procedures.prepare_routine(act)
  if trouble then
    return trouble
  elseif not act.weapon and options.unnamed_weapon ~= "first" and arms.choose(act, is_for_striking) then
    if not arms.trouble_ahead(act) then
      return nil
    end
    act.weapon = nil
  end
  local weapon = arms.choose(act, arms.is_melee)
  if not weapon then
    return act.actor.name .. " has no melee weapon"
  elseif not arms.is_melee(weapon) then
    return weapon.name .. " is a missile weapon; use shoot"
  end
  return arms.trouble_unless_forced(act)
end

-- Cancels what a fighter has yet to do with a weapon that is not in his hand after all.
---@param what Act|Happening Whatever gives the fighter and the weapon.
function arms.cancel_uses(what)
  local trouble = arms.trouble(what.weapon)
  if not trouble then
    return
  end
  plan.cancel(what.actor, function(act)
    if act.weapon == what.weapon and fight.when(act) then
      return trouble
    end
  end)
end

-- Only some editions have a skill for parrying apart from that for attacking.
---@param weapon Weapon
---@return integer?
function arms.parry_skill(weapon)
  return weapon.skill_at_parry or weapon.skill
end

-- What a fighter parries with if he names nothing: a shield, or else the first weapon in hand.
---@param fighter Fighter
---@return Weapon?
function arms.usual_parrying(fighter)
  local weapons, best = fighter.weapons, nil
  for position = 1, #weapons do
    local weapon = weapons[position]
    local is_better = not best or (weapon.shield and not best.shield)
    if is_better and not rules.procedures.cannot_parry(fighter, weapon) then
      best = weapon
    end
  end
  return best
end

---@param fighter Fighter
---@param weapon Weapon
---@return integer
local function parry_skill(fighter, weapon)
  local skill = arms.parry_skill(weapon)
  if skill and fighter.effects and rules.procedures.parry_from_spells then
    return skill + rules.procedures.parry_from_spells(fighter, weapon)
  end
  return skill or -1
end

-- What a fighter parries with if he has declared no parry: whatever gives him the best chance.
---@param fighter Fighter
---@return Weapon?
local function best_parrying(fighter)
  local best = arms.usual_parrying(fighter)
  if not best then
    return nil
  end
  for _, weapon in ipairs(fighter.weapons) do
    local is_rival = weapon ~= best and arms.parry_skill(weapon) and weapon.hp
    local is_better = is_rival and (not best.hp or parry_skill(fighter, weapon) > parry_skill(fighter, best))
    if is_better and not rules.procedures.cannot_parry(fighter, weapon) then
      best = weapon
    end
  end
  return best
end

-- Whether he has the means to make a declared parry. With dice, an item that he did not name must have its figures.
---@param parry Act
---@return boolean
function arms.can_make(parry)
  if parry.weapon then
    return not rules.procedures.cannot_parry(parry.actor, parry.weapon)
  end
  local weapon = arms.usual_parrying(parry.actor)
  if weapon and fight.rolling() then
    return arms.parry_skill(weapon) ~= nil and weapon.hp ~= nil
  end
  return weapon ~= nil
end

-- What a fighter would parry with now.
---@param fighter Fighter
---@return Weapon? weapon, string? trouble
function arms.parrying(fighter)
  local parry = rules.procedures.parry_in_use(fighter)
  if parry and parry.weapon then
    local trouble = rules.procedures.cannot_parry(fighter, parry.weapon)
    if trouble then
      return nil, trouble
    end
    return parry.weapon
  end
  local best
  if parry or options.unnamed_defence ~= "best" then
    best = arms.usual_parrying(fighter)
  else
    best = best_parrying(fighter)
  end
  -- A fight need not list a weapon that only parries, until dice are rolled for it.
  if not best and (fighter.weapons[1] or fight.rolling()) then
    return nil, "nothing in hand to parry with"
  end
  return best
end

-- A `status` entry with a line for each weapon of which `describe` has something to say.
---@param describe fun(weapon: Weapon, fighter: Fighter): (string|StatusLine|false|nil)
---@return Status
function arms.status(describe)
  return function(fighter)
    local lines = {}
    for position, weapon in ipairs(fighter.weapons) do
      lines[position] = describe(weapon, fighter) or false
    end
    return lines
  end
end

-- The entries for `tables.weapons` that give weapons their SRs.
---@param names_by_sr table<integer, string[]>
---@return table<string, { sr: integer }>
function arms.with_srs(names_by_sr)
  local weapons = {}
  for sr, names in pairs(names_by_sr) do
    for _, name in ipairs(names) do
      weapons[name] = { sr = sr }
    end
  end
  return weapons
end

return arms
