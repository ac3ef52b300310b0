-- What blows and spells have taken out of a fighter, for the GM.

local locations = require("blows/locations")
local points = require("blows/magic-points")

---@type Status
local function list_wounds(fighter)
  local lines, wounds = {}, fighter.wounds or {}
  for _, location in ipairs(locations.of(fighter)) do
    local lost = wounds[location] or 0
    local useless = fighter.useless and fighter.useless[location]
    local whole = locations.hit_points(fighter, location)
    if lost > 0 and whole then
      local text = ("%s %d of %d HP"):format(location, whole - lost, whole)
      if useless then
        text = text .. ", disabled"
      end
      lines[#lines + 1] = { text = text, sheet = false }
    elseif useless then
      lines[#lines + 1] = location .. " disabled"
    end
  end
  return lines
end

-- Without dice, points are shown only once something has been taken off them.
---@param whole integer?
---@param lost integer?
---@param unit string
---@return StatusLine?
local function points_left(whole, lost, unit)
  if whole and (fight.rolling() or (lost or 0) > 0) then
    return { text = ("%d of %d %s"):format(whole - (lost or 0), whole, unit), sheet = false }
  end
end

---@type Ruleset
return {
  include = { "blows/sheet" },

  status = {
    hit_points = function(fighter)
      return points_left(fighter.hp, fighter.damage, "HP")
    end,
    wounds = list_wounds,
    magic_points = function(fighter)
      return {
        points_left(points.full_mp(fighter), fighter.mp_spent, "MP") or false,
        points_left(fighter.full_rune_points, fighter.rune_points_spent, "Rune points") or false,
      }
    end,
  },
  help = {
    hit_points = "His total hit points.",
    magic_points = "His magic points and Rune points.",
    wounds = "Each location that is hurt.",
  },
}
