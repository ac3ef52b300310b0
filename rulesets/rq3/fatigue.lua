-- Fatigue points are STR + CON - ENC. A round of fighting costs one, and each below 0 takes 1% off every roll.
local condition = require("blows/condition")
local plan = require("common/plan")

-- What he has when he is fresh, if that is known.
---@param fighter Fighter
---@return integer?
local function full_fatigue(fighter)
  if fighter.full_fatigue or not (fighter.str and fighter.con) then
    return fighter.full_fatigue
  end
  return fighter.str + fighter.con - (fighter.enc or 0)
end

---@param fighter Fighter
---@return integer?
local function fatigue_left(fighter)
  local full = full_fatigue(fighter)
  return full and full - (fighter.fatigue_spent or 0)
end

---@param fighter Fighter
---@param points integer
local function tire(fighter, points)
  fighter.fatigue_spent = (fighter.fatigue_spent or 0) + points
  if fighter.str and fighter.con and not fighter.out and fatigue_left(fighter) <= -(fighter.str + fighter.con) then
    condition.put_out(fighter, "exhausted")
  end
end

local function end_round()
  for _, fighter in ipairs(fight.fighters()) do
    if plan.find(fighter, "sprint") then
      tire(fighter, 2 * options.fatigue_per_round)
    elseif fighter.plan[1] then
      tire(fighter, options.fatigue_per_round)
    end
  end
end

return {
  options = { fatigue_per_round = { help = "The fatigue points that a round of fighting costs.", default = 1 } },

  stats = {
    fighter = {
      full_fatigue = {
        says = { "fatigue", "FP" },
        help = "Fatigue points, with ENC taken off. The default is STR + CON - ENC.",
        min = -1000,
        rare = true,
      },
    },
  },

  happenings = {
    loses_fatigue = {
      help = "Loses fatigue points, as after a march.",
      says = "loses <amount:1-10000> fatigue",
      lowers = "fatigue",
      any_time = true,
      forbids = {
        unknown = function(what)
          if not full_fatigue(what.actor) then
            return "has no fatigue points to lose; give STR and CON, or fatigue"
          end
        end,
      },
      happens = function(what)
        tire(what.actor, what.amount)
      end,
    },
  },

  every_chance = {
    modifiers = {
      fatigue = function(fighter)
        local left = fatigue_left(fighter)
        if left and left < 0 then
          chance.add_last(left, "fatigue")
        end
      end,
    },
  },

  sheet = {
    fatigue = function(fighter)
      local full = full_fatigue(fighter)
      return full and { now = fatigue_left(fighter), max = full }
    end,
  },

  card = {
    facts = {
      Points = function(fighter)
        local facts = parent.card.facts.Points(fighter) or {}
        if full_fatigue(fighter) then
          table.insert(facts, { name = "fatigue points", text = tostring(full_fatigue(fighter)) })
        end
        return facts
      end,
    },
  },

  on = { round_end = end_round },

  help = {
    fatigue = "-1% for each fatigue point below 0.",
    unknown = "Fatigue is counted only for one whose points are known.",
  },

  unconfirmed = { fatigue = "A round's cost, and collapse at minus STR + CON, are from memory. One source says 2." },
}
