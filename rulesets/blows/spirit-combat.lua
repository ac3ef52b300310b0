-- Spirit combat: opposed rolls, whose winner takes magic points from the loser.

local condition = require("blows/condition")
local locations = require("blows/locations")
local moment = require("blows/moment")
local parts = require("magic/parts")
local points = require("blows/magic-points")
local rolls = require("common/rolls")

local BASE_SKILL = 20
local CONCENTRATION = 3 -- Times INT.
local RANK = { critical = 3, special = 2, success = 1, failure = 0, fumble = 0 }

-- POW and CHA together give the dice. From 41 they are 2D6+3, and a further 1D6+1 for each 16 more.
---@param fighter Fighter
---@return string dice, integer d6s
local function damage_of(fighter)
  if not fighter.cha then
    fight.not_modelled(("the CHA of %s, which is not given"):format(fighter.group), "needed", fighter)
  end
  local sum = (fighter.pow or points.full_mp(fighter)) + (fighter.cha or 0)
  if sum <= 12 then
    return "1D3", 0
  elseif sum <= 24 then
    return "1D6", 1
  elseif sum <= 32 then
    return "1D6+1", 1
  elseif sum <= 40 then
    return "1D6+3", 1
  end
  local further = (sum - 41) // 16
  return ("%dD6+%d"):format(2 + further, 3 + further), 2 + further
end

-- A special rolls the damage twice, and a critical also ignores spirit armour. Either hurts a body too.
---@param act Act
---@param winner Fighter
---@param loser Fighter
---@param level Level
local function strike(act, winner, loser, level)
  local what, d6s = damage_of(winner)
  local amount = rolls.amount(winner, what, "for spirit damage")
  local is_special = RANK[level] > 1 and options.spirit_specials
  if is_special then
    amount = amount + rolls.amount(winner, what, "for spirit damage again")
  end
  local armour = 0
  if not (is_special and level == "critical") then
    armour = (loser.spirit_armour_points or 0) + parts.sum(loser, "spirit_armour")
  end
  moment.apply(act, "drain_magic_points", loser, amount, armour)
  if is_special and loser.hp and d6s > 0 then
    moment.apply(act, "wound", loser, d6s)
  end
end

---@param fighter Fighter
---@param foe Fighter
---@return Level?
local function roll(fighter, foe)
  local _, level = rolls.check(fighter, "Spirit Combat", fighter.spirit_combat or BASE_SKILL, "against " .. foe.name)
  return level
end

---@param act Act
local function contest(act)
  local attacker, target = act.actor, act.target --[[@as Fighter]]
  local attack, answer = roll(attacker, target), roll(target, attacker)
  if not (attack and answer) or (attack == answer and options.spirit_ties == "neither") then
    return
  end
  if RANK[attack] > 0 and RANK[attack] >= RANK[answer] then
    strike(act, attacker, target, attack)
  end
  if RANK[answer] > 0 and RANK[answer] >= RANK[attack] then
    strike(act, target, attacker, answer)
  end
end

-- Two who attack each other have one contest in a round.
---@param act Act
local function contend(act)
  local attacker, target = act.actor, act.target --[[@as Fighter]]
  local pair = fight.pair(attacker, target)
  if pair.spirit_combat_in == fight.round() then
    return
  end
  pair.spirit_combat_in = fight.round()
  if not (points.full_mp(attacker) and points.full_mp(target)) then
    local what = ("spirit combat between %s and %s, who need POW"):format(attacker.group, target.group)
    return fight.not_modelled(what, "fought", attacker)
  end

  rules.procedures.spirit_contest(act)
end

-- One who has a body can only fight back.
---@param act Act
---@return boolean
local function cannot_start(act)
  local attacker = act.actor
  return attacker.hp ~= nil and not locations.is_bodiless(attacker) and not fight.pair(attacker, act.target).haunting
end

---@param act Act
local function engage(act)
  if cannot_start(act) then
    fight.note("has a body, and so can only answer a spirit that attacks him", act.actor)
  elseif locations.is_bodiless(act.actor) then
    fight.pair(act.actor, act.target).haunting = true
    act.target.this_round.haunted_by = act.actor
  end
end

---@type Ruleset
return {
  gives_way = true,

  options = {
    spirit_ties = {
      help = "Who is hurt in spirit combat when both succeed equally.",
      choices = { "both", "neither" },
      default = "both",
    },
    spirit_specials = { help = "Whether a special or a critical does more in spirit combat.", default = true },
  },

  stats = {
    fighter = {
      spirit_armour_points = { says = "spirit armour", help = "Armour points in spirit combat.", rare = true },
    },
    weapon = { is_enchanted = { says = "enchanted", help = "All its damage reaches a spirit.", type = "flag" } },
  },

  reports = { drained = "Magic points that a fighter has lost to an attack, and what he has left." },

  procedures = {
    spirit_contest = {
      help = "Rolls one round of spirit combat between two fighters.",
      arguments = "act",
      run = contest,
    },
    drain_magic_points = {
      help = "Takes the spirit damage that gets past his armour off his magic points.",
      arguments = "fighter, amount, armour",
      run = function(fighter, amount, armour)
        local lost = math.max(math.min(amount - armour, points.mp_left(fighter) or 0), 0)
        points.spend_mp(fighter, lost)
        if fight.watched() then
          local left, past = points.mp_left(fighter) or 0, ""
          if armour > 0 then
            past = (", past %d of spirit armour"):format(armour)
          end
          local text = ("loses %d MP%s, leaving %d"):format(lost, past, left)
          fight.report("drained", { actor = fighter, amount = lost, armour = armour, mp = left, text = text })
        end
        if points.is_drained(fighter) and not fighter.out then
          condition.worsen(fighter)
          fight.not_modelled("possession or binding, at 0 MP", "possible", fighter)
        end
      end,
    },
    act_while_haunted = {
      help = "Whether one whom a spirit is attacking can make an attack or cast a spell.",
      arguments = "act",
      run = function(act)
        local fighter, spirit = act.actor, act.actor.this_round.haunted_by
        if spirit.out or act.target == spirit or not fighter.int then
          return true
        end
        return (rolls.times(fighter, "int", CONCENTRATION, "to act while " .. spirit.name .. " attacks"))
      end,
    },
  },

  actions = {
    spirit_attack = {
      forbids = {
        has_a_body = function(act)
          if fight.rolling() and cannot_start(act) then
            return "only a being with no body can start spirit combat"
          end
        end,
      },
      accepted = engage,
      lands = contend,
    },
  },

  help = { has_a_body = "With dice, only a spirit can begin spirit combat." },
}
