-- A dodge is rolled even against a miss, since a fumbled one makes it a hit.
local contest = require("blows/contest")
local moment = require("blows/moment")
local rq3 = require("blows/rq3")

-- Only a dodge that no parry would have come before.
---@param blow Act
---@return boolean
local function would_dodge(blow)
  for _, order in ipairs(blow.target.plan) do
    if order.action == "parry" and not order.spent and fight.is_open("parry", blow.target, blow) then
      return false
    elseif order.action == "dodge" or order.action == "dodge_missiles" then
      return (fight.is_open("dodge", blow.target, blow))
    end
  end
  return false
end

return {
  procedures = {
    settle_rolled_blow = function(blow, skill)
      if parent.procedures.settle_rolled_blow(blow, skill) ~= "failure" or not would_dodge(blow) then
        return
      end
      local defence, defender, against = rules.procedures.defence(blow)
      fight.emit("defending", defender, defence, blow)
      local answer = contest.roll(blow, defender, defence, nil, against)
      if answer == "fumble" then
        rq3.land(blow, "success")
      end
      moment.apply(blow, "defended", defender, defence, answer, blow)
    end,
  },

  unconfirmed = { fumbled_dodge = "That a fumbled dodge makes a miss a hit has one source." },
}
