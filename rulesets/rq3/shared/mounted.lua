-- A rider goes at his mount's speed, and his skills are no better than his Ride.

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

local CAPPED = { modifiers = { mounted = cap_at_ride } }

return {
  split_into = { "common/riding" },

  procedures = {
    speed = function(fighter)
      return parent.procedures.speed(fighter.steed or fighter)
    end,
  },

  happenings = {
    mounts = {
      happens = function(what)
        parent.happenings.mounts.happens(what)
        note_if_no_ride(what.actor)
      end,
    },
  },

  chances = { attack = CAPPED, parry = CAPPED, dodge = CAPPED },

  on = { ready = note_if_no_ride },

  help = { mounted = "A rider's chance is no more than his Ride." },
}
