-- A blow has no matrix. A parrying weapon loses what it stops, and a shield stops its points and is none the worse.
-- An impale adds the weapon's most, and a critical ignores armour. One blow of a location's points + 6 destroys it.
local contest = require("blows/contest")
local damage = require("blows/damage")
local locations = require("blows/locations")
local moment = require("blows/moment")
local rolls = require("common/rolls")

local NORMAL, IMPALING = { name = "normal" }, { name = "impaling", plus_most = true }
local TO_DESTROY = 6

-- A twentieth of the chance is a critical, and a fifth impales, both rounded down.
---@param percent integer
---@return table<string, integer>
local function thresholds(percent)
  return { critical = math.min(math.max(percent // 20, 1), 95), special = math.min(math.max(percent // 5, 1), 95) }
end

-- Gives what is left of some damage once an item has been in its way.
---@param blow Act
---@param owner Fighter
---@param item Weapon
---@param amount integer
---@param by Weapon
---@return integer
local function strike_item(blow, owner, item, amount, by)
  if damage.is_stopped_whole(owner, item, amount) then
    return 0
  elseif fight.watched() then
    damage.report_block(owner, item, amount)
  end
  local excess = amount - item.hp
  if amount > 0 and not (item.shield or by.spares_weapons) then
    moment.apply(blow, "wear", owner, item, math.min(amount, item.hp))
  end
  return excess
end

---@param blow Act
---@param attack Level
---@param defender Fighter|false|nil Who has parried it.
---@param item Weapon? What parried it.
local function land(blow, attack, defender, item)
  local force = NORMAL
  if attack ~= "success" and blow.weapon.impaling then
    force = IMPALING
  end
  local amount = damage.roll(blow.actor, blow.weapon, force, blow)
  if defender and item and attack == "critical" then
    -- Only the item takes double.
    amount = strike_item(blow, defender, item, 2 * amount, blow.weapon) - amount
  elseif defender and item then
    amount = strike_item(blow, defender, item, amount, blow.weapon)
  end
  if amount > 0 then
    damage.deal(blow, amount, attack == "critical" or nil)
  end
end

---@param blow Act
---@param skill integer
local function strike(blow, skill)
  local defence, defender, against, item = rules.procedures.defence(blow)
  local attack, answer = contest.roll(blow, blow.actor, "attack", blow.weapon, skill), "failure"
  if defence then
    local excess
    if skill > 100 then
      excess = skill - 100
    end
    fight.emit("defending", defender, defence, blow)
    answer = contest.roll(blow, defender, defence, item, math.max(against - (excess or 0), 0), excess)
  end
  local parried = rolls.succeeds[answer]
  if rolls.succeeds[attack] then
    land(blow, attack, parried and defender, item)
  elseif parried and blow.weapon.hp and not (item.shield or item.spares_weapons or blow.action == "shoot") then
    strike_item(blow, blow.actor, blow.weapon, damage.roll(defender, item, NORMAL, blow), item)
  end
  if defence then
    moment.apply(blow, "defended", defender, defence, answer, blow)
  end
  if attack == "fumble" then
    moment.apply(blow, "fumbled", blow.actor, blow)
  end
end

-- The entries for `tables.weapons`.
---@param hp integer?
---@param spares_weapons true?
---@return table
local function weapon(hp, spares_weapons)
  return { hp = hp, spares_weapons = spares_weapons }
end

return {
  stats = {
    weapon = {
      spares_weapons = {
        says = "spares weapons",
        help = "It is long-hafted, or for short stabs, and never damages another weapon.",
        type = "flag",
        rare = true,
      },
    },
  },

  tables = {
    -- stylua: ignore
    weapons = {
      broadsword = weapon(20), kopis = weapon(20), shortsword = weapon(20, true), rapier = weapon(12),
      mace = weapon(20), ["light mace"] = weapon(20), ["heavy mace"] = weapon(20), ["war hammer"] = weapon(20),
      greatsword = weapon(15), ["battle axe"] = weapon(15), ["great axe"] = weapon(15), dagger = weapon(12, true),
      ["short spear"] = weapon(15, true), ["two-handed short spear"] = weapon(15, true),
      ["long spear"] = weapon(15, true), pike = weapon(15, true), lance = weapon(20, true), halberd = weapon(nil, true),
    },
    locations = { head = { fatal_in = 50 } },
  },

  procedures = {
    settle_rolled_blow = strike,
    contest_roll = function(percent, fighter, blow)
      local level, rolled = parent.procedures.contest_roll(percent, fighter, blow)
      local best = thresholds(percent)
      if not rolls.succeeds[level] or rolled <= best.critical then
        return level, rolled
      elseif rolled <= best.special then
        return "special", rolled
      end
      return "success", rolled
    end,
    wound_severity = function(fighter, amount, location, whole)
      if amount >= whole + TO_DESTROY then
        return "destroyed"
      elseif amount > 2 * whole and locations.part(fighter, location).limb then
        return "shock"
      end
    end,
  },

  chances = { attack = { thresholds = thresholds }, parry = { thresholds = thresholds } },

  unconfirmed = {
    blows = "Impales, criticals, wounds and the hit points of weapons have one source. Their damage is as in RQ:G.",
    parried_damage = "What gets past a parry, and that a shield does not wear, are from memory.",
    specials = "The optional slash and crush are not modelled.",
  },
}
