-- The conditions that a standing order may have, as in "flee at half hit points".

local effects = require("common/effects")
local fleeing = require("blows/fleeing")
local harm = require("blows/harm")
local mounts = require("common/mounts")
local plan = require("common/plan")
local points = require("blows/magic-points")
local resisting = require("magic/resisting")
local targets = require("blows/targets")

-- The share of his hit points that he has left, where they are known. It is 1 for one who is unhurt.
---@param fighter Fighter
---@return number
local function health(fighter)
  if not fighter.hp then
    return 1
  end
  return (fighter.hp - (fighter.damage or 0)) / fighter.hp
end

-- Whose wounds a condition is about: in "cast Heal on Asta if wounded" it is Asta's, and otherwise his own.
---@param order Order
---@return Fighter
local function patient(order)
  if order.target and not fight.are_foes(order.actor, order.target) then
    return order.target
  end
  return order.actor
end

---@param fighter Fighter
---@param spell Spell
---@return boolean
local function has_spell_up(fighter, spell)
  if effects.of(spell) then
    return (fighter.effects or {})[effects.name_of(spell)] ~= nil
  end
  -- Of one that is not modelled, all that is known is that it was cast.
  return (fighter.unmodelled_spells or {})[spell.name] ~= nil
end

---@param order Order
---@return boolean
local function is_up(order)
  local caster, spell = order.actor, order.spell
  if not spell then
    fight.mistake({}, ("'it is up' goes with a spell; for '%s', say 'under' and a spell's name"):format(order.action))
  end
  local casting = plan.waiting(caster, "cast")
  local target = order.target or caster
  if spell.attack and (order.target_group or not order.target) then
    target = caster.targeting_foe
  end
  return (casting and casting.spell == spell) or (target and not target.out and has_spell_up(target, spell))
end

-- A foe has struck at him in melee, is still in the fight, and has struck at nobody else since.
---@param order Order
---@return boolean
local function is_closed_with(order)
  if not order.actor.engaged_by then
    return false
  end
  for _, foe in ipairs(fight.foes(order.actor)) do
    if foe.targeting_last_struck == order.actor then
      return true
    end
  end
  return false
end

---@param a Fighter
---@param b Fighter
---@return boolean
local function is_worse(a, b)
  if health(a) == health(b) then
    return (dice.tie_break(a) or 0) < (dice.tie_break(b) or 0)
  end
  return health(a) < health(b)
end

-- Healing may bring back one who is out, but does nothing for one whose own magic stops it.
---@param order Order
---@param friend Fighter
---@return any
local function can_help(order, friend)
  if friend.out and not (friend.out_by_wounds and not friend.injury_record.dead) then
    return false
  elseif not (order.spell and friend.effects) then
    return true
  end
  local casting = points.casting_for(order)
  casting.target = friend
  return not resisting.is_too_weak(casting)
end

---@param order Order
---@return boolean
local function aim_at_worst_hurt(order)
  local is_hostile = targets.is_hostile(order.action, order.spell)
  local choices, worst = fight.side(order.actor), nil
  if is_hostile then
    choices = targets.candidates(order)
  end
  for _, other in ipairs(choices) do
    if harm.worst_wound(other) and (is_hostile or can_help(order, other)) and (not worst or is_worse(other, worst)) then
      worst = other
    end
  end
  order.target = worst or order.target
  return worst ~= nil
end

-- How many of some fighters are still in, and how many there are in all. A rider and his mount are one.
---@param fighters Fighter[]
---@return integer, integer
local function count(fighters)
  local standing, all = 0, 0
  for _, fighter in ipairs(fighters) do
    if not mounts.rider_of(fighter) then
      all = all + 1
      if not fighter.out then
        standing = standing + 1
      end
    end
  end
  return standing, all
end

---@type Ruleset
return {
  gives_way = true,

  order_conditions = {
    in_round = {
      help = "It is that round.",
      says = { "in the first round", "in round <round:1-10000>" },
      holds = function(_, given)
        return fight.round() == (given.round or 1)
      end,
    },
    from_round = {
      help = "It is that round, or a later one.",
      says = { "after the first round", "from round <round:1-10000>" },
      holds = function(_, given)
        return fight.round() >= (given.round or 2)
      end,
    },
    up = {
      help = "The spell that he is to cast is already on its target, or he is still casting it.",
      says = { "it is up", "it's up", "up" },
      holds = is_up,
    },
    under = {
      help = "That spell is on him.",
      says = "under <spell>",
      holds = function(order, given)
        return given.spell and has_spell_up(order.actor, given.spell)
      end,
    },
    closed_with = {
      help = "A foe has struck at him in melee, and has not gone out or turned to someone else.",
      says = { "closed with", "engaged" },
      holds = is_closed_with,
    },
    wounded = {
      help = "He has lost any hit points; or the friend has, if the order names one.",
      says = { "wounded", "hurt" },
      holds = function(order)
        return (patient(order).damage or 0) > 0
      end,
    },
    half_hit_points = {
      help = "He has half his hit points left, or fewer.",
      says = { "at half hit points", "at half HP" },
      holds = function(order)
        return health(patient(order)) <= 0.5
      end,
    },
    hit_points = {
      help = "He has that many hit points left, or fewer.",
      says = { "at <left:1-10000> hit points", "at <left:1-10000> HP" },
      holds = function(order, given)
        local fighter = patient(order)
        return fighter.hp and fighter.hp - (fighter.damage or 0) <= given.left
      end,
    },
    share_of_hit_points = {
      help = "He has that share of his hit points left, or less.",
      says = { "at <percent:1-100> percent hit points", "at <percent:1-100> percent HP" },
      holds = function(order, given)
        return health(patient(order)) <= given.percent / 100
      end,
    },
    worst_hurt = {
      help = "A friend has a wound, or for an attack a foe has. The one with the least share of his HP is the target.",
      says = {
        "on whoever is worst hurt",
        "on the worst hurt",
        "to whoever is worst hurt",
        "to the worst hurt",
        "whoever is worst hurt",
        "the worst hurt",
      },
      holds = aim_at_worst_hurt,
    },
    half_side_down = {
      help = "Half of his side, or more, is out of the fight.",
      says = { "half the side is down", "half the side is out", "half the party is down" },
      holds = function(order)
        local standing, all = count(fight.side(order.actor))
        return 2 * standing <= all
      end,
    },
    alone = {
      help = "Nobody else of his side is in the fight.",
      says = "alone",
      holds = function(order)
        return count(fight.side(order.actor)) == 1
      end,
    },
    outnumbered = {
      help = "More foes than friends are in the fight, counting himself as a friend.",
      says = "outnumbered",
      holds = function(order)
        return count(fight.foes(order.actor)) > count(fight.side(order.actor))
      end,
    },
    fighter_out = {
      help = "That fighter is out of the fight; or all of that group.",
      says = "without <who:fighter>",
      holds = function(_, given)
        return given.who and given.who.out
      end,
    },
  },

  actions = {
    yield = {
      help = "Gives up, and is out of the fight at once.",
      says = { "yield", "surrender" },
      replaces_orders = true,
      accepted = function(act)
        fleeing.leave(act.actor, "yields")
      end,
    },
  },
}
