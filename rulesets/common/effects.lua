-- The spells that are on a fighter, and when each wears off. `fighter.effects` has each by the name of its effect.

local effects = {}

-- A spell that is on a fighter. magic/lasting adds what its parts come to.
---@class ActiveEffect
---@field name string Of its effect.
---@field spell string
---@field points integer
---@field strength integer What it takes to end it. A Rune point counts 2.
---@field is_hostile boolean?
---@field [string] any

-- What a spell does: what its own line states, or else what the table says.
---@param spell Spell
---@return Effect?
function effects.of(spell)
  return spell.stated_effect or rules.tables.effects[spell.effect or false]
end

local NO_PARTS = {}

-- An older script's effect may have data of its own under the names of parts, so those count only with `has_parts`.
---@param effect Effect?
---@return Effect
function effects.parts_of(effect)
  if effect and effect.has_parts then
    return effect
  end
  return NO_PARTS
end

-- All the magic points that go into a casting. A Rune spell's points are not MP.
---@param spell Spell
---@param points integer?
---@param boost integer?
---@return integer
function effects.magic_points(spell, points, boost)
  local mp = points or spell.mp or 1
  if spell.rune then
    mp = spell.mp or 0
  end
  return math.max(mp + (boost or 0), effects.parts_of(effects.of(spell)).least_mp or 0)
end

-- What is on a fighter by the name of that spell or effect, if it is in force.
---@param fighter Fighter
---@param name string
---@return ActiveEffect?
function effects.find(fighter, name)
  for _, effect in pairs(fighter.effects or NO_PARTS) do
    if effect.name == name or effect.spell == name then
      return effect
    end
  end
end

-- Its key in `fighter.effects`.
---@param spell Spell
---@return string?
function effects.name_of(spell)
  if spell.stated_effect then
    return "stated " .. spell.name
  end
  return spell.effect
end

-- What an effect adds to DEX SR.
---@param name string?
---@return integer
function effects.dex_sr(name)
  local effect = rules.tables.effects[name or false]
  if effect and effect.dex_sr then
    return effect.dex_sr
  end
  return 0
end

-- What the spells that are on a fighter add to his DEX SR. It never goes below 0.
---@param fighter Fighter
---@return integer
function effects.change_to_dex_sr(fighter)
  local change = 0
  for name in pairs(fighter.effects or NO_PARTS) do
    change = change + effects.dex_sr(name)
  end
  return math.max(change, -(fighter.dex_sr or -change))
end

---@param name string
---@param ... any
---@return any
local function call_if_defined(name, ...)
  if rules.procedures[name] then
    return rules.procedures[name](...)
  end
end

-- Calls an effect's `starts` or `ends`, unless an older script gave it and calls it by itself.
---@param effect Effect?
---@param key string
---@param ... any
local function tell(effect, key, ...)
  if effect and type(effect[key]) == "function" and (effect.has_parts or not fight.house_rule_reads(key)) then
    effect[key](...)
  end
end

-- The SRs that are left of a round which has ended, so that what begins between rounds counts from the next.
---@return integer
local function time_to_next_round()
  if fight.in_round() or fight.round() == 0 then
    return 0
  end
  return math.max(options.round_length - fight.now(), 0)
end

-- The SRs since the fight began. A round that runs past its length still counts as one.
---@return integer
local function time_now()
  if fight.round() == 0 then
    return 0
  end
  return (fight.round() - 1) * options.round_length + math.min(fight.now(), options.round_length)
end

-- Starts the time until an effect ends. For one who is out of the fight, it is checked when he is back.
---@param fighter Fighter
---@param name string
---@param lasts integer? In SRs, or nil for the effect's usual time.
local function start_timer(fighter, name, lasts)
  local effect, idle = fighter.effects[name], time_to_next_round()
  effect.lapse = fight.insert(fighter, "lapse", { effect = name, lasts = lasts, idle = idle })
  effect.ends_after = time_now() + idle + (lasts or rules.tables.effects[name].rounds * options.round_length)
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
  effect.is_renewed = reason == "renewed"
  call_if_defined("stop_spell_effect", fighter, effect)
  tell(rules.tables.effects[name], "ends", fighter, effect, reason)
  if not effect.is_renewed then
    fight.retime(fighter, effect.spell .. " ended")
  end
  return true
end

-- Ends a spell or an effect, and says so. Gives false if it is not on him.
---@param fighter Fighter
---@param name string
---@param by string What ends it.
---@return boolean
function effects.dispel(fighter, name, by)
  local effect = effects.find(fighter, name)
  if not effect then
    return false
  end
  fight.note(("loses %s to %s"):format(effect.spell, by), fighter)
  return effects.cancel(fighter, effect.name, "dispelled")
end

-- Has an effect last so many rounds from now.
---@param fighter Fighter
---@param name string
---@param rounds integer
function effects.restart(fighter, name, rounds)
  if fighter.effects[name].lapse then
    fight.cancel(fighter.effects[name].lapse, "renewed")
  end
  start_timer(fighter, name, rounds * options.round_length)
end

-- A second casting renews the first.
---@param fighter Fighter
---@param spell Spell
---@param points integer?
---@param rounds integer? In place of the effect's usual time.
---@param casting Act|Happening|nil
function effects.begin(fighter, spell, points, rounds, casting)
  local name, effect = effects.name_of(spell), effects.of(spell)
  ---@cast name -nil
  ---@cast effect -nil
  fighter.effects = fighter.effects or {}
  effects.cancel(fighter, name, "renewed")
  points = points or spell.least_rune_points or spell.mp or 1
  local active = { name = name, spell = spell.name, points = points, strength = points, is_hostile = spell.attack }
  if spell.rune then
    active.strength = 2 * points
  end
  if call_if_defined("start_spell_effect", fighter, active, effects.parts_of(effect), casting or {}) == false then
    return
  end

  fighter.effects[name] = active
  if rounds or spell.stated_effect then
    start_timer(fighter, name, (rounds or effect.rounds) * options.round_length)
  else
    start_timer(fighter, name)
  end
  call_if_defined("spell_effect_started", fighter, active)
  tell(effect, "starts", fighter, active)
  fight.retime(fighter, spell.name)
end

---@param fighter Fighter
---@param name string
function effects.wear_off(fighter, name)
  local effect = fighter.effects[name]
  fight.note(effect.spell .. " wears off", fighter)
  fight.retime(fighter, effect.spell .. " wore off")
  effects.cancel(fighter, name, "worn off")
end

-- Going out cancels all that a fighter has waiting, but his spells run on meanwhile.
---@param fighter Fighter
function effects.resume(fighter)
  local all = {}
  for name, effect in pairs(fighter.effects or {}) do
    all[name] = effect
  end
  for name, effect in pairs(all) do
    local left = (effect.ends_after or 0) - time_now() - time_to_next_round()
    if left <= 0 then
      effects.wear_off(fighter, name)
    elseif not (effect.lapse and fight.when(effect.lapse)) then
      start_timer(fighter, name, left)
    end
  end
end

return effects
