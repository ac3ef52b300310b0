-- A shot takes DEX SR, after a reload of 3 SR unless the weapon is loaded. A volley is one action.

local arms = require("common/arms")
local blow = require("rq3-house/blow")
local plan = require("common/plan")
local rolls = require("common/rolls")

---@type ActTest
local function in_same_volley(other, act)
  return act.volley and other.volley == act.volley
end

---@type Ban
local function unstrung(act)
  if act.weapon.unstrung then
    return act.weapon.name .. " is not strung"
  end
end

---@param weapon Weapon
---@return boolean?
local function is_unstrung(weapon)
  return weapon.unstrung
end

---@type Ruleset
return {
  stats = { weapon = { unstrung = { help = "It is a bow that must be strung before use.", type = "flag" } } },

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
      clauses = blow.clauses,
      chance = "attack",
      forbids = { unstrung = unstrung },
      -- A crossbow may take rounds to load. Its shot uses an action in the round in which it lands.
      uses = function(act)
        local later = (act.weapon.rate or 1) > 1 and not plan.lands_this_round(act)
        if not later and not plan.before(act, in_same_volley) then
          return "action"
        end
      end,
      cost = { "reload", "dex", "missile", "preparation" },
      waits = { aimed = blow.wait },
    },
    reload = { forbids = { unstrung = unstrung } },
    string = {
      help = "Strings a bow, which takes the round and a roll of DEX x 5%.",
      says = "string [<weapon>]",
      prepare = function(act)
        local bow = arms.choose(act, is_unstrung)
        if not bow then
          return "nothing needs stringing"
        elseif not bow.unstrung then
          return bow.name .. " needs no stringing"
        end
        return arms.trouble_ahead(act)
      end,
      cost = { "whole_round" },
      phase = "end",
      attempt = function(act)
        return (rolls.times(act.actor, "dex", 5, "to string " .. act.weapon.name))
      end,
      lands = function(act)
        act.weapon.unstrung = nil
      end,
    },
  },

  status = {
    unstrung = arms.status(function(weapon)
      if weapon.unstrung then
        return weapon.name .. " is not strung"
      end
    end),
  },

  on = {
    fighter_round = function(fighter)
      local shot = plan.waiting(fighter, "shoot")
      if shot and plan.lands_this_round(shot) then
        fight.spend(fighter, "action")
      end
    end,
  },
}
