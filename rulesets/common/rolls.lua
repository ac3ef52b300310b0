-- Percentile rolls. Each is announced, so that a GM with real dice knows what to roll.
-- A ruleset that uses this includes common/fighters, which declares the report.

local CHANCES = require("common/other-rolls").chances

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

-- The highest rolls that are a special and a critical.
---@param percent integer
---@return { special: integer, critical: integer }
function rolls.thresholds(percent)
  local critical = math.min(math.max((percent + 10) // 20, 1), 95)
  return { special = math.min(math.max((percent + 2) // 5, 1), 95), critical = critical }
end

-- Says what a percentile roll is for, so that the GM can answer with the number or with its level.
---@param fighter Fighter
---@param percent integer
---@param purpose string
---@param succeeded string? Another word for a success, such as "parried".
---@param failed string? And for a failure.
---@param is_sure boolean? It succeeds on all that any skill can.
---@param best? table<string, integer> The highest special and critical, if they are not the usual ones.
function rolls.describe(fighter, percent, purpose, succeeded, failed, is_sure, best)
  if not (best and best.critical and best.special) then
    best = rolls.thresholds(percent)
  end
  local success, fumble = math.min(math.max(percent, 5), 95), math.max(math.min(101 - (110 - percent) // 20, 100), 96)
  if is_sure then
    success = 95
  end
  dice.describe({
    fighter = fighter,
    purpose = purpose,
    chance = percent,
    results = {
      { "critical", "crit", low = 1, high = best.critical },
      { "special", low = best.critical + 1, high = best.special },
      { "success", succeeded, low = best.special + 1, high = success },
      { "failure", "failed", "fail", "miss", "missed", failed, low = success + 1, high = fumble - 1 },
      { "fumble", "fumbled", low = fumble, high = 100 },
    },
  })
end

-- A roll in words, and its number for a report. One that the GM gave only as a level has none.
---@param rolled integer
---@param level Level
---@return string text, integer? rolled
function rolls.outcome(rolled, level)
  if dice.answer() then
    return level, nil
  end
  return ("%02d, %s"):format(rolled, level), rolled
end

-- Rolls for how much, as against whether.
---@param fighter Fighter
---@param what string Such as "2D6".
---@param purpose string Such as "for First Aid".
---@return integer
function rolls.amount(fighter, what, purpose)
  if not fight.watched() then
    return dice.roll(what)
  end
  dice.describe({ fighter = fighter, purpose = purpose })
  local total = dice.roll(what)
  local text = ("rolls %s %s: %d"):format(what, purpose, total)
  fight.report("roll", { actor = fighter, roll = what, rolled = total, text = text })
  return total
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

-- Announces a roll whose chance is final, and makes it if the fight is played with dice. Without dice it succeeds.
---@param fighter Fighter
---@param name string Such as "DEX x 5%".
---@param percent integer? Nil if the fight does not give what it depends on.
---@param purpose string Such as "to keep hold of spear".
---@param failed string? A word with which the GM may answer that it fails, such as "resisted".
---@return boolean succeeded, Level? level
function rolls.make(fighter, name, percent, purpose, failed)
  local roll, level
  if fight.rolling() then
    if not percent then
      fight.mistake(fighter, ("%s must roll %s %s, but the fight does not give it"):format(fighter.name, name, purpose))
    end
    ---@cast percent -nil
    if fight.watched() then
      rolls.describe(fighter, percent, ("%s (%s)"):format(purpose, name), nil, failed)
    end
    roll = dice.roll(100)
    level = rolls.level(percent, roll)
  end
  if fight.watched() then
    local text = "rolls " .. name
    if percent then
      text = ("%s (%d%%)"):format(text, percent)
    end
    text = text .. " " .. purpose
    if roll and level then
      local outcome
      outcome, roll = rolls.outcome(roll, level)
      text = text .. ": " .. outcome
    end
    fight.report("roll", { actor = fighter, roll = name, chance = percent, rolled = roll, level = level, text = text })
  end
  return not level or rolls.succeeds[level], level
end

---@param chance_name string
---@param fighter Fighter
---@param name string
---@param percent integer?
---@return integer?
local function modified(chance_name, fighter, name, percent)
  -- A house rule's own chance of that name has its own help, and is not for these rolls.
  if percent and (rules.chances[chance_name] or {}).help == CHANCES[chance_name].help then
    local roll = { actor = fighter, roll = name, percent = percent } --[[@as any]]
    return chance.of(chance_name, fighter, roll)
  end
  return percent
end

-- rolls.make for one of a fighter's skills or characteristics, after the modifiers of the chance `other_roll`.
---@param fighter Fighter
---@param name string
---@param percent integer?
---@param purpose string
---@param failed? string
---@return boolean succeeded
---@return Level? level
function rolls.check(fighter, name, percent, purpose, failed)
  return rolls.make(fighter, name, modified("other_roll", fighter, name, percent), purpose, failed)
end

-- The same for a fighter who tries to overcome something, with the chance `resistance_roll`.
---@param fighter Fighter
---@param name string
---@param percent integer? As rolls.resistance gives it.
---@param purpose string
---@param failed? string
---@return boolean succeeded
---@return Level? level
function rolls.overcome(fighter, name, percent, purpose, failed)
  return rolls.make(fighter, name, modified("resistance_roll", fighter, name, percent), purpose, failed)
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
