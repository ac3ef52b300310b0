-- Being unready, as both editions see it: surprised, with a weapon to draw or pick up, or on the ground.
-- What ends on a strike rank is usable on it, before its blows. Each edition says what these cost.

local arms = require("common/arms")
local plan = require("common/plan")

-- An action that brings to hand a weapon that is in `state`.
---@param state "sheathed"|"dropped"
---@param says string|string[]
---@param help string
---@return ActionRules
local function readying(state, says, help)
  ---@param weapon Weapon
  local function is_in_state(weapon)
    return weapon[state]
  end
  return {
    help = help,
    says = says,
    prepare = function(act)
      local weapon = arms.choose(act, is_in_state)
      if not weapon then
        return "nothing is " .. state
      elseif not (weapon[state] and arms.trouble_ahead(act)) then
        return ("%s is not %s"):format(weapon.name, state)
      end
      act.in_hand = true
    end,
    cost = { "unlisted" },
    phase = "ready",
    lands = function(act)
      act.weapon[state] = nil
    end,
    fails = arms.cancel_uses,
  }
end

---@type Ruleset
return {
  happenings = {
    surprised = {
      help = "Loses the first SRs.",
      says = { "is surprised [at <metres:0-10000 by halves>]", "is surprised from <metres:0-10000 by halves>" },
      forbids = {
        already = function(what)
          if plan.waiting(what.actor, "surprise") then
            return "already surprised"
          end
        end,
      },
      happens = function(what)
        fight.insert(what.actor, "surprise", { metres = what.metres })
      end,
    },
    falls = {
      help = "Is down until he stands.",
      says = "falls",
      any_time = true,
      happens = function(what)
        what.actor.down = true
      end,
    },
  },

  actions = {
    surprise = {
      help = "The time lost to surprise.",
      describe = function()
        return "recover from surprise"
      end,
      involuntary = true,
      interrupts = true,
      cost = { "surprise" },
      phase = "ready",
    },
    draw = readying("sheathed", "draw [<weapon>]", "Draws a weapon."),
    grab = readying("dropped", { "grab [<weapon>]", "pick up [<weapon>]" }, "Picks up a dropped weapon."),
    stand = {
      help = "Gets up.",
      says = { "stand", "stand up", "get up" },
      forbids = {
        not_down = function(act)
          if not act.actor.down or plan.waiting(act.actor, "stand") then
            return "is not down"
          end
        end,
      },
      cost = { "unlisted" },
      phase = "ready",
      lands = function(act)
        act.actor.down = nil
      end,
    },
  },

  status = {
    surprised = function(fighter)
      local surprise = plan.waiting(fighter, "surprise")
      if surprise then
        return { text = "surprised", ends = surprise }
      end
    end,
    down = function(fighter)
      if fighter.down then
        return "down"
      end
    end,
  },

  help = {
    already = "He is surprised only once at a time.",
    not_down = "Only one who is down can stand.",
    down = "That he is down.",
    ["status.surprised"] = "That he is surprised, and until when.",
  },
}
