-- A shot takes DEX SR, after a reload of 3 SR unless the weapon is loaded. A volley is one action.

local aiming = require("rq3/shared/aiming")
local arms = require("common/arms")
local plan = require("common/plan")

---@type ActTest
local function in_same_volley(other, act)
  return act.volley and other.volley == act.volley
end

return {
  tables = { weapons = { sling = { rate = 1 } } },

  costs = {
    dex = function(act, so_far)
      if not arms.total_for_shot(act) then
        return parent.costs.dex(act, so_far)
      end
    end,
  },

  procedures = {
    quick_reload = function()
      return 3
    end,
  },

  actions = {
    shoot = {
      chance = "attack",
      clauses = { aimed = "aimed" },
      waits = { aimed = aiming.wait },
      -- A crossbow may take rounds to load. Its shot uses an action in the round in which it lands.
      uses = function(act)
        local later = (act.weapon.rate or 1) > 1 and not plan.lands_this_round(act)
        if not later and not plan.before(act, in_same_volley) then
          return "action"
        end
      end,
      cost = { "reload", "dex", "missile" },
    },
  },

  on = {
    fighter_round = function(fighter)
      local shot = plan.waiting(fighter, "shoot")
      if shot and plan.lands_this_round(shot) then
        fight.spend(fighter, "action")
      end
    end,
  },

  help = { aimed = aiming.HELP },
}
