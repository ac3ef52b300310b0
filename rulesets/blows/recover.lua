-- Getting better: healing, and coming back into the fight.

local condition = require("blows/condition")
local harm = require("blows/harm")
local locations = require("blows/locations")

local recover = { return_if_able = condition.improve }

local STOPS_BLEEDING, REJOINS_A_LIMB = 2, 6 -- Points of healing at once.
local ROUNDS_TO_REJOIN = 50

---@param fighter Fighter
function recover.stop_bleeding(fighter)
  if fighter.injury_record and fighter.injury_record.bleeding then
    fighter.injury_record.bleeding = nil
    fight.note("stops bleeding", fighter)
  end
end

-- The severed limb that healing would rejoin: the one named, or else any.
---@param injury Injury
---@param location string?
---@return string?
local function limb_to_rejoin(injury, location)
  for limb, round in pairs(injury.severed) do
    if limb == (location or limb) and fight.round() <= round + ROUNDS_TO_REJOIN then
      return limb
    end
  end
end

-- Heals one location: the one named, or else one that bleeds, or else the worst wound.
-- Gives the hit points that he regains.
---@param fighter Fighter
---@param points integer
---@param location string?
---@return integer
function recover.heal(fighter, points, location)
  local injury = fighter.injury_record
  if injury and injury.dead then
    fight.note("is dead, and past healing", fighter)
    return 0
  end
  local limb = injury and points >= REJOINS_A_LIMB and limb_to_rejoin(injury, location)
  if limb then
    location, injury.severed[limb] = limb, nil
    fight.note(("has the %s rejoined"):format(limb), fighter)
  end

  local healed
  local bleeding = injury and injury.bleeding
  healed, location = harm.heal(fighter, points, location or bleeding)
  if healed > 0 or fight.rolling() then
    local text = ("regains %d HP"):format(healed)
    if location then
      text = text .. " in the " .. location
    end
    fight.report("healed", { actor = fighter, amount = healed, location = location, text = text })
  end
  if points >= STOPS_BLEEDING and location == bleeding then
    recover.stop_bleeding(fighter)
  end
  if injury and fighter.hp and fighter.damage < fighter.hp then
    injury.dying = nil
  end
  fight.retime(fighter, "healed")
  return healed
end

-- Heals each wound in turn from the worst, and then what poison did, until the points run out.
---@param fighter Fighter
---@param points integer
---@return integer healed
function recover.heal_all(fighter, points)
  local left = points
  repeat
    local healed = recover.heal(fighter, left)
    left = left - healed
  until healed == 0 or left == 0 or fighter.damage == 0

  local injury = fighter.injury_record
  if injury and injury.poison > 0 and left > 0 and not injury.dead then
    injury.poison = math.max(injury.poison - left, 0)
    left = left - recover.heal(fighter, left)
  end
  return points - left
end

-- Why a fighter cannot be healed somewhere, if he cannot.
---@param act Act
---@return string?
function recover.forbid_missing(act)
  if act.heals_in then
    return locations.lack(act.target, act.heals_in)
  end
end

return recover
