-- Lifts RQ:G's limits on what may share a round, for a system that has limits of its own.

local arms = require("common/arms")

---@type Ruleset
return {
  options = { volley_keeps_defence = true },

  actions = {
    attack = {
      prepare = arms.prepare_attack,
      forbids = { second_weapon = false, split = false, spell_attack = false, too_far = false },
    },
    shoot = { forbids = { spell_attack = false, moving = false, too_far = false } },
    cast = {
      forbids = { second_attack = false, rune = false, too_far = false },
      waits = { one_attack = false, cast_together = false },
    },
    move = { prepare = false, forbids = { shooting = false, too_far = false } },
  },

  chances = { attack = { modifiers = { split = false } } },
}
