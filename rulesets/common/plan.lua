-- Questions about a fighter's plan: the acts that he has been allowed this round, in order.
--
-- An act that is refused or cancelled is not in the plan, so it never counts against him.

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

-- How many acts ahead of `act` pass `test`.
---@param act Act
---@param test ActTest
---@return integer
function plan.count(act, test)
  local _, count = plan.before(act, test)
  return count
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

-- The lanes that an act takes up, such as hands and feet. One with no SR, such as a parry, takes up none.
---@param act Act
---@return string[]
local function lanes_of(act)
  local action = rules.actions[act.action]
  if not action.cost then
    return {}
  end
  local lanes = action.lanes or rules.every_action.lanes or {}
  if type(lanes) == "function" then
    return lanes(act) or {}
  end
  return lanes
end

-- A test for `plan.before` that passes what a fighter chose to do, and must finish before `act` can begin.
---@type ActTest
function plan.holds_up(other, act)
  if rules.actions[other.action].involuntary then
    return
  end
  for _, lane in ipairs(lanes_of(other)) do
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
    if act.action == "move" then
      metres = metres + (act.metres or 0)
    end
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

-- Cancels each of a fighter's acts that has yet to land and for which `reason_against` gives a reason.
---@param fighter Fighter
---@param reason_against fun(act: Act): (string|false|nil)
function plan.cancel(fighter, reason_against)
  for _, act in ipairs({ table.unpack(fighter.plan) }) do
    if not act.landed then
      local reason = reason_against(act)
      if reason then
        fight.cancel(act, reason)
      end
    end
  end
end

-- Whether a fighter has started on an act that is in his plan.
---@param act Act
---@return boolean
function plan.has_begun(act)
  local _, start = fight.when(act)
  return start < fight.now()
end

---@return any
function plan.round_has_no_end()
  return rules.timing.highest_first or (rules.options.round_length or { endless = true }).endless
end

-- Whether an act lands before this round ends. It may be one that is still being declared.
---@param act Act
---@return boolean
function plan.lands_this_round(act)
  return plan.round_has_no_end() or (fight.when(act) or 0) <= options.round_length
end

-- What an act's `cost` comes to under some rules, such as `parent`, without the costs that are named after them.
---@param act Act
---@param under MergedRules
---@param ... string
---@return integer
function plan.price(act, under, ...)
  local cost, sum, left_out = under.actions[act.action].cost or 0, 0, {}
  if type(cost) == "number" then
    return cost
  end
  for _, name in ipairs({ ... }) do
    left_out[name] = true
  end
  for _, name in
    ipairs(cost --[[@as string[] ]])
  do
    if not left_out[name] then
      sum = sum + (under.costs[name](act, sum) or 0)
    end
  end
  return sum
end

-- The round that is under way, or else the next.
---@return integer
function plan.current_round()
  if fight.in_round() then
    return fight.round()
  end
  return fight.round() + 1
end

-- A `status` entry that says how many of a slot a fighter has left. Nothing is spent until statements
-- are taken, and all is given back as the next round begins.
---@param slot string
---@return Status
function plan.slots_left(slot)
  return function(fighter)
    local left = fight.slots(fighter, slot)
    if fighter.out or fight.round() == 0 then
      return
    elseif left == 1 then
      return ("1 %s left"):format(slot)
    end
    return ("%d %ss left"):format(left, slot)
  end
end

return plan
