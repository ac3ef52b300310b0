-- A fighter's hit locations: which he has, and their armour and hit points.

local locations = {}

-- Turns rows of { highest D20 roll, location } into a list with one location for each roll.
---@param rows [integer, string][]
---@return string[]
function locations.d20(rows)
  local by_roll = {}
  for _, row in ipairs(rows) do
    if row[1] <= #by_roll then
      error(("the rolls of a D20 must go up, but %s has %s after %d"):format(row[2], row[1], #by_roll), 2)
    end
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

-- What one of his locations is.
---@param fighter Fighter
---@param name string
---@return Location
function locations.part(fighter, name)
  local own = fighter.body and rules.tables.body_parts and rules.tables.body_parts[fighter.body]
  -- A script's own body does not take on the parts of a shipped one with its name.
  if own and own[name] and (own.only_for or rules.tables.bodies[fighter.body]) == rules.tables.bodies[fighter.body] then
    return own[name]
  end
  return rules.tables.locations[name]
end

---@param fighter Fighter
---@param name string
---@return boolean
function locations.has(fighter, name)
  for _, location in ipairs(rules.tables.bodies[fighter.body or "humanoid"]) do
    if location == name then
      return true
    end
  end
  return false
end

-- His location, if he has just the one.
---@param fighter Fighter
---@return string?
function locations.only(fighter)
  local by_roll = fighter.body and rules.tables.bodies[fighter.body]
  if by_roll and by_roll[1] and by_roll[1] == by_roll[20] and not locations.of(fighter)[2] then
    return by_roll[1]
  end
end

-- A being with a skill at spirit combat, and nothing that a body would give it, need not be called a spirit.
---@param fighter Fighter
---@return boolean
function locations.is_bodiless(fighter)
  if fighter.body then
    return fighter.body == "spirit"
  end
  return fighter.spirit_combat ~= nil and not (fighter.hp or fighter.siz or fighter.con or fighter.str)
end

-- What a location has when it is whole. Nil if his hit points are not known.
---@param fighter Fighter
---@param name string
---@return integer?
function locations.hit_points(fighter, name)
  local given = fighter.given_locations and fighter.given_locations[name]
  if given and given.hp then
    -- A spell that adds to his total adds a third as much here.
    return given.hp + (fighter.hp_from_spells or 0) // 3
  end
  local size = locations.part(fighter, name).size
  if size == "whole" then
    return fighter.hp
  end
  return fighter.hp and rules.procedures.location_points(fighter.hp, size)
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

-- For a form's `says`.
locations.PARAMETER = "<location:location>"

-- Why a fighter cannot be struck or healed somewhere, if he cannot.
---@param fighter Fighter
---@param name string?
---@return string?
function locations.lack(fighter, name)
  if locations.is_bodiless(fighter) then
    return fighter.name .. " has no body, and only magic points to lose"
  elseif name and not locations.has(fighter, name) then
    return ("a %s has no %s; give the fighter another body"):format(fighter.body or "humanoid", name)
  end
end

-- A ban on a happening that may name a location.
---@param what Happening
---@return string?
function locations.forbid_missing(what)
  return locations.lack(what.actor, what.location)
end

return locations
