-- What close combat and disengaging both ask: who is faster, who is impeded, and who is close.

local grapple = require("rq3-house/grapple")

local reach = {}

-- Lets the GM overrule what MOV says.
reach.clauses = { anyway = "anyway" }

---@param fighter Fighter
---@param foe Fighter
---@return boolean
function reach.is_faster(fighter, foe)
  return rules.procedures.speed(fighter) > rules.procedures.speed(foe)
end

-- Faster by half as much again.
---@param fighter Fighter
---@param foe Fighter
---@return boolean
function reach.is_much_faster(fighter, foe)
  return 2 * rules.procedures.speed(fighter) >= 3 * rules.procedures.speed(foe)
end

-- Whether a fighter is in no state to keep anyone near or away.
---@param fighter Fighter
---@return boolean
function reach.is_impeded(fighter)
  return fighter.down or fighter.crippled or fighter.out or grapple.hold_on(fighter) ~= nil
end

-- Ends close combat between two fighters, if they are in it.
---@param fighter Fighter
---@param foe Fighter
---@param reason string
function reach.part(fighter, foe, reason)
  local pair = fight.pair(fighter, foe)
  if pair.close then
    pair.close = nil
    fight.retime(fighter, reason)
    fight.retime(foe, reason)
  end
end

return reach
