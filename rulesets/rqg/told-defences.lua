-- Lets a fight without dice say that a defence was made, for a system in which that uses something up.

---@param defence string
---@param says string
---@return HappeningRules
local function defends(defence, says)
  return {
    help = ("Makes a %s against the blow that has just landed on him."):format(defence),
    says = says,
    forbids = {
      closed = function(what)
        local _, why_not = fight.is_open(defence, what.actor, what.actor.this_round.last_blow)
        return why_not
      end,
    },
    happens = function(what)
      local this_round = what.actor.this_round
      if this_round.last_blow and not fight.rolling() then
        parent.procedures.presume_defence(this_round.last_blow)
      end
      fight.emit("defending", what.actor, defence, this_round.last_blow)
    end,
  }
end

---@type Ruleset
return {
  happenings = { parries = defends("parry", "parries"), dodges = defends("dodge", "dodges") },
  -- Only a defence that is told of makes the next one harder.
  procedures = { presume_defence = function() end },
  help = { closed = "The defence must be open." },
}
