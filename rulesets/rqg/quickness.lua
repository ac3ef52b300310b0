-- DEX SR, and the three spells that change it from the moment they land.

local arms = require("common/arms")

-- The effects that will be on an act's actor when its turn comes: those on him now, and those that
-- he is to cast on himself first. What others may cast is not counted.
---@param act Act
---@return integer
local function expected_change(act)
  local actor, effects, change = act.actor, rules.tables.effects, 0
  local counted = {}
  for name in pairs(actor.effects or {}) do
    counted[name], change = true, change + (effects[name].dex_sr or 0)
  end
  for _, other in ipairs(actor.plan) do
    if other == act then
      break
    end
    local name = other.action == "cast" and other.target == actor and not other.landed and other.spell.effect
    if name and effects[name] and not counted[name] then
      counted[name], change = true, change + (effects[name].dex_sr or 0)
    end
  end
  return change
end

---@param dex_sr integer
---@return Effect
local function changes_dex_sr(dex_sr)
  return {
    dex_sr = dex_sr,
    rounds = 10,
    begins = function(act)
      fight.note(("DEX SR %+d from %s, for 10 rounds"):format(dex_sr, act.spell.name), act.target)
    end,
  }
end

---@type Ruleset
return {
  tables = {
    effects = {
      Coordination = changes_dex_sr(-1),
      Mobility = changes_dex_sr(-1),
      Slow = changes_dex_sr(1),
    },
  },

  costs = {
    dex = function(act)
      local actor = act.actor
      local change = (actor.effects or actor.plan[1]) and expected_change(act) or 0
      -- A total SR has DEX SR in it already, so only the change is left to count.
      if act.action == "attack" and act.weapon.total_sr or arms.total_for_shot(act) then
        change = math.max(change, -(actor.dex_sr or -change))
        return change ~= 0 and change or nil, "change to DEX"
      end
      return math.max(rules.procedures.dex_sr(actor) + change, 0), "DEX"
    end,
  },
}
