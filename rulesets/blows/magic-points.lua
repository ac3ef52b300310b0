-- Counting magic points and Rune points. `fighter.mp_spent` and `fighter.rune_points_spent` are what has gone.

local points = {}

-- Nil if the fight gives neither MP nor POW.
---@param fighter Fighter
---@return integer?
function points.full_mp(fighter)
  return fighter.full_mp or fighter.pow
end

-- The Rune points that a casting takes.
---@param act Act
---@return integer
function points.rune_cost(act)
  if act.spell.rune then
    return act.points or 1
  end
  return 0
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

---@param act Act
function points.pay_for(act)
  points.spend_mp(act.actor, act.mp)
  if act.spell.rune then
    points.spend_rune_points(act.actor, points.rune_cost(act))
  end
end

return points
