-- Being unready: surprised, with a weapon to draw or pick up, or on the ground.
-- What ends on a strike rank is usable on it, before its blows.

local arms = require("common/arms")
local plan = require("common/plan")

---@param metres integer?
---@return integer
local function surprise_srs(metres)
  if options.surprise == "flat" or not metres or metres <= 3 then
    return 3
  end
  return metres <= 9 and 1 or 0
end

---@param fighter Fighter
---@return string?
local function surprised(fighter)
  return plan.waiting(fighter, "surprise") and "surprised"
end

---@param fighter Fighter
---@return string?
local function drawing(fighter)
  local draw = plan.waiting(fighter, "draw")
  return draw and select(2, fight.when(draw)) < fight.now() and "drawing " .. draw.weapon.name or nil
end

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
      if not (weapon and weapon[state] and arms.trouble_ahead(act)) then
        return weapon and ("%s is not %s"):format(weapon.name, state) or "nothing is " .. state
      end
      act.in_hand = true
    end,
    cost = { "unlisted" },
    lanes = { "hands" },
    phase = "ready",
    lands = function(act)
      act.weapon[state] = nil
    end,
    fails = arms.cancel_uses,
  }
end

---@type Modifier
local function halve_if_down(fighter)
  if fighter.down then
    chance.divide(2, "down")
  end
end

---@type Ruleset
return {
  options = {
    surprise = {
      help = "3 SR always; or 3 within 3 m, 1 within 9 m, and none beyond.",
      choices = { "flat", "by_distance" },
      default = "flat",
    },
  },

  costs = {
    surprise = function(act)
      return surprise_srs(act.metres)
    end,
  },

  happenings = {
    surprised = {
      help = "Can do nothing, not even defend, for the first SRs.",
      says = { "is surprised [at <metres>]", "is surprised from <metres>" },
      forbids = {
        already = function(what)
          return surprised(what.actor) and "already surprised"
        end,
      },
      happens = function(what)
        if surprise_srs(what.metres) == 0 then
          fight.note("is far enough away to lose no time", what.actor)
        else
          fight.insert(what.actor, "surprise", { metres = what.metres })
        end
      end,
    },
    falls = {
      help = "Is down until he stands: at half skill, and +40% to be hit.",
      says = "falls",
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
      lanes = { "hands", "feet", "stride" },
      overflow = "carry",
      phase = "ready",
    },
    draw = readying("sheathed", "draw [<weapon>]", "Draws a weapon, and can only dodge meanwhile."),
    grab = readying("dropped", { "grab [<weapon>]", "pick up [<weapon>]" }, "Picks up a dropped weapon."),
    stand = {
      help = "Gets up.",
      says = { "stand", "stand up", "get up" },
      forbids = {
        not_down = function(act)
          return (not act.actor.down or plan.waiting(act.actor, "stand")) and "is not down"
        end,
      },
      cost = { "unlisted" },
      phase = "ready",
      lands = function(act)
        act.actor.down = nil
      end,
    },
  },

  defences = {
    parry = { closed = { surprised = surprised, drawing = drawing } },
    dodge = { closed = { surprised = surprised } },
  },

  chances = {
    attack = {
      modifiers = {
        down = function(fighter, act)
          halve_if_down(fighter, act)
          if act.target.down then
            chance.add(40, "target is down")
          end
        end,
      },
    },
    parry = { modifiers = { down = halve_if_down } },
    dodge = { modifiers = { down = halve_if_down } },
  },
}
