-- The points about blows on which the sources differ, or which they do not confirm.

---@type Ruleset
return {
  gives_way = true,

  options = {
    critical_bonus = {
      help = "Whether a blow at its maximum still rolls the damage bonus, or takes that at its maximum too.",
      choices = { "rolled", "maximum" },
      default = "rolled",
    },
    over_100 = {
      help = "Whether the higher skill's excess over 100 comes off both sides, or only off the weaker.",
      choices = { "both", "foe" },
      default = "both",
    },
    parry_thrown = { help = "Whether a thrown weapon may be parried.", default = false },
  },
}
