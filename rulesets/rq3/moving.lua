-- Moving starts on DEX SR and uses no action. What follows a move does not pay DEX SR again, nor does a move that
-- follows something else. A sprint is twice as fast, and is all that he does. To strike in passing slows him.
local plan = require("common/plan")

local METRES = "<metres:1-10000 by halves>"

local is_move = plan.is("run", "walk", "sprint")

---@type ActTest
local function takes_time(other)
  local action = rules.actions[other.action]
  return action.cost and not (action.involuntary or other.before_change or other.in_passing)
end

---@param fighter Fighter
---@return boolean
local function strikes_in_passing(fighter)
  local attack = plan.find(fighter, "attack")
  return attack ~= nil and attack.in_passing
end

---@type Ban
local function forbid_beside_sprint(act)
  for _, other in ipairs(act.actor.plan) do
    if (other.action == "sprint") ~= (act.action == "sprint") and not rules.actions[other.action].involuntary then
      return "a sprint is all that he can do in its round"
    end
  end
end

---@param says string|string[]
---@param help string
---@return ActionRules
local function movement(says, help)
  return {
    help = help,
    says = says,
    clauses = { toward = "to <toward:fighter>" },
    cost = { "dex", "distance" },
    lanes = { "feet" },
    phase = "ready",
  }
end

return {
  procedures = {
    pace = function(move)
      local metres, srs = parent.procedures.pace(move)
      if move.action == "sprint" then
        return 2 * metres, srs
      elseif strikes_in_passing(move.actor) then
        return math.max(metres - 1, 1), srs
      end
      return metres, srs
    end,
  },

  costs = {
    dex = function(act, so_far)
      local last = not act.in_passing and plan.before(act, takes_time)
      if not (last and (is_move(last, act) or is_move(act, act))) then
        return parent.costs.dex(act, so_far)
      end
    end,
  },

  every_action = { forbids = { sprinting = forbid_beside_sprint } },

  actions = {
    run = movement({ "run " .. METRES, "move " .. METRES }, "Moves, at MOV metres an SR."),
    walk = movement("walk " .. METRES, "Moves at half speed."),
    sprint = movement("sprint " .. METRES, "Moves at twice the speed, for twice the fatigue, and does nothing else."),
    attack = {
      clauses = { in_passing = "in passing" },
      uses = function(act)
        if act.in_passing then
          return { action = 2 }
        end
        return parent.actions.attack.uses(act)
      end,
      lanes = function(act)
        if act.in_passing then
          return { "hands" }
        end
        return { "hands", "feet" }
      end,
      accepted = function(act)
        if act.in_passing then
          fight.retime(act.actor, "striking in passing")
        end
      end,
    },
  },

  help = { sprinting = "A sprint shares its round with nothing." },

  unconfirmed = {
    moving = "That DEX SR is paid once for a move and an attack is from memory. A blow in passing has one source.",
  },
}
