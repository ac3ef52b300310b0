-- Lets each spell be written once. Its stats go to `tables.spells`, and all the rest to `tables.effects`.

local instant = require("magic/instant")
local timed = require("common/spells").tables.spells

local catalogue = {}

local STATS = { mp = true, attack = true, least_rune_points = true }
local ROUNDS = { spirit = 10, rune = 75, sorcery = 50 }

---@param more? fun(act: Act) The spell's own `begins`.
---@return fun(act: Act)
local function begin_with_parts(more)
  return function(act)
    instant.begin(act)
    if more then
      more(act)
    end
  end
end

---@param described table
---@param kind string
---@return table spell, Effect? effect
local function split(described, kind)
  local spell, effect = { [kind] = true }, nil
  for key, value in pairs(described) do
    if STATS[key] then
      spell[key] = value
    elseif key ~= "also" then
      effect = effect or { on_blows = true, has_parts = true }
      effect[key] = value
    end
  end
  if effect and math.type(effect.lasts) then
    effect.rounds, effect.lasts = effect.lasts, nil
  elseif effect and effect.lasts == true then
    effect.rounds, effect.lasts = ROUNDS[kind], nil
  end
  if effect and effect.once then
    effect.begins = begin_with_parts(effect.begins)
  end
  if effect and effect.begins then
    effect.needs_no_dice = not (effect.once and effect.once.damage)
  end
  return spell, effect
end

---@param spell table
---@param name string Its usual one.
---@return table
local function copy_for_another_name(spell, name)
  local copy = { gives_way = true }
  for _, stats in ipairs({ timed[name] or {}, spell }) do
    for key, value in pairs(stats) do
      copy[key] = value
    end
  end
  return copy
end

-- Any but those that the timing rules name gives way to a script that has the same name.
---@param kind "spirit"|"rune"|"sorcery"
---@param spells table<string, table>
---@return table tables For a script's `tables`.
function catalogue.of(kind, spells)
  if not ROUNDS[kind] then
    error(('a spell is "spirit", "rune" or "sorcery", but not "%s"'):format(tostring(kind)))
  end
  local tables = { spells = {}, effects = {} }
  for name, described in pairs(spells) do
    local spell, effect = split(described, kind)
    if effect then
      spell.effect, tables.effects[name] = name, effect
    end
    if not timed[name] then
      spell.gives_way = true
    end
    if effect and not timed[name] then
      effect.gives_way = true
    end
    tables.spells[name] = spell
    for _, other in ipairs(described.also or {}) do
      tables.spells[other] = copy_for_another_name(spell, name)
    end
  end
  return tables
end

return catalogue
