-- How a blow's target meets it: with the first defence that he declared and can still make.

local arms = require("common/arms")
local damage = require("blows/damage")
local needs = require("blows/needs")

local defence = {}

-- Missiles are not parried.
---@param fighter Fighter
---@param blow Act
---@param named Weapon? What he said that he would parry with.
---@return string? defence, Fighter? defender, integer? percent, Weapon? item
function defence.parry(fighter, blow, named)
  if damage.is_ranged(blow) or not fight.is_open("parry", fighter, blow) then
    return
  end
  local item = named or arms.parrying(fighter) --[[@as Weapon]]
  if item.skill and item.hp then
    -- The chance is that of his first parry, which may be with another weapon.
    local percent = chance.of("parry", fighter, blow) or needs.stop(fighter, "a skill", (arms.parrying(fighter)))
    return "parry", fighter, percent, item
  elseif named and item.skill then
    needs.stop(fighter, "HP", item)
  elseif named then
    needs.stop(fighter, "a skill", item)
  end
  fight.note(("cannot parry with %s, which needs a skill and HP"):format(item.name), fighter)
end

---@param fighter Fighter
---@param blow Act
---@return string? defence, Fighter? defender, integer? percent
function defence.dodge(fighter, blow)
  if fight.is_open("dodge", fighter, blow) then
    return "dodge", fighter, chance.of("dodge", fighter, blow) or needs.stop(fighter, needs.DODGE)
  end
end

---@param blow Act
---@return string? defence, Fighter? defender, integer? percent, Weapon? item
function defence.choose(blow)
  local target = blow.target --[[@as Fighter]]
  for _, order in ipairs(target.plan) do
    local name, defender, percent, item
    if order.action == "parry" then
      name, defender, percent, item = defence.parry(target, blow, order.weapon)
    elseif order.action == "dodge" then
      name, defender, percent = defence.dodge(target, blow)
    end
    if name then
      return name, defender, percent, item
    end
  end
end

return defence
