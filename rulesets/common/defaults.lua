-- What a fighter does when a statement leaves it unsaid.

---@type Ruleset
return {
  gives_way = true,

  options = {
    unnamed_defence = {
      help = "With dice, one who declares no defence uses his best open one, or none.",
      choices = { "best", "none" },
      default = "best",
      in_format_1 = "none",
    },
    unnamed_weapon = {
      help = "An attack that names nothing prefers a weapon to a shield, or takes whichever is listed first.",
      choices = { "weapon", "first" },
      default = "weapon",
      in_format_1 = "first",
    },
  },
}
