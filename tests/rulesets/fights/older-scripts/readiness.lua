-- Readiness: melee (STR + DEX) / 2 + reach; ranged DEX + 20. The highest acts next. Acting spends 10, and
-- reacting 5. At 0 you cannot act, and react at -20%.
local TOP = 100

local function base(f, act)
  if act and (act.action == "shoot" or act.action == "cast") then
    return (f.dex or 10) + 20
  end
  local w = act and act.weapon or f.weapons[1]
  return ((f.str or 10) + (f.dex or 10)) // 2 + (w and w.reach or 0)
end

local function readiness(act) -- when this act's turn comes
  local f = act.actor
  local left = base(f, act) - (f.this_round.reacted or 0)
  for _, earlier in ipairs(f.plan) do
    if earlier == act then
      break
    end
    if rules.actions[earlier.action].cost then
      left = left - options.act_cost
    end
  end
  return left
end

local function left_now(f)
  return base(f) - (f.this_round.reacted or 0) - (f.this_round.acted or 0)
end
local spent = {
  spent = function(f)
    if left_now(f) <= 0 then
      chance.add(-20, "no readiness")
    end
  end,
}

return {
  title = "Strike Readiness",
  extends = "rqg",
  include = { "rqg/no-clock", "rqg/told-defences" },
  options = {
    act_cost = { help = "Readiness that an action spends.", default = 10 },
    react_cost = { help = "Readiness that a parry or dodge spends.", default = 5 },
  },
  stats = { weapon = { reach = { help = "What it adds to melee readiness." } } },
  costs = {
    turn = function()
      return 0
    end,
  },
  every_action = {
    forbids = {
      spent = function(act)
        if rules.actions[act.action].cost and readiness(act) <= 0 then
          return "no readiness left"
        end
      end,
    },
    waits = {
      readiness = function(act)
        return TOP - readiness(act), "readiness"
      end,
    },
  },
  chances = { parry = { modifiers = spent }, dodge = { modifiers = spent } },
  timing = {
    origin = function()
      return TOP
    end,
    counts_down = true,
    show = function(sr)
      return "readiness " .. (TOP - sr)
    end,
  },
  on = {
    landed = function(act)
      act.actor.this_round.acted = (act.actor.this_round.acted or 0) + options.act_cost
    end,
    defending = function(f)
      f.this_round.reacted = (f.this_round.reacted or 0) + options.react_cost
      for _, act in ipairs(f.plan) do
        if fight.when(act) and not act.landed and readiness(act) <= 0 then
          fight.cancel(act, "no readiness left")
        end
      end
      fight.retime(f, "reacted")
    end,
  },
  status = {
    readiness = function(f)
      return "readiness " .. math.max(0, left_now(f))
    end,
  },
}
