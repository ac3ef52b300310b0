-- Spells, as both editions see them: what is put into one, and effects that last for a time.

local KINDS = { "spirit", "rune", "sorcery" }

---@param fighter Fighter
---@param name string
local function end_effect(fighter, name)
  local spell = fighter.effects[name].spell
  fighter.effects[name] = nil
  fight.note(spell .. " wears off", fighter)
  fight.retime(fighter, spell .. " wore off")
end

-- A spell that always takes the same magic points is known by its name alone.
---@type Status
local function list_effects(fighter)
  local lines = {}
  for _, effect in pairs(not fighter.out and fighter.effects or {}) do
    local usual = (rules.tables.spells[effect.spell] or {}).mp
    local text = effect.points == usual and effect.spell or effect.spell .. " " .. effect.points
    lines[#lines + 1] = { text = text, ends = effect.lapse }
  end
  return lines
end

---@type Ruleset
return {
  stats = {
    spell = {
      spirit = { help = "It is spirit magic, as a spell is if it has MP and no other kind.", type = "flag" },
      rune = { help = "It is Rune magic.", type = "flag" },
      sorcery = { help = "It is sorcery.", type = "flag" },
      mp = { says = "MP", help = "Its magic points, unless it is cast with a number of points." },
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
    -- Each has `rounds` if it lasts, and `begins` if something happens as it lands.
    effects = {},
  },

  procedures = {
    take_effect = {
      help = "Puts a spell that has landed into effect. A second casting renews the first.",
      run = function(act)
        local spell, target = act.spell, act.target
        local effect = spell.effect and rules.tables.effects[spell.effect]
        if not effect then
          return spell.effect and fight.undefined("spell effect", spell.effect, act.actor)
        end
        if effect.rounds and not target.out then
          target.effects = target.effects or {}
          local earlier = target.effects[spell.effect]
          if earlier then
            fight.cancel(earlier.lapse, "renewed")
          end
          local lapse = fight.insert(target, "lapse", { effect = spell.effect })
          local points = act.points or spell.mp or 1
          target.effects[spell.effect] = { spell = spell.name, points = points, lapse = lapse }
          fight.retime(target, spell.name)
        end
        if effect.begins then
          effect.begins(act)
        end
      end,
    },
  },

  costs = {
    duration = function(act)
      return rules.tables.effects[act.effect].rounds * options.round_length
    end,
  },

  actions = {
    cast = {
      help = "Casts a spell, which may take more than one round.",
      says = "cast <spell> [<points:1-1000>] [on <target>] [boost <boost>]",
      overflow = "carry",
      cost = {},
      -- Sets `mp`: all the magic points that go into the casting. A Rune spell's points are not MP.
      prepare = function(act)
        local spell = act.spell --[[@as Spell]]
        local mp = spell.rune and (spell.mp or 0) or act.points or spell.mp or 1
        if mp < (spell.mp or 0) then
          return ("%s takes at least %d MP"):format(spell.name, spell.mp)
        end
        act.mp = mp + (act.boost or 0)
        act.hostile = spell.attack
        act.target = act.target or not spell.attack and act.actor or nil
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
        end_effect(act.actor, act.effect)
      end,
    },
  },

  status = {
    effects = list_effects,
  },

  on = {
    -- What a fight says of a spell's kind replaces what the table says.
    spell = function(spell, _, written)
      local said, known
      for _, kind in ipairs(KINDS) do
        if said and written[kind] then
          fight.mistake(spell, ("%s cannot be both %s and %s"):format(spell.name, said, kind))
        end
        said, known = written[kind] and kind or said, spell[kind] and kind or known
      end
      if not (known or spell.mp) then
        local hint = spell.resembles and "; or did you mean '" .. spell.resembles .. "'?" or ""
        fight.mistake(spell, ("say whether %s is spirit, rune or sorcery%s"):format(spell.name, hint))
      end
      for _, kind in ipairs(KINDS) do
        spell[kind] = kind == (said or known or "spirit") or nil
      end
    end,
  },
}
