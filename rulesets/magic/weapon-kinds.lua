-- The kinds of weapon that a spell may be for.

local arms = require("common/arms")

local kinds = {}

---@param weapon Weapon
---@return boolean
local function is_made(weapon)
  return not (weapon.natural or weapon.shield) and arms.is_melee(weapon)
end

-- A weapon is of such a kind if its name has one of the words.
---@param ... string
---@return fun(weapon: Weapon): boolean
local function called(...)
  local words = { ... }
  return function(weapon)
    local name = (weapon.table_name or weapon.name):lower()
    for _, word in ipairs(words) do
      if name:find(word, 1, true) then
        return is_made(weapon)
      end
    end
    return false
  end
end

-- A weapon that is not said to cut, thrust or crush passes for both edged and blunt.
---@type table<string, { called: string, suits: fun(weapon: Weapon): any }>
kinds.all = {
  made = { called = "melee weapon", suits = is_made },
  edged = {
    called = "weapon with an edge or a point",
    suits = function(weapon)
      return is_made(weapon) and not weapon.crushing
    end,
  },
  blunt = {
    called = "blunt weapon",
    suits = function(weapon)
      return is_made(weapon) and not (weapon.slashing or weapon.impaling)
    end,
  },
  natural = {
    called = "fist or other natural weapon",
    suits = function(weapon)
      return weapon.natural
    end,
  },
  shield = {
    called = "shield",
    suits = function(weapon)
      return weapon.shield
    end,
  },
  missile = {
    called = "missile weapon",
    suits = function(weapon)
      return weapon.missile
    end,
  },
  axe = { called = "axe", suits = called("axe") },
  spear = { called = "spear", suits = called("spear", "lance", "pike", "javelin") },
  sword = { called = "sword", suits = called("sword", "kopis", "rapier", "scimitar", "sabre", "saber") },
}

-- The weapon of that kind which a fighter is most likely to use: the one that he means to, or else the first in hand,
-- or else the first.
---@param fighter Fighter
---@param kind string
---@return Weapon?
function kinds.choose(fighter, kind)
  local suits, found = kinds.all[kind].suits, nil
  for _, list in ipairs({ fighter.plan, fight.orders(fighter) }) do
    for _, act in ipairs(list) do
      if act.weapon and suits(act.weapon) and not act.weapon.broken then
        return act.weapon
      end
    end
  end
  for _, weapon in ipairs(fighter.weapons) do
    if suits(weapon) and not arms.trouble(weapon) then
      return weapon
    elseif suits(weapon) then
      found = found or weapon
    end
  end
  return found
end

return kinds
