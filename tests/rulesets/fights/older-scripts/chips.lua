-- Chips = 11 - starting (DEX) SR. A deed costs its SRs, less DEX SR, in chips. Most chips starts first.
local function purse(f)
  return math.max(0, 11 - rules.procedures.dex_sr(f))
end

local function price(act) -- what the rules beneath would charge, without DEX
  local sum = 0
  for _, name in ipairs(parent.actions[act.action].cost) do
    if name ~= "dex" and name ~= "casting_dex" then
      sum = sum + (parent.costs[name](act, sum) or 0)
    end
  end
  return math.max(1, sum)
end

local paid = {
  cost = { "chips" },
  overflow = "refuse",
  uses = function(act)
    return { chips = price(act) }
  end,
}

return {
  title = "Strike bucks",
  extends = "rqg",
  include = { "rqg/no-limits" },
  options = { round_length = 11, movement = "additive" },
  slots = { chips = { help = "Strike bucks.", count = 0 } },
  costs = {
    chips = function(act)
      return price(act), "chips"
    end,
  },
  actions = {
    attack = paid,
    shoot = paid,
    cast = paid,
    move = paid,
    draw = paid,
    grab = paid,
    stand = paid,
    other = paid,
  },
  every_action = {
    waits = {
      purse = function(act)
        if act.action ~= "lapse" then
          return 11 - purse(act.actor) + price(act), "starting SR"
        end
      end,
    },
  },
  timing = {
    origin = function()
      return 11
    end,
    counts_down = true,
    show = function(sr)
      return (11 - sr) .. " chips"
    end,
    tie = function(act)
      return purse(act.actor)
    end,
    refund = true,
  },
  on = {
    fighter_round = function(f)
      fight.grant(f, "chips", purse(f))
    end,
  },
  status = {
    chips = function(f)
      return fight.slots(f, "chips") .. " chips unspent"
    end,
  },
}
