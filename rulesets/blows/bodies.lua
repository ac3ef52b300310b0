-- What a fight may say of a fighter's body.

local figures = require("blows/figures")
local locations = require("blows/locations")

---@type Ruleset
return {
  split_into = { "blows/body-plans", "blows/rqg-layer", "blows/rq3-layer" },

  stats = {
    fighter = {
      hp = { says = "HP", help = "Total hit points, in place of those that CON gives.", min = 1 },
      body = {
        help = "Which table of hit locations it has. The default is humanoid.",
        type = "choice",
        choices = { "humanoid", "quadruped" },
        choices_from = "bodies",
      },
      bonus = { says = "damage bonus", help = "In place of the dice that STR and SIZ give.", type = "dice" },
    },
    location = {
      armour = { says = { "armour", "AP" }, help = "Armour points there, in place of the fighter's." },
      hp = { says = "HP", help = "Hit points there, in place of the share of his total.", min = 1 },
    },
  },

  procedures = {
    usual_damage_bonus = {
      help = "The dice that STR and SIZ give, or false for none.",
      arguments = "str, siz",
      gives_way = true,
      run = figures.damage_bonus,
    },
  },

  on = {
    join = figures.derive,
    stats_set = function(_, fighter, written, kind)
      if kind == "fighter" then
        figures.derive(fighter, written)
      end
    end,
    location_given = locations.give,
  },
}
