-- Body plans, and what characteristics give: hit points and the damage bonus.

local derived = require("common/derived")
local locations = require("blows/locations")

-- A part of a body.
---@class Location
---@field size "arm"|"leg"|"paw"|"trunk"|"chest" Which share of the hit points it has.
---@field limb true? One blow to it can take only so much from the total.
---@field vital true? He is out if it is disabled.
---@field bears true? He falls if it is disabled.
---@field hand "main"|"off"? What it holds is dropped if it is disabled.

local LEG = { size = "leg", limb = true, bears = true }
local PAW = { size = "paw", limb = true, bears = true }
local QUARTERS = { size = "chest", bears = true }

-- STR and SIZ together give the damage bonus. From 41 it is 2D6, and a further D6 for each 16 more.
---@param str integer
---@param siz integer
---@return string|false dice
local function damage_bonus(str, siz)
  local sum = str + siz
  if sum <= 12 then
    return "-1D4"
  elseif sum <= 24 then
    return false
  elseif sum <= 32 then
    return "1D4"
  elseif sum <= 40 then
    return "1D6"
  end
  return 2 + (sum - 41) // 16 .. "D6"
end

---@param fighter Fighter
---@param written? table
local function derive(fighter, written)
  derived.update(fighter, "hp", rules.procedures.hit_points(fighter), written)
  local bonus = fighter.str and fighter.siz and rules.procedures.usual_damage_bonus(fighter.str, fighter.siz)
  derived.update(fighter, "bonus", bonus, written)
end

---@type Ruleset
return {
  include = { "blows/rqg-layer", "blows/rq3-layer" },

  stats = {
    fighter = {
      hp = { says = "HP", help = "Total hit points, in place of those that CON gives.", min = 1 },
      body = {
        help = "Which table of hit locations it has. The default is humanoid.",
        type = "choice",
        choices = { "humanoid", "quadruped" },
      },
      bonus = { says = "damage bonus", help = "In place of the dice that STR and SIZ give.", type = "dice" },
    },
    location = {
      armour = { says = { "armour", "AP" }, help = "Armour points there, in place of the fighter's." },
      hp = { says = "HP", help = "Hit points there, in place of the share of his total.", min = 1 },
    },
  },

  tables = {
    locations = {
      ["right leg"] = LEG,
      ["left leg"] = LEG,
      abdomen = { size = "trunk", vital = true },
      chest = { size = "chest", vital = true },
      ["right arm"] = { size = "arm", limb = true, hand = "main" },
      ["left arm"] = { size = "arm", limb = true, hand = "off" },
      head = { size = "trunk", vital = true },
      ["right hind leg"] = PAW,
      ["left hind leg"] = PAW,
      hindquarters = QUARTERS,
      forequarters = QUARTERS,
      ["right foreleg"] = PAW,
      ["left foreleg"] = PAW,
    },
    location_groups = {
      arms = { "right arm", "left arm" },
      legs = { "right leg", "left leg", "right hind leg", "left hind leg", "right foreleg", "left foreleg" },
      forelegs = { "right foreleg", "left foreleg" },
      ["hind legs"] = { "right hind leg", "left hind leg" },
    },
    -- stylua: ignore
    bodies = {
      humanoid = locations.d20({
        { 4, "right leg" }, { 8, "left leg" }, { 11, "abdomen" }, { 12, "chest" },
        { 15, "right arm" }, { 18, "left arm" }, { 20, "head" },
      }),
      quadruped = locations.d20({
        { 2, "right hind leg" }, { 4, "left hind leg" }, { 7, "hindquarters" }, { 10, "forequarters" },
        { 13, "right foreleg" }, { 16, "left foreleg" }, { 20, "head" },
      }),
    },
  },

  procedures = {
    usual_damage_bonus = { help = "The dice that a STR and a SIZ give, or false for none.", run = damage_bonus },
  },

  on = {
    join = derive,
    stats_set = function(_, fighter, written, kind)
      if kind == "fighter" then
        derive(fighter, written)
      end
    end,
    location_given = locations.give,
  },
}
