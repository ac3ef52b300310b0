-- What a fight may say of spells and their targets, and the points on which the sources are unsure.

---@type Ruleset
return {
  gives_way = true,

  options = {
    berserker_defends = { help = "Whether a berserker may parry and dodge.", default = false },
    dispel_resisted = { help = "Whether a foe resists Dispel Magic and Dismiss Magic.", default = false },
    slow_resisted = { help = "Whether Slow is resisted.", default = true },
  },

  stats = {
    fighter = { is_chaotic = { says = "chaotic", help = "Some spells work against him the better.", type = "flag" } },
    spell = {
      least_rune_points = {
        says = "rune points",
        help = "The Rune points that it takes, if not 1.",
        min = 1,
        max = 100,
        rare = true,
      },
    },
  },

  actions = {
    cast = {
      clauses = {
        cast_on_item = "on <cast_on_item:weapon>",
        heals_in = "in the <heals_in:location>",
        against_spell = "against <against_spell:text>",
      },
      forbids = {
        -- The name may be that of anyone's spell, and so takes in all the words after it.
        against_comes_last = function(act)
          local name = act.against_spell or ""
          if name:find(" on ", 1, true) or name:find(" boost ", 1, true) then
            return "'against' must come last, as in 'cast Dispel Magic 2 on Broo against Protection'"
          end
        end,
      },
    },
  },

  help = { against_comes_last = "The spell to be ended is named last." },
}
