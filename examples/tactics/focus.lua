-- Player characters gang up on the foe who is nearest to falling, and parry with a weapon once their
-- shield is gone. Everyone else, and anyone who is down or disarmed, does as the rules beneath say.
--
--     strikerank simulate examples/party.fight --tactics examples/tactics/focus.lua

local arms = require("common/arms")

-- The foe with the fewest hit points left.
---@param fighter Fighter
---@return Fighter?
local function weakest_foe(fighter)
  local weakest, least = nil, math.maxinteger
  for _, other in ipairs(fight.fighters()) do
    local left = other.hp and other.hp - (other.damage or 0)
    if left and left < least and fight.are_foes(fighter, other) then
      weakest, least = other, left
    end
  end
  return weakest
end

-- The melee weapon in his hand, if his first order is to attack.
---@param fighter Fighter
---@return Weapon?
local function weapon_in_hand(fighter)
  local order = fight.orders(fighter)[1]
  for _, weapon in ipairs(order and order.action == "attack" and fighter.weapons or {}) do
    if arms.is_melee(weapon) and not weapon.shield and not arms.trouble(weapon) then
      return weapon
    end
  end
end

---@type Ruleset
return {
  tactics = function(fighter)
    local weapon = fighter.pc and not (fighter.down or fighter.holds) and weapon_in_hand(fighter)
    if not weapon then
      return parent.tactics(fighter)
    end
    fight.declare(fighter, "attack", { target = weakest_foe(fighter), weapon = weapon })
    fight.declare(fighter, "parry")
  end,
}
