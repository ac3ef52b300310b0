-- Which actions a fighter's gear could never suit, so that a menu can leave them out.

local arms = require("common/arms")

-- The action needs a weapon that `suits`: the one named, or else any that he has.
---@param suits fun(weapon: Weapon): any
---@return ActionRules
local function needs_weapon(suits)
  return {
    never = function(act)
      if act.weapon then
        return not suits(act.weapon)
      end
      for _, weapon in ipairs(act.actor.weapons) do
        if suits(weapon) then
          return false
        end
      end
      return true
    end,
  }
end

local MISSILE = needs_weapon(function(weapon)
  return weapon.missile
end)

local HELD = needs_weapon(function(weapon)
  return not weapon.natural
end)

---@type Ruleset
return {
  actions = {
    attack = needs_weapon(arms.is_melee),
    shoot = MISSILE,
    volley = MISSILE,
    reload = needs_weapon(function(weapon)
      return weapon.missile and weapon.rate ~= 1
    end),
    draw = HELD,
    grab = HELD,
  },
}
