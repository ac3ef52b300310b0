-- The Quickstart's simpler casting time: each magic point takes 1 SR, the first included.

---@type Ruleset
return {
  title = "RQ:G with the Quickstart's casting times",
  extends = "rqg",
  costs = {
    magic_points = function(act)
      return act.mp
    end,
  },
}
