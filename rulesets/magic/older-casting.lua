-- What RQ2 and RQ3 agree on: a spell is matched by the magic points that each side has left, and a Rune spell is gone
-- once it is cast. A priest regains his, but not during a fight.
local effects = require("common/effects")
local parts = require("magic/parts")
local points = require("blows/magic-points")

-- Further points of a spell that gains nothing from them, such as Heal Wound, are kept for further castings.
---@param spell Spell
---@return integer?
local function points_to_cast(spell)
  local effect = effects.parts_of(effects.of(spell))
  if spell.rune and spell.known_at and (effect.least_mp or not parts.go_by_points(effect)) then
    return spell.least_rune_points or 1
  end
end

-- One who is given `rune points` draws on those instead.
---@type Ban
local function is_used_up(act)
  local spell = act.spell --[[@as Spell]]
  if not spell.rune or act.actor.full_rune_points then
    return
  end
  local left = (spell.known_at or points.rune_cost(act)) - (spell.points_used or 0)
  for _, other in ipairs(act.actor.plan) do
    if other.spell == spell and other.action == "cast" and not other.landed then
      left = left - points.rune_cost(other)
    end
  end
  if left <= 0 then
    return spell.name .. " is gone, once it has been cast"
  elseif left < points.rune_cost(act) then
    return ("has only %d of %s left"):format(left, spell.name)
  end
end

return {
  help = { one_use = "Each point of a Rune spell is cast once." },
  procedures = {
    -- The caster's are counted as they were before he paid.
    resisting_power = function(fighter, act)
      local left = points.mp_left(fighter)
      if left and fighter == act.actor and act.action == "cast" then
        left = left + (act.mp_paid or 0)
      end
      return left, "MP"
    end,
    casting_price = function(act, level)
      local mp, rune_points = parent.procedures.casting_price(act, level)
      if act.spell.rune then
        act.spell.points_used = (act.spell.points_used or 0) + rune_points
      end
      act.mp_paid = mp
      return mp, rune_points
    end,
  },
  actions = {
    cast = {
      prepare = function(act)
        act.points = act.points or points_to_cast(act.spell)
        return parent.actions.cast.prepare(act)
      end,
      forbids = { one_use = is_used_up },
      can_follow = function(order)
        local casting = order.spell and points.casting_for(order)
        if casting then
          casting.points = order.points or points_to_cast(order.spell) or casting.points
        end
        return not (casting and is_used_up(casting)) and parent.actions.cast.can_follow(order)
      end,
    },
  },
}
