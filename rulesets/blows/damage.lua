-- Rolling damage, and getting it through armour to a location.

local figures = require("blows/figures")
local moment = require("blows/moment")
local needs = require("blows/needs")
local parts = require("magic/parts")

local damage = {}

-- How hard a weapon strikes.
---@class Force
---@field name string
---@field most true? The weapon's dice are at their maximum.
---@field twice true? The weapon's dice count twice.
---@field plus_most true? The most of the weapon's dice is added to their roll.
---@field crush true? The damage bonus's maximum is added.

-- Whether an act is a shot or a throw. A javelin may also be thrust with.
---@param blow Act
---@return boolean?
function damage.is_ranged(blow)
  return blow.weapon.missile and blow.action ~= "attack"
end

-- The points that spells add to a weapon's damage, if any.
---@param fighter Fighter
---@param weapon Weapon
---@return integer?
function damage.sharpness(fighter, weapon)
  local points = parts.sum(fighter, "damage", weapon)
  if points ~= 0 then
    return points
  end
end

---@param fighter Fighter
---@param weapon Weapon
---@param what string Its dice.
---@param force Force
---@param sums { dice: integer, bonus: integer, crush: integer, magic: integer, total: integer }
---@param spells string? The names of those that gave the magic.
local function report(fighter, weapon, what, force, sums, spells)
  local rolled = what
  if force.most then
    rolled = "the most of " .. rolled
  end
  if force.twice then
    rolled = rolled .. " twice"
  end
  if force.plus_most then
    rolled = rolled .. ", and its most"
  end
  local sum = ("%d (%s)"):format(sums.dice, rolled)
  for _, term in ipairs({ { sums.bonus, "bonus" }, { sums.crush, "crush" }, { sums.magic, spells } }) do
    local points, label = term[1], term[2]
    if points > 0 then
      sum = ("%s + %d (%s)"):format(sum, points, label)
    elseif points < 0 then
      sum = ("%s - %d (%s)"):format(sum, -points, label)
    end
  end
  local fields = { actor = fighter, weapon = weapon, force = force.name }
  for key, points in pairs(sums) do
    fields[key] = points
  end
  fields.text = ("rolls %s damage with %s: %s = %d"):format(force.name, weapon.name, sum, sums.total)
  fight.report("damage", fields)
end

---@param fighter Fighter
---@param what string
---@param purpose string With %s for the weapon's name.
---@param weapon Weapon
---@return integer
local function roll_for(fighter, what, purpose, weapon)
  if fight.watched() then
    dice.describe({ fighter = fighter, purpose = purpose:format(weapon.name) })
  end
  return dice.roll(what)
end

-- What a fighter's strength adds, and then what a crush does. A thrown weapon gets half of each, rounded up, and a
-- bow gets neither. A bonus that was printed in the weapon's own damage is taken as it stands.
---@param fighter Fighter
---@param weapon Weapon
---@param force Force
---@param blow Act
---@param ranged boolean?
---@return integer bonus, integer crush
local function roll_bonus(fighter, weapon, force, blow, ranged)
  local bonus_dice
  if weapon.printed_bonus ~= nil then
    if not fighter.down then
      bonus_dice = weapon.printed_bonus
    end
  elseif not ranged or weapon.thrown then
    bonus_dice = rules.procedures.damage_bonus(fighter, blow)
  end
  if fighter.effects and not fighter.down and (weapon.thrown or not ranged) then
    for _ = 1, parts.sum(fighter, "bonus_steps") do
      bonus_dice = figures.step_up(bonus_dice or false)
    end
  end
  if not bonus_dice then
    return 0, 0
  end

  local bonus
  if force.most and options.critical_bonus == "maximum" then
    bonus = dice.most(bonus_dice)
  else
    bonus = roll_for(fighter, bonus_dice, "for the damage bonus with %s", weapon)
  end
  local crush = 0
  if force.crush then
    crush = math.max(dice.most(bonus_dice), 0)
  end
  if ranged and not weapon.printed_bonus then
    return (bonus + 1) // 2, (crush + 1) // 2
  end
  return bonus, crush
end

-- What spells make of a weapon's own dice: what they are, how often they count, and whether they can impale.
---@param fighter Fighter
---@param weapon Weapon
---@param force Force
---@param blow Act
---@param what string
---@return string what, Force force
local function enchant_dice(fighter, weapon, force, blow, what)
  what = parts.find(fighter, "weapon_dice", weapon, blow) or what
  if parts.find(fighter, "dice_twice", weapon, blow) then
    what = what .. "+" .. what
  end
  local impales = force.twice or force.plus_most
  if impales and (blow.is_magical_copy or parts.find(fighter, "cannot_impale", weapon, blow)) then
    force = { name = force.name, most = force.most }
  end
  return what, force
end

-- What spells add to a weapon's damage, and their names.
---@param fighter Fighter
---@param weapon Weapon
---@param blow Act
---@return integer points, string spells
local function roll_magic(fighter, weapon, blow)
  local points, names = 0, {}
  parts.each(fighter, "damage", weapon, blow, function(amount, effect)
    if type(amount) == "string" then
      amount = roll_for(fighter, amount, "for the magic on %s", weapon)
    end
    points, names[#names + 1] = points + amount, effect.spell
  end)
  return points, table.concat(names, ", ")
end

-- A weapon's own dice in a blow or a counter, if they are known.
---@param fighter Fighter
---@param weapon Weapon
---@param blow Act
---@return string?
function damage.dice_of(fighter, weapon, blow)
  if fighter == blow.actor and weapon.missile and damage.is_ranged(blow) then
    return weapon.thrown_damage or weapon.damage
  end
  return weapon.melee_damage or weapon.damage
end

-- Rolls a fighter's damage: the attacker's, or the defender's in a counter.
---@param fighter Fighter
---@param weapon Weapon
---@param force Force
---@param blow Act
---@return integer
function damage.roll(fighter, weapon, force, blow)
  local ranged = fighter == blow.actor and weapon.missile and damage.is_ranged(blow)
  local what = (rules.procedures.weapon_damage or damage.dice_of)(fighter, weapon, blow)
    or needs.stop(fighter, "damage", weapon)

  if fighter.effects then
    what, force = enchant_dice(fighter, weapon, force, blow, what)
  end

  local points
  if not force.most then
    points = roll_for(fighter, what, "for damage with %s", weapon)
    if force.twice then
      points = points + roll_for(fighter, what, "for damage with %s again", weapon)
    elseif force.plus_most then
      points = points + dice.most(what)
    end
  elseif force.twice then
    points = 2 * dice.most(what)
  else
    points = dice.most(what)
  end

  local bonus, crush = roll_bonus(fighter, weapon, force, blow, ranged)
  local magic, spells = 0, nil
  if fighter.effects then
    magic, spells = roll_magic(fighter, weapon, blow)
  end
  local total = math.max(points + bonus + crush + magic, 0)
  if fight.watched() then
    local sums = { dice = points, bonus = bonus, crush = crush, magic = magic, total = total }
    report(fighter, weapon, what, force, sums, spells)
  end
  return total
end

-- Only the magic in a blow reaches a being with no body, and it comes off magic points.
---@param blow Act
function damage.strike_spirit(blow)
  local attacker, weapon = blow.actor, blow.weapon --[[@as Weapon]]
  local amount
  if weapon.is_enchanted or parts.find(attacker, "weapon_dice", weapon, blow) then
    amount = damage.roll(attacker, weapon, { name = "normal" }, blow)
  else
    amount = roll_magic(attacker, weapon, blow)
  end
  if amount > 0 then
    moment.apply(blow, "drain_magic_points", blow.target, amount, blow.target.spirit_armour_points or 0)
  else
    fight.note(("has no body for %s to harm"):format(weapon.name), blow.target)
  end
end

-- Whether a spell lets an item stop any damage, in which case it says so.
---@param owner Fighter
---@param item Weapon
---@param amount integer
---@return boolean
function damage.is_stopped_whole(owner, item, amount)
  if not (owner.effects and parts.find(owner, "unbreakable", item)) then
    return false
  end
  local text = ("takes %d on %s, which nothing can break"):format(amount, item.name)
  fight.report("block", { actor = owner, weapon = item, amount = amount, excess = 0, text = text })
  return true
end

-- Says how much of some damage a weapon or shield stands up to.
---@param owner Fighter
---@param item Weapon
---@param amount integer
function damage.report_block(owner, item, amount)
  local excess = math.max(amount - item.hp, 0)
  local outcome = "it holds"
  if excess > 0 then
    outcome = ("%d too many"):format(excess)
  end
  fight.report("block", {
    actor = owner,
    weapon = item,
    amount = amount,
    hp = item.hp,
    excess = excess,
    text = ("takes %d on %s, which has %d HP: %s"):format(amount, item.name, item.hp, outcome),
  })
end

---@param blow Act
---@param fields { location: string, rolled: integer?, amount: integer, armour: integer, ignores_armour: true? }
local function report_hit(blow, fields)
  local text = ("hits %s in the %s"):format(blow.target.name, fields.location)
  if fields.rolled then
    local die = "D20"
    if blow.strikes_from_above then
      die = "1D10+10"
    end
    text = ("%s (%s: %d)"):format(text, die, fields.rolled)
  end
  text = ("%s for %d"):format(text, fields.amount)
  if fields.ignores_armour then
    text = text .. ", ignoring armour"
  elseif fields.armour >= fields.amount then
    text = text .. ", which armour stops"
  elseif fields.armour > 0 then
    text = ("%s, less %d for armour"):format(text, fields.armour)
  end
  local event = { actor = blow.actor, target = blow.target, text = text }
  for key, value in pairs(fields) do
    event[key] = value
  end
  fight.report("hit", event)
end

-- Deals damage that has reached the target's body.
---@param blow Act
---@param amount integer
---@param ignores_armour true?
---@param only_magic true? Of his armour, only what spells give counts.
function damage.deal(blow, amount, ignores_armour, only_magic)
  local target, weapon, procedures = blow.target, blow.weapon, rules.procedures
  if not target.hp then
    needs.stop(target, needs.HP)
  end
  if weapon and blow.actor.effects and parts.find(blow.actor, "ignores_armour", weapon, blow) then
    ignores_armour = true
  end
  local location, rolled = procedures.hit_location(blow)
  local armour = 0
  if only_magic then
    armour = parts.armour(target)
  elseif not ignores_armour then
    armour = procedures.armour(target, location, blow)
  end
  if fight.watched() then
    report_hit(
      blow,
      { location = location, rolled = rolled, amount = amount, armour = armour, ignores_armour = ignores_armour }
    )
  end
  blow.reached_body = true
  if amount > armour then
    moment.apply(blow, "wound", target, amount - armour, location, blow)
  end
  if
    weapon
    and (weapon.venom_potency or weapon.venom_from_con)
    and (amount > armour or not options.poison_needs_wound)
  then
    moment.apply(blow, "deliver_poison", blow)
  end
end

return damage
