-- When a blow or a shot lands, if it is aimed.
local aiming = {}

aiming.HELP = "The last SR if it is aimed, and otherwise the first."

-- However quick a blow is, what follows it counts from SR 1.
---@type Wait
function aiming.wait(act)
  if act.aimed then
    return options.round_length, "aimed"
  end
  return 1, "first strike rank"
end

return aiming
