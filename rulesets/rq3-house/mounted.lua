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

---@param act Act
---@return boolean?
local function has_mount_behind_it(act)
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
  local runs = rider.mounted and (plan.find(rider, "run") or rider.steed and plan.find(rider.steed, "run"))
  return act.action == "shoot" and runs and "cannot shoot from a running mount"
end

-- A shield or an off-hand weapon guards the left, a two-handed one both sides, and any other the right.
---@param rider Fighter
---@param attack Act?
---@return string?
local function on_the_wrong_side(rider, attack)
  local weapon = attack and attack.target ~= rider and attack.flank and arms.parrying(rider)
  if attack and weapon and not weapon.two_handed then
    local guarded = (weapon.shield or weapon.offhand) and "left" or "right"
    return guarded ~= attack.flank and ("%s guards the mount's %s"):format(weapon.name, guarded) or nil
  end
end

---@param rider Fighter
---@param steed Fighter?
---@return string|false|nil
local function cannot_carry(rider, steed)
  return steed
    and (
      steed == rider and "nobody can ride himself"
      or steed.out and steed.name .. " is out of the fight"
      or steed.rider and ("%s already carries %s"):format(steed.name, steed.rider.name)
    )
end

-- Whether a fighter is on foot changes his own SRs, and those of any rider who attacks him.
---@param rider Fighter
---@param mounted true?
---@param steed Fighter?
local function seat(rider, mounted, steed)
  if rider.steed then
    rider.steed.rider = nil
  end
  rider.mounted, rider.steed = mounted, steed
  if steed then
    steed.rider = rider
  end
  for _, fighter in ipairs(fight.fighters()) do
    if fighter.plan[1] and (fighter == rider or fighter.mounted) then
      fight.retime(fighter, rider.name .. (mounted and " mounted" or " is on foot"))
    end
  end
end

---@param fighter Fighter
local function seat_as_written(fighter)
  if fighter.riding then
    local steed = fight.find(fighter.riding)
    local trouble = not steed and fighter.riding .. " must be declared before its rider" or cannot_carry(fighter, steed)
    if trouble then
      fight.mistake(fighter, trouble)
    end
    seat(fighter, true, steed)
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
        return is_from_above(act) and 1 or 0
      end,
    },
    damage_bonus_from = {
      help = "Whose damage bonus a blow has.",
      run = function(act)
        return has_mount_behind_it(act) and act.actor.steed or act.actor
      end,
    },
  },

  happenings = {
    mounts = {
      help = "Is now riding.",
      says = "mounts [<target>]",
      forbids = {
        impossible = function(what)
          return what.actor.mounted and "is already mounted"
            or what.actor.down and "is down"
            or cannot_carry(what.actor, what.target)
        end,
      },
      happens = function(what)
        seat(what.actor, true, what.target)
        note_if_no_ride(what.actor)
      end,
    },
    dismounts = {
      help = "Is now on foot.",
      says = "dismounts",
      forbids = {
        on_foot = function(what)
          return not what.actor.mounted and "is not mounted"
        end,
      },
      happens = function(what)
        seat(what.actor, nil, nil)
      end,
    },
    falls = {
      happens = function(what)
        if what.actor.mounted then
          seat(what.actor, nil, nil)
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
          return act.charging and not act.actor.mounted and "only a rider can charge"
        end,
      },
      extra = {
        from_above = function(act)
          return is_from_above(act) and blow.is_first(act) and -1, "mounted"
        end,
      },
    },
    shoot = { forbids = { galloping = galloping } },
  },

  defences = {
    parry = {
      by = function(target)
        return not plan.find(target, "parry") and target.rider or target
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
      return fighter.steed and "mounted on " .. fighter.steed.name
        or fighter.rider and "carries " .. fighter.rider.name
        or parent.status.mounted(fighter)
    end,
  },

  on = {
    join = seat_as_written,
    stats_set = function(_, fighter, written, kind)
      if kind == "fighter" and (written.riding ~= nil or written.mounted == false) then
        seat(fighter, nil, nil)
      end
      if kind == "fighter" and written.riding then
        seat_as_written(fighter)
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
        if rules.procedures.location_bonus(act) > 0 then
          fight.note("adds 1 to the hit location roll, striking from above", act.actor)
        end
        if has_mount_behind_it(act) then
          local steed = act.actor.steed
          fight.note(("charges, with %s's damage bonus"):format(steed and steed.name or "the mount"), act.actor)
        end
      end
    end,
    out = function(fighter)
      local rider = fighter.rider or fighter.steed and fighter
      if rider then
        seat(rider, nil, nil)
      end
    end,
  },
}
