-- How a blow's target meets it: with the first defence that he declared and can still make.

local arms = require("common/arms")
local damage = require("blows/damage")
local needs = require("blows/needs")

-- A simulation spends most of its time here, and a local is quicker to read than a global.
local chance, fight = chance, fight

local defence = {}

-- Missiles are not parried.
---@param fighter Fighter
---@param blow Act
---@param named Weapon? What he said that he would parry with.
---@return string? defence, Fighter? defender, integer? percent, Weapon? item
function defence.parry(fighter, blow, named)
  if blow.weapon.missile and damage.is_ranged(blow) or not fight.is_open("parry", fighter, blow) then
    return
  end
  local item = named or arms.parrying(fighter) --[[@as Weapon]]
  if item.skill and item.hp then
    -- The chance is that of his first parry, which may be with another weapon.
    local percent = chance.of("parry", fighter, blow) or needs.stop(fighter, "a skill", (arms.parrying(fighter)))
    return "parry", fighter, percent, item
  elseif named then
    needs.stop(fighter, item.skill and "HP" or "a skill", item)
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
  local acts = target.plan
  for position = 1, #acts do
    local order = acts[position]
    local action, name, defender, percent, item = order.action, nil, nil, nil, nil
    if action == "parry" then
      name, defender, percent, item = defence.parry(target, blow, order.weapon)
    elseif action == "dodge" then
      name, defender, percent = defence.dodge(target, blow)
    end
    if name then
      return name, defender, percent, item
    end
  end
end

return defence
