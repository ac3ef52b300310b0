-- Casting a spell: the roll, and the points that it costs.

local condition = require("blows/condition")
local effects = require("common/effects")
local instant = require("magic/instant")
local moment = require("blows/moment")
local needs = require("blows/needs")
local points = require("blows/magic-points")
local resisting = require("magic/resisting")
local rolls = require("common/rolls")

-- Nobody casts what he cannot pay for, and standing orders never have him faint.
---@param act Act
---@param is_order boolean?
---@return string? reason
local function cannot_pay(act, is_order)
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
  elseif mp == act.mp and mp > 0 and is_order then
    return ("%s takes his last %d MP, and he would faint"):format(act.spell.name, mp)
  elseif act.spell.rune and rune_points < points.rune_cost(act) then
    return ("%s takes %d Rune points, with %d left"):format(act.spell.name, points.rune_cost(act), rune_points)
  end
end

-- Without dice the GM may know better than the sheet.
---@type Ban
local function forbid_overspending(act)
  if fight.rolling() then
    return cannot_pay(act, act.actor.this_round.follows_orders)
  end
end

-- A conditional order to cast is passed over, and not refused, once he cannot pay.
---@param order Order
---@return boolean
local function can_pay(order)
  return not (order.spell and points.full_mp(order.actor) and cannot_pay(points.casting_for(order), true))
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

---@param act Act
---@return Level?
local function roll_to_cast(act)
  local caster, spell = act.actor, act.spell --[[@as Spell]]
  local percent = chance.of("cast", caster, act) or needs.stop(caster, "POW, to cast spells")
  local roll = "casting skill"
  if not casting_skill(caster, spell) then
    roll = "POW x 5%"
    if not spell.spirit then
      local what = "the skill of %s at %s, which is not given, so POW x 5 stands in"
      fight.not_modelled(what:format(caster.group, spell.name), "rolled", caster)
    end
  end
  local _, level = rolls.make(caster, roll, percent, "to cast " .. spell.name)
  if level == "fumble" then
    moment.apply(act, "fumbled", caster, act)
  end
  return level
end

-- A spell that is resisted costs as much as one that is not.
---@param act Act
---@return boolean
local function cast(act)
  local level = "success"
  if act.failed or (act.actor.this_round.haunted_by and not rules.procedures.act_while_haunted(act)) then
    level = "failure"
  elseif fight.rolling() then
    level = rules.procedures.casting_roll(act)
  end
  points.pay_for(act, level)
  if act.spell.rune and not (act.actor.full_rune_points or act.spell.points_used or fight.watched()) then
    local what = "the limit on the Rune points of %s, which are not given"
    fight.not_modelled(what:format(act.actor.group), "ignored", act.actor)
  end
  return rolls.succeeds[level] and resisting.gets_through(act)
end

-- Points that would add nothing are most likely meant as a boost.
---@param act Act
local function note_idle_points(act)
  if effects.parts_of(effects.of(act.spell)).least_mp and (act.points or 1) > 1 then
    fight.note(
      ("%s goes by its MP, and not its Rune points; say 'boost %d'"):format(act.spell.name, act.points),
      act.actor
    )
  end
end

---@type Ruleset
return {
  include = { "magic/layer" },

  reports = {
    healed = "Hit points that a fighter has regained.",
    returned = "His wounds no longer keep a fighter out.",
  },

  procedures = {
    -- With dice, an effect `on_blows` waits for all that is simultaneous with it to be rolled. Without them, it takes
    -- effect only if it lasts or `needs_no_dice`.
    take_effect = function(act)
      local effect = effects.of(act.spell)
      note_idle_points(act)
      if effect and effect.on_blows and fight.rolling() then
        moment.apply(act, "take_rolled_effect", act)
      elseif not (effect and effect.on_blows) or effect.rounds or effect.needs_no_dice then
        parent.procedures.take_effect(act)
      elseif effect.has_parts and effect.begins and effect.once and effect.once.damage then
        instant.ask_for_damage(act, effect.once)
      end
    end,
    casting_roll = {
      help = "With dice, rolls to cast a spell, and gives the level.",
      arguments = "act",
      gives_way = true,
      run = roll_to_cast,
    },
    casting_price = {
      help = "The magic points and the Rune points that a casting takes.",
      arguments = "act, level",
      gives_way = true,
      run = points.price,
    },
    resisting_power = {
      help = "What a fighter casts against or resists with, and its name.",
      arguments = "fighter, act",
      gives_way = true,
      run = resisting.power_of,
    },
    faint_if_drained = {
      help = "Puts out a fighter who has just spent his last magic point.",
      arguments = "fighter",
      gives_way = true,
      run = condition.worsen,
    },
    take_rolled_effect = {
      help = "Puts into effect a spell that bears on blows, once all that is simultaneous with it has been rolled.",
      arguments = "act",
      run = function(act)
        parent.procedures.take_effect(act)
      end,
    },
  },

  actions = {
    cast = {
      can_follow = can_pay,
      forbids = { magic_points = forbid_overspending },
      attempt = function(act)
        local earlier = parent.actions.cast.attempt
        if earlier and earlier(act) == false then
          return false
        end
        return cast(act)
      end,
    },
  },

  chances = {
    cast = {
      help = "The chance to cast a spell.",
      thresholds = rolls.thresholds,
      skill = function(fighter, act)
        local skill = casting_skill(fighter, act and act.spell)
        if not skill and fighter.pow then
          return 5 * fighter.pow
        end
        return skill
      end,
    },
  },

  on = {
    landed = function(act)
      if act.action == "cast" and points.is_drained(act.actor) then
        moment.apply(act, "faint_if_drained", act.actor)
      end
    end,
  },

  help = { magic_points = "With dice, nobody casts what he cannot pay for." },
}
