-- How a blow's target meets it: with the first defence that he declared and can still make.

local arms = require("common/arms")
local damage = require("blows/damage")
local needs = require("blows/needs")

local defence = {}

---@param fighter Fighter
---@param item Weapon
local function note_lack(fighter, item)
  fight.note(("cannot parry with %s, which needs a skill and HP"):format(item.name), fighter)
end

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
    return "parry", fighter, chance.of("parry", fighter, blow) or needs.stop(fighter, "a skill", item), item
  elseif named and item.skill then
    needs.stop(fighter, "HP", item)
  elseif named then
    needs.stop(fighter, "a skill", item)
  end
  note_lack(fighter, item)
end

-- The chance to parry is that of the parry in use, so no other that he declared may be rolled.
---@param order Act
---@param blow Act
---@return string? defence, Fighter? defender, integer? percent, Weapon? item
local function declared_parry(order, blow)
  local fighter = order.actor
  if order == (rules.procedures.parry_in_use(fighter) or order) then
    return defence.parry(fighter, blow, order.weapon)
  end
  local usual = arms.usual_parrying(fighter)
  if usual and not (order.weapon or damage.is_ranged(blow) or arms.can_make(order)) then
    note_lack(fighter, usual)
  end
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
      name, defender, percent, item = declared_parry(order, blow)
    elseif order.action == "dodge" then
      name, defender, percent = defence.dodge(target, blow)
    end
    if name then
      return name, defender, percent, item
    end
  end
end

return defence
