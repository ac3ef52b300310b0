-- Rolling damage, and getting it through armour to a location.

local moment = require("blows/moment")
local needs = require("blows/needs")

local damage = {}

-- How hard a weapon strikes.
---@class Force
---@field name string
---@field most true? The weapon's dice are at their maximum.
---@field twice true? The weapon's dice count twice.
---@field crush true? The damage bonus's maximum is added.

-- Whether an act is a shot or a throw. A javelin may also be thrust with.
---@param blow Act
---@return boolean?
function damage.is_ranged(blow)
  return blow.weapon.missile and blow.action ~= "attack"
end

-- The points of Bladesharp on a weapon, if any. The spell is cast on the fighter.
---@param fighter Fighter
---@param weapon Weapon
---@return integer?
function damage.sharpness(fighter, weapon)
  local spell = fighter.effects and fighter.effects.Bladesharp
  if spell and not (weapon.shield or weapon.natural or weapon.missile) then
    return spell.points
  end
  return nil
end

---@param fighter Fighter
---@param weapon Weapon
---@param what string Its dice.
---@param force Force
---@param parts { dice: integer, bonus: integer, crush: integer, magic: integer, total: integer }
local function report(fighter, weapon, what, force, parts)
  local rolled = what
  if force.most then
    rolled = "the most of " .. rolled
  end
  if force.twice then
    rolled = rolled .. " twice"
  end
  local sum = ("%d (%s)"):format(parts.dice, rolled)
  for _, term in ipairs({ { parts.bonus, "bonus" }, { parts.crush, "crush" }, { parts.magic, "Bladesharp" } }) do
    local points, label = term[1], term[2]
    if points > 0 then
      sum = ("%s + %d (%s)"):format(sum, points, label)
    elseif points < 0 then
      sum = ("%s - %d (%s)"):format(sum, -points, label)
    end
  end
  local fields = { actor = fighter, weapon = weapon, force = force.name }
  for key, points in pairs(parts) do
    fields[key] = points
  end
  fields.text = ("rolls %s damage with %s: %s = %d"):format(force.name, weapon.name, sum, parts.total)
  fight.report("damage", fields)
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
  if not bonus_dice then
    return 0, 0
  end

  local bonus, crush = dice.roll(bonus_dice), 0
  if force.crush then
    crush = math.max(dice.most(bonus_dice), 0)
  end
  if ranged and not weapon.printed_bonus then
    return (bonus + 1) // 2, (crush + 1) // 2
  end
  return bonus, crush
end

-- Rolls a fighter's damage: the attacker's, or the defender's in a counter.
---@param fighter Fighter
---@param weapon Weapon
---@param force Force
---@param blow Act
---@return integer
function damage.roll(fighter, weapon, force, blow)
  local ranged = fighter == blow.actor and weapon.missile and damage.is_ranged(blow)
  local what = weapon.melee_damage
  if ranged then
    what = weapon.thrown_damage
  end
  what = what or weapon.damage or needs.stop(fighter, "damage", weapon)

  local roll = dice.roll
  if force.most then
    roll = dice.most
  end
  local points = roll(what)
  if force.twice then
    points = points + roll(what)
  end

  local bonus, crush = roll_bonus(fighter, weapon, force, blow, ranged)
  local magic = damage.sharpness(fighter, weapon) or 0
  local total = math.max(points + bonus + crush + magic, 0)
  if fight.watched() then
    report(fighter, weapon, what, force, { dice = points, bonus = bonus, crush = crush, magic = magic, total = total })
  end
  return total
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
    text = ("%s (D20: %d)"):format(text, fields.rolled)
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
function damage.deal(blow, amount, ignores_armour)
  local target, procedures = blow.target, rules.procedures
  if not target.hp then
    needs.stop(target, needs.HP)
  end
  local location, rolled = procedures.hit_location(blow)
  local armour = 0
  if not ignores_armour then
    armour = procedures.armour(target, location, blow)
  end
  if fight.watched() then
    report_hit(
      blow,
      { location = location, rolled = rolled, amount = amount, armour = armour, ignores_armour = ignores_armour }
    )
  end
  if amount > armour then
    moment.apply(blow, "wound", target, amount - armour, location, blow)
  end
end

return damage
