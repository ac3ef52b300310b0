-- `do something else to bar the door for 7 SR`: the GM says what it is, and what it costs.

local labels = require("common/labels")

---@type Ruleset
return {
  costs = {
    -- This comes to nothing, unless a house rule's own `unlisted` takes no notice of the time given.
    given_time = function(act, so_far)
      return act.srs and act.srs ~= so_far and act.srs - so_far, "as given"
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
}
