-- There is no dodge. Defense comes off the attacker's chance, unrolled. Each item parries once in a round, and one who
-- attacks has only one parry. An attack's skill over 100 comes off the parry.
local arms = require("common/arms")
local defence = require("blows/defence")
local effects = require("common/effects")
local plan = require("common/plan")

local PER_SHIMMER = 5

-- How many are attacking a fighter this round.
---@param target Fighter
---@return integer
local function count_attackers(target)
  local count = 0
  for _, foe in ipairs(fight.foes(target)) do
    for _, act in ipairs(foe.plan) do
      if act.target == target and rules.actions[act.action].blow then
        count = count + 1
        break
      end
    end
  end
  return math.max(count, 1)
end

---@type Modifier
local function take_off_defense(_, act)
  local shimmer = act.target and effects.find(act.target, "Shimmer")
  local defense = ((act.target or {}).defense_percent or 0) + PER_SHIMMER * (shimmer or { points = 0 }).points
  if defense > 0 and options.defense_against == "shared" then
    defense = defense // count_attackers(act.target)
  end
  if defense > 0 then
    chance.add_last(-defense, "Defense")
  end
end

---@param fighter Fighter
local function count_parry(fighter)
  local this_round, item = fighter.this_round, arms.parrying(fighter)
  this_round.parries_made = (this_round.parries_made or 0) + 1
  if item then
    item.parried_in_round = fight.round()
  end
end

---@param fighter Fighter
---@return string?
local function no_parry_left(fighter)
  local made = fighter.this_round.parries_made or 0
  if made >= 2 then
    return "has parried twice this round"
  elseif made == 1 and plan.find(fighter, "attack") then
    return "one who attacks has only one parry"
  end
end

-- One whose weapon has had its parry is not unarmed.
---@param fighter Fighter
---@return string?
local function nothing_to_parry_with(fighter)
  local trouble = parent.defences.parry.closed.unarmed(fighter)
  for _, weapon in ipairs(fighter.weapons) do
    if trouble and weapon.parried_in_round == fight.round() then
      return rules.procedures.cannot_parry(fighter, weapon)
    end
  end
  return trouble
end

return {
  options = {
    defense_against = {
      help = "Whether Defense is shared out equally among a round's attackers, or comes whole off each.",
      choices = { "shared", "each" },
      default = "shared",
    },
  },

  tables = { effects = { Shimmer = { amend = true, help = "5 Defense a point.", per_point = false } } },

  procedures = {
    cannot_parry = function(fighter, weapon)
      if weapon.parried_in_round == fight.round() then
        return weapon.name .. " has parried this round"
      end
      return parent.procedures.cannot_parry(fighter, weapon)
    end,
    presume_defence = function(blow)
      if defence.expected(blow) then
        count_parry(blow.target)
      end
    end,
  },

  actions = { dodge = false },

  defences = { dodge = false, parry = { closed = { unarmed = nothing_to_parry_with, no_parry_left = no_parry_left } } },

  chances = {
    attack = { opposed = false, modifiers = { defense = take_off_defense } },
    parry = {
      opposed = function(_, _, blow)
        local action = blow and rules.actions[blow.action]
        local skill = action and chance.of(action.chance or "attack", blow.actor, blow)
        if skill and skill > 100 then
          return 100 - skill, "a skill over 100"
        end
      end,
      modifiers = { further = false },
    },
  },

  on = { defending = count_parry },

  help = {
    defense = "The target's Defense.",
    no_parry_left = "He has two parries in a round, or one if he attacks.",
  },

  unconfirmed = {
    parries = "One parry for each item, and what a skill over 100 does, have one source.",
    defense = "That Defense is shared among attackers is from memory. Here the shares are equal.",
  },
}
