-- The defences that are never rolled, and so are not offered.

local damage = require("blows/damage")
local locations = require("blows/locations")

---@param _ Fighter
---@param blow Act?
---@return string?
local function is_a_missile(_, blow)
  if blow and blow.weapon and damage.is_ranged(blow) and not (blow.weapon.thrown and options.parry_thrown) then
    return "it is a missile"
  end
end

---@param fighter Fighter
---@return string?
local function has_no_body(fighter)
  if locations.is_bodiless(fighter) then
    return "has no body"
  end
end

---@type Ruleset
return {
  defences = {
    parry = { closed = { against_a_missile = is_a_missile, bodiless = has_no_body } },
    dodge = { closed = { bodiless = has_no_body } },
  },
  help = {
    against_a_missile = "A missile cannot be parried, unless it is thrown and the option allows it.",
    bodiless = "A spirit makes no defence.",
  },
}
