-- Mounted combat. A rider's skills are no better than his Ride, he strikes high at those on foot, and his charge lands
-- as he arrives.

local mounts = require("common/mounts")

---@type Modifier
local function cap_at_ride(fighter)
  if not (fighter.mounted and fighter.ride and options.ride_cap) then
    return
  end
  -- A script's own stat of that name is its own business.
  if rules.stats.fighter.ride.help == parent.stats.fighter.ride.help then
    chance.cap(fighter.ride, "Ride")
  end
end

-- When a rider's last move ends, or his mount's, and how far they go.
---@param rider Fighter
---@return integer? sr, number metres
local function arrival(rider)
  local sr, metres = nil, 0
  for _, mover in ipairs({ rider, mounts.steed_of(rider) }) do
    for _, act in ipairs(mover.plan) do
      if act.action == "move" then
        sr, metres = math.max(sr or 0, fight.when(act) or 0), metres + act.metres
      end
    end
  end
  return sr, metres
end

---@param act Act
---@return boolean?
local function is_charge(act)
  return act.charging and act.actor.mounted and rules.actions.attack.clauses.mounted_charge ~= nil
end

---@type Wait
local function wait_to_arrive(act)
  local sr = act.charging and is_charge(act) and arrival(act.actor)
  if not sr then
    return
  elseif options.charge_timing == "on_arrival" or options.movement == "additive" then
    return sr, "waiting to arrive"
  end
  for _, name in ipairs(rules.actions.attack.cost) do
    sr = sr + (rules.costs[name](act, sr) or 0)
  end
  return sr, "after arriving"
end

-- A charge with no move in its round is taken to have had its run already.
---@param act Act
local function settle_charge(act)
  local _, metres = arrival(act.actor)
  act.charge_is_too_short = metres > 0 and metres < options.charge_metres
  if act.charge_is_too_short then
    fight.note(("has come only %g m of the %d that a charge needs"):format(metres, options.charge_metres), act.actor)
  end
end

---@param blow Act
---@return boolean?
local function is_from_above(blow)
  local is_swing = blow.action == "attack" and not blow.weapon.impaling
  local at_footman = blow.actor.mounted and not (blow.target.mounted or blow.target.rider)
  return blow.from_above or (at_footman and is_swing and options.rider_strikes_high)
end

---@type Ruleset
return {
  gives_way = true,
  include = { "common/riding" },

  options = {
    charge_timing = {
      help = "A charge lands as he arrives, if that is after his melee SR; or a melee SR after he arrives.",
      choices = { "on_arrival", "after_arrival" },
      default = "on_arrival",
    },
    charge_metres = { help = "The run that a charge needs, to have the mount's damage bonus.", default = 20 },
    ride_cap = {
      help = "Whether a rider attacks and parries at no more than Ride.",
      default = true,
      in_format_1 = false,
    },
    rider_strikes_high = {
      help = "Whether a rider's swing at someone on foot is a blow from above.",
      default = true,
      in_format_1 = false,
    },
  },

  stats = {
    fighter = { is_war_trained = { says = "war-trained", help = "It fights while it is ridden.", type = "flag" } },
  },

  procedures = {
    damage_bonus = function(fighter, blow)
      if blow.charging and fighter == blow.actor then
        fighter = rules.procedures.damage_bonus_from(blow) or fighter
      end
      return parent.procedures.damage_bonus(fighter, blow)
    end,
    hit_location = function(blow, plus)
      if blow.actor.mounted or blow.from_above then
        blow.strikes_from_above = is_from_above(blow)
      end
      return parent.procedures.hit_location(blow, plus)
    end,
  },

  actions = {
    run = {
      help = "The same as 'move'.",
      says = "run <metres:1-10000 by halves>",
      accepted = function(act)
        fight.declare(act.actor, "move", { metres = act.metres })
      end,
    },
    attack = {
      -- Under a key of its own, the word gives way to a script that had it first.
      clauses = { charging = false, mounted_charge = "charging", from_above = "from above" },
      forbids = {
        on_foot = function(act)
          if rules.actions.attack.clauses.mounted_charge then
            return parent.actions.attack.forbids.on_foot(act)
          end
        end,
        not_war_trained = function(act)
          if act.actor.rider and mounts.rider_of(act.actor) and not act.actor.is_war_trained then
            return "only a war-trained mount attacks while it is ridden"
          end
        end,
      },
      waits = { charge_arrives = wait_to_arrive },
      attempt = function(act)
        if act.charging and is_charge(act) then
          settle_charge(act)
        end
      end,
    },
  },

  chances = { attack = { modifiers = { ride_cap = cap_at_ride } }, parry = { modifiers = { ride_cap = cap_at_ride } } },

  on = {
    accepted = function(act)
      if act.action == "move" and mounts.rider_of(act.actor) then
        fight.retime(act.actor.rider, act.actor.name .. " moves")
      end
    end,
  },

  help = {
    not_war_trained = "A mount that is ridden attacks only if it is war-trained.",
    ride_cap = "A rider's chance is no more than his Ride.",
    charge_arrives = "A charge lands no sooner than he arrives.",
  },
}
