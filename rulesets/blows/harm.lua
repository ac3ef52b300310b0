-- What damage does to a fighter.
--
-- `fighter.damage` is what he has lost from his total, `fighter.wounds` what each location has lost,
-- `fighter.useless` the set of his disabled locations, and `fighter.disabled` how many those are.

local arms = require("common/arms")

local harm = {}

local OUT_AT = 2 -- Total hit points.

---@param fighter Fighter
---@param reason string
function harm.put_out(fighter, reason)
  if fight.watched() and not fighter.out then
    fight.report("out", { actor = fighter, cause = reason, text = "is out: " .. reason })
  end
  fight.remove(fighter)
end

-- Whether a weapon needs a hand. Shields and off-hand weapons go in the left.
---@param weapon Weapon
---@param hand "main"|"off"
---@return boolean
function harm.needs_hand(weapon, hand)
  return not weapon.natural and (weapon.two_handed or hand == ((weapon.shield or weapon.offhand) and "off" or "main"))
end

---@param fighter Fighter
---@param hand "main"|"off"
local function let_go(fighter, hand)
  for _, weapon in ipairs(fighter.weapons) do
    if harm.needs_hand(weapon, hand) and not arms.trouble(weapon) then
      fight.happen(fighter, "drops", { weapon = weapon })
    end
  end
end

-- Takes a location out of use, with all that follows.
---@param fighter Fighter
---@param location string
function harm.disable(fighter, location)
  local part = rules.tables.locations[location]
  fighter.useless = fighter.useless or {}
  fighter.useless[location] = true
  fighter.disabled = (fighter.disabled or 0) + 1
  if part.vital or options.fight_until == "disabled" then
    harm.put_out(fighter, location .. " disabled")
  elseif not fighter.out then
    fight.note("can no longer use the " .. location, fighter)
    if part.hand then
      let_go(fighter, part.hand)
    elseif part.bears and not fighter.down then
      fight.happen(fighter, "falls")
    end
  end
  fight.emit("disabled", fighter, location)
end

---@param fighter Fighter
---@param amount integer
---@param location string?
---@param left integer? Hit points in that location.
local function report(fighter, amount, location, left)
  local total = fighter.hp - fighter.damage
  local there = location and (" in the %s, leaving %d there and"):format(location, left) or ", leaving"
  fight.report("wound", {
    actor = fighter,
    amount = amount,
    location = location,
    location_hp = left,
    hp = total,
    text = ("loses %d HP%s %d of %d in all"):format(amount, there, total, fighter.hp),
  })
end

-- Takes damage off a location. Returns what is left there, and what that location has when whole.
---@param fighter Fighter
---@param amount integer
---@param location string
---@param part Location
---@return integer left, integer whole
local function wound_location(fighter, amount, location, part)
  local wounds = fighter.wounds or {}
  local whole, lost = rules.procedures.location_points(fighter.hp, part.size), (wounds[location] or 0) + amount
  fighter.wounds, wounds[location] = wounds, lost
  return whole - lost, whole
end

-- Deals damage that has got past armour. If hit points are not known, only the event is raised.
---@param fighter Fighter
---@param amount integer
---@param location string?
---@param blow Act?
function harm.wound(fighter, amount, location, blow)
  if fighter.hp then
    local taken, left, maimed = amount, nil, false
    if location then
      local part = rules.tables.locations[location]
      local whole
      left, whole = wound_location(fighter, amount, location, part)
      maimed = part.limb and amount >= 2 * whole
      taken = maimed and 2 * whole or amount
    end
    fighter.damage = (fighter.damage or 0) + taken
    if fight.watched() then
      report(fighter, amount, location, left)
    end
    if maimed or fighter.hp - fighter.damage <= OUT_AT then
      harm.put_out(fighter, maimed and location .. " maimed" or "too badly hurt")
    end
    if location and left <= 0 and not (fighter.useless and fighter.useless[location]) then
      harm.disable(fighter, location)
    end
  end
  fight.emit("damaged", fighter, amount, location, blow)
end

-- Gives back hit points, to the worst wound first. A location that rises above 0 is of use again.
---@param fighter Fighter
---@param points integer
---@return integer healed, string? location
function harm.heal(fighter, points)
  local wounds, worst = fighter.wounds or {}, nil
  for location, lost in pairs(wounds) do
    worst = lost > (wounds[worst] or 0) and location or worst
  end
  local healed = math.min(points, worst and wounds[worst] or fighter.damage or 0)
  fighter.damage = math.max((fighter.damage or 0) - healed, 0)
  if worst then
    wounds[worst] = wounds[worst] - healed
    local whole = rules.procedures.location_points(fighter.hp, rules.tables.locations[worst].size)
    if fighter.useless and fighter.useless[worst] and wounds[worst] < whole then
      fighter.useless[worst] = nil
      fighter.disabled = fighter.disabled > 1 and fighter.disabled - 1 or nil
    end
  end
  return healed, worst
end

return harm
