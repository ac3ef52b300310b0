-- Disengaging takes a round without attacking, and cannot be done from a faster foe. One who is much
-- faster loses only 3 SR. Either way, the foe's attacks of that round still land.

local grapple = require("rq3-house/grapple")
local plan = require("common/plan")
local reach = require("rq3-house/reach")

local is_attack = plan.is("attack", "shoot")

---@type Ban
local function busy_disengaging(act)
  local disengage = plan.find(act.actor, "disengage")
  if disengage and not disengage.freely then
    return "cannot attack in a round of disengaging"
  end
end

---@type Ruleset
return {
  costs = {
    disengaging = function(act)
      if act.freely then
        return 3, "much faster"
      end
      return rules.costs.whole_round(act, 0)
    end,
  },

  actions = {
    disengage = {
      help = "Gets away from a foe, in a round; or in 3 SR if much faster. He may parry and dodge meanwhile.",
      says = "disengage [from <target>] [freely]",
      clauses = reach.clauses,
      hostile = true,
      prepare = function(act)
        act.freely = act.freely or reach.is_much_faster(act.actor, act.target)
      end,
      forbids = {
        outpaced = function(act)
          local outpaced = reach.is_faster(act.target, act.actor) and not reach.is_impeded(act.target)
          if outpaced and not (act.anyway or act.freely) then
            return act.target.name .. " is faster; add 'anyway' to overrule"
          end
        end,
        held = function(act)
          if grapple.hold_on(act.actor) then
            return "is held"
          end
        end,
        attacking = function(act)
          if not act.freely and plan.before(act, is_attack) then
            return "cannot disengage in a round of attacking"
          end
        end,
      },
      cost = { "disengaging" },
      phase = "end",
      lands = function(act)
        reach.part(act.actor, act.target, act.actor.name .. " disengaged")
      end,
    },
    attack = { forbids = { disengaging = busy_disengaging } },
    shoot = { forbids = { disengaging = busy_disengaging } },
  },

  help = {
    ["costs.disengaging"] = "The whole round, or 3 SR if he is much faster.",
    attacking = "Nobody disengages in a round of attacking.",
    disengaging = "Nobody attacks in a round of disengaging.",
    held = "One who is held cannot disengage.",
    outpaced = "Nobody gets away from a faster foe.",
  },
}
