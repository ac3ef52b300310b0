-- Questions about a fighter's plan: the acts that he has been allowed this round, in order.
--
-- Rules that look at the plan, and keep no flags of their own, stay right when an act is refused or
-- cancelled.

local plan = {}

---@alias ActTest fun(other: Act, act: Act): any

-- The last act ahead of `act` that passes `test`, and how many do.
---@param act Act
---@param test ActTest
---@return Act? last, integer count
function plan.before(act, test)
  local last, count = nil, 0
  local acts = act.actor.plan
  for position = 1, #acts do
    local other = acts[position]
    if other == act then
      break
    elseif test(other, act) then
      last, count = other, count + 1
    end
  end
  return last, count
end

-- A test for `plan.before` that passes any of the named actions.
---@param ... string
---@return ActTest
function plan.is(...)
  local wanted = {}
  for _, action in ipairs({ ... }) do
    wanted[action] = true
  end
  return function(other)
    return wanted[other.action]
  end
end

-- A fighter's first use of an action this round.
---@param fighter Fighter
---@param action string
---@return Act?
function plan.find(fighter, action)
  local acts = fighter.plan
  for position = 1, #acts do
    if acts[position].action == action then
      return acts[position]
    end
  end
end

-- A fighter's first use of an action that has yet to land.
---@param fighter Fighter
---@param action string
---@return Act?
function plan.waiting(fighter, action)
  local acts = fighter.plan
  for position = 1, #acts do
    local act = acts[position]
    if act.action == action and not act.landed then
      return act
    end
  end
end

-- Whether an act lands before this round ends. It may be one that is still being declared.
---@param act Act
---@return boolean
function plan.lands_this_round(act)
  return (fight.when(act) or 0) <= options.round_length
end

return plan
