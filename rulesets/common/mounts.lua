-- Who is riding whom. A script may have a `rider` or a `steed` of its own, which is neither of these.

local mounts = {}

---@param steed Fighter
---@return Fighter?
function mounts.rider_of(steed)
  if type(steed.rider) == "table" and steed.rider.steed == steed then
    return steed.rider
  end
end

---@param rider Fighter
---@return Fighter?
function mounts.steed_of(rider)
  if type(rider.steed) == "table" and rider.steed.rider == rider then
    return rider.steed
  end
end

return mounts
