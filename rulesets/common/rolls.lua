-- Percentile rolls. Each is announced, so that a GM with real dice knows what to roll.
-- A ruleset that uses this includes common/fighters, which declares the report.

local rolls = {}

---@alias Level "critical"|"special"|"success"|"failure"|"fumble"

---@type table<Level, boolean>
rolls.succeeds = { critical = true, special = true, success = true, failure = false, fumble = false }

-- 01 to 05 always succeeds, and 96 to 00 always fails. A twentieth of the chance is a critical, and a fifth
-- a special. A twentieth of the chance of failing is a fumble.
---@param percent integer
---@param roll integer
---@return Level
function rolls.level(percent, roll)
  if roll >= 96 or (roll > percent and roll > 5) then
    if roll == 100 or roll >= 101 - (110 - percent) // 20 then
      return "fumble"
    end
    return "failure"
  elseif roll == 1 or roll <= (percent + 10) // 20 then
    return "critical"
  elseif roll <= (percent + 2) // 5 then
    return "special"
  end
  return "success"
end

-- The chance that one characteristic overcomes another, if both are known.
---@param active integer?
---@param passive integer?
---@return integer?
function rolls.resistance(active, passive)
  if not (active and passive) then
    return nil
  end
  return math.min(math.max(50 + 5 * (active - passive), 0), 100)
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
    local text = "rolls " .. name
    if percent then
      text = ("%s (%d%%)"):format(text, percent)
    end
    text = text .. " " .. purpose
    if roll then
      text = ("%s: %02d, %s"):format(text, roll, level)
    end
    fight.report("roll", { actor = fighter, roll = name, chance = percent, rolled = roll, level = level, text = text })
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
  local name = ("%s x %d%%"):format(characteristic:upper(), multiple)
  local percent
  if fighter[characteristic] then
    percent = fighter[characteristic] * multiple
  end
  return rolls.check(fighter, name, percent, purpose)
end

return rolls
