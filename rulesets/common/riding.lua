-- Riders and their mounts, as both editions see them. A mount need be a fighter only if its speed, its size or its
-- safety matters.

local mounts = require("common/mounts")

-- A charge with a thrusting weapon has the mount's damage bonus.
---@param act Act
---@return boolean?
local function is_thrusting_charge(act)
  return act.charging and act.actor.mounted and act.weapon.impaling and not act.charge_is_too_short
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
  elseif mounts.rider_of(steed) then
    return ("%s already carries %s"):format(steed.name, steed.rider.name)
  end
end

-- Whether a fighter is on foot changes his own SRs, and those of any rider who attacks him.
---@param rider Fighter
---@param mounted true?
---@param steed Fighter?
local function set_mount(rider, mounted, steed)
  if mounts.steed_of(rider) then
    rider.steed.rider, rider.steed = nil, nil
  end
  rider.mounted = mounted
  if steed then
    steed.rider, rider.steed = rider, steed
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
  -- A script's own stat of that name is not a mount.
  if not (fighter.riding and rules.stats.fighter.riding.type == "fighter") then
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
local function note_charge(act)
  local rider = act.actor
  if not is_thrusting_charge(act) then
    return
  elseif mounts.steed_of(rider) then
    fight.note(("charges, with %s's damage bonus"):format(rider.steed.name), rider)
  elseif fight.rolling() then
    fight.not_modelled(("the damage bonus of %s's mount, which is no fighter"):format(rider.group), "needed", rider)
  else
    fight.note("charges, with the mount's damage bonus", rider)
  end
end

---@type Ruleset
return {
  gives_way = true,

  stats = {
    fighter = {
      ride = { help = "Ride skill, which caps a rider's attack, parry and dodge." },
      riding = { help = "The fighter, declared earlier, that he is mounted on.", type = "fighter" },
    },
  },

  procedures = {
    damage_bonus_from = {
      help = "Whose damage bonus a blow has.",
      arguments = "blow",
      run = function(act)
        if is_thrusting_charge(act) and mounts.steed_of(act.actor) then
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
        if mounts.rider_of(what.actor) then
          fight.happen(what.actor.rider, "falls")
        end
      end,
    },
  },

  actions = {
    attack = {
      clauses = { charging = "charging" },
      forbids = {
        on_foot = function(act)
          if act.charging and not act.actor.mounted then
            return "only a rider can charge"
          end
        end,
      },
    },
  },

  status = {
    mounted = function(fighter)
      if mounts.steed_of(fighter) then
        return "mounted on " .. fighter.steed.name
      elseif mounts.rider_of(fighter) then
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
    landed = function(act)
      if act.charging then
        note_charge(act)
      end
    end,
    out = function(fighter)
      if mounts.rider_of(fighter) then
        set_mount(fighter.rider, nil, nil)
      elseif mounts.steed_of(fighter) then
        set_mount(fighter, nil, nil)
      end
    end,
  },

  help = {
    impossible = "He must be on foot and up, and the mount free.",
    ["attack.on_foot"] = "Only a rider can charge.",
    ["dismounts.on_foot"] = "Only a rider can dismount.",
  },
}
