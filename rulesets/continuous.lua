-- The clock never resets. On finishing one action a fighter declares the next, due at now + its cost.
--
-- A `round` line only opens the next window on that clock. Whatever is under way runs on through it.

local plan = require("common/plan")

-- The clock's reading as this window opened.
---@return integer
local function window_start()
  return (fight.round() - 1) * options.round_length
end

-- He decides once everything on this SR has landed, so that he knows how it went.
---@param act Act
local function decide_next(act)
  if fight.when(act) or (act.cancelled and fight.now() > 0) then
    fight.try(act.actor, "decide")
  end
end

-- "attack at 19" means 19 on the running clock.
---@type Wait
local function held(act)
  if act.hold then
    return act.hold - window_start(), "held"
  end
end

-- With no last SR to wait for, an aimed blow takes as long as a round would.
---@type Cost
local function aiming(act, so_far)
  if act.aimed then
    return math.max(options.round_length - so_far, 0), "aimed"
  end
end

---@type Ruleset
return {
  title = "A clock that never resets: each action is due at now + its cost",
  extends = "rqg",
  include = { "rqg/no-limits" },

  options = { movement = "additive", reload_carry = "whole" },

  timing = {
    origin = window_start,
    show = function(sr)
      return "SR " .. window_start() + sr
    end,
    -- Someone who is still busy as a window opens declares nothing new.
    declares = function(fighter)
      if plan.is_busy(fighter) then
        return false
      end
      return parent.timing.declares(fighter)
    end,
  },

  costs = {
    whole_round = function()
      return options.round_length, "spirit combat"
    end,
  },

  every_action = { overflow = "queue" },

  actions = {
    attack = { waits = { hold = held }, extra = { aiming = aiming }, accepted = false },
    shoot = { waits = { hold = held }, extra = { aiming = aiming }, accepted = false, overflow = "queue" },
    cast = { waits = { hold = held }, accepted = false, overflow = "queue" },
    reload = { overflow = "queue" },
    spirit_attack = {
      cost = { "whole_round" },
      lanes = { "hands" },
      forbids = { once = false },
      waits = { last = false },
    },
    volley = {
      help = "Shoots once. As a standing order, it keeps shooting.",
      accepted = function(volley)
        fight.declare(volley.actor, "shoot", { target = volley.target, weapon = volley.weapon })
      end,
    },
    decide = {
      help = "The moment at which someone who has nothing left to do says what is next.",
      quiet = true,
      cost = {},
      lanes = {},
      phase = "end",
      lands = function(act)
        if not plan.is_busy(act.actor) then
          fight.ask(act.actor)
        end
      end,
    },
  },

  on = {
    landed = decide_next,
    cancelled = decide_next,

    -- A parry or dodge stands for as long as the action that it was declared with.
    round_end = function()
      for _, fighter in ipairs(fight.fighters()) do
        if plan.is_busy(fighter) then
          fighter.guard = plan.find(fighter, "parry") or plan.find(fighter, "dodge")
        else
          fighter.guard = nil
        end
      end
    end,
    fighter_round = function(fighter)
      if fighter.guard then
        fight.try(fighter, fighter.guard.action, fighter.guard)
      end
    end,
  },

  help = {
    aiming = "Makes an aimed blow take as long as a round.",
    whole_round = "As long as a round.",
  },
}
