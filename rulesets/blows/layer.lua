-- Settling blows with dice, by either edition's rules and under either's timing. These are the steps that the
-- editions share. Where they differ, rqg-layer has RQ:G's rule, and rq3-layer overrides it.
-- docs/reference/dice.md says what is simplified, and which figures are unconfirmed.

---@type Ruleset
return {
  include = {
    "magic/stats",
    "blows/bodies",
    "blows/wounds",
    "blows/matrices",
    "blows/strike",
    "blows/aiming",
    "magic/layer",
    "blows/spells",
    "blows/aftermath",
    "blows/tactics",
  },
  options = {
    blows = { help = "Whose rules settle a blow, when dice are rolled.", choices = { "rqg", "rq3" }, default = "rqg" },
    round_limit = {
      help = "With dice, a fight that is not over after this many rounds is a draw.",
      default = 100,
      min = 1,
      max = 10000,
    },
  },
}
