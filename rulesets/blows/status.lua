-- What blows and spells have taken out of a fighter, for the GM.

---@type Status
local function list_wounds(fighter)
  local lines, told = {}, {}
  for _, location in ipairs(rules.tables.bodies[fighter.body or "humanoid"]) do
    local lost = fighter.wounds and fighter.wounds[location] or 0
    local useless = fighter.useless and fighter.useless[location]
    if not told[location] and lost > 0 then
      local whole = rules.procedures.location_points(fighter.hp, rules.tables.locations[location].size)
      lines[#lines + 1] = ("%s %d of %d HP%s"):format(location, whole - lost, whole, useless and ", disabled" or "")
    elseif not told[location] and useless then
      lines[#lines + 1] = location .. " disabled"
    end
    told[location] = true
  end
  return lines
end

-- Without dice, points are shown only once something has been taken off them.
---@param whole integer?
---@param lost integer?
---@param unit string
---@return string?
local function points_left(whole, lost, unit)
  if whole and (fight.rolling() or (lost or 0) > 0) then
    return ("%d of %d %s"):format(whole - (lost or 0), whole, unit)
  end
end

---@type Ruleset
return {
  status = {
    hit_points = function(fighter)
      return points_left(fighter.hp, fighter.damage, "HP")
    end,
    wounds = list_wounds,
    magic_points = function(fighter)
      return points_left(fighter.pow, fighter.mp_spent, "MP")
    end,
  },
}
