-- Rolling damage, and getting it through armour to a location.

local moment = require("blows/moment")
local needs = require("blows/needs")

-- A simulation spends most of its time here, and a local is quicker to read than a global.
local dice, fight, rules = dice, fight, rules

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
  return spell and not (weapon.shield or weapon.natural or weapon.missile) and spell.points or nil
end

---@param fighter Fighter
---@param weapon Weapon
---@param what string Its dice.
---@param force Force
---@param parts { dice: integer, bonus: integer, crush: integer, magic: integer, total: integer }
local function report(fighter, weapon, what, force, parts)
  local rolled = (force.most and "the most of " or "") .. what .. (force.twice and " twice" or "")
  local sum = ("%d (%s)"):format(parts.dice, rolled)
  for _, term in ipairs({ { parts.bonus, "bonus" }, { parts.crush, "crush" }, { parts.magic, "Bladesharp" } }) do
    if term[1] ~= 0 then
      sum = ("%s %s %d (%s)"):format(sum, term[1] < 0 and "-" or "+", math.abs(term[1]), term[2])
    end
  end
  local fields = { actor = fighter, weapon = weapon, force = force.name }
  for key, points in pairs(parts) do
    fields[key] = points
  end
  fields.text = ("rolls %s damage with %s: %s = %d"):format(force.name, weapon.name, sum, parts.total)
  fight.report("damage", fields)
end

-- Rolls a fighter's damage: the attacker's, or the defender's in a counter.
---@param fighter Fighter
---@param weapon Weapon
---@param force Force
---@param blow Act
---@return integer
function damage.roll(fighter, weapon, force, blow)
  local roll = force.most and dice.most or dice.roll
  local ranged = weapon.missile and fighter == blow.actor and damage.is_ranged(blow)
  local what = weapon[ranged and "thrown_damage" or "melee_damage"]
    or weapon.damage
    or needs.stop(fighter, "damage", weapon)
  local points, bonus, crush = roll(what), 0, 0
  if force.twice then
    points = points + roll(what)
  end

  local bonus_dice
  if weapon.printed_bonus ~= nil then
    bonus_dice = not fighter.down and weapon.printed_bonus
  elseif not ranged or weapon.thrown then
    bonus_dice = rules.procedures.damage_bonus(fighter, blow)
  end
  if bonus_dice then
    bonus, crush = dice.roll(bonus_dice), force.crush and math.max(dice.most(bonus_dice), 0) or 0
    if ranged and not weapon.printed_bonus then
      bonus, crush = (bonus + 1) // 2, (crush + 1) // 2
    end
  end

  local magic = fighter.effects and damage.sharpness(fighter, weapon) or 0
  local total = points + bonus + crush + magic
  total = total < 0 and 0 or total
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
  local outcome = excess > 0 and ("%d too many"):format(excess) or "it holds"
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
  local roll = fields.rolled and (" (D20: %d)"):format(fields.rolled) or ""
  local armour = fields.ignores_armour and ", ignoring armour"
    or fields.armour >= fields.amount and ", which armour stops"
    or fields.armour > 0 and (", less %d for armour"):format(fields.armour)
  local text = ("hits %s in the %s%s for %d"):format(blow.target.name, fields.location, roll, fields.amount)
  local event = { actor = blow.actor, target = blow.target, text = text .. (armour or "") }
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
  local armour = ignores_armour and 0 or procedures.armour(target, location, blow)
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
