-- A creature's routine: several attacks in a round, at least one of them natural, which land together or a fixed gap
-- apart. It keeps its defence.

local arms = require("common/arms")
local effects = require("common/effects")
local plan = require("common/plan")

local is_attack = plan.is("attack")

---@param fighter Fighter
---@param weapon Weapon
---@return integer?
local function gap_before(fighter, weapon)
  if weapon.routine_gap or fighter.routine_gap then
    return weapon.routine_gap or fighter.routine_gap
  elseif fighter.routine_together or weapon.strikes_independently then
    return 0
  end
end

---@param act Act
---@param weapon Weapon
---@return boolean
local function is_used(act, weapon)
  return plan.before(act, function(other)
    return other.action == "attack" and other.weapon == weapon
  end) ~= nil
end

-- One line may stand for a pair of claws, unless its skill is high enough to be split.
---@param act Act
---@return boolean?
local function has_another(act)
  local weapon = act.weapon --[[@as Weapon]]
  local uses = plan.count(act, function(other)
    return other.action == "attack" and other.weapon == weapon
  end)
  return uses == 0 or (uses == 1 and weapon.natural and (weapon.skill or 0) <= 100)
end

-- A cat rakes only what it holds, and holds on with its first weapon.
---@param act Act
---@param weapon Weapon
---@return string?
local function cannot_use(act, weapon)
  local holds = act.actor.clings_to == act.target
  if weapon.rakes_when_holding and not holds then
    return weapon.name .. " needs both of last round's first attacks to have hit"
  elseif holds and weapon == act.actor.clings_with then
    return weapon.name .. " is holding on"
  end
end

-- An attack that names no weapon takes the next that has not been used this round.
---@param act Act
---@return string?
local function prepare(act)
  local fighter = act.actor
  for _, weapon in ipairs(fighter.weapons) do
    local suits = arms.is_melee(weapon) and not (weapon.shield or arms.trouble(weapon) or cannot_use(act, weapon))
    if not act.weapon and suits and not is_used(act, weapon) then
      act.weapon = weapon
    end
  end
  act.routine_gap = nil
  if not act.weapon then
    return
  end
  local last = plan.before(act, is_attack)
  if last and (act.weapon.natural or last.weapon.natural) and has_another(act) then
    act.routine_gap = gap_before(fighter, act.weapon)
  end
  return cannot_use(act, act.weapon)
end

---@type ActTest
local function holds_up_routine(other, act)
  return other.action ~= "attack" and (other.action == "surprise" or plan.holds_up(other, act))
end

-- An independent attack has its own melee SR, whatever attacks come before it.
---@type Time
local function own_melee_sr(act)
  local fighter, weapon = act.actor, act.weapon
  local has_other_clock = rules.every_action.at or rules.timing.counts_down
  if has_other_clock or not (act.routine_gap and weapon.strikes_independently) then
    return
  end
  local before, change = plan.before(act, holds_up_routine), effects.change_to_dex_sr(fighter)
  local free = before and fight.rank(fight.when(before) or 0)
  if weapon.total_sr then
    return free, "busy until", weapon.total_sr + change, weapon.name .. ", in all"
  end
  local dex_sr = rules.procedures.dex_sr(fighter) + change
  return free, "busy until", dex_sr, "DEX", fighter.siz_sr, "SIZ", weapon.sr, weapon.name
end

---@param fighter Fighter
local function find_routine(fighter)
  local rakes = false
  fighter.has_routine = nil
  for _, weapon in ipairs(fighter.weapons) do
    rakes = rakes or weapon.rakes_when_holding
    if gap_before(fighter, weapon) or rakes then
      fighter.has_routine = true
    end
  end
  if rakes then
    local scene = fight.scene()
    scene.rakers = scene.rakers or {}
    scene.rakers[fighter.id] = fighter
  end
end

-- Without dice, an attack has hit unless the fight says that it fails.
---@param act Act?
---@return boolean?
local function has_hit(act)
  return act and act.landed and not act.failed and (act.reached_body or not fight.rolling())
end

-- One whose first two attacks both hit holds on, for as long as he keeps attacking that foe.
---@param fighter Fighter
local function take_hold(fighter)
  local attacks = {}
  for _, act in ipairs(fighter.plan) do
    if act.action == "attack" then
      attacks[#attacks + 1] = act
    end
  end
  local first, second = attacks[1], attacks[2]
  if fighter.clings_to and (fighter.out or not first or first.target ~= fighter.clings_to or first.target.out) then
    fighter.clings_to, fighter.clings_with = nil, nil
  elseif not fighter.clings_to and has_hit(first) and has_hit(second) and first.target == second.target then
    if not (fighter.out or first.target.out) then
      fighter.clings_to, fighter.clings_with = first.target, first.weapon
      fight.note(("holds on to %s, and can rake"):format(first.target.name), fighter)
    end
  end
end

---@type Ruleset
return {
  gives_way = true,

  stats = {
    fighter = {
      routine_together = { says = "attacks together", help = "Its natural attacks land on one SR.", type = "flag" },
      routine_gap = { says = "attack gap", help = "The SRs between its natural attacks.", max = 100, rare = true },
    },
    weapon = {
      routine_gap = {
        says = "attack gap",
        help = "The SRs by which it follows the attack before it.",
        max = 100,
        rare = true,
      },
      strikes_independently = {
        says = "independent",
        help = "It is natural, and lands on its own melee SR beside the creature's other attacks.",
        type = "flag",
        rare = true,
      },
      rakes_when_holding = { says = "rakes", help = "It is used once two attacks have taken hold.", type = "flag" },
      grows_from = {
        says = "part",
        rare = true,
        help = "The location without which it cannot be used.",
        type = "choice",
        choices_from = "locations",
      },
    },
  },

  procedures = {
    prepare_routine = {
      help = "Settles the weapon and the gap of an attack in a creature's routine.",
      arguments = "act",
      run = prepare,
    },
  },

  actions = {
    attack = {
      at = own_melee_sr,
      extra = {
        routine_gap = function(act)
          if act.routine_gap and act.weapon.strikes_independently then
            return
          elseif act.routine_gap == 0 then
            return 0, "together"
          end
          return act.routine_gap, "gap"
        end,
      },
      -- The next attack is then the first, and takes its own time.
      cancelled = function(act)
        local first = act.actor.has_routine and plan.find(act.actor, "attack")
        if first then
          first.routine_gap = nil
        end
      end,
    },
  },

  status = {
    clings = function(fighter)
      if fighter.clings_to then
        return "holding on to " .. fighter.clings_to.name
      end
    end,
  },

  on = {
    weapon = function(weapon, fighter)
      if gap_before(fighter, weapon) or weapon.rakes_when_holding then
        find_routine(fighter)
      end
    end,
    stats_set = function(_, fighter)
      find_routine(fighter)
    end,
    round_end = function()
      local rakers = fight.scene().rakers
      if rakers then
        for _, fighter in pairs(rakers) do
          take_hold(fighter)
        end
      end
    end,
  },

  help = {
    clings = "Whom it is holding on to.",
    routine_gap = "The SRs between two attacks of a creature's routine.",
  },
}
