-- What a fighter's sheet holds, as data. docs/reference/sheets.md lists the fields.

local arms = require("common/arms")
local condition = require("blows/condition")
local effects = require("common/effects")
local locations = require("blows/locations")
local points = require("blows/magic-points")

-- What each stat is called on the sheet, where that is not its key.
local SHEET_NAMES = {
  full_mp = "mp",
  full_rune_points = "rune_points",
  spirit_magic_skill = "spirit_magic",
  rune_magic_skill = "rune_magic",
  defense_percent = "defense",
  skill_at_parry = "parry",
  full_fatigue = "fatigue",
  magic_modifier = "magic_bonus",
  strikes_independently = "independent",
  printed_total = "total_damage",
  known_at = "points",
  casting_skill = "skill",
  first_aid_skill = "first_aid",
  treat_poison_skill = "treat_poison",
  spirit_armour_points = "spirit_armour",
  is_chaotic = "chaotic",
  is_war_trained = "war_trained",
  routine_together = "attacks_together",
  routine_gap = "attack_gap",
  grows_from = "part",
  rakes_when_holding = "rakes",
  venom_potency = "poison",
  venom_from_con = "poisonous",
  is_enchanted = "enchanted",
  least_rune_points = "rune_points",
}

---@param full integer?
---@param lost integer?
---@return { now: integer, max: integer }?
local function now_and_max(full, lost)
  return full and { now = full - (lost or 0), max = full }
end

-- The stats that a weapon or a spell has, with its name and the host's id.
---@param item Weapon|Spell
---@param kind "weapon"|"spell"
---@return table
local function stats_of(item, kind)
  local stats = { name = item.name, id = item.host_id }
  for key in pairs(rules.stats[kind]) do
    if item[key] then
      stats[SHEET_NAMES[key] or key] = item[key]
    end
  end
  return stats
end

---@param fighter Fighter
---@return table?
local function list_locations(fighter)
  if not (fighter.hp or fighter.armour or fighter.given_locations) or locations.is_bodiless(fighter) then
    return nil
  end
  local list = {}
  for position, name in ipairs(locations.of(fighter)) do
    ---@type table<string, any>
    local entry = now_and_max(locations.hit_points(fighter, name), fighter.wounds and fighter.wounds[name]) or {}
    entry.name, entry.armour = name, locations.armour(fighter, name)
    entry.disabled = fighter.useless and fighter.useless[name]
    list[position] = entry
  end
  return list
end

---@param weapon Weapon
---@param fighter Fighter
---@return integer?
local function melee_sr(weapon, fighter)
  local sr = weapon.total_sr
  if not sr and weapon.sr and fighter.dex_sr then
    sr = fighter.dex_sr + (fighter.siz_sr or 0) + weapon.sr
  end
  return sr and math.max(sr + effects.change_to_dex_sr(fighter), 1)
end

---@param weapon Weapon
---@param fighter Fighter
---@return table
local function describe_weapon(weapon, fighter)
  local entry = stats_of(weapon, "weapon")
  entry.weapon_sr, entry.sr = weapon.sr, nil
  entry.melee_damage, entry.thrown_damage, entry.thrown_skill = nil, nil, nil
  entry.in_hand = not arms.trouble(weapon) and weapon.shots ~= 0
  entry.broken, entry.dropped = weapon.broken, weapon.dropped
  -- A printed bonus of `false` says that the weapon has none.
  if weapon.printed_bonus then
    entry.bonus = weapon.printed_bonus
  elseif weapon.printed_bonus == nil and fighter.bonus and (weapon.thrown or not weapon.missile) then
    entry.bonus = fighter.bonus
  end

  if arms.is_melee(weapon) then
    entry.sr, entry.damage = melee_sr(weapon, fighter), weapon.melee_damage or weapon.damage
  else
    entry.skill, entry.damage = weapon.thrown_skill or weapon.skill, weapon.thrown_damage or weapon.damage
  end
  if weapon.thrown then
    entry.thrown = {
      skill = weapon.thrown_skill or weapon.skill,
      damage = weapon.thrown_damage or weapon.damage,
      in_melee_too = arms.is_melee(weapon),
    }
  end
  return entry
end

---@type Ruleset
return {
  include = { "blows/card-facts" },

  sheet = {
    stats = function(fighter)
      ---@type table<string, any>
      local stats = { mp = points.full_mp(fighter) }
      for key, name in pairs(SHEET_NAMES) do
        if rules.stats.fighter[key] and fighter[key] then
          stats[key], stats[name] = false, fighter[key]
        end
      end
      return stats
    end,
    derived = function(fighter)
      local keys = {}
      for key, value in pairs(fighter.derived_stats or {}) do
        if value then
          keys[#keys + 1] = key
        end
      end
      if fighter.pow and not fighter.full_mp then
        keys[#keys + 1] = "mp"
      end
      return keys
    end,
    hp = function(fighter)
      return now_and_max(fighter.hp, fighter.damage)
    end,
    mp = function(fighter)
      return now_and_max(points.full_mp(fighter), fighter.mp_spent)
    end,
    rune_points = function(fighter)
      return now_and_max(fighter.full_rune_points, fighter.rune_points_spent)
    end,
    state = function(fighter)
      if fighter.out then
        return (condition.of(fighter))
      end
    end,
    locations = list_locations,
    weapons = function(fighter)
      local list = {}
      for position, weapon in ipairs(fighter.weapons) do
        list[position] = describe_weapon(weapon, fighter)
      end
      return list
    end,
    spells = function(fighter)
      local list = {}
      for _, spell in ipairs(fighter.spells) do
        if not spell.undeclared then
          list[#list + 1] = stats_of(spell, "spell")
        end
      end
      return list
    end,
  },

  states = {
    down = function(fighter)
      return fighter.down
    end,
    wounded = function(fighter)
      return (fighter.damage or 0) > 0
    end,
    disabled = function(fighter)
      return fighter.disabled
    end,
  },
}
