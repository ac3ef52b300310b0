-- A clock: the readiest acts next. Readiness is the mean of STR and DEX plus reach, or DEX + 20 at a distance. Acting
-- spends 10, and reacting 5. With none left he cannot act, and reacts at -20%.
local plan = require("common/plan")

---@param fighter Fighter
---@param act? Act
---@return integer
local function full_readiness(fighter, act)
  local dex, weapon = fighter.dex or 10, (act or {}).weapon or fighter.weapons[1] or {}
  if act and (act.action == "shoot" or act.action == "cast") then
    return dex + 20
  end
  return ((fighter.str or 10) + dex) // 2 + (weapon.reach or 0)
end

---@type ActTest
local function takes_a_turn(other)
  return rules.actions[other.action].cost
end

-- What he has left when an act's turn comes.
---@param act Act
---@return integer
local function readiness(act)
  local spent = options.act_cost * plan.count(act, takes_a_turn) + (act.actor.this_round.reacted or 0)
  return full_readiness(act.actor, act) - spent
end

---@type Ban
local function is_spent(act)
  if takes_a_turn(act, act) and readiness(act) <= 0 then
    return "no readiness left"
  end
end

---@type Modifier
local function when_spent(fighter)
  if full_readiness(fighter) <= (fighter.this_round.acted or 0) + (fighter.this_round.reacted or 0) then
    chance.add(-20, "no readiness")
  end
end

---@type Ruleset
return {
  title = "Strike Readiness",
  extends = "rqg",
  include = { "rqg/no-clock", "rqg/told-defences" },
  options = {
    act_cost = { help = "The readiness that an action spends.", default = 10 },
    react_cost = { help = "The readiness that a parry or a dodge spends.", default = 5 },
  },
  stats = { weapon = { reach = { help = "What it adds to readiness in melee." } } },
  every_action = {
    forbids = { spent = is_spent },
    at = function(act)
      return readiness(act), "readiness"
    end,
  },
  chances = { parry = { modifiers = { spent = when_spent } }, dodge = { modifiers = { spent = when_spent } } },
  timing = {
    highest_first = true,
    show = function(rank)
      return "readiness " .. rank
    end,
  },
  on = {
    landed = function(act)
      act.actor.this_round.acted = (act.actor.this_round.acted or 0) + options.act_cost
    end,
    defending = function(fighter)
      fighter.this_round.reacted = (fighter.this_round.reacted or 0) + options.react_cost
      plan.cancel(fighter, is_spent)
      fight.retime(fighter, "reacted")
    end,
  },
}
