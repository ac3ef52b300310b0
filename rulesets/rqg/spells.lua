-- A spell lands on its spell SR + its MP SR, and only some spells may share a round.

local hold = require("rqg/hold")
local parts = require("magic/parts")
local plan = require("common/plan")

local is_cast = plan.is("cast")
local is_weapon_attack = plan.is("attack", "shoot")

-- A long spell is the attack of the round in which it lands, and of no other.
---@type ActTest
local function is_spell_attack(other)
  return other.action == "cast" and other.spell.attack and plan.lands_this_round(other)
end

---@type ActTest
local function is_rune_spell(other)
  return other.action == "cast" and other.spell.rune
end

---@type Ban
local function forbid_after_spell_attack(act)
  local cast = plan.before(act, is_spell_attack)
  if cast then
    return cast.spell.name .. " is this round's attack"
  end
end

-- A round allows attacks with weapons, or else one attack spell. Multispell allows more spells.
---@type Ban
local function has_already_attacked(act)
  if plan.before(act, is_weapon_attack) then
    return "cannot attack with both a weapon and a spell in one round"
  elseif plan.count(act, is_spell_attack) > rules.procedures.further_spells(act.actor) then
    return forbid_after_spell_attack(act)
  end
end

---@type Ban
local function forbid_second_attack(act)
  if is_spell_attack(act, act) then
    return has_already_attacked(act)
  end
end

-- A long attack spell that is sped up cannot land in a round that has had its attack.
---@type Wait
local function wait_for_next_round(act)
  if act.long_attack and has_already_attacked(act) then
    return options.round_length + 1, "one attack a round"
  end
end

---@type Ban
local function forbid_beside_rune_spell(act)
  local earlier = plan.count(act, is_cast)
  if act.spell.rune and act.cast_with and earlier == 1 then
    return
  elseif plan.before(act, is_rune_spell) or (act.spell.rune and earlier > 0) then
    return "a Rune spell rules out every other spell in its round"
  end
end

---@param spell Spell
local function check_focus(spell)
  if spell.no_focus and not spell.spirit then
    fight.mistake(spell, spell.name .. " is not spirit magic, and so has no focus to lack")
  end
end

---@type Ruleset
return {
  options = {
    ready_spell_sr = { help = "SRs to ready each spell after a round's first.", default = 0, max = 1000 },
    sorcery_adds_dex = { help = "Whether sorcery takes DEX SR as well.", default = false },
  },

  stats = {
    fighter = {
      multispell = { help = "Casts this many further spirit spells at once, which may all be attacks." },
    },
    spell = {
      no_focus = { help = "It is spirit magic, cast without its focus.", type = "flag" },
      ritual = { says = { "ritual", "enchantment" }, help = "It is a ritual or an enchantment.", type = "flag" },
    },
  },

  procedures = {
    further_spells = {
      help = "How many spirit spells a fighter may cast together with another, by Multispell.",
      arguments = "fighter",
      gives_way = true,
      run = function(fighter)
        return math.max(fighter.multispell or 0, parts.sum(fighter, "more_spells"))
      end,
    },
  },

  costs = {
    ready_spell = function(act)
      -- A spell that runs on into the next round keeps this cost.
      local carried = act.readied_in and act.readied_in < fight.round()
      if options.ready_spell_sr > 0 and not act.cast_with and (carried or plan.before(act, is_cast)) then
        return options.ready_spell_sr, "readying"
      end
    end,
    spell = function(act)
      local spell = act.spell --[[@as Spell]]
      if spell.no_focus then
        return 24, "no focus"
      elseif spell.sorcery then
        return 12, "sorcery"
      elseif spell.ritual then
        return 12, "ritual"
      elseif spell.rune then
        return 0, "Rune magic"
      end
    end,
    casting_dex = function(act)
      local spell = act.spell --[[@as Spell]]
      local is_plain_spirit_magic = spell.spirit and not (spell.no_focus or spell.ritual)
      if is_plain_spirit_magic or (spell.sorcery and options.sorcery_adds_dex) then
        return rules.costs.dex(act, 0)
      end
    end,
    -- Sorcery takes 2 SR for each magic point. Other magic takes 1 for each after the first.
    magic_points = function(act)
      if act.spell.sorcery then
        return 2 * act.mp
      end
      return math.max(act.mp - 1, 0)
    end,
  },

  actions = {
    cast = {
      clauses = { hold = hold.clause },
      chance = "cast",
      forbids = { second_attack = forbid_second_attack, rune = forbid_beside_rune_spell },
      cost = { "ready_spell", "spell", "casting_dex", "magic_points", "minimum" },
      waits = { hold = hold.wait, one_attack = wait_for_next_round },
      accepted = function(act)
        act.long_attack = act.spell.attack and not plan.lands_this_round(act)
        act.readied_in = nil
        if plan.before(act, is_cast) then
          act.readied_in = fight.round()
        end
        hold.accepted(act)
      end,
    },
    attack = { forbids = { spell_attack = forbid_after_spell_attack } },
    shoot = { forbids = { spell_attack = forbid_after_spell_attack } },
    spirit_attack = {
      help = "Attacks in spirit combat, which is settled on the last SR.",
      says = "spirit attack [<target>]",
      hostile = true,
      forbids = {
        once = function(act)
          if plan.find(act.actor, "spirit_attack") then
            return "spirit combat is settled once a round"
          end
        end,
      },
      cost = {},
      lanes = {},
      waits = {
        last = function()
          return options.round_length, "spirit combat"
        end,
      },
    },
  },

  on = {
    spell = check_focus,
    stats_set = function(spell, _, _, kind)
      if kind == "spell" then
        check_focus(spell)
      end
    end,
  },

  help = {
    casting_dex = "DEX SR, for spirit magic; for sorcery only by the option.",
    ready_spell = "The option's SRs, for each spell after a round's first.",
    spell = "12 SR for sorcery or a ritual, and 24 without a focus.",
    magic_points = "1 SR for each magic point after the first; for sorcery, 2 for each.",
    once = "Spirit combat is settled once a round.",
    hold = "The SR that he holds it for.",
    last = "Spirit combat is on the last SR.",
    one_attack = "A long attack spell does not land in a round that has had its attack.",
    rune = "A Rune spell shares its round with no other spell.",
    second_attack = "An attack spell shares its round with no other attack, but by Multispell.",
    spell_attack = "No weapon attacks after an attack spell.",
  },
}
