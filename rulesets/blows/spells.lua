-- Spells, when dice are rolled: casting, magic points, resistance, and six effects on blows.

local damage = require("blows/damage")
local harm = require("blows/harm")
local moment = require("blows/moment")
local needs = require("blows/needs")
local rolls = require("common/rolls")

local SPIRIT_ROUNDS, RUNE_ROUNDS = 10, 75

---@param fighter Fighter
---@return integer
local function magic_points_left(fighter)
  return (fighter.pow or needs.stop(fighter, "POW, to cast spells")) - (fighter.mp_spent or 0)
end

---@type Ban
local function forbid_overspending(act)
  if not fight.rolling() then
    return
  end
  local left = magic_points_left(act.actor)
  for _, other in ipairs(act.actor.plan) do
    left = left - (other.action == "cast" and not other.landed and other.mp or 0)
  end
  return left < act.mp and ("%s takes %d MP, with %d left"):format(act.spell.name, act.mp, left)
end

-- A spell that is resisted still costs its magic points; one that is miscast does not.
---@param act Act
---@return boolean
local function roll_to_cast(act)
  local caster, name = act.actor, act.spell.name
  local cast, level = rolls.check(caster, "POW x 5%", chance.of("cast", caster, act), "to cast " .. name)
  if level == "fumble" then
    moment.apply(act, "fumbled", caster, act)
  end
  if cast then
    caster.mp_spent = (caster.mp_spent or 0) + act.mp
  end
  if not (cast and act.spell.attack) then
    return cast
  end
  local odds = rolls.resistance(caster.pow, act.target.pow or needs.stop(act.target, "POW, to resist spells"))
  return (rolls.check(caster, "POW against POW", odds, "to overcome " .. act.target.name))
end

---@param act Act
local function heal(act)
  local target = act.target --[[@as Fighter]]
  if not target.out then
    local healed, location = harm.heal(target, act.points or act.spell.mp or 1)
    local text = ("regains %d HP%s"):format(healed, location and " in the " .. location or "")
    fight.report("healed", { actor = target, amount = healed, location = location, text = text })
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
    local points = damage.sharpness(fighter, act.weapon)
    if points then
      chance.add(5 * points, "Bladesharp")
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
    -- all that is simultaneous with it to be rolled. Without them, only one that lasts is kept track of.
    effects = {
      Bladesharp = { on_blows = true, rounds = SPIRIT_ROUNDS },
      Demoralize = { on_blows = true, rounds = SPIRIT_ROUNDS },
      Disruption = { on_blows = true, begins = disrupt },
      Heal = { on_blows = true, begins = heal },
      Protection = { on_blows = true, rounds = SPIRIT_ROUNDS, armour = 1 },
      Shield = { on_blows = true, rounds = RUNE_ROUNDS, armour = 2 },
    },
  },

  reports = { healed = "Hit points that a fighter has regained." },

  procedures = {
    take_effect = function(act)
      local effect = rules.tables.effects[act.spell.effect or false]
      if effect and effect.on_blows and fight.rolling() then
        moment.apply(act, "take_rolled_effect", act)
      elseif not (effect and effect.on_blows) or effect.rounds then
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
        return act.failed or not fight.rolling() or roll_to_cast(act)
      end,
    },
  },

  chances = {
    attack = { modifiers = { spells = enchanted } },
    cast = {
      help = "The chance to cast a spell.",
      skill = function(fighter)
        return fighter.pow and 5 * fighter.pow
      end,
    },
  },
}
