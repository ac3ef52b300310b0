-- Spells that are cast together land together, on the slowest one's SR: spirit spells under Multispell, and a Rune
-- spell with Extension.

local effects = require("common/effects")
local plan = require("common/plan")

-- The last act ahead of this one that takes any time.
---@type ActTest
local function takes_time(other)
  return rules.actions[other.action].cost
end

---@param act Act
---@return boolean
local function lengthens(act)
  return (effects.parts_of(effects.of(act.spell)).once or {}).lengthens_to ~= nil
end

---@param other Act
---@param leader Act
---@return boolean
local function is_cast_with(other, leader)
  return other.cast_with == leader
end

-- The first of the spells that this one is cast with, if it joins any.
---@param act Act
---@return Act?
local function find_leader(act)
  local last = rules.actions.cast.waits.cast_together and plan.before(act, takes_time)
  local leader = last and last.action == "cast" and (last.cast_with or last)
  if not leader or leader.landed or leader.cancelled or not plan.lands_this_round(leader) then
    return nil
  end
  local partners = plan.count(act, function(other)
    return is_cast_with(other, leader)
  end)
  local both_rune, both_spirit = act.spell.rune and leader.spell.rune, act.spell.spirit and leader.spell.spirit
  if both_rune and partners == 0 and lengthens(act) ~= lengthens(leader) then
    return leader
  elseif both_spirit and partners < rules.procedures.further_spells(act.actor) and not act.spell.no_focus then
    return leader
  end
end

---@type Cost
local function wait_for_slowest(act, so_far)
  local slowest, name = so_far, nil
  for _, other in ipairs(act.actor.plan) do
    if is_cast_with(other, act) and plan.price(other, rules) > slowest then
      slowest, name = plan.price(other, rules), other.spell.name
    end
  end
  if name then
    return slowest - so_far, "with " .. name
  end
end

---@type Ruleset
return {
  actions = {
    cast = {
      prepare = function(act)
        act.cast_with = nil
        local trouble, code = parent.actions.cast.prepare(act)
        if not trouble then
          act.cast_with = find_leader(act)
        end
        return trouble, code
      end,
      lanes = function(act)
        local usual = rules.every_action.lanes
        if act.cast_with then
          return {}
        elseif type(usual) == "function" then
          return usual(act)
        end
        return usual
      end,
      extra = { slowest_spell = wait_for_slowest },
      waits = {
        cast_together = function(act)
          if act.cast_with then
            return fight.when(act.cast_with), "with " .. act.cast_with.spell.name
          end
        end,
      },
      accepted = function(act)
        parent.actions.cast.accepted(act)
        if act.cast_with then
          fight.retime(act.actor, "cast with " .. act.spell.name)
        end
      end,
    },
  },
  help = {
    slowest_spell = "Makes spells that are cast together as slow as the slowest.",
    cast_together = "The SR of the spell that it is cast with.",
  },
}
