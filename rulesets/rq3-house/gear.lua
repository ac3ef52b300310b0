-- Handling weapons, armour and baggage.

local arms = require("common/arms")
local rolls = require("common/rolls")

---@param weapon Weapon
---@return boolean
local function can_be_let_go(weapon)
  return not weapon.natural
end

-- The `prepare` of an action that leaves a weapon out of hand.
---@type Ban
local function prepare_to_let_go(act)
  local weapon = arms.choose(act, can_be_let_go)
  if not weapon then
    return "nothing is in hand"
  elseif weapon.natural then
    return weapon.name .. " is part of the body"
  end
  act.in_hand = false
  return arms.trouble_ahead(act)
end

---@param fighter Fighter
---@param stat "enc"|"armour"
---@param change integer
local function adjust(fighter, stat, change)
  if change ~= 0 then
    fighter[stat] = math.max((fighter[stat] or 0) + change, 0)
  end
end

---@param verb string
---@param help string
---@param srs_per_enc integer
---@param sign 1|-1 Whether the armour goes on or comes off.
---@return ActionRules
local function change_armour(verb, help, srs_per_enc, sign)
  return {
    help = help,
    says = verb .. " armour ENC <enc:1-100> [worth <points:1-100>]",
    prepare = function(act)
      act.srs = act.enc * srs_per_enc
    end,
    cost = { "armour" },
    overflow = "carry",
    phase = "ready",
    lands = function(act)
      adjust(act.actor, "enc", sign * act.enc)
      adjust(act.actor, "armour", sign * (act.points or 0))
    end,
  }
end

---@type Ruleset
return {
  stats = { fighter = { tinderbox = { help = "Has the tools to make fire.", type = "flag" } } },

  costs = {
    armour = function(act)
      return act.srs
    end,
  },

  actions = {
    drop = {
      help = "Lets go of a weapon, which takes no time.",
      says = "drop [<weapon>]",
      prepare = prepare_to_let_go,
      cost = {},
      phase = "ready",
      lands = function(act)
        rules.happenings.drops.happens(act)
      end,
    },
    sheathe = {
      help = "Puts a weapon away.",
      says = "sheathe [<weapon>]",
      prepare = prepare_to_let_go,
      cost = { "unlisted" },
      lands = function(act)
        act.weapon.sheathed = true
      end,
    },
    switch = {
      help = "Puts one weapon away and draws another, in 3 SR for both.",
      says = "switch from <put_away:weapon> to <weapon>",
      prepare = function(act)
        local putting_away = { actor = act.actor, weapon = act.put_away }
        return prepare_to_let_go(putting_away) or rules.actions.draw.prepare(act)
      end,
      cost = { "unlisted" },
      phase = "ready",
      lands = function(act)
        if act.put_away.dropped then
          act.put_away.sheathed = nil
        else
          act.put_away.sheathed = true
        end
        act.weapon.sheathed = nil
      end,
      fails = arms.cancel_uses,
    },
    take = {
      help = "Takes out something that he has on him.",
      says = "take out an item",
      cost = { "unlisted" },
      phase = "ready",
    },
    shed = {
      help = "Gets out of a backpack, and is lighter by its ENC.",
      says = { "shed backpack [ENC <enc:1-100>]", "drop backpack [ENC <enc:1-100>]" },
      cost = { "unlisted" },
      phase = "ready",
      lands = function(act)
        adjust(act.actor, "enc", -(act.enc or 0))
      end,
    },
    doff = change_armour("take off", "Takes armour off, in 1 SR for each ENC.", 1, -1),
    don = change_armour("put on", "Puts armour on, in 2 SR for each ENC.", 2, 1),
    light = {
      help = "Lights a torch, which takes the round, a tinderbox and a roll of POW x 5%.",
      says = { "light torch", "light a torch" },
      forbids = {
        tools = function(act)
          if not act.actor.tinderbox then
            return act.actor.name .. " has no tinderbox"
          end
        end,
      },
      cost = { "whole_round" },
      phase = "end",
      attempt = function(act)
        return (rolls.times(act.actor, "pow", 5, "to light the torch"))
      end,
    },
  },

  help = {
    ["costs.armour"] = "The SRs to put armour on or take it off, by its ENC.",
    tools = "It needs a tinderbox.",
  },
}
