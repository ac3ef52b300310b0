-- Takes the strike ranks out of RQ:G, for a system that orders a round in some other way. Every action
-- costs the one term `turn`, which that system replaces, and lands in the round in which it is declared.

local arms = require("common/arms")

---@param rules_of_its_own ActionRules?
---@return ActionRules
local function takes_a_turn(rules_of_its_own)
  local action = rules_of_its_own or {}
  action.cost, action.phase, action.overflow = { "turn" }, "blow", "allow"
  return action
end

-- A slow weapon is reloaded in the rounds between its shots, beside whatever else is done.
---@type Ban
local function too_soon(act)
  local weapon = act.weapon --[[@as Weapon]]
  if weapon.rate and weapon.shot_in and fight.round() < weapon.shot_in + weapon.rate then
    return ("%s cannot shoot again until round %d"):format(weapon.name, weapon.shot_in + weapon.rate)
  end
end

---@type Ruleset
return {
  include = { "rqg/no-limits" },

  -- Spells go on counting their rounds in SRs, of which a round now has one.
  options = { round_length = { help = "Always 1, since nothing here is measured in SRs.", default = 1, max = 1 } },

  -- The usual SRs are taken away, so a house rule that changes one of them cannot be used with this.
  costs = {
    dex = false,
    size = false,
    weapon = false,
    magic_points = false,
    turn = function()
      return 1
    end,
  },

  procedures = {
    volley_reloads = function()
      return false
    end,
  },

  actions = {
    attack = takes_a_turn({
      clauses = { hold = false },
      at = false,
      extra = { routine_gap = false },
      waits = { hold = false, arrival = false, charge_arrives = false },
    }),
    shoot = takes_a_turn({ clauses = { hold = false }, waits = { hold = false }, forbids = { slow = too_soon } }),
    cast = takes_a_turn({ clauses = { hold = false }, waits = { hold = false } }),
    spirit_attack = takes_a_turn({ lanes = false, waits = { last = false } }),
    move = takes_a_turn({ lanes = false }),
    draw = takes_a_turn({ lanes = false }),
    grab = takes_a_turn({ lanes = false }),
    stand = takes_a_turn(),
    disengage = takes_a_turn(),
    flee = takes_a_turn(),
    first_aid = takes_a_turn(),
    treat_poison = takes_a_turn(),
    other = takes_a_turn({ clauses = { time = false } }),
    surprise = takes_a_turn({ lanes = false }),
    reload = false,
  },

  status = {
    loaded = arms.status(function(weapon)
      if not (weapon.rate and weapon.shot_in) then
        return
      end
      local last = weapon.shot_in + weapon.rate - 1
      if last >= fight.round() then
        return { text = weapon.name .. " is being reloaded", round = last }
      end
    end),
  },

  on = {
    landed = function(act)
      if act.action == "shoot" then
        act.weapon.shot_in = fight.round()
      end
    end,
  },

  help = {
    turn = "Stands for all of an action's SRs. A clock of your own replaces it.",
    slow = "A weapon with a rate is reloaded in the rounds between its shots.",
  },
}
