-- What a fighter does with dice when the fight gives him only standing orders: he follows them as
-- far as he still can.

local able = require("blows/able")
local harm = require("blows/harm")
local needs = require("blows/needs")
local targets = require("blows/targets")

local IS_ATTACK = { attack = true, shoot = true, volley = true }
local IS_RECOVERY = { stand = true, draw = true, grab = true }

-- Whether anything might keep a fighter from following his orders to the letter.
---@param fighter Fighter
---@return boolean
local function is_hindered(fighter)
  local weapons = fighter.weapons
  for position = 1, #weapons do
    local weapon = weapons[position]
    if weapon.broken or weapon.disabled_with or weapon.dropped or weapon.sheathed or weapon.shots == 0 then
      return true
    end
  end
  return fighter.down or false
end

-- A fighter who was to attack, and has nothing left to do it with, leaves the fight.
---@param fighter Fighter
local function yield_if_disarmed(fighter)
  if fighter.out or not fight.rolling() then
    return
  end
  local attacks = false
  for _, order in ipairs(fight.orders(fighter)) do
    if IS_ATTACK[order.action] and able.weapon_for(fighter, order) then
      return
    end
    attacks = attacks or IS_ATTACK[order.action]
  end
  if attacks then
    harm.put_out(fighter, "yields, with no weapon left")
  end
end

---@param fighter Fighter
---@param action string
---@param order Order
---@param weapon Weapon?
---@return table
local function fields_of(fighter, action, order, weapon)
  local fields = {}
  for key, value in pairs(order) do
    fields[key] = value
  end
  fields.actor, fields.action, fields.weapon = fighter, action, weapon or order.weapon
  if order.target_group and targets.is_hostile(action, order.spell) and rules.choose_target then
    fields.target = rules.choose_target(fields, order.target_group) or order.target
  end
  return fields
end

-- The weapon or shield that an order needs, if he has one that will serve, and the action to take.
---@param fighter Fighter
---@param order Order
---@return Weapon? weapon, string action
local function means_for(fighter, order)
  if IS_ATTACK[order.action] then
    return able.weapon_for(fighter, order)
  end
  local item = order.weapon
  if not item and order.action == "parry" then
    item = able.shield(fighter)
  end
  if item and able.can_use(fighter, item) then
    return item, order.action
  end
  return nil, order.action
end

-- Stands up, and gets in hand what his orders need, as far as the round allows.
---@param fighter Fighter
---@param orders Order[]
local function recover(fighter, orders)
  if fighter.down then
    fight.try(fighter, "stand")
  end
  for _, order in ipairs(orders) do
    local weapon = means_for(fighter, order)
    if weapon and weapon.dropped then
      fight.try(fighter, "grab", { weapon = weapon })
    elseif weapon and weapon.sheathed then
      fight.try(fighter, "draw", { weapon = weapon })
    end
  end
end

-- One weapon stands in for all that are lost, and only once. Nothing stands in for a parrying item.
---@param fighter Fighter
---@param orders Order[]
local function follow_as_able(fighter, orders)
  local used = {} -- For each weapon, the one that it is being used as.
  for _, order in ipairs(orders) do
    local weapon, action = means_for(fighter, order)
    if not IS_ATTACK[action] then
      if not IS_RECOVERY[action] and (weapon or not order.weapon) then
        fight.declare(fighter, action, fields_of(fighter, action, order))
      elseif action == "parry" then
        fighter.this_round.has_named_defence = true
      end
    elseif fighter.has_routine and not order.weapon and action == "attack" then
      fight.try(fighter, action, fields_of(fighter, action, order))
    elseif weapon and (not used[weapon] or used[weapon] == (order.weapon or weapon)) then
      used[weapon] = order.weapon or weapon
      fight.declare(fighter, action, fields_of(fighter, action, order, weapon))
    end
  end
end

---@param fighter Fighter
local function make_do(fighter)
  yield_if_disarmed(fighter)
  if not fighter.out then
    local orders = fight.orders(fighter)
    recover(fighter, orders)
    follow_as_able(fighter, orders)
  end
end

---@type Ban
local function forbid_without_hand(act)
  if act.weapon and not able.has_hands_for(act.actor, act.weapon) then
    return "has no good arm for " .. act.weapon.name
  end
end

---@type Ruleset
return {
  include = { "blows/aftermath" },

  tactics = function(fighter)
    fighter.this_round.follows_orders = true
    if is_hindered(fighter) and fight.rolling() then
      make_do(fighter)
    else
      fight.follow_orders(fighter)
    end
    fighter.this_round.follows_orders = false
  end,

  actions = {
    draw = { forbids = { disabled = forbid_without_hand } },
    grab = { forbids = { disabled = forbid_without_hand } },
    stand = {
      forbids = {
        disabled = function(act)
          if not able.can_stand(act.actor) then
            return "is too badly hurt to stand"
          end
        end,
      },
    },
  },

  on = { ready = needs.check_orders, broke = yield_if_disarmed, disabled = yield_if_disarmed },

  help = { disabled = "He needs the use of the limbs that it takes." },
}
