-- What damage does to a fighter.
--
-- `fighter.damage` is what he has lost from his total, `fighter.wounds` what each location has lost,
-- `fighter.useless` the set of his disabled locations, and `fighter.disabled` how many those are.
-- `fighter.maimed_limbs` is the set of his maimed limbs, and `fighter.out_by_wounds` says why he is out.

local arms = require("common/arms")
local locations = require("blows/locations")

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

---@param fighter Fighter
---@param reason string
local function put_out_by_wounds(fighter, reason)
  if not fighter.out then
    fighter.out_by_wounds = true
  end
  harm.put_out(fighter, reason)
end

-- Whether a weapon needs a hand. Shields and off-hand weapons go in the left.
---@param weapon Weapon
---@param hand "main"|"off"
---@return boolean
function harm.needs_hand(weapon, hand)
  if weapon.natural then
    return false
  elseif weapon.two_handed then
    return true
  elseif weapon.shield or weapon.offhand then
    return hand == "off"
  end
  return hand == "main"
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
    put_out_by_wounds(fighter, location .. " disabled")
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
  local there = ", leaving"
  if location then
    there = (" in the %s, leaving %d there and"):format(location, left)
  end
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
---@return integer left, integer whole
local function wound_location(fighter, amount, location)
  local wounds = fighter.wounds or {}
  local whole = locations.hit_points(fighter, location) --[[@as integer]]
  local lost = (wounds[location] or 0) + amount
  fighter.wounds, wounds[location] = wounds, lost
  return whole - lost, whole
end

-- Deals damage that has got past armour. A limb that takes twice its hit points in one blow is maimed, and no more
-- than that comes off the total. If hit points are not known, only the event is raised.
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
      left, whole = wound_location(fighter, amount, location)
      maimed = part.limb and amount >= 2 * whole
      if maimed then
        taken, fighter.maimed_limbs = 2 * whole, fighter.maimed_limbs or {}
        fighter.maimed_limbs[location] = true
      end
    end
    fighter.damage = (fighter.damage or 0) + taken
    if fight.watched() then
      report(fighter, amount, location, left)
    end
    if maimed then
      put_out_by_wounds(fighter, location .. " maimed")
    elseif fighter.hp - fighter.damage <= OUT_AT then
      put_out_by_wounds(fighter, "too badly hurt")
    end
    if location and left <= 0 and not (fighter.useless and fighter.useless[location]) then
      harm.disable(fighter, location)
    end
  end
  fight.emit("damaged", fighter, amount, location, blow)
end

---@param wounds table<string, integer>
---@return string? location
local function worst_wound(wounds)
  local worst, most = nil, 0
  for location, lost in pairs(wounds) do
    if lost > most then
      worst, most = location, lost
    end
  end
  return worst
end

-- Gives back hit points to one location, or else to the worst wound. One that rises above 0 is of use again.
---@param fighter Fighter
---@param points integer
---@param location string?
---@return integer healed, string? location
function harm.heal(fighter, points, location)
  local wounds = fighter.wounds or {}
  location = location or worst_wound(wounds)
  local healed = math.min(points, fighter.damage or 0)
  if location then
    healed = math.min(points, wounds[location] or 0)
    wounds[location] = (wounds[location] or 0) - healed
    if wounds[location] < (locations.hit_points(fighter, location) or 1) then
      harm.restore(fighter, location)
    end
  end
  fighter.damage = math.max((fighter.damage or 0) - healed, 0)
  return healed, location
end

-- Gives back the use of a location.
---@param fighter Fighter
---@param location string
function harm.restore(fighter, location)
  if fighter.useless and fighter.useless[location] then
    fighter.useless[location] = nil
    fighter.disabled = fighter.disabled - 1
    if fighter.disabled <= 0 then
      fighter.disabled = nil
    end
  end
end

-- Whether his wounds, as they now stand, are enough to keep him out.
---@param fighter Fighter
---@return boolean
function harm.keeps_out(fighter)
  for location in pairs(fighter.useless or {}) do
    local maimed = fighter.maimed_limbs and fighter.maimed_limbs[location]
    if rules.tables.locations[location].vital or options.fight_until == "disabled" then
      return true
    elseif maimed and fighter.wounds[location] >= 2 * (locations.hit_points(fighter, location) or 0) then
      return true
    end
  end
  return fighter.hp ~= nil and (fighter.damage or 0) > 0 and fighter.hp - fighter.damage <= OUT_AT
end

-- After a change to his hit points, the same wounds may do more to him, or less.
---@param fighter Fighter
function harm.reconsider(fighter)
  for location, lost in pairs(fighter.wounds or {}) do
    if fighter.hp and lost > 0 then
      if lost < locations.hit_points(fighter, location) then
        harm.restore(fighter, location)
      elseif not (fighter.useless and fighter.useless[location]) then
        harm.disable(fighter, location)
      end
    end
  end
  if harm.keeps_out(fighter) then
    put_out_by_wounds(fighter, "too badly hurt")
  end
end

return harm
