-- A shot lands on DEX SR, after a reload of 5 SR unless the weapon is loaded.

local hold = require("rqg/hold")
local plan = require("common/plan")

local is_weapon_attack = plan.is("attack", "shoot")

-- A shooter either defends or attacks more than once, whether the other attack is a shot or a blow.
---@param act Act
local function forfeit_if_second(act)
  local earlier = plan.before(act, is_weapon_attack)
  if not earlier or options.volley_keeps_defence then
    return
  elseif act.action == "shoot" and earlier.action == "shoot" then
    act.forfeits_defence = "shooting more than once"
  elseif act.action == "shoot" or plan.find(act.actor, "shoot") then
    act.forfeits_defence = "both shooting and striking"
  end
end

---@type Ruleset
return {
  options = {
    reload_carry = {
      help = "Whether a reload must be in the same round as its shot, or may end the round before.",
      choices = { "none", "whole" },
      default = "none",
    },
    volley_keeps_defence = {
      help = "Whether one may parry and dodge in a round of shooting and attacking again.",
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
    attack = {
      prepare = function(act)
        forfeit_if_second(act)
        return parent.actions.attack.prepare(act)
      end,
    },
    shoot = {
      clauses = { aimed = "aimed", hold = hold.clause },
      chance = "attack",
      prepare = function(act)
        forfeit_if_second(act)
        return parent.actions.shoot.prepare(act)
      end,
      cost = { "reload", "dex", "missile", "minimum" },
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

  help = {
    hold = "The SR that he holds it for; or the last, if it is aimed.",
    carry = "A reload is part of its shot, but by the option.",
  },
}
