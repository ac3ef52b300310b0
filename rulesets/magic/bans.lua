-- What a spell keeps a fighter from doing.

local effects = require("common/effects")
local plan = require("common/plan")

local bans = {}

bans.KINDS = { "attacks", "attack spells", "defensive spells", "other spells", "parry", "dodge", "everything" }

---@param act Act
---@return string
local function kind_of(act)
  local action = act.action
  if action == "cast" and act.spell.attack then
    return "attack spells"
  elseif action == "cast" and (effects.of(act.spell) or {}).defensive then
    return "defensive spells"
  elseif action == "cast" then
    return "other spells"
  elseif rules.actions[action].blow or action == "volley" or action == "spirit_attack" then
    return "attacks"
  end
  return action
end

---@param effect ActiveEffect
---@param kind string
---@return string?
local function reason_from(effect, kind)
  if effect.bans and effect.bans.everything then
    return ("is under %s, and can do nothing"):format(effect.spell)
  elseif effect.bans and effect.bans[kind] then
    return ("%s allows no %s"):format(effect.spell, kind)
  end
end

-- Why the spells on a fighter keep him from something of that kind, if they do.
---@param fighter Fighter
---@param kind string
---@return string?
function bans.reason(fighter, kind)
  for _, effect in pairs(fighter.effects) do
    local reason = reason_from(effect, kind)
    if reason then
      return reason
    end
  end
end

---@type Ban
function bans.forbid(act)
  if act.actor.effects then
    return bans.reason(act.actor, kind_of(act))
  end
end

-- As a spell begins, what he has yet to do and now may not is cancelled.
---@param fighter Fighter
---@param active ActiveEffect
---@param effect Effect
function bans.impose(fighter, active, effect)
  if not (effect.bans and effect.bans[1]) or (effect.bans_unless and options[effect.bans_unless]) then
    return
  end
  active.bans = {}
  for _, kind in ipairs(effect.bans) do
    active.bans[kind] = true
  end
  plan.cancel(fighter, function(act)
    if not rules.actions[act.action].involuntary then
      return reason_from(active, kind_of(act))
    end
  end)
end

return bans
