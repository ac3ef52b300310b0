-- A house rule for strikerank. Two dashes begin a comment, like this one.
--
-- As it stands, it adds one spell. Change it into your own.
-- `strikerank rules rqg --source magic/spirit-spells` shows many more.
local catalogue = require("magic/catalogue")

---@type Ruleset
return {
  api = 1,
  title = "@NAME@",
  -- @EXTENDS@

  -- The kind is "spirit", "rune" or "sorcery".
  tables = catalogue.of("spirit", {
    Barkskin = {
      help = "2 armour, and -10% to dodge.",
      mp = 2, -- Leave this out for a spell that is cast with any number of points.
      lasts = true, -- For the usual time. Or else: rounds = 3,
      gives = { armour = 2, dodge = -10 }, -- Or else, for each point: per_point = { armour = 1 },
      ends = function(fighter)
        fight.note("sheds his bark", fighter)
      end,
    },
  }),
}
