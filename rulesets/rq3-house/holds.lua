-- Holds. The holder strikes again with the weapon that holds, and from the next round his victim may
-- try to escape. Either takes only DEX SR.

local arms = require("common/arms")
local blow = require("rq3-house/blow")
local grapple = require("rq3-house/grapple")
local plan = require("common/plan")
local rolls = require("common/rolls")

---@param act Act
local function mark_if_by_hold(act)
  local hold = grapple.hold_on(act.target, act.actor)
  if hold and hold.weapon == act.weapon then
    act.by_hold = true
  else
    act.by_hold = nil
  end
end

---@param holder Fighter
---@param reason string
local function retime_attacks(holder, reason)
  for _, act in ipairs(holder.plan) do
    if act.action == "attack" and not act.landed then
      mark_if_by_hold(act)
    end
  end
  fight.retime(holder, reason)
end

---@param hold Hold
---@param reason string
local function release(hold, reason)
  for _, fighter in ipairs({ hold.holder, hold.victim }) do
    local kept = {}
    for _, other in ipairs(grapple.holds(fighter)) do
      if other ~= hold then
        kept[#kept + 1] = other
      end
    end
    if #kept > 0 then
      fighter.holds = kept
    else
      fighter.holds = nil
    end
  end
  retime_attacks(hold.holder, reason)
  plan.cancel(hold.victim, function(act)
    if act.action == "escape" and act.target == hold.holder then
      return reason
    end
  end)
end

---@param what Happening
local function take_hold(what)
  local holder, victim = what.actor, what.target
  local last = blow.last(holder, victim)
  local hold = { holder = holder, victim = victim, weapon = what.weapon, round = fight.round() }
  if last and not hold.weapon then
    hold.weapon = last.weapon
  end
  -- One that is in place before SR 1 was taken in an earlier round.
  if fight.now() <= 0 then
    hold.round = hold.round - 1
  end
  for _, fighter in ipairs({ holder, victim }) do
    fighter.holds = fighter.holds or {}
    table.insert(fighter.holds, hold)
  end
  retime_attacks(holder, ("%s holds %s"):format(holder.name, victim.name))
end

---@param what Happening
---@return string?
local function cannot_hold(what)
  if what.target == what.actor then
    return "the target must be someone else"
  elseif what.actor.out then
    return what.actor.name .. " is out of the fight"
  elseif what.target.out then
    return what.target.name .. " is out of the fight"
  elseif grapple.hold_on(what.target, what.actor) then
    return "already holds " .. what.target.name
  elseif what.weapon then
    return arms.trouble(what.weapon)
  end
end

---@type Ban
local function prepare_escape(act)
  local hold = grapple.hold_on(act.actor, act.target)
  if not hold and act.target then
    return "is not held by " .. act.target.name
  elseif not hold then
    return "is not held"
  elseif hold.round == fight.round() then
    return "cannot try to escape until the round after the hold began"
  end
  act.target = hold.holder
end

---@type Status
local function list_holds(fighter)
  local lines = {}
  for position, hold in ipairs(grapple.holds(fighter)) do
    if hold.holder == fighter and hold.weapon then
      lines[position] = ("holds %s with %s"):format(hold.victim.name, hold.weapon.name)
    elseif hold.holder == fighter then
      lines[position] = "holds " .. hold.victim.name
    elseif hold.pinned then
      lines[position] = ("held by %s, with %s pinned"):format(hold.holder.name, hold.pinned.name)
    else
      lines[position] = "held by " .. hold.holder.name
    end
  end
  return lines
end

---@param fighter Fighter
---@param weapon Weapon
---@return string?
local function why_not_free(fighter, weapon)
  for _, hold in ipairs(grapple.holds(fighter)) do
    if hold.pinned == weapon then
      return weapon.name .. " is pinned"
    elseif hold.weapon == weapon then
      return weapon.name .. " is holding " .. hold.victim.name
    end
  end
end

---@type Ruleset
return {
  procedures = {
    cannot_parry = function(fighter, weapon)
      return (fighter.holds and why_not_free(fighter, weapon)) or parent.procedures.cannot_parry(fighter, weapon)
    end,
  },

  happenings = {
    holds = {
      help = "Takes hold of someone: by default, with the weapon that last struck him.",
      says = "holds <target> [with <weapon>]",
      forbids = { impossible = cannot_hold },
      happens = take_hold,
    },
    releases = {
      help = "Gives up a hold.",
      says = { "releases <target>", "lets go of <target>" },
      forbids = {
        no_hold = function(what)
          if not grapple.hold_on(what.target, what.actor) then
            return "does not hold " .. what.target.name
          end
        end,
      },
      happens = function(what)
        release(grapple.hold_on(what.target, what.actor) --[[@as Hold]], what.actor.name .. " let go")
      end,
    },
    pinned = {
      help = "Is held by the arm that has this weapon, and cannot parry with it until the hold ends.",
      says = "has <weapon> pinned",
      forbids = {
        no_hold = function(what)
          if not grapple.hold_on(what.actor) then
            return "is not held"
          end
        end,
      },
      happens = function(what)
        grapple.hold_on(what.actor).pinned = what.weapon
      end,
    },
    drops = {
      happens = function(what)
        parent.happenings.drops.happens(what)
        for _, hold in ipairs(grapple.holds(what.actor)) do
          if hold.weapon == what.weapon then
            release(hold, what.weapon.name .. " was dropped")
          end
        end
      end,
    },
  },

  actions = {
    attack = {
      prepare = function(act)
        local trouble = parent.actions.attack.prepare(act)
        mark_if_by_hold(act)
        return trouble
      end,
    },
    escape = {
      help = "Breaks a hold, with an action and a roll of STR against STR.",
      says = { "escape [from <target>]", "break free [from <target>]" },
      prepare = prepare_escape,
      uses = "action",
      cost = { "dex" },
      attempt = function(act)
        local percent = rolls.resistance(act.actor.str, act.target.str)
        return (rolls.overcome(act.actor, "STR against STR", percent, "to escape from " .. act.target.name))
      end,
      -- The hold lasts to the end of the moment, so that a simultaneous attack is not spoilt.
      lands = function(act)
        local scene = fight.scene()
        scene.broken_holds = scene.broken_holds or {}
        scene.broken_holds[#scene.broken_holds + 1] = grapple.hold_on(act.actor, act.target)
      end,
    },
  },

  chances = {
    dodge = {
      modifiers = {
        grappling = function(fighter)
          if not fighter.holds then
            return
          elseif grapple.hold_on(fighter) then
            chance.divide(2, "held")
          else
            chance.divide(2, "holding")
          end
        end,
      },
    },
  },

  status = {
    holds = list_holds,
  },

  on = {
    moment_end = function()
      local scene = fight.scene()
      local broken = scene.broken_holds
      if broken then
        scene.broken_holds = nil
        for _, hold in ipairs(broken) do
          release(hold, hold.victim.name .. " escaped")
        end
      end
    end,
    out = function(fighter)
      for _, hold in ipairs(grapple.holds(fighter)) do
        release(hold, fighter.name .. " is out of the fight")
      end
    end,
  },

  help = {
    impossible = "Both must be in the fight, and the weapon in hand.",
    no_hold = "There must be a hold.",
    grappling = "Half the chance for one who holds or is held.",
    ["status.holds"] = "Whom he holds, and who holds him.",
  },
}
