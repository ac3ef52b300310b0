-- The percentile rolls of an attack and of the defence against it.

local contest = {}

---@param fighter Fighter
---@param name string
---@param weapon Weapon?
---@param roll { chance: integer, rolled: integer, level: Level, excess: integer? }
local function report(fighter, name, weapon, roll)
  local with = weapon and " with " .. weapon.name or ""
  local why = roll.excess and (", after -%d for a skill over 100"):format(roll.excess) or ""
  fight.report("roll", {
    actor = fighter,
    weapon = weapon,
    roll = name,
    chance = roll.chance,
    rolled = roll.rolled,
    level = roll.level,
    excess = roll.excess,
    text = ("rolls to %s%s (%d%%%s): %02d, %s"):format(name, with, roll.chance, why, roll.rolled, roll.level),
  })
end

-- Rolls to attack, parry or dodge.
---@param blow Act
---@param fighter Fighter
---@param name string
---@param percent integer
---@param weapon Weapon?
---@param excess integer? What comes off it because either side's skill is over 100.
---@return Level
function contest.roll(blow, fighter, name, percent, weapon, excess)
  if excess then
    percent = math.max(percent - excess, 0)
  end
  local level, rolled = rules.procedures.contest_roll(percent, fighter, blow)
  if fight.watched() then
    report(fighter, name, weapon, { chance = percent, rolled = rolled, level = level, excess = excess })
  end
  return level
end

return contest
