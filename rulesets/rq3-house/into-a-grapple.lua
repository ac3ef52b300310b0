-- Attacking someone who is grappling with another: it is harder, and may hit the wrong one.

local blow = require("rq3-house/blow")
local grapple = require("rq3-house/grapple")
local rolls = require("common/rolls")

-- A round of watching serves for one blow, in the round after.
---@param act Act
---@return boolean
local function is_lined_up(act)
  local watched = act.actor.watched
  return watched ~= nil and watched.target == act.target and watched.round == fight.round() - 1 and blow.opens(act)
end

---@param act Act
---@return boolean?
local function shoot_into_grapple(act)
  local bystander = grapple.bystander(act)
  if bystander and act.carefully then
    fight.note("gives up one level of success to avoid " .. bystander.name, act.actor)
  elseif bystander then
    local purpose = ("for the shot to go to %s and not %s"):format(act.target.name, bystander.name)
    if not rolls.make(act.actor, "an even chance", 50, purpose) then
      act.target = bystander
    end
  end
end

---@type Ruleset
return {
  events = { hits_friend = "A fumbled attack into a grapple goes astray. Is given the attack, and whom it hits." },

  actions = {
    watch = {
      help = "Spends the round lining up one blow into a grapple, for the next round.",
      says = "watch <target>",
      hostile = true,
      cost = { "whole_round" },
      phase = "end",
      lands = function(act)
        act.actor.watched = { target = act.target, round = fight.round() }
      end,
    },
    shoot = { clauses = { carefully = "carefully" }, attempt = shoot_into_grapple },
  },

  happenings = {
    fumbles = {
      help = "Fumbles the attack that he has just made. Into a grapple, it hits the friend half the time.",
      says = "fumbles",
      happens = function(what)
        local attack = blow.last(what.actor)
        if not attack then
          return
        end
        local friend = grapple.bystander(attack)
        if friend and not rolls.make(what.actor, "an even chance", 50, "not to hit " .. friend.name) then
          fight.note("hits " .. friend.name .. " instead", what.actor)
          fight.emit("hits_friend", attack, friend)
        end
      end,
    },
  },

  chances = {
    attack = {
      modifiers = {
        into_a_grapple = function(_, act)
          if act.action == "attack" and grapple.bystander(act) and not is_lined_up(act) then
            chance.add(-20, "into a grapple")
          end
        end,
      },
    },
  },

  status = {
    lined_up = function(fighter)
      local watched = fighter.watched
      if watched and watched.round + 1 >= fight.round() then
        return { text = "has a blow lined up on " .. watched.target.name, round = watched.round + 1 }
      end
    end,
  },

  help = {
    into_a_grapple = "-20% into a grapple, unless he has watched it for a round.",
    lined_up = "Whom he has a blow lined up on.",
  },
}
