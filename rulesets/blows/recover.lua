-- Getting better: healing, and coming back into the fight.

local harm = require("blows/harm")

local recover = {}

-- One whom wounds put out comes back once they no longer do.
---@param fighter Fighter
function recover.return_if_able(fighter)
  if fighter.out and fighter.out_by_wounds and not harm.keeps_out(fighter) then
    fight.report("returned", { actor = fighter, text = "is back in the fight" })
    fight.restore(fighter)
  end
end

-- Heals one location, or else the worst wound. Gives the hit points that he regains.
---@param fighter Fighter
---@param points integer
---@param location string?
---@return integer
function recover.heal(fighter, points, location)
  local healed
  healed, location = harm.heal(fighter, points, location)
  if healed > 0 or fight.rolling() then
    local text = ("regains %d HP"):format(healed)
    if location then
      text = text .. " in the " .. location
    end
    fight.report("healed", { actor = fighter, amount = healed, location = location, text = text })
  end
  fight.retime(fighter, "healed")
  return healed
end

return recover
