-- A fighter's hit locations: which he has, and their armour and hit points.

local locations = {}

-- Turns rows of { highest D20 roll, location } into a list with one location for each roll.
---@param rows [integer, string][]
---@return string[]
function locations.d20(rows)
  local by_roll = {}
  for _, row in ipairs(rows) do
    for roll = #by_roll + 1, row[1] do
      by_roll[roll] = row[2]
    end
  end
  return by_roll
end

-- In the order of the D20 table.
---@param fighter Fighter
---@return string[]
function locations.of(fighter)
  local names, listed = {}, {}
  for _, name in ipairs(rules.tables.bodies[fighter.body or "humanoid"]) do
    if not listed[name] then
      names[#names + 1], listed[name] = name, true
    end
  end
  return names
end

-- What a location has when it is whole. Nil if his hit points are not known.
---@param fighter Fighter
---@param name string
---@return integer?
function locations.hit_points(fighter, name)
  local given = fighter.given_locations and fighter.given_locations[name]
  if given and given.hp then
    return given.hp
  end
  return fighter.hp and rules.procedures.location_points(fighter.hp, rules.tables.locations[name].size)
end

-- What he wears there, without any spell.
---@param fighter Fighter
---@param name string
---@return integer
function locations.armour(fighter, name)
  local given = fighter.given_locations and fighter.given_locations[name]
  if given and given.armour then
    return given.armour
  end
  return fighter.armour or 0
end

-- Takes in a `location` line, whose name may be that of several.
---@param fighter Fighter
---@param name string
---@param written table
function locations.give(fighter, name, written)
  local meant, found = {}, false
  for _, part in ipairs(rules.tables.location_groups[name] or { name }) do
    meant[part] = true
  end
  fighter.given_locations = fighter.given_locations or {}
  for _, part in ipairs(locations.of(fighter)) do
    if meant[part] then
      local given = fighter.given_locations[part] or {}
      for key, value in pairs(written) do
        if value then
          given[key] = value
        else
          given[key] = nil
        end
      end
      fighter.given_locations[part], found = given, true
    end
  end
  if not found then
    local message = "%s is a %s, and has no %s; give the fighter another body"
    fight.mistake({}, message:format(fighter.name, fighter.body or "humanoid", name), "unknown_gear")
  end
end

-- For a happening's `says`.
locations.PARAMETER = "<location:right leg|left leg|abdomen|chest|right arm|left arm|head"
  .. "|right hind leg|left hind leg|hindquarters|forequarters|right foreleg|left foreleg>"

-- A ban on a happening that names a location.
---@param what Happening
---@return string?
function locations.forbid_missing(what)
  local body = what.actor.body or "humanoid"
  for _, location in ipairs(rules.tables.bodies[body]) do
    if location == (what.location or location) then
      return nil
    end
  end
  return ("a %s has no %s; give the fighter another body"):format(body, what.location)
end

return locations
