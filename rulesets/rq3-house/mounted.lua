-- Mounted combat. A rider strikes sooner and higher at those on foot, dodges at half, and may parry for his mount.
-- His mount need be a fighter only if its speed, its size or its safety matters.

local arms = require("common/arms")
local blow = require("rq3-house/blow")
local plan = require("common/plan")

---@param act Act
---@return boolean?
local function is_from_above(act)
  return act.action == "attack" and act.actor.mounted and not (act.target.mounted or act.target.rider)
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
  split_into = { "rq3/shared/mounted" },

  procedures = {
    location_bonus = {
      help = "What a blow adds to its roll on the hit location table.",
      arguments = "blow",
      run = function(act)
        if is_from_above(act) then
          return 1
        end
        return 0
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
          parent.chances.attack.modifiers.mounted(fighter, act)
          if fighter.mounted and act.action == "attack" and act.weapon.two_handed and not act.weapon.impaling then
            chance.divide(2, "two-handed in the saddle")
          end
        end,
      },
    },
    dodge = {
      modifiers = {
        mounted = function(fighter, act)
          parent.chances.dodge.modifiers.mounted(fighter, act)
          if fighter.mounted then
            chance.divide(2, "mounted")
          end
        end,
      },
    },
  },

  on = {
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

  help = {
    from_above = "1 SR less, for a rider against someone on foot.",
    galloping = "Nobody shoots from a running mount.",
    wrong_side = "A rider parries for his mount only on the side that his weapon guards.",
    ["attack.mounted"] = "No more than Ride, and half for a two-handed swing from the saddle.",
    ["dodge.mounted"] = "No more than Ride, and half in the saddle.",
  },
}
