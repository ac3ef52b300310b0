-- The bodies that a fighter may have: where a D20 strikes each, and what its parts are.

local locations = require("blows/locations")

-- A part of a body.
---@class Location
---@field size "small"|"arm"|"leg"|"paw"|"trunk"|"chest"|"whole" Which share of the hit points it has.
---@field limb true? It stops at minus its points, and a heavy blow to it is a shock.
---@field vital true? He is out if it is disabled.
---@field stuns true? And is then unconscious.
---@field bears true? He falls if it is disabled.
---@field side "right"|"left"? It is one of many legs. He falls if three on one side are disabled.
---@field hand "main"|"off"? What it holds is dropped if it is disabled.
---@field fatal_in integer? The rounds in which it kills at 0, untreated. Twice its points bleed, and three times kill.
---@field gives_way true?

local LEG = { size = "leg", limb = true, bears = true }
local PAW = { size = "paw", limb = true, bears = true }
local SLENDER_LEG = { size = "arm", limb = true, bears = true }
local WING = { size = "arm", limb = true, gives_way = true }
local RIGHT_OF_MANY = { size = "small", limb = true, side = "right", gives_way = true }
local LEFT_OF_MANY = { size = "small", limb = true, side = "left", gives_way = true }
-- It is as large as a chest, but a wound to it is as one to the abdomen.
local BELLY = { size = "chest", bears = true, fatal_in = 50 }

-- stylua: ignore
local CENTAUR = locations.d20({
  { 2, "right hind leg" }, { 4, "left hind leg" }, { 6, "hindquarters" }, { 8, "forequarters" },
  { 10, "right foreleg" }, { 12, "left foreleg" }, { 14, "chest" },
  { 16, "right arm" }, { 18, "left arm" }, { 20, "head" },
})

-- stylua: ignore
local MANY_LEGGED = locations.d20({
  { 1, "right hind leg" }, { 2, "right centre leg" }, { 4, "right foreleg" },
  { 5, "left hind leg" }, { 6, "left centre leg" }, { 8, "left foreleg" },
  { 10, "tail" }, { 12, "thorax" }, { 14, "chest" }, { 16, "right arm" }, { 18, "left arm" }, { 20, "head" },
})

local BLOB = locations.d20({ { 20, "body" } })

---@type Ruleset
local shipped

local SIZES = { "small", "arm", "leg", "paw", "trunk", "chest", "whole" }
local KEYS = { "size", "limb", "vital", "stuns", "bears", "side", "hand", "fatal_in", "gives_way", "amend" }
local FLAGS = { limb = true, vital = true, stuns = true, bears = true }

---@param list string[]
---@param word any
---@return boolean
local function has(list, word)
  for _, listed in ipairs(list) do
    if listed == word then
      return true
    end
  end
  return false
end

---@param part any
---@param path any[]
---@param complain Complain
---@param suggest Suggest
---@param unknown_key Complain
local function check_part(part, path, complain, suggest, unknown_key)
  if type(part) ~= "table" then
    return complain(path, ('%s must be a table, such as { size = "leg", limb = true }'):format(path[#path]))
  elseif part.size ~= nil and type(part.size) ~= "string" then
    complain(path, ("the size of %s must be a word"):format(path[#path]) .. suggest(part.size, SIZES))
  elseif part.hand and part.hand ~= "main" and part.hand ~= "off" then
    complain(path, ('the hand of %s must be "main" or "off"'):format(path[#path]))
  elseif part.fatal_in and math.type(part.fatal_in) ~= "integer" then
    complain(path, ("the fatal_in of %s must be a number of rounds"):format(path[#path]))
  end
  -- A script that reads one of these may have its own use for it.
  for key, value in pairs(part) do
    local keys, name = { table.unpack(path) }, path[#path]
    keys[#keys + 1] = key
    if not has(KEYS, key) then
      unknown_key(keys, ("the location %s has no key '%s'"):format(name, key) .. suggest(key, KEYS))
    elseif key == "size" and type(value) == "string" and not has(SIZES, value) then
      unknown_key(keys, ("the size of %s cannot be '%s'"):format(name, value) .. suggest(value, SIZES))
    elseif FLAGS[key] and type(value) ~= "boolean" then
      unknown_key(keys, ("the `%s` of %s must be true or false"):format(key, name))
    end
  end
end

---@param section string
---@param names string[] Of every location.
---@param complain Complain
---@param suggest Suggest
---@param unknown_key Complain
local function check_rolls(section, names, complain, suggest, unknown_key)
  for body, by_roll in pairs(rules.tables[section] or {}) do
    local path = { section, body }
    if type(by_roll) ~= "table" or (#by_roll ~= 20 and body ~= "spirit") then
      complain(path, ("the body %s must be a list of 20 locations, one for each roll of a D20"):format(body))
    elseif by_roll ~= shipped.tables.bodies[body] then
      for key in pairs(by_roll) do
        if math.type(key) ~= "integer" then
          local message = "the body %s is only a list of locations, and has no key '%s'"
          unknown_key({ section, body, key }, message:format(body, tostring(key)))
        end
      end
      for roll, name in ipairs(by_roll) do
        if not rules.tables.locations[name] then
          local message = "a roll of %d on the body %s is '%s', which is not in tables.locations"
          complain(path, message:format(roll, body, tostring(name)) .. suggest(name, names))
          break
        end
      end
    end
  end
end

---@type Check
local function check_bodies(complain, suggest, unknown_key)
  local names = {}
  for name, part in pairs(rules.tables.locations) do
    names[#names + 1] = tostring(name)
    check_part(part, { "locations", name }, complain, suggest, unknown_key)
  end
  check_rolls("bodies", names, complain, suggest, unknown_key)
  check_rolls("bodies_shot_at", names, complain, suggest, unknown_key)
  for body, parts in pairs(rules.tables.body_parts) do
    if type(parts) ~= "table" then
      return complain({ "body_parts", body }, ("the parts of %s must be a table of locations"):format(body))
    end
    for name, part in pairs(parts) do
      if name ~= "only_for" then
        check_part(part, { "body_parts", body, name }, complain, suggest, unknown_key)
      end
    end
  end
end

-- stylua: ignore
shipped = {
  checks = { bodies = check_bodies },

  tables = {
    locations = {
      ["right leg"] = LEG,
      ["left leg"] = LEG,
      abdomen = { size = "trunk", bears = true, fatal_in = 50 },
      chest = { size = "chest", vital = true, bears = true, fatal_in = 50 },
      ["right arm"] = { size = "arm", limb = true, hand = "main" },
      ["left arm"] = { size = "arm", limb = true, hand = "off" },
      head = { size = "trunk", vital = true, stuns = true, fatal_in = 25 },
      ["right hind leg"] = PAW,
      ["left hind leg"] = PAW,
      hindquarters = BELLY,
      forequarters = { size = "chest", vital = true, bears = true, fatal_in = 50 },
      ["right foreleg"] = PAW,
      ["left foreleg"] = PAW,
      ["right centre leg"] = RIGHT_OF_MANY,
      ["left centre leg"] = LEFT_OF_MANY,
      ["right wing"] = WING,
      ["left wing"] = WING,
      tail = { size = "leg", limb = true, gives_way = true },
      thorax = { size = "trunk", vital = true, bears = true, fatal_in = 50, gives_way = true },
      body = { size = "chest", bears = true, fatal_in = 50, gives_way = true },
    },

    -- Where a body's part is not what its name is in other bodies.
    body_parts = {
      blob = { only_for = BLOB, body = { size = "whole", vital = true } },
      centaur = {
        only_for = CENTAUR,
        ["right hind leg"] = SLENDER_LEG, ["left hind leg"] = SLENDER_LEG,
        ["right foreleg"] = SLENDER_LEG, ["left foreleg"] = SLENDER_LEG,
        forequarters = BELLY,
      },
      ["many-legged"] = {
        only_for = MANY_LEGGED,
        ["right hind leg"] = RIGHT_OF_MANY, ["right foreleg"] = RIGHT_OF_MANY,
        ["left hind leg"] = LEFT_OF_MANY, ["left foreleg"] = LEFT_OF_MANY,
      },
    },

    location_groups = {
      arms = { "right arm", "left arm" },
      legs = {
        "right leg", "left leg", "right hind leg", "left hind leg",
        "right centre leg", "left centre leg", "right foreleg", "left foreleg",
      },
      forelegs = { "right foreleg", "left foreleg" },
      ["hind legs"] = { "right hind leg", "left hind leg" },
      wings = { "right wing", "left wing" },
    },

    bodies = {
      humanoid = locations.d20({
        { 4, "right leg" }, { 8, "left leg" }, { 11, "abdomen" }, { 12, "chest" },
        { 15, "right arm" }, { 18, "left arm" }, { 20, "head" },
      }),
      quadruped = locations.d20({
        { 2, "right hind leg" }, { 4, "left hind leg" }, { 7, "hindquarters" }, { 10, "forequarters" },
        { 13, "right foreleg" }, { 16, "left foreleg" }, { 20, "head" },
      }),
      ["winged humanoid"] = locations.d20({
        { 3, "right leg" }, { 6, "left leg" }, { 9, "abdomen" }, { 10, "chest" },
        { 12, "right wing" }, { 14, "left wing" }, { 16, "right arm" }, { 18, "left arm" }, { 20, "head" },
      }),
      ["winged quadruped"] = locations.d20({
        { 3, "right hind leg" }, { 6, "left hind leg" }, { 9, "hindquarters" }, { 10, "forequarters" },
        { 12, "right wing" }, { 14, "left wing" }, { 16, "right foreleg" }, { 18, "left foreleg" }, { 20, "head" },
      }),
      ["tailed humanoid"] = locations.d20({
        { 2, "tail" }, { 5, "right leg" }, { 8, "left leg" }, { 11, "abdomen" }, { 12, "chest" },
        { 15, "right arm" }, { 18, "left arm" }, { 20, "head" },
      }),
      centaur = CENTAUR,
      ["many-legged"] = MANY_LEGGED,
      serpent = locations.d20({ { 6, "tail" }, { 14, "body" }, { 20, "head" } }),
      blob = BLOB,
      spirit = {},
    },
  },
  help = {
    bodies = "For each body, the location that each roll of a D20 strikes.",
    body_parts = "For a body, the locations that are not what their names are in others.",
    location_groups = "The locations that a word such as `legs` stands for.",
    locations = "What each hit location is: its size, and what losing it does.",
  },
}

return shipped
