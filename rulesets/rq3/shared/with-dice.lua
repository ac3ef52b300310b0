-- With dice, blows go by RQ3's rules, and meet only the defences that were declared. This ties them to blows/layer.
local defence = require("blows/defence")
local needs = require("blows/needs")

local HAPPENING_FOR = { parry = "parries", dodge = "dodges" }

---@param blow Act
---@return string? defence, Fighter? defender, integer? percent, Weapon? item
local function find_defence(blow)
  local target = blow.target --[[@as Fighter]]
  for position = 1, #target.plan do
    local order = target.plan[position]
    local name, defender, percent, item
    if order.action == "dodge" or order.action == "dodge_missiles" then
      name, defender, percent = defence.dodge(target, blow)
    elseif order.action == "parry" and not order.spent then
      name, defender, percent, item = defence.parry(target, blow)
    end
    if name then
      return name, defender, percent, item
    end
  end
  if target.rider then
    return defence.parry(target.rider, blow)
  end
end

-- A parry is spent on one blow, and a dodge is given to one attacker.
---@param blow Act
---@return string? defence, Fighter? defender, integer? percent, Weapon? item
local function spend_defence(blow)
  local name, defender, percent, item = find_defence(blow)
  if name and blow.action ~= "shoot" then
    rules.happenings[HAPPENING_FOR[name]].happens({ actor = defender, target = blow.actor })
  end
  return name, defender, percent, item
end

---@param fighter Fighter
---@param want Want
local function want_for_charge(fighter, want)
  for _, order in ipairs(fight.orders(fighter, true)) do
    if order.charging and fighter.steed then
      want(fighter.steed, fighter.steed.bonus, needs.BONUS)
    end
  end
end

return {
  options = { blows = "rq3" },

  tables = { dice_needs = { mounted_charge = want_for_charge } },

  procedures = {
    defence = spend_defence,
    damage_bonus = function(fighter, blow)
      if fighter == blow.actor then
        fighter = rules.procedures.damage_bonus_from(blow) or fighter
      end
      return parent.procedures.damage_bonus(fighter, blow)
    end,
  },

  -- These rules take ENC off every dodge already.
  chances = { dodge = { modifiers = { load = false } } },
}
