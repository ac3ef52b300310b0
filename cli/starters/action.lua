-- A house rule for strikerank. Two dashes begin a comment, like this one.
--
-- As it stands, it adds a shove, which knocks a foe down. Change it into your own action.
-- `strikerank rules rqg --find cost` shows the costs that it can list.
local rolls = require("common/rolls")

---@type Ruleset
return {
  api = 1,
  title = "@NAME@",
  -- @EXTENDS@

  actions = {
    shove = {
      help = "Knocks a foe down, with a roll of STR against SIZ.",
      says = "shove [<target>]", -- What is in square brackets may be left out.
      hostile = true, -- It needs a foe.
      cost = 3, -- Or else a list of costs, such as { "dex", "size" }.
      -- Each of these may return a reason to refuse it.
      forbids = {
        down = function(act)
          if act.actor.down then
            return "cannot shove from the ground"
          end
        end,
      },
      -- It fails if this returns false. Without dice, a roll is only announced.
      attempt = function(act)
        local percent = rolls.resistance(act.actor.str, act.target.siz)
        return (rolls.overcome(act.actor, "STR against SIZ", percent, "to shove " .. act.target.name))
      end,
      lands = function(act)
        fight.happen(act.target, "falls")
      end,
    },
  },
}
