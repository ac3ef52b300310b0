-- The figures that follow from a fighter's characteristics: his hit points and his damage bonus.

local derived = require("common/derived")

local figures = {}

-- The damage bonuses in order, as far as they are not just so many D6.
local STEPS = { "-1D4", false, "1D4", "1D6" }

-- STR and SIZ together give the damage bonus. From 41 it is 2D6, and a further D6 for each 16 more.
---@param str integer
---@param siz integer
---@return string|false dice
function figures.damage_bonus(str, siz)
  local sum = str + siz
  if sum <= 12 then
    return STEPS[1]
  elseif sum <= 24 then
    return STEPS[2]
  elseif sum <= 32 then
    return STEPS[3]
  elseif sum <= 40 then
    return STEPS[4]
  end
  return 2 + (sum - 41) // 16 .. "D6"
end

-- The next damage bonus up.
---@param bonus string|false
---@return string|false
function figures.step_up(bonus)
  local most = dice.most(bonus or "0")
  for _, step in ipairs(STEPS) do
    if dice.most(step or "0") > most then
      return step
    end
  end
  return most // 6 + 1 .. "D6"
end

-- A spell that raises STR says for itself what it does to the bonus, so the STR that it lends is left out.
---@param fighter Fighter
---@param written? table
function figures.derive(fighter, written)
  derived.update(fighter, "hp", rules.procedures.hit_points(fighter), written)
  local bonus
  if fighter.str and fighter.siz then
    local lent = fighter.raised_stats and fighter.raised_stats.str
    bonus = rules.procedures.usual_damage_bonus(fighter.str - (lent or 0), fighter.siz)
  end
  derived.update(fighter, "bonus", bonus, written)
end

return figures
