-- A blow in RQ:G: attack and defence are both rolled, and a matrix says what comes of them.

local contest = require("blows/contest")
local damage = require("blows/damage")
local moment = require("blows/moment")
local needs = require("blows/needs")

local rqg = {}

---@type table<string, Force>
local CUTTING = {
  normal = { name = "normal" },
  special = { name = "special", twice = true },
  maximum = { name = "maximum special", twice = true, most = true },
}
---@type table<string, Force>
local CRUSHING = {
  normal = { name = "normal" },
  special = { name = "special", crush = true },
  maximum = { name = "maximum special", crush = true, most = true },
}

-- Wears down an item that takes a blow, and returns the damage that exceeds its hit points.
---@param blow Act
---@param owner Fighter
---@param item Weapon
---@param amount integer
---@param wear "1"|"excess"|"all"
---@return integer excess
local function strike_item(blow, owner, item, amount, wear)
  local excess = amount - (item.hp or needs.stop(owner, "HP", item))
  local loss = wear == "all" and amount or wear == "excess" and excess or excess > 0 and 1 or 0
  if fight.watched() then
    damage.report_block(owner, item, amount)
  end
  if loss > 0 then
    moment.apply(blow, "wear", owner, item, loss)
  end
  return excess
end

---@param fighter Fighter
---@param weapon Weapon
---@param outcome Outcome
---@param blow Act
---@return integer
local function roll_damage(fighter, weapon, outcome, blow)
  local forces = (weapon.slashing or weapon.impaling) and CUTTING or CRUSHING
  return damage.roll(fighter, weapon, forces[outcome.damage], blow)
end

-- Does what a cell of a matrix says. Only a cell with `wear` has a use for the last two.
---@param blow Act
---@param outcome Outcome
---@param defender Fighter
---@param item Weapon What he parried with.
local function carry_out(blow, outcome, defender, item)
  local attacker, weapon, wear = blow.actor, blow.weapon, outcome.wear
  if not outcome.counter then
    local amount = roll_damage(attacker, weapon, outcome, blow)
    amount = wear and strike_item(blow, defender, item, amount, wear) or amount
    if amount > 0 then
      damage.deal(blow, amount, outcome.ignores_armour)
    end
  elseif wear and (weapon.hp or not weapon.natural) then
    strike_item(blow, attacker, weapon, roll_damage(defender, item, outcome, blow), wear)
  end
end

---@param blow Act
---@param skill integer The attacker's chance.
function rqg.strike(blow, skill)
  local attacker, tables = blow.actor, rules.tables
  if blow.target.this_round.defences then
    -- His chance is no longer what it was, and a steady ruleset must say so.
    fight.retime(blow.target, "a further defence")
  end
  local defence, defender, against, item = rules.procedures.defence(blow)
  local excess = defence and (skill > 100 or against > 100) and math.max(skill, against) - 100 or nil
  local attack, answer = contest.roll(blow, attacker, "attack", skill, blow.weapon, excess), "failure"
  if defence then
    fight.emit("defending", defender, defence, blow)
    answer = contest.roll(blow, defender, defence, against, item, excess)
    defender.this_round.defences = (defender.this_round.defences or 0) + 1
  end

  local outcome = (item and tables.parry_matrix or tables.dodge_matrix)[attack][answer]
  if outcome then
    carry_out(blow, outcome, defender, item)
  end
  if defence then
    moment.apply(blow, "defended", defender, defence, answer, blow)
  end
  if attack == "fumble" then
    moment.apply(blow, "fumbled", attacker, blow)
  end
end

return rqg
