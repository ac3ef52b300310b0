-- Spells, as both editions see them: what is put into one, and effects that last for a time.

local effects = require("common/effects")

local KINDS = { "spirit", "rune", "sorcery" }

-- A spell that always takes the same magic points is known by its name alone.
---@type Status
local function list_effects(fighter)
  local lines = {}
  if fighter.out then
    return lines
  end
  for _, effect in pairs(fighter.effects or {}) do
    local listed = rules.tables.spells[effect.spell] or {}
    local text = effect.spell
    if effect.mp then
      text = ("%s with %d MP"):format(text, effect.mp)
    elseif effect.points ~= (listed.mp or listed.least_rune_points) then
      text = text .. " " .. effect.points
    end
    if effect.weapon then
      text = text .. " on " .. effect.weapon.name
    end
    lines[#lines + 1] = { text = text, ends = effect.lapse, sheet = { spell = effect.spell, points = effect.points } }
  end
  return lines
end

-- Stops the fight at a spell that is not in the table, and of which too little is said.
---@param spell Spell
local function reject_unknown(spell)
  local hint = ""
  if spell.resembles then
    local points = tonumber(spell.name:sub(#spell.resembles + 1))
    if points then
      local message = "with other stats, give the points after the colon, as in 'spell %s: points %s'"
      fight.mistake(spell, message:format(spell.resembles, points), "missing_stat")
    end
    hint = ("; or did you mean '%s'?"):format(spell.resembles)
  end
  local message = "say whether %s is spirit, rune or sorcery, as in 'spell %s: spirit, points 2'%s"
  fight.mistake(spell, message:format(spell.name, spell.name, hint), "missing_stat")
end

-- A fight may have described a spell of its own before the table had one of that name. If a line gives the kind or the
-- MP, and they or its being an attack are not as the table has them, it is still the fight's own.
---@param spell Spell
---@param fighter Fighter
---@param written table
local function disown_if_different(spell, fighter, written)
  local listed = rules.tables.spells[spell.table_name or false]
  local is_described = written.spirit or written.rune or written.sorcery or written.mp
  if not (listed and is_described and listed.gives_way) then
    return
  end
  -- No such fight can have given these stats, which came with the table's spells.
  local is_newer = written.known_at or written.casting_skill or written.least_rune_points or written.stated_damage
  local differs = (written.attack or false) ~= (listed.attack or false) and not is_newer
  for _, kind in ipairs(KINDS) do
    differs = differs or (written[kind] and not listed[kind])
  end
  if listed.rune and not written.rune then
    differs = true
  elseif written.mp and listed.mp and written.mp ~= listed.mp then
    differs = true
  end
  if differs then
    for key in pairs(listed) do
      spell[key] = written[key] or nil
    end
    if listed.effect and not (written.effect or written.stated_damage) then
      local words = "effect " .. listed.effect
      if listed.attack and not written.attack then
        words = "attack, " .. words
      end
      local note = "has a %s that is not the table's, so it has no effect unless its line adds '%s'"
      fight.note(note:format(spell.name, words), fighter)
    end
    spell.table_name = nil
  end
end

-- A spell is of one kind. What a fight says of that replaces what the table says.
---@param spell Spell
---@param fighter Fighter
---@param written table
local function apply_written_stats(spell, fighter, written)
  local said, known
  for _, kind in ipairs(KINDS) do
    if said and written[kind] then
      fight.mistake(spell, ("%s cannot be both %s and %s"):format(spell.name, said, kind))
    elseif written[kind] then
      said = kind
    end
    if spell[kind] then
      known = kind
    end
  end
  spell.is_undefined = spell.known_elsewhere and not (known or spell.mp)
  if spell.is_undefined then
    return fight.undefined("spell", spell.name, fighter)
  elseif not (known or spell.mp) then
    reject_unknown(spell)
  end
  spell.spirit, spell.rune, spell.sorcery = nil, nil, nil
  spell[said or known or "spirit"] = true

  -- With stats after it, the number in 'spell Fireblade 4: spirit' is part of the name.
  local numbered = tonumber(spell.name:sub(-1)) and not (spell.mp or spell.known_at or spell.undeclared)
  if numbered and spell.spirit and written.spirit then
    local note = "'%s' is the spell's whole name, and it takes 1 MP; give its points after the colon, as in 'points 2'"
    fight.note(note:format(spell.name), fighter)
  end
end

-- A spell that is no attack is cast on oneself, unless a target is named.
---@param act Act
---@return Fighter?
local function default_target(act)
  if not act.spell.attack then
    return act.actor
  end
end

---@type Ruleset
return {
  include = { "common/character" },

  stats = {
    spell = {
      spirit = {
        help = "It is spirit magic, as a spell is if it has MP and no other kind.",
        type = "flag",
        describes = true,
      },
      rune = { help = "It is Rune magic.", type = "flag", describes = true },
      sorcery = { help = "It is sorcery.", type = "flag", describes = true },
      mp = { says = "MP", help = "Its magic points, unless it is cast with a number of points.", describes = true },
      attack = { help = "It is an attack on its target.", type = "flag" },
      effect = { help = "What it does, from the ruleset's table of effects.", type = "text" },
    },
  },

  tables = {
    spells = {
      Befuddle = { spirit = true, mp = 2, attack = true },
      Bladesharp = { spirit = true },
      Coordination = { spirit = true, mp = 2, effect = "Coordination" },
      Demoralize = { spirit = true, mp = 2, attack = true },
      Disruption = { spirit = true, mp = 1, attack = true },
      Heal = { spirit = true },
      Mobility = { spirit = true, mp = 1, effect = "Mobility" },
      Protection = { spirit = true },
      Slow = { spirit = true, mp = 1, attack = true, effect = "Slow" },
      Shield = { rune = true },
      ["Sword Trance"] = { rune = true },
    },
    -- Each has `rounds` if it lasts, and its parts, or functions of its own.
    effects = {},
  },

  procedures = {
    take_effect = {
      help = "Puts a spell that has landed into effect. A second casting renews the first.",
      arguments = "act",
      run = function(act)
        local spell, target = act.spell, act.target
        local effect = effects.of(spell)
        if not effect and spell.effect then
          return fight.undefined("spell effect", spell.effect, act.actor)
        elseif not effect then
          target.unmodelled_spells = target.unmodelled_spells or {}
          target.unmodelled_spells[spell.name] = true
          return fight.not_modelled(spell.name, "cast", act.actor)
        elseif effect.rounds and target.out then
          fight.note(("is out of the fight, so %s does not take"):format(spell.name), target)
        elseif effect.rounds then
          effects.begin(target, spell, act.points, nil, act)
        end
        if effect.begins then
          effect.begins(act)
        end
      end,
    },
  },

  costs = {
    duration = function(act)
      return (act.lasts or rules.tables.effects[act.effect].rounds * options.round_length) + (act.idle or 0)
    end,
  },

  actions = {
    cast = {
      help = "Casts a spell, which may take more than one round.",
      says = "cast <spell> [<points:1-1000>] [on <target>] [boost <boost>]",
      overflow = "carry",
      cost = {},
      -- `act.mp` is all the magic points that go into the casting.
      prepare = function(act)
        local spell = act.spell --[[@as Spell]]
        if spell.is_undefined then
          return spell.name .. " is not defined by these rules", "undefined"
        elseif spell.known_at and not spell.rune and (act.points or 0) > spell.known_at then
          return ("knows %s only at %d"):format(spell.name, spell.known_at)
        end
        act.points = act.points or spell.known_at
        if not spell.rune and (act.points or math.huge) < (spell.mp or 0) then
          return ("%s takes at least %d MP"):format(spell.name, spell.mp)
        end
        if spell.rune and (act.points or math.huge) < (spell.least_rune_points or 1) then
          return ("%s takes %d Rune points"):format(spell.name, spell.least_rune_points)
        end
        act.mp = effects.magic_points(spell, act.points, act.boost)
        act.hostile = spell.attack
        act.target = act.target or default_target(act)
      end,
      lands = function(act)
        rules.procedures.take_effect(act)
      end,
    },
    lapse = {
      help = "The time until a spell's effect ends.",
      quiet = true,
      cost = { "duration" },
      lanes = {},
      overflow = "carry",
      phase = "end",
      lands = function(act)
        effects.wear_off(act.actor, act.effect)
      end,
    },
  },

  status = {
    effects = list_effects,
  },

  on = {
    spell = function(spell, fighter, written)
      disown_if_different(spell, fighter, written)
      apply_written_stats(spell, fighter, written)
    end,
    stats_set = function(spell, fighter, written, kind)
      if kind == "spell" then
        apply_written_stats(spell, fighter, written)
      end
    end,
    back_in = effects.resume,
  },

  help = {
    duration = "The time that an effect lasts.",
    ["status.effects"] = "The spells that are on him.",
    ["tables.effects"] = "What each spell does, by its `effect`.",
    spells = "The stats of the spells that a fight need not describe.",
  },
}
