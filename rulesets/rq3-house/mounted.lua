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

-- A charge with a thrusting weapon has the mount's damage bonus.
---@param act Act
---@return boolean?
local function is_thrusting_charge(act)
  return act.charging and act.actor.mounted and act.weapon.impaling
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

---@param rider Fighter
---@param steed Fighter?
---@return string?
local function cannot_carry(rider, steed)
  if not steed then
    return
  elseif steed == rider then
    return "nobody can ride himself"
  elseif steed.out then
    return steed.name .. " is out of the fight"
  elseif steed.rider then
    return ("%s already carries %s"):format(steed.name, steed.rider.name)
  end
end

-- Whether a fighter is on foot changes his own SRs, and those of any rider who attacks him.
---@param rider Fighter
---@param mounted true?
---@param steed Fighter?
local function set_mount(rider, mounted, steed)
  if rider.steed then
    rider.steed.rider = nil
  end
  rider.mounted, rider.steed = mounted, steed
  if steed then
    steed.rider = rider
  end
  local reason = rider.name .. " is on foot"
  if mounted then
    reason = rider.name .. " mounted"
  end
  for _, fighter in ipairs(fight.fighters()) do
    if fighter.plan[1] and (fighter == rider or fighter.mounted) then
      fight.retime(fighter, reason)
    end
  end
end

---@param fighter Fighter
local function mount_as_written(fighter)
  if not fighter.riding then
    return
  end
  local steed = fight.find(fighter.riding)
  if not steed then
    fight.mistake(fighter, fighter.riding .. " must be declared before its rider")
  end
  local trouble = cannot_carry(fighter, steed)
  if trouble then
    fight.mistake(fighter, trouble)
  end
  set_mount(fighter, true, steed)
end

---@param act Act
local function note_mounted_blow(act)
  local rider = act.actor
  if rules.procedures.location_bonus(act) > 0 then
    fight.note("adds 1 to the hit location roll, striking from above", rider)
  end
  if is_thrusting_charge(act) and rider.steed then
    fight.note(("charges, with %s's damage bonus"):format(rider.steed.name), rider)
  elseif is_thrusting_charge(act) then
    fight.note("charges, with the mount's damage bonus", rider)
  end
end

---@type Ruleset
return {
  stats = {
    fighter = {
      ride = { help = "Ride skill, which caps a rider's attack, parry and dodge." },
      riding = { help = "The fighter, declared earlier, that he is mounted on.", type = "fighter" },
    },
  },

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
    damage_bonus_from = {
      help = "Whose damage bonus a blow has.",
      run = function(act)
        if is_thrusting_charge(act) and act.actor.steed then
          return act.actor.steed
        end
        return act.actor
      end,
    },
  },

  happenings = {
    mounts = {
      help = "Is now riding.",
      says = "mounts [<target>]",
      forbids = {
        impossible = function(what)
          if what.actor.mounted then
            return "is already mounted"
          elseif what.actor.down then
            return "is down"
          end
          return cannot_carry(what.actor, what.target)
        end,
      },
      happens = function(what)
        set_mount(what.actor, true, what.target)
        note_if_no_ride(what.actor)
      end,
    },
    dismounts = {
      help = "Is now on foot.",
      says = "dismounts",
      forbids = {
        on_foot = function(what)
          if not what.actor.mounted then
            return "is not mounted"
          end
        end,
      },
      happens = function(what)
        set_mount(what.actor, nil, nil)
      end,
    },
    falls = {
      happens = function(what)
        if what.actor.mounted then
          set_mount(what.actor, nil, nil)
        end
        parent.happenings.falls.happens(what)
        if what.actor.rider then
          fight.happen(what.actor.rider, "falls")
        end
      end,
    },
  },

  actions = {
    attack = {
      clauses = { charging = "charging", flank = "on the <flank:left|right>" },
      forbids = {
        on_foot = function(act)
          if act.charging and not act.actor.mounted then
            return "only a rider can charge"
          end
        end,
      },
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

  status = {
    mounted = function(fighter)
      if fighter.steed then
        return "mounted on " .. fighter.steed.name
      elseif fighter.rider then
        return "carries " .. fighter.rider.name
      end
      return parent.status.mounted(fighter)
    end,
  },

  on = {
    join = mount_as_written,
    stats_set = function(_, fighter, written, kind)
      if kind == "fighter" and (written.riding ~= nil or written.mounted == false) then
        set_mount(fighter, nil, nil)
      end
      if kind == "fighter" and written.riding then
        mount_as_written(fighter)
      end
    end,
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
    out = function(fighter)
      if fighter.rider then
        set_mount(fighter.rider, nil, nil)
      elseif fighter.steed then
        set_mount(fighter, nil, nil)
      end
    end,
  },
}
