-- The spells that are on a fighter, and when each wears off. `fighter.effects` has each by the name of its effect.

local effects = {}

-- The SRs that are left of a round which has ended, so that what begins between rounds counts from the next.
---@return integer
local function time_to_next_round()
  if fight.in_round() or fight.round() == 0 then
    return 0
  end
  return math.max(options.round_length - fight.now(), 0)
end

-- Starts the time until an effect ends. For one who is out of the fight, it is checked when he is back.
---@param fighter Fighter
---@param name string
---@param lasts integer? In SRs, or nil for the effect's usual time.
local function start_timer(fighter, name, lasts)
  local effect, idle = fighter.effects[name], time_to_next_round()
  effect.lapse = fight.insert(fighter, "lapse", { effect = name, lasts = lasts, idle = idle })
  effect.ends_after = fight.elapsed() + idle + (lasts or rules.tables.effects[name].rounds * options.round_length)
end

-- Ends an effect before its time, if it is there.
---@param fighter Fighter
---@param name string?
---@param reason string
---@return boolean
function effects.cancel(fighter, name, reason)
  local effect = fighter.effects and fighter.effects[name]
  if not (name and effect) then
    return false
  elseif effect.lapse then
    fight.cancel(effect.lapse, reason)
  end
  fighter.effects[name] = nil
  return true
end

-- A second casting renews the first.
---@param fighter Fighter
---@param spell Spell
---@param points integer?
---@param rounds integer? In place of the effect's usual time.
function effects.begin(fighter, spell, points, rounds)
  fighter.effects = fighter.effects or {}
  effects.cancel(fighter, spell.effect, "renewed")
  fighter.effects[spell.effect] = { spell = spell.name, points = points or spell.mp or 1 }
  if rounds then
    start_timer(fighter, spell.effect, rounds * options.round_length)
  else
    start_timer(fighter, spell.effect)
  end
  fight.retime(fighter, spell.name)
end

---@param fighter Fighter
---@param name string
function effects.wear_off(fighter, name)
  local spell = fighter.effects[name].spell
  fighter.effects[name] = nil
  fight.note(spell .. " wears off", fighter)
  fight.retime(fighter, spell .. " wore off")
end

-- Going out cancels all that a fighter has waiting, but his spells run on meanwhile.
---@param fighter Fighter
function effects.resume(fighter)
  for name, effect in pairs(fighter.effects or {}) do
    local left = (effect.ends_after or 0) - fight.elapsed() - time_to_next_round()
    if left <= 0 then
      effects.wear_off(fighter, name)
    elseif not (effect.lapse and fight.when(effect.lapse)) then
      start_timer(fighter, name, left)
    end
  end
end

return effects
