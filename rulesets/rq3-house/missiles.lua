-- A shot may be prepared for longer, and a bow may need stringing.
local arms = require("common/arms")
local blow = require("rq3-house/blow")
local rolls = require("common/rolls")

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
  split_into = { "rq3/shared/missiles" },

  stats = { weapon = { unstrung = { help = "It is a bow that must be strung before use.", type = "flag" } } },

  actions = {
    shoot = {
      clauses = blow.clauses,
      forbids = { unstrung = unstrung },
      cost = { "reload", "dex", "missile", "preparation" },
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

  help = {
    ["forbids.unstrung"] = "A bow must be strung.",
    ["status.unstrung"] = "Which bows are not strung.",
  },
}
