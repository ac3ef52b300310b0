-- The percentile roll of an attack, or of the defence against it.

local parts = require("magic/parts")
local rolls = require("common/rolls")

local contest = {}

local SUCCEEDED = { attack = "hit", parry = "parried", dodge = "dodged" }
local ALWAYS_FAILS_FROM = 96

---@param name string
---@param weapon Weapon?
---@return string
local function purpose_of(name, weapon)
  if weapon then
    return ("to %s with %s"):format(name, weapon.name)
  end
  return "to " .. name
end

---@param fighter Fighter
---@param name string "attack", or the defence.
---@param weapon Weapon?
---@param roll { chance: integer, rolled: integer, level: Level, excess: integer? }
function contest.report(fighter, name, weapon, roll)
  local why = ""
  if roll.excess then
    why = (", after -%d for a skill over 100"):format(roll.excess)
  end
  local outcome, rolled = rolls.outcome(roll.rolled, roll.level)
  fight.report("roll", {
    actor = fighter,
    weapon = weapon,
    roll = name,
    chance = roll.chance,
    rolled = rolled,
    level = roll.level,
    excess = roll.excess,
    text = ("rolls %s (%d%%%s): %s"):format(purpose_of(name, weapon), roll.chance, why, outcome),
  })
end

---@param blow Act
---@param fighter Fighter
---@param name string "attack", or the defence.
---@param weapon Weapon?
---@param percent integer
---@param excess integer? What a skill over 100 has taken off that.
---@return Level
function contest.roll(blow, fighter, name, weapon, percent, excess)
  local watched = fight.watched()
  local is_sure = fighter.effects and name == "attack" and parts.find(fighter, "never_misses", weapon, blow)
  if watched then
    local thresholds = (rules.chances[name] or {}).thresholds
    rolls.describe(
      fighter,
      percent,
      purpose_of(name, weapon),
      SUCCEEDED[name],
      nil,
      is_sure,
      thresholds and thresholds(percent)
    )
  end
  local level, rolled = rules.procedures.contest_roll(percent, fighter, blow)
  if is_sure and level == "failure" and (rolled or 100) < ALWAYS_FAILS_FROM then
    level = "success"
  end
  if watched then
    contest.report(fighter, name, weapon, { chance = percent, rolled = rolled, level = level, excess = excess })
  end
  return level
end

return contest
