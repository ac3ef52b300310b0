-- RQ3's rules for blows, laid over RQ:G's. They hold while the option `blows` is "rq3".

local damage = require("blows/damage")
local locations = require("blows/locations")
local needs = require("blows/needs")
local rolls = require("common/rolls")
local rq3 = require("blows/rq3")

-- A location's share of the total hit points, in percent, where that is not a third.
local SHARE = { chest = 40, arm = 25, paw = 25, small = 25 }

-- Makes each rule override the procedure of its name, but only while this edition is in force.
---@param overrides table<string, function>
---@return table<string, any>
local function while_in_force(overrides)
  local procedures = {}
  for name, rule in pairs(overrides) do
    procedures[name] = function(...)
      if options.blows == "rq3" then
        return rule(...)
      end
      return parent.procedures[name](...)
    end
  end
  return procedures
end

local procedures = while_in_force({
  -- The average of CON and SIZ, rounded up.
  hit_points = function(fighter)
    if not (fighter.con and fighter.siz) then
      return nil
    end
    return (fighter.con + fighter.siz + 1) // 2
  end,

  -- Totals go in bands of three, and a share is of the top of the band, rounded up.
  location_points = function(total, size)
    local third = (total + 2) // 3
    if SHARE[size] then
      return (third * 3 * SHARE[size] + 99) // 100
    end
    return third
  end,

  -- A missile is likelier than a blow to strike the trunk.
  location_table_for = function(blow)
    local shot_at = rules.tables.bodies_shot_at[blow.target.body or "humanoid"]
    if shot_at and blow.weapon and damage.is_ranged(blow) then
      return shot_at
    end
    return parent.procedures.location_table_for(blow)
  end,

  settle_rolled_blow = rq3.strike,

  -- Neither a skill over 100 nor an earlier defence takes anything off a chance.
  excess_over_100 = function() end,
  presume_defence = function() end,

  parry_damages_weapon = function()
    return false
  end,

  stats_for_being_hit = function(fighter, want)
    want(fighter, fighter.siz, needs.SIZ)
    want(fighter, fighter.dex, "DEX, against knockback")
  end,
})

-- One who is knocked back must roll DEX x 5%, or fall.
procedures.knock_back = {
  help = "What a heavy blow does to a fighter's footing, with RQ3's blows.",
  arguments = "fighter, blow",
  run = function(fighter)
    if not (fighter.out or fighter.down or rolls.times(fighter, "dex", 5, "to stay up when knocked back")) then
      fight.happen(fighter, "falls")
    end
  end,
}

-- Each point of ENC takes 1% off a dodge.
---@type Modifier
local function encumbered(fighter)
  if fighter.enc and options.blows == "rq3" and fight.rolling() then
    chance.add_last(-fighter.enc, "ENC")
  end
end

---@type Ruleset
return {
  stats = { fighter = { enc = { says = "ENC", help = "Encumbrance, which comes off Dodge in RQ3." } } },

  tables = {
    -- stylua: ignore
    bodies_shot_at = {
      humanoid = locations.d20({
        { 3, "right leg" }, { 6, "left leg" }, { 10, "abdomen" }, { 15, "chest" },
        { 17, "right arm" }, { 19, "left arm" }, { 20, "head" },
      }),
    },
  },

  procedures = procedures,

  chances = { dodge = { modifiers = { load = encumbered } } },

  help = {
    load = "With RQ3's blows and dice, -1% for each point of ENC.",
    bodies_shot_at = "For RQ3's blows: where a D20 strikes each body with a missile.",
  },
}
