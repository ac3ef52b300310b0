-- Puts the parts of spells to work. The spells themselves are in magic/spirit-spells and magic/rune-spells.

local check = require("magic/check")
local condition = require("blows/condition")
local effects = require("common/effects")
local harm = require("blows/harm")
local instant = require("magic/instant")
local lasting = require("magic/lasting")
local parts = require("magic/parts")
local recover = require("blows/recover")
local resisting = require("magic/resisting")
local rolls = require("common/rolls")
local stats = require("magic/raised-stats")

---@param act Act
local function take_effect(act)
  local effect = effects.parts_of(effects.of(act.spell))
  local least = act.spell.least_rune_points or 1
  if act.spell.rune and (act.points or least) > least and not parts.go_by_points(effect) then
    if effect.once or effect.gives then
      fight.not_modelled(("the further Rune points in %s"):format(act.spell.name), "spent", act.actor)
    end
  end
  parent.procedures.take_effect(act)
  if act.spell.stated_effect and effect.once then
    instant.begin(act)
  end
  if act.spell.rune then
    instant.lengthen(act.actor)
  end
end

---@param fighter Fighter
---@param active ActiveEffect
local function after_start(fighter, active)
  if active.hp_gained or active.gives.unflinching then
    harm.reconsider(fighter)
  end
  if active.ends_on then
    fight.scene().has_fragile_spells = true
  end
end

-- Without the spell, the wounds that he has may be too much for him.
---@param fighter Fighter
---@param active ActiveEffect
local function stop(fighter, active)
  if active.changes then
    stats.lower(fighter, active)
  end
  if not active.is_renewed and (active.changes or (active.gives and active.gives.unflinching)) then
    harm.reconsider(fighter)
  end
end

-- A spell for one blow or shot goes with it, hit or miss.
---@param blow Act
local function use_up(blow)
  local used = {}
  for name, effect in pairs(blow.actor.effects) do
    if effect.used_by and (blow.action == "shoot") == (effect.used_by == "shot") then
      used[#used + 1] = name
    end
  end
  for _, name in ipairs(used) do
    effects.cancel(blow.actor, name, "used up")
  end
end

---@param fighter Fighter
local function shake_off(fighter)
  if fighter.attacked_in_round == fight.round() or fighter.this_round.provoked_by_spell then
    lasting.end_on(fighter, "a round in which he is attacked")
  end
  if fighter.int and fight.rolling() then
    lasting.end_on(fighter, "a roll over INT x 5", function(effect)
      return not rolls.times(fighter, "int", 5, ("to stay under %s, which a higher roll ends"):format(effect.spell))
    end)
  end
end

---@type Ruleset
return {
  include = { "magic/words", "magic/spirit-spells", "magic/rune-spells", "magic/chances", "magic/stated" },

  checks = { effects = check.effects },

  procedures = {
    take_effect = take_effect,
    start_spell_effect = {
      help = "Works out the parts of a lasting spell. False if it does not take.",
      arguments = "fighter, active, effect, act",
      gives_way = true,
      run = lasting.start,
    },
    spell_effect_started = {
      help = "Follows up a spell that is now on him.",
      arguments = "fighter, active",
      gives_way = true,
      run = after_start,
    },
    stop_spell_effect = {
      help = "Undoes the parts of a spell that has just ended.",
      arguments = "fighter, active",
      gives_way = true,
      run = stop,
    },
    work_instant_effect = {
      help = "Works the parts of a casting that work at once.",
      arguments = "act, once",
      gives_way = true,
      run = instant.work,
    },
  },

  costs = {
    reflecting = function()
      return 1, "reflection"
    end,
  },

  actions = {
    cast = {
      forbids = { heals_nowhere = recover.forbid_missing },
      -- One who is in shock can still heal himself.
      while_out = function(act)
        local once = effects.parts_of(effects.of(act.spell)).once
        local is_in_shock = act.actor.out_by_wounds and condition.of(act.actor) == "in shock"
        return is_in_shock and once and once.heals and (act.target or act.actor) == act.actor
      end,
    },
    reflect_spell = {
      help = "A spell that has been resisted and reflected comes back on its caster, who must resist his own POW.",
      describe = function(act)
        return ("reflect %s on %s"):format(act.spell.name, act.target.name)
      end,
      hostile = true,
      involuntary = true,
      cost = { "reflecting" },
      lanes = {},
      overflow = "allow",
      attempt = function(act)
        return resisting.overcome(act, act.target)
      end,
      lands = function(act)
        rules.procedures.take_effect(act)
      end,
    },
  },

  on = {
    landed = function(act)
      if act.actor.effects and rules.actions[act.action].blow then
        parts.each(act.actor, "never_misses", act.weapon, act, function(_, effect)
          fight.note(("hits on anything under 96, by %s"):format(effect.spell), act.actor)
        end)
        use_up(act)
      end
    end,
    damaged = function(fighter)
      if fighter.effects then
        lasting.end_on(fighter, "a wound")
      end
    end,
    round_end = function()
      if fight.scene().has_fragile_spells then
        for _, fighter in ipairs(fight.fighters()) do
          if fighter.effects then
            shake_off(fighter)
          end
        end
      end
    end,
  },

  help = {
    reflecting = "1 SR for a spell to come back.",
    heals_nowhere = "Healing cannot name a location that its target lacks.",
  },
}
