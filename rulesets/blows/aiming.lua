-- An aimed blow or shot may name any location. One that names none is at the head.

local locations = require("blows/locations")

---@type ActionRules
local AIMED = {
  clauses = { aimed_location = "at the <aimed_location:location>" },
  forbids = {
    aimed_location = function(act)
      if act.aimed_location then
        return locations.lack(act.target, act.aimed_location)
      end
    end,
  },
}

---@type Ruleset
return {
  gives_way = true,
  actions = { attack = AIMED, shoot = AIMED },
  help = { aimed_location = "A blow cannot be aimed at a location that its target lacks." },
}
