-- A spell takes DEX SR + 1 SR for each magic point, and may run into later rounds.
return {
  costs = {
    magic_points = function(act)
      return act.mp
    end,
  },
  actions = { cast = { chance = "cast", cost = { "dex", "magic_points" } } },
  chances = { cast = { help = "The chance to cast a spell." } },
  help = { magic_points = "1 SR for each magic point." },
}
