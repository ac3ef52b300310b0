-- A shot lands on DEX SR, after a reload of 5 SR unless the weapon is loaded.

local hold = require("rqg/hold")
local plan = require("common/plan")

local is_shot = plan.is("shoot")

---@type Ruleset
return {
  options = {
    reload_carry = {
      help = "Whether a reload must be in the same round as its shot, or may end the round before.",
      choices = { "none", "whole" },
      default = "none",
    },
    volley_keeps_defence = {
      help = "Whether one may parry and dodge in a round of shooting more than once.",
      default = false,
    },
  },

  procedures = {
    quick_reload = function()
      return 5
    end,
    volley_reloads = function()
      return options.reload_carry == "whole"
    end,
  },

  actions = {
    shoot = {
      clauses = { aimed = "aimed", hold = hold.clause },
      chance = "attack",
      prepare = function(act)
        if plan.before(act, is_shot) and not options.volley_keeps_defence then
          act.forfeits_defence = "shooting more than once"
        end
        return parent.actions.shoot.prepare(act)
      end,
      cost = { "reload", "dex", "minimum" },
      waits = { hold = hold.wait },
      accepted = hold.accepted,
    },
    reload = {
      forbids = {
        carry = function(act)
          if options.reload_carry == "none" and not act.weapon.rate then
            return "a reload is part of its shot, unless the option reload_carry is whole"
          end
        end,
      },
    },
  },
}
