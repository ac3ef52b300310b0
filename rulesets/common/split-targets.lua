-- The halves of a split attack are at different foes, so a second that names no one foe takes another.
local plan = require("common/plan")
local targets = require("blows/targets")

local TO_SPLIT = 100

-- The second has not been prepared, and so may have no weapon yet.
---@type ActTest
local function may_be_first_half(other, act)
  local weapon = act.weapon or other.weapon
  return other.action == "attack" and other.weapon == weapon and (weapon.skill or 0) >= TO_SPLIT
end

---@type Ruleset
return {
  choose_target = function(act, group)
    local first = act.action == "attack" and plan.before(act, may_be_first_half)
    if first then
      for _, foe in ipairs(targets.candidates(act, group)) do
        if foe ~= first.target then
          return foe
        end
      end
    end
    return parent.choose_target(act, group)
  end,
}
