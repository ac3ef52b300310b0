-- When two fighters first meet, a much longer weapon strikes before the other, whatever their SRs.
-- From the next round they are in close, and weapon SR no longer counts between them.

local plan = require("common/plan")

---@type Wait
local function kept_at_bay(act)
  local thrust = plan.waiting(act.target, "attack")
  if not thrust or thrust.target ~= act.actor or fight.pair(act.actor, act.target).met then
    return
  end
  local own_sr, foes_sr = act.weapon.sr, thrust.weapon.sr
  if own_sr and foes_sr and own_sr - foes_sr >= options.reach_gap then
    return fight.when(thrust) + 1, "kept at bay by " .. thrust.weapon.name
  end
end

-- Whoever is waiting for an attack must keep in step with it.
---@param act Act
local function retime_target(act)
  if act.action == "attack" then
    fight.retime(act.target, act.actor.name .. "'s reach")
  end
end

---@type Ruleset
return {
  title = "A much longer weapon strikes first at first contact",
  options = { reach_gap = { help = "How much lower a weapon's SR is, if it is much longer.", default = 2, min = 1 } },
  actions = { attack = { waits = { reach = kept_at_bay } } },
  costs = {
    weapon = function(act, so_far)
      if act.weapon.sr and (fight.pair(act.actor, act.target).met or math.huge) < fight.round() then
        return 0, "in close"
      end
      return parent.costs.weapon(act, so_far)
    end,
  },
  status = {
    reach = function(fighter)
      local foe = fighter.last_met
      if foe and not (foe.out or fighter.out) then
        return "past first contact with " .. foe.name
      end
    end,
  },
  on = {
    accepted = retime_target,
    moved = retime_target,
    cancelled = retime_target,
    landed = function(act)
      if act.action == "attack" then
        local pair = fight.pair(act.actor, act.target)
        pair.met = pair.met or fight.round()
        act.actor.last_met, act.target.last_met = act.target, act.actor
      end
    end,
  },
  help = {
    ["attack.reach"] = "The SR after a much longer weapon's first attack.",
    ["status.reach"] = "Whom he is past first contact with.",
  },
}
