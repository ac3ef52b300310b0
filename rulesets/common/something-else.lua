-- `do something else to bar the door for 7 SR`: the GM says what it is, and what it costs.

local labels = require("common/labels")

---@type Ruleset
return {
  costs = {
    -- The time that the GM gives stands, whatever a house rule says that unlisted actions take.
    given_time = function(act, so_far)
      if act.srs and act.srs ~= so_far then
        return act.srs - so_far, "as given"
      end
    end,
  },

  actions = {
    other = {
      clauses = { label = "to <label:text>", time = "for <srs:1-1000> SR" },
      describe = function(act)
        return act.label
      end,
      cost = { "unlisted", "given_time" },
      accepted = function(act)
        labels.note_any_time(act.label, act.actor, "for 7 SR")
      end,
    },
  },

  help = { given_time = "Makes it take the time that the GM gave." },
}
