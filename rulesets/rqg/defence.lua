-- Parry and dodge run beside everything else, and are open all round unless they are given up.
-- An act gives them up by saying why in its `forfeits_defence`.

local arms = require("common/arms")
local plan = require("common/plan")

local is_defence = plan.is("parry", "dodge")

---@param fighter Fighter
---@return string?
local function given_up(fighter)
  local acts = fighter.plan
  for position = 1, #acts do
    if acts[position].forfeits_defence then
      return "defence is given up for " .. acts[position].forfeits_defence
    end
  end
end

---@type Ban
local function forbid_if_given_up(act)
  return given_up(act.actor)
end

---@type Ruleset
return {
  actions = {
    parry = {
      help = "Says how he will defend, and keeps later actions from giving defence up.",
      says = "parry [with <weapon>]",
      forbids = { given_up = forbid_if_given_up },
    },
    dodge = {
      help = "Says how he will defend, and keeps later actions from giving defence up.",
      says = "dodge",
      forbids = { given_up = forbid_if_given_up },
    },
  },

  every_action = {
    forbids = {
      defence_declared = function(act)
        if not act.forfeits_defence then
          return
        end
        local defence = plan.before(act, is_defence)
        if defence then
          return ("%s would give up the %s"):format(act.forfeits_defence, defence.action)
        end
      end,
    },
  },

  defences = {
    parry = {
      closed = {
        given_up = given_up,
        unarmed = function(fighter)
          local _, trouble = arms.parrying(fighter)
          return trouble
        end,
      },
    },
    dodge = { closed = { given_up = given_up } },
  },

  status = {
    defence_given_up = function(fighter)
      local reason = given_up(fighter)
      if reason then
        return { text = reason, round = fight.round() }
      end
    end,
  },

  on = {
    change_of_intent = function(fighter)
      for _, act in ipairs({ table.unpack(fighter.plan) }) do
        if is_defence(act, act) then
          fight.cancel(act, "change of intent")
        end
      end
    end,
  },

  help = {
    defence_declared = "What would give up his defence is refused once he has declared one.",
    given_up = "There is no defence once an act has given it up, as a second weapon's attack does.",
    unarmed = "A parry needs something in hand.",
    defence_given_up = "What he has given up his defence for.",
  },
}
