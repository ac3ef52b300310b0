-- Telling of the percentile roll of an attack, or of the defence against it.

local contest = {}

---@param fighter Fighter
---@param name string "attack", or the defence.
---@param weapon Weapon?
---@param roll { chance: integer, rolled: integer, level: Level, excess: integer? }
function contest.report(fighter, name, weapon, roll)
  local with, why = "", ""
  if weapon then
    with = " with " .. weapon.name
  end
  if roll.excess then
    why = (", after -%d for a skill over 100"):format(roll.excess)
  end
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

return contest
