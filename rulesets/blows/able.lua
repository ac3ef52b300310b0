-- What a fighter can still do, given his wounds and the state of his weapons.

local arms = require("common/arms")
local harm = require("blows/harm")
local locations = require("blows/locations")

local able = { can_stand = harm.can_stand }

---@param fighter Fighter
---@param weapon Weapon
---@return boolean
function able.has_hands_for(fighter, weapon)
  for location in pairs(fighter.useless or {}) do
    local hand = locations.part(fighter, location).hand
    if hand and harm.needs_hand(weapon, hand) then
      return false
    end
  end
  return true
end

-- Whether a weapon is in hand, or could be.
---@param fighter Fighter
---@param weapon Weapon
---@return boolean
function able.can_use(fighter, weapon)
  local is_lost = weapon.broken or weapon.disabled_with or weapon.is_undefined
  return not is_lost and weapon.shots ~= 0 and able.has_hands_for(fighter, weapon)
end

-- The first weapon that suits and is in hand; or else the first that could be.
---@param fighter Fighter
---@param suits fun(weapon: Weapon): any
---@return Weapon?
local function first_usable(fighter, suits)
  local found
  for _, weapon in ipairs(fighter.weapons) do
    if suits(weapon) and able.can_use(fighter, weapon) then
      if not arms.trouble(weapon) then
        return weapon
      end
      found = found or weapon
    end
  end
  return found
end

---@param weapon Weapon
---@return boolean?
local function is_shield(weapon)
  return weapon.shield
end

---@param weapon Weapon
---@return boolean?
local function is_missile(weapon)
  return weapon.missile
end

---@param weapon Weapon
---@return boolean
local function is_for_melee(weapon)
  return arms.is_melee(weapon) and not weapon.shield
end

---@param fighter Fighter
---@return Weapon?
function able.shield(fighter)
  return first_usable(fighter, is_shield)
end

-- The weapon with which he can carry out an order to attack or shoot, and the action that it takes.
-- An archer with no shots left turns to melee. A shield serves only beside a weapon.
---@param fighter Fighter
---@param order Act|Order
---@return Weapon? weapon, string action
function able.weapon_for(fighter, order)
  local named, melee = order.weapon, first_usable(fighter, is_for_melee)
  if named and able.can_use(fighter, named) and (melee or not named.shield) then
    return named, order.action
  end
  local missile = order.action ~= "attack" and first_usable(fighter, is_missile)
  if missile then
    return missile, order.action
  end
  return melee, "attack"
end

return able
