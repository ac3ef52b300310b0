-- A fighter who has lost the use of the limbs that he fights with cannot attack, and dodges at half.

local plan = require("common/plan")

local is_attack = plan.is("attack", "shoot")

---@type Ban
local function crippled(act)
  if act.actor.crippled and is_attack(act, act) then
    return act.actor.name .. " is crippled"
  end
end

---@type Ruleset
return {
  happenings = {
    crippled = {
      help = "Cannot attack, and dodges at half. The attacks that he had yet to make are cancelled.",
      says = "is crippled",
      happens = function(what)
        what.actor.crippled = true
        plan.cancel(what.actor, crippled)
      end,
    },
    healed = {
      help = "Is crippled no longer.",
      says = "is healed",
      forbids = {
        whole = function(what)
          if not what.actor.crippled then
            return "is not crippled"
          end
        end,
      },
      happens = function(what)
        what.actor.crippled = nil
      end,
    },
  },

  actions = {
    attack = { forbids = { crippled = crippled } },
    shoot = { forbids = { crippled = crippled } },
  },

  chances = {
    dodge = {
      modifiers = {
        crippled = function(fighter)
          if fighter.crippled then
            chance.divide(2, "crippled")
          end
        end,
      },
    },
  },

  status = {
    crippled = function(fighter)
      if fighter.crippled then
        return "crippled"
      end
    end,
  },

  help = {
    ["forbids.crippled"] = "One who is crippled cannot attack.",
    whole = "Only one who is crippled is healed of it.",
    ["dodge.crippled"] = "Half the chance for one who is crippled.",
    ["status.crippled"] = "That he is crippled.",
  },
}
