-- What follows from blows and spells, and what fighters make of it. blows/tactics includes this too, since a GM's own
-- copy of blows/layer may not.

---@type Ruleset
return {
  include = {
    "blows/options",
    "blows/no-defence",
    "blows/spirit-combat",
    "blows/healing",
    "blows/first-aid",
    "blows/poison",
    "blows/dying",
    "blows/measures",
    "blows/targeting",
    "blows/orders",
  },
}
