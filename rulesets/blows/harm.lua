-- What damage does to a fighter.
--
-- `fighter.damage` is what he has lost from his total, `fighter.wounds` what each location has lost,
-- `fighter.useless` the set of his disabled locations, and `fighter.disabled` how many those are.

local arms = require("common/arms")
local condition = require("blows/condition")
local locations = require("blows/locations")
local plan = require("common/plan")

local harm = { put_out = condition.put_out }

local LEGS_TO_FALL = 3 -- Of many on one side.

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

-- What the location holds is dropped, and a weapon that is part of it is of no more use.
---@param fighter Fighter
---@param location string
---@param hand "main"|"off"?
local function disarm(fighter, location, hand)
  for _, weapon in ipairs(fighter.weapons) do
    if weapon.grows_from == location then
      weapon.disabled_with = location
      arms.cancel_uses({ actor = fighter, weapon = weapon })
    elseif hand and harm.needs_hand(weapon, hand) and not arms.trouble(weapon) then
      if fighter.out then
        weapon.dropped = true
      else
        fight.happen(fighter, "drops", { weapon = weapon })
      end
    end
  end
end

---@param fighter Fighter
---@return boolean
function harm.can_stand(fighter)
  local lost = { right = 0, left = 0 }
  for location in pairs(fighter.useless or {}) do
    local part = locations.part(fighter, location)
    if lost[part.side] then
      lost[part.side] = lost[part.side] + 1
    elseif part.bears then
      return false
    end
  end
  return math.max(lost.right, lost.left) < LEGS_TO_FALL
end

-- He does nothing more this round, and fights on from the ground in the next.
---@param fighter Fighter
---@param location string
local function fell(fighter, location)
  local reason = "felled by the wound to the " .. location
  fighter.this_round.felled_by_wound = reason
  plan.cancel(fighter, function(act)
    if not rules.actions[act.action].involuntary then
      return reason
    end
  end)
  fight.happen(fighter, "falls")
end

-- Takes a location out of use, with all that follows.
---@param fighter Fighter
---@param location string
function harm.disable(fighter, location)
  local part = locations.part(fighter, location)
  fighter.useless = fighter.useless or {}
  fighter.useless[location] = true
  fighter.disabled = (fighter.disabled or 0) + 1
  if part.fatal_in then
    condition.injury(fighter).fatal_after[location] = plan.current_round() + part.fatal_in
  end
  condition.worsen(fighter)

  if not fighter.out then
    fight.note("can no longer use the " .. location, fighter)
  end
  disarm(fighter, location, part.hand)
  if (part.bears or part.side) and not (fighter.down or harm.can_stand(fighter)) then
    if fighter.out then
      fighter.down = true
    else
      fell(fighter, location)
    end
  end
  fight.emit("disabled", fighter, location)
end

-- Gives back the use of a location, which also ends any shock or danger from it.
---@param fighter Fighter
---@param location string
function harm.restore(fighter, location)
  local injury = fighter.injury_record
  if injury then
    injury.shock[location], injury.fatal_after[location] = nil, nil
  end
  if not (fighter.useless and fighter.useless[location]) or (injury and injury.severed[location]) then
    return
  end
  fighter.useless[location] = nil
  fighter.disabled = fighter.disabled - 1
  if fighter.disabled <= 0 then
    fighter.disabled = nil
  end
  if harm.can_stand(fighter) then
    fighter.this_round.felled_by_wound = nil
  end
  for _, weapon in ipairs(fighter.weapons) do
    if weapon.disabled_with == location then
      weapon.disabled_with = nil
    end
  end
end

---@param fighter Fighter
---@param amount integer
---@param location string?
---@param left integer? Hit points in that location.
---@param blow Act?
local function report(fighter, amount, location, left, blow)
  local total = fighter.hp - fighter.damage
  local there = ", leaving"
  if location then
    there = (" in the %s, leaving %d there and"):format(location, left)
  end
  fight.report("wound", {
    actor = fighter,
    by = blow and blow.actor,
    amount = amount,
    location = location,
    location_hp = left,
    hp = total,
    text = ("loses %d HP%s %d of %d in all"):format(amount, there, total, fighter.hp),
  })
end

-- Takes damage off a location. A limb stops at minus its points, and one blow to it takes at most twice them
-- from the total.
---@param fighter Fighter
---@param amount integer
---@param location string
---@param whole integer
---@return integer taken From the total.
local function wound_location(fighter, amount, location, whole)
  local wounds = fighter.wounds or {}
  local lost = (wounds[location] or 0) + amount
  fighter.wounds, wounds[location] = wounds, lost
  if lost <= 2 * whole or not locations.part(fighter, location).limb then
    return amount
  end
  wounds[location] = 2 * whole
  return math.min(amount, 2 * whole)
end

-- What a wound does to a location that is at 0 or less, beyond disabling it. In a limb it is one blow that counts,
-- and elsewhere the sum.
---@param fighter Fighter
---@param amount integer
---@param location string
---@param whole integer
---@return "destroyed"|"maimed"|"shock"|nil
function harm.severity(fighter, amount, location, whole)
  local lost = fighter.wounds[location]
  if not locations.part(fighter, location).limb then
    amount = lost
  end
  if amount >= 3 * whole then
    return "destroyed"
  elseif amount >= 2 * whole or (lost >= 2 * whole and options.limb_shock == "sum") then
    return "shock"
  elseif lost >= 2 * whole then
    return "maimed"
  end
end

---@param fighter Fighter
---@param location string
---@param severity string
local function maim(fighter, location, severity)
  local part, injury = locations.part(fighter, location), condition.injury(fighter)
  injury.was_maimed = true
  if part.limb and severity ~= "maimed" then
    injury.shock[location] = true
  end
  if part.limb and severity == "destroyed" and not injury.severed[location] then
    injury.severed[location] = plan.current_round()
    fight.note(("has the %s severed"):format(location), fighter)
  elseif part.fatal_in and severity == "destroyed" then
    injury.dead = injury.dead or location .. " destroyed"
  elseif part.fatal_in and not injury.bleeding then
    injury.bleeding = location
    fight.note("is bleeding, and loses 1 HP as each round ends", fighter)
  end
end

-- At a total of 0 he dies as the round ends, unless he is healed above it first.
---@param fighter Fighter
local function check_total(fighter)
  local injury = fighter.damage >= fighter.hp and condition.injury(fighter)
  if injury and not (injury.dying or injury.dead) then
    injury.dying = true
    fight.note("is dying, unless healed above 0 HP before the round ends", fighter)
  end
end

-- Deals damage that has got past armour. If hit points are not known, only the event is raised.
---@param fighter Fighter
---@param amount integer
---@param location string?
---@param blow Act?
function harm.wound(fighter, amount, location, blow)
  if fighter.hp then
    local taken, whole, left = amount, nil, nil
    location = location or locations.only(fighter)
    if location then
      whole = locations.hit_points(fighter, location) --[[@as integer]]
      taken = wound_location(fighter, amount, location, whole)
      left = whole - fighter.wounds[location]
    end
    fighter.damage = (fighter.damage or 0) + taken
    if fight.watched() then
      report(fighter, amount, location, left, blow)
    end
    local is_maimed
    if location and left <= 0 then
      is_maimed = (rules.procedures.wound_severity or harm.severity)(fighter, amount, location, whole)
    end
    if location and is_maimed then
      maim(fighter, location, is_maimed)
    end
    if location and left <= 0 and not (fighter.useless and fighter.useless[location]) then
      harm.disable(fighter, location)
    elseif is_maimed or fighter.hp - fighter.damage <= condition.UNCONSCIOUS_AT then
      condition.worsen(fighter)
    end
    check_total(fighter)
  end
  fight.emit("damaged", fighter, amount, location, blow)
end

---@param fighter Fighter
---@return string? location
function harm.worst_wound(fighter)
  local worst, most = nil, 0
  for location, lost in pairs(fighter.wounds or {}) do
    if lost > most then
      worst, most = location, lost
    end
  end
  return worst
end

-- Gives back hit points to one location, or else to the worst wound. One that rises above 0 is of use again.
-- What poison took is not given back.
---@param fighter Fighter
---@param points integer
---@param location string?
---@return integer healed, string? location
function harm.heal(fighter, points, location)
  local wounds, poison = fighter.wounds or {}, 0
  if fighter.injury_record then
    poison = fighter.injury_record.poison
  end
  location = location or harm.worst_wound(fighter)
  local healed = math.max(math.min(points, (fighter.damage or 0) - poison), 0)
  if location then
    healed = math.min(points, wounds[location] or 0)
    wounds[location] = (wounds[location] or 0) - healed
    if wounds[location] < (locations.hit_points(fighter, location) or 1) then
      harm.restore(fighter, location)
    end
  end
  fighter.damage = math.max((fighter.damage or 0) - healed, poison)
  return healed, location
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
  condition.improve(fighter)
  condition.worsen(fighter)
  if fighter.hp and (fighter.damage or 0) > 0 then
    check_total(fighter)
  end
end

return harm
