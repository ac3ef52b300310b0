-- DEX SR, and the three spells that change it from the moment they land.

local arms = require("common/arms")

-- How much spells will have changed a fighter's DEX SR when an act's turn comes: those on him now, and
-- those that he is to cast on himself first. What others may cast is not counted.
---@param act Act
---@return integer
local function expected_change(act)
  local actor = act.actor
  if not (actor.effects or actor.plan[1]) then
    return 0
  end
  local effects, counted, change = rules.tables.effects, {}, 0
  for name in pairs(actor.effects or {}) do
    counted[name], change = true, change + (effects[name].dex_sr or 0)
  end
  for _, other in ipairs(actor.plan) do
    if other == act then
      break
    end
    if other.action == "cast" and other.target == actor and not other.landed then
      local name = other.spell.effect
      if name and effects[name] and not counted[name] then
        counted[name], change = true, change + (effects[name].dex_sr or 0)
      end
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
      local change = expected_change(act)
      local has_total = (act.action == "attack" and act.weapon.total_sr) or arms.total_for_shot(act)
      if not has_total then
        return math.max(rules.procedures.dex_sr(actor) + change, 0), "DEX"
      end
      -- A total SR has DEX SR in it already, so only the change counts. It cannot take DEX SR below 0.
      if actor.dex_sr then
        change = math.max(change, -actor.dex_sr)
      end
      if change ~= 0 then
        return change, "change to DEX"
      end
    end,
  },
}
