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
  local unsaid = not (act.first or act.second)
  if unsaid and count == 2 then
    act.first, act.second = "roll", "time"
  elseif unsaid then
    act.first = "time"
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
    if pays(act, "action") then
      return "action"
    end
  end
  action.attempt = function(act)
    if not pays(act, "roll") then
      return true
    end
    return (rolls.times(act.actor, "dex", 5, purpose:format(act.weapon.name)))
  end
  return action
end

-- The 3 SR more count from the drop, so a change of intent made at that moment covers them.
---@type Wait
local function wait_if_just_dropped(act)
  local drop = act.weapon.last_drop
  if drop and drop.round == fight.round() then
    local sr = drop.sr + JUST_DROPPED
    if pays(act, "time") then
      sr = sr + rules.procedures.dex_sr(act.actor) + STOOPING
    end
    return sr, "just dropped"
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
    local use = { actor = act.actor, weapon = weapon }
    if weapon ~= act.weapon and not weapon.natural and not arms.trouble_ahead(use) then
      return ("it needs both hands free, and %s is in one"):format(weapon.name)
    end
  end
end

---@param weapon Weapon
---@return string?
local function cannot_be_tied(weapon)
  if weapon.two_handed then
    return weapon.name .. " takes both hands, and cannot be tied on"
  elseif weapon.natural then
    return weapon.name .. " is part of the body"
  end
end

---@param weapon Weapon
local function check_tie(weapon)
  local trouble = cannot_be_tied(weapon)
  if weapon.tied and trouble then
    fight.mistake(weapon, trouble)
  end
end

---@type Ruleset
return {
  stats = { weapon = { tied = { help = "It is tied to the hand, and so is easier to pick up.", type = "flag" } } },

  procedures = {
    cannot_parry = function(fighter, weapon)
      local trouble = parent.procedures.cannot_parry(fighter, weapon)
      if not trouble and weapon.unready then
        return weapon.name .. " is not ready"
      end
      return trouble
    end,
  },

  costs = {
    handling_dex = function(act)
      if pays(act, "time") then
        return rules.costs.dex(act, 0), "DEX"
      end
    end,
    handling = function(act)
      if pays(act, "time") then
        return STOOPING, act.action
      end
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
        local trouble = parent.actions.grab.prepare(act)
        if trouble then
          return trouble
        elseif act.weapon.tied then
          return settle_means(act, 1)
        end
        return settle_means(act, 2)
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
          if act.before_first_sr then
            return -1, "in hand before SR 1"
          end
        end,
      },
      lanes = {},
      overflow = "carry",
      phase = "ready",
      lands = function(act)
        act.weapon.unready = nil
      end,
    },
    tie = paid_for("to tie %s", {
      help = "Ties a weapon to the hand, by two of roll, action and time.",
      says = "tie <weapon>",
      prepare = function(act)
        if act.weapon.tied then
          return act.weapon.name .. " is already tied on"
        end
        return cannot_be_tied(act.weapon) or arms.trouble_ahead(act) or settle_means(act, 2)
      end,
      forbids = { hands = hands_not_free },
      lands = function(act)
        act.weapon.tied = true
      end,
    }),
    untie = paid_for("to untie %s", {
      help = "Unties a weapon, by two of roll, action and time.",
      says = "untie <weapon>",
      prepare = function(act)
        if not act.weapon.tied then
          return act.weapon.name .. " is not tied on"
        end
        return settle_means(act, 2)
      end,
      forbids = { hands = hands_not_free },
      lands = function(act)
        act.weapon.tied = nil
      end,
    }),
  },

  status = {
    tied = arms.status(function(weapon)
      if weapon.tied then
        return weapon.name .. " is tied on"
      end
    end),
    unready = arms.status(function(weapon)
      if weapon.unready then
        return weapon.name .. " is not ready to parry"
      end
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

  help = {
    before_first_sr = "What is picked up before SR 1 is ready an SR sooner.",
    handling = "3 SR, if it is paid for with time.",
    handling_dex = "DEX SR, if it is paid for with time.",
    just_dropped = "3 SR more, counted from the drop.",
    hands = "Tying needs both hands free.",
    ["status.tied"] = "Which weapons are tied on.",
    unready = "Which weapons cannot yet parry.",
  },
}
