-- SR says who goes first, and is no budget. What limits a fighter is that he has two actions.
-- Only a spell is bound by the round, and runs on into the next.

local plan = require("common/plan")

---@param defence string
---@return DefenceRules
local function only_if_declared(defence)
  local function undeclared(fighter)
    if not plan.find(fighter, defence) then
      return "spent no action on it"
    end
  end
  return { closed = { undeclared = undeclared } }
end

---@type Ruleset
return {
  title = "SR is an order and no budget, with two actions a round",
  options = { multi_attack_limit = 1000 },
  slots = { action = { help = "An attack, a shot, a parry, a dodge or a spell.", count = 2 } },
  every_action = { overflow = "allow" },
  actions = {
    attack = { uses = "action" },
    shoot = { uses = "action", overflow = "allow" },
    parry = { uses = "action" },
    dodge = { uses = "action" },
    cast = { uses = "action" },
  },
  defences = { parry = only_if_declared("parry"), dodge = only_if_declared("dodge") },
  help = { undeclared = "A defence must have had an action spent on it." },
}
