-- A blow in RQ3: a dodge must match it, a parry takes armour points off it, and it may knock back.

local contest = require("blows/contest")
local damage = require("blows/damage")
local moment = require("blows/moment")
local needs = require("blows/needs")

local rq3 = {}

local RANK = { critical = 3, special = 2, success = 1, failure = 0, fumble = 0 }
local IGNORES_ARMOUR = { critical = true }

---@type table<Level, Force>
local IMPALING = {
  success = { name = "normal" },
  special = { name = "impaling", twice = true },
  critical = { name = "critical impaling", twice = true, most = true },
}
---@type table<Level, Force>
local OTHER = {
  success = { name = "normal" },
  special = { name = "normal" },
  critical = { name = "critical", most = true },
}

-- Takes an item's armour points off some damage, and returns the rest.
---@param blow Act
---@param owner Fighter
---@param item Weapon
---@param amount integer
---@return integer
local function block(blow, owner, item, amount)
  if damage.is_stopped_whole(owner, item, amount) then
    return 0
  end
  local excess = amount - item.hp
  if fight.watched() then
    damage.report_block(owner, item, amount)
  end
  if excess > 0 then
    moment.apply(blow, "wear", owner, item, 1)
  end
  return excess
end

---@param blow Act
---@param attack Level
---@param defender Fighter?
---@param item Weapon? What he has parried with, if he has.
function rq3.land(blow, attack, defender, item)
  local weapon, target = blow.weapon, blow.target
  local forces = OTHER
  if weapon.impaling then
    forces = IMPALING
  end
  local amount = damage.roll(blow.actor, weapon, forces[attack], blow)
  local through = amount
  if item then
    through = block(blow, defender --[[@as Fighter]], item, amount)
  end
  if through > 0 then
    damage.deal(blow, through, IGNORES_ARMOUR[attack])
  end

  -- He is knocked back by more damage than his SIZ, and by any special slash or crush.
  local heavy = attack ~= "success" and (weapon.slashing or weapon.crushing)
  if heavy or amount > (target.siz or needs.stop(target, needs.SIZ)) then
    moment.apply(blow, "knock_back", target, blow)
  end
end

---@param blow Act
---@param skill integer The attacker's chance.
---@return Level attack
function rq3.strike(blow, skill)
  local attack = contest.roll(blow, blow.actor, "attack", blow.weapon, skill)
  if attack == "fumble" then
    moment.apply(blow, "fumbled", blow.actor, blow)
  end
  if RANK[attack] == 0 then
    return attack
  end

  local defence, defender, against, item = rules.procedures.defence(blow)
  local answer = "failure"
  if defence then
    fight.emit("defending", defender, defence, blow)
    answer = contest.roll(blow, defender, defence, item, against)
  end

  -- A critical defence stops anything, and a dodge stops a blow that is no better than itself.
  local stopped = answer == "critical" or (not item and RANK[answer] >= RANK[attack])
  if RANK[answer] == 0 then
    rq3.land(blow, attack, defender)
  elseif not stopped then
    rq3.land(blow, attack, defender, item)
  end
  if defence then
    moment.apply(blow, "defended", defender, defence, answer, blow)
  end
  return attack
end

return rq3
