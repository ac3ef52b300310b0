-- Lets a fight without dice say that a defence was made, for a system in which that uses something up.

---@param defence string
---@param says string
---@return HappeningRules
local function made(defence, says)
  return {
    help = ("Makes a %s against the blow that has just landed on him."):format(defence),
    says = says,
    forbids = {
      closed = function(what)
        return select(2, fight.is_open(defence, what.actor, what.actor.this_round.last_blow))
      end,
    },
    happens = function(what)
      fight.emit("defending", what.actor, defence, what.actor.this_round.last_blow)
    end,
  }
end

---@type Ruleset
return { happenings = { parries = made("parry", "parries"), dodges = made("dodge", "dodges") } }
