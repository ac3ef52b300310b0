-- How a blow's target meets it: with the first defence that he declared and can still make, or if he declared
-- none, with the best that is open to him.

local arms = require("common/arms")
local damage = require("blows/damage")
local needs = require("blows/needs")

local defence = {}

---@param fighter Fighter
---@param item Weapon
local function note_lack(fighter, item)
  fight.note(("cannot parry with %s, which needs a skill and HP"):format(item.name), fighter)
end

---@param fighter Fighter
---@param blow Act
---@param named Weapon? What he said that he would parry with.
---@return string? defence, Fighter? defender, integer? percent, Weapon? item
function defence.parry(fighter, blow, named)
  if not fight.is_open("parry", fighter, blow) then
    return
  end
  local item = named or arms.parrying(fighter) --[[@as Weapon]]
  if arms.parry_skill(item) and item.hp then
    return "parry", fighter, chance.of("parry", fighter, blow) or needs.stop(fighter, "a skill", item), item
  elseif named and arms.parry_skill(item) then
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

-- Whether the fight gives all that dice need for a parry with it.
---@param fighter Fighter
---@param item Weapon
---@return boolean
local function has_figures(fighter, item)
  if not (arms.parry_skill(item) and item.hp) then
    return false
  elseif not rules.procedures.parry_damages_weapon() then
    return true
  end
  return (item.damage or item.melee_damage) ~= nil and (fighter.bonus ~= nil or item.printed_bonus ~= nil)
end

-- A house rule may have done away with a defence.
---@param name string
---@param fighter Fighter
---@param blow Act
---@return boolean?
local function is_open(name, fighter, blow)
  return rules.defences[name] and rules.chances[name] and fight.is_open(name, fighter, blow)
end

-- The open defence with the highest chance. A parry wins a tie.
---@param fighter Fighter
---@param blow Act
---@return string? defence, integer? percent, Weapon? item What he could parry with, whichever is best.
local function best_open(fighter, blow)
  if options.unnamed_defence ~= "best" or fighter.this_round.has_named_defence or fight.said_nothing(fighter) then
    return
  end
  local dodge, parry, item
  if is_open("dodge", fighter, blow) then
    dodge = chance.of("dodge", fighter, blow)
  end
  if is_open("parry", fighter, blow) then
    item = arms.parrying(fighter)
  end
  if item and (has_figures(fighter, item) or not fight.rolling()) then
    parry = chance.of("parry", fighter, blow)
  end
  if parry and parry >= (dodge or 0) then
    return "parry", parry, item
  elseif dodge then
    return "dodge", dodge, item
  end
  return nil, nil, item
end

---@param fighter Fighter
---@param blow Act
---@return string? defence, Fighter? defender, integer? percent, Weapon? item
local function undeclared(fighter, blow)
  local name, percent, item = best_open(fighter, blow)
  if name == "parry" then
    return name, fighter, percent, item
  elseif not name and options.unnamed_defence == "best" and fight.said_nothing(fighter) then
    fight.note("makes no defence, since his statement is 'nothing'", fighter)
  elseif item and arms.parry_skill(item) and not (item.natural or has_figures(fighter, item)) then
    local what = "the parry of %s with %s, which needs HP, damage and a damage bonus"
    fight.not_modelled(what:format(fighter.group, item.name), "wanted", fighter)
  end
  return name, fighter, percent
end

---@param blow Act
---@return string? defence, Fighter? defender, integer? percent, Weapon? item
function defence.choose(blow)
  local target, has_declared = blow.target, false
  for position = 1, #target.plan do
    local order = target.plan[position]
    local name, defender, percent, item
    if order.action == "parry" then
      has_declared = true
      name, defender, percent, item = declared_parry(order, blow)
    elseif order.action == "dodge" then
      has_declared = true
      name, defender, percent = defence.dodge(target, blow)
    end
    if name then
      return name, defender, percent, item
    end
  end
  if not has_declared then
    return undeclared(target, blow)
  end
end

-- The defence that would meet a blow, and its chance if that is known. It changes nothing.
---@param blow Act
---@return string? defence, integer? percent
function defence.expected(blow)
  local target, has_declared = blow.target, false
  for _, order in ipairs(target.plan) do
    if order.action == "parry" or order.action == "dodge" then
      has_declared = true
      if is_open(order.action, target, blow) then
        return order.action, chance.of(order.action, target, blow)
      end
    end
  end
  if not has_declared then
    local name, percent = best_open(target, blow)
    return name, percent
  end
end

return defence
