-- Spells, when dice are rolled: casting, magic points, resistance, and six effects on blows.

local damage = require("blows/damage")
local moment = require("blows/moment")
local needs = require("blows/needs")
local points = require("blows/magic-points")
local recover = require("blows/recover")
local rolls = require("common/rolls")

local SPIRIT_ROUNDS, RUNE_ROUNDS = 10, 75

---@type Ban
local function forbid_overspending(act)
  if not fight.rolling() then
    return
  end
  local caster = act.actor
  local mp = (points.full_mp(caster) or needs.stop(caster, "POW, to cast spells")) - (caster.mp_spent or 0)
  local rune_points = (caster.full_rune_points or math.maxinteger) - (caster.rune_points_spent or 0)
  for _, other in ipairs(caster.plan) do
    if other.action == "cast" and not other.landed then
      mp, rune_points = mp - other.mp, rune_points - points.rune_cost(other)
    end
  end
  if mp < act.mp then
    return ("%s takes %d MP, with %d left"):format(act.spell.name, act.mp, mp)
  elseif act.spell.rune and rune_points < points.rune_cost(act) then
    return ("%s takes %d Rune points, with %d left"):format(act.spell.name, points.rune_cost(act), rune_points)
  end
end

-- The skill that the fight gives for casting a spell, if it gives one.
---@param caster Fighter
---@param spell Spell?
---@return integer?
local function casting_skill(caster, spell)
  if not spell then
    return nil
  elseif spell.casting_skill then
    return spell.casting_skill
  elseif spell.rune then
    return caster.rune_magic_skill
  elseif spell.spirit then
    return caster.spirit_magic_skill
  end
  return nil
end

-- A spell that is resisted still costs its magic points; one that is miscast does not.
---@param act Act
---@return boolean
local function roll_to_cast(act)
  local caster, name = act.actor, act.spell.name
  local percent = chance.of("cast", caster, act) or needs.stop(caster, "POW, to cast spells")
  local roll = "POW x 5%"
  if casting_skill(caster, act.spell) then
    roll = "casting skill"
  end
  local cast, level = rolls.check(caster, roll, percent, "to cast " .. name)
  if level == "fumble" then
    moment.apply(act, "fumbled", caster, act)
  end
  if cast then
    points.pay_for(act)
  end
  if not (cast and act.spell.attack) then
    return cast
  end
  local odds = rolls.resistance(
    caster.pow or needs.stop(caster, "POW, to cast spells"),
    act.target.pow or needs.stop(act.target, "POW, to resist spells")
  )
  return (rolls.check(caster, "POW against POW", odds, "to overcome " .. act.target.name))
end

---@param act Act
local function heal(act)
  local target = act.target --[[@as Fighter]]
  if not target.out or target.out_by_wounds then
    recover.heal(target, act.points or act.spell.mp or 1)
    recover.return_if_able(target)
  end
end

---@param act Act
local function disrupt(act)
  local total = dice.roll(3)
  if fight.watched() then
    local text = ("rolls damage for %s: %d (1D3)"):format(act.spell.name, total)
    fight.report("damage", { actor = act.actor, spell = act.spell, dice = total, total = total, text = text })
  end
  damage.deal(act, total, true)
end

---@type Modifier
local function enchanted(fighter, act)
  if fighter.effects then
    local sharpness = damage.sharpness(fighter, act.weapon)
    if sharpness then
      chance.add(5 * sharpness, "Bladesharp")
    end
    if fighter.effects.Demoralize then
      chance.divide(2, "Demoralize")
    end
  end
end

---@type Ruleset
return {
  tables = {
    spells = {
      Bladesharp = { effect = "Bladesharp" },
      Demoralize = { effect = "Demoralize" },
      Disruption = { effect = "Disruption" },
      Heal = { effect = "Heal" },
      Protection = { effect = "Protection" },
      Shield = { effect = "Shield" },
    },
    -- `armour` is for each point of the spell. With dice, an effect `on_blows` waits for
    -- all that is simultaneous with it to be rolled. Without them, it takes effect only if
    -- it lasts or `needs_no_dice`.
    effects = {
      Bladesharp = { on_blows = true, rounds = SPIRIT_ROUNDS },
      Demoralize = { on_blows = true, rounds = SPIRIT_ROUNDS },
      Disruption = { on_blows = true, begins = disrupt },
      Heal = { on_blows = true, needs_no_dice = true, begins = heal },
      Protection = { on_blows = true, rounds = SPIRIT_ROUNDS, armour = 1 },
      Shield = { on_blows = true, rounds = RUNE_ROUNDS, armour = 2 },
    },
  },

  reports = {
    healed = "Hit points that a fighter has regained.",
    returned = "His wounds no longer keep a fighter out.",
  },

  procedures = {
    take_effect = function(act)
      local effect = rules.tables.effects[act.spell.effect or false]
      if effect and effect.on_blows and fight.rolling() then
        moment.apply(act, "take_rolled_effect", act)
      elseif not (effect and effect.on_blows) or effect.rounds or effect.needs_no_dice then
        parent.procedures.take_effect(act)
      end
    end,
    take_rolled_effect = {
      help = "Puts into effect a spell that bears on blows, once all that is simultaneous with it has been rolled.",
      run = function(act)
        parent.procedures.take_effect(act)
      end,
    },
  },

  actions = {
    cast = {
      forbids = { magic_points = forbid_overspending },
      attempt = function(act)
        local earlier = parent.actions.cast.attempt
        if earlier and earlier(act) == false then
          return false
        end
        if act.failed then
          return true
        elseif fight.rolling() then
          return roll_to_cast(act)
        end
        points.pay_for(act)
        return true
      end,
    },
  },

  chances = {
    attack = { modifiers = { spells = enchanted } },
    cast = {
      help = "The chance to cast a spell.",
      skill = function(fighter, act)
        local skill = casting_skill(fighter, act and act.spell)
        if not skill and fighter.pow then
          return 5 * fighter.pow
        end
        return skill
      end,
    },
  },
}
