-- The stats of a weapon that a book prints as one total, or that is both thrust and thrown.

---@type Ruleset
return {
  gives_way = true,

  stats = {
    weapon = {
      printed_total = {
        says = "total damage",
        help = "Its dice as a book prints them, with the damage bonus counted in.",
        type = "dice",
      },
      melee_damage = { help = "Its dice in melee, if they differ.", type = "dice" },
      thrown_damage = { help = "Its dice when thrown, if they differ.", type = "dice" },
      thrown_skill = { help = "The chance to hit when it is thrown, if that differs." },
    },
  },
}
