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
  if damage.is_stopped_whole(owner, item, amount) then
    return 0
  end
  local excess = amount - (item.hp or needs.stop(owner, "HP", item))
  local loss = math.min(excess, 1)
  if wear == "all" then
    loss = amount
  elseif wear == "excess" then
    loss = excess
  end
  if fight.watched() then
    damage.report_block(owner, item, amount)
  end
  if loss > 0 then
    moment.apply(blow, "wear", owner, item, loss)
  end
  return excess
end

-- Does what a cell of a matrix says. Only a cell with `wear` has a use for the last two.
---@param blow Act
---@param outcome Outcome
---@param defender Fighter
---@param item Weapon What he parried with.
local function carry_out(blow, outcome, defender, item)
  local striker, weapon, owner, struck = blow.actor, blow.weapon, defender, item
  if outcome.counter then
    if weapon.natural and not weapon.hp then
      return
    end
    striker, weapon, owner, struck = defender, item, striker, weapon
  end
  local forces = CRUSHING
  if weapon.slashing or weapon.impaling then
    forces = CUTTING
  end
  local amount = damage.roll(striker, weapon, forces[outcome.damage], blow)
  if outcome.wear then
    amount = strike_item(blow, owner, struck, amount, outcome.wear)
  end
  if amount > 0 and not outcome.counter then
    damage.deal(blow, amount, outcome.ignores_armour)
  end
end

-- What comes off a chance, or nothing, given the chance that opposes it. The higher skill's excess over 100 comes
-- off both, or with the option only off the lower.
---@param own integer
---@param other integer
---@return integer?
function rqg.excess(own, other)
  local excess = math.max(own, other) - 100
  if excess > 0 and (own < other or options.over_100 ~= "foe") then
    return excess
  end
end

---@param blow Act
---@param skill integer The attacker's chance.
function rqg.strike(blow, skill)
  local attacker, procedures = blow.actor, rules.procedures
  local defence, defender, against, item = procedures.defence(blow)
  local off_attack, off_defence
  if defence and (skill > 100 or against > 100) then
    off_attack, off_defence = procedures.excess_over_100(skill, against), procedures.excess_over_100(against, skill)
    skill, against = math.max(skill - (off_attack or 0), 0), math.max(against - (off_defence or 0), 0)
  end

  local attack = contest.roll(blow, attacker, "attack", blow.weapon, skill, off_attack)
  local answer = "failure"
  if defence then
    if rules.on.defending then
      fight.emit("defending", defender, defence, blow)
    end
    answer = contest.roll(blow, defender, defence, item, against, off_defence)
    local tally = defender.this_round
    tally.defences = (tally.defences or 0) + 1
  end

  local matrix = rules.tables.dodge_matrix
  if item then
    matrix = rules.tables.parry_matrix
  end
  local outcome = matrix[attack][answer]
  if outcome then
    carry_out(blow, outcome, defender, item)
  end
  if defence and blow.simultaneous then
    moment.apply(blow, "defended", defender, defence, answer, blow)
  elseif defence then
    procedures.defended(defender, defence, answer, blow)
  end
  if attack == "fumble" then
    moment.apply(blow, "fumbled", attacker, blow)
  end
end

return rqg
