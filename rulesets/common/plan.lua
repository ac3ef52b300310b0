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

-- The lanes that an act takes up. One without a marker has none.
---@param act Act
---@return string[]
local function lanes_of(act)
  local action = rules.actions[act.action]
  local lanes = action.cost and (action.lanes or rules.every_action.lanes) or {}
  return type(lanes) == "function" and lanes(act) or lanes
end

-- A test for `plan.before` that passes what a fighter chose to do, and `act` must queue behind.
---@type ActTest
function plan.holds_up(other, act)
  for _, lane in ipairs(rules.actions[other.action].involuntary and {} or lanes_of(other)) do
    for _, wanted in ipairs(lanes_of(act)) do
      if lane == wanted then
        return true
      end
    end
  end
end

-- Whether a fighter is in the middle of something, or has something yet to begin.
---@param fighter Fighter
---@return boolean
function plan.is_busy(fighter)
  for _, act in ipairs(fighter.plan) do
    if not act.landed and lanes_of(act)[1] then
      return true
    end
  end
  return false
end

-- How far a fighter has been allowed to move this round.
---@param fighter Fighter
---@return integer
function plan.metres(fighter)
  local metres = 0
  for _, act in ipairs(fighter.plan) do
    metres = metres + (act.action == "move" and act.metres or 0)
  end
  return metres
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

-- Cancels each of a fighter's acts that has yet to land and for which `objection` gives a reason.
---@param fighter Fighter
---@param objection fun(act: Act): (string|false|nil)
function plan.cancel(fighter, objection)
  for _, act in ipairs({ table.unpack(fighter.plan) }) do
    local reason = not act.landed and objection(act)
    if reason then
      fight.cancel(act, reason)
    end
  end
end

-- Whether an act lands before this round ends. It may be one that is still being declared.
---@param act Act
---@return boolean
function plan.lands_this_round(act)
  return (fight.when(act) or 0) <= options.round_length
end

-- A `status` entry that says how many of a slot a fighter has left. Nothing is spent until statements
-- are taken, and all is given back as the next round begins.
---@param slot string
---@return Status
function plan.slots_left(slot)
  return function(fighter)
    local left = fight.slots(fighter, slot)
    return not fighter.out and fight.round() > 0 and ("%d %s%s left"):format(left, slot, left == 1 and "" or "s")
  end
end

return plan
