-- A melee attack lands on DEX SR + SIZ SR + weapon SR, and a second costs as much again.

local arms = require("common/arms")
local hold = require("rqg/hold")
local plan = require("common/plan")

local LEAST_SHARE = 50

local is_attack = plan.is("attack")

---@type ActTest
local function with_same_weapon(other, act)
  return other.action == "attack" and other.weapon == act.weapon
end

---@type ActTest
local function with_other_weapon(other, act)
  return other.action == "attack" and other.weapon ~= act.weapon
end

---@param weapon Weapon
---@return boolean?
local function suits_off_hand(weapon)
  if weapon.shield then
    return options.shield_bash
  end
  return weapon.offhand
end

-- One may attack with two weapons if each takes one hand, and one of them suits the off hand.
---@type Ban
local function forbid_second_weapon(act)
  if not act.further then
    return
  end
  local first = plan.before(act, with_other_weapon)
  if not first or plan.before(act, with_same_weapon) then
    return
  end
  local main, off = first.weapon, act.weapon
  if plan.before(first, with_other_weapon) then
    return "has already attacked with two weapons"
  elseif main.two_handed then
    return main.name .. " takes both hands"
  elseif off.two_handed then
    return off.name .. " takes both hands"
  elseif suits_off_hand(off) or suits_off_hand(main) then
    return
  elseif off.natural and main.natural then
    return ("no off-hand skill with %s, and neither 'attacks together' nor an 'attack gap'"):format(off.name)
  elseif off.shield then
    return "a shield is no off-hand weapon"
  end
  return "no off-hand skill with " .. off.name
end

-- A skill over 100 may be split between attacks with one weapon, so long as each has at least 50.
---@type Ban
local function forbid_split(act)
  if not act.further then
    return
  end
  local parts, needed = 1, act.skill_share or LEAST_SHARE
  for _, other in ipairs(act.actor.plan) do
    if other ~= act and with_same_weapon(other, act) then
      parts, needed = parts + 1, needed + (other.skill_share or LEAST_SHARE)
    end
  end
  local skill = act.weapon.skill or 0
  if parts > 1 and skill <= 100 then
    return "a second attack with " .. act.weapon.name .. " needs a skill over 100"
  elseif parts > 1 and skill < needed then
    return ("skill %d cannot be split %d ways, with at least %d each"):format(skill, parts, LEAST_SHARE)
  end
end

-- An attack has the share that it names, or else an equal share of what is left.
---@param act Act
---@return integer? share, integer parts
local function split_skill(act)
  local left, parts, unnamed = act.weapon.skill or 0, 0, 0
  if left <= 100 then
    return act.skill_share, 1
  end
  for _, other in ipairs(act.actor.plan) do
    if with_same_weapon(other, act) and other.skill_share then
      parts, left = parts + 1, left - other.skill_share
    elseif with_same_weapon(other, act) then
      parts, unnamed = parts + 1, unnamed + 1
    end
  end
  if parts > 1 and unnamed > 0 then
    return act.skill_share or left // unnamed, parts
  end
  return act.skill_share, parts
end

---@type Modifier
local function halve_if_aimed(_, act)
  if act.aimed then
    chance.divide_first(2, "aimed")
  end
end

---@type Modifier
local function share_if_split(_, act)
  local share, parts = rules.procedures.split_skill(act)
  if share and parts > 1 then
    chance.cap(share, ("split %d ways"):format(parts))
  elseif share then
    chance.cap(share, "held back")
  end
end

---@type Ruleset
return {
  procedures = {
    split_skill = {
      help = "An attack's share of a split skill, if any, and the number of shares.",
      arguments = "act",
      gives_way = true,
      run = split_skill,
    },
  },

  options = {
    multi_attack_limit = {
      help = "The last SR on which a second melee attack may land.",
      default = 12,
      min = 1,
      max = 1000,
    },
    shield_bash = { help = "Whether a shield counts as an off-hand weapon.", default = true },
    two_weapons_keep_defence = {
      help = "Whether one may parry and dodge in a round of attacking with two weapons.",
      default = false,
    },
  },

  actions = {
    attack = {
      help = "Strikes in melee. An aimed blow lands on the last SR, at half skill.",
      says = "attack [<target>] [with <weapon>] [aimed]",
      clauses = { hold = hold.clause },
      hostile = true,
      blow = true,
      chance = "attack",
      prepare = function(act)
        local trouble = arms.prepare_attack(act)
        if not (trouble or act.routine_gap) and plan.before(act, is_attack) then
          act.further = true
          act.latest = options.multi_attack_limit
          if plan.before(act, with_other_weapon) and not options.two_weapons_keep_defence then
            act.forfeits_defence = "attacking with two weapons"
          end
        end
        return trouble
      end,
      forbids = { second_weapon = forbid_second_weapon, split = forbid_split },
      cost = { "dex", "size", "weapon", "minimum" },
      waits = { hold = hold.wait },
      accepted = hold.accepted,
    },
  },

  chances = { attack = { modifiers = { aimed = halve_if_aimed, split = share_if_split } } },

  help = {
    aimed = "Half the chance, for an aimed blow or shot.",
    hold = "The SR that he holds it for; or the last, if it is aimed.",
    second_weapon = "Two weapons attack only if each takes one hand, and one suits the off hand.",
    ["forbids.split"] = "One weapon attacks again only at over 100%, with at least 50% for each attack.",
    ["modifiers.split"] = "An attack's share of a skill that is split.",
  },
}
