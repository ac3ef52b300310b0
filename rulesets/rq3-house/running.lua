-- Moving starts after DEX SR. Running covers MOV metres an SR and uses an action; walking covers half
-- as much and uses none. Nobody strikes a fighter who is on his way to attack him until he arrives.

local blow = require("rq3-house/blow")
local plan = require("common/plan")
local rolls = require("common/rolls")

local is_run = plan.is("run")

---@type ActTest
local function is_move(other)
  return other.moves
end

---@param says string|string[]
---@param help string
---@param uses? fun(act: Act): Uses
---@return ActionRules
local function movement(says, help, uses)
  return {
    help = help,
    says = says,
    clauses = { toward = "to <toward:fighter>" },
    prepare = function(act)
      act.moves = true
    end,
    uses = uses,
    cost = { "dex", "distance" },
    lanes = { "feet" },
    phase = "ready",
  }
end

-- A foe waits for whoever is coming to attack him, so his own attack moves when that arrival does.
---@param move Act
local function retime_waiting_foe(move)
  if move.toward and move.cancelled then
    fight.retime(move.toward, move.actor.name .. " stopped")
  elseif move.toward then
    fight.retime(move.toward, move.actor.name .. " is on the way")
  end
end

---@type Wait
local function wait_for_arrival(act)
  local moves = act.target.plan
  for position = #moves, 1, -1 do
    if moves[position].toward == act.actor then
      return fight.when(moves[position]), ("waiting for %s to arrive"):format(act.target.name)
    end
  end
end

---@type Ruleset
return {
  split_into = { "rq3/shared/moving" },

  actions = {
    run = movement(
      { "run <metres:1-10000 by halves>", "move <metres:1-10000 by halves>" },
      "Runs. All of a round's running uses one action.",
      function(act)
        if not plan.before(act, is_run) then
          return "action"
        end
      end
    ),
    walk = movement("walk <metres:1-10000 by halves>", "Walks, at half speed and for no action."),
    attack = {
      -- He is on his way even if the attack itself turns out not to fit.
      prepare = function(act)
        local move = plan.before(act, is_move)
        if move and not move.toward and not move.landed and blow.opens(act) then
          move.toward = act.target
          retime_waiting_foe(move)
        end
        return parent.actions.attack.prepare(act)
      end,
      waits = { arrival = wait_for_arrival },
    },
    cast = {
      clauses = { on_the_move = "while <on_the_move:running|walking|moving>" },
      prepare = function(act)
        if act.on_the_move then
          local move = plan.before(act, is_move)
          if not move or move.landed then
            return "no run or walk comes before it in the statement"
          end
          act.running, act.after_change = move.action == "run", move.after_change
        end
        return parent.actions.cast.prepare(act)
      end,
      lanes = function(act)
        if act.on_the_move then
          return { "hands" }
        end
        return { "hands", "feet" }
      end,
      attempt = function(act)
        if not act.running then
          return true
        end
        return (rolls.times(act.actor, "int", 3, "to cast while running"))
      end,
    },
  },

  on = { accepted = retime_waiting_foe, moved = retime_waiting_foe, cancelled = retime_waiting_foe },

  help = { arrival = "Nobody strikes a foe who is on his way to him until he arrives." },
}
