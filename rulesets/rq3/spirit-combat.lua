-- In spirit combat each side rolls the magic points that he has left against the other's, and a success drains 1D3.
local moment = require("blows/moment")
local parts = require("magic/parts")
local points = require("blows/magic-points")
local rolls = require("common/rolls")

---@param act Act
---@param fighter Fighter
---@param foe Fighter
---@param percent integer?
local function drain(act, fighter, foe, percent)
  if rolls.overcome(fighter, "MP against MP", percent, "to drain " .. foe.name) and fight.rolling() then
    local armour = (foe.spirit_armour_points or 0) + parts.sum(foe, "spirit_armour")
    moment.apply(act, "drain_magic_points", foe, rolls.amount(fighter, "1D3", "for spirit damage"), armour)
  end
end

return {
  procedures = {
    spirit_contest = function(act)
      local own, other = points.mp_left(act.actor), points.mp_left(act.target)
      drain(act, act.actor, act.target, rolls.resistance(own, other))
      drain(act, act.target, act.actor, rolls.resistance(other, own))
    end,
  },

  unconfirmed = { spirit_combat = "Spirit combat has one source, which does not say on which SR it falls." },
}
