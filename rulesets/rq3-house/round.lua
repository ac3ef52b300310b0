-- The round is the book's, with a few more things to do in it.

-- An action that is declared as the round starts, and is done as it ends.
---@param says string
---@param help string
---@return ActionRules
local function whole_round_action(says, help)
  return { help = help, says = says, uses = "action", cost = { "whole_round" }, phase = "end" }
end

---@type Ruleset
return {
  split_into = { "rq3/shared/round" },
  lanes = { feet = "Movement, which holds up all but a spell cast on the move." },
  actions = {
    look = { help = "Takes a quick look round.", says = { "look round", "look around" }, cost = { "unlisted" } },
    jump = whole_round_action("jump", "Jumps, which takes the round and an action."),
    climb = whole_round_action("climb", "Climbs, which takes the round and an action."),
  },
}
