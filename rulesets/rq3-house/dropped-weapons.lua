-- Dropped weapons. To pick one up costs two of: a roll of DEX x 5%, an action, and DEX SR + 3. One that
-- is tied to the hand costs only one of them. It can attack at once, and parry DEX SR later.

local arms = require("common/arms")
local rolls = require("common/rolls")

local STOOPING, JUST_DROPPED = 3, 3
local MEANS = { first = "by <first:roll|action|time>", second = "and <second:roll|action|time>" }

---@param act Act
---@param means "roll"|"action"|"time"
---@return boolean
local function pays(act, means)
  return act.first == means or act.second == means
end

-- Settles how an act is paid for. Unless it says, that is with time, and a roll if it needs both.
---@param act Act
---@param count 1|2
---@return string?
local function settle_means(act, count)
  if not (act.first or act.second) then
    act.first, act.second = count == 2 and "roll" or "time", count == 2 and "time" or nil
  elseif count == 2 and not (act.first and act.second and act.first ~= act.second) then
    return "it costs two of roll, action and time, as in 'by roll and time'"
  elseif count == 1 and act.first and act.second then
    return act.weapon.name .. " is tied on, so it costs only one of roll, action and time"
  end
end

-- Makes an action one that is paid for in these ways.
---@param purpose string For the roll, with %s for the weapon.
---@param action ActionRules
---@return ActionRules
local function paid_for(purpose, action)
  action.clauses = MEANS
  action.cost = { "handling_dex", "handling" }
  action.phase = "ready"
  action.uses = function(act)
    return pays(act, "action") and "action"
  end
  action.attempt = function(act)
    return not pays(act, "roll") or (rolls.times(act.actor, "dex", 5, purpose:format(act.weapon.name)))
  end
  return action
end

-- The 3 SR more count from the drop, so a change of intent made at that moment covers them.
---@type Wait
local function wait_if_just_dropped(act)
  local drop = act.weapon.last_drop
  if drop and drop.round == fight.round() then
    local handling = pays(act, "time") and rules.procedures.dex_sr(act.actor) + STOOPING or 0
    return drop.sr + JUST_DROPPED + handling, "just dropped"
  end
end

---@param act Act
local function begin_readying(act)
  parent.actions.grab.lands(act)
  act.weapon.unready = true
  local landed, start = fight.when(act)
  local at_once = landed == 1 and start == 0 and not pays(act, "time")
  fight.insert(act.actor, "ready", { weapon = act.weapon, before_first_sr = at_once })
end

---@type Ban
local function hands_not_free(act)
  for _, weapon in ipairs(act.actor.weapons) do
    local imagined = { actor = act.actor, weapon = weapon }
    if weapon ~= act.weapon and not weapon.natural and not arms.trouble_ahead(imagined) then
      return ("it needs both hands free, and %s is in one"):format(weapon.name)
    end
  end
end

---@param weapon Weapon
---@return string|false|nil
local function cannot_be_tied(weapon)
  return weapon.two_handed and weapon.name .. " takes both hands, and cannot be tied on"
    or weapon.natural and weapon.name .. " is part of the body"
end

---@param tied boolean What it leaves the weapon.
---@param verb string
---@param help string
---@return ActionRules
local function knotting(tied, verb, help)
  return paid_for("to " .. verb .. " %s", {
    help = help,
    says = verb .. " <weapon>",
    prepare = function(act)
      if (act.weapon.tied or false) == tied then
        return act.weapon.name .. (tied and " is already tied on" or " is not tied on")
      end
      return tied and (cannot_be_tied(act.weapon) or arms.trouble_ahead(act)) or settle_means(act, 2)
    end,
    forbids = { hands = hands_not_free },
    lands = function(act)
      act.weapon.tied = tied or nil
    end,
  })
end

---@param weapon Weapon
local function check_tie(weapon)
  if weapon.tied and cannot_be_tied(weapon) then
    fight.mistake(weapon, cannot_be_tied(weapon) --[[@as string]])
  end
end

---@type Ruleset
return {
  stats = { weapon = { tied = { help = "It is tied to the hand, and so is easier to pick up.", type = "flag" } } },

  procedures = {
    cannot_parry = function(fighter, weapon)
      return parent.procedures.cannot_parry(fighter, weapon) or weapon.unready and weapon.name .. " is not ready" or nil
    end,
  },

  costs = {
    handling_dex = function(act)
      return pays(act, "time") and rules.costs.dex(act, 0), "DEX"
    end,
    handling = function(act)
      return pays(act, "time") and STOOPING, act.action
    end,
  },

  happenings = {
    drops = {
      happens = function(what)
        what.weapon.last_drop = { round = fight.round(), sr = fight.now() }
        parent.happenings.drops.happens(what)
      end,
    },
  },

  actions = {
    grab = paid_for("to pick up %s", {
      help = "Picks up a dropped weapon, by two of roll, action and time.",
      prepare = function(act)
        return parent.actions.grab.prepare(act) or settle_means(act, act.weapon.tied and 1 or 2)
      end,
      waits = { just_dropped = wait_if_just_dropped },
      lands = begin_readying,
    }),
    ready = {
      help = "The time until a weapon that was picked up can parry. It holds up nothing else.",
      describe = function(act)
        return "ready " .. act.weapon.name
      end,
      involuntary = true,
      cost = { "dex" },
      extra = {
        -- What takes no time as a round starts is shown on SR 1, but is done before it.
        before_first_sr = function(act)
          return act.before_first_sr and -1, "in hand before SR 1"
        end,
      },
      lanes = {},
      overflow = "carry",
      phase = "ready",
      lands = function(act)
        act.weapon.unready = nil
      end,
    },
    tie = knotting(true, "tie", "Ties a weapon to the hand, by two of roll, action and time."),
    untie = knotting(false, "untie", "Unties a weapon, by two of roll, action and time."),
  },

  status = {
    tied = arms.status(function(weapon)
      return weapon.tied and weapon.name .. " is tied on"
    end),
    unready = arms.status(function(weapon)
      return weapon.unready and weapon.name .. " is not ready to parry"
    end),
  },

  on = {
    weapon = check_tie,
    stats_set = function(weapon, _, _, kind)
      if kind == "weapon" then
        check_tie(weapon)
      end
    end,
  },
}
