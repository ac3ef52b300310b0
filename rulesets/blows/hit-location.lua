-- Where a blow strikes: where it was aimed, or where a die says.

local locations = require("blows/locations")

local hit_location = {}

-- Says what the die is for, so that the GM can answer with the number or with the location.
---@param blow Act
---@param by_roll string[]
---@param sides integer
---@param plus integer
local function describe(blow, by_roll, sides, plus)
  local results = {}
  for face = 1, sides do
    local name, last = by_roll[math.max(math.min(face + plus, 20), 1)], results[#results]
    if last and last[1] == name then
      last.high = face
    else
      results[#results + 1] = { name, low = face, high = face }
    end
  end
  dice.describe({ fighter = blow.actor, purpose = "for where it hits " .. blow.target.name, results = results })
end

---@param blow Act
---@return string?
local function aimed_at(blow)
  local target, location = blow.target, blow.aimed_location or "head"
  local is_severed = target.injury_record and target.injury_record.severed[location]
  if locations.has(target, location) and not is_severed then
    return location
  end
end

-- A blow from above rolls 1D10+10. One that would hit a severed limb is rolled again.
---@param blow Act
---@param plus integer? Added to the roll.
---@return string location, integer? rolled
function hit_location.roll(blow, plus)
  local target = blow.target --[[@as Fighter]]
  local location = (blow.aimed and aimed_at(blow)) or locations.only(target)
  if location then
    return location
  end
  local by_roll, sides = rules.procedures.location_table_for(blow), 20
  plus = plus or 0
  if blow.strikes_from_above then
    sides, plus = 10, plus + 10
  end

  local rolled
  for _ = 1, 100 do
    if fight.watched() then
      describe(blow, by_roll, sides, plus)
    end
    rolled = math.max(math.min(dice.roll(sides) + plus, 20), 1)
    location = by_roll[rolled]
    if not (target.injury_record and target.injury_record.severed[location]) then
      break
    end
  end
  if fight.watched() and dice.answer() then
    return location
  end
  return location, rolled
end

return hit_location
