-- Counting magic points and Rune points. `fighter.mp_spent` and `fighter.rune_points_spent` are what has gone.

local effects = require("common/effects")

local points = {}

-- Nil if the fight gives neither MP nor POW.
---@param fighter Fighter
---@return integer?
function points.full_mp(fighter)
  return fighter.full_mp or fighter.pow
end

---@param fighter Fighter
---@return integer?
function points.mp_left(fighter)
  local full = points.full_mp(fighter)
  return full and full - (fighter.mp_spent or 0)
end

-- Whether he had magic points, and has none left. One who has cast more than he had is not being kept count of.
---@param fighter Fighter
---@return boolean
function points.is_drained(fighter)
  return (fighter.mp_spent or 0) > 0 and (points.mp_left(fighter) or 1) <= 0 and not fighter.has_overspent
end

-- The Rune points that a casting takes.
---@param act Act
---@return integer
function points.rune_cost(act)
  if act.spell.rune then
    return act.points or act.spell.least_rune_points or 1
  end
  return 0
end

-- The casting that a standing order would lead to, with enough to tell its cost and its strength.
---@param order Order
---@return Act
function points.casting_for(order)
  local known_at = order.points or order.spell.known_at
  local mp = effects.magic_points(order.spell, known_at, order.boost)
  return { id = 0, action = "cast", actor = order.actor, spell = order.spell, points = known_at, mp = mp }
end

-- Spends points of one kind. The GM may know better than the sheet, so too many is only a note.
---@param fighter Fighter
---@param key "mp_spent"|"rune_points_spent"
---@param amount integer
---@param full integer?
---@param unit string
local function spend(fighter, key, amount, full, unit)
  local spent = (fighter[key] or 0) + amount
  if amount > 0 and full and spent > full then
    fight.note(("spends %d %s, with only %d left"):format(amount, unit, full - spent + amount), fighter)
    spent = full
  end
  fighter[key] = spent
end

---@param fighter Fighter
---@param amount integer
function points.spend_mp(fighter, amount)
  spend(fighter, "mp_spent", amount, points.full_mp(fighter), "MP")
end

---@param fighter Fighter
---@param amount integer
function points.spend_rune_points(fighter, amount)
  spend(fighter, "rune_points_spent", amount, fighter.full_rune_points, "Rune points")
end

-- What a casting costs at that level of success.
---@param act Act
---@param level Level
---@return integer mp, integer rune_points
function points.price(act, level)
  local spell, is_miscast = act.spell, level == "failure" or level == "fumble"
  if spell.sorcery and (level == "failure" or level == "critical") then
    return math.min(act.mp, 1), 0
  elseif spell.sorcery then
    return act.mp, 0
  elseif not spell.rune and is_miscast then
    return 0, 0
  end
  local mp, rune_points = act.mp, points.rune_cost(act)
  if is_miscast then
    mp = math.min(mp, 1)
  end
  if level == "critical" or level == "failure" then
    rune_points = 0
  end
  return mp, rune_points
end

---@param act Act
---@param level Level? By default a plain success.
function points.pay_for(act, level)
  local mp, rune_points = (rules.procedures.casting_price or points.price)(act, level or "success")
  local caster = act.actor
  local overspends = mp > (points.mp_left(caster) or mp)
  points.spend_mp(caster, mp)
  caster.has_overspent = overspends or (mp == 0 and caster.has_overspent)
  caster.measured_mp = (caster.measured_mp or 0) + mp
  if act.spell.rune then
    points.spend_rune_points(caster, rune_points)
    caster.measured_rune_points = (caster.measured_rune_points or 0) + rune_points
  end
end

return points
