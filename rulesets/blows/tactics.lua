-- What a fighter does with dice when the fight gives him only standing orders: he follows them as
-- far as he still can.

local able = require("blows/able")
local harm = require("blows/harm")
local needs = require("blows/needs")

local IS_ATTACK = { attack = true, shoot = true, volley = true }

-- Whether anything might keep a fighter from following his orders to the letter.
---@param fighter Fighter
---@return boolean
local function is_hindered(fighter)
  local weapons = fighter.weapons
  for position = 1, #weapons do
    local weapon = weapons[position]
    if weapon.broken or weapon.dropped or weapon.sheathed or weapon.shots == 0 then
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

-- Has a weapon drawn or picked up if it must be. False if he cannot, or it is not to be used yet.
---@param fighter Fighter
---@param weapon Weapon
---@param tried table<Weapon, boolean> What has come of asking before, this round.
---@return boolean
local function make_ready(fighter, weapon, tried)
  if tried[weapon] == nil then
    local action = weapon.dropped and "grab" or weapon.sheathed and "draw"
    tried[weapon] = not action or fight.try(fighter, action, { weapon = weapon }) ~= nil
  end
  return tried[weapon]
end

---@param order Act
---@param weapon Weapon?
---@return table
local function fields_of(order, weapon)
  local fields = {}
  for key, value in pairs(order) do
    fields[key] = key ~= "action" and value or nil
  end
  fields.weapon = weapon or order.weapon
  return fields
end

-- Makes an attack with whatever weapon will serve. A stand-in is used once, however many it replaces.
---@param fighter Fighter
---@param order Act
---@param tried table<Weapon, boolean>
local function attack_somehow(fighter, order, tried)
  local weapon, action = able.weapon_for(fighter, order)
  local stands_in = order.weapon and weapon ~= order.weapon
  if weapon and not (stands_in and tried[weapon] ~= nil) and make_ready(fighter, weapon, tried) then
    fight.declare(fighter, action, fields_of(order, weapon))
  end
end

-- A parry is made only with the item that the order names, and one that is lost is not replaced.
---@param fighter Fighter
---@param order Act
---@param tried table<Weapon, boolean>
local function parry_somehow(fighter, order, tried)
  local item = order.weapon or able.shield(fighter)
  if item and not able.can_use(fighter, item) then
    return
  elseif item then
    make_ready(fighter, item, tried)
  end
  fight.declare(fighter, "parry", fields_of(order))
end

---@param fighter Fighter
local function make_do(fighter)
  if fighter.down and able.can_stand(fighter) then
    fight.try(fighter, "stand")
  end
  local tried = {}
  for _, order in ipairs(fight.orders(fighter)) do
    if IS_ATTACK[order.action] then
      attack_somehow(fighter, order, tried)
    elseif order.action == "parry" then
      parry_somehow(fighter, order, tried)
    elseif order.action == "draw" or order.action == "grab" then
      local weapon = order.weapon
      if weapon and able.can_use(fighter, weapon) then
        make_ready(fighter, weapon, tried)
      end
    elseif order.action ~= "stand" then
      fight.declare(fighter, order.action, fields_of(order))
    end
  end
end

---@type Ban
local function forbid_without_hand(act)
  return act.weapon and not able.has_hands_for(act.actor, act.weapon) and "has no good arm for " .. act.weapon.name
end

---@type Ruleset
return {
  tactics = function(fighter)
    if not (is_hindered(fighter) and fight.rolling()) then
      return fight.follow_orders(fighter)
    end
    yield_if_disarmed(fighter)
    if not fighter.out then
      make_do(fighter)
    end
  end,

  actions = {
    draw = { forbids = { disabled = forbid_without_hand } },
    grab = { forbids = { disabled = forbid_without_hand } },
    stand = {
      forbids = {
        disabled = function(act)
          return not able.can_stand(act.actor) and "is too badly hurt to stand"
        end,
      },
    },
  },

  on = { ready = needs.check_orders, broke = yield_if_disarmed, disabled = yield_if_disarmed },
}
