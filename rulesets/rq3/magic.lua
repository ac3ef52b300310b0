-- Spirit magic, divine magic and sorcery each have their own chance, from which ENC comes off. An attack spell takes
-- the place of an attack with a weapon, and each spell after a round's first takes 3 SR to make ready.
local plan = require("common/plan")
local rolls = require("common/rolls")

local DIVINE_CHANCE, READYING = 100, 3

local is_cast = plan.is("cast")

---@type ActTest
local function is_weapon_attack(other)
  return other.action == "attack" or other.action == "shoot"
end

-- A long spell is the attack of the round in which it lands.
---@type ActTest
local function is_spell_attack(other)
  return other.action == "cast" and other.spell.attack and plan.lands_this_round(other)
end

---@type Ban
local function forbid_both_attacks(act)
  local other_kind = is_spell_attack
  if act.action == "cast" then
    other_kind = is_weapon_attack
  end
  if (act.action ~= "cast" or is_spell_attack(act, act)) and plan.before(act, other_kind) then
    return "cannot attack with both a weapon and a spell in one round"
  end
end

local ONE_KIND_OF_ATTACK = { forbids = { spell_or_weapon = forbid_both_attacks } }

---@param spell Spell?
---@param caster Fighter
---@return boolean?
local function has_divine_chance(spell, caster)
  return spell and spell.rune and not (spell.casting_skill or caster.rune_magic_skill)
end

return {
  stats = {
    fighter = {
      magic_modifier = {
        says = "magic bonus",
        help = "What is added to POW x 5 for spirit magic.",
        min = -100,
        max = 100,
      },
    },
    spell = { rune = { says = { "rune", "divine" } } },
  },

  procedures = {
    casting_roll = function(act)
      if not has_divine_chance(act.spell, act.actor) then
        return parent.procedures.casting_roll(act)
      end
      local percent = chance.of("cast", act.actor, act)
      return select(2, rolls.make(act.actor, "divine magic", percent, "to cast " .. act.spell.name))
    end,
    -- A spirit spell that fails costs 1 MP, and a divine spell is gone only if it works.
    casting_price = function(act, level)
      if act.spell.sorcery then
        return parent.procedures.casting_price(act, level)
      elseif rolls.succeeds[level] then
        return parent.procedures.casting_price(act, "success")
      end
      return math.min(act.mp, 1), 0
    end,
  },

  costs = {
    ready_spell = function(act)
      if act.follows_spell or plan.before(act, is_cast) then
        return READYING, "readying"
      end
    end,
  },

  actions = {
    attack = ONE_KIND_OF_ATTACK,
    shoot = ONE_KIND_OF_ATTACK,
    cast = {
      forbids = ONE_KIND_OF_ATTACK.forbids,
      uses = function(act)
        if is_spell_attack(act, act) and not plan.before(act, is_spell_attack) then
          return "action"
        end
      end,
      cost = { "ready_spell", "dex", "magic_points" },
    },
  },

  chances = {
    cast = {
      skill = function(fighter, act)
        if has_divine_chance(act and act.spell, fighter) then
          return DIVINE_CHANCE
        end
        return parent.chances.cast.skill(fighter, act)
      end,
      modifiers = {
        enc = function(fighter)
          if (fighter.enc or 0) > 0 then
            chance.add_last(-fighter.enc, "ENC")
          end
        end,
        magic_bonus = function(fighter, act)
          local spell = act and act.spell
          local is_given = spell and (spell.casting_skill or fighter.spirit_magic_skill)
          if fighter.magic_modifier and spell and spell.spirit and not is_given then
            chance.add(fighter.magic_modifier, "magic bonus")
          end
        end,
      },
    },
  },

  card = {
    facts = {
      Chances_and_damage = function(fighter)
        local facts = parent.card.facts.Chances_and_damage(fighter) or {}
        if fighter.magic_modifier then
          table.insert(facts, { name = "magic bonus", text = ("%+d%% to POW x 5"):format(fighter.magic_modifier) })
        end
        if (fighter.enc or 0) > 0 then
          table.insert(facts, { name = "ENC", text = ("-%d%% to dodge and to cast"):format(fighter.enc) })
        end
        return facts
      end,
    },
  },

  on = {
    -- A spell that follows another still pays for being readied if it runs on into the next round.
    landed = function(act)
      local cast = act.action == "cast" and plan.waiting(act.actor, "cast")
      if cast then
        cast.follows_spell = true
      end
    end,
  },

  help = {
    ready_spell = "3 SR for each spell after a round's first.",
    spell_or_weapon = "An attack spell takes the place of an attack with a weapon.",
    enc = "-1% for each point of ENC.",
    magic_bonus = "His magic bonus, for spirit magic whose chance is not given.",
  },

  unconfirmed = {
    casting = "The chances to cast have one source. The times of divine magic and sorcery are from memory.",
    attack_spells = "That an attack spell replaces a weapon's attack, and pits MP against MP, is from memory.",
    spell_effects = "Spells do what they do in RQ:G. Coordination, Mobility and Slow are not modelled.",
  },
}
