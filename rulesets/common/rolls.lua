-- Percentile rolls. Each is announced, so that a GM with real dice knows what to roll.
-- A ruleset that uses this includes common/fighters, which declares the report.

local rolls = {}

---@alias Level "critical"|"special"|"success"|"failure"|"fumble"

---@type table<Level, boolean>
rolls.succeeds = { critical = true, special = true, success = true, failure = false, fumble = false }

-- 01 to 05 always succeeds, and 96 to 00 always fails.
---@param percent integer
---@param roll integer
---@return Level
function rolls.level(percent, roll)
  if roll >= 96 or roll > percent and roll > 5 then
    return (roll == 100 or roll >= 101 - (110 - percent) // 20) and "fumble" or "failure"
  elseif roll == 1 or roll <= (percent + 10) // 20 then
    return "critical"
  end
  return roll <= (percent + 2) // 5 and "special" or "success"
end

-- The chance that one characteristic overcomes another, if both are known.
---@param active integer?
---@param passive integer?
---@return integer?
function rolls.resistance(active, passive)
  return active and passive and math.min(math.max(50 + 5 * (active - passive), 0), 100)
end

-- Announces a roll, and makes it if the fight is played with dice. Without dice it succeeds.
---@param fighter Fighter
---@param name string Such as "DEX x 5%".
---@param percent integer? Nil if the fight does not give what it depends on.
---@param purpose string Such as "to keep hold of spear".
---@return boolean succeeded, Level? level
function rolls.check(fighter, name, percent, purpose)
  local roll, level
  if fight.rolling() then
    if not percent then
      fight.mistake(fighter, ("%s must roll %s %s, but the fight does not give it"):format(fighter.name, name, purpose))
    end
    ---@cast percent -nil
    roll = dice.roll(100)
    level = rolls.level(percent, roll)
  end
  if fight.watched() then
    local text = "rolls " .. name .. (percent and (" (%d%%) "):format(percent) or " ") .. purpose
    fight.report("roll", {
      actor = fighter,
      roll = name,
      chance = percent,
      rolled = roll,
      level = level,
      text = roll and ("%s: %02d, %s"):format(text, roll, level) or text,
    })
  end
  return not level or rolls.succeeds[level], level
end

-- rolls.check against a multiple of a characteristic, as in times(fighter, "dex", 5, ...).
---@param fighter Fighter
---@param characteristic string
---@param multiple integer
---@param purpose string
---@return boolean succeeded, Level? level
function rolls.times(fighter, characteristic, multiple, purpose)
  local score = fighter[characteristic]
  local name = ("%s x %d%%"):format(characteristic:upper(), multiple)
  return rolls.check(fighter, name, score and score * multiple, purpose)
end

return rolls
