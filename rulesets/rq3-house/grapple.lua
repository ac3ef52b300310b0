-- Questions about holds. Each is listed in the `holds` of both its fighters.

---@class Hold
---@field holder Fighter
---@field victim Fighter
---@field weapon Weapon? What he is held with.
---@field round integer The round in which it began.
---@field pinned Weapon? The victim's weapon that is in the arm being held.

local grapple = {}

local NONE = {}

---@param fighter Fighter
---@return Hold[]
function grapple.holds(fighter)
  return fighter.holds or NONE
end

-- The first hold on a fighter.
---@param victim Fighter
---@param holder Fighter? Only his hold counts.
---@return Hold?
function grapple.hold_on(victim, holder)
  if not victim.holds then
    return nil
  end
  for _, hold in ipairs(victim.holds) do
    if hold.victim == victim and (not holder or hold.holder == holder) then
      return hold
    end
  end
end

-- Whom a fighter is holding or is held by, if anyone.
---@param fighter Fighter
---@return Fighter?
function grapple.partner(fighter)
  local hold = grapple.holds(fighter)[1]
  if not hold then
    return nil
  elseif hold.holder == fighter then
    return hold.victim
  end
  return hold.holder
end

-- For a blow into a grapple from outside it, who might be hit in place of its target.
---@param act Act
---@return Fighter?
function grapple.bystander(act)
  local partner = act.target.holds and grapple.partner(act.target)
  if partner and not (grapple.hold_on(act.target, act.actor) or grapple.hold_on(act.actor, act.target)) then
    return partner
  end
end

return grapple
