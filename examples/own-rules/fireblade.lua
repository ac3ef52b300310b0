-- A spell: for 4 MP and 10 rounds, an edged weapon does 3D6 in place of its own dice.
local catalogue = require("magic/catalogue")

local fireblade = { mp = 4, lasts = true, on_weapon = "edged", gives = { weapon_dice = "3D6" } }
function fireblade.starts(fighter)
  fight.note("has his blade burst into flame", fighter)
end
function fireblade.ends(fighter)
  fight.note("has his blade go out", fighter)
end

return { title = "Fireblade, with flames", tables = catalogue.of("spirit", { Fireblade = fireblade }) }
