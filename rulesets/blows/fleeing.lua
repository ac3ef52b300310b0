-- What both editions have to say of one who flees or yields.

local condition = require("blows/condition")
local mounts = require("common/mounts")

local fleeing = {}

---@param act Act|Order
---@return string?
function fleeing.forbid_if_down(act)
  if act.actor.down then
    return "is down"
  end
end

-- One who is down goes on with his other orders until he is up.
---@param order Order
---@return boolean
function fleeing.is_able(order)
  return not fleeing.forbid_if_down(order)
end

-- A mount goes with its rider.
---@param fighter Fighter
---@param how string
function fleeing.leave(fighter, how)
  local steed = mounts.steed_of(fighter)
  condition.put_out(fighter, how)
  if steed then
    condition.put_out(steed, "goes with " .. fighter.name)
  end
end

return fleeing
