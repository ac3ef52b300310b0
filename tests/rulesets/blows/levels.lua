-- Notes the level of every roll for every skill, as one letter each.

local rolls = require("common/rolls")

local LETTERS = { critical = "C", special = "S", success = "s", failure = "f", fumble = "F" }

return {
  on = {
    join = function(fighter)
      local row = {}
      for roll = 1, 100 do
        row[roll] = LETTERS[rolls.level(fighter.dodge, roll)]
      end
      fight.note("levels " .. table.concat(row), fighter)
    end,
  },
}
