-- DEX SR, and the three spells that change it from the moment they land.

local arms = require("common/arms")
local effects = require("common/effects")

-- How much spells will have changed a fighter's DEX SR when an act's turn comes: those on him now, and
-- those that he is to cast on himself first. What others may cast is not counted.
---@param act Act
---@return integer
local function expected_change(act)
  local actor = act.actor
  if not (actor.effects or actor.plan[1]) then
    return 0
  end
  local counted, change = {}, 0
  for name in pairs(actor.effects or {}) do
    counted[name], change = true, change + effects.dex_sr(name)
  end
  for _, other in ipairs(actor.plan) do
    if other == act then
      break
    end
    if other.action == "cast" and other.target == actor and not other.landed then
      local name = other.spell.effect
      if name and not counted[name] then
        counted[name], change = true, change + effects.dex_sr(name)
      end
    end
  end
  return change
end

---@param dex_sr integer
---@param effect Effect What else it does.
---@return Effect
local function changes_dex_sr(dex_sr, effect)
  effect.dex_sr, effect.rounds, effect.has_parts = dex_sr, 10, true
  effect.begins = function(act)
    fight.note(("DEX SR %+d from %s, for 10 rounds"):format(dex_sr, act.spell.name), act.target)
  end
  return effect
end

---@type Ruleset
return {
  tables = {
    effects = {
      Coordination = changes_dex_sr(-1, {
        help = "In RQ:G, -1 DEX SR, and +5% to attack, parry and dodge.",
        gives = { attack = 5, parry = 5, dodge = 5 },
      }),
      Mobility = changes_dex_sr(
        -1,
        { help = "In RQ:G, -1 DEX SR, and twice his MOV.", raises_by_percent = { mov = 100 } }
      ),
      Slow = changes_dex_sr(1, {
        help = "An attack. In RQ:G, +1 DEX SR, and half his MOV.",
        raises_by_percent = { mov = -50 },
        resisted = "slow_resisted",
      }),
    },
  },

  costs = {
    dex = function(act)
      if act.routine_gap then
        return
      end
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

  help = { dex = "His DEX SR, as spells will have changed it." },
}
