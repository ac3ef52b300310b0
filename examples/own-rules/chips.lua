-- A clock: a fighter has 11 chips less his DEX SR. A deed costs its SRs without DEX SR, and lands on the chips that it
-- leaves him. Of two who are level, he who began with more goes first.
local plan = require("common/plan")

---@param fighter Fighter
---@return integer
local function purse(fighter)
  return math.max(11 - rules.procedures.dex_sr(fighter), 0)
end

---@param act Act
---@return integer
local function price(act)
  return math.max(plan.price(act, parent, "dex", "casting_dex"), 1)
end

---@type Time
local function chips_left(act)
  local spent = 0
  for _, earlier in ipairs(act.actor.plan) do
    if earlier == act then
      break
    elseif rules.actions[earlier.action].cost then
      spent = spent + price(earlier)
    end
  end
  return purse(act.actor) - spent, "chips", -price(act), act.action
end

---@type Ruleset
return {
  title = "Strike bucks",
  extends = "rqg",
  include = { "rqg/no-limits" },
  slots = { chip = { help = "Strike bucks.", count = 0 } },
  every_action = {
    at = chips_left,
    uses = function(act)
      return { chip = price(act) }
    end,
  },
  timing = {
    highest_first = true,
    show = function(rank)
      return rank .. " chips"
    end,
    tie = function(act)
      return purse(act.actor)
    end,
  },
  status = { chips = plan.slots_left("chip") },
  on = {
    fighter_round = function(fighter)
      fight.grant(fighter, "chip", purse(fighter))
    end,
  },
}
