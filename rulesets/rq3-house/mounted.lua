-- Mounted combat. A rider's skills are no better than his Ride, but he strikes sooner and higher at
-- those on foot. His mount need be a fighter only if its speed, its size or its safety matters.

local arms = require("common/arms")
local blow = require("rq3-house/blow")
local plan = require("common/plan")

---@param act Act
---@return boolean?
local function is_from_above(act)
  return act.action == "attack" and act.actor.mounted and not (act.target.mounted or act.target.rider)
end

---@type Modifier
local function cap_at_ride(fighter)
  if fighter.mounted and fighter.ride then
    chance.cap(fighter.ride, "Ride")
  end
end

---@param fighter Fighter
local function note_if_no_ride(fighter)
  if fighter.mounted and not fighter.ride then
    fight.note("may attack, parry and dodge at no more than Ride, but the fight gives no Ride", fighter)
  end
end

---@type Ban
local function galloping(act)
  local rider = act.actor
  if act.action ~= "shoot" or not rider.mounted then
    return
  elseif plan.find(rider, "run") or (rider.steed and plan.find(rider.steed, "run")) then
    return "cannot shoot from a running mount"
  end
end

-- A shield or an off-hand weapon guards the left, a two-handed one both sides, and any other the right.
---@param rider Fighter
---@param attack Act?
---@return string?
local function on_the_wrong_side(rider, attack)
  if not (attack and attack.flank) or attack.target == rider then
    return
  end
  local weapon = arms.parrying(rider)
  if not weapon or weapon.two_handed then
    return
  end
  local guarded = "right"
  if weapon.shield or weapon.offhand then
    guarded = "left"
  end
  if guarded ~= attack.flank then
    return ("%s guards the mount's %s"):format(weapon.name, guarded)
  end
end

---@param act Act
local function note_mounted_blow(act)
  local rider = act.actor
  if rules.procedures.location_bonus(act) > 0 then
    fight.note("adds 1 to the hit location roll, striking from above", rider)
  end
end

---@type Ruleset
return {
  include = { "common/riding" },

  procedures = {
    speed = function(fighter)
      return parent.procedures.speed(fighter.steed or fighter)
    end,
    location_bonus = {
      help = "What a blow adds to its roll on the hit location table.",
      run = function(act)
        if is_from_above(act) then
          return 1
        end
        return 0
      end,
    },
  },

  happenings = {
    mounts = {
      happens = function(what)
        parent.happenings.mounts.happens(what)
        note_if_no_ride(what.actor)
      end,
    },
  },

  actions = {
    attack = {
      clauses = { flank = "on the <flank:left|right>" },
      extra = {
        from_above = function(act)
          if is_from_above(act) and blow.is_first(act) then
            return -1, "mounted"
          end
        end,
      },
    },
    shoot = { forbids = { galloping = galloping } },
  },

  defences = {
    parry = {
      -- A rider parries for a mount that has declared no parry of its own.
      by = function(target)
        if target.rider and not plan.find(target, "parry") then
          return target.rider
        end
        return target
      end,
      closed = { wrong_side = on_the_wrong_side },
    },
  },

  chances = {
    attack = {
      modifiers = {
        mounted = function(fighter, act)
          cap_at_ride(fighter, act)
          if fighter.mounted and act.action == "attack" and act.weapon.two_handed and not act.weapon.impaling then
            chance.divide(2, "two-handed in the saddle")
          end
        end,
      },
    },
    parry = { modifiers = { mounted = cap_at_ride } },
    dodge = {
      modifiers = {
        mounted = function(fighter, act)
          cap_at_ride(fighter, act)
          if fighter.mounted then
            chance.divide(2, "mounted")
          end
        end,
      },
    },
  },

  on = {
    ready = note_if_no_ride,
    accepted = function(act)
      if act.action == "run" and act.actor.rider then
        plan.cancel(act.actor.rider, galloping)
      end
    end,
    landed = function(act)
      if act.actor.mounted and fight.watched() then
        note_mounted_blow(act)
      end
    end,
  },
}
