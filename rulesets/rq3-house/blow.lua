-- What melee attacks and shots have in common, and where one stands among a round's attacks.

local plan = require("common/plan")

local blow = {}

blow.clauses = { aimed = "aimed", prepare = "prepare <prepare:1-1000>" }

---@type Cost
function blow.preparation(act)
  return act.prepare, "preparing"
end

blow.wait = require("rq3/shared/aiming").wait

-- An attack with the weapon that holds its target is not an ordinary one.
---@type ActTest
local function is_ordinary_attack(other)
  return other.action == "attack" and not other.by_hold
end

-- Whether an attack is its actor's first ordinary one this round, which alone takes his melee SR.
---@param act Act
---@return boolean
function blow.is_first(act)
  return not act.by_hold and not plan.before(act, is_ordinary_attack)
end

---@type ActTest
local function on_same_target(other, act)
  return other.action == "attack" and other.target == act.target
end

-- Whether an attack is its actor's first on that target this round.
---@param act Act
---@return boolean
function blow.opens(act)
  return not plan.before(act, on_same_target)
end

-- A fighter's latest melee attack to have landed this round.
---@param fighter Fighter
---@param target Fighter? Only attacks on him count.
---@return Act?
function blow.last(fighter, target)
  for position = #fighter.plan, 1, -1 do
    local act = fighter.plan[position]
    if act.action == "attack" and act.landed and (not target or act.target == target) then
      return act
    end
  end
end

return blow
