-- Whether a fighter's hurts keep him out of the fight, and in what state they leave him.
--
-- `fighter.injury_record` has what his wounds alone do not tell. `fighter.out_by_wounds` is true while they keep
-- him out.

local locations = require("blows/locations")
local parts = require("magic/parts")
local points = require("blows/magic-points")

---@class Injury
---@field shock table<string, true> The limbs that have put him in shock.
---@field severed table<string, integer> The round in which each limb was.
---@field fatal_after table<string, integer> For each location that will kill him, the round at whose end it does.
---@field treated table<string, integer> What each location had lost after First Aid.
---@field bleeding string? The location that is.
---@field dying true? His total is gone, and he dies as the round ends.
---@field dead string? What of.
---@field helpless string? What a spell has made him, such as "mindless".
---@field poison integer The part of his damage that poison did.
---@field doses { potency: integer, resisted: boolean?, round: integer }[] Poison that has yet to work.
---@field was_maimed true? A location has lost twice its hit points, at any time.
---@field state string? As the GM was last told.

local condition = {}

condition.UNCONSCIOUS_AT = 2 -- Total hit points.

local NONE = {}

-- Everyone who has one is listed in the scene, so that time passes even for those who are out.
---@param fighter Fighter
---@return Injury
function condition.injury(fighter)
  if not fighter.injury_record then
    fighter.injury_record = { shock = {}, severed = {}, fatal_after = {}, treated = {}, doses = {}, poison = 0 }
    local scene = fight.scene()
    scene.with_injury_records = scene.with_injury_records or {}
    table.insert(scene.with_injury_records, fighter)
  end
  return fighter.injury_record
end

---@param fighter Fighter
---@return string? cause
local function why_he_faints(fighter)
  for location in pairs(fighter.useless or NONE) do
    local whole = locations.part(fighter, location).fatal_in and locations.hit_points(fighter, location)
    if whole and ((fighter.wounds or NONE)[location] or 0) >= 2 * whole then
      return location .. " maimed"
    end
  end
  if fighter.hp and (fighter.damage or 0) > 0 and fighter.hp - fighter.damage <= condition.UNCONSCIOUS_AT then
    return "too badly hurt"
  elseif points.is_drained(fighter) then
    return "no magic points left"
  end
end

-- The worst state that his hurts put him in, if they keep him out, and its cause.
---@param fighter Fighter
---@return string? state, string? cause
function condition.of(fighter)
  local injury, stopped_by = fighter.injury_record or NONE, nil
  if injury.dead then
    return "dead", injury.dead
  elseif injury.helpless then
    return "helpless", injury.helpless
  end
  for location in pairs(fighter.useless or NONE) do
    local part = locations.part(fighter, location)
    if part.vital and part.stuns then
      return "unconscious", location .. " disabled"
    elseif part.vital or options.fight_until == "disabled" then
      stopped_by = location
    end
  end

  local unflinching = fighter.effects and parts.find(fighter, "unflinching")
  local faint = not unflinching and why_he_faints(fighter)
  if faint and locations.is_bodiless(fighter) then
    return "helpless", faint
  elseif faint then
    return "unconscious", faint
  elseif stopped_by then
    return "helpless", stopped_by .. " disabled"
  end
  for limb in pairs(injury.shock or NONE) do
    if not unflinching then
      return "in shock", limb .. " maimed"
    end
  end
end

-- Whether he will die unless something is done.
---@param fighter Fighter
---@return boolean
function condition.is_dying(fighter)
  local injury = fighter.injury_record
  if not injury or injury.dead then
    return false
  end
  return injury.dying or injury.bleeding ~= nil or next(injury.fatal_after) ~= nil
end

-- What a dose of poison does when it works.
---@param dose { potency: integer, resisted: boolean? }
---@return integer
function condition.poison_damage(dose)
  if dose.resisted then
    return (dose.potency + 1) // 2
  end
  return dose.potency
end

---@param fighter Fighter
---@param cause string
---@param state string?
function condition.put_out(fighter, cause, state)
  if fight.watched() and not fighter.out then
    local text = "is out: " .. cause
    if state then
      text = ("is out, %s: %s"):format(state, cause)
    end
    fight.report("out", { actor = fighter, cause = cause, state = state, text = text })
  end
  fight.remove(fighter)
end

-- After any harm: puts him out if it is enough, or says that he is worse.
---@param fighter Fighter
function condition.worsen(fighter)
  local state, cause = condition.of(fighter)
  if not (state and cause) then
    return
  end
  local injury = condition.injury(fighter)
  if not fighter.out then
    fighter.out_by_wounds = true
    condition.put_out(fighter, cause, state)
  elseif state ~= injury.state then
    fight.note(("is %s: %s"):format(state, cause), fighter)
  end
  injury.state = state
end

-- After any healing: one whom his hurts put out comes back once they no longer do.
---@param fighter Fighter
function condition.improve(fighter)
  if not (fighter.out and fighter.out_by_wounds) then
    return
  end
  local state, cause = condition.of(fighter)
  local injury = condition.injury(fighter)
  if not state then
    fight.report("returned", { actor = fighter, text = "is back in the fight" })
    fight.restore(fighter)
  elseif state ~= injury.state then
    fight.note(("is now %s: %s"):format(state, cause), fighter)
  end
  injury.state = state
end

---@param fighter Fighter
---@param cause string
function condition.kill(fighter, cause)
  local injury = condition.injury(fighter)
  injury.dead = injury.dead or cause
  condition.worsen(fighter)
end

return condition
